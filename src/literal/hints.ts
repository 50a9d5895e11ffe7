// A literal sentence that is close to a free one. It is only ever shown to the user.
import { distance } from 'fastest-levenshtein'
import { ACTION_SENTENCES } from '../actions/action.ts'
import { CHECK_SENTENCES } from '../claims/predicate.ts'
import { UsageError } from '../core/errors.ts'
import { maskQuotes } from '../screen/quotes.ts'
import { parseCheck, parseTask } from './parse.ts'

const MOST_WORDS = 12
const LONGEST_LABEL = 4
const MOST_EDITS = 2
/** As much as quoting this many words, so that words are left out only when quotes do not help. */
const COST_OF_DROPPING = 2.5

/** Without any other word, the sentence might say something else. */
const DROPPABLE = new Set(['the', 'a', 'an', 'to', 'now'])

const KEYWORDS = new Set([...ACTION_SENTENCES.words(), ...CHECK_SENTENCES.words(), 'then', 'while', 'repeat', 'until'])

interface Variant {
  words: string[]
  cost: number
}

/** Mends misspelt keywords, puts up to two runs of words in quotes, or leaves a small word out. */
export function closestLiteral(sentence: string, kind: 'task' | 'check'): string | undefined {
  const pieces = [...maskQuotes(sentence).matchAll(/"_*"|[^\s"]*[^\s",;.!]|\S/g)]
  const words = pieces.map(({ 0: { length }, index }) => sentence.slice(index, index + length))
  if (words.length > MOST_WORDS) return undefined
  const isBare = pieces.map(([masked]) => !/^["{#,;.!]/.test(masked))
  const mended = words.map((word, at) => (isBare[at] ? spelt(word) : word))

  function variants(at: number, edits: number): Variant[] {
    if (at === words.length) return [{ words: [], cost: 0 }]
    const after = (first: string[], cost: number, end: number, left: number): Variant[] =>
      variants(end, left).map((rest) => ({ words: [...first, ...rest.words], cost: cost + rest.cost }))
    const found = after(mended.slice(at, at + 1), Number(mended[at] !== words[at]) * 1.5, at + 1, edits)
    // A task's first word is its verb.
    const mayEdit = edits > 0 && (at > 0 || kind === 'check')
    for (let end = at + 1; mayEdit && isBare[end - 1] && end - at <= LONGEST_LABEL; end++) {
      found.push(...after([`"${words.slice(at, end).join(' ')}"`], 1 + end - at, end, edits - 1))
      const mayDrop = words.slice(at, end).every((word) => DROPPABLE.has(word))
      if (mayDrop) found.push(...after([], (end - at) * COST_OF_DROPPING, end, 0))
    }
    return found
  }

  return variants(0, MOST_EDITS)
    .sort((a, b) => a.cost - b.cost)
    .map((variant) =>
      variant.words.reduce((all, word) => (/^[,;.!]$/.test(word) ? all + word : `${all} ${word}`), '').trim(),
    )
    .find((text) => isLiteral(text, kind))
}

function spelt(word: string): string {
  const typed = word.toLowerCase()
  if (typed.length < 3 || KEYWORDS.has(typed)) return word
  const letters = (text: string): string => Array.from(text).sort().join('')
  const isSlip = (keyword: string): boolean =>
    (typed.length > 3 && distance(typed, keyword) === 1) ||
    (letters(typed) === letters(keyword) && distance(typed, keyword) === 2)
  const keyword = [...KEYWORDS].find(isSlip)
  if (!keyword) return word
  return word === typed ? keyword : keyword.charAt(0).toUpperCase() + keyword.slice(1)
}

function isLiteral(text: string, kind: 'task' | 'check'): boolean {
  try {
    return (kind === 'task' ? parseTask(text) : parseCheck(text)) !== undefined
  } catch (error) {
    if (error instanceof UsageError) return false
    throw error
  }
}
