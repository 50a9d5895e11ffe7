import { ownNameOf, scoreOf } from './anchors.ts'
import { isBuried } from './exposure.ts'
import { findAll } from './find.ts'
import { itemOf, scrollsAway } from './layout.ts'
import { isName } from './names.ts'
import { isInnermostText, printOf, printWithout } from './page-print.ts'
import type { Element, Screen } from './screen.ts'
import type { Selector } from './selector.ts'
import { foldText, ownTextOf } from './text.ts'
import { closest, isControl, relativeHeight, subtreesOf, webViewOf } from './tree.ts'

/** Tells one screen from another: all anchors must be there. */
export interface ScreenMark {
  package: string
  /** One to three, the title first. */
  anchors: Selector[]
  /** Prints of the page with one anchor left out. With such a print, a screen may lack that anchor: nothing has its place. */
  fallbacks?: string[]
}

const TITLE_ID = /title|toolbar|action_bar$|header|heading/i
const PASSING_ID = /snackbar|toast|banner|promo|badge|greeting/i
/** A number, an address, or the comma of "Hello, Ada": what a page's name rarely has. */
const SIGN_OF_DATA = /[\p{Nd}@,，、،]/u
const TWO_NUMBERS = /^(\D*)(\d{1,2})([^\d.,:]+)(\d{1,2})(\D*)$/
const LONGEST_ANCHOR = 60
const MOST_CANDIDATES = 60

interface Candidate {
  element: Element
  anchor: Selector
  /** Will be there on another day, with other data. */
  isStatic: boolean
}

/** What to record of a screen to know it again. Given the screen before it, the mark will not fit that one. */
export function markScreen(screen: Screen, before?: Screen): ScreenMark {
  const candidates = candidatesOn(screen)
  const stable = candidates.filter(({ isStatic }) => isStatic)
  const first = stable[0] ?? candidates[0]
  if (!first) return { package: screen.package, anchors: idAnchors(screen, before) }

  const isLikeBefore = before?.package === screen.package && fits(before, first.anchor)
  const telling = isLikeBefore ? tellingAnchor(candidates, before) : undefined
  const control = stable.slice(1).find(({ element }) => !scrollsAway(element) && !isPlain(element))
  const second = telling ?? control
  return { package: screen.package, anchors: second ? [first.anchor, second.anchor] : [first.anchor] }
}

/** Whether this is the screen that was marked, at any size and whatever its ids are now. False with no mark. */
export function isOnScreen(screen: Screen, mark: ScreenMark | undefined): boolean {
  if (screen.package !== mark?.package) return false
  const lacking = mark.anchors.filter((anchor) => !fits(screen, anchor))
  return lacking.length === 0 || (lacking.length === 1 && mark.fallbacks?.includes(printOf(screen) ?? '') === true)
}

/**
 * The mark, which then also fits its page when one of these anchors is gone and all around it is as it was. The screen
 * before still does not fit it.
 */
export function withFallbacks(mark: ScreenMark, optional: Selector[], screen: Screen, before?: Screen): ScreenMark {
  const fallbacks = optional
    .flatMap((anchor) => matchesOf(screen, anchor).slice(0, 1))
    .flatMap((element) => printWithout(screen, element) ?? [])
    .filter((print) => !before || print !== printOf(before))
  return fallbacks.length > 0 ? { ...mark, fallbacks } : mark
}

/** By the title alone: an app that moves on changes it, while a second anchor may be a button that comes and goes. */
export function isSamePage(then: Screen, now: Screen): boolean {
  return isOnScreen(now, { package: then.package, anchors: markScreen(then).anchors.slice(0, 1) })
}

/** To keep a field above the keyboard, Android may push the top of the window, with its title, off the display. */
export function mayBePanned(screen: Screen, mark: ScreenMark): boolean {
  const mayLackAnchor = mark.anchors.length === 0 || !isOnScreen(screen, mark)
  return screen.keyboard !== undefined && screen.package === mark.package && mayLackAnchor
}

function fits(screen: Screen, anchor: Selector): boolean {
  return matchesOf(screen, anchor).length > 0
}

