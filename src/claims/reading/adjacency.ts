// Whether two elements are neighbours. What belongs to either one, such as its subtitle or icon, is not between them.
import { describeElement } from '../../screen/describe.ts'
import { isBuried } from '../../screen/exposure.ts'
import { boxesOf, centreOf, hullOf, type Rect } from '../../screen/geometry.ts'
import { itemOf, rowRootsOf } from '../../screen/layout.ts'
import type { Element, Screen } from '../../screen/screen.ts'
import { hasLabel } from '../../screen/text.ts'
import { areNested, closest, isControl, isWithin, relativeHeight } from '../../screen/tree.ts'

/** A taller box is a section, not a row or a cell. */
const TALLEST_CELL = 0.3
/** Cells of one size differ by rounding. */
const SAME_SIZE_PX = 3

type Span = [from: number, to: number]

/** Why the two, which stand one above or beside the other, are not neighbours; undefined when they are. */
export function whatSeparates(
  screen: Screen,
  first: Element,
  second: Element,
  side: 'above' | 'left',
): string | undefined {
  const along = (box: Rect): Span => (side === 'above' ? [box.top, box.bottom] : [box.left, box.right])
  const across = (box: Rect): Span => (side === 'above' ? [box.left, box.right] : [box.top, box.bottom])
  const cells = [cellOf(first, second, side), cellOf(second, first, side)]
  const [a, b] = cells.map((cell) => hullOf(boxesOf(cell))) as [Rect, Rect]
  if (gapBetween(across(a), across(b)) >= 0) return 'they are not in line'

  const middleOf = ({ bounds }: Element): number => centreOf(bounds)[side === 'above' ? 'y' : 'x']
  const isOwn = (element: Element): boolean =>
    cells.flat().some((root) => isWithin(element, root)) &&
    (element.id === '' || (element.id !== first.id && element.id !== second.id))
  const between = screen.elements.find(
    (element) =>
      hasLabel(element) &&
      (middleOf(element) - middleOf(first)) * (middleOf(element) - middleOf(second)) < 0 &&
      [a, b].every((box) => gapBetween(across(box), across(element.bounds)) < 0) &&
      ![first, second].some((one) => areNested(one, element)) &&
      relativeHeight(element) < TALLEST_CELL &&
      !isOwn(element) &&
      !isBuried(screen, element),
  )
  if (between) return `${describeElement(between)} is between them`

  const [lengthA, lengthB] = [a, b].map(along).map(([from, to]) => to - from) as [number, number]
  const isGrid = Math.abs(lengthA - lengthB) <= SAME_SIZE_PX && [first, second].every((one) => closest(one, isControl))
  return isGrid && gapBetween(along(a), along(b)) >= lengthA - SAME_SIZE_PX
    ? 'there is an empty place between them'
    : undefined
}

/** Negative where they overlap. */
function gapBetween(a: Span, b: Span): number {
  return Math.max(a[0], b[0]) - Math.min(a[1], b[1])
}

/** The element with its control, list item or row, as far as these leave out the other. */
function cellOf(element: Element, other: Element, side: 'above' | 'left'): Element[] {
  const isApart = (root: Element | undefined): root is Element =>
    root !== undefined && !isWithin(other, root) && relativeHeight(root) < TALLEST_CELL
  const box = [closest(element, isControl), itemOf(element)].find(isApart)
  if (box) return [box]
  return [element, ...(side === 'above' ? rowRootsOf(element).filter(isApart) : [])]
}
