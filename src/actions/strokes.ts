// Where a finger goes down and where it lifts.
import { describeElement, describePoint } from '../screen/describe.ts'
import { areaOf, centreOf, holdsPoint, type Point, type Rect, sizeOf } from '../screen/geometry.ts'
import { elementAt } from '../screen/hit.ts'
import { itemOf } from '../screen/layout.ts'
import { isWheel, mainList, ownerOf, rowOf } from '../screen/rows.ts'
import type { Element, Screen } from '../screen/screen.ts'
import { ancestorsOf, isScroller, isWithin, subtreesOf } from '../screen/tree.ts'
import { type Axis, type Direction, lengthOf, scrollAxisOf, scrollersAround } from '../screen/scrollers.ts'
import type { Scene } from './context.ts'
import { shareOf } from './points.ts'

export interface Stroke {
  from: Point
  to: Point
}

type StrokeAction = { do: 'scroll' | 'swipe'; direction: Direction }

export const OPPOSITE: Record<Direction, Direction> = { up: 'down', down: 'up', left: 'right', right: 'left' }

/** Up and down, each view overlaps the last by half. Sideways, a row or a pager gives way only past its middle. */
const LENGTH: Record<Axis, number> = { vertical: 0.5, horizontal: 0.7 }
/** Where a stroke may start, best first: across its area, and along it from the edge that the finger leaves. */
const LANES: Record<Axis, number[]> = { vertical: [0.6, 0.4, 0.8, 0.2, 0.94, 0.06], horizontal: [0.5, 0.25, 0.75] }
const STARTS: Record<Axis, number[]> = { vertical: [0.25, 0.4, 0.1], horizontal: [0.15, 0.27, 0.36] }
/** A stroke that starts this close to a side of the screen is Android's Back gesture. */
const BACK_GESTURE = 0.11

function axisOfDirection(direction: Direction): Axis {
  return direction === 'up' || direction === 'down' ? 'vertical' : 'horizontal'
}

/** 1 for right and down. */
export function signOf(direction: Direction): number {
  return direction === 'down' || direction === 'right' ? 1 : -1
}

/** About how far a finger moves before Android takes it for a drag, which is 8 dp. */
export function slopOf({ size }: Screen): number {
  return Math.min(size.width, size.height) * 0.025
}

/** Anything shorter might be taken for a tap. */
export function shortestStroke(screen: Screen): number {
  return 2 * slopOf(screen)
}

/** Shorter than the 128 dp of pull that refresh a list, on a phone and on a tablet. */
export function gentleStroke(screen: Screen): number {
  return Math.min(256, 5 * shortestStroke(screen))
}

export function strokeFrom(screen: Screen, from: Point, finger: Direction, length: number): Stroke {
  const travel = signOf(finger) * Math.max(length, shortestStroke(screen))
  const within = (value: number, size: number): number => Math.round(Math.min(size - 2, Math.max(1, value)))
  const { width, height } = screen.size
  return axisOfDirection(finger) === 'vertical'
    ? { from, to: { x: from.x, y: within(from.y + travel, height) } }
    : { from, to: { x: within(from.x + travel, width), y: from.y } }
}

/** A stroke across the surface that starts where nothing else would take it. `box` narrows its area. */
export function strokeAcross(
  screen: Screen,
  surface: Element | undefined,
  finger: Direction,
  { length, box }: { length?: (usual: number) => number; box?: Rect } = {},
): Stroke {
  const axis = axisOfDirection(finger)
  const bounds = box ?? surface?.bounds ?? { left: 0, top: 0, right: screen.size.width, bottom: screen.size.height }
  const keyboardTop = screen.keyboard && screen.keyboard.top > bounds.top ? screen.keyboard.top : bounds.bottom
  const area = { ...bounds, bottom: Math.min(bounds.bottom, keyboardTop) }
  const { width, height } = sizeOf(area)
  const starts = STARTS[axis].flatMap((share) =>
    LANES[axis].map((lane) => {
      const along = signOf(finger) > 0 ? share : 1 - share
      const [x, y] = axis === 'vertical' ? [lane, along] : [along, lane]
      return { x: Math.round(area.left + width * x), y: Math.round(area.top + height * y) }
    }),
  )
  const from = (surface && bestStart(screen, surface, axis, starts)) ?? (starts[0] as Point)
  const usual = (axis === 'vertical' ? height : width) * LENGTH[axis]
  return strokeFrom(screen, from, finger, length?.(usual) ?? usual)
}

/** A large leaf may be a map or a drawing, which keeps the stroke to itself. The list would then seem to have ended. */
function bestStart(screen: Screen, surface: Element, axis: Axis, starts: Point[]): Point | undefined {
  const isClear = clearOn(screen, surface, axis)
  const leaves = subtreesOf(surface.children).filter(
    (node) => node.children.length === 0 && node.text === '' && isSurface(screen, node),
  )
  const isOffLeaves = (point: Point): boolean => leaves.every(({ bounds }) => !holdsPoint(bounds, point))
  return starts.find((point) => isOffLeaves(point) && isClear(point)) ?? starts.find(isClear)
}

