import { createHash } from 'node:crypto'
import { cached } from './cached.ts'
import { areaOf, centreOf } from './geometry.ts'
import { isInTopBar } from './layout.ts'
import type { Element, Screen } from './screen.ts'
import { foldText, labelsOf } from './text.ts'
import { closest, isControl, subtreesOf, windowOf } from './tree.ts'

const CLOCK = /(?<![\d:.])\d{1,2}:\d\d(?::\d\d)?(?:[.,]\d{1,3})?(?![\d:])/g
const TIME_OF_DAY = /(?<![\d:])\d{1,2}:\d\d\s?[ap]\.?m/i
const LOADING = /^(loading|please wait|just a moment|one moment|fetching)\b/
const BAR_ID = /bottom_?nav|tab_?bar$|^fab$/i
/** The height of a bar of tabs, as a share of the screen's longer side. */
const BOTTOM_BAR = 0.11

/** The status bar's icons come and go whatever the app does. */
function appElementsOf(screen: Screen): Element[] {
  return screen.elements.filter((node) => node.package === screen.package || node.package !== 'com.android.systemui')
}

/** Equal for two reads of a screen at rest. Labels, state and bounds all count; clocks and spinners do not. */
export const fingerprint: (screen: Screen) => string = cached((screen) => {
  const shown = appElementsOf(screen).filter(
    (element) => isControl(element) || element.children.length === 0 || labelsOf(element).length > 0,
  )
  const facts = JSON.stringify([screen.package, screen.size, shown.map(factsOf)])
  return createHash('sha256').update(facts).digest('hex').slice(0, 32)
})

function factsOf(element: Element): unknown[] {
  const { role, id, checked, enabled, selected, focused } = element
  if (role === 'progress') return [role, id]
  const labels = [element.text, element.description, element.hint, element.error ?? '']
  // A time that was typed or picked is data.
  const isChosen = role === 'input' || (isControl(element) && labels.some((label) => TIME_OF_DAY.test(label)))
  const steady = isChosen ? labels : labels.map((label) => label.replace(CLOCK, '0:00'))
  // A clock's box grows and shrinks with its digits.
  const isClock = !isChosen && labels.some((label) => label.search(CLOCK) >= 0)
  return [role, id, steady, checked, enabled, selected, focused, isClock ? element.bounds.top : element.bounds]
}

/** False for a blank tree, bars around an empty page, an empty WebView or a lone spinner: there, absence proves nothing. */
export function hasContent(screen: Screen): boolean {
  const elements = appElementsOf(screen)
  const isLarge = (element: Element): boolean => areaOf(element.bounds) > (screen.size.width * screen.size.height) / 2
  const saysSomething = (element: Element): boolean => {
    if (element.role === 'progress' || element.role === 'webview' || element.role === 'list') return false
    // "Web View" on a box that fills the page is the name of the box.
    if (isLarge(element) && element.text === '') return false
    return element.role === 'input' || labelsOf(element).some((label) => !LOADING.test(foldText(label)))
  }

  const page = elements.find((element) => element.role === 'webview' && isLarge(element))
  if (page && !subtreesOf(page.children).some(saysSomething)) return false
  const content = elements.filter((element) => saysSomething(element) && !isInBar(screen, element))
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
