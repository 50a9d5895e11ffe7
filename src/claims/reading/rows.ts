// What the predicates over rows share.
import { z } from 'zod'
import { whyUnread } from '../../screen/absence.ts'
import { describeElement, describeSelector } from '../../screen/describe.ts'
import { describeCover, exposureOf } from '../../screen/exposure.ts'
import { isSameRect } from '../../screen/geometry.ts'
import { rowRootsOf } from '../../screen/layout.ts'
import type { Element, Screen } from '../../screen/screen.ts'
import type { Selector } from '../../screen/selector.ts'
import { labelOf, labelsOf } from '../../screen/text.ts'
import { subtreesOf } from '../../screen/tree.ts'
import type { Evidence } from '../evidence.ts'
import { listTexts, notFound, type Observed, observed } from './observed.ts'
import type { Sighting } from './stitch.ts'
import { cellsBeyond, strayRowsOf } from './stray-rows.ts'
import { matchesIn, type ListMatches, surveyOf, unlessMoreRows } from './survey.ts'

/** Only the rows that can be seen count, so a feed with no end can be checked. */
const inView = z.boolean().optional()
/** The label of a button at the list's end that, as a model has read it, fetches no more rows. */
export const lastButton = z.string().optional()
export const listScope = { inView, lastButton }

export type ListItem = ListMatches['items'][number]

/** The target's matches, from the top. */
export function itemsFor(
  evidence: Evidence,
  predicate: { target: Selector; inView?: boolean },
): ListMatches | Observed {
  const { target } = predicate
  if (!predicate.inView) return surveyOf(evidence, target)
  const view = evidence.screen
  const cited = matchesIn(view, target).filter((one) => exposureOf(view, one) !== 'covered')
  const [first] = cited
  if (!first) return notFound(view, `the screen has no ${describeSelector(target)}`)
  if (!cited.some((one) => exposureOf(view, one) === 'visible'))
    return observed('unclear', describeCover(view, first), cited)
  return { items: cited.map((element) => [{ view, element }]), isExact: true, cited }
}

/** What holds of a whole list is not proved while that list may have more rows. */
export function ofAllRows(
  evidence: Evidence,
  predicate: { target: Selector; inView?: boolean },
  observation: Observed,
): Observed {
  const views = viewsFor(evidence, predicate)
  const beyond = rowBeyondBounds(views, predicate.target, ['after', 'before'], observation)
  if (beyond) return beyond
  const [stray] = observation.outcome === 'holds' ? views.flatMap((view) => strayRowsOf(view, predicate.target)) : []
  if (stray) {
    const seen = `${describeElement(stray)} stands among them, but is built in another way, and may be one more`
    return observed('unclear', seen, observation.cited)
  }
  if (!predicate.inView) return unlessMoreRows(evidence, predicate, observation)
  const unread = observation.outcome === 'holds' && evidence.screen.isReadByOcr && whyUnread(evidence.screen)
  return unread ? observed('unclear', unread, observation.cited) : observation
}

function viewsFor({ screen, pages }: Evidence, predicate: { inView?: boolean }): Screen[] {
  return predicate.inView ? [screen] : (pages ?? [screen])
}

function rowBeyondBounds(
  views: Screen[],
  target: Selector,
  sides: ('after' | 'before')[],
  { outcome, cited }: Observed,
): Observed | undefined {
  const [cell] =
    outcome === 'holds' ? views.flatMap((view) => sides.flatMap((side) => cellsBeyond(view, target, side))) : []
  if (!cell) return undefined
  const seen = `${describeElement(cell)} is in a like row, which ${describeSelector(target)} leaves out`
  return observed('unclear', seen, cited)
}

export function labelOfItem([{ element }]: ListItem): string {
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
): Observed {
  const survey = itemsFor(evidence, predicate)
  if ('outcome' in survey) return survey
  const { items, cited } = survey
  if (items.length === 0) return observed('missing', `the list has no ${describeSelector(predicate.target)}`)
  const others = items.filter((sightings) => !sightings.some(passes))
  return others.length === 0
    ? ofAllRows(
        evidence,
        predicate,
        observed('holds', `all ${items.length} do: ${listTexts(items.map(labelOfItem))}`, cited),
      )
    : observed('differs', `${others.length} of ${items.length} do not: ${listTexts(others.map(labelOfItem))}`, cited)
}

/** From 1, or from -1 for the last. */
export const place = z.int().refine((nth) => nth !== 0)

/** Judges the match at a place. `cited` is that match, if it is in view. */
export function observeAt(
  evidence: Evidence,
  predicate: { target: Selector; place: number; inView?: boolean },
  judge: (item: ListItem, cited: Element[]) => Observed,
): Observed {
  const survey = itemsFor(evidence, predicate)
  if ('outcome' in survey) return survey
  const item = survey.items.at(predicate.place > 0 ? predicate.place - 1 : predicate.place)
  const count = `${survey.items.length} of ${describeSelector(predicate.target)}`
  if (!item) return observed('missing', `${describeScope(predicate)} has ${count}`)
  const isItem = (one: Element): boolean =>
    item.some(({ element }) => isSameRect(element.bounds, one.bounds) && element.text === one.text)
  const observation = judge(item, survey.cited.filter(isItem))
  if (predicate.place < 0) return ofAllRows(evidence, predicate, observation)
  return rowBeyondBounds(viewsFor(evidence, predicate), predicate.target, ['after'], observation) ?? observation
}
