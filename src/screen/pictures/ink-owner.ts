// Whose ink is in the box of a web control that shares it with other texts. That the control's name was not read there
// says little: it may stand for an icon or for other words, or be in a script that OCR does not know.
import { isWritten, overlappingOf, rivalsOf, unclippedPartOf } from '../covers.ts'
import { hasWriting, type Sight } from '../exposure.ts'
import { encloses, holdsCentre, inset, overlaps, type Rect, sizeOf } from '../geometry.ts'
import type { Element, Screen } from '../screen.ts'
import { labelOf } from '../text.ts'
import { isWithin, webViewOf } from '../tree.ts'
import { isWebDropDown } from '../web-content.ts'
import { evenness, NOISE, type Patch } from './brightness.ts'
import type { ReadText } from './ocr.ts'
import { bare, isMostlyIn } from './words-seen.ts'

/** In pixels. Of two boxes whose sides are this close, either may have drawn an outline. */
const SAME_BOX = 8
/** Letters are closer together than this share of the screen's shorter side. */
const LETTER_GAP = 0.012
/** A round button leaves the corners of its box to what is under it. As shares of its height: from the top, and from the side. */
const ROUND = { corner: 0.25, curve: 0.08 }
/** OCR reads a shorter word into an icon. */
const LEAST_LETTERS = 3
/** Across a few letters, this share of the pixels is their ground. */
const EVEN = 0.4

/** What the screenshot has in and around a box. */
interface Look {
  read: (box: Rect) => Patch
  edgesAround: (box: Rect) => number
  words: ReadText[]
}

/** `framed` if the control's own outline is drawn, `foreign` if another text is drawn instead, or else undefined. */
export function inkOwnerOf(screen: Screen, control: Element, look: Look): Sight | undefined {
  // Pages make check boxes and drop-downs clear on purpose, and draw their own under them.
  if (!webViewOf(control) || !control.clickable || control.checkable || isWebDropDown(control)) return undefined
  const isButton = control.className.endsWith('Button')
  if (!isButton && !hasWriting(control)) return undefined
  const rivals = rivalsOf(screen, control).filter((rival) => isWritten(rival) && !isStretchedOver(control, rival))
  if (rivals.length === 0) return undefined
  const box = unclippedPartOf(control)
  const hasTwin = overlappingOf(control).some(({ bounds }) => isSameBox(bounds, box))
  const edges = hasTwin ? 0 : look.edgesAround(box)
  if (edges === 4 && isButton) return 'framed'
  // One edge may be a divider's.
  if (edges > 1) return undefined
  const isRead = look.words.some((word) => holdsCentre(box, word.bounds) && isWordOfRival(word, control, rivals))
  return isRead || (!hasTwin && isWrittenThrough(screen, control, rivals, look)) ? 'foreign' : undefined
}

function isSameBox(a: Rect, b: Rect): boolean {
  return encloses(inset(a, -SAME_BOX), b) && encloses(inset(b, -SAME_BOX), a)
}

/** A clear control that fills a card makes all of the card tappable, and the card's texts are what is seen of it. */
function isStretchedOver({ parent, bounds }: Element, text: Element): boolean {
  return parent !== undefined && isWithin(text, parent) && isSameBox(parent.bounds, bounds)
}

/** The reading has the element's words, and not just as a part of a rival's: "Panel" is also read in "This panel slides". */
export function isReadAsOwn(screen: Screen, element: Element, reading: string): boolean {
  const label = labelOf(element)
  if (!isMostlyIn(label, reading)) return false
  const alike = webViewOf(element) ? rivalsOf(screen, element).filter((rival) => isMostlyIn(label, labelOf(rival))) : []
  return !reading.split(/\s+/).some((word) => isWordOf(alike, word, element))
}

function isWordOfRival({ text, bounds }: ReadText, control: Element, rivals: Element[]): boolean {
  const there = rivals.filter((rival) => holdsCentre(rival.bounds, bounds))
  return isWordOf(there, text, control)
}

/** One of the rivals has the word, and the element does not. */
function isWordOf(rivals: Element[], text: string, element: Element): boolean {
  const word = bare(text)
  const says = (node: Element): boolean => bare(labelOf(node)).includes(word)
  const isOwn = (node: Element): boolean => says(node) || node.children.some(isOwn)
  return word.length >= LEAST_LETTERS && !isOwn(element) && rivals.some(says)
}

/** A rival's line runs through a side of the control's box: there is ink on one ground just outside it and just inside. */
function isWrittenThrough(screen: Screen, control: Element, rivals: Element[], { read }: Look): boolean {
  const box = unclippedPartOf(control)
  const { height } = sizeOf(box)
  const gap = Math.round(Math.min(screen.size.width, screen.size.height) * LETTER_GAP)
  const [corner, curve] = [Math.round(height * ROUND.corner), Math.ceil(height * ROUND.curve)]
  const stripAt = (left: number): Rect => ({
    left,
    right: left + gap,
    top: box.top + corner,
    bottom: box.bottom - corner,
  })
  const isInked = (patch: Patch): boolean => patch.strokes > 0 && evenness(patch, patch.ground) >= EVEN
  const sides = [
    { outside: stripAt(box.left - gap), inside: stripAt(box.left + curve) },
    { outside: stripAt(box.right), inside: stripAt(box.right - curve - gap) },
  ]
  return sides.some(({ outside, inside }) => {
    const leaves = screen.elements.filter(({ children, bounds }) => children.length === 0 && overlaps(bounds, outside))
    // A backdrop draws no ink, but any other neighbour may.
    const owners = leaves.filter((leaf) => isWritten(leaf) || !encloses(leaf.bounds, box))
    if (owners.length === 0 || !owners.every((leaf) => rivals.includes(leaf) && overlaps(leaf.bounds, inside)))
      return false
    const [outer, inner] = [read(outside), read(inside)]
    return isInked(outer) && isInked(inner) && Math.abs(outer.ground - inner.ground) <= NOISE
  })
}
