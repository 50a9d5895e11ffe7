// What scrolls on a screen, and whether it has moved between two reads.
import { groupBy } from '../core/group-by.ts'
import { areaOf, intersect, sizeOf } from './geometry.ts'
import { axisOf, isWheel } from './rows.ts'
import type { Element, Screen } from './screen.ts'
import { ownTextOf } from './text.ts'
import { ancestorsOf, isScroller, linesOf, subtreesOf, webViewOf } from './tree.ts'

export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const
export type Direction = (typeof DIRECTIONS)[number]

export type Axis = 'vertical' | 'horizontal'

export const EDGES = { vertical: ['top', 'bottom'], horizontal: ['left', 'right'] } as const

/** In pixels. Boxes are rounded, and not always the same way. */
const SLACK = 2

/** Nearest first. */
export function scrollersAround(element: Element): Element[] {
  return ancestorsOf(element).filter(isScroller)
}

/** A web page's box has no class that says which way it scrolls. What sticks out at its side does, or a single line of labels. */
export function scrollAxisOf(scroller: Element): Axis {
  if (isWheel(scroller) || scroller.role === 'webview') return 'vertical'
  const { left, right } = scroller.bounds
  const sticksOut = ({ bounds }: Element): boolean => bounds.left < left - SLACK || bounds.right > right + SLACK
  const inner = subtreesOf(scroller.children)
  const labels = webViewOf(scroller) ? inner.filter((node) => node.children.length === 0 && ownTextOf(node)) : []
  return inner.some(sticksOut) || (labels.length > 1 && linesOf(labels).length === 1) ? 'horizontal' : axisOf(scroller)
}

/** Scrolling a wheel chooses a value, and scrolling a page-high pager leaves the page. */
export function isHarmlessToScroll({ size }: Screen, list: Element): boolean {
  return !isWheel(list) && !(scrollAxisOf(list) === 'horizontal' && lengthOf(list, 'vertical') > size.height / 2)
}

/** The same scroller in a later read. It may have grown, as under a toolbar that collapses, or moved with its page. */
export function scrollerAgain(screen: Screen, scroller: Element): Element | undefined {
  const depth = ancestorsOf(scroller).length
  const likeness = (other: Element): number => {
    const shared = areaOf(intersect(other.bounds, scroller.bounds))
    const overlap = shared / (areaOf(other.bounds) + areaOf(scroller.bounds) - shared)
    const isInLine = other.bounds.left === scroller.bounds.left && other.bounds.right === scroller.bounds.right
    return overlap > (isInLine ? 0.15 : 0.3) ? overlap + Number(ancestorsOf(other).length === depth) : 0
  }
  return screen.elements
    .filter(({ scrollable, className, id }) => scrollable && className === scroller.className && id === scroller.id)
    .filter((other) => likeness(other) > 0)
    .sort((a, b) => likeness(b) - likeness(a))[0]
}

/** A node that shows something, and where it begins and ends along an axis. */
interface Stretch {
  label: string
  start: number
  end: number
}

export function partsOf(scroller: Element, axis: Axis): Stretch[] {
  const [start, end] = EDGES[axis]
  return subtreesOf([scroller])
    .filter((node) => ownTextOf(node) !== '' || node.children.length === 0)
    .map((node) => ({ label: ownTextOf(node), start: node.bounds[start], end: node.bounds[end] }))
}

/** At its end an inner list hands the stroke on to its page, and is carried along with all that it holds. */
export function wasCarried(before: Element, after: Element, axis: Axis, shifts: number[]): boolean {
  const [start, end] = EDGES[axis]
  const carried = [before.bounds[start] - after.bounds[start], before.bounds[end] - after.bounds[end]]
  const isCarried = (shift: number): boolean => shift !== 0 && carried.some((edge) => Math.abs(edge - shift) <= SLACK)
  const isSmall = scrollersAround(before).some((page) => lengthOf(page, axis) > 1.5 * lengthOf(before, axis))
  return isSmall && shifts.length > 0 && shifts.every(isCarried)
}

export function isSameLayout(before: Stretch[], after: Stretch[]): boolean {
  return (
    before.length === after.length &&
    before.every(({ start, end }, index) => start === after[index]?.start && end === after[index].end)
  )
}

/** In two views with the same layout, the places whose labels differ. */
export function relabelled(before: Stretch[], after: Stretch[]): number[] {
  return before.flatMap(({ label }, index) => (label === after[index]?.label ? [] : [index]))
}

/** How far each label that both views have once has gone towards the start. A clipped edge goes less far than the other. */
export function shiftsOf(before: Stretch[], after: Stretch[]): number[] {
  const later = uniqueByLabel(after)
  return [...uniqueByLabel(before)].flatMap(([label, was]) => {
    const is = later.get(label)
    if (!is) return []
    const [byStart, byEnd] = [was.start - is.start, was.end - is.end]
    return Math.abs(byStart) > Math.abs(byEnd) ? byStart : byEnd
  })
}

function uniqueByLabel(parts: Stretch[]): Map<string, Stretch> {
  const groups = groupBy(parts, ({ label }) => (label === '' ? [] : [label]))
  return new Map([...groups.values()].flatMap(([only, twin]) => (only && !twin ? [[only.label, only]] : [])))
}

/** Nothing has moved since the read before. Text may have changed, and pushed its neighbours along its line. */
export function hasStoppedMoving(screen: Screen, prior?: Screen): boolean {
  if (prior?.elements.length !== screen.elements.length || prior.keyboard?.top !== screen.keyboard?.top) return false
  const pairs = screen.elements.map((now, index) => ({ now, was: prior.elements[index] as Element }))
  const changedLines = pairs.filter(({ now, was }) => ownTextOf(now) !== ownTextOf(was)).map(({ now }) => now.bounds)
  return pairs.every(({ now: { bounds: now }, was: { bounds: was } }) => {
    const isOnChangedLine = changedLines.some(({ top, bottom }) => top < now.bottom && now.top < bottom)
    return now.top === was.top && now.bottom === was.bottom && (now.left === was.left || isOnChangedLine)
  })
}

export function lengthOf({ bounds }: Element, axis: Axis): number {
  return axis === 'vertical' ? sizeOf(bounds).height : sizeOf(bounds).width
}
