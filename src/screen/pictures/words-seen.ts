// Whether the words that the tree gives an element are the ones that OCR finds in its box.
import { noteSight, noteUnseenWords, sightOf } from '../exposure.ts'
import { sizeOf } from '../geometry.ts'
import type { Element, Screen } from '../screen.ts'
import { foldText } from '../text.ts'
import { webViewOf } from '../tree.ts'
import type { Shot } from './pixels.ts'
import { type ReadLine, readLines } from './read-lines.ts'

export const READABLE_BY_OCR = /^(?=.*[\p{L}\p{N}])[\p{Script=Latin}\p{Script=Common}]+$/su
/** A control with fewer words, or narrower than this share of the screen, is one label and no row of several. */
const MERGED = { words: 3, width: 0.5 }

const alreadyRead = new WeakSet<Element>()

/** A web page gives a row that is one button a single node, so only reading shows whether all its parts are drawn. */
export function isWorthReading({ size }: Screen, element: Element): boolean {
  const { text, bounds, clickable, role, children } = element
  if (!clickable || role === 'input' || children.length > 0 || !webViewOf(element)) return false
  const isMerged = wordsOf(text).length >= MERGED.words && sizeOf(bounds).width >= size.width * MERGED.width
  return isMerged && READABLE_BY_OCR.test(text) && sightOf(element) === 'drawn' && !alreadyRead.has(element)
}

/** Notes the words that are not drawn, and returns whether there were any. */
export async function noteWordsSeen({ png, screen }: Shot, elements: Element[]): Promise<boolean> {
  const unmasked = { png, screen: { ...screen, elements: [], toast: undefined } }
  let hasNoted = false
  for (const element of elements) {
    alreadyRead.add(element)
    const lines = await readLines(unmasked, element.bounds)
    const words = wordsOf(element.text)
    // Words that touch a frame are read as nonsense. So is an icon, but it is not long.
    const isGarbled = ({ text, isSure, bounds }: ReadLine): boolean =>
      !isSure && sizeOf(bounds).width > sizeOf(bounds).height * 2 && !words.some((word) => isMostlyIn(word, text))
    if (lines.some(isGarbled)) continue
    const seen = lines.map(({ text }) => text).join(' ')
    const unseen = words.filter((word) => !isMostlyIn(word, seen))
    const lacks = bare(element.text).length - bare(seen).length
    // A word that was misread still has its letters there. If none was read, the text names an icon or is too hard to read.
    if (unseen.length === 0 || unseen.length === words.length || lacks * 2 < bare(unseen.join('')).length) continue
    noteSight(element, 'partial')
    noteUnseenWords(element, unseen)
    hasNoted = true
  }
  return hasNoted
}

function wordsOf(text: string): string[] {
  return text.split(/\s+/).filter((word) => bare(word) !== '')
}

export function bare(text: string): string {
  return foldText(text)
    .normalize('NFD')
    .replace(/[^\p{L}\p{N}]/gu, '')
}

/** OCR slips on a letter here and there, and a long text may be cut short on the screen. But 2 is not in 32. */
export function isMostlyIn(label: string, seen: string): boolean {
  const [wanted, found] = [bare(label).slice(0, 60), bare(seen)]
  if (/^\d+$/.test(wanted)) return found === wanted || wordsOf(seen).some((word) => bare(word) === wanted)
  const triples = Array.from({ length: Math.max(1, wanted.length - 2) }, (_, index) => wanted.slice(index, index + 3))
  return triples.filter((triple) => found.includes(triple)).length >= triples.length * 0.7
}
