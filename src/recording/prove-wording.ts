// What the wording of a claim asks of its predicates. Each rule returns a refusal, or nothing.

import type { Comparison, Predicate } from '../screen/predicate.ts'
import { describePredicate } from '../screen/predicates/describe.ts'
import { onlyAmountIn } from '../screen/predicates/numbers.ts'
import { mentions } from '../screen/predicates/values.ts'
import { quote } from '../screen/text.ts'
import { wrongPolarity, wrongState } from './prove-polarity.ts'
import { anyOf, type Claim, COMPARES, has, selectorsOf, testedTexts, testsValue, wordsOf } from './prove-words.ts'

const APPEARANCE = anyOf(`
  colou?r(?:s|ed)? red green blue yellow orange purple pink black white gr[ae]y(?!ed) dark(?:er)? bright(?:er)? bold italics?
  underlined struck strike-?through crossed_out font aligned cent(?:er|r)ed overlap\\w* truncated clipped cut_off
  (?:left|right)_(?:of|side|corner) (?:on|to|at)_the_(?:left|right) side_by_side layout spacing bigger smaller wider taller
  blurr\\w+ animat\\w+ looks? friendly polite rude helpful professional readable legible tone spelled typos? grammar
`)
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

function appearance(claim: Claim, predicates: Predicate[]): string | undefined {
  const word = ownWord(claim, predicates, APPEARANCE)
  return word && `No predicate can check ${quote(word)}: colour, layout and tone are not in the tree, so propose none.`
}

function unusedValue(claim: Claim, predicates: Predicate[]): string | undefined {
  const selectors = predicates.flatMap(selectorsOf)
  const isOrdinal = (value: string): boolean =>
    ['st', 'nd', 'rd', 'th'].some((ending) => claim.prose.includes(value + ending))
  const isUsed = (value: string): boolean =>
    predicates.some((predicate) => testsValue(claim, predicate, value)) ||
    selectors.some(({ id, nth }) => id === value || (String(nth) === value && isOrdinal(value)))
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
    // "A discount is applied" says that there is some amount, and no more.
    const isAnyAmount =
      value === '0' && !compare.includes('=') && claim.values.length === 0 && !COMPARES.test(claim.prose)
    const isBoundKnown = isNamed || ['0', '1'].includes(value)
    // A strict comparison implies the loose one, never the reverse.
    if (isExistence || isAnyAmount || (isBoundKnown && allowed.some((meant) => meant.startsWith(compare)))) continue
    return `The claim does not say that ${describePredicate(predicate)}; compare as the claim does, with = for an exact value.`
  }
  return undefined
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
  return `The predicates would still hold if it were not ${quote(position)}; test an id that says so, or propose none.`
}
