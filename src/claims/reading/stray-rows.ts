// Rows that a target misses, although they are of the kind that it is meant to find.
import { findAll } from '../../screen/find.ts'
import { type Rect, sizeOf } from '../../screen/geometry.ts'
import { itemOf, rowRootsOf } from '../../screen/layout.ts'
import { pathOf } from '../../screen/path.ts'
import type { Element, Screen } from '../../screen/screen.ts'
import { scrollersAround } from '../../screen/scrollers.ts'
import type { Selector } from '../../screen/selector.ts'
import { ancestorsOf, isControl, isWithin } from '../../screen/tree.ts'

/** How many times as long as the others, or as short, a row of their kind can be. */
const LIKE_LENGTH = 2.5

/** A path finds cells by how their rows are built. These controls stand in line with those of the cells, and have no cell. */
export function strayRowsOf(view: Screen, target: Selector): Element[] {
  const { path, ...narrowing } = target
  // Words, an id or bounds say which rows are meant.
  if (path === undefined || Object.values(narrowing).some((field) => field !== undefined)) return []
  const cells = findAll(view, target)
  const [first, second] = cells
  const group = first && second && ancestorsOf(first).find((node) => cells.every((cell) => isWithin(cell, node)))
  if (!group) return []
  const rows = group.children.filter((child) => cells.some((cell) => isWithin(cell, child)))
  if (rows.length < cells.length || !rows.every(takesTaps)) return []
  return group.children.filter(
    (child) =>
      !rows.includes(child) &&
      takesTaps(child) &&
      !mayBeCut(child) &&
      rows.some((row) => isInLine(row.bounds, child.bounds)),
  )
}

/** A bound that is a label of a cell's own row moves with that row. These are the like cells of rows on its far side. */
export function cellsBeyond(view: Screen, target: Selector, side: 'after' | 'before'): Element[] {
  const [bound] = target[side] ? findAll(view, target[side]) : []
  if (!bound) return []
  const cells = findAll(view, target)
  const rowOf = (cell: Element): Element[] => [itemOf(cell) ?? cell, ...rowRootsOf(cell)]
  const isInRowOf = (cell: Element, element: Element): boolean => rowOf(cell).some((root) => isWithin(element, root))
  const own = cells.find((cell) => isInRowOf(cell, bound))
  if (!own) return []
  const buildOf = (cell: Element): string =>
    pathOf(cell)
      .map(({ name }) => name)
      .join('/')
  return findAll(view, { ...target, [side]: undefined }).filter(
    (other) => !cells.includes(other) && !isInRowOf(own, other) && buildOf(other) === buildOf(own),
  )
}

/** The chosen tab is often not clickable. */
function takesTaps(element: Element): boolean {
  return isControl(element) || element.selected
}

/** A row at its list's edge may have its cell out of view. */
function mayBeCut(row: Element): boolean {
  const [list] = scrollersAround(row)
  const { top, bottom, left, right } = row.bounds
  if (!list) return false
  const isAsWide = left === list.bounds.left && right === list.bounds.right
  return (
    top <= list.bounds.top ||
    bottom >= list.bounds.bottom ||
    (!isAsWide && (left <= list.bounds.left || right >= list.bounds.right))
  )
}

function isInLine(one: Rect, other: Rect): boolean {
  const [a, b] = [sizeOf(one), sizeOf(other)]
  const isAlike = (x: number, y: number): boolean => Math.max(x, y) <= Math.min(x, y) * LIKE_LENGTH
  if (one.top === other.top && one.bottom === other.bottom) return isAlike(a.width, b.width)
  return one.left === other.left && one.right === other.right && isAlike(a.height, b.height)
}
