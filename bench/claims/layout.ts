import type { Element } from '@xmldom/xmldom'
import { along, type Box, endOf, hasArea, intersect, type Offset, sizeOf, startOf, translate } from './box.ts'
import type { Axis } from './case.ts'
import type { Piece } from './paint.ts'
import { attribute, boxOf, childrenOf, detach, isSet, parentOf, setBox, subtreeOf } from './source.ts'

const SCROLLING_CLASS = /(RecyclerView|ListView|GridView|ScrollView|WebView)$/

/** A window or a scrolling container keeps its size and cuts off what does not fit. */
function isViewport(node: Element): boolean {
  const isWindow = parentOf(node) === node.ownerDocument?.documentElement
  return isWindow || isSet(node, 'scrollable') || SCROLLING_CLASS.test(attribute(node, 'class'))
}

/** The area in which the children of a node can show. */
export function viewportOf(parent: Element): Box {
  if (parent === parent.ownerDocument?.documentElement) throw new Error('A window cannot move or get a sibling.')
  return isViewport(parent) ? boxOf(parent) : viewportOf(parentOf(parent))
}

/** Moves a subtree's bounds. As on a device, nodes are cut at the edge of their viewport and dropped beyond it. */
export function moveBy(root: Element, by: Offset): Piece {
  const piece = { from: boxOf(root), by, clip: viewportOf(parentOf(root)) }
  for (const node of subtreeOf(root)) {
    if (!hasArea(boxOf(node))) continue
    const box = intersect(translate(boxOf(node), by), piece.clip)
    if (hasArea(box)) setBox(node, box)
    else detach(node)
  }
  return piece
}

/** Shifts the children that start at or past `edge`. A parent that they outgrow grows and shifts its own siblings. */
export function shiftChildren(parent: Element, axis: Axis, edge: number, distance: number): Piece[] {
  const following = childrenOf(parent).filter((child) => hasArea(boxOf(child)) && startOf(boxOf(child), axis) >= edge)
  const box = boxOf(parent)
  const contentEnd = Math.max(edge, ...following.map((child) => endOf(boxOf(child), axis))) + distance
  const overflow = contentEnd - endOf(box, axis)
  const pieces = following.map((child) => moveBy(child, along(axis, distance)))
  if (overflow <= 0 || isViewport(parent)) return pieces

  pieces.push(...shiftChildren(parentOf(parent), axis, endOf(box, axis), overflow))
  const [wider, taller] = along(axis, overflow)
  setBox(parent, intersect([box[0], box[1], box[2] + wider, box[3] + taller], viewportOf(parent)))
  return pieces
}

/** The siblings from one node to another, both included, in document order. Empty if they are not siblings. */
export function runBetween(a: Element, b: Element): Element[] {
  if (parentOf(a) !== parentOf(b)) return []
  const siblings = childrenOf(parentOf(a))
  const positions = [siblings.indexOf(a), siblings.indexOf(b)]
  return siblings.slice(Math.min(...positions), Math.max(...positions) + 1)
}

/** The axis along which nodes follow one another without overlap, if there is one. */
export function stackAxis(run: Element[]): Axis | undefined {
  if (run.length < 2) return undefined
  const boxes = run.map(boxOf)
  return (['y', 'x'] as const).find((axis) => gapsAfter(boxes, axis).every((gap) => gap >= 0))
}

function gapsAfter(boxes: Box[], axis: Axis): number[] {
  return boxes.map((box, index) => {
    const next = boxes[index + 1]
    return next ? startOf(next, axis) - endOf(box, axis) : 0
  })
}

/** Lays a run of siblings out again in another order, with the same gaps. */
export function restack(run: Element[], order: Element[], axis: Axis): Piece[] {
  const boxes = run.map(boxOf)
  const gaps = gapsAfter(boxes, axis)
  let position = Math.min(...boxes.map((box) => startOf(box, axis)))
  replaceEach(run, order)
  return order.map((node, index) => {
    const box = boxOf(node)
    const distance = position - startOf(box, axis)
    position += sizeOf(box, axis) + (gaps[index] ?? 0)
    return moveBy(node, along(axis, distance))
  })
}

/** Gives each node of `order` the place in the tree of the node at the same position in `nodes`. */
export function replaceEach(nodes: Element[], order: Element[]): void {
  const places = nodes.map((node) => {
    const place = node.cloneNode(false) as Element
    parentOf(node).replaceChild(place, node)
    return place
  })
  for (const [index, node] of order.entries()) {
    const place = places[index]
    if (!place) throw new Error('There are more nodes than places.')
    for (const name of ['index', 'drawing-order']) {
      if (place.hasAttribute(name)) node.setAttribute(name, attribute(place, name))
    }
    parentOf(place).replaceChild(node, place)
  }
}
