import { z } from 'zod'
import { describeSelector } from '../../screen/describe.ts'
import { matchesPattern } from '../../screen/pattern.ts'
import type { Selector } from '../../screen/selector.ts'
import { labelsOf, quote } from '../../screen/text.ts'
import { subtreesOf } from '../../screen/tree.ts'
import { defineKind } from '../kind.ts'
import { observed } from '../reading/observed.ts'
import { labelOfItem, listScope, observeAt, place } from '../reading/rows.ts'
import { selector } from '../selector-schema.ts'

const nameOf = (at: { target: Selector; place: number }): string => describeSelector({ ...at.target, nth: at.place })

export const position = defineKind({
  schema: z.strictObject({ is: z.literal('position'), target: selector, place, pattern: z.string(), ...listScope }),
  guide:
    'among the elements, the one at place `value` (1 is the first, -1 the last) has this label. Point at that cell in every row, not only at the one',
  propose: ({ target, value }, name) => ({ target: name.cells(target), place: Number(value), pattern: target.label }),
  describe: (predicate) => `${nameOf(predicate)} reads ${quote(predicate.pattern)}`,
  observe: (predicate, evidence) =>
    observeAt(evidence, predicate, (item, cited) => {
      const labels = subtreesOf(item.map(({ element }) => element)).flatMap(labelsOf)
      const holds = labels.some((label) => matchesPattern(label, predicate.pattern))
      return observed(holds ? 'holds' : 'differs', `${nameOf(predicate)} reads ${quote(labelOfItem(item))}`, cited)
    }),
  reads: 'rows',
  needsEveryRow: true,
})
