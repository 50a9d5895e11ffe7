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

/** One of the two holds the other, or they are the same. */
export function areNested(a: Element, b: Element): boolean {
  return isWithin(a, b) || isWithin(b, a)
}

export function isInput({ role }: Element): boolean {
  return role === 'input'
}

/** Something to act on, as opposed to something to read. */
export function isControl(element: Element): boolean {
  if (element.role === 'list' || element.role === 'webview') return false
  return element.clickable || element.checkable || element.role === 'input' || element.role === 'slider'
}

export const windowOf: (element: Element) => Element = cached((element) =>
  element.parent ? windowOf(element.parent) : element,
)

/** The WebView whose page holds the element. */
export const webViewOf: (element: Element) => Element | undefined = cached(({ parent }) =>
  parent?.role === 'webview' ? parent : parent && webViewOf(parent),
)

const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Syriac}\p{Script=Thaana}\p{Script=Nko}]/u

const windowReadsLeftward = cached((window: Element): boolean => {
  const nodes = subtreesOf([window])
  const labels = nodes.map(({ text, description }) => text || description).filter((label) => /\p{L}/u.test(label))
  const inScript = labels.filter((label) => RIGHT_TO_LEFT.test(label)).length
  if (inScript === 0 || inScript * 2 > labels.length) return inScript > 0
  // Many names are in Latin letters. Android orders the children of a mirrored layout from the right.
  const steps = nodes.flatMap(({ children }) =>
    children.slice(1).map(({ bounds }, index) => {
      const before = children[index]?.bounds ?? bounds
      const isBeside = bounds.top < before.bottom && before.top < bounds.bottom
      return isBeside ? Number(bounds.right <= before.left) - Number(bounds.left >= before.right) : 0
    }),
  )
  return steps.reduce((sum, step) => sum + step, 0) > 0
})

/** Whether the element's page is read from the right, whatever the phone's own language is. */
export function isRightToLeft(element: Element): boolean {
  return windowReadsLeftward(windowOf(element))
}

/** The element's height as a share of its window's longer side, which holds at any density and orientation. */
export function relativeHeight(element: Element): number {
  const { width, height } = sizeOf(windowOf(element).bounds)
  return sizeOf(element.bounds).height / Math.max(width, height)
}

/** Touch targets often reach a little into the line above, so a small overlap does not join two lines. */
const SAME_LINE_OVERLAP = 0.4

/** Groups elements that stand side by side: lines from top to bottom, each in the direction that the page is read. */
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
  const startOf = (element: Element): number => (isRightToLeft(element) ? -element.bounds.right : element.bounds.left)
  return lines.map(({ members }) => members.sort((a, b) => startOf(a) - startOf(b)))
}

export function sharesLine(a: Element, b: Element): boolean {
  return linesOf([a, b]).length === 1
}

/** A view that the app draws on itself, such as a map, a video or a game. */
export function isSurfaceView({ className }: Element): boolean {
  return /(Surface|Texture)View$/.test(className)
}

export function isScroller({ scrollable, role }: Element): boolean {
  return scrollable && (role === 'list' || role === 'webview')
}
