/** A quoted text in a sentence. `start` and `end` take in the quote marks. */
interface Quote {
  start: number
  end: number
  text: string
  /** The `/source/flags` after `text matching`, which is as little a part of the sentence's own words as a quote. */
  isRegex?: boolean
}

// The marks that close each opening mark. Editors curl only some quotes, so a mixed pair is the second choice.
const CLOSERS: Record<string, string[]> = {
  '"': ['"', '”', '＂'],
  '＂': ['＂', '"”'],
  '“': ['”', '"“„'],
  '”': ['”“', '"'],
  '„': ['“”‟', '"'],
  '⹂': ['“”‟', '"'],
  '‟': ['”', '"'],
  '״': ['״'],
  '«': ['»'],
  '»': ['«»'],
  '‹': ['›'],
  '›': ['‹›'],
  '「': ['」｣'],
  '｢': ['」｣'],
  '『': ['』'],
  '﹁': ['﹂'],
  '﹃': ['﹄'],
  '〝': ['〞〟'],
  '《': ['》'],
  '〈': ['〉'],
  "'": ["'"],
  '‘': ["'"],
  '’': ["'"],
  '‚': ["'"],
  '‛': ["'"],
  '＇': ["'"],
}
/** Any of these closes a single quote, unless it stands inside a word. */
const APOSTROPHES = "'‘’‛＇"
/** These also serve as arrows ("Settings › Wi-Fi"), commas and signs within a word, so they open only at a word's start. */
const OPEN_AT_WORD_START = '»›‚״'
/** French sets a space inside its quote marks, which is no part of the text. */
const FRENCH_PADDING = /^[«‹]\s(.*)\s[»›]$/su
/** It ends at the first slash that is neither escaped nor in a class. With none, it takes the rest, and is refused. */
const REGEX =
  /(?<=\b(?:text|id)\s{1,9}matching\s{1,9})\/(?:(?:\\.|\[(?:\\.|[^\]\\])*\]|[^/\\[])*\/[a-z]*|[^/]*\/[a-z]*|.*)/isy
const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u

/** The quoted texts of a sentence, in order. Apostrophes, inch marks and unclosed quotes open nothing. */
export function quotesIn(sentence: string): Quote[] {
  const quotes: Quote[] = []
  // A search that found nothing is not repeated, which keeps the scan linear.
  const exhausted = new Set<string>()
  for (let start = 0; start < sentence.length; start++) {
    REGEX.lastIndex = start
    const regex = REGEX.exec(sentence)?.[0]
    if (regex && regex.length > 1) {
      quotes.push({ start, end: start + regex.length, text: regex, isRegex: true })
      start += regex.length - 1
      continue
    }
    if (!opensQuote(sentence, start)) continue
    for (const marks of CLOSERS[sentence.charAt(start)] ?? []) {
      const close = exhausted.has(marks) ? -1 : findCloser(sentence, start + 1, marks)
      if (close < 0) {
        exhausted.add(marks)
        continue
      }
      const quoted = sentence.slice(start, close + 1)
      quotes.push({ start, end: close + 1, text: FRENCH_PADDING.exec(quoted)?.[1] ?? quoted.slice(1, -1) })
      start = close
      break
    }
  }
  return quotes
}

/** The sentence with the inside of each quote blanked out, at the same length, so that patterns see only its own words. */
export function maskQuotes(sentence: string): string {
  let masked = ''
  for (const { start, end } of quotesIn(sentence)) {
    masked += `${sentence.slice(masked.length, start)}"${'_'.repeat(end - start - 2)}"`
  }
  return masked + sentence.slice(masked.length)
}

function opensQuote(sentence: string, at: number): boolean {
  const mark = sentence.charAt(at)
  if (!(mark in CLOSERS)) return false
  const before = sentence.charAt(at - 1)
  if (OPEN_AT_WORD_START.includes(mark)) return !LETTER_OR_DIGIT.test(before) && /\S/.test(sentence.charAt(at + 1))
  return APOSTROPHES.includes(mark) ? !LETTER_OR_DIGIT.test(before) : !/\d/.test(before)
}

function findCloser(sentence: string, from: number, marks: string): number {
  if (marks.includes("'")) return findSingleCloser(sentence, from)
  for (let at = from; at < sentence.length; at++) {
    if (marks.includes(sentence.charAt(at))) return at
  }
  return -1
}

/** Passes over the apostrophes of 'Don't allow' and 'Kids' shoes'. */
function findSingleCloser(sentence: string, from: number): number {
  let possessive = -1
  for (let at = from; at < sentence.length; at++) {
    if (!APOSTROPHES.includes(sentence.charAt(at))) continue
    const isBeforeWord = LETTER_OR_DIGIT.test(sentence.charAt(at + 1))
    const mayBePossessive = /^s. \p{L}/iu.test(sentence.slice(at - 1, at + 3))
    const opensAnother = /\s/.test(sentence.charAt(at - 1))
    if (possessive >= 0 && (opensAnother || mayBePossessive)) return possessive
    if (isBeforeWord) continue
    if (!mayBePossessive) return at
    possessive = at
  }
  return possessive
}
