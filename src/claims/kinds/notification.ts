import { z } from 'zod'
import { mentions } from '../../screen/occurrence.ts'
import { quote } from '../../screen/text.ts'
import { defineKind } from '../kind.ts'
import { listTexts, observed } from '../reading/observed.ts'
import { wordingOf } from '../reading/presence.ts'

export const notification = defineKind({
  schema: z.strictObject({ is: z.literal('notification'), text: z.string() }),
  sentences: ['a notification (says|should say) <text:name>'],
  reads: 'device',
  fact: 'notifications',
  observe({ text }, { phone }) {
    if (!phone?.notifications) return observed('unclear', 'the notifications were not read')
    const texts = phone.notifications.flatMap((posted) => Object.values(posted.texts))
    if (texts.length === 0) return observed('missing', 'the app has no notification')
    const same = texts.find((one) => [one, ...one.split('\n')].some((part) => wordingOf(part) === wordingOf(text)))
    if (same !== undefined) return observed('holds', `a notification says ${quote(same)}`)
    const longer = texts.filter((one) => mentions(one, text))
    if (longer.length > 0)
      return observed('unclear', `${quote(text)} is only part of the notification ${listTexts(longer)}`)
    return observed('differs', `the app's notifications say ${listTexts(texts)}`)
  },
})
