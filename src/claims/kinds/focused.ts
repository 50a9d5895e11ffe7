import { z } from 'zod'
import { describeElement, describeSelector } from '../../screen/describe.ts'
import { hasState } from '../../screen/states.ts'
import { defineKind, IS_NOT } from '../kind.ts'
import { observed, subjectOrFieldOf } from '../reading/observed.ts'
import { unlessHidden } from '../reading/subjects.ts'
import { selector } from '../selector-schema.ts'

export const focused = defineKind({
  schema: z.strictObject({ is: z.literal('focused'), target: selector, not: z.boolean().optional() }),
  sentences: [[`<target> ${IS_NOT} focused`, { not: true }], `<target> (is focused|should be focused|has [the] focus)`],
  observe({ target, not = false }, { screen }) {
    const subject = subjectOrFieldOf(screen, target, 'read')
    if ('outcome' in subject) return subject
    if (subject.ocr) return observed('unclear', 'OCR cannot tell what has the focus', [subject])
    const isFocused = hasState(screen, subject, 'focused')
    const holder = screen.elements.findLast((element) => element.focused)
    const name = isFocused ? describeSelector(target) : holder ? describeElement(holder) : 'nothing'
    return unlessHidden(screen, observed(isFocused !== not ? 'holds' : 'differs', `${name} has the focus`, [subject]))
  },
  mustLast: ({ not }) => not === true,
})
