import { isOnlyUnderBars, isOnOlderPage } from './covers.ts'
import { isBuried } from './exposure.ts'
import { inputOf, inputsWithPlaceholder } from './fields.ts'
import { anchorsOn, findAll, nthOf } from './find.ts'
import { itemOf } from './layout.ts'
import { namesOf } from './names.ts'
import { mightMean } from './occurrence.ts'
import { checkableOf, isEnabled, ownerOf } from './rows.ts'
import type { Element, Screen } from './screen.ts'
import { alternativesOf, isLabelAlone, type Selector } from './selector.ts'
import { isOtherRowsControl, nearestOn, SIDES } from './sides.ts'
import { rankBySimilarity } from './similarity.ts'
import { foldSpacing, labelsOf } from './text.ts'
import { closest, isControl } from './tree.ts'
import { isQuery, matchesByValue } from './typed-text.ts'

export { findAll }

/** What the element is wanted for, which settles some ties: of a title and a button, a tap means the button. */
export type Purpose = 'tap' | 'type' | 'toggle' | 'read' | 'scroll'

export type Located =
  | { found: 'one'; element: Element }
  /** `partial`: no label is the one asked for, but these hold it as a part, or as typed text. */
  | { found: 'several' | 'partial'; candidates: Element[] }
  /** `rowGone`: the row that the selector is bound to is not there. */
  | { found: 'none'; nearest: string[]; rowGone: boolean }

const MOST_NEAREST = 5
/** With more twins than this, no tie-break will leave just one. */
const MOST_TWINS_TO_SIFT = 50

/** The one element that the selector names, or why there is not exactly one. It never guesses. */
export function locate(screen: Screen, selector: Selector, purpose: Purpose): Located {
  if (selector.or) {
    const each = alternativesOf(selector).map((one) => locate(screen, one, purpose))
    const whole = each.find(({ found }) => found === 'one' || found === 'several')
    return whole ?? each.find(({ found }) => found === 'partial') ?? (each[0] as Located)
  }
  const candidates = selector.inFlow
    ? firstInFlow(screen, selector, purpose)
    : withoutOtherRows(screen, selector, candidatesFor(screen, selector, purpose))
  const [element] = candidates
  if (element && (purpose === 'read' || !isPlacedByOlderPage(screen, selector, element)))
    return candidates.length === 1 ? { found: 'one', element } : { found: 'several', candidates }

  const partial = selector.inFlow ? [] : partialMatches(screen, selector, purpose)
  if (partial.length > 0) return { found: 'partial', candidates: partial }
  const rowGone = selector.nextTo !== undefined && findAll(screen, selector.nextTo).length === 0
  return { found: 'none', nearest: nearestTo(screen, rowGone && selector.nextTo ? selector.nextTo : selector), rowGone }
}

/** As `locate`, for a caller that need not know why there is not exactly one. */
export function locateOne(screen: Screen, selector: Selector | undefined, purpose: Purpose): Element | undefined {
  const located = selector && locate(screen, selector, purpose)
  return located?.found === 'one' ? located.element : undefined
}

function firstInFlow(screen: Screen, selector: Selector, purpose: Purpose): Element[] {
  const needsControl = purpose === 'type' || purpose === 'toggle'
  const matches = needsControl ? candidatesFor(screen, selector, purpose) : findAll(screen, selector)
  const first = matches.find((element) => !isBuried(screen, element)) ?? matches[0]
  return first ? [first] : []
}

/** `"Edit" below "Shipping"` is the next one down. */
function nearestBeside(screen: Screen, selector: Selector, elements: Element[]): Element[] {
  const nearest = SIDES.flatMap((side) => {
    const anchors = elements.length > 1 && selector[side] ? anchorsOn(screen, side, selector[side]) : []
    return anchors.flatMap((anchor) => nearestOn(side, elements, anchor))
  })
  return prefer(elements, (element) => nearest.includes(element))
}

/** When "Milk" is sold out, the next row's button is not the `"Add" below "Milk"`. An ordinal or a second side may ask for it. */
function withoutOtherRows(screen: Screen, selector: Selector, elements: Element[]): Element[] {
  const [side, second] = SIDES.filter((one) => selector[one])
  const anchor = side && selector[side]
  if (!anchor || second || selector.nth !== undefined) return elements
  const anchors = anchorsOn(screen, side, anchor)
  return elements.filter((element) => !anchors.every((one) => isOtherRowsControl(side, element, one)))
}

/** A heading of the page before gives no place on this one. */
function isPlacedByOlderPage(screen: Screen, selector: Selector, element: Element): boolean {
  const anchors = SIDES.flatMap((side) =>
    selector[side] && !selector.inFlow ? anchorsOn(screen, side, selector[side]) : [],
  )
  return anchors.some((anchor) => isOnOlderPage(screen, anchor)) && !isOnOlderPage(screen, element)
}

function matchesFor(screen: Screen, selector: Selector, purpose: Purpose): Element[] {
  const { nth, ...uncounted } = selector
  // A field that is to be typed into may go by its value, so there it counts.
  const countsFields = purpose === 'type' && nth !== undefined && !selector.inFlow
  return countsFields ? nthOf(screen, findAll(screen, uncounted), selector) : findAll(screen, selector)
}

