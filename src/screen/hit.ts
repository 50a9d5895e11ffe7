import { cached } from './cached.ts'
import { areaOf, centreOf, holdsPoint, intersect, type Point, type Rect, sizeOf } from './geometry.ts'
import { namesOf } from './names.ts'
import { ownerOf } from './rows.ts'
import type { Element, Screen } from './screen.ts'
import { foldText, labelsOf } from './text.ts'
import { closest, isControl, isWithin, subtreesOf } from './tree.ts'

/** A strip thinner than this share of the screen's shorter side can be neither read nor safely tapped. */
const SLIVER = 0.02
/** A box thinner than this share shows nothing of its text. */
const HAIRLINE = 0.005
/** Keeps the work linear when very many boxes overlap. */
const MOST_FREE_PARTS = 24

/** The place of each element in the order of drawing. */
const layersOf = cached((screen: Screen) => {
  const layers = new Map<Element, number>()
  function draw(element: Element): void {
    layers.set(element, layers.size)
    element.children.toSorted((a, b) => (a.drawingOrder ?? 0) - (b.drawingOrder ?? 0)).forEach(draw)
  }
  screen.elements.filter((element) => !element.parent).forEach(draw)
  return layers
})

const clickablesOf = cached((screen: Screen) => screen.elements.filter((element) => element.clickable))

const webViewOf = cached(
  (element: Element) => element.parent && closest(element.parent, (node) => node.role === 'webview'),
)

/** The clickables that share some of the element's box, its ancestors aside. */
interface Overlaps {
  inner: Element[]
  above: Element[]
  below: Element[]
  /** Later in the same web page, whose tree does not tell what is drawn on top. */
  maybeAbove: Element[]
}

function overlapsOf(screen: Screen, element: Element): Overlaps {
  const layers = layersOf(screen)
  const overlaps: Overlaps = { inner: [], above: [], below: [], maybeAbove: [] }
  for (const other of clickablesOf(screen)) {
    if (areaOf(intersect(other.bounds, element.bounds)) === 0 || isWithin(element, other)) continue
    if (isWithin(other, element)) overlaps.inner.push(other)
    else if ((layers.get(other) ?? 0) < (layers.get(element) ?? 0)) overlaps.below.push(other)
    else if (webViewOf(element) && webViewOf(element) === webViewOf(other)) overlaps.maybeAbove.push(other)
    else overlaps.above.push(other)
  }
  return overlaps
}

/** The largest part of the box that none of the obstacles touches, unless only slivers are left. */
function freePart(screen: Screen, box: Rect, obstacles: Rect[]): Rect | undefined {
  const sliver = Math.min(screen.size.width, screen.size.height) * SLIVER
  const leastWidth = Math.min(sliver, sizeOf(box).width / 2)
  const leastHeight = Math.min(sliver, sizeOf(box).height / 2)
  let parts = [box]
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
  if (areaOf(intersect(box, obstacle)) === 0) return [box]
  return [
    { ...box, bottom: obstacle.top },
    { ...box, top: obstacle.bottom },
    { ...box, right: obstacle.left },
    { ...box, left: obstacle.right },
  ]
}

function boxesOf(...groups: Element[][]): Rect[] {
  return groups.flat().map(({ bounds }) => bounds)
}

function keyboardOf(screen: Screen): Rect[] {
  return screen.keyboard ? [screen.keyboard] : []
}

/** The inner control is what a person sees of the outer one: it has the same name, or fills a box that has none. */
function standsFor(inner: Element, outer: Element): boolean {
  if (labelsOf(outer).length === 0 && areaOf(inner.bounds) >= areaOf(outer.bounds) * 0.9) return true
  const names = namesOf(outer).map(foldText)
  return namesOf(inner).some((name) => names.includes(foldText(name)))
}

/** The box of the text that a control goes by, when that text is a node inside it. */
function labelBoxOf(element: Element): Rect {
  const [name] = namesOf(element)
  if (!name || element.role === 'input') return element.bounds
  const holder = subtreesOf(element.children).find((node) => labelsOf(node).includes(name) && ownerOf(node) === element)
  const box = holder && intersect(holder.bounds, element.bounds)
  return box && areaOf(box) > 0 ? box : element.bounds
}

