import { createHash } from 'node:crypto'
import type { Element } from '@xmldom/xmldom'
import { along, type Box, contains, endOf, type Offset, sizeOf, startOf, translate } from './box.ts'
import type { Axis, NewNode, Operation } from './case.ts'
import { buildNode, changeNode } from './content.ts'
import { moveBy, replaceEach, restack, runBetween, shiftChildren, stackAxis, viewportOf } from './layout.ts'
import type { PaintStep, Piece } from './paint.ts'
import { attach, attribute, boxOf, childrenOf, detach, parentOf, type Source, setBox, subtreeOf } from './source.ts'

type Named<Key extends string> = Extract<Operation, Record<Key, unknown>>
type Place = { before?: number; after?: number; into?: number }

/** Carries one operation out on the source, and says how to repaint the screenshot. */
export function applyOperation(source: Source, operation: Operation): PaintStep[] {
  if ('set' in operation) return set(source, operation)
  if ('remove' in operation) return [operation.remove].flat().flatMap((n) => remove(source.node(n), operation.shift))
  if ('insert' in operation) return insert(source, operation)
  if ('copy' in operation) return copy(source, operation)
  if ('move' in operation) return [{ type: 'move', pieces: [moveBy(source.node(operation.move), operation.by)] }]
  if ('reorder' in operation) return [{ type: 'move', pieces: reorder(source, operation) }]
  if ('swap' in operation) return [{ type: 'move', pieces: swap(source, operation) }]
  if ('dialog' in operation) return openDialog(source, operation.dialog)
  if ('wrap' in operation) wrap(source, source.node(operation.wrap))
  else changeIds(source, operation)
  return []
}

function set(source: Source, operation: Named<'set'>): PaintStep[] {
  const node = source.node(operation.set)
  if (operation.bounds) requireInside(operation.bounds, viewportOf(parentOf(node)))
  return changeNode(node, operation)
}

function remove(node: Element, shift: Axis | undefined): PaintStep[] {
  const box = boxOf(node)
  const parent = parentOf(node)
  detach(node)
  const pieces = shift ? shiftChildren(parent, shift, endOf(box, shift), -sizeOf(box, shift)) : []
  return [
    { type: 'erase', box },
    { type: 'move', pieces },
  ]
}

function insert(source: Source, operation: Named<'insert'>): PaintStep[] {
  const { node, steps } = buildNode(source, operation.insert)
  const parent = put(source, node, operation)
  for (const each of subtreeOf(node)) requireInside(boxOf(each), each === node ? viewportOf(parent) : boxOf(node))
  return [{ type: 'move', pieces: makeRoom(node, boxOf(node), operation.shift) }, ...steps]
}

function copy(source: Source, operation: Named<'copy'>): PaintStep[] {
  const original = source.node(operation.copy)
  const originals = subtreeOf(original)
  const clone = original.cloneNode(true) as Element
  const clones = subtreeOf(clone)
  const by = operation.by ?? offsetToPlace(source, boxOf(original), operation)

  put(source, clone, operation)
  const pieces = makeRoom(clone, translate(boxOf(original), by), operation.shift)
  pieces.push({ ...moveBy(clone, by), isCopy: true })
  if (!clone.parentNode) throw new Error('The copy lies off the screen.')

  const changes = Object.entries(operation.with ?? {}).flatMap(([number, change]) => {
    const node = clones[originals.findIndex((each) => each === source.nodes[Number(number)])]
    if (!node || !clone.contains(node)) throw new Error(`Node ${number} does not show in the copy.`)
    return changeNode(node, change)
  })
  return [{ type: 'move', pieces }, ...changes]
}

function offsetToPlace(source: Source, box: Box, { before, after, shift }: Named<'copy'>): Offset {
  const neighbour = before ?? after
  if (!shift || neighbour === undefined) throw new Error('A copy needs `by`, or `shift` with `before` or `after`.')
  const edgeOf = before === undefined ? endOf : startOf
  return along(shift, edgeOf(boxOf(source.node(neighbour)), shift) - startOf(box, shift))
}

