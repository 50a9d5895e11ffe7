// Whether predicates test all that a claim says. Each rule returns a refusal, or nothing.

import { isInTopBar, itemOf } from '../screen/layout.ts'
import { isName } from '../screen/names.ts'
import type { Evidence, Predicate } from '../screen/predicate.ts'
import { evaluate } from '../screen/predicates/evaluate.ts'
import { maskQuotes } from '../screen/predicates/quotes.ts'
import { kindOf } from '../screen/predicates/shown-values.ts'
import { checkableOf, rowmatesOf } from '../screen/rows.ts'
import type { Element } from '../screen/screen.ts'
import { labelOf, labelsOf, quote } from '../screen/text.ts'
import { citedBy, isCaption } from './prove-trials.ts'
import {
  type Claim,
  COMPARES,
  isAbsence,
  namesInFull,
  readClaim,
  sharedWords,
  testedTexts,
  testsValue,
  wordsOf,
  wordsUsedBy,
} from './prove-words.ts'

const RULES = [
  unreadNumber,
  ignoredItem,
  unboundNumber,
  untestedPart,
  unreadSwitch,
  besideThePoint,
  halfOfTheText,
  otherSortKey,
]

const OUTCOME = /\b(?:\w+(?<!list|display|load|open)ed|\w+ful|complete|sent|paid|done)(?=\W*$)/

export function objectToCoverage(claim: Claim, predicates: Predicate[], evidence: Evidence): string | undefined {
  for (const rule of RULES) {
    const refusal = rule(claim, predicates, evidence)
    if (refusal) return refusal
  }
  return undefined
}

/** The words that the predicates test, and those of the elements that they rest on. */
function wordsReachedBy(predicates: Predicate[], evidence: Evidence): Set<string> {
  return new Set([...wordsUsedBy(predicates), ...citedBy(predicates, evidence).flatMap(labelsOf).flatMap(wordsOf)])
}

/** What a claim joins with "and" or "but". */
function conjunctsOf({ text }: Claim): Claim[] {
  const starts = [0, ...[...maskQuotes(text).matchAll(/\s(?:and|but)\s/gi)].map(({ index }) => index)]
  return starts.map((start, index) => readClaim(text.slice(start, starts[index + 1])))
}

/** "Two backpacks and a total of $5": each number must be read where its own words are. */
function unboundNumber(claim: Claim, predicates: Predicate[], evidence: Evidence): string | undefined {
  const { screen } = evidence
  const hasNumber = (caption: Element): boolean =>
    rowmatesOf(screen, caption).some(
      ({ text }) => kindOf(text) === 'money' || (kindOf(text) === 'number' && itemOf(caption)),
    )
  // A count of rows is about mugs when every row is one.
  const wordsOfAll = wordsUsedBy(predicates.filter(({ is }) => is === 'every'))
  for (const part of conjunctsOf(claim)) {
    const captions = screen.elements.filter(
      (element) => isCaption(element) && isNamedBy(part, element) && hasNumber(element),
    )
    const words = captions.flatMap((caption) => sharedWords(part, labelOf(caption)))
    const isBound = (predicate: Predicate): boolean => {
      const row = citedBy([predicate], evidence).flatMap((element) => rowmatesOf(screen, element))
      const reached = new Set([
        ...wordsReachedBy([predicate], evidence),
        ...row.flatMap(labelsOf).flatMap(wordsOf),
        ...wordsOfAll,
      ])
      return words.some((word) => reached.has(word))
    }
    const numbers = part.values.filter((value) => claim.values.includes(value) && kindOf(value) !== 'words')
    const unbound = numbers.find(
      (value) =>
        !predicates.some(
          (one) => testsValue(claim, one, value) && (!isAbsence(one) || one.is === 'count') && isBound(one),
        ),
    )
    const [caption] = captions
    if (caption && unbound)
      return `No predicate ties ${quote(unbound)} to ${quote(labelOf(caption))}; read it in that row, with shows or nextTo.`
  }
  return undefined
}

/** The claim has the noun of a short name, as "two backpacks" has that of "Canvas Backpack". */
function isNamedBy(claim: Claim, element: Element): boolean {
  const label = labelOf(element)
  const words = wordsOf(label)
  return isName(label) && !/\d/.test(label) && words.length <= 3 && claim.words.has(words.at(-1) ?? '')
}

/** The claim names a row of the list, and the predicates would hold without it. */
function ignoredItem(claim: Claim, predicates: Predicate[], evidence: Evidence): string | undefined {
  if (predicates.some(({ is }) => is === 'sorted' || is === 'probe' || is === 'toast')) return undefined
  const reached = wordsReachedBy(predicates, evidence)
  const ignored = evidence.screen.elements.find(
    (element) =>
      isCaption(element) &&
      isNamedBy(claim, element) &&
      itemOf(element) !== undefined &&
      !sharedWords(claim, labelOf(element)).some((word) => reached.has(word)),
  )
  return ignored && `The claim names ${quote(labelOf(ignored))}, but the predicates would hold without it; test it too.`
}

