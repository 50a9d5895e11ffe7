import { startOf } from '../core/secrets.ts'
import type { Element } from './screen.ts'
import type { Selector } from './selector.ts'
import { foldSpacing, labelOf, quote } from './text.ts'

export const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth']
const LONGEST_LABEL = 80

/** The selector as a literal sentence writes it: `"Remove" next to "Backpack"`. */
export function describeSelector(selector: Selector): string {
  const { nth, nextTo, inside, near, after, before } = selector
  const words = [describeSubject(selector, nth !== undefined)]
  if (nth !== undefined) words.unshift(`the ${ordinal(nth)}`)
  if (nextTo) words.push(`next to ${describeSelector(nextTo)}`)
  if (inside) words.push(`in ${describeSelector(inside)}`)
  if (near) words.push(`near ${describeSelector(near)}`)
  if (after) words.push(`after ${describeSelector(after)}`)
  if (before) words.push(`before ${describeSelector(before)}`)
  return words.join(' ')
}

function describeSubject({ label, containing, pattern, id, role, path }: Selector, hasArticle: boolean): string {
  if (label !== undefined) return quote(label)
  if (containing !== undefined) return `text containing ${quote(containing)}`
  if (pattern !== undefined) return `text like ${quote(pattern)}`
  if (id !== undefined) return describeId(id)
  return `${hasArticle ? '' : 'the '}${role ?? path ?? 'element'}`
}

function ordinal(nth: number): string {
  if (nth < 0) return nth === -1 ? 'last' : `${ordinal(-nth)} last`
  const suffixes: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' }
  return ORDINALS[nth - 1] ?? `${nth}${suffixes[new Intl.PluralRules('en', { type: 'ordinal' }).select(nth)] ?? 'th'}`
}

/** A web page or a test tag can make an id of any text, so an odd one is quoted. */
export function describeId(id: string): string {
  return /^[\w.:/-]+$/.test(id) ? `#${id}` : `#${quote(id)}`
}

/** For messages: `button "Apply" #apply`. */
export function describeElement(element: Element): string {
  const label = foldSpacing(labelOf(element))
  const words: string[] = [element.role]
  if (label) words.push(quote(label.length > LONGEST_LABEL ? `${startOf(label, LONGEST_LABEL)}…` : label))
  if (element.id) words.push(describeId(element.id))
  return words.join(' ')
}
