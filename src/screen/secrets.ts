// Where a screen shows a secret. Worked out when something is written, so it knows of secrets that came after the read.
import { holdsSecret, maskForModel, maskOfPart, redact, secretValues } from '../core/secrets.ts'
import { type Rect, sizeOf } from './geometry.ts'
import { parseScreen, PageSourceError } from './parse.ts'
import type { Element, Screen } from './screen.ts'
import { foldText, ownTextOf, textsOf } from './text.ts'

/** Boxes of one row differ by rounding. */
const SAME_SIZE_PX = 2
const STRUCTURE = new Set(['bounds', 'class', 'package'])
const DOT = /•|&#8226;|&#x2022;/
const ATTRIBUTE = /([\w-]+)=(?:"([^"]*)"|'([^']*)')/g
const TAG = /<[^\s<>]+(?:\s+[\w-]+=(?:"[^"]*"|'[^']*'))+/g

interface Piece {
  element: Element
  text: string
}

/** The elements that each show a piece of a secret, as the boxes of a PIN do, and the mask of each. */
export function secretPartsOn({ elements }: Screen): Map<Element, string> {
  const parts = new Map<Element, string>()
  const values = secretValues()
  if (values.length === 0) return parts
  const pieces = piecesOf(elements)
  for (const value of values) {
    const wanted = bare(value)
    for (let first = 0; first < pieces.length; first += 1) {
      const run = runFrom(pieces, first, wanted)
      if (run.length < 2) continue
      const isWhole = run.map(({ text }) => text).join('') === wanted
      const neighbours = [pieces[first - 1], pieces[first + run.length]]
      if (!(isWhole ? standsApart(run, neighbours) : hasEmptyBoxNext(run, elements))) continue
      const texts = run.map(({ element }) => ownTextOf(element))
      for (const [index, { element }] of run.entries()) parts.set(element, maskOfPart(value, texts, index))
    }
  }
  return parts
}

function bare(text: string): string {
  return foldText(text).replace(/[\s(),./-]/g, '')
}

/** A box may have a description, such as "First digit", around the node that holds its character. */
function piecesOf(elements: Element[]): Piece[] {
  const holdsText = (element: Element): boolean => element.children.some((child) => child.text || holdsText(child))
  return elements
    .filter((element) => element.text || (element.description && !holdsText(element)))
    .map((element) => ({ element, text: bare(ownTextOf(element)) }))
    .filter(({ text }) => text !== '')
}

/** The pieces from `first` on that spell the start of `wanted`. */
function runFrom(pieces: Piece[], first: number, wanted: string): Piece[] {
  const run: Piece[] = []
  let spelled = 0
  for (let piece = pieces[first]; piece && wanted.startsWith(piece.text, spelled); piece = pieces[first + run.length]) {
    run.push(piece)
    spelled += piece.text.length
  }
  return run
}

/** A keypad spells 1234 too, but over two rows and among more keys. Masking those keys would give the secret away. */
function standsApart(run: Piece[], neighbours: (Piece | undefined)[]): boolean {
  const isAlike = (other: Piece): boolean =>
    run.some(({ element, text }) => text.length === other.text.length && isSameKind(element, other.element))
  return isOneLine(run.map(({ element }) => element.bounds)) || !neighbours.some((other) => other && isAlike(other))
}

/** The secret is still being entered, or the app dropped its end. */
function hasEmptyBoxNext(run: Piece[], elements: Element[]): boolean {
  const last = run.at(-1)?.element
  if (!last) return false
  const line = run.map(({ element }) => element.bounds)
  const next = elements.slice(elements.indexOf(last) + 1).find((other) => isSameKind(last, other))
  return next?.text === '' && isOneLine([...line, next.bounds])
}

function isOneLine(boxes: Rect[]): boolean {
  return Math.max(...boxes.map(({ top }) => top)) < Math.min(...boxes.map(({ bottom }) => bottom))
}

function isSameKind(a: Element, b: Element): boolean {
  return a.className === b.className && Math.abs(sizeOf(a.bounds).height - sizeOf(b.bounds).height) <= SAME_SIZE_PX
}

/** The elements that show a secret, or a piece of one. */
export function secretHoldersOn(screen: Screen): Element[] {
  const parts = secretPartsOn(screen)
  const holds = ({ text, description, hint, error = '' }: Element): boolean =>
    [text, description, hint, error].some((label) => label !== '' && holdsSecret(label))
  return screen.elements.filter((element) => parts.has(element) || holds(element))
}

/** Whether a picture of this screen has anything to mask. */
export function showsSecret(screen: Screen): boolean {
  return secretHoldersOn(screen).length > 0 || (screen.toast !== undefined && holdsSecret(screen.toast))
}

/** An element with the mask of its piece of a secret in place of that piece. For writing only. */
export function withPartMasked(element: Element, mask: string | undefined): Element {
  if (mask === undefined) return element
  const { text, description } = element
  return { ...element, text: text && mask, description: description.replaceAll(ownTextOf(element), mask) }
}

/** `textsOf`, for a model or a trace. */
export function maskedTextsOf(screen: Screen): string[] {
  const parts = secretPartsOn(screen)
  const elements = screen.elements.map((element) => withPartMasked(element, parts.get(element)))
  return textsOf({ ...screen, elements }).map(maskForModel)
}

/** A page source as it may be kept. Its markup and geometry stay as they are, whatever the secrets look like. */
export function redactSource(xml: string): string {
  let parts: [Element, string][]
  try {
    parts = [...secretPartsOn(parseScreen(xml))]
  } catch (error) {
    if (!(error instanceof PageSourceError)) throw error
    // With no tree there is no telling which lone characters are boxes.
    return secretValues().length > 0 ? redact(xml).replace(/ (text|content-desc)="[^"]"/g, ' $1="•"') : xml
  }
  return xml.replace(TAG, (tag) => {
    const [element, mask] = parts.find(([{ bounds }]) => tag.includes(`bounds="[${bounds.left},${bounds.top}]`)) ?? []
    const isPassword = tag.includes(' password="true"')
    return tag.replace(ATTRIBUTE, (attribute, name: string, double?: string, single?: string) => {
      const value = double ?? single ?? ''
      if (STRUCTURE.has(name) || value === '') return attribute
      let masked = redact(value)
      if (element && mask && name === 'text') masked = mask
      else if (element && mask && name === 'content-desc') masked = masked.replaceAll(ownTextOf(element), mask)
      // A password field shows its last character for a moment.
      else if (isPassword && name === 'text' && DOT.test(value)) masked = value.replace(/&[#\w]+;|[^]/g, '•')
      return attribute.slice(0, name.length + 2) + masked + attribute.slice(-1)
    })
  })
}
