const WORDS = new Intl.Segmenter(undefined, { granularity: 'word' })

/** The words of a text, in lower case, also where the language writes no spaces. */
export function wordsOf(text: string): string[] {
  return [...WORDS.segment(text.toLowerCase())].filter(({ isWordLike }) => isWordLike).map(({ segment }) => segment)
}
