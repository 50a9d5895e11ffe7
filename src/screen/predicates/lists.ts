import { openEndOf, whyAbsenceIsUnproved, whyUnread } from '../absence.ts'
import { describeElement, describeSelector } from '../describe.ts'
import { describeCover, exposureOf, isBuried, sightOf } from '../exposure.ts'
import { areaOf } from '../geometry.ts'
import { findAll } from '../match.ts'
import type { Comparison, Evidence } from '../predicate.ts'
import { mainList } from '../rows.ts'
import type { Element, Screen } from '../screen.ts'
import type { Selector } from '../selector.ts'
import { foldText, labelOf, quote } from '../text.ts'
import { closest, isWithin, linesOf, subtreesOf } from '../tree.ts'
import { amountsIn, onlyAmountIn } from './numbers.ts'
import {
  isTypedMatch,
  listElementNames,
  listTexts,
  type Observation,
  observed,
  partialMatchOf,
  subjectOf,
} from './observation.ts'
import { kindOf } from './shown-values.ts'
import { itemsOf, rowListOf, type Sighting, stitch } from './stitch.ts'
import { compares } from './subjects.ts'
import { mentions, occurrenceOf } from './values.ts'

/** The matches of a selector in a whole list. */
export interface Survey {
  /** From the top, each with all its sightings, the fullest first. */
  items: [Sighting, ...Sighting[]][]
  /** False when the list has no fewer items than these, and may have more. */
  isExact: boolean
  cited: Element[]
}

