import { createHash } from 'node:crypto'
import { cached } from './cached.ts'
import { areaOf, centreOf } from './geometry.ts'
import { isInTopBar, itemOf } from './layout.ts'
import type { Element, Screen } from './screen.ts'
import { foldSpacing, hasLabel, ownTextOf } from './text.ts'
import { closest, isControl, relativeHeight, subtreesOf, windowOf } from './tree.ts'

/** A line that trails off, in any script. */
const TRAILS_OFF = /^(?=.*\p{L}).{1,80}?(?:⋯|[.。·・．](?: ?[.。·・．])+)$/u
/** Among other content, a longer line is a text that was cut short. */
const LONGEST_STATUS = 43
const BAR_ID = /bottom_?nav|tab_?bar$|^fab$/i
/** The height of a bar of tabs, as a share of the screen's longer side. */
const BOTTOM_BAR = 0.11

/** The status bar's icons come and go whatever the app does. */
function appElementsOf(screen: Screen): Element[] {
  return screen.elements.filter((node) => node.package === screen.package || node.package !== 'com.android.systemui')
}

/** Equal for two reads of a screen at rest. Labels, state and bounds all count; spinners, and what `Tickers` has seen to run by itself, do not. */
export const fingerprint: (screen: Screen) => string = cached((screen) => {
  const shown = appElementsOf(screen)
    .filter((element) => isControl(element) || element.children.length === 0 || hasLabel(element))
    // What OCR makes of a game's moving pictures comes and goes.
    .filter(({ ocr }) => ocr !== 'doubtful')
  const facts = JSON.stringify([screen.package, screen.size, shown.map(factsOf)])
  return createHash('sha256').update(facts).digest('hex').slice(0, 32)
})

/** False when the server does not name windows. */
export function isOtherActivity(a: Screen, b: Screen): boolean {
  return a.windowId !== undefined && b.windowId !== undefined && a.windowId !== b.windowId
}

function factsOf(element: Element): unknown[] {
  const { role, id, checked, enabled, selected, focused } = element
  if (role === 'progress') return [role, id]
  const { text, description, bounds } = element.steady ?? element
  return [role, id, text, description, element.hint, element.error, checked, enabled, selected, focused, bounds]
}

/** Such as "Searching…". A row's shortened preview and a control's "Save as…" are not. */
export function isWaitingLine(element: Element): boolean {
  const line = element.role === 'text' ? foldSpacing(ownTextOf(element)) : ''
  if (!TRAILS_OFF.test(line) || closest(element, (node) => isControl(node) && relativeHeight(node) < 0.3)) return false
  const labelsIn = (root: Element): Element[] => subtreesOf([root]).filter(hasLabel)
  const isOnPage = (node: Element): boolean => node.role === 'text' && !isInTopBar(node)
  if (line.length > LONGEST_STATUS) return labelsIn(windowOf(element)).filter(isOnPage).length === 1
  const item = itemOf(element)
  // A preview comes after its row's name, and a status is the first thing in a list's only row.
  return !item || labelsIn(item).length === 1 || (item.parent?.children.length === 1 && labelsIn(item)[0] === element)
}

function isLarge({ size }: Screen, { bounds }: Element): boolean {
  return areaOf(bounds) > (size.width * size.height) / 2
}

function saysSomething(screen: Screen, element: Element): boolean {
  if (element.role === 'progress' || element.role === 'webview' || element.role === 'list') return false
  // "Web View" on a box that fills the page is the name of the box.
  if (isLarge(screen, element) && element.text === '') return false
  return element.role === 'input' || (hasLabel(element) && !isWaitingLine(element))
}

/** What the page has to say between its bars. */
export function contentOf(screen: Screen): Element[] {
  return appElementsOf(screen).filter((element) => saysSomething(screen, element) && !isInBar(screen, element))
}

/** False for a blank tree, bars around an empty page, an empty WebView or a lone spinner: there, absence proves nothing. */
export function hasContent(screen: Screen): boolean {
  const elements = appElementsOf(screen)
  const page = elements.find((element) => element.role === 'webview' && isLarge(screen, element))
  if (page && !subtreesOf(page.children).some((element) => saysSomething(screen, element))) return false
  const content = contentOf(screen)
  // One line of text beside a spinner says what is being waited for.
  const isWaiting = elements.some(({ role }) => role === 'progress') && content.length === 1
  return content.length > 0 && !isWaiting
}

function isInBar(screen: Screen, element: Element): boolean {
  const { width, height } = screen.size
  const barHeight = Math.max(width, height) * BOTTOM_BAR
  const isDialog = windowOf(element).bounds.top > barHeight
  const isAtBottom = !isDialog && centreOf(element.bounds).y > height - barHeight
  const isTab = (node: Element): boolean => isAtBottom && (isControl(node) || node.selected)
  return isInTopBar(element) || closest(element, (node) => isTab(node) || BAR_ID.test(node.id)) !== undefined
}
