// A pattern is a whole label in which slots stand for what may vary: "Order #<n> is on its way".
import { escapeRegExp } from '../core/params.ts'
import { foldText } from './text.ts'

const NUMBER = String.raw`[-+]?\p{Nd}+(?:[.,:' ]\p{Nd}+)*`

/** A letter of a script that puts spaces between its words. */
const SPACED = String.raw`(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}])[\p{L}\p{M}\p{N}])`
/** Not within a word, nor within a number with its sign and separators. */
const BREAK = String.raw`(?!(?<=${SPACED})${SPACED}|(?<=\p{Nd})[.,:]\p{Nd}|(?<=\p{Nd}[.,:]|[-−])\p{Nd})`

const SLOTS: Record<string, string> = {
  '<n>': NUMBER,
  // The number that a predicate reads, where a label has several.
  '<value>': `(${NUMBER})`,
  '<word>': String.raw`\S+`,
  '<text>': '.*?',
  '<words>': `${BREAK}.*?${BREAK}`,
  '<or>': '$|^',
  // A "<" that opens no slot, as in a parameter's value.
  '<lt>': '<',
}
const SLOT = new RegExp(`(${Object.keys(SLOTS).join('|')})`)

/** Each `<text>` or `<words>` multiplies the work of a match that fails. */
export const MOST_TEXT_SLOTS = 4

const compiled = new Map<string, RegExp>()

export function hasSlots(text: string): boolean {
  return SLOT.test(text)
}

/** The pattern that matches this text and no other. */
export function asPattern(text: string): string {
  return hasSlots(foldText(text)) ? text.replaceAll('<', '<lt>') : text
}

/** Whether the pattern matches the whole label, case and spacing aside. */
export function matchesPattern(label: string, pattern: string): boolean {
  return expressionOf(pattern).test(foldText(label))
}

/** The folded label up to the end of its `<value>` slot, and the slot itself. */
export function valueSlotOf(label: string, pattern: string): { upTo: string; slot: string } | undefined {
  const folded = foldText(label)
  const [start, end] = expressionOf(pattern).exec(folded)?.indices?.slice(1).find(Boolean) ?? []
  return end === undefined ? undefined : { upTo: folded.slice(0, end), slot: folded.slice(start, end) }
}

function expressionOf(pattern: string): RegExp {
  let expression = compiled.get(pattern)
  if (!expression) {
    const parts = foldText(pattern)
      .replace(/ ?(<or>|<words>) ?/g, '$1')
      .split(SLOT)
    const source = parts.map((part, index) => (index % 2 === 1 ? SLOTS[part] : escapeRegExp(part))).join('')
    expression = new RegExp(`^${source}$`, 'du')
    compiled.set(pattern, expression)
  }
  return expression
}
