/** A number as a screen or a claim writes it. */
interface Amount {
  value: number
  /** A currency sign or `%`; empty when there is none. */
  unit: string
  /** As written, with its sign and unit. */
  text: string
  start: number
}

const SMALL = 'zero one two three four five six seven eight nine ten'
const TEENS = 'eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'

export const NUMBER_WORDS: ReadonlyMap<string, number> = new Map([
  ...`${SMALL} ${TEENS}`.split(' ').map((word, index) => [word, index] as const),
  ...TENS.split(' ').map((word, index) => [word, 20 + 10 * index] as const),
])

const AMOUNT = new RegExp(
  [
    // A dash that touches the word before it is a hyphen, as in "10-20". One with a space after it is a sign only at the start.
    /(?<sign>(?<![\p{L}\p{N}])[-−–‑]|^[-−–‑]\s)?/u,
    /(?:(?<prefix>\p{Sc})\s?(?<innerSign>[-−–‑])?)?/u,
    // Digits at the end of a word, as in "SAVE10", are part of a name. "x2" is a quantity.
    /(?<![\d\p{Script=Latin}](?<!\bx))/u,
    /(?<digits>(?:\d+|(?<![\p{L}.])(?=\.\d))(?:[.,:/'’]\d+|[\u00a0\u202f\u2009]\d{3}(?!\d))*)/u,
    /(?<scale>[kKMB]\b)?(?:\s?(?<suffix>%|\p{Sc}(?!\s?\d)))?/u,
  ]
    .map(({ source }) => source)
    .join(''),
  'gu',
)

/** Every number in a text. A time, a date, a version or "1.2K" is one entry, whose value is `NaN`. */
export function amountsIn(text: string): Amount[] {
  return [...text.matchAll(AMOUNT)].map((match) => {
    const { sign, prefix, innerSign, digits = '', scale, suffix } = match.groups ?? {}
    const size = scale ? Number.NaN : sizeOf(digits)
    return { value: sign || innerSign ? -size : size, unit: prefix ?? suffix ?? '', text: match[0], start: match.index }
  })
}

/** The number in a text that holds exactly one. */
export function onlyAmountIn(text: string): Amount | undefined {
  const [amount, ...others] = amountsIn(text)
  return amount && others.length === 0 && !Number.isNaN(amount.value) ? amount : undefined
}

function sizeOf(written: string): number {
  const digits = written.replace(/['’\s]/g, '')
  if (/^[1-9]\d{0,2}(,\d{2,3})*,\d{3}(\.\d+)?$/.test(digits)) return Number(digits.replaceAll(',', ''))
  if (/^\d*(\.\d+)?$/.test(digits)) return Number(digits)
  const hasDecimalComma = /^(\d+|[1-9]\d{0,2}(\.\d{3})+)(,\d+)?$/.test(digits)
  return hasDecimalComma ? Number(digits.replaceAll('.', '').replace(',', '.')) : Number.NaN
}
