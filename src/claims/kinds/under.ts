import { z } from 'zod'
import { describeElement, describeSelector } from '../../screen/describe.ts'
import { sizeOf } from '../../screen/geometry.ts'
import { ownerOf } from '../../screen/rows.ts'
import type { Element } from '../../screen/screen.ts'
import { hasLabel } from '../../screen/text.ts'
import { defineKind } from '../kind.ts'
import { notFound, observed, subjectOf } from '../reading/observed.ts'
import { unlessHidden } from '../reading/subjects.ts'
import { matchesIn } from '../reading/survey.ts'
import { selector } from '../selector-schema.ts'

/** Boxes of one style differ by rounding. */
const SAME_SIZE_PX = 3

export const under = defineKind({
  schema: z.strictObject({ is: z.literal('under'), target: selector, heading: selector }),
  guide:
    'the element is in the section whose heading is the one in `others`: below it, with no other such heading in between',
  propose: ({ target, others: [heading] }, name) => ({ target: name.byWords(target), heading: name.byLabel(heading) }),
  describe: ({ target, heading }) => `${describeSelector(target)} is under the heading ${describeSelector(heading)}`,
  observe({ target, heading }, { screen }) {
    const start = subjectOf(screen, heading, 'read')
    if ('outcome' in start) return start
    const matches = matchesIn(screen, target).filter((element) => element !== start)
    const [first] = matches
    if (!first) return notFound(screen, `nothing matches ${describeSelector(target)}`)
    const headings = screen.elements.filter((element) => hasLabel(element) && isStyledAlike(element, start))
    const headingOver = ({ bounds }: Element): Element | undefined =>
      headings.filter((one) => one.bounds.top < bounds.top).sort((a, b) => b.bounds.top - a.bounds.top)[0]
    const found = matches.find((element) => headingOver(element) === start)
    const actual = headingOver(found ?? first)
    const seen = `${describeElement(found ?? first)} is under ${actual ? describeElement(actual) : 'no such heading'}`
    return unlessHidden(screen, observed(found ? 'holds' : 'differs', seen, [found ?? first, start]))
  },
})

/** Headings share an id, or else their class, size and margin. A row can be tapped where its heading cannot. */
function isStyledAlike(a: Element, b: Element): boolean {
  if (a.className !== b.className || !ownerOf(a) !== !ownerOf(b)) return false
  const isAsTall = Math.abs(sizeOf(a.bounds).height - sizeOf(b.bounds).height) <= SAME_SIZE_PX
  return (a.id !== '' && a.id === b.id) || (isAsTall && a.bounds.left === b.bounds.left)
}
