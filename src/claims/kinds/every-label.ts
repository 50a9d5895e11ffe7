import { z } from 'zod'
import { describeSelector } from '../../screen/describe.ts'
import { matchesPattern } from '../../screen/pattern.ts'
import { labelOf, quote, withLines } from '../../screen/text.ts'
import { defineKind } from '../kind.ts'
import { listScope, observeEach } from '../reading/rows.ts'
import { selector } from '../selector-schema.ts'

export const everyLabel = defineKind({
  schema: z.strictObject({ is: z.literal('everyLabel'), target: selector, pattern: z.string(), ...listScope }),
  guide: 'the whole text of each of the elements is `value`, with slots: "Mug<text>" for those that start with Mug',
  propose: ({ target, value }, name) => ({ target: name.cells(target), pattern: value }),
  describe: ({ target, pattern }) => `every ${describeSelector(target)} reads ${quote(pattern)}`,
  observe: (predicate, evidence) =>
    observeEach(evidence, predicate, ({ element }) =>
      withLines([labelOf(element)]).some((line) => matchesPattern(line, predicate.pattern)),
    ),
  reads: 'rows',
})
