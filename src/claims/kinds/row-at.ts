import { z } from 'zod'
import { describeSelector } from '../../screen/describe.ts'
import { exposureOf } from '../../screen/exposure.ts'
import { itemOf, rowRootsOf } from '../../screen/layout.ts'
import { matchesPattern } from '../../screen/pattern.ts'
import { checkableOf } from '../../screen/rows.ts'
import type { Element } from '../../screen/screen.ts'
import type { Selector } from '../../screen/selector.ts'
import { labelsOf, quote } from '../../screen/text.ts'
import { closest, isWithin, subtreesOf } from '../../screen/tree.ts'
import { defineKind } from '../kind.ts'
import { NamingError } from '../pointer.ts'
import { observed } from '../reading/observed.ts'
import { labelOfItem, listScope, observeAt, place } from '../reading/rows.ts'
import type { Sighting } from '../reading/stitch.ts'
import { matchesIn } from '../reading/survey.ts'
import { selector } from '../selector-schema.ts'

export const rowAt = defineKind({
  schema: z.strictObject({
    is: z.literal('rowAt'),
    target: selector,
    place,
    pattern: z.string().optional(),
    state: z.enum(['on', 'off']).optional(),
    ...listScope,
  }),
  guide:
    'the row at place `value` (1 is the first, -1 the last), whichever that is, has this label somewhere in it, such as a button or a badge. With a `value` such as "1 on" or "2 off", its switch or check box is so. Point at the name of every row',
  propose({ target, value }, name) {
    const [nth, state] = value.split(' ')
    if (!target.label && !state) throw new NamingError('It needs a label, or "on" or "off" after the place.')
    return { target: name.cells(target), place: Number(nth), pattern: target.label || undefined, state }
  },
  describe: (predicate) =>
    `the row of ${describeSelector({ ...predicate.target, nth: predicate.place })} ${wordsFor(predicate)}`,
  observe(predicate, evidence) {
    const { target, pattern, state } = predicate
    const holdersIn = (sighting: Sighting): Element[] =>
      subtreesOf(rowOf(sighting, target)).filter(
        (element) =>
          labelsOf(element).some((label) => pattern !== undefined && matchesPattern(label, pattern)) &&
          exposureOf(sighting.view, element) === 'visible',
      )
    const fits = (sighting: Sighting): boolean =>
      (pattern === undefined || holdersIn(sighting).length > 0) &&
      (state === undefined || checkableOf(sighting.element)?.checked === (state === 'on'))
    return observeAt(evidence, predicate, (item, names) => {
      const cited = names.flatMap((element) => [element, ...holdersIn({ view: evidence.screen, element })])
      const seen = `the row of ${quote(labelOfItem(item))} ${wordsFor(predicate)}`
      return item.some(fits) ? observed('holds', seen, cited) : observed('differs', `it is not so that ${seen}`, cited)
    })
  },
  reads: 'rows',
  needsEveryRow: true,
  mustLast: ({ state }) => state !== undefined,
})

function wordsFor({ pattern, state }: { pattern?: string; state?: string }): string {
  return [pattern !== undefined && `has ${quote(pattern)}`, state && `is ${state}`].filter(Boolean).join(' and ')
}

/** A card is more than the line of its name: it is the largest box that holds no other row's name, if they stand side by side in the tree. */
function rowOf({ view, element }: Sighting, target: Selector): Element[] {
  const others = matchesIn(view, target).filter((other) => other !== element)
  const card = closest(element, ({ parent }) => others.some((other) => parent !== undefined && isWithin(other, parent)))
  const item = itemOf(element)
  if (card && card !== element) return [item && isWithin(item, card) ? item : card]
  return [element, ...rowRootsOf(element)].filter((root) => !others.some((other) => isWithin(other, root)))
}
