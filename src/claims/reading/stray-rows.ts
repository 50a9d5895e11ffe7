// A path finds cells by how their rows are built. A further row that is built in another way has no such cell.
import { findAll } from '../../screen/find.ts'
import { type Rect, sizeOf } from '../../screen/geometry.ts'
import type { Element, Screen } from '../../screen/screen.ts'
import { scrollersAround } from '../../screen/scrollers.ts'
import type { Selector } from '../../screen/selector.ts'
import { ancestorsOf, isControl, isWithin } from '../../screen/tree.ts'

/** How many times as long as the others, or as short, a row of their kind can be. */
const LIKE_LENGTH = 2.5

/** The controls that stand in line with those of the target's cells, and have no cell. */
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
