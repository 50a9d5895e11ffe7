import { groupBy } from '../core/group-by.ts'
import { cached } from './cached.ts'
import { boxesOf, centreOf, hullOf, sizeOf } from './geometry.ts'
import { isName, namesOf } from './names.ts'
import type { Element } from './screen.ts'
import { hasLabel, labelOf, labelsOf } from './text.ts'
import { closest, isControl, linesOf, relativeHeight, subtreesOf, windowOf } from './tree.ts'

/** Relative heights above which a node is a part of the page rather than a row, or a page of a pager. */
const TALLEST_ROW = 0.3
const TALLEST_ITEM = 0.7
/** A title with its summary and value; and a card with its buttons. */
const MOST_PARTS_OF_STACK = 3
const MOST_PARTS_OF_CARD = 10
const MOST_LINES_TO_CAPTION = 3

interface Contents {
  /** Texts and controls. A button and its one label are one part. */
  parts: number
  controls: number
  /** Plain text that could name the row; a button's label cannot. */
  hasName: boolean
}

function sum(elements: Element[]): Contents {
  const total = { parts: 0, controls: 0, hasName: false }
  for (const { parts, controls, hasName } of elements.map(contentsOf)) {
    total.parts += parts
    total.controls += controls
    total.hasName ||= hasName
  }
  return total
}

const contentsOf: (element: Element) => Contents = cached((element) => {
  const inner = sum(element.children)
  const isLabelled = hasLabel(element)
  // A wrapper that repeats the label of the one thing in it adds nothing.
  const isEcho = inner.parts === 1 && element.children.some((child) => labelOf(child) === labelOf(element))
  if (isEcho && !isControl(element)) return inner
  const hasName = inner.hasName || (element.role !== 'input' && namesOf(element).some(isName))
  if (!isControl(element)) return { ...inner, parts: inner.parts + Number(isLabelled), hasName }
  if (inner.parts <= 1 && inner.controls === 0) return { parts: 1, controls: 1, hasName: false }
  return { parts: inner.parts + Number(isLabelled), controls: inner.controls + 1, hasName }
})

/** Recycling lists and a web page's lists have one child for each item. Other scrolling views promise nothing. */
export function isCollection({ className }: Element): boolean {
  return /(RecyclerView|ListView|GridView)$/.test(className)
}

export function isCollectionItem(element: Element): boolean {
  return element.parent !== undefined && isCollection(element.parent) && relativeHeight(element) <= TALLEST_ITEM
}

/** An id counts only if it is a layout's: a test tag or a web page's id often names the single item. */
const shapeOf: (element: Element) => string = cached(({ className, id, resourceId, children }) => {
  const [only, second] = children
  const inner = only && !second ? shapeOf(only) : children.map(({ role }) => role).join()
  return `${className}#${id === resourceId || /\d/.test(id) ? '' : id}(${inner})`
})

const childrenByShape = cached(({ children }: Element) =>
  groupBy(children, (child) => (contentsOf(child).parts > 1 ? [shapeOf(child)] : [])),
)

/** Built like one of its siblings, as the items of a list are in any toolkit. */
const isRepeated: (element: Element) => boolean = cached((element) => {
  const { parts, hasName } = contentsOf(element)
  if (!element.parent || parts < 2 || !hasName || relativeHeight(element) > TALLEST_ROW) return false
  const isSection = element.children.filter((child) => contentsOf(child).parts > 1 && isRepeated(child)).length > 1
  return !isSection && (childrenByShape(element.parent).get(shapeOf(element))?.length ?? 0) > 1
})

/** Where an app's top bar ends, as a share of the window's longer side. */
const TOP_BAR = 0.105

export function isInTopBar(element: Element): boolean {
  const isBar = (node: Element): boolean =>
    /tool_?bar|action_?bar$|app_?bar/i.test(node.id) && relativeHeight(node) <= TALLEST_ROW
  const { width, height } = sizeOf(windowOf(element).bounds)
  return closest(element, isBar) !== undefined || centreOf(element.bounds).y < Math.max(width, height) * TOP_BAR
}

/** A collapsing toolbar sits inside the scrolling view, but stays. */
export function scrollsAway(element: Element): boolean {
  return !isInTopBar(element) && closest(element, ({ role }) => role === 'list' || role === 'webview') !== undefined
}