/** Every match from the list's first row to its last, or the reason why they cannot all be known. */
export function surveyOf(evidence: Evidence, target: Selector): Survey | Observation {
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
  const items: Survey['items'] = []
  for (const sightings of itemsOf(stitching, (view) => matchesIn(view, target))) {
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
  const partial = items.length === 0 && views.map((view) => partialMatchOf(view, target)).find(Boolean)
  if (partial) return observed('unclear', partial.seen)
  return { items, isExact: stitching.isExact, cited }
}

/** What holds of the rows that were seen is not proved while there may be others. */
function unlessMoreRows(evidence: Evidence, target: Selector, observation: Observation): Observation {
  if (observation.outcome !== 'holds' && observation.outcome !== 'missing') return observation
  const last = evidence.pages?.at(-1) ?? evidence.screen
  const blindSpot = whyAbsenceIsUnproved(last, observation.cited.length > 0 ? { inside: target } : target)
  const end = openEndOf(last)
  const reason = blindSpot ?? (end && `the list ends in ${describeElement(end)}, so it may have more rows`)
  return reason ? observed('unclear', reason, observation.cited) : observation
}

export function observeGone(evidence: Evidence, target: Selector): Observation {
  const { screen } = evidence
  const here = matchesIn(screen, target)
  const exposed = here.filter((element) => exposureOf(screen, element) === 'visible')
  if (exposed.length > 0) return observed('differs', `the list has ${listElementNames(exposed)}`, exposed)
  const survey = surveyOf(evidence, target)
  if ('outcome' in survey) return survey
  const found = survey.items.map(([{ element }]) => element)
  if (found.length > 0) return observed('differs', `the list has ${listElementNames(found)}`, survey.cited)
  if (here[0]) return observed('unclear', describeCover(screen, here[0]), here)
  return (
    partialMatchOf(screen, target) ?? unlessMoreRows(evidence, target, observed('holds', 'it is nowhere in the list'))
  )
}

export function observeCount(evidence: Evidence, target: Selector, compare: Comparison, value: string): Observation {
  const wanted = onlyAmountIn(value)
  if (!wanted) return observed('unclear', `${quote(value)} is not a number`)
  const survey = surveyOf(evidence, target)
  if ('outcome' in survey) return survey
  const { items, cited } = survey
  const holds = compares(items.length, compare, wanted.value)
  if (!survey.isExact && !(holds && compare.startsWith('>'))) {
    return observed(
      'unclear',
      `the rows look too alike to count across views; there are at least ${items.length}`,
      cited,
    )
  }
  const counted =
    items.length === 0
      ? observed(holds ? 'holds' : 'missing', `the list has no ${describeSelector(target)}`)
      : observed(
          holds ? 'holds' : 'differs',
          `the list has ${items.length}: ${listTexts(items.map(labelOfItem))}`,
          cited,
        )
  return holds && compare.startsWith('>') ? counted : unlessMoreRows(evidence, target, counted)
}

export function observeEvery(evidence: Evidence, target: Selector, text: string, inWord = false): Observation {
  const survey = surveyOf(evidence, target)
  if ('outcome' in survey) return survey
  const { items, cited } = survey
  if (items.length === 0) return observed('missing', `the list has no ${describeSelector(target)}`)
  const isIn = (label: string): boolean => mentions(label, text) || (inWord && occurrenceOf(label, text) === 'in-word')
  const hasText = ({ element }: Sighting): boolean =>
    subtreesOf([element]).some((node) => isIn(node.text) || isIn(node.description))
  const others = items.filter((sightings) => !sightings.some(hasText))
  if (others.length === 0)
    return unlessMoreRows(
      evidence,
      target,
      observed('holds', `all ${items.length} do: ${listTexts(items.map(labelOfItem))}`, cited),
    )
  return observed('differs', `${others.length} of ${items.length} do not: ${listTexts(others.map(labelOfItem))}`, cited)
}

export function observeSorted(evidence: Evidence, target: Selector, order: 'ascending' | 'descending'): Observation {
  const survey = surveyOf(evidence, target)
  if ('outcome' in survey) return survey
  const { cited } = survey
  const labels = survey.items.map(labelOfItem)
  if (labels.length === 0) return observed('missing', `the list has no ${describeSelector(target)}`)
  if (labels.length === 1)
    return observed('unclear', `the list has only ${listTexts(labels)}, so it has no order`, cited)
  const compare = orderingOf(labels)
  if (!compare) return observed('unclear', `${listTexts(labels)} have no plain order by number or by text`, cited)
  for (const [index, label] of labels.slice(1).entries()) {
    const earlier = labels[index] ?? ''
    const rise = compare(label, earlier)
    if (order === 'ascending' ? rise < 0 : rise > 0) {
      return observed('differs', `${quote(earlier)} comes before ${quote(label)}`, cited)
    }
  }
  return unlessMoreRows(evidence, target, observed('holds', `the order is ${listTexts(labels)}`, cited))
}

export function observeBefore(screen: Screen, target: Selector, other: Selector): Observation {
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

/** A search box that still holds the query is not a row of the results. */
function matchesIn(view: Screen, target: Selector): Element[] {
  return findAll(view, target).filter((element) => !isTypedMatch(element, target))
}

function labelOfItem([{ element }]: Survey['items'][number]): string {
  return labelOf(element)
}

/** Only the main list is scrolled through. A pager around it holds other pages, not more of its rows. */
function isInSideList({ view, element }: Sighting): boolean {
  const scroller = element.parent && closest(element.parent, ({ scrollable, role }) => scrollable && role === 'list')
  if (!scroller || /Pager/.test(scroller.className + (scroller.parent?.className ?? ''))) return false
  const list = rowListOf(view)
  return !list || !isWithin(list, scroller)
}

/** Undefined for dates, times and mixes of prices with words, which sort by neither rule. */
function orderingOf(labels: string[]): ((a: string, b: string) => number) | undefined {
  const amounts = labels.map(onlyAmountIn)
  if (amounts.every((amount) => amount !== undefined)) {
    // "5 MB" and "2 GB" are numbers of different things.
    const wordings = labels.map((label, index) =>
      foldText(label.replace(amounts[index]?.text ?? '', '')).replace(/s\b/g, ''),
    )
    const isComparable =
      new Set(amounts.map(({ unit }) => unit)).size === 1 && (amounts[0]?.unit !== '' || new Set(wordings).size === 1)
    if (isComparable) return (a, b) => (onlyAmountIn(a)?.value ?? 0) - (onlyAmountIn(b)?.value ?? 0)
  }
  const isFigure = (label: string): boolean =>
    kindOf(label) === 'money' || amountsIn(label).some(({ value }) => Number.isNaN(value))
  if (labels.some((label) => label === '' || isFigure(label)) || labels.every((label) => /\d/.test(label)))
    return undefined
  return new Intl.Collator('en', { numeric: true, sensitivity: 'base' }).compare
}
