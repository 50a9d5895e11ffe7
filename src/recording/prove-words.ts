import type { Predicate } from '../screen/predicate.ts'
import { amountsIn, onlyAmountIn } from '../screen/predicates/numbers.ts'
import { maskQuotes } from '../screen/predicates/quotes.ts'
import { mentions, valuesNamedIn } from '../screen/predicates/values.ts'
import type { Selector } from '../screen/selector.ts'
import { foldText } from '../screen/text.ts'

/** A claim, taken apart for comparing with predicates. */
export interface Claim {
  text: string
  /** Folded, with its quoted texts blanked out. */
  prose: string
  words: ReadonlySet<string>
  /** The texts and numbers that it spells out, and its parameters' values. */
  values: string[]
}

const FUNCTION_WORDS = new Set(
  `a an the this that these those it its there here my your our their is are was were be been being has have had do does
  did should must will can now still again also just and or but with without of in on at to for from by as into no not
  any longer more show shows shown say says read reads display displays displayed hold holds contain contains appear
  appears visible see screen page exactly`.split(/\s+/),
)

/** Words that set one amount against another, or against what it was. */
export const COMPARES =
  /\b(?:than|equals?|same|match(?:es)?|sum|correct|right|(?:de|in)creas\w+|drop(?:s|ped)|went|goes|(?:un)?changed|updated|reduced|lower(?:ed)?|higher)\b/

const LISTS = 'list|cart|basket|catalog(?:ue)?|results|inbox|history|favou?rites'

/** Says that a list lacks something, which the rows in view cannot show. */
export const NOT_IN_LIST = new RegExp(
  [
    /(?:\bnot|n't|\bno longer) (?:\w+ )?(?:(?:in|among) (?:the|my|your|any)|listed)\b/.source,
    /\b(?:gone|removed|deleted|missing|absent|disappear\w*|vanish\w*) from (?!(?:the )?(?:screen|view)\b)/.source,
    /\b(?:is|are|was|were|been) (?:removed|deleted)\b(?! from)/.source,
    `\\b(?:${LISTS}) (?:\\w+ )?(?:no|not|\\w+n't)\\b(?! empty)`,
    `\\bno .* (?:listed|in the (?:${LISTS}))\\b`,
  ].join('|'),
)

/** Matches any of the words, each whole. An underscore stands for a space. */
export function anyOf(words: string): RegExp {
  return new RegExp(`\\b(?:${words.trim().split(/\s+/).join('|').replaceAll('_', ' ')})\\b`, 'g')
}

/** As `test`, which would remember its place in a pattern from `anyOf`. */
export function has(text: string, pattern: RegExp): boolean {
  return text.search(pattern) >= 0
}

export function readClaim(text: string, parameters: string[] = []): Claim {
  // The digits in a parameter such as "12 Main Street" are not values of their own.
  const named = valuesNamedIn(text).filter(
    (value) => !parameters.some((whole) => whole !== value && mentions(whole, value)),
  )
  return {
    text,
    prose: foldText(maskQuotes(text)),
    words: new Set(wordsOf(text)),
    values: [...new Set([...named, ...parameters])],
  }
}

/** The words that carry meaning, in the singular. Ids are split as `order_total` and `orderTotal` read. */
export function wordsOf(text: string): string[] {
  const spaced = foldText(text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ').replace(/(?<=\p{L})['’]s\b/gu, ''))
  const words = spaced.replace(/\bwi[- ]fi\b/g, 'wifi').match(/\p{L}{2,}|\p{Lo}/gu) ?? []
  return words.filter((word) => !FUNCTION_WORDS.has(word)).map(singularOf)
}

function singularOf(word: string): string {
  if (/(?:ss|x|ch|sh)es$/.test(word)) return word.slice(0, -2)
  return word.replace(/(?<=..)ies$/, 'y').replace(/(?<=..[^su])s$/, '')
}

/** The label's words that the claim has too. */
export function sharedWords(claim: Claim, label: string): string[] {
  return wordsOf(label).filter((word) => claim.words.has(word))
}

/** Whether the claim has every word of the label. */
export function namesInFull(claim: Claim, label: string): boolean {
  const words = wordsOf(label)
  return words.length > 0 && words.every((word) => claim.words.has(word))
}

/** A selector and its anchors. */
export function partsOf(selector: Selector): Selector[] {
  return [selector, ...[selector.nextTo, selector.inside].flatMap((anchor) => (anchor ? partsOf(anchor) : []))]
}

export function selectorsOf(predicate: Predicate): Selector[] {
  if (predicate.is === 'before') return [predicate.target, predicate.other].flatMap(partsOf)
  return 'target' in predicate ? partsOf(predicate.target) : []
}

/** The texts that a predicate compares with the screen. */
export function testedTexts(predicate: Predicate): string[] {
  const labels = selectorsOf(predicate).map(({ label, containing, countVaries }) =>
    countVaries ? label?.replace(/\d/g, '') : (label ?? containing),
  )
  const own = ['text' in predicate ? predicate.text : undefined, 'value' in predicate ? predicate.value : undefined]
  return [...labels, ...own].filter((text) => text !== undefined)
}

/** The words of all that the predicates test or name, ids included. */
export function wordsUsedBy(predicates: Predicate[]): Set<string> {
  const ids = predicates.flatMap(selectorsOf).map(({ id = '' }) => id)
  return new Set([...predicates.flatMap(testedTexts), ...ids].flatMap(wordsOf))
}

/** As `mentions`, but "$54" is also in "$54.00", and 1299 in "1,299". */
export function carries(text: string, value: string): boolean {
  if (mentions(text, value)) return true
  const wanted = onlyAmountIn(value)
  if (wanted?.text !== value.trim()) return false
  return amountsIn(text).some(({ value: size, unit }) => size === wanted.value && [unit, ''].includes(wanted.unit))
}

const DEDUCTION = anyOf('discount\\w* off sav(?:es|ings?) refund\\w* deduct\\w* reduc\\w*')

export function testsValue(claim: Claim, predicate: Predicate, value: string): boolean {
  // A bare number is given the claim's currency when it is kept.
  if (predicate.is === 'number' && Number(predicate.value) === onlyAmountIn(value)?.value) return true
  // "A discount of $6" is shown as "-$6".
  const spellings = has(claim.prose, DEDUCTION) ? [value, `-${value}`] : [value]
  return testedTexts(predicate).some((text) => spellings.some((spelling) => carries(text, spelling)))
}

export function isAbsence(predicate: Predicate): boolean {
  if (predicate.is === 'count')
    return !predicate.compare.startsWith('>') && (predicate.compare !== '=' || Number(predicate.value) === 0)
  return predicate.is === 'notVisible' || predicate.is === 'gone' || predicate.is === 'screenLacks'
}
