// Where an element stands in the tree, for screens whose elements have no ids: "RecyclerView/ViewGroup/TextView:2".
import { cached } from './cached.ts'
import { centreOf, distance } from './geometry.ts'
import type { Element } from './screen.ts'
import { hasLabel } from './text.ts'
import { ancestorsOf, isWithin } from './tree.ts'

export interface PathStep {
  node: Element
  /** The last part of its class name. */
  name: string
  /** Among its siblings of that name, from 1. */
  nth: number
}

/** A layout around a single child comes and goes with nothing to be seen, so paths leave it out. */
function isWrapper(node: Element): boolean {
  return node.children.length === 1 && node.role !== 'list' && node.role !== 'webview' && !hasLabel(node)
}

function unwrapped(node: Element): Element {
  const [only] = node.children
  return only && isWrapper(node) ? unwrapped(only) : node
}

function nameOf({ className }: Element): string {
  return className.replace(/^.*\./, '').replace(/\W/g, '')
}

const childStepsOf = cached((parent: Element) => {
  const counts = new Map<string, number>()
  const steps = parent.children.map(unwrapped).map((node): [Element, PathStep] => {
    const name = nameOf(node)
    counts.set(name, (counts.get(name) ?? 0) + 1)
    return [node, { node, name, nth: counts.get(name) ?? 1 }]
  })
  return new Map(steps)
})

/** From the window down to the element. A wrapper has the path of what it holds. */
export const pathOf: (element: Element) => PathStep[] = cached((element) => {
  const node = unwrapped(element)
  const parent = ancestorsOf(node).find((ancestor) => !isWrapper(ancestor))
  const step = (parent && childStepsOf(parent).get(node)) ?? { node, name: nameOf(node), nth: 1 }
  return [...(parent ? pathOf(parent) : []), step]
})

/** Whether the element's path ends so. A step with no number matches any sibling of its class, and `*` any at all. */
export function hasPath(element: Element, path: string): boolean {
  if (isWrapper(element)) return false
  const wanted = path.split('/')
  const steps = pathOf(element).slice(-wanted.length)
  return (
    steps.length === wanted.length &&
    steps.every(({ name, nth }, index) => ['*', name, `${name}:${nth}`].includes(wanted[index] ?? ''))
  )
}

/**
 * The candidate that belongs to the anchor: the only one in the smallest part of the tree that holds the anchor and any
 * of them. Where that part holds several, the nearest counts only in a flat tree; else they are other rows' cells.
 */
export function cellOf(anchor: Element, candidates: Element[]): Element | undefined {
  const others = candidates.filter((candidate) => candidate !== anchor)
  for (const part of [anchor, ...ancestorsOf(anchor)]) {
    const within = others.filter((candidate) => isWithin(candidate, part))
    if (within.length === 0) continue
    if (within.length === 1) return within[0]
    const parentOf = (element: Element): Element | undefined => pathOf(element).at(-2)?.node
    const away = ({ bounds }: Element): number => distance(centreOf(bounds), centreOf(anchor.bounds))
    return within.filter((one) => parentOf(one) === parentOf(anchor)).sort((a, b) => away(a) - away(b))[0]
  }
  return undefined
}
