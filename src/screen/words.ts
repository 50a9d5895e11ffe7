/** Made at first use, as it is slow to load. */
let segmenter: Intl.Segmenter | undefined

/** The words of a text, in lower case, also where the language writes no spaces. */
export function wordsOf(text: string): string[] {
  segmenter ??= new Intl.Segmenter(undefined, { granularity: 'word' })
  return [...segmenter.segment(text.toLowerCase())].filter(({ isWordLike }) => isWordLike).map(({ segment }) => segment)
}
