// Parameters in texts that code picked off the screen. Such a text may equal a parameter's value by chance.
import { mapTexts, placeholdersOf, toTemplate, type Values } from '../../../core/params.ts'
import type { ScreenMark } from '../../../plan/script.ts'
import { asPattern } from '../../../screen/pattern.ts'
import type { Selector } from '../../../screen/selector.ts'

/**
 * A mark that fits whatever the values are next time. An anchor that is, whole, one of the `names` stands for it, as the
 * title of the product that was chosen does. Within a longer anchor a value may be chance, so its place is left open.
 */
export function portableMark(mark: ScreenMark, values: Values, names: Values): ScreenMark {
  const anchors = mark.anchors.flatMap((anchor): Selector[] => {
    const { label = '', ...others } = anchor
    const written = toTemplate(asPattern(label), values)
    if (placeholdersOf(written).length === 0 || Object.values(names).includes(label)) return [wholeNames(anchor, names)]
    const pattern = written.replace(/(?<!\{)\{[^{}]+\}/g, '<text>')
    return /\p{L}/u.test(pattern.replaceAll('<text>', '')) ? [{ ...wholeNames(others, names), pattern }] : []
  })
  return { ...mark, anchors }
}

/** Puts a placeholder only for a text that is, whole, one of these values. */
export function wholeNames<T extends object>(data: T, names: Values): T {
  return mapTexts(data, (text) => toTemplate(text, Object.values(names).includes(text) ? names : {}))
}
