import { phrasesOf, textOf } from '../../../literal/phrases.ts'
import { placeholdersOf } from '../../../core/params.ts'
import { quotesIn } from '../../../screen/quotes.ts'
import { foldText } from '../../../screen/text.ts'
import { wordsOf } from '../../../screen/words.ts'
import { unmask } from '../../../core/secrets.ts'

/** A task's sentence as a model took it apart. Each text keeps the sentence's `{placeholders}`. */
export interface Split {
  /** What to do first, which is all that the Operator sees. Empty when the sentence opens with an expectation. */
  goal: string
  /** What is expected once that is done. */
  asserts: string[]
  /** What the sentence asks for after that. It runs as a task of its own. */
  rest: string
}

const FEWEST_CLAIM_WORDS = 2

export const ABOUT_EXPECTATIONS = `The goal may be in any language, and may state what its author expects of the app: "…, which should show an error", "… and make sure the cart is empty", or a bare statement such as "The cart is empty". An expectation is judged and never brought about, so whoever acts must not see it.
- Not expectations: text to be typed ("a note saying we should meet"), a description of a target ("the item that should go"), a condition that picks the next action, and orders such as "check the box", "confirm the order" or "make sure to save". Never invent one.
- Give each expectation in the author's own words and language, changed only as far as it needs to stand alone.
- goalWithoutExpectations: what must be done before the first expectation can be judged. Empty if that is nothing, or if the goal has no expectation.
- rest: all that the goal asks for after those expectations, later expectations included, in the author's words. It is worked out separately. Empty if there is none.
- Between them these keep every quoted text, every number and every {name} in braces, exactly as written.`

/**
 * What is wrong with a split, for the model to mend. Code cannot tell whether the meaning was kept, but it can tell
 * that no value was lost, nor any part of a `claim` that an explicit lead-in announces. `others` are expectations about moments on the way.
 */
export function faultIn(
  split: Split,
  { sentence, claim: announced }: { sentence: string; claim?: string },
  others: string[] = [],
): string | undefined {
  const { goal, asserts, rest } = split
  const written = unmask(sentence)
  const pieces = [goal, ...asserts, ...others, rest].join('\n')
  if ([...asserts, ...others].some((claim) => claim.trim() === '')) return 'an expectation is blank'
  if (goal === written) return 'goalWithoutExpectations is still the whole goal'
  if (rest.length >= written.length) return 'rest must be only what follows the first expectations'
  const shown = [...asserts, ...others].find((claim) => foldText(goal).includes(foldText(claim)))
  if (shown) return `goalWithoutExpectations still holds the expectation "${shown}"`

  const named = placeholdersOf(written)
  const kept = placeholdersOf(pieces)
  const unknown = kept.find((name) => !named.includes(name))
  if (unknown) return `{${unknown}} is not a parameter of the goal`
  const uses = (names: string[], name: string): number => names.filter((other) => other === name).length
  const dropped = named.find((name) => uses(kept, name) < uses(named, name))
  if (dropped) return `{${dropped}} must stay in braces wherever the goal has it`
  const values = [...quotesIn(written).map(({ text }) => text), ...(written.match(/\p{Nd}+/gu) ?? [])]
  const lost = values.find((value) => !foldText(pieces).includes(foldText(value)))
  const missing = lost ?? lostPhraseOf(unmask(announced ?? ''), pieces)
  return missing === undefined ? undefined : `"${missing}" is in the goal, and in none of its pieces`
}

/** A phrase is lost when none of the words that only it has is left. */
function lostPhraseOf(claim: string, pieces: string): string | undefined {
  const phrases = phrasesOf(claim).map((phrase) => textOf(claim, [phrase]))
  const kept = wordsOf(pieces)
  return phrases.find((phrase, index) => {
    const shared = wordsOf(phrases.toSpliced(index, 1).join(' '))
    const own = wordsOf(phrase).filter((word) => !shared.includes(word))
    return own.length > 0 && !own.some((word) => kept.includes(word))
  })
}

/** A model that cuts the goal short has seen an expectation. If it gives none, nothing would ever judge it. */
export function faultInNoSplit(
  { goalWithoutExpectations, rest }: { goalWithoutExpectations: string; rest: string },
  { sentence, goal }: { sentence: string; goal: string },
): string | undefined {
  const kept = wordsOf(`${goalWithoutExpectations} ${rest}`).length
  const isCut = kept > 0 && [sentence, goal].every((whole) => wordsOf(whole).length - kept >= FEWEST_CLAIM_WORDS)
  return isCut
    ? 'goalWithoutExpectations leaves out a part of the goal: give that part as an expectation, or leave goalWithoutExpectations and rest empty'
    : undefined
}
