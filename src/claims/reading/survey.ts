import { whyAbsenceIsUnproved, whyUnread } from '../../screen/absence.ts'
import { describeElement, describeSelector } from '../../screen/describe.ts'
import { describeCover, exposureOf, isBuried, sightOf } from '../../screen/exposure.ts'
import { anchorsOn, findAll } from '../../screen/find.ts'
import { areaOf } from '../../screen/geometry.ts'
import { openEndOf } from '../../screen/list-end.ts'
import { mainList } from '../../screen/rows.ts'
import type { Element, Screen } from '../../screen/screen.ts'
import type { Selector } from '../../screen/selector.ts'
import { foldText, labelOf } from '../../screen/text.ts'
import { closest, isWithin } from '../../screen/tree.ts'
import { isTypedMatch } from '../../screen/typed-text.ts'
import type { Evidence } from '../evidence.ts'
import { type Observed, observed, partialMatchOf } from './observed.ts'
import { itemsOf, rowListOf, type Sighting, stitch } from './stitch.ts'

/** The matches of a selector in a whole list. */
export interface ListMatches {
  /** From the top, each with all its sightings, the fullest first. */
  items: [Sighting, ...Sighting[]][]
  /** False when the list has no fewer items than these, and may have more. */
  isExact: boolean
  cited: Element[]
}

/** Every match from the list's first row to its last, or the reason why they cannot all be known. */
export function surveyOf(evidence: Evidence, target: Selector): ListMatches | Observed {
  const { screen } = evidence
  const pages = evidence.pages?.length ? evidence.pages : undefined
  if (!pages && mainList(screen, 'vertical')) return observed('unclear', 'the list has not been read to its ends')
  const views = pages ?? [screen]
  const blindSpot = [screen, ...views].map(whyUnread).find(Boolean)
  if (blindSpot) return observed('unclear', blindSpot)
  const stitching = stitch(views)
  if (!stitching)
    return observed('unclear', 'the list changed or jumped while it was read, so rows may have been missed')

  const cited = matchesIn(screen, target)
  // Other views have no screenshot. A layer that this one was seen through is taken to be clear in them too.
  const isLayerClear = cited.some((element) => sightOf(element) === 'drawn')
  const isSeen = ({ view, element }: Sighting): boolean =>
    exposureOf(view, element) === 'visible' || (isLayerClear && view !== screen && !isBuried(view, element))
  const items: ListMatches['items'] = []
  const matchesAmongViews = (view: Screen): Element[] => {
    const [list, wider] = [rowListOf(view), withoutPassedAnchors(target, view, views)]
    const own = matchesIn(view, target)
    if (!list || wider === target) return own
    return matchesIn(view, wider).filter((element) => own.includes(element) || isWithin(element, list))
  }
  for (const sightings of itemsOf(stitching, matchesAmongViews)) {
    const [fullest, ...others] = sightings.toSorted((a, b) => areaOf(b.element.bounds) - areaOf(a.element.bounds))
    if (!fullest) continue
    if (!sightings.some(isSeen)) return observed('unclear', describeCover(fullest.view, fullest.element), cited)
    if (isInSideList(fullest)) {
      return observed(
        'unclear',
        `${describeSelector(target)} is in a second list or a carousel, which was not read to its ends`,
      )
    }
    items.push([fullest, ...others])
  }
  const partialIn = (view: Screen): Observed | undefined =>
    partialMatchOf(view, withoutPassedAnchors(target, view, views))
  const partial = items.length === 0 && views.map(partialIn).find(Boolean)
  if (partial) return observed('unclear', partial.seen)
  return { items, isExact: stitching.isExact, cited }
}

/** A view's rows are all below a heading that only earlier views have, and above one that only later views have. */
function withoutPassedAnchors(target: Selector, view: Screen, views: Screen[]): Selector {
  const index = views.indexOf(view)
  const [earlier, later] = [views.slice(0, index), views.slice(index + 1)]
  const passed = (['below', 'after', 'above', 'before'] as const).filter((field) => {
    const anchor = target[field]
    if (!anchor) return false
    const side = field === 'below' || field === 'after' ? 'below' : 'above'
    const hasAnchor = (one: Screen): boolean => anchorsOn(one, side, anchor).length > 0
    return !hasAnchor(view) && (side === 'below' ? earlier : later).some(hasAnchor)
  })
  const or = target.or && withoutPassedAnchors(target.or, view, views)
  if (passed.length === 0 && or === target.or) return target
  return { ...target, ...Object.fromEntries(passed.map((field) => [field, undefined])), or }
}

/** What holds of the rows that were seen is not proved while there may be others. */
export function unlessMoreRows(
  evidence: Evidence,
  { target, lastButton }: { target: Selector; lastButton?: string },
  observation: Observed,
): Observed {
  if (observation.outcome !== 'holds' && observation.outcome !== 'missing') return observation
  const last = evidence.pages?.at(-1) ?? evidence.screen
  const inLast = withoutPassedAnchors(target, last, evidence.pages ?? [])
  const blindSpot = whyAbsenceIsUnproved(last, observation.cited.length > 0 ? { inside: target } : inLast)
  const end = openEndOf(last)
  // "Pay $12.00" is the same button with another amount.
  const wordsOf = (label: string): string => foldText(label).replace(/[\p{Nd}.,]+/gu, '0')
  const isOpen = end && (!lastButton || wordsOf(labelOf(end)) !== wordsOf(lastButton))
  const reason = blindSpot ?? (isOpen && `the list ends in ${describeElement(end)}, so it may have more rows`)
  return reason ? observed('unclear', reason, observation.cited) : observation
}

/** A search box that still holds the query is not a row of the results. */
export function matchesIn(view: Screen, target: Selector): Element[] {
  return findAll(view, target).filter((element) => !isTypedMatch(element, target))
}

/** Only the main list is scrolled through. A pager around it holds other pages, not more of its rows. */
function isInSideList({ view, element }: Sighting): boolean {
  const scroller = element.parent && closest(element.parent, ({ scrollable, role }) => scrollable && role === 'list')
  if (!scroller || /Pager/.test(scroller.className + (scroller.parent?.className ?? ''))) return false
  const list = rowListOf(view)
  return !list || !isWithin(list, scroller)
}
