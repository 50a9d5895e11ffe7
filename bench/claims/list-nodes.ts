import type { Element } from '@xmldom/xmldom'
import { hasArea } from './box.ts'
import { attribute, boxOf, childrenOf, isSet, Source } from './source.ts'

const FLAGS = ['clickable', 'scrollable', 'selected', 'focused', 'password']

/** One line a node, indented by depth. Unless `all` is set, it leaves out nodes with no area and bare wrappers. */
export function listNodes(xml: string, all = false): string {
  const source = new Source(xml)
  const numbers = new Map(source.nodes.map((node, number) => [node, number]))
  const linesOf = (node: Element, depth: number): string[] => {
    const isListed = all || (hasArea(boxOf(node)) && !isBareWrapper(node))
    const below = childrenOf(node).flatMap((child) => linesOf(child, isListed ? depth + 1 : depth))
    return isListed ? [`${' '.repeat(depth)}${numbers.get(node)} ${describe(node)}`, ...below] : below
  }
  return childrenOf(source.hierarchy)
    .flatMap((window) => linesOf(window, 0))
    .join('\n')
}

/** An only child that holds others and says nothing itself. Its parent stands for it in the list. */
function isBareWrapper(node: Element): boolean {
  const parent = node.parentNode as Element
  const isOnlyChild = parent.hasAttribute('bounds') && childrenOf(parent).length === 1
  return isOnlyChild && childrenOf(node).length > 0 && contentOf(node).length === 0
}

function contentOf(node: Element): string[] {
  const labels = { text: '', 'content-desc': 'desc=', hint: 'hint=' }
  const parts = Object.entries(labels)
    .filter(([name]) => attribute(node, name) !== '')
    .map(([name, label]) => label + JSON.stringify(attribute(node, name)))
  parts.push(...FLAGS.filter((flag) => isSet(node, flag)))
  if (isSet(node, 'checked')) parts.push('checked')
  else if (isSet(node, 'checkable')) parts.push('unchecked')
  if (attribute(node, 'enabled') === 'false') parts.push('disabled')
  return parts
}

function describe(node: Element): string {
  const className = attribute(node, 'class').split('.').at(-1)
  const id = attribute(node, 'resource-id').split('/').at(-1)
  return [id ? `${className}#${id}` : className, ...contentOf(node), `[${boxOf(node).join(',')}]`].join(' ')
}
