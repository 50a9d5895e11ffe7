import { DOMParser, type Document, type Element, onErrorStopParsing, XMLSerializer } from '@xmldom/xmldom'
import type { Box } from './box.ts'

const FLAGS = 'checkable checked clickable focusable focused scrollable long-clickable password selected'.split(' ')

/** A page source, from Appium or `uiautomator dump`, whose nodes keep their first numbers while it is edited. */
export class Source {
  readonly hierarchy: Element
  readonly nodes: Element[]
  private readonly document: Document
  private readonly firstWindow: Element

  constructor(xml: string) {
    this.document = new DOMParser({ onError: onErrorStopParsing }).parseFromString(xml, 'text/xml')
    const hierarchy = this.document.documentElement
    const firstWindow = hierarchy && childrenOf(hierarchy)[0]
    if (!hierarchy || !firstWindow) throw new Error('The page source has no nodes.')
    this.hierarchy = hierarchy
    this.firstWindow = firstWindow
    this.nodes = subtreeOf(hierarchy).slice(1)
  }

  node(number: number): Element {
    const node = this.nodes[number]
    if (!node) throw new Error(`There is no node ${number}: the last is ${this.nodes.length - 1}.`)
    if (!this.hierarchy.contains(node)) throw new Error(`An earlier operation took node ${number} off the screen.`)
    return node
  }

  /** Makes an empty node with the attributes that this source's format gives to every node. */
  create(className: string): Element {
    const isDump = this.firstWindow.tagName === 'node'
    const node = this.document.createElement(isDump ? 'node' : className)
    const attributes = {
      index: '0',
      text: '',
      class: className,
      package: attribute(this.firstWindow, 'package'),
      enabled: 'true',
      ...Object.fromEntries(FLAGS.map((flag) => [flag, 'false'])),
      ...(isDump ? { 'resource-id': '', 'content-desc': '' } : { displayed: 'true' }),
      ...(this.firstWindow.hasAttribute('drawing-order') ? { 'drawing-order': '1' } : {}),
    }
    for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value)
    return node
  }

  toString(): string {
    return new XMLSerializer().serializeToString(this.document)
  }
}

export const attribute = (node: Element, name: string): string => node.getAttribute(name) ?? ''
export const isSet = (node: Element, flag: string): boolean => attribute(node, flag) === 'true'
export const parentOf = (node: Element): Element => node.parentNode as Element
export const subtreeOf = (node: Element): Element[] => [node, ...node.getElementsByTagName('*')]

export function childrenOf(node: Element): Element[] {
  return [...node.childNodes].filter((child): child is Element => child.nodeType === child.ELEMENT_NODE)
}

export function boxOf(node: Element): Box {
  const [left = 0, top = 0, right = 0, bottom = 0] = attribute(node, 'bounds').match(/-?\d+/g)?.map(Number) ?? []
  return [left, top, right, bottom]
}

export function setBox(node: Element, [left, top, right, bottom]: Box): void {
  node.setAttribute('bounds', `[${left},${top}][${right},${bottom}]`)
}

function renumber(parent: Element): void {
  for (const [index, child] of childrenOf(parent).entries()) child.setAttribute('index', String(index))
}

export function detach(node: Element): void {
  const parent = parentOf(node)
  parent.removeChild(node)
  renumber(parent)
}

/** Adds a node in front of `next`, or last. Where the source gives a drawing order, it is drawn over its siblings. */
export function attach(node: Element, parent: Element, next: Element | undefined): void {
  if (node.hasAttribute('drawing-order')) {
    const orders = childrenOf(parent).map((child) => Number(attribute(child, 'drawing-order')))
    node.setAttribute('drawing-order', String(Math.max(0, ...orders) + 1))
  }
  parent.insertBefore(node, next ?? null)
  renumber(parent)
}
