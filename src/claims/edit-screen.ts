// Copies of a screen with something changed, to try predicates on.
import { noteSight, sightOf } from '../screen/exposure.ts'
import { boxesOf, hullOf, type Rect, sizeOf } from '../screen/geometry.ts'
import { itemOf, rowRootsOf } from '../screen/layout.ts'
import { type Element, PLAIN_TEXT, type Screen } from '../screen/screen.ts'
import { hasLabel, ownTextOf } from '../screen/text.ts'
import { ancestorsOf, closest, isWithin, subtreesOf } from '../screen/tree.ts'
import { windowsOf } from '../screen/windows.ts'

/** Works on a copy. Its methods take elements of the original, so numbers in a listing stay good from edit to edit. */
export class ScreenEditor {
  private readonly copies = new Map<Element, Element>()
  private readonly roots: Element[]
  private height: number
  /** The nodes of the row that was copied last, by their originals. */
  private added = new Map<Element, Element>()

  constructor(private readonly original: Screen) {
    this.roots = windowsOf(original).map((root) => copyOf(root, this.copies))
    this.height = original.size.height
  }

  get screen(): Screen {
    return { ...this.original, size: { ...this.original.size, height: this.height }, elements: subtreesOf(this.roots) }
  }

  change(element: Element, fields: Partial<Element>): void {
    Object.assign(this.own(element), fields)
  }

  /** Descriptions that repeat the text change with it, as they would in an app. */
  setText(element: Element, text: string, { inAddedRow = false } = {}): void {
    const source = labelHolderOf(element)
    const holder = (inAddedRow && this.added.get(source)) || this.own(source)
    const old = source.role === 'input' ? source.text : ownTextOf(source)
    for (const node of old === '' ? [] : [...ancestorsOf(holder), ...subtreesOf([holder])]) {
      node.description = node.description.replace(old, () => text)
      if (node.text === old) node.text = text
    }
    if (old === '') holder.text = text
  }

  remove(element: Element): void {
    const node = this.own(element)
    const siblings = node.parent?.children ?? this.roots
    if (siblings.includes(node)) siblings.splice(siblings.indexOf(node), 1)
    for (const { text } of subtreesOf([element])) {
      for (const above of ancestorsOf(node)) above.description = above.description.replace(text, '')
    }
  }

  removeRow(element: Element): void {
    for (const root of rowAround(element)) this.remove(root)
  }

  /** A plain text on a new line under the element, and in the same parent. */
  addText(element: Element, text: string): void {
    const above = this.own(element)
    const parent = above.parent ?? above
    const { left, bottom } = above.bounds
    const height = Math.round(this.original.size.height / 40)
    this.makeRoom(parent, bottom, height)
    const bounds = { left, top: bottom, right: Math.max(parent.bounds.right, left + 1), bottom: bottom + height }
    const node: Element = { ...PLAIN_TEXT, package: above.package, text, bounds, parent, children: [] }
    parent.children.splice(parent.children.indexOf(above) + 1, 0, node)
  }

  /** Puts a copy of the element's row under that row, or above the row of `before`. */
  copyRow(element: Element, before?: Element): void {
    const row = rowAround(element)
    const neighbours = (before ? rowAround(before) : row).map((root) => this.own(root))
    const neighbour = before ? neighbours[0] : neighbours.at(-1)
    const parent = neighbour?.parent
    if (!parent) return
    const box = boxAround(row)
    const top = before ? boxAround(neighbours).top : boxAround(neighbours).bottom
    this.makeRoom(parent, top, sizeOf(box).height)
    this.added = new Map()
    const copies = row.map((root) => copyOf(root, this.added, parent))
    move(copies, 0, top - box.top)
    parent.children.splice(parent.children.indexOf(neighbour) + Number(!before), 0, ...copies)
  }

