import { foldText } from '../screen/text.ts'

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
