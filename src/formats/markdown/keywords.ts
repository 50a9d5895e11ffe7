import { distance } from 'fastest-levenshtein'
import { splitExpectations } from '../../literal/expectations.ts'
import { parseCheck } from '../../literal/parse.ts'
import { maskQuotes } from '../../screen/quotes.ts'

type Keyword = 'task' | 'do' | 'verify' | 'assert' | 'assert.soft'

const KEYWORD = /^(@\s*end\s+)?(task|do|verify|assert[. ]soft|assert)\s*(\(?@\s*end\)?)?\s*[:：]\s*/iu
// Markdown does not see bold in `**Assert:**text` or `**Assert: **`.
const STRAY_BOLD = /^([*_]{1,2})([^:：*_]+[:：]\s*)\1/u
const END_IN_CLAIM = /^\(?@\s*end\b\)?:?\s*|\s+\(?@\s*end\)?\.?$/iu
const LABEL = /^[^\p{L}\p{N}]*([\p{L}\p{N}]+(?:[ ._-]?[\p{L}\p{N}]+)?)[\s*_]*(?:@\s*\p{L}*)?\s*[:：;]/u
const CHECK_ANYWHERE = /(?<![\p{L}\p{N}])(?:verify|assert)[\s*_]*(?:@\s*\p{L}*)?[\s*_]*[:：]/iu
const OTHER_WORDS_FOR_CHECK = /^(?:check|expect|ensure|confirm|validat|should|assert|verif)/
const CHECK_WITHOUT_COLON = /^(?:expect|should|(?:check|ensure|confirm|validate|make sure)\s+(?:that|if|whether))\b/i

/** Splits `verify@end: claim` into its parts. */
export function readKeyword(line: string): { keyword: Keyword; atEnd: boolean; rest: string } | undefined {
  const text = line.replace(STRAY_BOLD, '$2')
  const match = KEYWORD.exec(text)
  if (!match) return undefined
  const [whole, endBefore, word = '', endAfter] = match
  const after = text.slice(whole.length)
  const rest = after.replace(END_IN_CLAIM, '')
  const atEnd = Boolean(endBefore ?? endAfter) || rest !== after
  return { keyword: word.toLowerCase().replace(' ', '.') as Keyword, atEnd, rest }
}

export function startsWithKeyword(text: string): boolean {
  return KEYWORD.test(text) || misspeltLabel(text) !== undefined
}

/** Whether `verify:` or `assert:` stands anywhere in the text, quotes aside. */
export function checkLikeIn(text: string): boolean {
  return CHECK_ANYWHERE.test(maskQuotes(text))
}

/** The `asert` of `asert: claim`, or the `Expected result` of `Expected result: claim`. */
export function misspeltLabel(text: string): string | undefined {
  const label = LABEL.exec(text)?.[1]
  if (label === undefined) return undefined
  const word = label.normalize('NFKC').toLowerCase()
  return isNear(word, 2) || OTHER_WORDS_FOR_CHECK.test(word.replace(/^checkout.*/, '')) ? label : undefined
}

/** "Verify the total" may be a check that lacks its colon, and "Verify your email" a task. Only its author knows. */
export function mayBeCheck(text: string): boolean {
  const word = /\p{L}+/u.exec(maskQuotes(text))?.[0].toLowerCase() ?? ''
  return isNear(word, 1) || /^(?:assert|verif)/.test(word) || CHECK_WITHOUT_COLON.test(text)
}

/** A literal check that no lead-in announces, alone or after an arrow. Of a free statement, the Planner makes an assert. */
export function holdsBareCheck(text: string): boolean {
  return splitExpectations(text).some(({ goal }) => {
    const arrow = [...maskQuotes(goal).matchAll(/[-=]+>|[→⇒]/g)].at(-1)
    const last = arrow ? goal.slice(arrow.index + arrow[0].length) : goal
    return parseCheck(last.replace(/^\s*(?:(?:and|then|now)\b,?\s+)*/i, '')) !== undefined
  })
}

/** The "Expected result" of a manual test case, as a heading or a line of its own. */
export function announcesChecks(text: string): boolean {
  return /^expected(?: (?:results?|outcomes?|behaviou?r))?\s*[:：]?$/i.test(text)
}

function isNear(word: string, edits: number): boolean {
  const letters = (text: string): string => Array.from(text).sort().join('')
  return ['verify', 'assert'].some((keyword) => distance(word, keyword) <= edits || letters(word) === letters(keyword))
}
