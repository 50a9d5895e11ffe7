import { z } from 'zod'
import { describeSelector } from '../../screen/describe.ts'
import { matchesPattern } from '../../screen/pattern.ts'
import { quote } from '../../screen/text.ts'
import { defineKind } from '../kind.ts'
import { labelsInRow, listScope, observeEach } from '../reading/rows.ts'
import { selector } from '../selector-schema.ts'

export const everyRow = defineKind({
  schema: z.strictObject({ is: z.literal('everyRow'), target: selector, pattern: z.string(), ...listScope }),
  guide:
    "each element's row has a label that is `value`. Point at the rows' names, so that a row that lacks the label is noticed",
  propose: ({ target, value }, name) => ({ target: name.column(target), pattern: value }),
  describe: ({ target, pattern }) => `the row of every ${describeSelector(target)} has ${quote(pattern)}`,
  observe: (predicate, evidence) =>
    observeEach(evidence, predicate, (sighting) =>
      labelsInRow(sighting).some((label) => matchesPattern(label, predicate.pattern)),
    ),
  reads: 'rows',
})
