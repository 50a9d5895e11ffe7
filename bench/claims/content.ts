import type { Element } from '@xmldom/xmldom'
import type { Box } from './box.ts'
import type { Change, NewNode } from './case.ts'
import type { PaintStep } from './paint.ts'
import { attach, attribute, boxOf, isSet, type Source, setBox, subtreeOf } from './source.ts'

/** Changes a node's attributes, and says how to repaint it. */
export function changeNode(node: Element, change: Change): PaintStep[] {
  const before = node.cloneNode(false) as Element
  writeAttributes(node, change)
  const differs = (name: string): boolean => attribute(before, name) !== attribute(node, name)
  const box = boxOf(node)

  const oldText = attribute(before, 'text')
  if (change.desc === undefined && oldText !== '' && attribute(before, 'content-desc') === oldText) {
    node.setAttribute('content-desc', attribute(node, 'text'))
  }
  // Android hands a view's selected state down to its children.
  if (differs('selected')) for (const each of subtreeOf(node)) each.setAttribute('selected', String(change.selected))

  if (change.drawn === false) return []
  if (isToggle(node) && differs('checked')) return [{ type: 'toggle', box, on: isSet(node, 'checked') }]

  const steps: PaintStep[] = []
  const text = change.drawn ?? shownText(node)
  if (change.drawn !== undefined || text !== shownText(before) || (text !== '' && differs('bounds'))) {
    steps.push({ type: 'text', box, text, replaces: boxOf(before) })
  }
  for (const flag of ['checked', 'selected']) {
    if (differs(flag)) steps.push({ type: 'highlight', box, on: isSet(node, flag) })
  }
  if (differs('enabled') && !isSet(node, 'enabled')) steps.push({ type: 'fade', box })
  return steps
}

/** Builds a new subtree, and says how to paint it. */
export function buildNode(source: Source, spec: NewNode): { node: Element; steps: PaintStep[] } {
  const node = source.create(classOf(spec))
  if (spec.checked !== undefined) node.setAttribute('checkable', 'true')
  if (spec.clickable) node.setAttribute('focusable', 'true')
  writeAttributes(node, spec)

  const box: Box = spec.bounds
  const text = spec.drawn ?? shownText(node)
  const steps: PaintStep[] = spec.opaque ? [{ type: 'panel', box }] : []
  if (isToggle(node)) steps.push({ type: 'toggle', box, on: isSet(node, 'checked') })
  else if (text) steps.push({ type: 'text', box, text })
  for (const childSpec of spec.children ?? []) {
    const child = buildNode(source, childSpec)
    attach(child.node, node, undefined)
    steps.push(...child.steps)
  }
  if (!isToggle(node) && (spec.checked || spec.selected)) steps.push({ type: 'highlight', box, on: true })
  if (spec.enabled === false) steps.push({ type: 'fade', box })
  return { node, steps }
}

function classOf(spec: NewNode): string {
  const name = spec.class ?? (spec.text === undefined ? 'FrameLayout' : 'TextView')
  return name.includes('.') ? name : `android.widget.${name}`
}

function writeAttributes(node: Element, change: Change): void {
  const { text, desc, id, clickable, checked, selected, enabled, attrs } = change
  const values = { text, 'content-desc': desc, 'resource-id': id, clickable, checked, selected, enabled, ...attrs }
  for (const [name, value] of Object.entries(values)) {
    if (value !== undefined) node.setAttribute(name, String(value))
  }
  if (change.bounds) setBox(node, change.bounds)
}

/** A switch's text, such as "Off", is only spoken. A check box or radio button with a text shows it. */
function isToggle(node: Element): boolean {
  if (!isSet(node, 'checkable') || node.getElementsByTagName('*').length > 0) return false
  return attribute(node, 'text') === '' || attribute(node, 'class').endsWith('Switch')
}

const shownText = (node: Element): string => (isToggle(node) ? '' : attribute(node, 'text'))
