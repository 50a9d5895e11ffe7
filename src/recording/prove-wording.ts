// What the wording of a claim asks of its predicates. Each rule returns a refusal, or nothing.

import type { Comparison, Predicate, State } from '../screen/predicate.ts'
import { describePredicate } from '../screen/predicates/describe.ts'
import { onlyAmountIn } from '../screen/predicates/numbers.ts'
import { mentions } from '../screen/predicates/values.ts'
import { foldText, quote } from '../screen/text.ts'
import { type Claim, carries, isAbsence, selectorsOf, testedTexts, wordsOf } from './prove-words.ts'

const anyOf = (words: string): RegExp =>
  new RegExp(`\\b(?:${words.trim().split(/\s+/).join('|').replaceAll('_', ' ')})\\b`, 'g')

const APPEARANCE = anyOf(`
  colou?r(?:s|ed)? red green blue yellow orange purple pink black white gr[ae]y(?!ed) dark(?:er)? bright(?:er)? bold italics?
  underlined struck strike-?through crossed_out font aligned cent(?:er|r)ed overlap\\w* truncated clipped cut_off
  (?:left|right)_(?:of|side|corner) (?:on|to|at)_the_(?:left|right) side_by_side layout spacing bigger smaller wider taller
  blurr\\w+ animat\\w+ looks? friendly polite rude helpful professional readable legible tone spelled typos? grammar
`)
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
const POSITION = anyOf('first second third last topmost top bottom')
const ORDER = anyOf('sorted ordered_by alphabetical\\w* ascending descending')
const RELATIVE_PLACE = /\b(?:above|below|(?:comes?|listed|is|appears?) (?:before|after))\b(?!\s+\p{Sc}?\d)/gu

const COMPARATIVES: [Comparison, RegExp][] = [
  ['<=', anyOf('at_most (?:no|not)_(?:more|greater|higher)_than up_to or_(?:less|fewer|lower) between not_exceed')],
  ['>=', anyOf('at_least (?:no|not)_(?:less|fewer|lower)_than or_(?:more|higher) between')],
  ['<', /(?<!\bnot? )\b(?:less|fewer|lower|cheaper|under|below|negative)\b/g],
  [
    '>',
    /(?<!\bnot? )\b(?:more|greater|higher|over|above|exceeds?|positive|several|some|multiple|not (?:zero|empty))\b/g,
  ],
]

const RULES = [appearance, unusedValue, wrongComparison, wrongPolarity, wrongState, untestedOrder]

/** Why the predicates do not say what the claim says; undefined when its wording raises no objection. */
export function objectToWording(claim: Claim, predicates: Predicate[]): string | undefined {
  for (const rule of RULES) {
    const refusal = rule(claim, predicates)
    if (refusal) return refusal
  }
  return undefined
}

/** The first such word of the claim that is not just part of a label, as in "Blue Backpack" or "Select all". */
export function ownWord(claim: Claim, predicates: Predicate[], pattern: RegExp): string | undefined {
  const texts = predicates.flatMap(testedTexts)
  return claim.prose.match(pattern)?.find((word) => !texts.some((text) => mentions(text, word)))
}

function has(text: string, pattern: RegExp): boolean {
  return text.search(pattern) >= 0
}

function appearance(claim: Claim, predicates: Predicate[]): string | undefined {
  const word = ownWord(claim, predicates, APPEARANCE)
  return word && `No predicate can check ${quote(word)}: colour, layout and tone are not in the tree, so propose none.`
}

function unusedValue(claim: Claim, predicates: Predicate[]): string | undefined {
  const isUsed = (value: string): boolean =>
    predicates.some((predicate) => {
      // A bare number is given the claim's currency afterwards.
      const isSameNumber = predicate.is === 'number' && Number(predicate.value) === onlyAmountIn(value)?.value
      const isId = selectorsOf(predicate).some(({ id }) => id === value)
      const isOrdinal = selectorsOf(predicate).some(
        ({ nth }) => has(claim.prose, new RegExp(`\\b${nth}(?:st|nd|rd|th)`)) && value === String(nth),
      )
      return isSameNumber || isId || isOrdinal || testedTexts(predicate).some((text) => carries(text, value))
    })
  const unused = claim.values.find((value) => !isUsed(value))
  return (
    unused && `The claim names ${quote(unused)}, but no predicate tests it; use shows, number or count with that value.`
  )
}

function wrongComparison(claim: Claim, predicates: Predicate[]): string | undefined {
  const allowed = COMPARATIVES.filter(([, pattern]) => has(claim.prose, pattern)).map(([compare]) => compare)
  for (const predicate of predicates) {
    if (!('compare' in predicate) || predicate.compare === '=') continue
    const { compare, value } = predicate
    const isNamed = claim.values.some((named) => onlyAmountIn(named)?.value === onlyAmountIn(value)?.value)
    const isExistence = predicate.is === 'count' && !isNamed && compare.startsWith('>')
    const isBoundKnown = isNamed || ['0', '1'].includes(value)
    // A strict comparison implies the loose one, never the reverse.
    if (isExistence || (isBoundKnown && allowed.some((meant) => meant.startsWith(compare)))) continue
    return `The claim does not say that ${describePredicate(predicate)}; compare as the claim does, with = for an exact value.`
  }
  return undefined
}

