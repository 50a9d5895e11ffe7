import { z } from 'zod'
import { describeSelector } from '../../screen/describe.ts'
import { describeCover, exposureOf } from '../../screen/exposure.ts'
import type { Screen } from '../../screen/screen.ts'
import type { Selector } from '../../screen/selector.ts'
import { isWithin, linesOf } from '../../screen/tree.ts'
import { defineKind } from '../kind.ts'
import { type Observation, observed, subjectOf } from '../reading/observation.ts'
import { selector } from '../selector-schema.ts'

export const before = defineKind({
  schema: z.strictObject({ is: z.literal('before'), target: selector, other: selector }),
  guide: 'the element comes before the one in `others` in reading order: above it, or to its left on one line',
  propose: ({ target, others: [other] }, name) => ({
    is: 'before',
    target: name.byLabel(target),
    other: name.byLabel(other),
  }),
  describe: ({ target, other }) => `${describeSelector(target)} comes before ${describeSelector(other)}`,
  observe: ({ target, other }, { screen }) => observeBefore(screen, target, other),
})

function observeBefore(screen: Screen, target: Selector, other: Selector): Observation {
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
  const holds = linesOf([second, first]).flat()[0] === first
  const seen = `${describeSelector(target)} comes ${holds ? 'before' : 'after'} ${describeSelector(other)}`
  return observed(holds ? 'holds' : 'differs', seen, cited)
}
