import { captionedLinesOf, columnValuesOf } from '../../screen/captions.ts'
import { locateOne } from '../../screen/match.ts'
import { isName } from '../../screen/names.ts'
import { ownerOf, rowmatesOf } from '../../screen/rows.ts'
import { joinedTextOf } from '../../screen/runs.ts'
import type { Element, Screen } from '../../screen/screen.ts'
import type { Selector } from '../../screen/selector.ts'
import { foldSpacing, foldText, isRange, ownTextOf } from '../../screen/text.ts'
import { closest, isInput, isRightToLeft, isWithin, sharesLine, subtreesOf } from '../../screen/tree.ts'
import { amountsIn } from '../amounts.ts'

/** A text that may be the value of a target. */
export interface ShownValue {
  text: string
  element: Element
  /** Set when the text stands on another line of the row, after a caption of its own. */
  caption?: string
}

const HAS_SUBSTANCE = /[\p{L}\p{N}]/u

/** All that may be meant by the target's value: its own if it has one, else what its row shows. Never the label that names it. */
export function valuesOf(screen: Screen, selector: Selector, element: Element): ShownValue[] {
  const field = closest(element, isInput)
  if (field) return [{ text: field.text, element: field }]
  const lines = selector.label === undefined ? undefined : captionedLinesOf(element, selector.label)
  if (lines) {
    const ownKinds = new Set(lines.own.map(kindOf))
    const others = lines.others.filter(({ text }) => !ownKinds.has(kindOf(text)))
    return [...lines.own.map((text) => ({ text })), ...others].map((line) => ({ ...line, element }))
  }
  const joined = selector.label === undefined ? joinedTextOf(element) : undefined
  if (joined) return [withoutCaption({ text: joined, element }, selector.containing)]
  const inside = subtreesOf([element])
  const isNamedByLabel = selector.label !== undefined && !selector.countVaries
  const isValue = ({ text }: ShownValue): boolean =>
    !isNamedByLabel || foldText(text) !== foldText(selector.label ?? '')
  const own = inside
    .flatMap((node) => textsIn(node, node === element && isNamedByLabel))
    .map((value) => withoutCaption(value, selector.containing))
    .filter((value) => isValue(value) && HAS_SUBSTANCE.test(value.text))
  if (own.length > 0) return own
  // A text view that its id names and that is empty has no value; its neighbour's is not a stand-in.
  if (selector.label === undefined && selector.containing === undefined && element.role === 'text') return []

  const inColumn = columnValuesOf(element)
  if (inColumn.length > 0) return inColumn.flatMap((cell) => textsIn(cell, false))

  // A row that repeats its texts as its own description adds nothing to them.
  const row = rowmatesOf(element).filter(
    (mate) => !isWithin(element, mate) && !(mate.parent && closest(mate.parent, isInput)),
  )
  const beside = withoutRanges(row.flatMap((mate) => textsIn(mate, false)).filter(isValue))
  const values = beside.filter(({ text, element: mate }) => mate.role === 'input' || HAS_SUBSTANCE.test(text))
  if (values.length === 0) return captionedField(screen, selector)
  return values.map((value) => ({ ...value, caption: otherCaptionOf(value.element, element, row) }))
}

/**
 * Narrows the values to those that could be mistaken for `wanted`: amounts for an amount, words for words.
 * When two different ones remain, as with an old and a new price, the tree does not say which one counts.
 */
export function rivalsFor(wanted: string, values: ShownValue[], subject: Element): ShownValue[] {
  const kind = kindOf(wanted)
  const alike = (kind === 'words' ? withoutControls(values, subject) : values).filter(
    ({ text }) => kindOf(text) === kind,
  )
  // The text beside a field is its caption or its help.
  const fields = alike.filter(({ element }) => isInput(element))
  return distinct(fields.length > 0 && kind !== 'money' ? fields : alike)
}

/** A row's buttons and icons are its value only when it has nothing else to show. */
export function withoutControls(values: ShownValue[], subject: Element): ShownValue[] {
  const plain = values.filter(
    ({ element }) => isInput(element) || (element.role !== 'image' && !isOwnControl(element, subject)),
  )
  return plain.length > 0 ? plain : values
}

export function distinct(values: ShownValue[]): ShownValue[] {
  return [...new Map(values.map((value) => [foldSpacing(value.text), value])).values()]
}

export function kindOf(text: string): 'money' | 'number' | 'words' {
  const amounts = amountsIn(text)
  if (amounts.some(({ unit }) => /\p{Sc}/u.test(unit))) return 'money'
  return amounts.length > 0 && !/\p{L}/u.test(text) ? 'number' : 'words'
}

/** When "Total" has lost its amount, the "Subtotal" line above it can pass for a part of its row. */
function otherCaptionOf(value: Element, subject: Element, row: Element[]): string | undefined {
  if (sharesLine(value, subject)) return undefined
  const isCaption = (mate: Element): boolean => mate.role === 'text' && isName(mate.text)
  const comesBefore = ({ bounds }: Element): boolean =>
    isRightToLeft(value) ? bounds.left >= value.bounds.right : bounds.right <= value.bounds.left
  return row.find((mate) => isCaption(mate) && comesBefore(mate) && sharesLine(value, mate))?.text
}

/** A position is on the app's own scale, so a number that the app writes beside it counts instead. */
function withoutRanges(values: ShownValue[]): ShownValue[] {
  const written = values.filter(({ element }) => !isRange(element))
  return written.some(({ text }) => amountsIn(text).length > 0) ? written : values
}

/** A button of its own, as opposed to a text in a row that can be tapped as a whole. */
function isOwnControl(element: Element, subject: Element): boolean {
  const owner = ownerOf(element)
  return owner !== undefined && !isWithin(subject, owner)
}

/** Flutter and Compose merge a row into one label, a line for each part. */
function textsIn(element: Element, withDescription: boolean): ShownValue[] {
  if (element.role === 'input') return [{ text: element.text, element }]
  if (isRange(element)) return [{ text: String(Number(element.text)), element }]
  const labels = withDescription && element.description.includes('\n') ? [element.description] : []
  return [ownTextOf(element), ...labels]
    .flatMap((label) => label.split('\n'))
    .filter((line) => line.trim() !== '')
    .map((text) => ({ text, element }))
}

/** In "Total: $5", found as `text containing "Total"`, the value is what follows the caption. */
function withoutCaption(value: ShownValue, caption: string | undefined): ShownValue {
  if (caption === undefined) return value
  const [text, start] = [foldSpacing(value.text), foldSpacing(caption)]
  if (foldText(text.slice(0, start.length)) !== foldText(start)) return value
  const rest = text.slice(start.length)
  const isCaption = rest === '' || /^[\s:]/.test(rest) || !/[\p{L}\p{N}]$/u.test(start)
  return isCaption ? { ...value, text: rest.replace(/^[\s:]+/, '') } : value
}

function captionedField(screen: Screen, selector: Selector): ShownValue[] {
  const field = locateOne(screen, selector, 'type')
  return field?.role === 'input' ? [{ text: field.text, element: field }] : []
}
