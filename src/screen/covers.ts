// What lies over an element. A page source gives the order of drawing, and never says what is opaque.
import { cached } from './cached.ts'
import {
  areaOf,
  encloses,
  holdsCentre,
  hullOf,
  intersect,
  isSameRect,
  overlaps,
  type Rect,
  sizeOf,
} from './geometry.ts'
import { hasPlaceholder } from './placeholder.ts'
import { inSameRun } from './runs.ts'
import type { Element, Screen } from './screen.ts'
import { foldText, labelOf } from './text.ts'
import { areNested, closest, isSurfaceView, isWithin, relativeHeight, subtreesOf, webViewOf, windowOf } from './tree.ts'
import { frameOf, windowsOf } from './windows.ts'

/** A snackbar or a sticky header is no taller than this share of its window's longer side. */
const TALLEST_BAR = 0.15
const TALLEST_CHIP = 0.08
/** A layer with this many texts, over as much of its window, is a page of its own. */
const PAGE = { texts: 3, area: 0.7 }

/**
 * - `solid`: hides and takes touches. Another window, a page over a page, or something clickable with text in it.
 * - `bar`: a snackbar or a sticky header. It takes touches though it is not clickable, and most likely hides.
 * - `scrim`: clickable, with no text. It takes touches, and most likely hides or dims.
 * - `panel`: a large box with some text in it. It may be opaque or clear.
 * - `web control`: comes later in a web page, whose tree does not give the order of drawing.
 * - `words`: another text on the very spot.
 * - `list`: clickable, so it takes touches. Only its rows hide.
 * - `clear`: has nothing to show that the tree knows of, but for a picture.
 */
export type CoverKind = 'solid' | 'bar' | 'scrim' | 'panel' | 'web control' | 'words' | 'list' | 'clear'

export interface Cover {
  kind: CoverKind
  element: Element
  box: Rect
}

/** The place of each element in the order of drawing. */
export const layersOf: (screen: Screen) => Map<Element, number> = cached((screen) => {
  const layers = new Map<Element, number>()
  const moved = new Map<Element, Element>()
  function draw(element: Element): void {
    layers.set(element, layers.size)
    const popUp = moved.get(element)
    if (popUp) draw(popUp)
    for (const child of element.children.toSorted((a, b) => (a.drawingOrder ?? 0) - (b.drawingOrder ?? 0))) {
      const wrapper = wrapperLeftBy(screen, child)
      if (wrapper && !layers.has(wrapper) && !moved.has(wrapper)) moved.set(wrapper, child)
      else draw(child)
    }
  }
  windowsOf(screen).forEach(draw)
  return layers
})

/**
 * `aria-owns` moves a pop-up in the tree into the control that opens it, and so ahead of its own backdrop. The box that
 * holds it in the page stays behind, empty, where the pop-up is drawn.
 */
function wrapperLeftBy(screen: Screen, popUp: Element): Element | undefined {
  const { parent, bounds } = popUp
  const page = parent?.clickable && webViewOf(popUp)
  if (!page || encloses(parent.bounds, bounds) || popUp.children.length === 0 || textsIn(popUp) === 0) return undefined
  const isEmpty = (node: Element): boolean => node.children.length === 0 && !node.clickable && labelOf(node) === ''
  return screen.elements.find(
    (node) => isSameRect(node.bounds, bounds) && isEmpty(node) && webViewOf(node) === page && !isWithin(node, parent),
  )
}

/** Has letters or digits that are drawn. Flutter reports them as a description. */
export function isWritten({ role, text, description }: Element): boolean {
  if (['webview', 'slider', 'progress', 'image'].includes(role)) return false
  return /[\p{L}\p{N}]/u.test(role === 'text' ? text || description : text)
}

const textsIn: (element: Element) => number = cached((element) =>
  element.children.reduce((count, child) => count + textsIn(child), Number(isWritten(element))),
)

/** In a web page, children may lie outside their parent. */
const extentOf: (element: Element) => Rect = cached((element) =>
  hullOf([element.bounds, ...element.children.map(extentOf)]),
)

