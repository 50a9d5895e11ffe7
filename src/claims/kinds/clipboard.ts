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
    if (!phone?.clipboard) return observed('unclear', 'the clipboard was not read')
    const { text: held, written } = phone.clipboard
    if (held === '') return observed(text === '' ? 'unclear' : 'differs', 'the clipboard is empty, or cannot be read')
    const seen = `the clipboard holds ${listTexts([held])}`
    if (held.normalize() !== text.normalize()) return observed('differs', seen)
    if (written === 'during') return observed('holds', seen)
    if (written === 'before') return observed('differs', `${seen} from before this test, in which nothing was copied`)
    const remedy = `write \`Set the phone's clipboard to ""\` before the step that copies`
    return observed('unclear', `${seen}, but may have held it before this test; ${remedy}`)
  },
})