function candidatesFor(screen: Screen, selector: Selector, purpose: Purpose): Element[] {
  const matches = matchesFor(screen, selector, purpose)
  const isPlaced = !selector.inFlow && SIDES.some((side) => selector[side])
  const nearest = (elements: Element[]): Element[] => (isPlaced ? nearestBeside(screen, selector, elements) : elements)
  if (matches.length > MOST_TWINS_TO_SIFT) return nearest(matches)
  const isNamed = (element: Element): boolean => !matchesByValue(element, selector)
  // A recorded target had no twin, so one that has appeared since may be the one on top, and is never preferred.
  const isRecorded = selector.role !== undefined
  const isUncovered = (element: Element): boolean => !isBuried(screen, element)
  const sift = (elements: Element[]): Element[] => {
    if (isRecorded) return nearest(elements)
    // The nearest is meant even while a snackbar hides it. The next one is another row's.
    const onPage = prefer(elements, (one) => isUncovered(one) || isOnlyUnderBars(screen, one))
    return prefer(prefer(isPlaced ? nearest(onPage) : elements, isUncovered), (one) => hasExactCase(one, selector))
  }
  const named = isRecorded ? matches.filter(isNamed) : prefer(matches, isNamed)
  // A row that can be edited is ticked or swiped by its text, also while it has the focus.
  const isMeant = (element: Element): boolean =>
    !isQuery(element, selector) || (purpose !== 'tap' && itemOf(element) !== undefined)

  switch (purpose) {
    case 'tap': {
      if (isBareButton(selector)) return named.filter((element) => namesOf(element).length === 0)
      const meant = named.filter(isMeant)
      // In some toolkits a disabled button is not clickable, and it may still be the nearest.
      const isTappable = (element: Element): boolean =>
        (isPlaced && !isEnabled(element)) ||
        closest(element, (node) => isControl(node) || isChosenTab(node)) !== undefined
      const tappable = isRecorded ? meant : prefer(meant, isTappable)
      return sift(distinct(tappable, (element) => (isControl(element) ? element : (ownerOf(element) ?? element))))
    }
    case 'type': {
      if (matches.length === 0 && isLabelAlone(selector)) return sift(inputsWithPlaceholder(screen, selector.label))
      const inputs = named.filter((element) => element.role === 'input')
      return sift(inputs.length > 0 ? inputs : distinct(named.flatMap((caption) => inputOf(screen, caption) ?? [])))
    }
    case 'toggle': {
      const meant = named.filter(isMeant)
      const switches = distinct(meant.flatMap((element) => checkableOf(element) ?? []))
      return sift(switches.length > 0 ? switches : meant)
    }
    case 'scroll':
      return sift(matches.filter(isMeant))
    case 'read':
      return sift(matches)
  }
}

function hasExactCase(element: Element, { label }: Selector): boolean {
  return (
    label !== undefined && [...labelsOf(element), ...namesOf(element)].map(foldSpacing).includes(foldSpacing(label))
  )
}

/** The selected tab takes no taps, and the others beside it do. */
function isChosenTab({ selected, className, parent }: Element): boolean {
  if (!selected || !parent) return false
  const isWrapped = parent.children.length === 1 && parent.parent !== undefined
  const tabs = isWrapped ? parent.parent?.children.flatMap(({ children }) => children) : parent.children
  return tabs?.some((other) => other.clickable && other.className === className) === true
}

/** Recorded for an icon with no label and no id. A button that has a label is another one. */
function isBareButton({ role, label, containing, id, nth }: Selector): boolean {
  return role === 'button' && [label, containing, id, nth].every((field) => field === undefined)
}

/** Those that pass the test, or all of them if none does. */
function prefer(elements: Element[], test: (element: Element) => boolean): Element[] {
  const passing = elements.length > 1 ? elements.filter(test) : elements
  return passing.length > 0 ? passing : elements
}

function distinct(elements: Element[], keyOf = (element: Element): Element => element): Element[] {
  const seen = new Set<Element>()
  return elements.filter((element) => !seen.has(keyOf(element)) && seen.add(keyOf(element)))
}

function partialMatches(screen: Screen, selector: Selector, purpose: Purpose): Element[] {
  const { label, containing = label, role, id } = selector
  if (containing === undefined || role !== undefined || id !== undefined) return []
  const whole = { ...selector, nth: undefined }
  const takesQuery = purpose === 'read' || purpose === 'type'
  if (findAll(screen, whole).some((element) => takesQuery || !isQuery(element, whole))) return []
  // `text containing` may ask for the start of a longer number on purpose.
  return findAll(screen, { ...whole, label: undefined, containing }, label === undefined ? () => true : mightMean)
}

/** The labels, or the ids, that are most like the one asked for: for a message, never for a match. */
function nearestTo(screen: Screen, selector: Selector): string[] {
  const text = selector.label ?? selector.containing ?? selector.pattern ?? selector.textMatching
  const id = selector.id ?? selector.idMatching
  const options =
    text === undefined && id !== undefined
      ? screen.elements.filter((element) => element.id).map((element) => `#${element.id}`)
      : screen.elements.flatMap(labelsOf)
  const ranked = rankBySimilarity(text ?? id ?? '', [...new Set(options)], (option) => [option])
  return ranked.slice(0, MOST_NEAREST).map(({ name }) => name)
}