/** The nodes that share some of the element's box and are neither around nor inside it. */
export const overlappingOf: (element: Element) => Element[] = cached((element) => {
  const found: Element[] = []
  function visit(node: Element): void {
    if (!overlaps(extentOf(node), element.bounds)) return
    if (overlaps(node.bounds, element.bounds) && !scrollerHiding(node)) found.push(node)
    node.children.forEach(visit)
  }
  for (let node = element; node.parent; node = node.parent) {
    for (const sibling of node.parent.children) if (sibling !== node) visit(sibling)
  }
  return found
})

/** Another part of the page lies under or over the middle of the element. */
export function sharesItsBox(element: Element): boolean {
  return overlappingOf(element).some((other) => holdsCentre(other.bounds, element.bounds) && !inSameRun(other, element))
}

const coverFinders = cached((screen: Screen) => {
  const layers = layersOf(screen)
  const windows = windowsOf(screen)
  return cached((element: Element): Cover[] => {
    const upperWindows = windows
      .slice(windows.indexOf(windowOf(element)) + 1)
      .map((window): Cover => ({ kind: 'solid', element: window, box: frameOf(window, windows) }))
    const later = overlappingOf(element)
      .filter((other) => (layers.get(other) ?? 0) > (layers.get(element) ?? 0) && !inSameRun(other, element))
      .map((other): Cover => ({ kind: kindOf(other, element), element: other, box: other.bounds }))
    return [...upperWindows.filter(({ box }) => overlaps(box, element.bounds)), ...later]
  })
})

export function coversOf(screen: Screen, element: Element): Cover[] {
  return coverFinders(screen)(element)
}

function isPageSized(box: Rect, window: Element): boolean {
  return areaOf(box) >= areaOf(window.bounds) * PAGE.area
}

const pageSizedOn = cached((screen: Screen) =>
  screen.elements.filter((node) => isPageSized(node.bounds, windowOf(node))),
)

/** It is on a page that another has replaced, and that a navigator keeps in the tree. */
export function isOnOlderPage(screen: Screen, element: Element): boolean {
  // Most screens have no second page, and the covers of a long list's rows are slow to find.
  if (pageSizedOn(screen).every((node) => areNested(node, element))) return false
  return coversOf(screen, element).some(
    ({ kind, box }) => kind === 'solid' && isPageSized(box, windowOf(element)) && holdsCentre(box, element.bounds),
  )
}

/** Only a snackbar, a floating button or the like lies over it, so it is still a part of the page in front. */
export function isOnlyUnderBars(screen: Screen, element: Element): boolean {
  const covers = coversOf(screen, element).filter(({ kind }) => kind !== 'clear' && kind !== 'list')
  return covers.length > 0 && covers.every((cover) => relativeHeight(cover.element) <= TALLEST_BAR)
}

const webDialogsOn = cached((screen: Screen) =>
  screen.elements.filter((node) => node.className.endsWith('Dialog') && webViewOf(node) && textsIn(node) > 0),
)

/** A web dialog's backdrop has no node, so all the rest of its page may be under one. */
export function isOutsideWebDialog(screen: Screen, element: Element): boolean {
  const dialogs = webDialogsOn(screen).filter((dialog) => webViewOf(dialog) === webViewOf(element))
  return dialogs.length > 0 && !dialogs.some((dialog) => areNested(element, dialog))
}

/** The two are parts of one small thing, as a chip's label and the text that it has for screen readers are. */
function areParts(a: Element, b: Element): boolean {
  const shared = closest(a, (node) => isWithin(b, node))
  const hasOwnControl = (part: Element): boolean =>
    closest(part, (node) => node === shared || node.clickable) !== shared
  if (hasOwnControl(a) && hasOwnControl(b)) return false
  if (!shared || !webViewOf(shared) || relativeHeight(shared) > TALLEST_CHIP) return false
  return !popUpsOf(shared).some((popUp) => isWithin(a, popUp) || isWithin(b, popUp))
}

