// Whether predicates affirm what a claim affirms and deny what it denies. Each rule returns a refusal, or nothing.

import type { Predicate, State } from '../screen/predicate.ts'
import { describePredicate } from '../screen/predicates/describe.ts'
import { onlyAmountIn } from '../screen/predicates/numbers.ts'
import { maskQuotes } from '../screen/predicates/quotes.ts'
import { foldText, quote } from '../screen/text.ts'
import { anyOf, type Claim, has, isAbsence, namesInFull, readClaim, testedTexts, wordsUsedBy } from './prove-words.ts'

const NEGATION = anyOf(`
  no not never none nothing nobody neither without cannot \\w+n't gone absent missing removed deleted disappear\\w* vanish\\w*
  hidden hides closed closes dismissed empty cleared zero
`)
const STRICT_NEGATION = anyOf("no not never none nothing neither without \\w+n't gone absent disappear\\w* vanish\\w*")
const NEGATIVE_TEXT = anyOf(`
  no not none nothing never cannot \\w+n't empty 0 off out wrong fail\\w* error denied required missing removed deleted
  un\\w{4,} dis\\w{4,} in(?:valid|correct|active|complete|sufficient)
`)
const STATE =
  /(?<negated>(?:\bnot|n't|\bno longer)\s+(?:\w+\s+)?)?\b(?<word>(?:on|off)(?=\s*(?:$|[.,;]|(?:and|but|again|now|by|after|for|while)\b))|enabled|disabled|(?:un)?checked(?! (?:out|in)\b)|(?:un)?ticked|(?<!the )(?:un|de)?selected)\b/g
const STATE_TEXT = anyOf('on off enabled? disabled? (?:un)?checked (?:un)?selected (?:in)?active')
const ABSENCE = new RegExp(
  [
    /(?:\bnot|n't|\bno longer) (?:be )?(?:in|on the|there|shown?|visible|listed|displayed|present|appears?|contains?|holds?|ha(?:ve|s))\b/,
    /\b(?:is|are|was|were|been) (?:removed|deleted|hidden|dismissed|gone|absent|empty|cleared)\b/,
    /\b(?:disappear|vanish)|\bno (?!longer|other)/,
  ]
    .map(({ source }) => source)
    .join('|'),
)
const NOT_A_DENIAL = /(?:\bno|\bnot|n't|\bno longer) (?:more|less|fewer|greater|higher|lower|exceed|empty)\b/g
const VERB =
  /\b(?:is|are|was|were|has|have|does|do|should|shows?|says|reads|costs|holds?|appears?|remains?|stays?|\w+n['’]t)\b/i
const REPORTING = /\b(?:says?|saying|reads?|tells?|explains?|warns?|states?)\b(?<!(?:not|n't|no longer) \w+)/

export function wrongPolarity(claim: Claim, predicates: Predicate[]): string | undefined {
  const clauses = clausesOf(claim)
  for (const predicate of predicates.filter(isAbsence)) {
    if (predicate.is === 'count' && predicate.compare !== '=') continue
    const about = clausesAbout(predicate, clauses)
    if (about.some((clause) => has(assertedIn(clause), NEGATION) || has(clause.prose, anyOf('only out off instead 0'))))
      continue
    if (predicates.every(isAbsence) || testedTexts(predicate).some((text) => namesInFull(claim, text))) {
      return `The claim does not say that anything is absent, so it does not mean that ${describePredicate(predicate)}; test what is there.`
    }
  }
  const isUntested = clauses.some((clause) => {
    const own = predicates.filter((predicate) => clausesAbout(predicate, clauses).includes(clause))
    return !testsDenial(clause, own)
  })
  if (!isUntested) return undefined
  return 'The claim says that something is absent or not so, but the predicates only say what is there; use gone or notVisible, or the text that says so.'
}

export function wrongState(claim: Claim, predicates: Predicate[]): string | undefined {
  const clauses = clausesOf(claim)
  const tested = predicates.filter((predicate) => predicate.is === 'state')
  const stray = tested.find((predicate) => {
    const named = clausesAbout(predicate, clauses).flatMap(statesIn)
    return named.length > 0 && !named.some(({ states }) => states.includes(predicate.state))
  })
  if (stray) return `The claim does not say that ${describePredicate(stray)}; test the state that it names.`

  for (const clause of clauses) {
    const own = predicates.filter((predicate) => clausesAbout(predicate, clauses).includes(clause))
    const [named] = statesIn(clause)
    const testsState = (predicate: Predicate): boolean =>
      ['state', 'probe', 'shows'].includes(predicate.is) ||
      testedTexts(predicate).some((text) => has(foldText(text), STATE_TEXT))
    if (named && !own.some(testsState))
      return `The predicates do not test ${quote(named.phrase)}; add a state predicate.`
  }
  return undefined
}

/** "A is on and B is off" has two clauses; "A and B are off" has one. */
export function clausesOf(claim: Claim): Claim[] {
  const masked = maskQuotes(claim.text)
  const ends = [...masked.matchAll(/[,;]\s|\s(?:and|but|while)\s/gi)].map(({ index }) => index)
  const clauses: Claim[] = []
  let start = 0
  for (const end of ends) {
    if (!VERB.test(masked.slice(start, end)) || !VERB.test(masked.slice(end))) continue
    clauses.push(readClaim(claim.text.slice(start, end)))
    start = end
  }
  return [...clauses, readClaim(claim.text.slice(start))]
}

/** The clauses that share the most words with the predicate: all of them, if it shares none. */
function clausesAbout(predicate: Predicate, clauses: Claim[]): Claim[] {
  const words = [...wordsUsedBy([predicate])]
  const shared = clauses.map((clause) => words.filter((word) => clause.words.has(word)).length)
  const most = Math.max(...shared)
  return clauses.filter((_, index) => shared[index] === most)
}

/** What a message says is not what the claim denies: "an error says that the code is not valid". */
function assertedIn({ prose }: Claim): string {
  return prose.split(REPORTING)[0] ?? ''
}

function testsDenial(clause: Claim, predicates: Predicate[]): boolean {
  const asserted = assertedIn(clause).replace(NOT_A_DENIAL, '')
  const deniesPresence = ABSENCE.test(asserted)
  if (!deniesPresence && !has(asserted, STRICT_NEGATION)) return true
  if (predicates.some((predicate) => isAbsence(predicate) || testedTexts(predicate).some(saysNo))) return true
  if (deniesPresence) return false
  // Another value, state or text rules out the denied one: "Coupon expired" for "the coupon is not accepted".
  const repeatsClaim = (predicate: Predicate): boolean =>
    (predicate.is === 'visible' || predicate.is === 'screenContains') &&
    testedTexts(predicate).every((text) => namesInFull(clause, text))
  return !predicates.every(repeatsClaim)
}

function saysNo(text: string): boolean {
  const isZero = onlyAmountIn(text)?.value === 0
  return text === '' || isZero || has(foldText(text), NEGATIVE_TEXT) || has(foldText(text), NEGATION)
}

function statesIn({ prose }: Claim): { phrase: string; states: State[] }[] {
  return [...prose.matchAll(STATE)].map(({ 0: phrase, groups }) => ({
    phrase,
    states: statesMeantBy(groups?.word ?? '', groups?.negated !== undefined),
  }))
}

function statesMeantBy(word: string, isNegated: boolean): State[] {
  const isOn = !/^(?:off|dis|un|de)/.test(word) !== isNegated
  if (word.endsWith('abled')) return isOn ? ['enabled', 'on'] : ['disabled', 'off']
  return isOn ? ['on', 'selected'] : ['off']
}
