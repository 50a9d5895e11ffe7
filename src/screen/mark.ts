import type { ScreenMark } from '../plan/script.ts'
import { findAll } from './find.ts'
import { isBuried } from './hit.ts'
import { itemOf } from './layout.ts'
import { isName, namesOf } from './names.ts'
import type { Element, Screen } from './screen.ts'
import type { Selector } from './selector.ts'
import { foldText, labelsOf } from './text.ts'
import { closest, isControl, relativeHeight } from './tree.ts'

const TITLE_ID = /title|toolbar|action_bar$|header|heading/i
const PASSING_ID = /snackbar|toast|banner|promo|badge/i
/** "Step 2 of 3" is all that tells some pages apart. */
const PAGE_NUMBER = /^(step|page|question) \d+\b/i
const GREETING = /^(good (morning|afternoon|evening)|(hi|hello|welcome back),)/i
const LONGEST_ANCHOR = 60
const MOST_CANDIDATES = 60

interface Candidate {
  element: Element
  label: string
  /** Will be there on another day, with other data. */
  isChrome: boolean
}

/** What to record of a screen to know it again. Given the screen before it, the mark will not fit that one. */
export function markScreen(screen: Screen, before?: Screen): ScreenMark {
  const candidates = candidatesOn(screen)
  const chrome = candidates.filter(({ isChrome }) => isChrome)
  const first = chrome[0] ?? candidates[0]
  if (!first) return { package: screen.package, anchors: idAnchors(screen, before) }

  const anchors: Selector[] = [{ label: first.label }]
  if (before?.package === screen.package && findAll(before, { label: first.label }).length > 0) {
    const telling = tellingAnchor(candidates, first, before)
    if (telling) return { package: screen.package, anchors: [...anchors, telling] }
  }
  // A title alone is often also a row on the screen that leads here.
  const second = chrome.slice(1).find(({ element }) => !scrollsAway(element) && closest(element, isControl))
  if (second) anchors.push({ label: second.label })
  return { package: screen.package, anchors }
}

/** Whether this is the screen that was marked, at any size and whatever its ids are now. */
export function isOnScreen(screen: Screen, mark: ScreenMark): boolean {
  return screen.package === mark.package && mark.anchors.every((anchor) => findAll(screen, anchor).length > 0)
}

/** An anchor that `before` lacks. Data serves only if so much has changed that this is surely another screen. */
function tellingAnchor(candidates: Candidate[], title: Candidate, before: Screen): Selector | undefined {
  const isAbsent = (selector: Selector): boolean => findAll(before, selector).length === 0
  const fresh = candidates.filter(({ label }) => isAbsent({ label }))
  const chrome = fresh.find(({ isChrome }) => isChrome)
  if (chrome) return { label: chrome.label }
  if (fresh.length <= candidates.length / 2) return undefined

  const { label, element } = title
  const titleAsTitle = { label, role: element.role }
  if (isAbsent(titleAsTitle)) return titleAsTitle
  // Under one title, a list that has scrolled or been filtered is still the same screen.
  const hadTitle = candidatesOn(before)[0]?.label === label
  return hadTitle && sameLists(before, candidates) ? undefined : fresh[0] && { label: fresh[0].label }
}

function sameLists(before: Screen, candidates: Candidate[]): boolean {
  return candidates.some(({ element, label }) => itemOf(element) && findAll(before, { label }).length > 0)
}

function scrollsAway(element: Element): boolean {
  const isInToolbar = closest(element, ({ id }) => /toolbar|action_bar$/i.test(id)) !== undefined
  return !isInToolbar && closest(element, ({ role }) => role === 'list' || role === 'webview') !== undefined
}

/** The screen's labels, the most lasting first. */
function candidatesOn(screen: Screen): Candidate[] {
  const ranked = screen.elements.flatMap((element) => {
    const label = namesOf(element).find((name) => labelsOf(element).includes(name))
    const isPassing = closest(element, (node) => PASSING_ID.test(node.id) && relativeHeight(node) < 0.3)
    if (label === undefined || element.package !== screen.package || isPassing) return []

    const isData = (/\d/.test(label) && !PAGE_NUMBER.test(label)) || /@/.test(label) || GREETING.test(label)
    const isChrome = isName(label) && !isData && label.length <= LONGEST_ANCHOR && !isInListItem(element)
    const isPlainText = !closest(element, (node) => isControl(node) && relativeHeight(node) < 0.3)
    const isTitle = isPlainText && (element.role === 'text' || TITLE_ID.test(element.id))
    const merits = [
      isChrome,
      isName(label) && !isData,
      !scrollsAway(element),
      isTitle,
      isTitle && TITLE_ID.test(element.id) && isInTopHalf(screen, element),
    ]
    return [{ element, label, isChrome, score: merits.reduce((score, merit) => score * 2 + Number(merit), 0) }]
  })
  ranked.sort((a, b) => b.score - a.score || a.element.bounds.top - b.element.bounds.top)

  const seen = new Set<string>()
  return ranked
    .filter(({ label }) => !seen.has(foldText(label)) && seen.add(foldText(label)))
    .slice(0, MOST_CANDIDATES)
    .filter(({ element }) => !isBuried(screen, element))
}

function isInListItem(element: Element): boolean {
  return itemOf(element) !== undefined && scrollsAway(element)
}

function isInTopHalf(screen: Screen, element: Element): boolean {
  return element.bounds.top < screen.size.height / 2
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
