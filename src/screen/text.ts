import { foldSpacing } from '../core/text.ts'
import { cached } from './cached.ts'
import type { Element, Screen } from './screen.ts'
import { subtreesOf } from './tree.ts'

export { foldSpacing }

const LINE_BREAK = /[\n\r\u2028\u2029]/

/** `foldSpacing`, and case aside too. */
export function foldText(text: string): string {
  // Through upper case, because that is what a button does to "Straße".
  return foldSpacing(text).toLowerCase().toUpperCase().toLowerCase().replaceAll('\u0307', '').normalize('NFC')
}

/** Each text that is not blank, followed by its lines if it has several. */
export function withLines(texts: (string | undefined)[]): string[] {
  const all = texts.flatMap((text) => (text ? [text, ...text.split(LINE_BREAK)] : []))
  return [...new Set(all.map((text) => text.trim()))].filter((text) => foldSpacing(text) !== '')
}

/** The server gives a slider or a progress bar its position as its text: "50.0". */
export function isRange({ role, text }: Pick<Element, 'role' | 'text'>): boolean {
  return (role === 'slider' || role === 'progress') && /^-?\d+\.\d+(?:E-?\d+)?$/.test(text)
}

/** A WebView's text is its page's title, which is not drawn and may be there before the page is. Nor is a slider's position. */
function wholeLabelsOf({ role, text, description, hint, error = '' }: Element): string[] {
  return [role === 'webview' || isRange({ role, text }) ? '' : text, description, hint, error]
}

/** The element's own whole labels, and their lines. */
export const labelsOf: (element: Element) => string[] = cached((element) => withLines(wholeLabelsOf(element)))

/** The element's best own label, else its first descendant's. A field goes by its name rather than its value. */
export const labelOf: (element: Element) => string = cached((element) => {
  const inner = (): string | undefined => element.children.map(labelOf).find(Boolean)
  if (element.role !== 'input') return labelsOf(element)[0] ?? inner() ?? ''
  return withLines([element.hint, element.description])[0] ?? inner() ?? labelsOf(element)[0] ?? ''
})

/** Every whole label on the screen, once each, in tree order. */
export function textsOf(screen: Screen): string[] {
  const texts = screen.elements.flatMap(wholeLabelsOf)
  return [...new Set(texts.map((text) => text.trim()))].filter((text) => foldSpacing(text) !== '')
}

/** In quotes and on one line, so that text from a screen cannot pose as the structure around it. */
export function quote(text: string): string {
  return JSON.stringify(text).replace(/[\u0085\u2028\u2029]/g, '\\n')
}

export function hasLabel(element: Element): boolean {
  return labelsOf(element).length > 0
}

/** The labels of the element and of all that it holds. */
export function labelsWithin(element: Element): string[] {
  return subtreesOf([element]).flatMap(labelsOf)
}

/** What the node itself says, as it is written. */
export function ownTextOf({ text, description }: Element): string {
  return text || description
}
