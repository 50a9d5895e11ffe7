// Fuzzy matching ranks candidates for a person or a model to choose from. It never chooses a target.
import { distance } from 'fastest-levenshtein'
import { foldText } from './text.ts'

const CONTAINED = 0.85
const LONGEST_COMPARED = 200

/** The items with their most similar name, best first. The score runs from 0 to 1. */
export function rankBySimilarity<T>(
  text: string,
  items: T[],
  namesOf: (item: T) => string[],
): { item: T; name: string; score: number }[] {
  const wanted = foldText(text)
  return items
    .flatMap((item) => namesOf(item).map((name) => ({ item, name, score: similarity(wanted, foldText(name)) })))
    .sort((a, b) => b.score - a.score)
}

/** High when one text holds the other. Else shared letter pairs find words in another order, and edits a slip in a short one. */
function similarity(a: string, b: string): number {
  const [shorter, longer] = a.length < b.length ? [a, b] : [b, a]
  if (shorter === '') return 0
  if (shorter.length >= 3 && longer.includes(shorter))
    return CONTAINED + ((1 - CONTAINED) * shorter.length) / longer.length
  const [few, many] = [pairsOf(shorter), pairsOf(longer)]
  const byPairs = (2 * [...few].filter((pair) => many.has(pair)).length) / (few.size + many.size)
  return longer.length > LONGEST_COMPARED ? byPairs : Math.max(byPairs, 1 - distance(a, b) / longer.length)
}

function pairsOf(text: string): Set<string> {
  const padded = ` ${text.slice(0, LONGEST_COMPARED)} `
  return new Set(Array.from({ length: padded.length - 1 }, (_, at) => padded.slice(at, at + 2)))
}
