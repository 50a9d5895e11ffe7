import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { DOMParser } from '@xmldom/xmldom'
import { capturesDir, hasCaptures, readCapture } from '../support/captures.ts'

export const flowNames = hasCaptures ? readdirSync(join(capturesDir, 'flows')) : []

/** A captured flow as `phone.play` takes it. */
export function screensOf(flow) {
  return JSON.parse(readCapture(`flows/${flow}/flow.json`)).steps.map(({ xml, image, action, target }) => {
    const source = readCapture(`flows/${flow}/${xml}`)
    const screenshot = image ? readFileSync(join(capturesDir, 'flows', flow, image)) : undefined
    return {
      name: `${flow}/${xml}`,
      source,
      screenshot,
      action,
      target: action?.type === 'tap' ? tapped(source, target) : undefined,
    }
  })
}

/** The nodes that take up room. They are read without the product's parser, whose work they are to judge. */
function nodesOf(source) {
  const all = new DOMParser().parseFromString(source.trim(), 'text/xml').getElementsByTagName('*')
  return Array.from(all, (xml) => ({
    xml,
    bounds: (xml.getAttribute('bounds')?.match(/-?\d+/g) ?? [0, 0, 0, 0]).map(Number),
    labels: [xml.getAttribute('text'), xml.getAttribute('content-desc')].filter((label) => label?.trim()),
    id: xml.getAttribute('resource-id')?.replace(/^[\w.]+:id\//, ''),
    isClickable: xml.getAttribute('clickable') === 'true',
  })).filter(({ bounds: [left, top, right, bottom] }) => right > left && bottom > top)
}

export function holds([left, top, right, bottom], { x, y }) {
  return x >= left && x < right && y >= top && y < bottom
}

export function isInside(node, outer) {
  for (let xml = node.xml; xml; xml = xml.parentNode) if (xml === outer.xml) return true
  return false
}

/** Where a capture names a whole list as its target, what was tapped is the row under the finger. */
function tapped(source, { class: className, bounds, point: [x, y] }) {
  const nodes = nodesOf(source)
  const named = nodes.filter(
    (each) => isDeepStrictEqual(each.bounds, bounds) && each.xml.getAttribute('class') === className,
  )
  const node = className.endsWith('RecyclerView')
    ? nodes.findLast((each) => each.isClickable && holds(each.bounds, { x, y }))
    : (named.findLast(({ isClickable }) => isClickable) ?? named[0])
  return { bounds: node.bounds, node, nodes }
}
