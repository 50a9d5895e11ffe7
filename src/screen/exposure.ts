// Whether a person can see an element. Whether a finger can reach it is another question, which hit.ts answers.
import { type Cover, type CoverKind, coversOf, freePart, isWritten, scrollerHiding, unclippedPartOf } from './covers.ts'
import { describeElement } from './describe.ts'
import { holdsCentre, type Rect, sizeOf } from './geometry.ts'
import { matchesPattern } from './pattern.ts'
import { joinedPiecesOf } from './runs.ts'
import type { Element, Screen } from './screen.ts'
import { foldText } from './text.ts'
import { webViewOf } from './tree.ts'
import { isFieldWithWords, textNodesOf } from './web-content.ts'

/** A box thinner than this share of the screen's shorter side shows nothing of its text. */
const HAIRLINE = 0.005

export type Exposure = 'visible' | 'covered' | 'unknown'

/**
 * What a screenshot has in an element's box. `contested` is writing that may be another element's, and `foreign` is writing
 * that is. `framed` is a button whose outline is drawn, around something that was not read as its name. `partial` lacks
 * some words, and `unlabelled` is a check box whose label is not drawn.
 */
export type Sight = 'drawn' | 'blank' | 'unlabelled' | 'dimmed' | 'contested' | 'foreign' | 'framed' | 'partial'

const sights = new WeakMap<Element, Sight>()

/** Records what the screenshot shows in the element's box, for `exposureOf` to use from now on. */
export function noteSight(element: Element, sight: Sight): void {
  sights.set(element, sight)
}

export function sightOf(element: Element): Sight | undefined {
  return sights.get(element)
}

const unseenWords = new WeakMap<Element, string[]>()

/** These words of a merged text are not drawn. The rest are. */
export function noteUnseenWords(element: Element, words: string[]): void {
  unseenWords.set(element, words.map(foldText).filter(Boolean))
}

/** Only some of the element's words are drawn, but those of `part` are among them. */
export function isPartSeen(screen: Screen, element: Element, part: string): boolean {
  const wanted = foldText(part)
  const touches = (word: string): boolean => wanted.split(' ').some((own) => own.includes(word) || word.includes(own))
  const isApart = unseenWords.get(element)?.every((word) => !touches(word)) === true
  return isApart && sights.get(element) === 'partial' && byTree(screen, element, systemWindowsOf(screen)) === 'visible'
}

/** Only some of the element's words are drawn, and the pattern fits those alone too. */
export function isPatternSeen(screen: Screen, element: Element, pattern: string): boolean {
  const words = foldText(element.text).split(' ')
  const unseen = unseenWords.get(element)
  if (sights.get(element) !== 'partial' || !unseen?.every((word) => words.includes(word))) return false
  const drawn = words.filter((word) => !unseen.includes(word)).join(' ')
  return matchesPattern(drawn, pattern) && byTree(screen, element, systemWindowsOf(screen)) === 'visible'
}

const clearLayers = new WeakSet<Element>()

/** From now on, this layer hides only what its own texts lie on, unless a screenshot says otherwise. */
export function noteClear(layer: Element): void {
  clearLayers.add(layer)
}

export function isNotedClear(layer: Element): boolean {
  return clearLayers.has(layer)
}

const SURE: CoverKind[] = ['solid']
const LIKELY: CoverKind[] = [...SURE, 'bar', 'scrim']
const POSSIBLE: CoverKind[] = [...LIKELY, 'panel', 'web control']

function isLeftFree(screen: Screen, element: Element, kinds: CoverKind[], more: Rect[] = []): boolean {
  const covers = coversOf(screen, element).filter(({ kind }) => kinds.includes(kind))
  return freePart(screen, unclippedPartOf(element), [...more, ...covers.map(({ box }) => box)]) !== undefined
}

export function systemWindowsOf({ keyboard, bars = [] }: Screen): Rect[] {
  return keyboard ? [keyboard, ...bars] : bars
}

function byTree(screen: Screen, element: Element, windows: Rect[]): Exposure {
  if (!isLeftFree(screen, element, LIKELY, windows)) return 'covered'
  const isReadable = element.ocr !== 'doubtful' && !isCollapsed(screen, element) && !textOver(screen, element)
  return isReadable && isLeftFree(screen, element, POSSIBLE, windows) ? 'visible' : 'unknown'
}

function exposureAmong(screen: Screen, element: Element, windows: Rect[]): Exposure {
  if (piecesOf(element)) {
    const exposures = wordsIn(element).map((piece) => exposureAmong(screen, piece, windows))
    if (exposures.every((one) => one === 'visible')) return 'visible'
    return exposures.every((one) => one === 'covered') ? 'covered' : 'unknown'
  }
  const told = byTree(screen, element, windows)
  if (element.ocr === 'doubtful') return told
  switch (sights.get(element)) {
    case undefined:
      return told === 'unknown' && isOnlyUnderClearLayers(screen, element) ? 'visible' : told
    case 'drawn':
      return isLeftFree(screen, element, SURE, windows) && !isCollapsed(screen, element) ? 'visible' : told
    case 'blank':
    case 'unlabelled':
      return 'covered'
    case 'dimmed':
    case 'contested':
    case 'foreign':
    case 'framed':
    case 'partial':
      return told === 'covered' ? told : 'unknown'
  }
}

function isOnlyUnderClearLayers(screen: Screen, element: Element): boolean {
  const covers = coversOf(screen, element)
  const isHarmless = ({ kind, element: upper }: Cover): boolean =>
    kind === 'panel' ? clearLayers.has(upper) : ['clear', 'list'].includes(kind) && !isWritten(upper)
  return covers.some(({ kind }) => kind === 'panel') && covers.every(isHarmless) && !isCollapsed(screen, element)
}

