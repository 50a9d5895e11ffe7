// A page source names no window's type, so each is known by its owner, its shape and the framework's own ids.
import {
  areaOf,
  boxesOf,
  centreOf,
  distance,
  encloses,
  holdsPoint,
  hullOf,
  type Rect,
  type Size,
  sizeOf,
} from './geometry.ts'
import type { Element, Screen } from './screen.ts'
import { hasLabel } from './text.ts'
import { closest, isControl, isInput, isWithin, subtreesOf, webViewOf } from './tree.ts'

/** Every input method is wrapped in a view with this id. */
const INPUT_AREA = 'android:id/inputArea'
const SYSTEM_UI = 'com.android.systemui'
/** The most that a status bar, a navigation bar or a tablet's taskbar takes of the display. */
const THICKEST_BAR = 0.15
/** A cursor's handle or a floating button is narrower than this share of the display, and hides no line of text. */
const NARROWEST_POP_UP = 0.25
/** A page leaves out no more of the display's width and height than the bars and a cut-out take. */
const LEAST_PAGE = 0.8
/** A page starts under the status bar or a cut-out, within this share of the display's height. */
const LOWEST_PAGE_TOP = 0.09
/** What Android's and Material's own dialogs and sheets are built in. */
const MODAL_IDS = ['parentPanel', 'design_bottom_sheet']

export interface Windows {
  /** The windows that a test can be about, from the bottom up. */
  content: Element[]
  bars: Rect[]
  keyboard?: Rect
}

/** Takes the roots of a page source, which as a rule come topmost first. */
export function sortWindows(reported: Element[], size: Size): Windows {
  const roots = withPageLast(reported)
  const inputMethod = roots.find((root) => isInputMethod(root, roots, size))
  const others = roots.filter((root) => root !== inputMethod)
  const owners = new Set(others.filter((root) => !isStrip(root.bounds, size)).map((root) => root.package))
  // The launcher draws a tablet's taskbar. An app's own strip is a pop-up, or a low sheet when it is the last window.
  const isBar = (root: Element): boolean =>
    isStrip(root.bounds, size) && (root.package === SYSTEM_UI || (!owners.has(root.package) && root !== others.at(-1)))
  return {
    content: others.filter((root) => !isBar(root)).reverse(),
    bars: others.filter(isBar).map(({ bounds }) => bounds),
    keyboard: inputMethod && keysOf(inputMethod, size),
  }
}

/** Android reports no window that another hides whole, so a page that is listed first is not over the small last one. */
function withPageLast(roots: Element[]): Element[] {
  const [first, ...others] = roots
  const last = others.at(-1)
  if (!first || !last || !encloses(first.bounds, last.bounds)) return roots
  const isOwn = (root: Element): boolean => root.package === first.package
  const isLargest = others.every(({ bounds }) => areaOf(bounds) < areaOf(first.bounds) * LEAST_PAGE)
  return isLargest && (isOwn(last) || isTypedIn(first) || others.some(isOwn)) ? [...others, first] : roots
}

/** A tree that leaves out unimportant views lacks the id. It is then another app's window, docked under a focused field. */
function isInputMethod(window: Element, windows: Element[], size: Size): boolean {
  if (subtreesOf([window]).some(({ resourceId }) => resourceId === INPUT_AREA)) return true
  const app = windows.at(-1)
  if (!app || [app.package, SYSTEM_UI, 'android'].includes(window.package) || isStrip(window.bounds, size)) return false
  const { top, bottom } = window.bounds
  const isDocked = top >= size.height / 4 && bottom >= size.height * (1 - THICKEST_BAR)
  return isDocked && sizeOf(window.bounds).width >= size.width * LEAST_PAGE && isTypedIn(app)
}

function isTypedIn(window: Element): boolean {
  return subtreesOf([window]).some(({ focused, role }) => focused && role === 'input')
}

function isStrip(box: Rect, { width, height }: Size): boolean {
  const own = sizeOf(box)
  const liesAcross = own.width >= width * LEAST_PAGE && own.height <= height * THICKEST_BAR
  const standsUpright = own.height >= height * LEAST_PAGE && own.width <= width * THICKEST_BAR
  return (
    (liesAcross && (box.top === 0 || box.bottom === height)) ||
    (standsUpright && (box.left === 0 || box.right === width))
  )
}

