// What a screenshot shows in an element's box. Nothing of it is kept or written, so secrets are not masked here.
import {
  freePart,
  isOutsideWebDialog,
  isWritten,
  layersOf,
  overlappingOf,
  popUpsOf,
  rivalsOf,
  unclippedPartOf,
} from '../covers.ts'
import {
  hasWriting,
  isBoxOfTexts,
  isCollapsed,
  isInDoubt,
  isWebGraphic,
  noteUnseenWords,
  type Sight,
} from '../exposure.ts'
import {
  areaOf,
  boxesOf,
  encloses,
  holdsCentre,
  hullOf,
  inset,
  intersect,
  overlaps,
  type Rect,
  sizeOf,
} from '../geometry.ts'
import { inSameRun } from '../runs.ts'
import type { Element, Screen } from '../screen.ts'
import { labelOf } from '../text.ts'
import { isWithin, webViewOf, windowOf } from '../tree.ts'
import {
  bordersAcross,
  isFieldWithWords,
  isFilledField,
  isOblong,
  isWebDropDown,
  labelGapsOf,
  labelLineOf,
  textNodesOf,
  textsOfLayersOver,
} from '../web-content.ts'
import { evenness, NOISE, type Patch, patchOf } from './brightness.ts'
import { inkOwnerOf, isReadAsOwn } from './ink-owner.ts'
import { readBoxes, type ReadText, readWords } from './ocr.ts'
import { edgesAround } from './outline.ts'
import { loadSharp, measure, pixelsFrom, scaleRect, type Shot } from './pixels.ts'
import { showsNothing } from './render.ts'
import { hiddenUnderLayerOf } from './stacking.ts'
import { bare, READABLE_BY_OCR } from './words-seen.ts'

/** Levels of brightness run from 0 to 255. White under Material's scrim, the lightest in use, is 173. */
const DIMMED = 180
/** No page that is meant to be read has all of a text and its ground darker than this. */
const DARK = 70
const BRIGHT = 235
/** A line through a word crosses this many strokes at least; one through a divider or a card's border crosses fewer. */
const LEAST_STROKES = 3
/** Writing leaves this share of its box to its ground. */
const EVEN = 0.6
/** In the page source's pixels. */
const EDGE = 2
/** A button's border and round corners end within this share of its height, and of the screen's shorter side. */
const FRAME = { ofHeight: 0.25, ofScreen: 0.03 }
/** Under a veil that is half opaque, black on white has a contrast of 128, and most writing less than this. */
const WASHED_OUT = 80
/** A letter that can be read needs the room of a square with this share of the screen's shorter side. */
const LETTER = 0.02

type PatchReader = (box: Rect, step?: number, ignored?: Rect[]) => Patch

/**
 * Has no entry for an element of which the screenshot says nothing: a black one says nothing at all. It also has one for
 * each node that is found to lie under the page of these elements.
 */
export async function sightsIn(shot: Shot, elements: Element[]): Promise<Map<Element, Sight>> {
  const sharp = await loadSharp()
  const [{ display, scale }, pixels] = await Promise.all([measure(shot), pixelsFrom(sharp(shot.png))])
  const inPixels = (box: Rect): Rect => scaleRect(intersect(box, display), scale, Math.floor)
  const read: PatchReader = (box, step = 1, ignored = []) => patchOf(pixels, inPixels(box), step, ignored.map(inPixels))
  const whole = read(display, 4)
  const sights = new Map<Element, Sight>()
  if (whole.strokes === 0 || showsNothing(pixels)) return sights
  for (const element of elements) {
    const sight = sightFor(shot.screen, element, read, whole)
    if (sight) sights.set(element, sight)
  }
  const contested = elements.filter((element) => sights.get(element) === 'contested' && labelOf(element) !== '')
  const inLatin = contested.filter((element) => READABLE_BY_OCR.test(labelOf(element)))
  const onTop = contested.filter((element) => !inLatin.includes(element) && isOnOwnSurface(shot.screen, element, read))
  for (const element of inLatin) if (isMostlyBlank(shot.screen, element, read)) sights.set(element, 'blank')
  const { legible, words } = await legibleAmong(shot, inLatin)
  for (const element of [...onTop, ...legible]) sights.set(element, 'drawn')
  for (const element of elements) settleByLayers(shot.screen, element, read, sights)
  const look = { read, words, edgesAround: (box: Rect) => edgesAround(pixels, scaleRect(box, scale, Math.round)) }
  for (const element of elements) {
    const sight = sights.get(element)
    const owner = sight === 'contested' || !sight ? inkOwnerOf(shot.screen, element, look) : undefined
    // An icon with no name was not in doubt, so its frame adds nothing.
    if (owner && (sight || owner === 'foreign')) sights.set(element, owner)
  }
  return sights
}