/** The nodes that draw a text which is read as this element's. */
export function piecesOf(element: Element): Element[] | undefined {
  return element.pieces ?? (hasWriting(element) ? undefined : joinedPiecesOf(element))
}

function wordsIn(element: Element): Element[] {
  const pieces = piecesOf(element)
  const written = pieces?.filter(isWritten) ?? []
  return written.length > 0 ? written : (pieces ?? [element])
}

/** Covered or unknown never proves that something is absent. */
export function exposureOf(screen: Screen, element: Element): Exposure {
  return exposureAmong(screen, element, systemWindowsOf(screen))
}

/** As `exposureOf`, but the keyboard does not count: it changes nothing under it, and can be put away. */
export function exposureInPageOf(screen: Screen, element: Element): Exposure {
  return exposureAmong(screen, element, [])
}

/** Under a sheet, a dialog, a bar or another page. */
export function isBuried(screen: Screen, element: Element): boolean {
  return exposureInPageOf(screen, element) === 'covered' || sights.get(element) === 'dimmed'
}

/** The tree has a layer over the element, or other words on its spot. */
export function isInDoubt(screen: Screen, element: Element): boolean {
  return byTree(screen, element, []) !== 'visible'
}

/**
 * Those of the elements, or their pieces, of which a screenshot could say more than the tree. A web page keeps text of
 * opacity 0 in its tree, and any layer over a text may have a background.
 */
export function worthALook(screen: Screen, elements: Element[]): Element[] {
  return [...new Set(elements.flatMap(wordsIn))].filter((element) => {
    if (sights.has(element) || isCollapsed(screen, element)) return false
    if (element.ocr) return element.ocr === 'sure'
    if (!isLeftFree(screen, element, SURE, systemWindowsOf(screen))) return false
    if (isInDoubt(screen, element)) return true
    const mayBeUnseen = webViewOf(element) !== undefined || !isLeftFree(screen, element, ['clear', 'list'])
    if (mayBeUnseen && hasWriting(element)) return true
    return isWebGraphic(element) || isFieldWithWords(screen, element) || isBoxOfTexts(element)
  })
}

/** A web control that is drawn with no words, as a check box or an icon is. An empty field may rightly be blank. */
export function isWebGraphic(element: Element): boolean {
  const isControl = element.checkable || (element.className.endsWith('Button') && element.children.length === 0)
  return isControl && !hasWriting(element) && webViewOf(element) !== undefined
}

/** A part of a web page that has no words of its own, but holds some. */
export function isBoxOfTexts(element: Element): boolean {
  return !hasWriting(element) && element.role !== 'input' && textNodesOf(element).length > 0
}

/** A description may name a picture, and a field's text may be a space or a dot. */
export function hasWriting(element: Element): boolean {
  const isOwn = element.text !== '' && !element.checkable && element.role !== 'input' && isWritten(element)
  return isOwn || (element.clickable && element.children.some(hasWriting))
}

export function isCollapsed({ size }: Screen, { text, bounds }: Element): boolean {
  const { width, height } = sizeOf(bounds)
  return text !== '' && Math.min(width, height) < Math.min(size.width, size.height) * HAIRLINE
}

function textOver(screen: Screen, element: Element): Element | undefined {
  return coversOf(screen, element).find(({ kind }) => kind === 'words')?.element
}

/** Why the element is not `visible`. */
export function describeCover(screen: Screen, whole: Element): string {
  const element = wordsIn(whole).find((piece) => exposureOf(screen, piece) !== 'visible') ?? whole
  const name = describeElement(whole)
  const scroller = scrollerHiding(element)
  if (scroller) return `${name} is scrolled out of ${describeElement(scroller)}`
  if (isCollapsed(screen, element)) return `${name} is too thin to be read`
  if (element.ocr === 'doubtful') return `${name} is a doubtful reading`
  const cover = mainCoverOf(screen, element, LIKELY)
  if (cover && !isLeftFree(screen, element, LIKELY)) return `${name} is covered by ${describeElement(cover.element)}`
  if (!isLeftFree(screen, element, LIKELY, systemWindowsOf(screen))) {
    return `${name} is covered by ${screen.keyboard ? 'the keyboard' : 'a system bar'}`
  }
  const sight = sights.get(element)
  if (sight === 'blank') return `${name} is in the page source, but the screenshot shows nothing in its place`
  if (sight === 'unlabelled') return `${name} has a label in the page source, but the screenshot shows none beside it`
  if (sight === 'foreign') return `${name} is in the page source, but the screenshot shows another text in its place`
  if (sight === 'partial') return `${name} is in the page source, but the screenshot shows only a part of it`
  if (sight === 'dimmed') return `${name} is dimmed, as a page behind a dialog is`
  const over = textOver(screen, element)
  if (over) return `${name} has ${describeElement(over)} drawn over it`
  const layer = mainCoverOf(screen, element, POSSIBLE)
  if (layer && !webViewOf(element)) return `${name} lies under ${describeElement(layer.element)}, which may hide it`
  return `${name} overlaps other web content, so it may be hidden`
}

function mainCoverOf(screen: Screen, element: Element, kinds: CoverKind[]): Cover | undefined {
  const covers = coversOf(screen, element).filter(({ kind }) => kinds.includes(kind))
  return covers.find(({ box }) => holdsCentre(box, element.bounds)) ?? covers[0]
}
