import { z } from 'zod'
import { defineKind } from '../kind.ts'
import { listTexts, observed } from '../reading/observed.ts'

export const clipboard = defineKind({
  schema: z.strictObject({ is: z.literal('clipboard'), text: z.string() }),
  // Not an empty text, which is also what Android gives to whoever may not read the clipboard.
  sentences: ["the phone's clipboard (holds|should hold) <text:name>"],
  reads: 'device',
  fact: 'clipboard',
  observe({ text }, { phone }) {
    const held = phone?.clipboard
    if (held === undefined) return observed('unclear', 'the clipboard was not read')
    if (held === '') return observed(text === '' ? 'unclear' : 'differs', 'the clipboard is empty, or cannot be read')
    return observed(
      held.normalize() === text.normalize() ? 'holds' : 'differs',
      `the clipboard holds ${listTexts([held])}`,
    )
  },
})
