// Copies of a screen with one thing wrong, to show that predicates can fail.

import type { Rect } from '../screen/geometry.ts'
import { rowRootsOf } from '../screen/layout.ts'
import type { Evidence } from '../screen/predicate.ts'
import { mainList } from '../screen/rows.ts'
import type { Element, Screen } from '../screen/screen.ts'
import { ancestorsOf, subtreesOf } from '../screen/tree.ts'

/** What to change in an element; nothing leaves it as it is. */
export type Edit = (element: Element) => Partial<Element> | undefined

export function edited(screen: Screen, edit: Edit): Screen {
  return rebuilt(
    screen,
    rootsOf(screen).map((root) => copyOf(root, edit)),
  )
}

export function without(screen: Screen, removed: Element[]): Screen {
  return edited(screen, ({ children }) => ({ children: children.filter((child) => !removed.includes(child)) }))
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

/** The evidence with a copy of the element's row at the very end of its list. `edit` applies to the new row. */
export function withRowAdded(evidence: Evidence, element: Element, edit: Edit): Evidence {
  const { screen, pages } = evidence
  const add = (view: Screen): Screen => appendRow(view, rowRootsOf(element), edit)
  return {
    ...evidence,
    screen: add(screen),
    pages: pages?.map((view, index) => (index === pages.length - 1 ? add(view) : view)),
  }
}

/** The screen grows downwards to make room, so that the new row covers nothing and nothing covers it. */
function appendRow(screen: Screen, row: Element[], edit: Edit): Screen {
  const home = row[0]?.parent
  const parent =
    screen.elements.find((element) => element === home) ?? mainList(screen, 'vertical') ?? rootsOf(screen)[0]
  if (!parent) return screen
  const top = Math.min(...row.map(({ bounds }) => bounds.top))
  const height = Math.max(...row.map(({ bounds }) => bounds.bottom)) - top
  const shift = screen.size.height + height - top
  const bottom = screen.size.height + 3 * height
  const moved = ({ bounds }: Element): Rect => ({ ...bounds, top: bounds.top + shift, bottom: bounds.bottom + shift })
  const added = row.map((root) => copyOf(root, (element) => ({ ...edit(element), bounds: moved(element) })))

  const growing = new Set([parent, ...ancestorsOf(parent)])
  const grown = edited(screen, (element) => {
    if (!growing.has(element)) return undefined
    const children = element === parent ? [...element.children, ...added] : element.children
    return { bounds: { ...element.bounds, bottom }, children }
  })
  return { ...grown, size: { ...screen.size, height: bottom } }
}

function rootsOf(screen: Screen): Element[] {
  return screen.elements.filter(({ parent }) => !parent)
}

function rebuilt(screen: Screen, roots: Element[]): Screen {
  return { ...screen, elements: subtreesOf(roots) }
}

function copyOf(element: Element, edit: Edit, parent?: Element): Element {
  const copy = { ...element, ...edit(element), parent }
  copy.children = copy.children.map((child) => copyOf(child, edit, copy))
  return copy
}
