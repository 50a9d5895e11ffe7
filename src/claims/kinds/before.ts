import { z } from 'zod'
import { describeSelector } from '../../screen/describe.ts'
import { describeCover, exposureOf } from '../../screen/exposure.ts'
import type { Screen } from '../../screen/screen.ts'
import type { Selector } from '../../screen/selector.ts'
import { isWithin, linesOf } from '../../screen/tree.ts'
import { defineKind } from '../kind.ts'
import { type Observation, observed, subjectOf } from '../reading/observation.ts'
import { selector } from '../selector-schema.ts'

const side = z.enum(['above', 'left']).optional()

export const before = defineKind({
  schema: z.strictObject({ is: z.literal('before'), target: selector, other: selector, side }),
  guide:
    'the element comes before the one in `others`. `value` is "above" if it must be on a higher line, "left" if it must be to the left on the same line, and empty for reading order. For below or right of, exchange the two',
  propose: ({ target, others: [other], value }, name) => ({
    is: 'before',
    target: name.byLabel(target),
    other: name.byLabel(other),
    side: value || undefined,
  }),
  describe: (predicate) =>
    `${describeSelector(predicate.target)} ${wordsFor(predicate.side)} ${describeSelector(predicate.other)}`,
  observe: (predicate, { screen }) => observeBefore(screen, predicate.target, predicate.other, predicate.side),
})

function wordsFor(wanted: z.infer<typeof side>): string {
  return wanted === undefined ? 'comes before' : `is ${wanted === 'left' ? 'left of' : wanted}`
}

function observeBefore(screen: Screen, target: Selector, other: Selector, wanted: z.infer<typeof side>): Observation {
  const first = subjectOf(screen, target, 'read')
  if ('outcome' in first) return first
  const second = subjectOf(screen, other, 'read')
  if ('outcome' in second) return second
  const cited = [first, second]
  const covered = cited.find((element) => exposureOf(screen, element) !== 'visible')
  if (covered) return observed('unclear', describeCover(screen, covered), cited)
  if (isWithin(first, second) || isWithin(second, first))
    return observed('unclear', 'both name the same element', cited)

  // A tie in the sort keeps the given order, so the order that would fail is the one given.
  const lines = linesOf([second, first])
  const isEarlier = lines.flat()[0] === first
  const actual = lines.length === 1 ? 'left' : 'above'
  const holds = isEarlier && (wanted ?? actual) === actual
  const seen = `${describeSelector(target)} ${isEarlier ? wordsFor(actual) : 'comes after'} ${describeSelector(other)}`
  return observed(holds ? 'holds' : 'differs', seen, cited)
}