function untestedPart(claim: Claim, predicates: Predicate[], evidence: Evidence): string | undefined {
  const parts = conjunctsOf(claim)
  if (predicates.length >= parts.length) return undefined
  const reached = wordsReachedBy(predicates, evidence)
  const isTested = ({ words, values }: Claim): boolean =>
    [...words].some((word) => reached.has(word)) ||
    values.some((value) => predicates.some((predicate) => testsValue(claim, predicate, value)))
  const untested = parts.find((part) => part.words.size > 0 && !isTested(part))
  return untested && `No predicate tests ${quote(untested.text.trim())}; each part of the claim needs one.`
}

/** The predicates share no word with the claim, though a text on the screen says the very thing. */
function besideThePoint(claim: Claim, predicates: Predicate[], evidence: Evidence): string | undefined {
  if (claim.values.length > 0 || predicates.some(({ is }) => is !== 'visible' && is !== 'screenContains'))
    return undefined
  if ([...wordsReachedBy(predicates, evidence)].some((word) => claim.words.has(word))) return undefined
  const leastShared = citedBy(predicates, evidence).every(isInTopBar) ? 1 : 2
  const telling = evidence.screen.elements.find(
    (element) => isCaption(element) && sharedWords(claim, labelOf(element)).length >= leastShared,
  )
  return (
    telling &&
    `The predicates would still hold without ${quote(labelOf(telling))}, which is what shows the claim; test that.`
  )
}

/** "Order" is in "Order confirmed", and in "Order failed" too. */
function halfOfTheText(claim: Claim, predicates: Predicate[], evidence: Evidence): string | undefined {
  if (predicates.some(({ is }) => is !== 'visible' && is !== 'screenContains')) return undefined
  const tested = predicates.flatMap(testedTexts).flatMap(wordsOf)
  const isUntested = (word: string): boolean => !tested.includes(word)
  const saysMore = (element: Element): boolean => {
    const shared = sharedWords(claim, labelOf(element))
    const hasAllTested = tested.every((word) => shared.includes(word))
    return isCaption(element) && shared.length > 1 && shared.some(isUntested) && hasAllTested
  }
  // "Payment successful" tells in its own words what "the payment succeeded" ends on.
  const outcome = OUTCOME.exec(claim.prose)?.[0]
  const lacksOutcome = outcome !== undefined && isUntested(outcome) && tested.every((word) => claim.words.has(word))
  const mayTellOutcome = (element: Element): boolean =>
    lacksOutcome && claim.values.length === 0 && wordsOf(labelOf(element)).some(isUntested)
  const fuller = evidence.screen.elements.find(saysMore) ?? citedBy(predicates, evidence).find(mayTellOutcome)
  return (
    fuller && `The predicates would hold on a part of ${quote(labelOf(fuller))}; test the words that show the claim.`
  )
}

/** "Wi-Fi and Bluetooth are on" is about two switches. */
function unreadSwitch(claim: Claim, predicates: Predicate[], evidence: Evidence): string | undefined {
  const { screen } = evidence
  const states = predicates.filter((predicate) => predicate.is === 'state' && ['on', 'off'].includes(predicate.state))
  if (states.length === 0) return undefined
  const read = citedBy(states, evidence)
  const readWords = read
    .flatMap((element) => [element, ...rowmatesOf(screen, element)])
    .flatMap(labelsOf)
    .flatMap(wordsOf)
  const unread = screen.elements.find((element) => {
    const label = labelOf(element)
    if (!(isCaption(element) || element.checkable) || !isName(label) || !namesInFull(claim, label)) return false
    return checkableOf(screen, element) !== undefined && wordsOf(label).some((word) => !readWords.includes(word))
  })
  return (
    unread && `The claim names ${quote(labelOf(unread))}, but no predicate reads its switch; add a state predicate.`
  )
}

/** Names and prices may both be in order today. */
function otherSortKey(claim: Claim, predicates: Predicate[], evidence: Evidence): string | undefined {
  const byPrice = /\b(?:prices?|costs?|cheap\w*|expensive)\b/.test(claim.prose)
  const byName = /\b(?:by (?:name|title)|alphabet\w*)\b/.test(claim.prose)
  const sorted = predicates.find(({ is }) => is === 'sorted')
  const [cell] = sorted ? evaluate(sorted, evidence).cited : []
  if (!cell || byPrice === byName) return undefined
  const isRightKey = byPrice ? /\d/.test(labelOf(cell)) : kindOf(labelOf(cell)) === 'words'
  return isRightKey
    ? undefined
    : `The claim sorts by ${byPrice ? 'price' : 'name'}, which ${quote(labelOf(cell))} is not.`
}

/** The claim compares the total with something, and the predicates see only that its caption is there. */
function unreadNumber(claim: Claim, predicates: Predicate[], evidence: Evidence): string | undefined {
  if (!COMPARES.test(claim.prose)) return undefined
  const { screen } = evidence
  const read = new Set(
    citedBy(
      predicates.filter((predicate) => testedTexts(predicate).some((text) => /\d/.test(text))),
      evidence,
    ),
  )
  const unread = screen.elements.find((element) => {
    if (!isCaption(element) || !namesInFull(claim, labelOf(element))) return false
    const amounts = [element, ...rowmatesOf(screen, element)].filter(({ text }) => kindOf(text) === 'money')
    return amounts.length > 0 && !amounts.some((amount) => read.has(amount))
  })
  return (
    unread &&
    `The claim compares ${quote(labelOf(unread))}, but no predicate reads its amount; add shows or number for it.`
  )
}
