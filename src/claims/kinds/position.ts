import { z } from 'zod'
import { describeSelector } from '../../screen/describe.ts'
import { isSameRect } from '../../screen/geometry.ts'
import { matchesPattern } from '../../screen/pattern.ts'
import { labelsOf, quote } from '../../screen/text.ts'
import { subtreesOf } from '../../screen/tree.ts'
import { defineKind } from '../kind.ts'
import { observed } from '../reading/observation.ts'
import { describeScope, itemsFor, labelOfItem, listScope, ofAllRows } from '../reading/rows.ts'
import { selector } from '../selector-schema.ts'

export const position = defineKind({
  schema: z.strictObject({
    is: z.literal('position'),
    target: selector,
    // From 1, or from -1 for the last.
    place: z.int().refine((place) => place !== 0),
    pattern: z.string(),
    ...listScope,
  }),
  guide:
    'among the elements, the one at place `value` (1 is the first, -1 the last) has this label. Point at that cell in every row, not only at the one',
  propose: ({ target, value, ...rest }, name) => ({
    is: 'position',
    target: name.column({ ...target, label: '' }),
    place: Number(value),
    pattern: target.label,
    inView: rest.inView || undefined,
  }),
  describe: ({ target, place, pattern }) => `${describeSelector({ ...target, nth: place })} reads ${quote(pattern)}`,
  observe(predicate, evidence) {
    const { target, place, pattern } = predicate
    const survey = itemsFor(evidence, predicate)
    if ('outcome' in survey) return survey
    const item = survey.items.at(place > 0 ? place - 1 : place)
    if (!item)
      return observed(
        'missing',
        `${describeScope(predicate)} has ${survey.items.length} of ${describeSelector(target)}`,
      )
    const elements = item.map(({ element }) => element)
    const holds = subtreesOf(elements)
      .flatMap(labelsOf)
      .some((label) => matchesPattern(label, pattern))
    const cited = survey.cited.filter((one) =>
      elements.some((seen) => isSameRect(seen.bounds, one.bounds) && seen.text === one.text),
    )
    const seen = `${describeSelector({ ...target, nth: place })} reads ${quote(labelOfItem(item))}`
    const found = observed(holds ? 'holds' : 'differs', seen, cited)
    return place > 0 ? found : ofAllRows(evidence, predicate, found)
  },
  reads: 'rows',
})
