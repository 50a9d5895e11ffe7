import { foldText } from './text.ts'

/**
 * How a value occurs in a text:
 * - `whole`: it stands on its own
 * - `in-word`: only within a longer word or name, as "connected" in "Disconnected", or without its zeros, as "$5" in "$5.00"
 * - `negative`: only after a minus sign
 * - `none`: not at all, or only within a longer number
 */
type Occurrence = 'whole' | 'in-word' | 'negative' | 'none'

// Scripts that put spaces between words. In the others, a word may start at any character.
const LETTER = '[\\p{Script=Latin}\\p{Script=Cyrillic}\\p{Script=Greek}\\p{Script=Arabic}\\p{Script=Hebrew}]'
const WORD_START = new RegExp(`^(?:${LETTER}|\\d)`, 'u')
const WORD_END = new RegExp(`(?:${LETTER}|\\d)$`, 'u')
const JOINED_BEFORE = new RegExp(`(?:${LETTER}|\\d)[._@]?$`, 'u')
const JOINED_AFTER = new RegExp(`^(?:[._@]?(?:${LETTER}|\\d)|['’]t\\b)`, 'u')

// Enough of the text around an occurrence to see a sign, a currency and a separator.
const CONTEXT = 5
const ZERO_CENTS = /^[.,]00(?!\d)/
/** Shorter words turn up inside others by chance: "OK" in "Bookmarks", "Edit" in "Credit". */
const SHORTEST_STEM = 5
/** A word that goes on for no more than this may be the same word, inflected. */
const LONGEST_ENDING = 3

export function occurrenceOf(text: string, value: string): Occurrence {
  const [whole, part] = [foldText(text), foldText(value)]
  let best: Occurrence = 'none'
  if (part === '') return best
  for (let at = whole.indexOf(part); at >= 0; at = whole.indexOf(part, at + 1)) {
    const end = at + part.length
    const found = classify(whole.slice(Math.max(0, at - CONTEXT), at), part, whole.slice(end, end + CONTEXT))
    if (found === 'whole') return found
    if (best === 'none') best = found
  }
  return best
}

/** Whether the value stands whole in the text: 53.98 is in "$53.98", but not in "$153.98" or "-$53.98". */
export function mentions(text: string, value: string): boolean {
  return occurrenceOf(text, value) === 'whole'
}

/** Whether the value is in the text, be it inside a word. "Item 1" is not in "Item 10". */
export function containsPart(text: string, value: string): boolean {
  return ['whole', 'in-word'].includes(occurrenceOf(text, value))
}

/** Whether a person who asks for the value might mean this longer text. */
export function mightMean(text: string, value: string): boolean {
  const occurrence = occurrenceOf(text, value)
  if (occurrence !== 'in-word') return occurrence !== 'none'
  const stem = foldText(value)
  const isInflected = (word: string): boolean =>
    word.startsWith(stem) && word.length - stem.length <= Math.min(LONGEST_ENDING, stem.length)
  return (
    value.length >= SHORTEST_STEM ||
    /\d/.test(value) ||
    (stem.length > 2 &&
      foldText(text)
        .split(/\P{L}+/u)
        .some(isInflected))
  )
}

function classify(before: string, part: string, after: string): Occurrence {
  if (/^\d/.test(part) && /(?:\d[,:]?|(?<!\p{L})\.)$/u.test(before)) return 'none'
  const goesOn = /\d$/.test(part) && /^(?:[.,:]?\d|[kmb]\b)/.test(after)
  if (goesOn && !ZERO_CENTS.test(after)) return 'none'
  if (/^\p{Sc}?\d/u.test(part) && /(?:(?<![\p{L}\p{N}])[-−–]\p{Sc}?|^[-−–] \p{Sc}?)$/u.test(before)) return 'negative'
  if (goesOn) return 'in-word'
  // A number may touch its unit, as in "5kg" and "x2".
  const isQuantity = /^\d/.test(part) && /(?:^|\s)x$/.test(before)
  const endsInNumber = /(?:^|[^\p{L}\d])\d+$/u.test(part)
  if (WORD_START.test(part) && JOINED_BEFORE.test(before) && !isQuantity) return 'in-word'
  return WORD_END.test(part) && JOINED_AFTER.test(after) && !endsInNumber ? 'in-word' : 'whole'
}
