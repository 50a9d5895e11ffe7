import { itemOf } from './layout.ts'
import { isName } from './names.ts'
import { ownerOf } from './rows.ts'
import type { Element, Screen } from './screen.ts'
import type { Column } from './selector.ts'

/** The name of each list row, or the amounts of money in each. */
export function columnOf(screen: Screen, column: Column): Element[] {
  const cells = screen.elements.filter((element) => element.role === 'text' && itemOf(element)?.parent?.role === 'list')
  const amounts = cells.filter(({ text }) => /\p{Sc}/u.test(text) && /\d/.test(text))
  if (column === 'amount') return amounts
  const named = new Set<Element | undefined>()
  const names = cells.filter((cell) => isName(cell.text) && !named.has(itemOf(cell)) && named.add(itemOf(cell)))
  // An empty list often has one row, which says 'No results for "mug"'.
  const mayBeNotice = names.length === 1 && amounts.length === 0 && !names.some(ownerOf)
  return mayBeNotice ? [] : names
}
