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
  const leadsWithValue = isFigure(merged[0] ?? '') && !isFigure(merged.at(-1) ?? '') && merged.length % 2 === 0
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
  const end = following.findIndex((at) => !isFigure(lines[at] ?? ''))
  if (end !== 0) return following.slice(0, end < 0 ? undefined : end)
  // In "Subtotal, $48.00, Delivery, Free, Total, $48.00", "Free" is a value, and "Total" is none of its.
  const lastFigure = lines.slice(0, caption).findLastIndex(isFigure)
  const isItselfAValue = lastFigure >= 0 && (caption - lastFigure) % 2 === 0
  return isItselfAValue ? [] : following.slice(0, 1)
}

/** For one of several captions that stand side by side, each over or under a figure: its figure, or two if both are as near. */
export function columnValuesOf(caption: Element): Element[] {
  const texts = caption.parent?.children.filter((node) => node.role === 'text' && labelOf(node) !== '') ?? []
  const lines = linesOf(texts)
  const at = lines.findIndex((line) => line.includes(caption))
  const captions = lines[at] ?? []
  const isFigures = (line: Element[] | undefined): line is Element[] =>
    line?.length === captions.length &&
    line.every((cell, index) => isInColumn(cell, captions[index])) &&
    line.some((cell) => isFigure(labelOf(cell))) &&
    line.every((cell) => isFigure(labelOf(cell)) || !isName(labelOf(cell)))
  if (captions.length < 2 || !captions.every((one) => isName(labelOf(one)) && !isFigure(labelOf(one)))) return []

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

function isInColumn({ bounds: a }: Element, caption: Element | undefined): boolean {
  const b = caption?.bounds
  if (!b) return false
  const offsets = [a.left - b.left, a.right - b.right, centreOf(a).x - centreOf(b).x]
  return offsets.some((offset) => Math.abs(offset) <= sizeOf(b).height / 4)
}
