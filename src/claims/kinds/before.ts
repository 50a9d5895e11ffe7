import { z } from 'zod'
import { describeSelector } from '../../screen/describe.ts'
import { describeCover, exposureOf } from '../../screen/exposure.ts'
import { oneOf, type Slot, SLOTS } from '../../screen/grammar/slots.ts'
import type { Element, Screen } from '../../screen/screen.ts'
import type { Selector } from '../../screen/selector.ts'
import { areNested, linesOf } from '../../screen/tree.ts'
import { defineKind, IS } from '../kind.ts'
import { whatSeparates } from '../reading/adjacency.ts'
import { type Observed, observed, subjectOf } from '../reading/observed.ts'
import { kindOf } from '../reading/shown-values.ts'
import { matchesIn } from '../reading/survey.ts'
import { selector } from '../selector-schema.ts'

/** Every pair of matches is compared, so a label with more matches than this is left unclear. */
const MOST_TWINS = 6

const schema = z.strictObject({
  is: z.literal('before'),
  target: selector,
  other: selector,
  side: z.enum(['above', 'below', 'left', 'right']).optional(),
  directly: z.boolean().optional(),
})
type Before = z.infer<typeof schema>

/** `"Total" is below "$50"` is about an amount, not a place. */
const notAnAmount: Slot<Selector> = {
  ...SLOTS.target,
  read(tokens) {
    const other = SLOTS.target.read(tokens)
    return other?.label === undefined || kindOf(other.label) === 'words' ? other : undefined
  },
}

const ACROSS = { 'left of': 'left', 'to the left of': 'left', 'right of': 'right', 'to the right of': 'right' }

export const before = defineKind({
  schema,
  guide:
    'the element comes before the one in `others`. `value` is "above" if it must be on a higher line, "left" if it must be to the left on the same line, and empty for reading order. "directly above" and "directly left" also allow nothing in between. For below or right of, exchange the two',
  propose: ({ target, others: [other], value }, name) => ({
    target: name.byLabel(target),
    other: name.byLabel(other),
    side: value.replace(/^directly ?/, '') || undefined,
    directly: value.startsWith('directly') || undefined,
  }),
  sentences: [
    [`<target> ${IS} directly (<side:down> <other:notAnAmount>|<side:across> <other:target>)`, { directly: true }],
    `<target> ${IS} (<side:down> <other:notAnAmount>|<side:across> <other:target>)`,
    ['<target> comes directly before <other:target>', { directly: true }],
    '<target> comes before <other:target>',
  ],
  slots: { down: oneOf(['above', 'below']), across: oneOf(ACROSS), notAnAmount },
  observe(predicate, { screen }) {
    const firsts = twinsOf(screen, predicate.target)
    if ('outcome' in firsts) return firsts
    const seconds = twinsOf(screen, predicate.other)
    if ('outcome' in seconds) return seconds
    const pairs = firsts.flatMap((first) => seconds.map((second) => observePair(screen, first, second, predicate)))
    const [one] = pairs as [Observed]
    // Which twin is meant does not matter where all of them give one answer.
    if (pairs.every(({ outcome }) => outcome === one.outcome)) return one
    // Only one twin can be the neighbour.
    const neighbours = predicate.directly && pairs.find(({ outcome }) => outcome === 'holds')
    return neighbours || observed('unclear', 'several elements match, in different orders', [...firsts, ...seconds])
  },
})

function twinsOf(screen: Screen, target: Selector): Element[] | Observed {
  const subject = subjectOf(screen, target, 'read')
  if (!('outcome' in subject)) return [subject]
  const twins = matchesIn(screen, target)
  return twins.length > 1 && twins.length <= MOST_TWINS ? twins : subject
}

function observePair(screen: Screen, first: Element, second: Element, wanted: Before): Observed {
  const cited = [first, second]
  const covered = cited.find((element) => exposureOf(screen, element) !== 'visible')
  if (covered) return observed('unclear', describeCover(screen, covered), cited)
  if (areNested(first, second)) return observed('unclear', 'both name the same element', cited)

  // A tie in the sort keeps the given order, so the order that would fail is the one given.
  const isReversed = wanted.side === 'below' || wanted.side === 'right'
  const lines = linesOf(isReversed ? [first, second] : [second, first])
  const isEarlier = lines.flat()[0] === first
  const axis = lines.length === 1 ? 'left' : 'above'
  // Left is left, also where a line is read from the right.
  const isLeft = first.bounds.left === second.bounds.left ? isReversed : first.bounds.left < second.bounds.left
  const side = axis === 'left' ? (isLeft ? 'left' : 'right') : isEarlier ? 'above' : 'below'
  const seen = `${describeSelector(wanted.target)} is ${side}${axis === 'left' ? ' of' : ''} ${describeSelector(wanted.other)}`
  if (wanted.side ? wanted.side !== side : !isEarlier) return observed('differs', seen, cited)
  const separation = wanted.directly && whatSeparates(screen, first, second, axis)
  return separation ? observed('differs', `${seen}, but ${separation}`, cited) : observed('holds', seen, cited)
}
