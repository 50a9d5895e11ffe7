// Whether what a field shows is what was typed, allowing for what formats and masks add.
import { foldSpacing } from '../../../screen/text.ts'

const NUMBER = /^[\d\s()+.,/-]+$/
const DECIMAL = /^-?(\d*)[.,](\d+)$/
/** One number with its groups and decimals, as opposed to the parts of a phone or account number. */
const AMOUNT = /^[^\d+(]*(?:\d+|\d{1,3}(?:[\s.,']\d{3})+)(?:[.,]\d+)?\D*$/
const DIALLING_CODE = /^\(?\+\d{1,4}\D*$/
const LONGEST_PREFIX = 16

/**
 * Formatting may add or swap separators, change case, and add a currency sign or a fixed prefix. It never drops
 * anything else. `old` is what the field showed before, which must not be taken for a prefix.
 */
export function showsTyped(text: string, typedText: string, oldText = ''): boolean {
  const [shown, typed, old] = [text, typedText, oldText].map(foldSpacing) as [string, string, string]
  if (shown === typed) return true
  if (typed === '') return shown !== '' && isEmptyMask(shown)
  if (isFormatOf(shown, typed)) return true
  const prefixEnds = [...shown.slice(0, LONGEST_PREFIX + 1).matchAll(/(?<=[^\p{L}\p{N}])[\p{L}\p{N}]/gu)]
  return prefixEnds.some(
    ({ index }) => isFormatOf(shown.slice(index), typed) && isFixedPrefix(shown.slice(0, index), shown, old),
  )
}

/** Letters and digits, with case folded. */
export function significant(text: string): string {
  return text.replace(/[^\p{L}\p{N}]/gu, '').toLowerCase()
}

/** What a mask leaves in a field that was cleared, such as `+1 (___) ___-____`. */
function isEmptyMask(shown: string): boolean {
  return /^(?:\+\d{1,4}(?=[\s(]))?[\s()/:._-]+$/.test(shown) && shown.includes('_')
}

function isFixedPrefix(prefix: string, shown: string, old: string): boolean {
  if (DIALLING_CODE.test(prefix)) return true
  // The 1 of "1,500" and the sign of "-5" change the number.
  if (AMOUNT.test(shown) && /[\d.,-]/.test(prefix)) return false
  if (significant(prefix) === '') return true
  const endsInMark = /[^\p{L}\p{N}\s]$/u.test(prefix)
  const keptOldText = significant(old) !== '' && (shown === old || significant(prefix).includes(significant(old)))
  return endsInMark && (old === prefix || !keptOldText)
}

function isFormatOf(shown: string, typed: string): boolean {
  if (NUMBER.test(typed)) return isSameNumber(shown, typed)
  const isPlain = /^[\p{L}\p{N}\s-]+$/u.test(typed)
  const bare = (text: string): string => text.replace(isPlain ? /[\s()./:_-]/g : /[\s-]/g, '').toLowerCase()
  return bare(shown) === bare(typed) && shown.length >= typed.length
}

function isSameNumber(shown: string, typed: string): boolean {
  if (typed.startsWith('-') !== /^\D*[-−]/.test(shown)) return false
  const digitsOf = (text: string): string => text.replace(/\D/g, '')
  const [, whole, fraction = ''] = DECIMAL.exec(typed) ?? []
  // Three digits after the mark may be a group of thousands.
  if (whole !== undefined && fraction.length !== 3) {
    const [, shownWhole = shown, shownFraction = ''] = /^(.*)[.,](\d+)\D*$/.exec(shown) ?? []
    const isSame = (wholeDigits: string, decimals: string): boolean =>
      wholeDigits.replace(/^0+/, '') === whole.replace(/^0+/, '') &&
      decimals.replace(/0+$/, '') === fraction.replace(/0+$/, '')
    return isSame(digitsOf(shownWhole), shownFraction) || (AMOUNT.test(shown) && isSame(digitsOf(shown), ''))
  }
  if (whole !== undefined && !/[.,\s]/.test(shown)) return false
  return digitsOf(shown) === digitsOf(typed) || digitsOf(shown.replace(/[.,]0{1,2}(?=\D*$)/, '')) === digitsOf(typed)
}