/** Ink in a box that two texts share is the upper one's, where the other's whole layer is hidden. */
function settleByLayers(screen: Screen, element: Element, read: PatchReader, sights: Map<Element, Sight>): void {
  const sight = sights.get(element)
  if (!webViewOf(element) || (sight !== 'drawn' && sight !== 'contested')) return
  const hasInk = (box: Rect): boolean => read(insideEdges(box)).strokes > 0
  const hidden = hiddenUnderLayerOf(screen, element, hasInk)
  if (hidden.length === 0) return
  const rivals = rivalsOf(screen, element)
  // A message of the lower layer may be raised over all else. Then its ink does not keep to the upper layer's texts.
  const isRaised = (node: Element): boolean => {
    const free = freePart(screen, unclippedPartOf(node), boxesOf(rivalsOf(screen, node)))
    return free !== undefined && hasInk(free)
  }
  const texts = hidden.filter((node) => node.children.length === 0 && isWritten(node))
  if (texts.some(isRaised)) return
  const holdsText = (node: Element): boolean => texts.some((text) => isWithin(text, node))
  for (const node of hidden.filter(isWritten).filter(holdsText)) sights.set(node, 'blank')
  // What OCR can read, and has not, stays in doubt.
  if (sight === 'drawn' || READABLE_BY_OCR.test(labelOf(element))) return
  const isAlone = rivals.length > 0 && rivals.every((rival) => hidden.includes(rival))
  if (isAlone && isWriting(read(insideEdges(unclippedPartOf(element))))) sights.set(element, 'drawn')
}

function isWriting(patch: Patch): boolean {
  return patch.strokes >= LEAST_STROKES && evenness(patch, patch.ground) >= EVEN
}

function sightFor(screen: Screen, element: Element, read: PatchReader, whole: Patch): Sight | undefined {
  const box = unclippedPartOf(element)
  const own = read(insideEdges(box))
  const isDoubted = isInDoubt(screen, element) || isOutsideWebDialog(screen, element)
  if (own.size === 0) return undefined
  // OCR also reads what is behind a dialog that the page draws.
  if (element.ocr) {
    const isDimmed = own.brightest <= DIMMED && isGreyedPage(own, read(element.parent?.bounds ?? box, 4))
    return isDimmed ? 'dimmed' : 'drawn'
  }
  if ((isWebGraphic(element) || isBoxOfTexts(element)) && own.strokes === 0) return 'blank'
  if (isWebGraphic(element) && lacksItsLabel(screen, element, read)) return 'unlabelled'
  if ((isWebGraphic(element) || isBoxOfTexts(element)) && !isDoubted) return undefined
  // A field's own border shows that nothing lies over it, so here the edges count.
  if (isFilledField(element) && own.strokes === 0) return 'blank'
  if (isFieldWithWords(screen, element) && read(inset(box, 1)).strokes === 0) return 'blank'
  if (isFieldWithWords(screen, element) && !isDoubted) return own.strokes > 0 ? 'drawn' : undefined
  if (own.strokes === 0) return hasWriting(element) || element.role === 'text' ? 'blank' : undefined
  const isDim = (patch: Patch): boolean =>
    patch.brightest <= DARK || (patch.brightest <= DIMMED && (isDoubted || isGreyedPage(patch, whole)))
  if (isDim(own)) return 'dimmed'
  const part = writingBesideLayers(screen, element, read)
  if (part && isDim(part)) return 'dimmed'

  if (isVeiled(screen, element, own, read)) return 'dimmed'

  const lacking = wordsLackingIn(screen, element, read)
  if (lacking) return lacking
  const borders = bordersAcross(screen, element)
  if (borders.length > 0 && hasWriting(element) && read(insideEdges(box), 1, borders).strokes === 0) return 'blank'

  // Pages restyle a drop-down by making it clear and drawing their own label, which may say something else.
  if (isWebDropDown(element) && READABLE_BY_OCR.test(element.text)) return 'contested'

  const rivals = rivalsOf(screen, element)
  // A picture over a text is often clear. It is not if the box lacks the even ground that writing has.
  const isPicture = (rival: Element): boolean => !isWritten(rival) && !(rival.role === 'input' && webViewOf(rival))
  const isClear = (rival: Element): boolean => !isDoubted && isPicture(rival) && evenness(own, own.ground) >= EVEN
  const taken = boxesOf([...rivals.filter((rival) => !isClear(rival)), ...popUpsOf(element)])
  const free = freePart(screen, box, taken)
  if (!free || areaOf(free) * 2 < areaOf(box)) return 'contested'
  // A web button's text may be the name of its icon.
  const isWords = hasWriting(element) && !(webViewOf(element) && element.className.endsWith('Button'))
  const { strokes } = read(free, 1, borders)
  const isCrossed = borders.length > 0 && strokes < read(free).strokes
  const isShared = isDoubted || rivals.length > 0 || isCrossed
  const least = isWords && isShared ? Math.min(LEAST_STROKES, labelOf(element).length) : 1
  if (strokes < least) return 'contested'
  return showsOnlyItsEdge(screen, element, read) ? 'partial' : 'drawn'
}