/** A web page may put a pop-up in the tree beside the label that opens it, in a box that is too small for it. */
export function popUpsOf(box: Element): Element[] {
  if (!webViewOf(box)) return []
  const { width, height } = sizeOf(box.bounds)
  const isTooLarge = ({ bounds }: Element): boolean => sizeOf(bounds).width >= width && sizeOf(bounds).height > height
  const parts = box.children.filter((child) => textsIn(child) > 0)
  return parts.every(isTooLarge) ? [] : parts.filter((part) => part.children.length > 0 && isTooLarge(part))
}

function kindOf(upper: Element, element: Element): CoverKind {
  const isInSamePage = webViewOf(element) !== undefined && webViewOf(element) === webViewOf(upper)
  const isLow = !isInSamePage && relativeHeight(upper) <= TALLEST_BAR
  // Flutter's snackbar says that it scrolls, because it can be swiped away.
  if (upper.role === 'list' && !(isLow && textsIn(upper) > 0)) return upper.clickable ? 'list' : 'clear'
  if (upper.clickable) {
    if (isInSamePage) return 'web control'
    return textsIn(upper) > 0 ? 'solid' : 'scrim'
  }
  if (isInSamePage && (upper.children.length === 0 || areParts(upper, element))) return 'clear'
  if (upper.children.length === 0) {
    if (isLow && isBareBar(upper, element)) return 'bar'
    return isOnSameSpot(upper, element) ? 'words' : 'clear'
  }
  if (textsIn(upper) === 0 || isCaptionOf(upper, element) || holdsOnlyIcon(upper)) return 'clear'
  if (isLow) return 'bar'
  if (!isInSamePage && isPageOver(upper, element)) return 'solid'
  return wrapsList(upper) ? 'clear' : 'panel'
}

/** A caption over a picture, or over the ripple of its card, belongs to it. */
function isCaptionOf(upper: Element, element: Element): boolean {
  if (subtreesOf([element]).some(({ text }) => text !== '')) return false
  const shared = areaOf(intersect(element.bounds, upper.bounds))
  const buriesButton = element.clickable && shared === areaOf(element.bounds) && shared < areaOf(upper.bounds)
  return shared >= areaOf(upper.bounds) * 0.8 && !buriesButton
}

/** Flutter describes an icon just as it does a text, but an icon is small and square. */
function holdsOnlyIcon(layer: Element): boolean {
  const only = textsIn(layer) === 1 ? subtreesOf([layer]).find(isWritten) : undefined
  if (!only || only.text !== '' || relativeHeight(only) > TALLEST_CHIP) return false
  const { width, height } = sizeOf(only.bounds)
  return Math.abs(width - height) <= height * 0.1
}

/** A bar that is one node: a header that lies across a list from outside it, or a message over the whole of a button. */
function isBareBar(upper: Element, element: Element): boolean {
  if (!isWritten(upper) || foldText(labelOf(upper)).includes(foldText(labelOf(element)))) return false
  const list = closest(element, ({ role, scrollable }) => role === 'list' && scrollable)
  const { width } = sizeOf(upper.bounds)
  if (list && !isWithin(upper, list)) return width >= sizeOf(list.bounds).width * 0.9
  // A title as wide as its toolbar encloses the small buttons on it.
  const control = closest(element, ({ clickable }) => clickable)
  if (!control || isWithin(upper, control) || sizeOf(control.bounds).width * 2 < width) return false
  return encloses(upper.bounds, control.bounds) && areaOf(upper.bounds) > areaOf(control.bounds)
}

/** Such as the frame that pulls a list to refresh. */
function wrapsList({ children: [only, second] }: Element): boolean {
  return only !== undefined && !second && (only.role === 'list' || wrapsList(only))
}

/** A navigator keeps the page before under the current one, in a box of the same kind and size. */
function isPageOver(layer: Element, element: Element): boolean {
  const lower = closest(element, (node) => node.parent === layer.parent)
  const isTwin = lower?.className === layer.className && isSameRect(lower.bounds, layer.bounds)
  // The controls over a map or a video fill such a box too.
  return (
    isTwin &&
    isPageSized(layer.bounds, windowOf(layer)) &&
    textsIn(layer) >= PAGE.texts &&
    !subtreesOf([lower]).some(isSurfaceView)
  )
}