function wrongPolarity(claim: Claim, predicates: Predicate[]): string | undefined {
  // What a message says is not what the claim denies: "an error says the code is not valid".
  const [asserted = ''] = claim.prose.split(
    /\b(?:says?|saying|reads?|tells?|explains?|warns?|states?)\b(?<!(?:not|n't|no longer) \w+)/,
  )
  const denies = has(asserted, NEGATION) || has(asserted, anyOf('only out off instead'))
  if (!denies && predicates.every(isAbsence) && !predicates.some(({ is }) => is === 'count')) {
    return 'The claim says that something is so, but the predicates only say what is absent; test what is there.'
  }

  const negation = asserted
    .replace(/\b(?:no|not) (?:more|less|fewer|greater|higher|lower|exceed)\b/g, '')
    .match(STRICT_NEGATION)?.[0]
  const isRemoval = has(asserted, /\b(?:is|are|was|were|been) (?:removed|deleted|hidden|dismissed|empty|cleared)\b/)
  if (!negation && !isRemoval) return undefined
  const testsDenial = predicates.some((predicate) => {
    if (isAbsence(predicate) || ['state', 'shows', 'number', 'count', 'every'].includes(predicate.is)) return true
    return testedTexts(predicate).some((text) => has(foldText(text), NEGATIVE_TEXT) || has(foldText(text), NEGATION))
  })
  if (testsDenial) return undefined
  return 'The claim says that something is absent or not so, but the predicates only say what is there; use gone or notVisible, or the text that says so.'
}

function statesMeantBy(word: string, isNegated: boolean): State[] {
  const isOn = !/^(?:off|dis|un|de)/.test(word) !== isNegated
  if (word.endsWith('abled')) return isOn ? ['enabled', 'on'] : ['disabled', 'off']
  return isOn ? ['on', 'selected'] : ['off']
}

function wrongState(claim: Claim, predicates: Predicate[]): string | undefined {
  const named = [...claim.prose.matchAll(STATE)].map(({ 0: phrase, groups }) => ({
    phrase,
    states: statesMeantBy(groups?.word ?? '', groups?.negated !== undefined),
  }))
  const tested = predicates.filter((predicate) => predicate.is === 'state')
  const stray = named.length > 0 && tested.find(({ state }) => !named.some(({ states }) => states.includes(state)))
  if (stray) return `The claim does not say that ${describePredicate(stray)}; test the state that it names.`

  const showsState = predicates.some(
    (predicate) =>
      predicate.is === 'probe' ||
      predicate.is === 'shows' ||
      testedTexts(predicate).some((text) => has(foldText(text), STATE_TEXT)),
  )
  const untested = named.find(({ states }) => !tested.some(({ state }) => states.includes(state)))
  if (!untested || showsState) return undefined
  return `The predicates would still hold if it were not ${quote(untested.phrase)}; add a state predicate.`
}

function untestedOrder(claim: Claim, predicates: Predicate[]): string | undefined {
  const sorted = predicates.find((predicate) => predicate.is === 'sorted')
  const comparesPlaces = sorted !== undefined || predicates.some(({ is }) => is === 'before')
  const order = ownWord(claim, predicates, ORDER)
  if (order && !sorted) return `The claim says ${quote(order)}, which takes a sorted predicate.`
  const isFalling = has(
    claim.prose,
    anyOf('descending high(?:est)?[-_]to z[-_]to z-a (?:highest|largest|expensive)_first reverse'),
  )
  const isRising = has(claim.prose, anyOf('ascending low(?:est)?[-_]to a[-_]to a-z (?:lowest|smallest|cheapest)_first'))
  if (sorted && isFalling !== isRising && isFalling !== (sorted.order === 'descending')) {
    return `The claim names the opposite order to ${sorted.order}.`
  }

  const relative = ownWord(claim, predicates, RELATIVE_PLACE)
  if (relative && !comparesPlaces && !predicates.some(({ is }) => is === 'number')) {
    return `The claim says ${quote(relative)}, which takes a before predicate.`
  }
  const position = ownWord(claim, predicates, POSITION)
  const selectors = predicates.flatMap(selectorsOf)
  // "The first Backpack" says nothing of its place among the other rows.
  const picksPlace = selectors.some(
    ({ nth, label, id = '' }) => (nth !== undefined && label === undefined) || wordsOf(id).includes(position ?? ''),
  )
  const picksTwin = selectors.some(({ nth }) => nth !== undefined) && predicates.some(({ is }) => is !== 'visible')
  if (!position || picksPlace || picksTwin || sorted) return undefined
  return `The predicates would still hold if it were not ${quote(position)}; pick the row by its id and nth, or propose none.`
}
