// Which value belongs to which caption, where the tree has no node for the pair.
import { centreOf, sizeOf } from './geometry.ts'
import { isName } from './names.ts'
import type { Element } from './screen.ts'
import { foldText, labelOf } from './text.ts'
import { linesOf } from './tree.ts'

/** "$48.00" or "47 min", as opposed to "Room 2". */
function isFigure(text: string): boolean {
  return /\p{Nd}/u.test(text) && (!isName(text) || /^\P{L}*\p{Nd}/u.test(text))
}

interface CaptionedLines {
  own: string[]
  /** The label's other lines, each with the caption that it stands by. */
  others: { text: string; caption: string }[]
}

/**
 * Flutter and Compose merge a card into one label, a line for each part. Gives the lines that follow the caption, or
 * precede it where the card leads with a figure. Undefined when the label is no more than a title and its details.
 */
export function captionedLinesOf(element: Element, caption: string): CaptionedLines | undefined {
  const isCaption = (line: string): boolean => foldText(line) === foldText(caption)
  const merged = [element.text, element.description]
    .map((label) => label.split('\n').filter((line) => line.trim() !== ''))
    .find((lines) => lines.some(isCaption))
  if (!merged || merged.length <= 2 || (merged.length === 3 && isCaption(merged[0] ?? ''))) return undefined
  const leadsWithValue =
    isFigure(merged[0] ?? '') && merged.length % 2 === 0 && merged.every((line, at) => at % 2 === 0 || !isFigure(line))
  const lines = leadsWithValue ? merged.toReversed() : merged
  const own = lines.flatMap((line, at) => (isCaption(line) ? valuesAfter(lines, at) : []))
  const others = lines.flatMap((text, at) =>
    isCaption(text) || own.includes(at) ? [] : [{ text, caption: lines[at - 1] ?? lines[at + 1] ?? '' }],
  )
  return { own: own.map((at) => lines[at] ?? ''), others }
}

/** The places of a caption's values: the figures that follow it, or else the one line that does. */
function valuesAfter(lines: string[], caption: number): number[] {
  const following = lines.map((_, at) => at).slice(caption + 1)
  // After a value, "10% off" is the next caption.
  const end = following.findIndex((at, count) => !isFigure(lines[at] ?? '') || (count > 0 && isName(lines[at] ?? '')))
  if (end !== 0) return following.slice(0, end < 0 ? undefined : end)
  // In "Subtotal, $48.00, Delivery, Free, Total, $48.00", "Free" is a value, and "Total" is none of its.
  const lastFigure = lines.slice(0, caption).findLastIndex(isFigure)
  const isItselfAValue = lastFigure >= 0 && (caption - lastFigure) % 2 === 0
  return isItselfAValue ? [] : following.slice(0, 1)
}

/** For one of several captions that stand side by side, each over or under a figure: its figure, or two if both are as near. */
export function columnValuesOf(caption: Element): Element[] {
  const siblings = caption.parent?.children ?? []
  // The captions may have one box, and the figures another.
  const cousins = caption.parent?.parent?.children.flatMap(({ children }) => children)
  const nodes = cousins && linesOf(siblings).length === 1 && siblings.length > 1 ? cousins : siblings
  const lines = linesOf(nodes.filter((node) => node.role === 'text' && labelOf(node) !== ''))
  const at = lines.findIndex((line) => line.includes(caption))
  const captions = lines[at] ?? []
  const isFigures = (line: Element[] | undefined): line is Element[] =>
    line?.length === captions.length &&
    line.every((cell, index) => isInColumn(cell, captions[index])) &&
    line.some((cell) => isFigure(labelOf(cell))) &&
    line.filter(isWords).length * 2 < line.length
  // One value may be a word, such as "Off", and one caption may start with a number.
  const areCaptions =
    captions.every((one) => isName(labelOf(one))) && captions.filter(isWords).length * 2 > captions.length
  if (captions.length < 2 || !areCaptions) return []

  const cells = [-1, 1].flatMap((step) => {
    const line = lines[at + step]
    // Several lines of figures are a table, whose heading has no one value.
    return isFigures(line) && !isFigures(lines[at + 2 * step]) ? (line[captions.indexOf(caption)] ?? []) : []
  })
  const gapTo = ({ bounds }: Element): number =>
    Math.max(bounds.top - caption.bounds.bottom, caption.bounds.top - bounds.bottom)
  const { height } = sizeOf(caption.bounds)
  const nearest = Math.min(height, ...cells.map(gapTo))
  return cells.filter((cell) => gapTo(cell) <= nearest + height / 10)
}

function isWords(cell: Element): boolean {
  return isName(labelOf(cell)) && !isFigure(labelOf(cell))
}

function isInColumn({ bounds: a }: Element, caption: Element | undefined): boolean {
  const b = caption?.bounds
  if (!b) return false
  const offsets = [a.left - b.left, a.right - b.right, centreOf(a).x - centreOf(b).x]
  return offsets.some((offset) => Math.abs(offset) <= sizeOf(b).height / 4)
}
