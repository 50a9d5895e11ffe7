import { foldText, textsOf } from '../screen/text.ts'
import type { Topic } from './context.ts'

const NAMES_A_POPUP = /\b(?:dialog|pop-?up|prompt|ask|request|alert|error|warning|modal)s?\b/i

const COMMON = new Set(
  'the and are has have was were with that this from for you your our its not into then app screen shows shown visible'.split(
    ' ',
  ),
)

/** The words that say what a text is about, cut to their stems so that "rating" meets "ratings". */
export function keywordsOf(text: string): Set<string> {
  const words = foldText(text).match(/[\p{L}\p{N}]{3,}/gu) ?? []
  return new Set(
    words.filter((word) => !COMMON.has(word)).map((word) => word.replace(/(?<=...)(?:ing|ed|es|e|s)$/, '')),
  )
}

export function sharedKeywords(a: string, b: string): number {
  const others = keywordsOf(b)
  return [...keywordsOf(a)].filter((word) => others.has(word)).length
}

/** The topic of a free sentence. In doubt the pop-up stays, and the model sees it. */
export function topicOfSentence(sentence: string): Topic {
  return (screen) => NAMES_A_POPUP.test(sentence) || sharedKeywords(sentence, textsOf(screen).join(' ')) >= 2
}
