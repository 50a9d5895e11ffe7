// Short scrolls for a target that is known to be just out of reach.
import { isBuried } from '../../../screen/exposure.ts'
import { centreOf } from '../../../screen/geometry.ts'
import { itemOf } from '../../../screen/layout.ts'
import { findAll } from '../../../screen/match.ts'
import { isWheel } from '../../../screen/rows.ts'
import type { Element, Screen } from '../../../screen/screen.ts'
import type { Selector } from '../../../screen/selector.ts'
import { isWithin } from '../../../screen/tree.ts'
import { type Axis, type Direction, EDGES, lengthOf, scrollAxisOf, scrollersAround } from '../../../screen/scrollers.ts'
import { gentleStroke, shortestStroke } from '../../../actions/strokes.ts'

export interface Nudge {
  scroller: Element
  axis: Axis
  direction: Direction
  /** In pixels. */
  distance: number
  /** The target's place is known, so nothing on the way need be seen. */
  isBlind?: boolean
}

const AXES = ['horizontal', 'vertical'] as const
/** Bars that lie over a list, such as a sticky header, lie within this share of it at either end. */
const END_OF_LIST = 0.25

function listsAround(screen: Screen, element: Element): Element[] {
  const lists = scrollersAround(element)
  return lists.some(isWheel) ? [] : lists.filter((list) => !isBuried(screen, list))
}

function nudgeBy(scroller: Element, axis: Axis, offset: number): Nudge {
  const [backwards, forwards] = axis === 'vertical' ? (['up', 'down'] as const) : (['left', 'right'] as const)
  return { scroller, axis, direction: offset > 0 ? forwards : backwards, distance: Math.abs(offset) }
}

/** How far the element's middle lies past the scroller's. */
function offCentre(element: Element, scroller: Element, axis: Axis): number {
  const coordinate = axis === 'vertical' ? 'y' : 'x'
  return centreOf(element.bounds)[coordinate] - centreOf(scroller.bounds)[coordinate]
}

/** For an element whose middle is outside a box that scrolls it. A web page reports such an element where it would be. */
export function nudgeIntoBox(screen: Screen, element: Element): Nudge | undefined {
  for (const list of listsAround(screen, element)) {
    const axis = AXES.find((each) => Math.abs(offCentre(element, list, each)) > lengthOf(list, each) / 2)
    if (axis) return { ...nudgeBy(list, axis, offCentre(element, list, axis)), isBlind: true }
  }
  return undefined
}

/** For a covered element near an end of its list. */
export function nudgeFromUnderBar(screen: Screen, element: Element): Nudge | undefined {
  const list = listsAround(screen, element).find((each) => scrollAxisOf(each) === 'vertical')
  if (!list) return undefined
  const [offset, length] = [offCentre(element, list, 'vertical'), lengthOf(list, 'vertical')]
  if (Math.abs(offset) < length * (0.5 - END_OF_LIST)) return undefined
  return nudgeBy(list, 'vertical', Math.sign(offset) * length * END_OF_LIST * 0.6)
}

/** For a missing target whose row or container is there, but cut off by the edge of its list. What names it stays in view. */
export function nudgeForRestOfRow(screen: Screen, { nextTo, inside }: Selector): Nudge | undefined {
  const anchors = [nextTo, inside].flatMap((selector) => (selector ? findAll(screen, selector) : []))
  return anchors.map((anchor) => nudgeForRest(screen, anchor)).find(Boolean)
}

/** A scroll view holds its rows in one wrapper. */
function rowsOf({ children }: Element): Element[] {
  return children.length === 1 && children[0] ? rowsOf(children[0]) : children
}

function nudgeForRest(screen: Screen, anchor: Element): Nudge | undefined {
  const least = shortestStroke(screen)
  for (const list of listsAround(screen, anchor)) {
    const axis = scrollAxisOf(list)
    const [start, end] = EDGES[axis]
    const item = anchor.scrollable
      ? anchor
      : (itemOf(anchor) ?? rowsOf(list).find((row) => isWithin(anchor, row)) ?? anchor)
    const isFlat = item === anchor && anchor.children.length === 0
    const isPastMiddle = offCentre(anchor, list, axis) > 0
    // In a flat tree a row has no node whose box could show the cut.
    const reach = isFlat ? lengthOf(list, axis) * END_OF_LIST : least
    const gap = isPastMiddle ? list.bounds[end] - item.bounds[end] : item.bounds[start] - list.bounds[start]
    const room = isPastMiddle ? anchor.bounds[start] - list.bounds[start] : list.bounds[end] - anchor.bounds[end]
    if (gap > reach || room <= least) continue
    // Backwards in short strokes, which cannot pull a list to refresh.
    return nudgeBy(list, axis, isPastMiddle ? room : -Math.min(room, gentleStroke(screen)))
  }
  return undefined
}
