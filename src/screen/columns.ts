import { itemOf } from './layout.ts'
import { isName } from './names.ts'
import type { Element, Screen } from './screen.ts'
import type { Column } from './selector.ts'

/** The name of each list row, or the amounts of money in each. */
export function columnOf(screen: Screen, column: Column): Element[] {
  const cells = screen.elements.filter((element) => element.role === 'text' && itemOf(element)?.parent?.role === 'list')
  if (column === 'amount') return cells.filter(({ text }) => /\p{Sc}/u.test(text) && /\d/.test(text))
  const named = new Set<Element | undefined>()
  return cells.filter((cell) => isName(cell.text) && !named.has(itemOf(cell)) && named.add(itemOf(cell)))
}
