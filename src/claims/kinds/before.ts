import { z } from 'zod'
import { describeSelector } from '../../screen/describe.ts'
import { defineKind } from '../kind.ts'
import { selector } from '../selector-schema.ts'
import { observeBefore } from '../../screen/predicates/lists.ts'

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