/** A list that fills most of the surface is what moves it. A smaller one, a wheel or a slider would move by itself. */
function clearOn(screen: Screen, surface: Element, axis: Axis): (point: Point) => boolean {
  const takesStroke = (inner: Element): boolean => {
    if (axis === 'horizontal' && (inner.role === 'slider' || inner.role === 'switch')) return true
    if (!inner.scrollable || scrollAxisOf(inner) !== axis) return false
    return isWheel(inner) || areaOf(inner.bounds) * 2 < areaOf(surface.bounds)
  }
  const inner = subtreesOf(surface.children).filter(takesStroke)
  const obstacles = [...inner.map(({ bounds }) => bounds), ...(screen.bars ?? [])]
  return (point) => {
    const fromSide = Math.min(point.x, screen.size.width - point.x) / screen.size.width
    if (axis === 'horizontal' && fromSide < BACK_GESTURE) return false
    if (obstacles.some((box) => holdsPoint(box, point))) return false
    const top = elementAt(screen, point)
    return !top || isWithin(top, surface) || isWithin(surface, top)
  }
}

/** What `Scroll down` moves: the named scroller, the one that holds the named element or lies in it, or the main list. */
export function scrollerFor({ direction }: StrokeAction, { screen, aim }: Scene): Element | undefined {
  const element = aim?.element
  const axis = axisOfDirection(direction)
  if (!element) return mainList(screen, axis)
  if (element.scrollable) return element
  return [...subtreesOf(element.children).filter(isScroller), ...scrollersAround(element)].find(
    (scroller) => scrollAxisOf(scroller) === axis,
  )
}

export function strokeOf(action: StrokeAction, { screen, aim }: Scene): Stroke {
  const finger = action.do === 'swipe' ? action.direction : OPPOSITE[action.direction]
  const element = aim?.element
  if (aim && !element) return strokeFrom(screen, aim.point, finger, screenShare(screen, finger))
  // A large target that says nothing of scrolling, such as a map, takes the stroke itself.
  const isLarge = element && isSurface(screen, element)
  if (element && !element.scrollable && action.do === 'swipe' && !isLarge) return swipeOfSmall(screen, element, finger)
  const isOwnSurface = isLarge && (action.do === 'swipe' || !itemOf(element))
  const surface = (isOwnSurface ? element : scrollerFor(action, { screen, aim })) ?? element
  return strokeAcross(screen, surface, finger)
}

/** Nothing scrolls sideways, and the stroke would swipe a row of a list instead, which may delete it. */
export function wouldSwipeRow(action: StrokeAction, { screen, aim }: Scene): boolean {
  if (axisOfDirection(action.direction) === 'vertical') return false
  if (scrollerFor(action, { screen, aim })) return false
  const { from } = strokeOf(action, { screen, aim })
  const isUnder = ({ bounds }: Element): boolean => holdsPoint(bounds, from)
  if (screen.elements.some((node) => isUnder(node) && node.scrollable && scrollAxisOf(node) === 'horizontal'))
    return false
  return screen.elements.some(
    (node) => isUnder(node) && itemOf(node) === node && node.parent?.role === 'list' && !isSurface(screen, node),
  )
}

function isSurface({ size }: Screen, { bounds }: Element): boolean {
  const { width, height } = sizeOf(bounds)
  return Math.min(width, height) > Math.min(size.width, size.height) * 0.4
}

function screenShare({ size }: Screen, finger: Direction): number {
  const axis = axisOfDirection(finger)
  return (axis === 'vertical' ? size.height : size.width) * LENGTH[axis]
}

/** A handle or a knob is dragged from where it is. A label stands for its row, which may need a start further back. */
function swipeOfSmall(screen: Screen, element: Element, finger: Direction): Stroke {
  const axis = axisOfDirection(finger)
  const fromElement = strokeFrom(screen, centreOf(element.bounds), finger, screenShare(screen, finger))
  if (axis === 'vertical') return fromElement
  const isWide = (node?: Element): boolean => node !== undefined && lengthOf(node, axis) >= screen.size.width * 0.4
  const row = [itemOf(element), ownerOf(element), rowOf(element), element, ...ancestorsOf(element)].find(isWide)
  if (!row) return fromElement
  const isRoomy = Math.abs(fromElement.to.x - fromElement.from.x) >= lengthOf(row, axis) * 0.65
  // The row may be a whole page, in which the finger keeps to the element's line.
  const box = { ...row.bounds, top: element.bounds.top, bottom: element.bounds.bottom }
  return isRoomy ? fromElement : strokeAcross(screen, row, finger, { box })
}

/** For people: where a stroke went, and what it started on. */
export function describeStroke(screen: Screen, { from, to }: Stroke): string {
  const place = (point: Point): string => describePoint(shareOf(screen, point))
  const under = elementAt(screen, from)
  const start = under ? `on ${describeElement(under)}` : 'on no labelled element'
  return `The finger went from ${place(from)} of the screen to ${place(to)}, starting ${start}.`
}
