import { z } from 'zod'
import { mentions } from '../../screen/occurrence.ts'
import { quote } from '../../screen/text.ts'
import { defineKind } from '../kind.ts'
import { listTexts, observed } from '../reading/observed.ts'
import { wordingOf } from '../reading/presence.ts'

export const toast = defineKind({
  schema: z.strictObject({ is: z.literal('toast'), text: z.string() }),
  guide: 'a toast that the last task caused said exactly `value`',
  propose: ({ value }) => ({ text: value }),
  sentences: ['(a|the|) toast [message] (says|shows|should say) <text:name>'],
  // Judged on the toasts that the last task caused, never on the screen, where an older one may linger.
  observe({ text }, { toasts }) {
    if (toasts.length === 0) return observed('missing', 'no toast came after the last task')
    const same = toasts.find((toast) => wordingOf(toast) === wordingOf(text))
    if (same !== undefined) return observed('holds', `a toast said ${quote(same)}`)
    const longer = toasts.filter((toast) => mentions(toast, text))
    if (longer.length > 0) return observed('unclear', `${quote(text)} is only part of the toast ${listTexts(longer)}`)
    return observed('differs', `${toasts.length === 1 ? 'a toast' : 'toasts'} said ${listTexts(toasts)}`)
  },
  reads: 'device',
})
