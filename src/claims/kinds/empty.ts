import { z } from 'zod'
import { describeSelector } from '../../screen/describe.ts'
import { inputOf } from '../../screen/fields.ts'
import { isInTopBar } from '../../screen/layout.ts'
import type { Element, Screen } from '../../screen/screen.ts'
import { hasLabel, quote } from '../../screen/text.ts'
import { isWithin, subtreesOf } from '../../screen/tree.ts'
import { defineKind, IS, IS_NOT } from '../kind.ts'
import { observed, subjectOrFieldOf } from '../reading/observed.ts'
import { unlessHidden } from '../reading/subjects.ts'
import { selector } from '../selector-schema.ts'

export const empty = defineKind({
  schema: z.strictObject({ is: z.literal('empty'), target: selector, not: z.boolean().optional() }),
  sentences: [[`<target> ${IS_NOT} empty`, { not: true }], `<target> ${IS} empty`],
  observe({ target, not = false }, { screen }) {
    const subject = subjectOrFieldOf(screen, target, 'read')
    if ('outcome' in subject) return subject
    const name = describeSelector(target)
    const field = fieldOf(screen, subject)
    if (!field) return observed('unclear', `${name} is not a text field; check what shows that it is empty`, [subject])
    const isEmpty = field.text === ''
    const seen = isEmpty ? `${name} is empty` : `${name} holds ${field.password ? 'a password' : quote(field.text)}`
    return unlessHidden(screen, observed(isEmpty !== not ? 'holds' : 'differs', seen, [field]))
  },
  // A form may be filled in a moment after it has opened.
  mustLast: ({ not }) => !not,
  mayBeOutOfView: true,
})

/** A cart is not empty because the coupon field in it, or under its title, is. */
function fieldOf(screen: Screen, subject: Element): Element | undefined {
  const field = inputOf(screen, subject)
  if (!field || isWithin(subject, field)) return field
  const hasContent = subtreesOf(subject.children).some((node) => !isWithin(node, field) && hasLabel(node))
  return hasContent || (isInTopBar(subject) && !isInTopBar(field)) ? undefined : field
}
