// A page source never says whether a layer is clear. A check remembers the layers that a model passed its evidence through.
import { createHash } from 'node:crypto'
import { coversOf, isWritten } from '../screen/covers.ts'
import { isNotedClear, noteClear, sightOf } from '../screen/exposure.ts'
import { centreOf, sizeOf } from '../screen/geometry.ts'
import type { Element, Screen } from '../screen/screen.ts'
import { foldText, labelOf } from '../screen/text.ts'
import { subtreesOf, webViewOf } from '../screen/tree.ts'

/** A layer that has something to say, as a lock or an error page does, says it this near its middle, as a share of its height. */
const MIDDLE = 0.1
const HASH_LENGTH = 3

/** Takes the layers over what a model has passed to be clear, where no screenshot decides and they only frame the page. */
export function acceptLayersOver(screen: Screen, passed: Element[]): void {
  const unseen = subtreesOf(passed).filter((element) => !sightOf(element))
  for (const layer of panelsOver(screen, unseen).filter(isFrame)) noteClear(layer)
}

/** What to store of the accepted layers over these elements: a short hash of each one's texts. */
export function marksOfLayersOver(screen: Screen, elements: Element[]): string[] {
  const layers = panelsOver(screen, elements).filter(isNotedClear)
  return [...new Set(layers.map((layer) => hashesOf(layer).join(' ')))]
}

/** A layer is the same one while it has no more texts than then, and most are the same: its clock and date move on. */
export function recogniseLayers(screen: Screen, marks: string[]): void {
  const known = marks.map((mark) => mark.split(' '))
  for (const layer of screen.elements.filter(({ children }) => children.length > 0)) {
    const hashes = hashesOf(layer)
    const isSame = (then: string[]): boolean =>
      hashes.length <= then.length && hashes.filter((hash) => then.includes(hash)).length * 2 > then.length
    if (known.some(isSame) && isFrame(layer)) noteClear(layer)
  }
}

function panelsOver(screen: Screen, elements: Element[]): Element[] {
  const covers = elements.filter((element) => !webViewOf(element)).flatMap((element) => coversOf(screen, element))
  return [...new Set(covers.filter(({ kind }) => kind === 'panel').map(({ element }) => element))]
}

function isFrame(layer: Element): boolean {
  const offMiddle = ({ bounds }: Element): number => Math.abs(centreOf(bounds).y - centreOf(layer.bounds).y)
  return textsOf(layer).every((text) => offMiddle(text) > sizeOf(layer.bounds).height * MIDDLE)
}

function textsOf(layer: Element): Element[] {
  return subtreesOf(layer.children).filter(isWritten)
}

function hashesOf(layer: Element): string[] {
  return textsOf(layer).map((text) => {
    const wording = foldText(labelOf(text)).replace(/\p{Nd}+/gu, '0')
    return createHash('sha256').update(wording).digest('base64url').slice(0, HASH_LENGTH)
  })
}