function isOnSameSpot(upper: Element, element: Element): boolean {
  const isLabel = ({ text, role }: Element): boolean => text !== '' && (role === 'text' || role === 'button')
  return (
    isLabel(upper) &&
    isLabel(element) &&
    holdsCentre(element.bounds, upper.bounds) &&
    holdsCentre(upper.bounds, element.bounds) &&
    foldText(upper.text) !== foldText(element.text)
  )
}

/** Other texts and pictures that may be what is drawn in the element's box. In a web page, earlier texts and fields too. */
export function rivalsOf(screen: Screen, element: Element): Element[] {
  const upper = new Set(coversOf(screen, element).map((cover) => cover.element))
  const page = webViewOf(element)
  const own = foldText(labelOf(element))
  return overlappingOf(element).filter((other) => {
    if (other.children.some((child) => textsIn(child) > 0) || inSameRun(other, element) || areParts(other, element))
      return false
    // A page often has a text twice on one spot, once for screen readers.
    const isOnItsSpot = holdsCentre(element.bounds, other.bounds) || holdsCentre(other.bounds, element.bounds)
    if (isOnItsSpot && isWritten(other) && own.includes(foldText(labelOf(other)))) return false
    const isDrawn = isWritten(other) || other.role === 'input' || other.className.includes('Image')
    if (upper.has(other)) return isDrawn
    return page !== undefined && webViewOf(other) === page && (isWritten(other) || drawsInside(screen, other, own))
  })
}

/** An empty field draws its cursor or its placeholder. They keep clear of its own label, which may float in its box. */
function drawsInside(screen: Screen, field: Element, label: string): boolean {
  if (field.role !== 'input' || foldText(field.hint).startsWith(label)) return false
  return field.focused || hasPlaceholder(screen, field)
}

/**
 * The scrolling box that the element lies outside of. The server trims a node to the box that scrolls it, but leaves
 * one that is wholly outside as it is.
 */
export const scrollerHiding: (element: Element) => Element | undefined = cached((element) => {
  const hides = ({ scrollable, bounds }: Element): boolean => scrollable && !overlaps(bounds, element.bounds)
  return element.parent && closest(element.parent, hides)
})

/** The part of the element that the boxes around it let through. */
export function unclippedPartOf(element: Element): Rect {
  let part = element.bounds
  for (let node = element.parent; node; node = node.parent) if (node.scrollable) part = intersect(part, node.bounds)
  return part
}

/** A strip thinner than this share of the screen's shorter side can be neither read nor safely tapped. */
const SLIVER = 0.02
/** Keeps the work linear when very many boxes overlap. */
const MOST_FREE_PARTS = 24

/** The largest part of the box that none of the obstacles touches, unless only slivers are left. */
export function freePart(screen: Screen, box: Rect, obstacles: Rect[]): Rect | undefined {
  const sliver = Math.min(screen.size.width, screen.size.height) * SLIVER
  const leastWidth = Math.min(sliver, sizeOf(box).width / 2)
  const leastHeight = Math.min(sliver, sizeOf(box).height / 2)
  let parts = areaOf(box) > 0 ? [box] : []
  for (const obstacle of obstacles) {
    parts = parts
      .flatMap((part) => partsAround(part, obstacle))
      .filter((part) => sizeOf(part).width >= leastWidth && sizeOf(part).height >= leastHeight)
      .sort((a, b) => areaOf(b) - areaOf(a))
      .slice(0, MOST_FREE_PARTS)
    if (parts.length === 0) break
  }
  return parts[0]
}

function partsAround(box: Rect, obstacle: Rect): Rect[] {
  if (!overlaps(box, obstacle)) return [box]
  return [
    { ...box, bottom: obstacle.top },
    { ...box, top: obstacle.bottom },
    { ...box, right: obstacle.left },
    { ...box, left: obstacle.right },
  ]
}
