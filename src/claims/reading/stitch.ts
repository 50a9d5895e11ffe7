import { groupBy } from '../../core/group-by.ts'
import { areaOf, intersect, type Rect, sizeOf } from '../../screen/geometry.ts'
import { isCollectionItem, scrollsAway } from '../../screen/layout.ts'
import { axisOf, mainList } from '../../screen/rows.ts'
import type { Element, Screen } from '../../screen/screen.ts'
import { closest, isWithin, subtreesOf } from '../../screen/tree.ts'

/** An element as one view of a list shows it. */
export interface Sighting {
  view: Screen
  element: Element
}

/** How the views of a list line up. */
interface Stitching {
  /** Each view, its list, and how far the list had scrolled since the first view. */
  views: { view: Screen; list: Element | undefined; scrolled: number }[]
  /** False when rows look so alike that two views line up in more than one way. Nothing is missed, but counts may be off. */
  isExact: boolean
}

interface Landmark {
  look: string
  top: number
  bottom: number
}

// Rows that animate or round their position differently still line up.
const SLACK = 2
/** As a share of the list's height. */
const LEAST_PLAIN_OVERLAP = 0.2

/** Lines up consecutive views. Undefined when two of them share nothing, so that rows may lie between them. */
export function stitch(pages: Screen[]): Stitching | undefined {
  const stitching: Stitching = { views: [], isExact: true }
  for (const view of pages) {
    const list = rowListOf(view)
    const previous = stitching.views.at(-1)
    const shift = previous ? shiftBetween(previous.list, list) : { distance: 0, isExact: true }
    if (!shift) return undefined
    stitching.isExact &&= shift.isExact
    stitching.views.push({ view, list, scrolled: (previous?.scrolled ?? 0) + shift.distance })
  }
  return stitching
}

/** The list that moves when the screen is scrolled. Under a collapsing toolbar, it lies within the main one. */
export function rowListOf(view: Screen): Element | undefined {
  const outer = mainList(view, 'vertical')
  if (!outer) return undefined
  const fillsMost = (element: Element): boolean => areaOf(element.bounds) * 2 >= areaOf(outer.bounds)
  return subtreesOf([outer]).findLast(
    (element) => element.scrollable && fillsMost(element) && axisOf(element) === 'vertical',
  )
}

/** What `find` finds in the whole list, from the top: one entry for each element, with all its sightings. */
export function itemsOf({ views }: Stitching, find: (view: Screen) => Element[]): Sighting[][] {
  const items: Sighting[][] = []
  let previous: { place: Rect; scrolls: boolean; item: Sighting[] }[] = []
  const fixed = new Map<string, Sighting[]>()
  for (const { view, list, scrolled } of views) {
    const unclaimed = new Set(previous)
    const twins = new Map<string, number>()
    previous = find(view).map((element) => {
      const scrolls = list !== undefined && element !== list && isWithin(element, list) && movesWithList(element)
      const place = { ...element.bounds, top: element.bounds.top + scrolled, bottom: element.bounds.bottom + scrolled }
      // A header or a footer is known by its id and text, since a collapsing toolbar moves it.
      const look = `${element.id}\n${element.text}\n${element.description}`
      if (!scrolls) twins.set(look, (twins.get(look) ?? 0) + 1)
      const key = `${look}\n${twins.get(look)}`
      const earlier = [...unclaimed].find((other) => scrolls && other.scrolls && isSamePlace(other.place, place))
      if (earlier) unclaimed.delete(earlier)
      const item = (scrolls ? earlier?.item : fixed.get(key)) ?? []
      if (item.length === 0) items.push(item)
      if (!scrolls) fixed.set(key, item)
      item.push({ view, element })
      return { place, scrolls, item }
    })
  }
  return items
}

/** A row that is leaving at the top can be as high on the screen as a toolbar. */
function movesWithList(element: Element): boolean {
  return scrollsAway(element) || closest(element, isCollectionItem) !== undefined
}

/** One of the two may be clipped by the list's edge, so most of the smaller one must lie in the other. */
function isSamePlace(a: Rect, b: Rect): boolean {
  return areaOf(intersect(a, b)) * 2 > Math.min(areaOf(a), areaOf(b))
}

function shiftBetween(
  from: Element | undefined,
  to: Element | undefined,
): { distance: number; isExact: boolean } | undefined {
  if (!from || !to) return from === to ? { distance: 0, isExact: true } : undefined
  const [upper, lower] = [landmarksOf(from), landmarksOf(to)]
  const [above, below] = [groupBy(upper, ({ look }) => [look]), groupBy(lower, ({ look }) => [look])]
  const distances = new Map<number, boolean>()
  for (const [look, marks] of above) {
    const others = below.get(look) ?? []
    const isUnique = marks.length === 1 && others.length === 1
    for (const distance of marks.flatMap((mark) => others.map((other) => mark.top - other.top))) {
      if (distance >= -SLACK) distances.set(distance, isUnique || (distances.get(distance) ?? false))
    }
  }

  const fits = [...distances].flatMap(([distance, hasUnique]) => {
    const down = tally(upper, below, to.bounds, -distance)
    const up = tally(lower, above, from.bounds, distance)
    const [agree, disagree] = [down.agree + up.agree, down.disagree + up.disagree]
    const overlap = (from.bounds.bottom - to.bounds.top - distance) / sizeOf(to.bounds).height
    // Beside a label that each view has once, a sticky header or a ticking timer may disagree. Labels that every row
    // has would line up any two views, so they count only over a broad and flawless overlap.
    const isFit = hasUnique ? agree >= 3 * disagree : disagree === 0 && overlap >= LEAST_PLAIN_OVERLAP
    return isFit ? [{ distance, hasUnique, agree, disagree }] : []
  })
  const ranked = fits.toSorted(
    (a, b) => Number(b.hasUnique) - Number(a.hasUnique) || a.disagree - b.disagree || b.agree - a.agree,
  )
  const [best] = ranked
  if (!best) return undefined
  const hasRival = ranked.some(
    ({ distance, disagree }) => Math.abs(distance - best.distance) > SLACK && disagree <= best.disagree,
  )
  return { distance: best.distance, isExact: !hasRival }
}

/** The list's labels, or its leaves when it has none. A node at the list's edge may be clipped, so its place says little. */
function landmarksOf(list: Element): Landmark[] {
  const inner = subtreesOf(list.children)
    .filter(scrollsAway)
    .filter(({ bounds }) => bounds.top > list.bounds.top && bounds.bottom < list.bounds.bottom)
  const labelled = inner.filter(({ text, description }) => text !== '' || description !== '')
  return (labelled.length > 0 ? labelled : inner).map(({ id, text, description, bounds }) => ({
    look: [id, text, description, bounds.left].join('\n'),
    top: bounds.top,
    bottom: bounds.bottom,
  }))
}

/** Of the landmarks that a move would bring into the other view, how many are found there. */
function tally(
  marks: Landmark[],
  other: Map<string, Landmark[]>,
  frame: Rect,
  move: number,
): { agree: number; disagree: number } {
  const moved = marks.filter(({ top, bottom }) => top + move > frame.top && bottom + move < frame.bottom)
  const found = moved.filter(({ look, top }) =>
    other.get(look)?.some((mark) => Math.abs(mark.top - top - move) <= SLACK),
  )
  return { agree: found.length, disagree: moved.length - found.length }
}
