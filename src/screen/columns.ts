import { itemOf } from './layout.ts'
import { isName } from './names.ts'
import { ownerOf } from './rows.ts'
import type { Element, Screen } from './screen.ts'
import type { Column } from './selector.ts'
import { subtreesOf } from './tree.ts'

/** The name of each list row, or the amounts of money in each. */
export function columnOf(screen: Screen, column: Column): Element[] {
  const cells = screen.elements.filter((element) => element.role === 'text' && itemOf(element)?.parent?.role === 'list')
  const amounts = cells.filter(isAmount)
  if (column === 'amount') return amounts
  const named = new Set<Element | undefined>()
  const names = cells.filter((cell) => isName(cell.text) && !named.has(itemOf(cell)) && named.add(itemOf(cell)))
  // An empty list often has one row, which says 'No results for "mug"'.
  const mayBeNotice = names.length === 1 && amounts.length === 0 && !names.some(ownerOf)
  return mayBeNotice ? [] : names
}

/** The column's cells in rows that have a layout of their own, such as a promoted product. A banner or a heading is no such row. */
export function strayCellsOf(screen: Screen, column: Column, cells: Element[]): Element[] {
  const rows = cells.flatMap((cell) => itemOf(cell) ?? [])
  const usual = textsIn(rows)
  const usualIds = new Set(usual.map(({ id }) => id))
  return columnOf(screen, column).filter((cell) => {
    const row = itemOf(cell)
    if (!row || row.parent !== rows[0]?.parent || rows.includes(row)) return false
    const texts = textsIn([row])
    // A usual row at the list's edge lacks some of its cells too.
    if (texts.some(({ id }) => usualIds.has(id))) return false
    const isAsTappable = cells.some((other) => !ownerOf(other) === !ownerOf(cell))
    return texts.length > 1 && isAsTappable && texts.some(isAmount) === usual.some(isAmount)
  })
}

function textsIn(rows: Element[]): Element[] {
  return subtreesOf(rows).filter(({ role, text }) => role === 'text' && text !== '')
}

function isAmount({ text }: Element): boolean {
  return /\p{Sc}/u.test(text) && /\d/.test(text)
}
