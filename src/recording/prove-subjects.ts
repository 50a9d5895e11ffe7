// Whether predicates read the things that the claim is about. Each rule returns a refusal, or nothing.

import { describeElement } from '../screen/describe.ts'
import type { Evidence, Predicate } from '../screen/predicate.ts'
import { describePredicate } from '../screen/predicates/describe.ts'
import { needsWholeList } from '../screen/predicates/evaluate.ts'
import { amountsIn } from '../screen/predicates/numbers.ts'
import { mentions } from '../screen/predicates/values.ts'
import { rowmatesOf } from '../screen/rows.ts'
import type { Element } from '../screen/screen.ts'
import { foldText, labelOf, labelsOf, quote } from '../screen/text.ts'
import { subtreesOf } from '../screen/tree.ts'
import { citedBy, isCaption } from './prove-trials.ts'
import {
  type Claim,
  carries,
  isAbsence,
  namesInFull,
  sharedWords,
  testedTexts,
  wordsOf,
  wordsUsedBy,
} from './prove-words.ts'

const FIELD_WORD = /\b(?:fields?|inputs?|box(?:es)?|bar|form|typed|entered|(?:pre-?)?filled)\b/
const NEGATED_BEFORE = /\b(?:not|no|never|\w+n't)\s+$/

export function objectToSubjects(claim: Claim, predicates: Predicate[], evidence: Evidence): string | undefined {
  for (const predicate of predicates) {
    const cited = citedBy([predicate], evidence)
    const refusal =
      unnamedField(claim, predicate, cited, evidence) ??
      negatedLabel(claim, predicate, cited) ??
      droppedCaption(claim, predicate, predicates, cited) ??
      wrongRow(claim, predicate, predicates, evidence)
    if (refusal) return refusal
  }
  return undefined
}

/** The test typed "SAVE10" itself, so the field cannot show that the coupon is applied. */
function unnamedField(claim: Claim, predicate: Predicate, cited: Element[], { screen }: Evidence): string | undefined {
  const readsTyped = (field: Element): boolean =>
    predicate.is === 'shows' ||
    predicate.is === 'number' ||
    testedTexts(predicate).some((text) => mentions(field.text, text))
  const field = cited.find((element) => element.role === 'input' && element.text !== '' && readsTyped(element))
  if (!field || FIELD_WORD.test(claim.prose)) return undefined
  const around = [...cited, ...subtreesOf([field]), ...rowmatesOf(screen, field).filter(isCaption)]
  const names = new Set(around.flatMap((element) => [element.id, ...labelsOf(element)]).flatMap(wordsOf))
  const isAboutField = [...claim.words].every((word) => names.has(word) || /^(?:value|set|text)$/.test(word))
  const namesField = [...claim.words].some((word) => names.has(word) && !wordsOf(field.text).includes(word))
  if (isAboutField && namesField) return undefined
  return `${describeElement(field)} holds only what was typed, and the claim is not about that field; cite what the app shows.`
}

/** "Connected" is in "Not connected". */
function negatedLabel(claim: Claim, predicate: Predicate, cited: Element[]): string | undefined {
  const part =
    predicate.is === 'screenContains' ? predicate.text : predicate.is === 'visible' && predicate.target.containing
  if (!part || /\b(?:not|no|never)\b|n't/.test(claim.prose)) return undefined
  const isNegated = (label: string): boolean => NEGATED_BEFORE.test(foldText(label).split(foldText(part))[0] ?? '')
  const isMisread = (label: string): boolean =>
    foldText(label).includes(foldText(part)) && (isNegated(label) || !mentions(label, part))
  const labels = cited.flatMap(labelsOf).filter((label) => foldText(label).includes(foldText(part)))
  const [label] = labels
  if (label === undefined || !labels.every(isMisread)) return undefined
  return `${quote(part)} is only a part of ${quote(label)}, which may mean something else; test the whole label.`
}

/** The claim is about "Total", which is on the screen, and the predicate reads "Subtotal". */
function wrongRow(claim: Claim, predicate: Predicate, all: Predicate[], evidence: Evidence): string | undefined {
  if (!readsValue(claim, predicate) || needsWholeList(predicate) || isAbsence(predicate)) return undefined
  const { screen } = evidence
  const cited = citedBy([predicate], evidence)
  const captions = cited.flatMap((element) => [element, ...rowmatesOf(screen, element).filter(isCaption)])
  if (captions.length === 0) return undefined
  const named = new Set(captions.flatMap((element) => sharedWords(claim, labelOf(element))))
  const isExact = captions.some((element) => namesInFull(claim, labelOf(element)))

  const read = new Set(
    citedBy(
      all.filter((other) => readsValue(claim, other)),
      evidence,
    ).flatMap((element) => [element, ...rowmatesOf(screen, element)]),
  )
  const hasValue = (element: Element): boolean =>
    predicate.is === 'state' ? element.checkable : amountsIn(element.text || element.description).length > 0
  const better = screen.elements.find((element) => {
    if (read.has(element) || !(isCaption(element) || element.checkable) || !namesInFull(claim, labelOf(element)))
      return false
    const words = new Set(wordsOf(labelOf(element)))
    const isCloser = [...named].every((word) => words.has(word)) && (!isExact || words.size > named.size)
    return isCloser && [element, ...rowmatesOf(screen, element)].some(hasValue)
  })
  return (
    better &&
    `The claim is about ${quote(labelOf(better))}, but ${describePredicate(predicate)} reads another row; read that one.`
  )
}

/** "$5" is taken from "Total: $5", and would be found in "Tax: $5" as well. */
function droppedCaption(claim: Claim, predicate: Predicate, all: Predicate[], cited: Element[]): string | undefined {
  const isPart =
    predicate.is === 'screenContains' || (predicate.is === 'visible' && predicate.target.containing !== undefined)
  if (!isPart || !readsValue(claim, predicate)) return undefined
  const used = wordsUsedBy(all)
  const label = cited.map(labelOf).find((text) => sharedWords(claim, text).some((word) => !used.has(word)))
  return (
    label &&
    `The predicates test the number in ${quote(label)} but not the words that say what it is; test both together.`
  )
}

function readsValue(claim: Claim, predicate: Predicate): boolean {
  if (predicate.is === 'state' || predicate.is === 'number') return true
  return claim.values.some((value) => /\d/.test(value) && testedTexts(predicate).some((text) => carries(text, value)))
}