/** The input method's window may be as tall as the display, so its keys say where the keyboard begins. */
function keysOf(window: Element, size: Size): Rect | undefined {
  const keys = marksIn(window).filter(({ bounds }) => sizeOf(bounds).height < size.height / 2)
  return keys.length > 0 ? { ...window.bounds, top: hullOf(boxesOf(keys)).top } : undefined
}

function marksIn(window: Element): Element[] {
  return subtreesOf([window]).filter((node) => isControl(node) || hasLabel(node))
}

/** The owner of the window that has the focus, which a page source does not name. */
export function activePackage({ content, keyboard }: Windows, { width, height }: Size): string {
  const middle = centreOf({ left: 0, top: 0, right: width, bottom: height })
  const active =
    (keyboard && content.findLast(isTypedIn)) ??
    content.findLast((window) => holdsPoint(frameOf(window, content), middle)) ??
    content.toSorted((a, b) => areaOf(b.bounds) - areaOf(a.bounds))[0]
  return active?.package ?? ''
}

/** From the bottom up. */
export function windowsOf({ elements }: Screen): Element[] {
  return elements.filter(({ parent }) => !parent)
}

/**
 * What a window hides. Android reports no window that another hides whole, so an upper one that seems to do that is
 * clear but for its content.
 */
export function frameOf(window: Element, windows: Element[]): Rect {
  const [lowest] = windows
  if (!lowest || lowest === window || !encloses(window.bounds, lowest.bounds)) return window.bounds
  return hullOf(marksIn(window).map(({ bounds }) => bounds))
}

/** The windows over the page: suggestions, a tooltip, a notification that has slid in. */
export function popUpsOn(screen: Screen): Element[] {
  const windows = windowsOf(screen)
  const narrowest = Math.min(screen.size.width, screen.size.height) * NARROWEST_POP_UP
  return windows.slice(1).filter((window) => sizeOf(frameOf(window, windows)).width >= narrowest)
}

/** A dialog, a menu or a sheet that is in the page source without the page behind it. */
export function modalOn(screen: Screen): Element | undefined {
  const [window] = windowsOf(screen)
  if (!window) return undefined
  const isSign = (node: Element): boolean => MODAL_IDS.includes(node.id) || isScrim(node, window)
  return floats(window.bounds, screen) || subtreesOf([window]).some(isSign) || holdsOnlyCard(window)
    ? window
    : undefined
}

/** React Native and Compose give a dialog a whole window, which is bare but for a card in its middle. So is a sign-in form's. */
function holdsOnlyCard(window: Element): boolean {
  const marks = marksIn(window).filter(({ bounds }) => areaOf(bounds) < areaOf(window.bounds) * LEAST_PAGE)
  const [first, second] = marks
  if (!first || !second || !marks.some(isControl) || marks.some(isInput)) return false
  const card = closest(first, (node) => marks.every((mark) => isWithin(mark, node)))
  if (!card || webViewOf(card)) return false
  const [own, whole] = [sizeOf(card.bounds), sizeOf(window.bounds)]
  const isCentred = distance(centreOf(card.bounds), centreOf(window.bounds)) <= whole.height * 0.04
  return isCentred && own.width <= whole.width * 0.96 && own.height <= whole.height * 0.6
}

/** A page that shares the display with another app, or is letterboxed, still spans the display one way from its start. */
function floats(box: Rect, { size, keyboard }: Screen): boolean {
  const { width, height } = sizeOf(box)
  const room = keyboard?.top ?? size.height
  const spansHeight = height >= room * LEAST_PAGE && box.top <= size.height * LOWEST_PAGE_TOP
  if (spansHeight)
    return size.height > size.width ? width < size.width : height < size.height * 0.88 && width < size.width
  return !(width === size.width && box.top === 0 && height >= size.height * 0.4)
}

/** The bare surface that closes a sheet or a dialog at a touch: it starts at the window's top, and all else is on it. */
function isScrim(node: Element, window: Element): boolean {
  const { width, height } = sizeOf(window.bounds)
  const own = sizeOf(node.bounds)
  const isWide = own.width >= width * 0.95 && node.bounds.top - window.bounds.top <= height * 0.06
  if (!node.clickable || !isWide || node.className !== 'android.view.View' || own.height < height * 0.25) return false
  if (node.children.length > 0) return node.dismissable === true
  const others = marksIn(window).filter((other) => other !== node && !subtreesOf([other]).includes(node))
  if (others.length === 0 || others.some(({ role }) => role === 'webview')) return false
  // A page has something in its top bar, and a sheet leaves that free.
  return others.every(({ bounds }) => bounds.top > window.bounds.top + height * 0.15)
}