/** A web check box's label often has no node, but it is beside the box. Here the tree names the box, and the name's place is bare. */
function lacksItsLabel(screen: Screen, toggle: Element, read: PatchReader): boolean {
  const line = labelLineOf(screen, toggle)
  const { left, right } = inset(toggle.bounds, -EDGE * 2)
  if (!line) return false
  if (read({ ...line, right: left }).strokes + read({ ...line, left: right }).strokes === 0) return true
  const isBare = (gap: Rect): boolean =>
    read({ ...gap, left: gap.left + EDGE * 2, right: gap.right - EDGE * 2 }).strokes === 0
  return labelGapsOf(screen, toggle, line)?.every(isBare) ?? false
}

/** Faint writing in the box of a layer whose own words stand out, as a board is under "Game over". */
function isVeiled(screen: Screen, element: Element, own: Patch, read: PatchReader): boolean {
  if (own.contrast >= WASHED_OUT || !hasWriting(element)) return false
  return textsOfLayersOver(screen, element)
    .filter(({ bounds }) => !overlaps(bounds, element.bounds))
    .some(({ bounds }) => read(insideEdges(bounds)).contrast > Math.max(WASHED_OUT, own.contrast * 1.5))
}

/** A dialog's edge may reach into a web element's box and brighten it. This is the writing beside that. */
function writingBesideLayers(screen: Screen, element: Element, read: PatchReader): Patch | undefined {
  if (!webViewOf(element)) return undefined
  const box = unclippedPartOf(element)
  const layers = overlappingOf(element).filter(({ children, bounds }) => children.length > 0 && !encloses(bounds, box))
  const beside = layers.length > 0 ? freePart(screen, box, boxesOf(layers)) : undefined
  if (!beside || areaOf(beside) * 4 < areaOf(box)) return undefined
  const patch = read(insideEdges(beside))
  // A small part may be a dark picture beside the words, so it must have their even ground too.
  return (areaOf(beside) * 2 >= areaOf(box) ? patch.strokes >= LEAST_STROKES : isWriting(patch)) ? patch : undefined
}

/** What is drawn in a web element's box may be only its frame, its icon or some of its words. */
function wordsLackingIn(screen: Screen, element: Element, read: PatchReader): 'blank' | 'partial' | undefined {
  if (!webViewOf(element) || !hasWriting(element)) return undefined
  const box = unclippedPartOf(element)
  const { width, height } = screen.size
  const frame = Math.round(Math.min(sizeOf(box).height * FRAME.ofHeight, Math.min(width, height) * FRAME.ofScreen))
  const isButton = element.className.endsWith('Button') && isOblong(element)
  if (isButton && read(inset(box, frame)).strokes === 0) return 'blank'
  const toggles = screen.elements.filter(({ checkable, bounds }) => checkable && overlaps(bounds, box))
  const aroundToggles = toggles.map(({ bounds }) => inset(bounds, -EDGE * 2))
  const besideToggles = toggles.length > 0 ? freePart(screen, box, aroundToggles) : undefined
  if (besideToggles && areaOf(besideToggles) * 2 > areaOf(box) && read(besideToggles).strokes === 0) return 'blank'

  const parts = textNodesOf(element)
    .filter((node) => !isCollapsed(screen, node))
    .map((node) => ({ node, patch: read(insideEdges(unclippedPartOf(node))) }))
    .filter(({ patch }) => patch.size > 0)
  const blank = parts.filter(({ patch }) => patch.strokes === 0)
  if (blank.length === 0) return undefined
  if (blank.length === parts.length) return 'blank'
  if (element.text === '') return undefined
  noteUnseenWords(
    element,
    blank.flatMap(({ node }) => node.text.split(/\s+/)),
  )
  return 'partial'
}

