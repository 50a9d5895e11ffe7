// Which field a caption stands for.
import { rowmatesOf } from './rows.ts'
import type { Element, Screen } from './screen.ts'
import { foldText, labelsOf } from './text.ts'
import { closest, isControl, isInput, sharesLine, subtreesOf, webViewOf } from './tree.ts'

/** The field that a caption stands for: around it, inside it, named by it, beside it, or right under it. */
export function inputOf(screen: Screen, caption: Element): Element | undefined {
  const around = closest(caption, isInput)
  if (around) return around
  const inner = subtreesOf(caption.children).filter(isInput)
  if (inner.length > 0) return inner.length === 1 ? inner[0] : undefined
  const next = neighbourOf(screen, caption, 1)
  const nextField = next && isInput(next) ? next : undefined
  if (nextField && placeholderOf(nextField, caption) !== undefined) return nextField
  if (isControl(caption) && !isWebLabel(caption)) return undefined
  if (nextField && sharesLine(caption, nextField)) return nextField

  const [beside, second] = rowmatesOf(caption).filter(isInput)
  if (beside && !second && !hasCaptionOnItsLine(screen, beside, caption)) return beside
  if (!nextField) return undefined
  const { top, bottom } = nextField.bounds
  return bottom > caption.bounds.top && top - caption.bounds.bottom < bottom - top ? nextField : undefined
}

/** A web page reports a field's caption and its placeholder as one hint. These fields show the text as their placeholder. */
export function inputsWithPlaceholder(screen: Screen, text: string): Element[] {
  return screen.elements.filter(isInput).filter((field) => {
    const caption = neighbourOf(screen, field, -1)
    return caption !== undefined && placeholderOf(field, caption) === foldText(text)
  })
}

/** What is left of the field's hint, folded, when that begins with the caption. */
function placeholderOf(field: Element, caption: Element): string | undefined {
  const hint = foldText(field.hint)
  const start = labelsOf(caption)
    .map(foldText)
    .find((label) => hint.startsWith(`${label} `))
  return webViewOf(field) && start !== undefined ? hint.slice(start.length + 1) : undefined
}

/** A `<label>` or a table cell may take clicks, and is still no button or link. */
function isWebLabel(element: Element): boolean {
  const { checkable, description, className } = element
  return webViewOf(element) !== undefined && !checkable && description === '' && !className.endsWith('Button')
}

/** The next or the previous thing to read or to use. */
function neighbourOf({ elements }: Screen, element: Element, step: 1 | -1): Element | undefined {
  const at = elements.indexOf(element.pieces?.at(-1) ?? element)
  const others = step > 0 ? elements.slice(at + 1) : elements.slice(0, at).reverse()
  const isCell = (other: Element): boolean => !isInput(other) && subtreesOf(other.children).some(isInput)
  // The star of a required field is no caption.
  const hasWords = (other: Element): boolean => labelsOf(other).some((label) => /[\p{L}\p{N}]/u.test(label))
  return others.find((other) => (isControl(other) || hasWords(other)) && !isCell(other))
}

function hasCaptionOnItsLine(screen: Screen, field: Element, caption: Element): boolean {
  const before = neighbourOf(screen, field, -1)
  return (
    before?.role === 'text' && sharesLine(before, field) && !sharesLine(caption, field) && /\p{L}{4}/u.test(before.text)
  )
}
