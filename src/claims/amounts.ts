import { cached } from '../screen/cached.ts'
import { valueSlotOf } from '../screen/pattern.ts'
import type { Screen } from '../screen/screen.ts'
import { textsOf } from '../screen/text.ts'

export const DECIMAL_MARKS = ['.', ','] as const
export type DecimalMark = (typeof DECIMAL_MARKS)[number]

/** A number as a screen or a claim writes it. */
export interface Amount {
  /** `NaN` for a date, a version, "1.2K", and whatever could be read two ways. A time is in seconds. */
  value: number
  /** A currency sign, `%` or `time`; empty when there is none. */
  unit: string
  /** As written, with its sign and unit. */
  text: string
}

const AMOUNT = new RegExp(
  [
    // A dash that touches the word before it is a hyphen, as in "10-20". One with a space after it is a sign only at the start.
    /(?<sign>(?<![\p{L}\p{N}])[-−–‑]|^[-−–‑]\s)?/u,
    // "R$" and "US$" are signs too. A code such as "CHF" matters only in that a minus may stand before it.
    /(?:(?:[A-Za-z]{0,2}(?<prefix>\p{Sc})|(?<=[-−–‑]\s?)[A-Za-z]{2,3}\.?(?=\s))\s?(?<innerSign>[-−–‑])?)?/u,
    // Digits at the end of a word, as in "SAVE10", are part of a name. "x2" is a quantity.
    /(?<![\d\p{Script=Latin}](?<!\bx))/u,
    /(?<digits>(?:\d+|(?<![\p{L}.])(?=\.\d))(?:[.,:/'’]\d+|(?<!\d{4})[\u00a0\u202f\u2009 ]\d{3}(?!\d))*)/u,
    /(?<scale>[kKmMbB]\b)?(?:\s?(?<suffix>%|\p{Sc}(?!\s?\d)))?(?<lastSign>[-−](?!\S))?(?:\s?(?<half>[AaPp])\.?[Mm]\b)?/u,
  ]
    .map(({ source }) => source)
    .join(''),
  'gu',
)

const CURRENCY_CODES = new Set(Intl.supportedValuesOf('currency'))
const TIME = /^\d{1,2}(:[0-5]\d){1,2}$/

/** Every number in a text. With no `mark`, one that reads differently under each, such as "1.299", has no value. */
export function amountsIn(written: string, mark?: DecimalMark): Amount[] {
  const text = withPlainDigits(written)
  return [...text.matchAll(AMOUNT)].map((match) => {
    const { sign, prefix, innerSign, digits = '', scale, suffix, lastSign, half } = match.groups ?? {}
    if (TIME.test(digits)) return { value: secondsOf(digits, half), unit: 'time', text: match[0] }
    const unit = prefix ?? suffix ?? ''
    const [before, after] = [text.slice(0, match.index), text.slice(match.index + match[0].length)]
    // Accounts write a debt as "($6.00)". After words, the brackets may as well be an aside.
    const isBracketed = /\p{Sc}/u.test(unit) && before.endsWith('(') && after.startsWith(')')
    const isWholeText = before.trim() === '(' && after.trim() === ')'
    const size = scale || (isBracketed && !isWholeText) ? Number.NaN : sizeOf(digits, mark)
    // The Swiss write "CHF-6.50", where "ORD-650" is a name.
    const hasCodeAndSign = before.endsWith('-') && CURRENCY_CODES.has(before.slice(-4, -1))
    return {
      value: sign || innerSign || lastSign || isBracketed || hasCodeAndSign ? -size : size,
      unit,
      text: match[0],
    }
  })
}

/** The number in a text that holds exactly one, or in the `<value>` slot of the pattern that the text matches. */
export function onlyAmountIn(text: string, mark?: DecimalMark, pattern?: string): Amount | undefined {
  const [amount, ...others] = amountsAt(text, mark, pattern)
  return amount && others.length === 0 && !Number.isNaN(amount.value) ? amount : undefined
}

function amountsAt(text: string, mark?: DecimalMark, pattern?: string): Amount[] {
  const slot = pattern === undefined ? undefined : valueSlotOf(text, pattern)
  if (!slot) return amountsIn(text, mark)
  // A sign and a currency stand before the slot, and a unit after it.
  const whole = amountsIn(text, mark)[amountsIn(slot.upTo).length - 1]
  return whole && !Number.isNaN(whole.value) ? [whole] : amountsIn(slot.slot, mark)
}

/** A number in a predicate, which is written with a decimal point whatever the page does. */
export function wantedAmountIn(value: string): Amount | undefined {
  return onlyAmountIn(value, '.') ?? onlyAmountIn(value)
}

/** The page's decimal mark, if its amounts of money and percentages that can be read only one way agree on it. */
export const decimalMarkOf: (screen: Screen) => DecimalMark | undefined = cached((screen) => {
  const amounts = textsOf(screen).flatMap((text) => amountsIn(text).filter(({ unit }) => /[\p{Sc}%]/u.test(unit)))
  const fits = (mark: DecimalMark): boolean =>
    amounts.every(({ text, value }) => Number.isNaN(value) || onlyAmountIn(text, mark) !== undefined)
  const [mark, other] = DECIMAL_MARKS.filter(fits)
  return other ? undefined : mark
})

const NUMBER_BY_MARK: Record<DecimalMark, RegExp> = {
  '.': /^(?:\d*|[1-9]\d{0,2}(?:,\d{2,3})*,\d{3})(?:\.\d+)?$/,
  ',': /^(?:\d+|[1-9]\d{0,2}(?:\.\d{3})+)(?:,\d+)?$/,
}

function sizeOf(written: string, mark?: DecimalMark): number {
  const digits = written.replace(/['’\s]/g, '')
  const marks = (mark ? [mark] : DECIMAL_MARKS).filter((one) => NUMBER_BY_MARK[one].test(digits))
  const readings = marks.map((one) => Number(digits.replaceAll(one === '.' ? ',' : '.', '').replace(',', '.')))
  return new Set(readings).size === 1 ? (readings[0] as number) : Number.NaN
}

/** Two parts are hours and minutes. For a timer's minutes and seconds the order comes out the same. */
function secondsOf(digits: string, half?: string): number {
  const [hours = 0, minutes = 0, seconds = 0] = digits.split(':').map(Number)
  const ofDay = half === undefined ? hours : (hours % 12) + (/p/i.test(half) ? 12 : 0)
  return ofDay * 3600 + minutes * 60 + seconds
}

/** Unicode keeps the digits of each script in runs of ten, from zero. */
function withPlainDigits(text: string): string {
  return text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replaceAll('\u066b', '.')
    .replaceAll('\u066c', "'")
    .replace(/(?![0-9])\p{Nd}/gu, (digit) => {
      const code = digit.codePointAt(0) ?? 0
      let zero = code
      while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero -= 1
      return String((code - zero) % 10)
    })
}