/** Where to tap the element: on its label if possible, clear of other controls and of the keyboard. */
export function tapPoint(screen: Screen, element: Element): { point: Point } | { coveredBy: Element | 'keyboard' } {
  const { inner, above, below, maybeAbove } = overlapsOf(screen, element)
  const owner = ownerOf(element)
  const otherControls = inner.filter((other) => !standsFor(other, element))
  // A touch passes through a label, so a control between it and its owner would take the tap.
  const between = below.filter((other) => owner !== undefined && isWithin(other, owner))
  const blockers = [...above, ...maybeAbove, ...otherControls, ...between]
  const blocked = [...keyboardOf(screen), ...boxesOf(blockers)]
  const reach = owner ? intersect(element.bounds, owner.bounds) : element.bounds
  const boxes = [labelBoxOf(element), areaOf(reach) > 0 ? reach : element.bounds]

  // What lies below gets the touch if the tree is wrong about the order, so it is avoided where there is room.
  for (const obstacles of [[...blocked, ...boxesOf(below, inner)], [...blocked, ...boxesOf(inner)], blocked]) {
    for (const box of boxes) {
      const free = freePart(screen, box, obstacles)
      if (free) return { point: middleOf(free) }
    }
  }
  if (freePart(screen, element.bounds, boxesOf(blockers)) && screen.keyboard) return { coveredBy: 'keyboard' }
  const centre = centreOf(element.bounds)
  return { coveredBy: blockers.find(({ bounds }) => holdsPoint(bounds, centre)) ?? blockers[0] ?? 'keyboard' }
}

/** Rounds down, so that the point is inside even a box one pixel wide. */
function middleOf({ left, top, right, bottom }: Rect): Point {
  return { x: Math.floor((left + right) / 2), y: Math.floor((top + bottom) / 2) }
}

/** Whether a person can see the element. Covered or unknown never proves that something is absent. */
export function exposureOf(screen: Screen, element: Element): 'visible' | 'covered' | 'unknown' {
  const { above, maybeAbove } = overlapsOf(screen, element)
  const covers = [...keyboardOf(screen), ...boxesOf(above)]
  if (!freePart(screen, element.bounds, covers)) return 'covered'
  if (isCollapsed(screen, element) || textOver(screen, element)) return 'unknown'
  return freePart(screen, element.bounds, [...covers, ...boxesOf(maybeAbove)]) ? 'visible' : 'unknown'
}

export function isCollapsed({ size }: Screen, { text, bounds }: Element): boolean {
  const { width, height } = sizeOf(bounds)
  return text !== '' && Math.min(width, height) < Math.min(size.width, size.height) * HAIRLINE
}

/** Other words that are drawn on the very spot. They may take no touch, and still only one of the two can be read. */
export function textOver(screen: Screen, element: Element): Element | undefined {
  const isWritten = ({ text, role }: Element): boolean => text !== '' && (role === 'text' || role === 'button')
  if (!isWritten(element) || webViewOf(element)) return undefined
  const layers = layersOf(screen)
  return screen.elements.find(
    (other) =>
      isWritten(other) &&
      holdsPoint(element.bounds, centreOf(other.bounds)) &&
      holdsPoint(other.bounds, centreOf(element.bounds)) &&
      (layers.get(other) ?? 0) > (layers.get(element) ?? 0) &&
      !isWithin(other, element) &&
      foldText(other.text) !== foldText(element.text),
  )
}

/** Under a sheet, a dialog or a bar. The keyboard does not count, because it can be put away. */
export function isBuried(screen: Screen, element: Element): boolean {
  return !freePart(screen, element.bounds, boxesOf(overlapsOf(screen, element).above))
}

/** The topmost control at the point; or the topmost label, where that is not a part of the control. */
export function elementAt(screen: Screen, point: Point): Element | undefined {
  if (screen.keyboard && holdsPoint(screen.keyboard, point)) return undefined
  const topFirst = [...layersOf(screen).keys()].filter(({ bounds }) => holdsPoint(bounds, point)).reverse()
  const control = topFirst.find(isControl)
  const isLabel = (node: Element): boolean =>
    labelsOf(node).length > 0 && node.role !== 'webview' && node.role !== 'list'
  const top = topFirst.find((node) => node === control || isLabel(node))
  return top && control && isWithin(top, control) ? control : top
}