/** Shifts the siblings of a new node out of the box that it will take. */
function makeRoom(node: Element, box: Box, shift: Axis | undefined): Piece[] {
  if (!shift) return []
  // The new node waits outside the tree, so that it is not shifted with its siblings.
  const place = node.cloneNode(false) as Element
  setBox(place, [0, 0, 0, 0])
  parentOf(node).replaceChild(place, node)
  const pieces = shiftChildren(parentOf(place), shift, startOf(box, shift), sizeOf(box, shift))
  parentOf(place).replaceChild(node, place)
  return pieces
}

/** Puts a node at a place in the tree, and returns its parent. */
function put(source: Source, node: Element, { before, after, into }: Place): Element {
  const [number, ...others] = [before, after, into].filter((each) => each !== undefined)
  if (number === undefined || others.length > 0) throw new Error('Give one of `before`, `after` and `into`.')
  const named = source.node(number)
  if (into !== undefined) {
    attach(node, named, undefined)
    return named
  }
  const parent = parentOf(named)
  const siblings = childrenOf(parent)
  attach(node, parent, before === undefined ? siblings[siblings.indexOf(named) + 1] : named)
  return parent
}

function reorder(source: Source, { reorder: number, before, after }: Named<'reorder'>): Piece[] {
  const [target, ...others] = [before, after].filter((each) => each !== undefined)
  if (target === undefined || others.length > 0) throw new Error('Give one of `before` and `after`.')
  const node = source.node(number)
  const neighbour = source.node(target)
  const run = runBetween(node, neighbour)
  const axis = stackAxis(run)
  if (!axis) throw new Error(`Nodes ${number} and ${target} are not siblings in one row or column.`)
  const order = run.filter((each) => each !== node)
  order.splice(order.indexOf(neighbour) + (before === undefined ? 1 : 0), 0, node)
  return restack(run, order, axis)
}

function swap(source: Source, { swap: numbers }: Named<'swap'>): Piece[] {
  const a = source.node(numbers[0])
  const b = source.node(numbers[1])
  if (a.contains(b) || b.contains(a)) throw new Error('A node cannot swap with itself or a node inside it.')
  const run = runBetween(a, b)
  const axis = stackAxis(run)
  if (axis) return restack(run, run.with(run.indexOf(a), b).with(run.indexOf(b), a), axis)

  const x = boxOf(b)[0] - boxOf(a)[0]
  const y = boxOf(b)[1] - boxOf(a)[1]
  replaceEach([a, b], [b, a])
  return [moveBy(a, [x, y]), moveBy(b, [-x, -y])]
}

/** A dialog is a window of its own, and a page source holds only the window in front. */
function openDialog(source: Source, spec: NewNode): PaintStep[] {
  const { node, steps } = buildNode(source, { ...spec, opaque: true })
  for (const each of subtreeOf(node)) requireInside(boxOf(each), spec.bounds)
  for (const window of childrenOf(source.hierarchy)) detach(window)
  attach(node, source.hierarchy, undefined)
  return [{ type: 'dim' }, ...steps]
}

function wrap(source: Source, node: Element): void {
  const wrapper = source.create('android.widget.FrameLayout')
  setBox(wrapper, boxOf(node))
  replaceEach([node], [wrapper])
  attach(node, wrapper, undefined)
}

function changeIds(source: Source, { ids, under }: Named<'ids'>): void {
  for (const node of subtreeOf(under === undefined ? source.hierarchy : source.node(under))) {
    const id = attribute(node, 'resource-id')
    if (id === '') continue
    const prefix = id.slice(0, id.indexOf('/') + 1)
    const hash = createHash('sha256').update(id).digest('hex').slice(0, 6)
    node.setAttribute('resource-id', ids === 'strip' ? '' : `${prefix}v${hash}`)
  }
}

function requireInside(box: Box, area: Box): void {
  if (!contains(area, box)) throw new Error(`The bounds [${box.join(', ')}] reach outside [${area.join(', ')}].`)
}
