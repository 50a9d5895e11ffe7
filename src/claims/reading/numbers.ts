// Reading one number off the screen, for the predicates that compare numbers.
import { z } from 'zod'
import { describeSelector } from '../../screen/describe.ts'
import { oneOf, type Slot } from '../../screen/grammar/slots.ts'
import { matchesPattern } from '../../screen/pattern.ts'
import type { Element, Screen } from '../../screen/screen.ts'
import type { Selector } from '../../screen/selector.ts'
import { labelsWithin, quote } from '../../screen/text.ts'
import { type Amount, amountsIn, DECIMAL_MARKS, type DecimalMark, decimalMarkOf, onlyAmountIn } from '../amounts.ts'
import { type Comparison, COMPARISONS } from '../evidence.ts'
import { listTexts, type Observed, observed } from './observed.ts'
import { distinct, kindOf } from './shown-values.ts'
import { ofOtherCaption, readValues, unlessHidden } from './subjects.ts'

export const comparison = z.enum(COMPARISONS)

/** The page's decimal mark when it was recorded, for a page whose own amounts do not tell. */
export const decimal = z.enum(DECIMAL_MARKS).optional()

export const COMPARISON_WORDS: Record<Comparison, string> = {
  '=': 'exactly',
  '<': 'less than',
  '<=': 'at most',
  '>': 'more than',
  '>=': 'at least',
}

export const compareSlot: Slot = oneOf({
  ...Object.fromEntries(COMPARISONS.map((one) => [COMPARISON_WORDS[one], one])),
  'fewer than': '<',
  'greater than': '>',
})

/** A predicate keeps a number as a text, which may also hold a parameter. */
export const numberSlot: Slot<string> = {
  read: (tokens) => tokens.signedNumber()?.toString(),
  tell: String,
  example: '3',
}

export interface ReadNumber {
  amount: Amount
  /** The whole text that holds it. */
  text: string
  /** Such as `"Total" shows "$5.00"`. */
  seen: string
  cited: Element[]
}

/** Sums of cents are not exact in binary. */
const ROUNDING = 1e-9

export function compares(actual: number, compare: Comparison, wanted: number): boolean {
  if (Math.abs(actual - wanted) < ROUNDING) return compare.includes('=')
  return compare.includes(actual < wanted ? '<' : '>')
}

/** What the page itself shows counts for more than what was recorded. A number that fits only the other mark is read by that. */
export function amountOn(screen: Screen, text: string, recorded?: DecimalMark, pattern?: string): Amount | undefined {
  return onlyAmountIn(text, decimalMarkOf(screen) ?? recorded, pattern) ?? onlyAmountIn(text, undefined, pattern)
}

/** The label that a target's pattern matched, or the first that has a number. */
export function numberedLabelOf(element: Element, { pattern }: Selector): string | undefined {
  const labels = labelsWithin(element)
  return labels.find((label) => (pattern === undefined ? amountsIn(label).length > 0 : matchesPattern(label, pattern)))
}

/** The one number in the target's value, or in its row. With `isMoney`, a price is taken before other numbers. */
export function readNumber(
  screen: Screen,
  target: Selector,
  { decimal: mark, isMoney }: { decimal?: DecimalMark; isMoney?: boolean },
): ReadNumber | Observed {
  const read = readValues(screen, target)
  if ('outcome' in read) return read
  const name = describeSelector(target)
  const matched = target.pattern === undefined ? undefined : numberedLabelOf(read.subject, target)
  const values = matched === undefined ? read.values : [{ text: matched, element: read.subject }]
  const numeric = distinct(values).filter(({ text }) => amountsIn(text).length > 0)
  const money = numeric.filter(({ text }) => kindOf(text) === 'money')
  const candidates = isMoney && money.length > 0 ? money : numeric
  const cited = [...new Set([read.subject, ...candidates.map(({ element }) => element)])]
  const [only, other] = candidates
  if (values.length === 0) return observed('missing', `${name} has no value of its own or in its row`, cited)
  if (!only)
    return observed('differs', `${name} shows ${listTexts(values.map(({ text }) => text))}, with no number`, cited)
  if (other)
    return observed('unclear', `${name} has several numbers, ${listTexts(candidates.map(({ text }) => text))}`, cited)

  const seen = `${name} shows ${quote(only.text)}`
  const amount = amountOn(screen, only.text, mark, target.pattern)
  if (!amount) return observed('unclear', `${seen}, which is not one number that reads only one way`, cited)
  const shown = ofOtherCaption(only, cited) ?? unlessHidden(screen, observed('holds', seen, cited))
  return shown.outcome === 'holds' ? { amount, text: only.text, seen, cited } : shown
}