/** The list item that holds the element, if the tree has a node for it. */
export const itemOf: (element: Element) => Element | undefined = cached(
  (element) =>
    closest(element, (node) => isCollectionItem(node) || (isRepeated(node) && contentsOf(node).controls > 0)) ??
    closest(element, isRepeated),
)

interface Line {
  members: Element[]
  above?: Line
  below?: Line
}

const linesIn = cached((parent: Element) => {
  const inRows = parent.children.filter(
    (child) => relativeHeight(child) <= TALLEST_ROW && (contentsOf(child).parts > 0 || child.role === 'image'),
  )
  const lineByMember = new Map<Element, Line>()
  let above: Line | undefined
  for (const members of linesOf(inRows)) {
    const line: Line = { members, above }
    if (above) above.below = line
    for (const member of members) lineByMember.set(member, line)
    above = line
  }
  return lineByMember
})

const contentsOfLine = cached((line: Line) => sum(line.members))

function gapBetween(upper: Line, lower: Line): number {
  return hullOf(boxesOf(lower.members)).top - hullOf(boxesOf(upper.members)).bottom
}

/** Controls on a line of their own belong to the name above them, unless they sit closer to what follows. */
const withCaption = cached((line: Line): Element[] => {
  if (!line.above || (line.below && gapBetween(line, line.below) < gapBetween(line.above, line))) return line.members
  let members = line.members
  let upper: Line | undefined = line.above
  for (let count = 0; upper && count < MOST_LINES_TO_CAPTION; count++, upper = upper.above) {
    const { controls, hasName } = contentsOfLine(upper)
    if (controls > 0) break
    members = [...upper.members, ...members]
    if (hasName) return members
  }
  return line.members
})

/** With no node for the row, it is found by geometry: the smallest line or stack that has a name and something else. */
function rowAround(element: Element): Element[] {
  let row = [element]
  for (let node = element; node.parent; node = node.parent) {
    const line = linesIn(node.parent).get(node) ?? { members: [node] }
    if (isWholeRow(contentsOf(node))) {
      // A block that is whole in itself takes in a switch beside it, but not the next column.
      return line.members.filter((other) => other === node || contentsOf(other).parts < 2)
    }
    const contents = contentsOfLine(line)
    if (isWholeRow(contents)) return line.members
    if (contents.parts > 1) row = line.members
    if (!joinsParent(contents, node.parent)) {
      const captioned = contents.controls > 0 ? withCaption(line) : line.members
      return captioned === line.members ? row : captioned
    }
  }
  return row
}

function isWholeRow({ parts, hasName }: Contents): boolean {
  return parts > 1 && hasName
}

/** Whether a line that is no row in itself makes one with the rest of its parent. */
function joinsParent(line: Contents, parent: Element): boolean {
  if (parent.role === 'list') return false
  const { parts } = contentsOf(parent)
  if (parts === line.parts) return true
  const mostParts = line.controls > 0 || parent.clickable ? MOST_PARTS_OF_CARD : MOST_PARTS_OF_STACK
  if (parts > mostParts || relativeHeight(parent) > TALLEST_ROW) return false

  const lines = [...new Set(linesIn(parent).values())].map(contentsOfLine)
  // A name above "Bluetooth" and its switch is another row, or a heading, unless both are tapped as one.
  const mostWholeRows = line.hasName && !parent.clickable ? 0 : 1
  return lines.filter(({ controls }) => controls > 0).length <= 1 && lines.filter(isWholeRow).length <= mostWholeRows
}

/** In a block such as "Subtotal $50 / Total $54", each line is a row of its own, or the amounts could be confused. */
const tableLinesIn = cached((roots: Element[]) => {
  const texts = subtreesOf(roots).filter((node) => node.role === 'text' && hasLabel(node))
  const pairs = linesOf(texts).filter((line) => line.length === 2)
  const amounts = pairs.filter((pair) => pair.map((text) => labelsOf(text).some(isName)).join() === 'true,false')
  return new Map(amounts.length > 1 ? pairs.flatMap((pair) => pair.map((text) => [text, pair] as const)) : [])
})

const alone = cached((element: Element) => [element])

/** The nodes that make up the element's row: one in most trees, several siblings in a flat one. */
export const rowRootsOf: (element: Element) => Element[] = cached((element) => {
  const item = itemOf(element)
  const roots = item ? alone(item) : rowAround(element)
  return (element.role === 'text' && tableLinesIn(roots).get(element)) || roots
})
