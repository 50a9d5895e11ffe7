import { areaOf, centreOf, holdsPoint, sizeOf } from './geometry.ts'
import { rowRootsOf } from './layout.ts'
import type { Element, Screen } from './screen.ts'
import { ownTextOf } from './text.ts'
import { closest, isScroller, isWithin, linesOf, relativeHeight, subtreesOf } from './tree.ts'

/** The element's list item or smallest row-like ancestor. In a flat tree, where a row has no node, the element itself. */
export function rowOf(element: Element): Element {
  const roots = rowRootsOf(element)
  const own = closest(element, (node) => roots.includes(node)) ?? element
  const fillsParent = roots.length > 1 && own.parent?.children.every((child) => roots.includes(child))
  return fillsParent && own.parent && own.parent.role !== 'list' ? own.parent : own
}

/** Everything else in the element's row, whether or not the tree has a node for that row. */
export function rowmatesOf(element: Element): Element[] {
  return subtreesOf(rowRootsOf(element)).filter((other) => other !== element)
}

/** The node that holds the element's on/off state: itself, one around it, or the only one in its row. */
export function checkableOf(element: Element): Element | undefined {
  const around = closest(element, (node) => node.checkable || node.clickable)
  if (around?.checkable) return around
  const inRow = rowmatesOf(element).filter((other) => other.checkable)
  return inRow.length === 1 ? inRow[0] : undefined
}

/** The element that a tap on this one goes to: itself or its nearest clickable ancestor. */
export function ownerOf(element: Element): Element | undefined {
  return closest(element, (node) => node.clickable)
}

/** The outermost node that marks the element's tab as selected. A selected tab often cannot be tapped, and so has no owner. */
export function selectionOf(element: Element): Element | undefined {
  const owner = ownerOf(element)
  // Boxes that hold nothing but the label may lie between it and its tab.
  const box = element.parent && closest(element.parent, ({ selected, children }) => selected || children.length > 1)
  const isWrapper = box !== undefined && (!owner || isWithin(box, owner)) && box.role !== 'list'
  return [owner, isWrapper ? box : undefined, element].find((node) => node?.selected)
}

/** A label stays enabled in a disabled button, and the reverse, so both count. Compose's disabled buttons too. */
export function isEnabled(element: Element): boolean {
  const owner = closest(element, (node) => node.clickable || !node.enabled)
  return owner?.enabled ?? true
}

/** Which way a list runs, by its class or else by how its items lie. */
export function axisOf(list: Element): 'vertical' | 'horizontal' {
  if (/(HorizontalScrollView|ViewPager)$/.test(list.className)) return 'horizontal'
  if (/(ScrollView|WebView)$/.test(list.className)) return 'vertical'
  let items = list.children
  if (items.length === 1 && items[0] && isPage(items[0], list)) return 'horizontal'
  // A web page's carousel scrolls a box that holds the list itself.
  if (items.length === 1 && items[0]?.role === 'list') items = items[0].children
  return items.length > 1 && linesOf(items).length === 1 ? 'horizontal' : 'vertical'
}

/** ViewPager2 is a RecyclerView whose one child fills it. */
function isPage(child: Element, list: Element): boolean {
  return list.className.endsWith('RecyclerView') && sizeOf(child.bounds).height === sizeOf(list.bounds).height
}

/** A wheel's value is a word or a number. */
const LONGEST_WHEEL_VALUE = 30

/** Scrolling it chooses a value. Unless it is Android's own, it is known by showing one short label, at its middle. */
export function isWheel(element: Element): boolean {
  if (!element.scrollable) return false
  if (element.className.endsWith('NumberPicker')) return true
  if (element.role !== 'list' || /(Scroll|Recycler|List|Grid)View$|Pager$/.test(element.className)) return false
  const [value, second] = subtreesOf(element.children).filter(ownTextOf)
  if (!value || second || ownTextOf(value).length > LONGEST_WHEEL_VALUE) return false
  // Where the page cuts it off, the middle of its box is not its middle.
  const { top, bottom } = element.bounds
  const page = element.parent && closest(element.parent, ({ scrollable }) => scrollable)
  const isCut = top === page?.bounds.top || bottom === page?.bounds.bottom
  const middle = { x: centreOf(element.bounds).x, y: centreOf((isCut ? value : element).bounds).y }
  return relativeHeight(element) < 0.4 && holdsPoint(value.bounds, middle)
}

/** The largest list that scrolls along the axis. */
export function mainList(screen: Screen, axis: 'vertical' | 'horizontal'): Element | undefined {
  const lists = screen.elements.filter((list) => isScroller(list) && axisOf(list) === axis && !isWheel(list))
  // Of two with one size, the inner one holds the rows.
  return lists.reverse().sort((a, b) => areaOf(b.bounds) - areaOf(a.bounds))[0]
}