/** A web text has no ink where another layer lies, and what sticks out beside that layer is too small for its letters. */
function showsOnlyItsEdge(screen: Screen, element: Element, read: PatchReader): boolean {
  if (!webViewOf(element) || element.role !== 'text' || element.children.length > 0) return false
  const box = unclippedPartOf(element)
  const room = bare(element.text).length * (Math.min(screen.size.width, screen.size.height) * LETTER) ** 2
  return overlappingOf(element).some((layer) => {
    const under = intersect(box, layer.bounds)
    const beside = areaOf(box) - areaOf(under)
    if (layer.children.length === 0 || inSameRun(layer, element) || beside >= Math.min(room, areaOf(under)))
      return false
    const patch = read(insideEdges(under), 1, bordersAcross(screen, element))
    return patch.size > 0 && patch.strokes === 0
  })
}

/** Bounds are rounded, so a box's outermost pixels may be its neighbour's. */
function insideEdges(box: Rect): Rect {
  const { width, height } = sizeOf(box)
  return inset(box, Math.min(width, height) > EDGE * 8 ? EDGE : 0)
}

/** Most of its box has no rival in it, and nothing is drawn there but the borders of others. */
function isMostlyBlank(screen: Screen, element: Element, read: PatchReader): boolean {
  const box = unclippedPartOf(element)
  const free = freePart(screen, box, boxesOf(rivalsOf(screen, element)))
  if (!free || areaOf(free) * 2 < areaOf(box)) return false
  return read(insideEdges(free), 1, bordersAcross(screen, element)).strokes === 0
}

/** Dark writing on the grey that much of the screen has, with something bright elsewhere: a backdrop and its dialog. */
function isGreyedPage(own: Patch, whole: Patch): boolean {
  const bright = whole.levels.slice(BRIGHT).reduce((sum, count) => sum + count, 0) / whole.size
  const hasGreyGround = own.brightest - own.ground <= NOISE
  return hasGreyGround && evenness(whole, own.ground) >= 0.2 && bright >= 0.03
}

/** Of two texts in one place, the upper one can be read. OCR is slow to start, so it runs once for them all. */
async function legibleAmong(
  { png, screen }: Shot,
  elements: Element[],
): Promise<{ legible: Element[]; words: ReadText[] }> {
  if (elements.length === 0) return { legible: [], words: [] }
  const unmasked = { png, screen: { ...screen, elements: [], toast: undefined } }
  const words = await readWords(unmasked, hullOf(boxesOf(elements)))
  const found = elements.filter((element) => {
    const inBox = words.filter(({ bounds }) => holdsCentre(element.bounds, bounds))
    return isReadAsOwn(screen, element, inBox.map(({ text }) => text).join(' '))
  })
  // Where one of the texts on a spot has been read, the others are under it.
  const missed = elements.filter(({ bounds }) => !found.some((one) => holdsCentre(one.bounds, bounds)))
  const texts = missed.length > 0 ? await readBoxes(unmasked, boxesOf(missed)) : []
  const foundAlone = missed.filter((element, index) => isReadAsOwn(screen, element, texts[index] ?? ''))
  return { legible: [...found, ...foundAlone], words }
}

/** Whether it is on top, where OCR cannot read its script: its background ends in a rival's box, or the page is dimmed. */
function isOnOwnSurface(screen: Screen, element: Element, read: PatchReader): boolean {
  const own = read(element.bounds)
  const share = evenness(own, own.ground)
  if (share < EVEN) return false
  const rivals = rivalsOf(screen, element)
  if (rivals.some(({ bounds }) => evenness(read(bounds), own.ground) < share - 0.25)) return true
  const layers = layersOf(screen)
  const comesLast = rivals.every((rival) => (layers.get(rival) ?? 0) < (layers.get(element) ?? 0))
  const page = (webViewOf(element) ?? windowOf(element)).bounds
  const margin = read({ ...page, right: page.left + sizeOf(page).width / 50 }, 2)
  return comesLast && own.ground >= BRIGHT && margin.ground > DARK / 2 && margin.ground <= DIMMED
}
