import { centreOf, type Rect, sizeOf } from './geometry.ts'
import { itemOf } from './layout.ts'
import type { Element } from './screen.ts'
import { areNested, closest, isControl, isWithin } from './tree.ts'

export const SIDE_WORDS = { above: 'above', below: 'below', leftOf: 'left of', rightOf: 'right of' } as const
export type Side = keyof typeof SIDE_WORDS
export const SIDES = Object.keys(SIDE_WORDS) as Side[]

/** Left and right need a shared line, or every row of a list would count. Boxes may overlap a little. */
export function liesOn(side: Side, element: Element, anchor: Element): boolean {
  if (areNested(element, anchor)) return false
  const isBefore = side === 'above' || side === 'leftOf'
  const [first, second] = isBefore ? [element.bounds, anchor.bounds] : [anchor.bounds, element.bounds]
  if (side === 'above' || side === 'below') return centreOf(first).y <= second.top && first.bottom <= centreOf(second).y
  const isLevel = isLevelWith(first, second) || isLevelWith(second, first)
  return isLevel && centreOf(first).x <= second.left && first.right <= centreOf(second).x
}

function isLevelWith(box: Rect, other: Rect): boolean {
  return centreOf(box).y >= other.top && centreOf(box).y < other.bottom
}

/** The elements on that side that nothing else there comes before. Two on one line below a heading are both kept. */
export function nearestOn(side: Side, elements: Element[], anchor: Element): Element[] {
  const there = elements.filter((element) => liesOn(side, element, anchor))
  // In a grid, what is below a picture is in its own column.
  const inLine = there.filter(({ bounds }) => bounds.left < anchor.bounds.right && anchor.bounds.left < bounds.right)
  const nearest = there.filter((element) => !there.some((other) => liesOn(side, element, other)))
  return nearest.some((element) => inLine.includes(element)) ? nearest.filter((one) => inLine.includes(one)) : nearest
}

/** A control in another item of the anchor's list, where it lies on that side of the item's own name. */
export function isOtherRowsControl(side: Side, element: Element, anchor: Element): boolean {
  const item = itemOf(element)
  const control = closest(element, isControl)
  if (!item || !control || isWithin(item, control) || isWithin(anchor, item)) return false
  const own = closest(anchor, ({ parent }) => parent === item.parent)
  const pairs = own ? pairsOf(own, item) : []
  const name = pairs.find(([one]) => one === anchor)?.[1]
  // A heading is an item too, and may begin as a row does. But it has no two parts of the same heights.
  const alike = pairs.filter(
    ([one, other]) => one.children.length === 0 && sizeOf(one.bounds).height === sizeOf(other.bounds).height,
  )
  return name !== undefined && alike.length > 1 && liesOn(side, element, name)
}

/** The nodes of two trees that have the same place, class and id. */
function pairsOf(one: Element, other: Element | undefined): [Element, Element][] {
  if (one.className !== other?.className || one.id !== other.id) return []
  return [[one, other], ...one.children.flatMap((child, index) => pairsOf(child, other.children[index]))]
}
