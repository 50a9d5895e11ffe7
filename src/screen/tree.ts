import { cached } from './cached.ts'
import { sizeOf } from './geometry.ts'
import type { Element } from './screen.ts'

/** Nearest first. */
export function ancestorsOf(element: Element): Element[] {
  const ancestors: Element[] = []
  for (let node = element.parent; node; node = node.parent) ancestors.push(node)
  return ancestors
}

/** The elements and all that they hold, in tree order. */
export function subtreesOf(roots: Element[]): Element[] {
  const found: Element[] = []
  function visit(element: Element): void {
    found.push(element)
    element.children.forEach(visit)
  }
  roots.forEach(visit)
  return found
}

/** The element itself or its nearest ancestor that passes the test. */
export function closest(element: Element, test: (node: Element) => boolean): Element | undefined {
  let node: Element | undefined = element
  while (node && !test(node)) node = node.parent
  return node
}

export function isWithin(element: Element, ancestor: Element): boolean {
  return closest(element, (node) => node === ancestor) !== undefined
}

/** Something to act on, as opposed to something to read. */
export function isControl(element: Element): boolean {
  if (element.role === 'list' || element.role === 'webview') return false
  return element.clickable || element.checkable || element.role === 'input' || element.role === 'slider'
}

export const windowOf: (element: Element) => Element = cached((element) =>
  element.parent ? windowOf(element.parent) : element,
)

/** The element's height as a share of its window's longer side, which holds at any density and orientation. */
export function relativeHeight(element: Element): number {
  const { width, height } = sizeOf(windowOf(element).bounds)
  return sizeOf(element.bounds).height / Math.max(width, height)
}

/** Touch targets often reach a little into the line above, so a small overlap does not join two lines. */
const SAME_LINE_OVERLAP = 0.4

/** Groups elements that stand side by side: lines from top to bottom, each from left to right. */
export function linesOf(elements: Element[]): Element[][] {
  const lines: { bottom: number; top: number; members: Element[] }[] = []
  for (const element of elements.toSorted((a, b) => a.bounds.top - b.bounds.top)) {
    const { top, bottom } = element.bounds
    const line = lines.at(-1)
    const overlap = line ? (Math.min(line.bottom, bottom) - top) / Math.min(bottom - top, line.bottom - line.top) : 0
    if (line && overlap >= SAME_LINE_OVERLAP) {
      line.members.push(element)
      line.bottom = Math.max(line.bottom, bottom)
    } else {
      lines.push({ top, bottom, members: [element] })
    }
  }
  return lines.map(({ members }) => members.sort((a, b) => a.bounds.left - b.bounds.left))
}