/** A title is recorded with its role. The tab or row that leads to a screen has the same words, and is not its title. */
function matchesOf(screen: Screen, anchor: Selector): Element[] {
  const isTitle = anchor.role === 'text' || anchor.role === 'group'
  return findAll(screen, anchor).filter((element) => !isTitle || isPlain(element))
}

/** Not a part of a control. Some apps make a whole page clickable, which does not count. */
function isPlain(element: Element): boolean {
  return !closest(element, (node) => isControl(node) && relativeHeight(node) < 0.3)
}

/** An anchor that `before` lacks. A text that is data is used only if nearly all data is new, as on another page. */
function tellingAnchor(candidates: Candidate[], before: Screen): Candidate | undefined {
  const fresh = candidates.filter(({ anchor }) => !fits(before, anchor))
  const stable = fresh.find((candidate) => candidate.isStatic || isPageNumber(candidate, before))
  if (stable) return stable
  const names = candidates.filter(({ isStatic, anchor }) => !isStatic && isName(anchor.label ?? ''))
  const freshNames = names.filter((candidate) => fresh.includes(candidate))
  return freshNames.length > 1 && freshNames.length > names.length * 0.8 ? freshNames[0] : undefined
}

/** "Step 2 of 3" is all that tells some pages apart. It has moved by one since the page before, and its total has not. */
function isPageNumber({ element, anchor }: Candidate, before: Screen): boolean {
  const [, start, number, middle, total, end] = TWO_NUMBERS.exec(anchor.label ?? '') ?? []
  // "2 of 3 done" opens with its number, as counts do.
  if (!start || Number(number) > Number(total) || isInListItem(element)) return false
  return [-1, 1].some((step) => fits(before, { label: `${start}${Number(number) + step}${middle}${total}${end}` }))
}

/** The screen's labels, the most lasting first. */
function candidatesOn(screen: Screen): Candidate[] {
  const ranked = screen.elements.flatMap((element) => {
    const label = ownNameOf(element)
    const isPassing = closest(element, (node) => PASSING_ID.test(node.id) && relativeHeight(node) < 0.3)
    if (label === undefined || element.package !== screen.package || isPassing) return []
    if (element.ocr === 'doubtful' || joinsItsTexts(element)) return []

    const isData = SIGN_OF_DATA.test(label)
    const isStatic = isName(label) && !isData && label.length <= LONGEST_ANCHOR && !isInListItem(element)
    const isTitle = isPlain(element) && (element.role === 'text' || TITLE_ID.test(element.id))
    const saysTitle = isTitle && TITLE_ID.test(element.id) && element.bounds.top < screen.size.height / 2
    const score = scoreOf([isStatic, isName(label) && !isData, !scrollsAway(element), isTitle, saysTitle])
    const anchor: Selector = isTitle && isStatic ? { label, role: element.role } : { label }
    return [{ element, label, anchor, isStatic, score }]
  })
  ranked.sort((a, b) => b.score - a.score || a.element.bounds.top - b.element.bounds.top)

  const seen = new Set<string>()
  return ranked
    .filter(({ label }) => !seen.has(foldText(label)) && seen.add(foldText(label)))
    .slice(0, MOST_CANDIDATES)
    .filter(({ element, anchor }) => !isBuried(screen, element) && fits(screen, anchor))
}

/** A web page labels a box that can take the focus with all that it says, so that any change inside it is another label. */
function joinsItsTexts(element: Element): boolean {
  if (element.children.length === 0 || !webViewOf(element)) return false
  const inner = subtreesOf(element.children).filter(isInnermostText)
  return inner.filter((node) => element.text.includes(ownTextOf(node))).length > 1
}

function isInListItem(element: Element): boolean {
  return itemOf(element) !== undefined && scrollsAway(element)
}

/** For a screen with no text at all, such as a canvas. */
function idAnchors(screen: Screen, before?: Screen): Selector[] {
  const ids = screen.elements
    .filter(({ id, resourceId }) => id && !resourceId.startsWith('android:'))
    .map(({ id }) => id)
  const known = new Set(before?.elements.map(({ id }) => id))
  const id = ids.findLast((one) => !known.has(one)) ?? ids.at(-1)
  return id === undefined ? [] : [{ id }]
}
