// A short hash of the texts at the top of a page. It changes when one of them is added, lost or reworded.
import { hash } from 'node:crypto'
import { holdsSecret } from '../core/secrets.ts'
import { cached } from './cached.ts'
import type { Element, Screen } from './screen.ts'
import { foldText, ownTextOf } from './text.ts'
import { isWithin } from './tree.ts'

/** Few enough to stay on the screen when a line above them goes, and the rest moves up. */
const MOST_TEXTS = 10
const LEAST_TEXTS = 2
const LENGTH = 6

const hasText = (element: Element): boolean => element.role !== 'webview' && foldText(ownTextOf(element)) !== ''

/** A box may repeat the texts inside it as its own. */
export function isInnermostText(element: Element): boolean {
  const holdsText = (node: Element): boolean => node.children.some((child) => hasText(child) || holdsText(child))
  return hasText(element) && !holdsText(element)
}

const textsOn = cached((screen: Screen) =>
  screen.elements.filter((one) => one.package === screen.package && one.role !== 'input' && isInnermostText(one)),
)

/** Undefined for a page with too few texts to be known by. */
export function printOf(screen: Screen): string | undefined {
  return digest(textsOn(screen))
}

/** The print that the page would have without this element. Undefined if another text in its place would not change that. */
export function printWithout(screen: Screen, element: Element): string | undefined {
  const texts = textsOn(screen)
  const isOwn = (text: Element): boolean => isWithin(text, element)
  return texts.slice(0, MOST_TEXTS).some(isOwn) ? digest(texts.filter((text) => !isOwn(text))) : undefined
}

function digest(texts: Element[]): string | undefined {
  if (texts.length < LEAST_TEXTS) return undefined
  const wordings = texts
    .slice(0, MOST_TEXTS)
    .map(ownTextOf)
    .map((text) => (holdsSecret(text) ? '' : foldText(text).replace(/\p{Nd}+/gu, '0')))
  return hash('sha1', JSON.stringify(wordings), 'base64url').slice(0, LENGTH)
}
