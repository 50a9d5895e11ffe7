// Which of two overlapping parts of a web page is on top. The tree does not say, but the other texts of each do.
import { isWritten, scrollerHiding, unclippedPartOf } from '../covers.ts'
import { isCollapsed } from '../exposure.ts'
import { areaOf, encloses, overlaps, type Rect } from '../geometry.ts'
import type { Element, Screen } from '../screen.ts'
import { ancestorsOf, subtreesOf, webViewOf } from '../tree.ts'

/** One blank text may be meant for screen readers alone. */
const LEAST_WITNESSES = 2

/**
 * The nodes of the layers that an opaque layer around this element hides, as a page does the one before it. Such a layer
 * comes earlier in the tree, and wherever only it has a text, nothing is drawn. Each text of the upper one has ink in its box.
 */
export function hiddenUnderLayerOf(screen: Screen, element: Element, hasInk: (box: Rect) => boolean): Element[] {
  const layers = ancestorsOf(element).filter((node) => node.role !== 'webview' && webViewOf(node))
  return layers.flatMap((upper) => {
    const siblings = upper.parent?.children ?? []
    const earlier = siblings.slice(0, siblings.indexOf(upper)).filter(({ bounds }) => overlaps(bounds, upper.bounds))
    const under = subtreesOf(earlier).filter(
      (node) => !scrollerHiding(node) && encloses(upper.bounds, unclippedPartOf(node)),
    )
    const lower = leavesOf(screen, under)
    if (lower.length === 0) return []
    const own = leavesOf(screen, subtreesOf([upper]))
    const witnesses = lower.filter((text) => isWritten(text) && !own.some((one) => overlaps(one.bounds, text.bounds)))
    const isDrawn = (text: Element): boolean => hasInk(unclippedPartOf(text))
    const isHidden = witnesses.length >= LEAST_WITNESSES && !witnesses.some(isDrawn)
    return isHidden && own.filter(isWritten).every(isDrawn) ? under : []
  })
}

function leavesOf(screen: Screen, nodes: Element[]): Element[] {
  return nodes.filter(
    (node) =>
      node.children.length === 0 &&
      !isCollapsed(screen, node) &&
      !scrollerHiding(node) &&
      areaOf(unclippedPartOf(node)) > 0,
  )
}
