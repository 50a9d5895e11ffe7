// What the predicates over rows share.
import { z } from 'zod'
import { exposureOf } from '../screen/hit.ts'
import { rowRootsOf } from '../screen/layout.ts'
import { findAll } from '../screen/match.ts'
import type { Evidence } from '../screen/predicate.ts'
import { type Survey, surveyOf } from '../screen/predicates/lists.ts'
import { isTypedMatch, listTexts, notFound, type Observation, observed } from '../screen/predicates/observation.ts'
import type { Sighting } from '../screen/predicates/stitch.ts'
import { describeSelector } from '../screen/describe.ts'
import type { Selector } from '../screen/selector.ts'
import { labelOf, labelsOf } from '../screen/text.ts'
import { subtreesOf } from '../screen/tree.ts'

/** Only the rows that can be seen count, so a feed with no end can be checked. */
export const inView = z.boolean().optional()

export type Item = Survey['items'][number]

/** The target's matches, from the top. */
export function itemsFor(evidence: Evidence, predicate: { target: Selector; inView?: boolean }): Survey | Observation {
  const { target } = predicate
  if (!predicate.inView) return surveyOf(evidence, target)
  const view = evidence.screen
  const cited = findAll(view, target).filter((one) => !isTypedMatch(one, target) && exposureOf(view, one) !== 'covered')
  if (cited.length === 0) return notFound(view, `the screen has no ${describeSelector(target)}`)
  return { items: cited.map((element) => [{ view, element }]), isExact: true, cited }
}

export function labelOfItem([{ element }]: Item): string {
  return labelOf(element)
}

export function labelsInRow({ element }: Sighting): string[] {
  return subtreesOf([element, ...rowRootsOf(element)]).flatMap(labelsOf)
}

export function describeScope(predicate: { inView?: boolean }): string {
  return predicate.inView ? 'the screen' : 'the list'
}

/** There is a match, and each one passes the test in some view: a row at the edge of one view is whole in the next. */
export function observeEach(
  evidence: Evidence,
  predicate: { target: Selector; inView?: boolean },
  passes: (sighting: Sighting) => boolean,
): Observation {
  const survey = itemsFor(evidence, predicate)
  if ('outcome' in survey) return survey
  const { items, cited } = survey
  if (items.length === 0) return observed('missing', `the list has no ${describeSelector(predicate.target)}`)
  const others = items.filter((sightings) => !sightings.some(passes))
  return others.length === 0
    ? observed('holds', `all ${items.length} do: ${listTexts(items.map(labelOfItem))}`, cited)
    : observed('differs', `${others.length} of ${items.length} do not: ${listTexts(others.map(labelOfItem))}`, cited)
}