  /** Exchanges the rows, tabs or blocks that hold the two. What lies between them moves to fit. */
  swap(one: Element, other: Element): void {
    const [a, b] = [this.own(one), this.own(other)]
    const parent = closest(a, (node) => isWithin(b, node))
    const blocks = parent?.children.filter((child) => isWithin(a, child) || isWithin(b, child)) ?? []
    const [first, second] = blocks
    if (!parent || !first || !second) return
    const rows = [one, other].map((element) => rowRootsOf(element).map((root) => this.own(root)))
    const isFlat = rows.every((row) => row.length > 1 && row.every((root) => root.parent === parent))
    const [upper = [], lower = []] = rows
    if (isFlat && !upper.some((root) => lower.includes(root))) return swapFlatRows(parent, upper, lower)
    const [from, to] = [parent.children.indexOf(first), parent.children.indexOf(second)]
    const [x, y] = [second.bounds, first.bounds]
    const [wider, taller] = growthOf(x, y)
    move(parent.children.slice(from + 1, to), wider, taller)
    move([first], x.left - y.left + wider, x.top - y.top + taller)
    move([second], y.left - x.left, y.top - x.top)
    parent.children.splice(from, 1, second)
    parent.children.splice(to, 1, first)
  }

  private own(element: Element): Element {
    return this.copies.get(element) as Element
  }

  /** The screen grows, so that what is added covers nothing and pushes nothing off. */
  private makeRoom(parent: Element, top: number, height: number): void {
    for (const node of subtreesOf(this.roots)) {
      const { bounds } = node
      if (isWithin(parent, node)) node.bounds = { ...bounds, bottom: Math.max(bounds.bottom, top) + height }
      else if (bounds.top >= top) node.bounds = { ...bounds, top: bounds.top + height, bottom: bounds.bottom + height }
    }
    this.height += height
  }
}

export function without(screen: Screen, element: Element): Screen {
  const editor = new ScreenEditor(screen)
  editor.remove(element)
  return editor.screen
}

/** `change` gives the fields to set in each element. */
export function edited(screen: Screen, change: (element: Element) => Partial<Element> | undefined): Screen {
  const editor = new ScreenEditor(screen)
  for (const element of screen.elements) editor.change(element, change(element) ?? {})
  return editor.screen
}

/** Rewrites all that an element says. */
export function reworded({ text, description }: Element, rewrite: (label: string) => string): Partial<Element> {
  return { text: text && rewrite(text), description: description && rewrite(description) }
}

/** The same text with other numbers. */
export function otherNumbers(text: string): string {
  return text.replace(/\d/g, (digit) => String((Number(digit) % 9) + 1))
}

/** A text of the same shape with other words and numbers. */
export function otherText(text: string): string {
  return otherNumbers(text).replace(/\p{L}/gu, (letter) => (/q/i.test(letter) ? 'z' : 'q'))
}

function labelHolderOf(element: Element): Element {
  if (element.role === 'input' || element.text !== '') return element
  return subtreesOf([element]).find(hasLabel) ?? element
}

function rowAround(element: Element): Element[] {
  const item = itemOf(element)
  return item ? [item] : rowRootsOf(element)
}

/** Rows with no box of their own: a caption takes its value or its switch along. */
function swapFlatRows(parent: Element, one: Element[], other: Element[]): void {
  const [a, b] = [boxAround(one), boxAround(other)]
  move(one, 0, b.top - a.top)
  move(other, 0, a.top - b.top)
  parent.children = parent.children.flatMap((child) => {
    if (child === one[0]) return other
    if (child === other[0]) return one
    return one.includes(child) || other.includes(child) ? [] : [child]
  })
}

function boxAround(elements: Element[]): Rect {
  return hullOf(boxesOf(elements))
}

/** By how much the later of two stacked boxes is larger, along the line on which they stand. */
function growthOf(later: Rect, earlier: Rect): [x: number, y: number] {
  if (later.top >= earlier.bottom) return [0, sizeOf(later).height - sizeOf(earlier).height]
  return later.left >= earlier.right ? [sizeOf(later).width - sizeOf(earlier).width, 0] : [0, 0]
}

function move(roots: Element[], x: number, y: number): void {
  for (const node of subtreesOf(roots)) {
    const { left, top, right, bottom } = node.bounds
    node.bounds = { left: left + x, top: top + y, right: right + x, bottom: bottom + y }
  }
}

function copyOf(element: Element, copies: Map<Element, Element>, parent?: Element): Element {
  const copy = { ...element, parent }
  copies.set(element, copy)
  // What the screenshot showed of an element holds for its copy, which has none.
  const sight = sightOf(element)
  if (sight) noteSight(copy, sight)
  copy.children = element.children.map((child) => copyOf(child, copies, copy))
  return copy
}
