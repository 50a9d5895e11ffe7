// Whether a list may have more rows than it shows at its end.
import { isSpinner } from './absence.ts'
import { isWritten } from './covers.ts'
import { isCollection } from './layout.ts'
import { axisOf } from './rows.ts'
import type { Element, Screen } from './screen.ts'
import { hasLabel } from './text.ts'
import { isInput, isWithin, linesOf, relativeHeight, subtreesOf, webViewOf } from './tree.ts'

/** What stands at the end of a list in place of a row: a spinner, or a lone control that may fetch more rows. */
export function openEndOf(screen: Screen): Element | undefined {
  return listsOn(screen).map(openEndIn).find(Boolean)
}

/** The buttons that come next after a list, each on a line of its own. One may check out, or may fetch more rows. */
export function buttonsAfterLists(screen: Screen): Element[] {
  const buttons = screen.elements.filter(({ role, clickable, enabled }) => role === 'button' && clickable && enabled)
  return listsOn(screen).flatMap((list) => {
    const below = buttons.filter((button) => !isWithin(button, list) && button.bounds.top >= list.bounds.bottom)
    const [line = []] = linesOf(below)
    return line.length === 1 ? line : []
  })
}

function listsOn({ elements }: Screen): Element[] {
  // A web page marks its menus as lists too.
  const isLong = (list: Element): boolean => !webViewOf(list) || relativeHeight(list) >= 0.25
  return elements.filter((list) => list.role === 'list' && axisOf(list) === 'vertical' && isLong(list))
}

function openEndIn(list: Element): Element | undefined {
  let items = list.children
  // A scroll view holds one column, which holds the rows.
  while (items.length === 1 && items[0] && !isCollection(list)) items = items[0].children
  items = items.filter((item) => partsOf(item).length > 0)
  const last = items.at(-1)
  const [part, second, third] = last ? partsOf(last) : []
  if (!last || !part) return undefined
  if (partsOf(last).some(isSpinner) && partsOf(last).length <= 2) return part
  const control = subtreesOf([last]).find(({ clickable, enabled }) => clickable && enabled)
  // A count such as "20 of 134" may stand beside the button.
  const isBesideCount = !third && control !== last && /\p{Nd}\s?(?:\/|\p{L}+)\s?\p{Nd}/u.test(part.text)
  if (control?.role !== 'button' || (second && !isBesideCount)) return undefined

  const rows = items.slice(0, -1)
  const previous = rows.at(-1)
  if (!previous || shapeOf(previous) === shapeOf(last)) return undefined
  const isBareLikeRow = (row: Element): boolean => partsOf(row).length === 1 && partsOf(row)[0]?.id === part.id
  if (part.id !== '' && rows.some(isBareLikeRow)) return undefined
  const alike = rows.filter((row) => shapeOf(row) === shapeOf(previous)).length
  const isForm = subtreesOf([previous]).some(isInput) && partsOf(previous).length === 1
  const leastRows = isCollection(list) ? 1 : partsOf(previous).length > 1 ? 2 : 3
  return alike >= leastRows && !isForm ? control : undefined
}

function partsOf(item: Element): Element[] {
  return subtreesOf([item]).filter(
    (node) => isSpinner(node) || isWritten(node) || (node.children.length === 0 && hasLabel(node)),
  )
}

function shapeOf(item: Element): string {
  return subtreesOf([item])
    .map(({ className, id, clickable }) => `${className}#${id.replace(/\d+/g, '')}${clickable ? '!' : ''}`)
    .join()
}
