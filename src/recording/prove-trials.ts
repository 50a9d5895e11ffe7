// Trials of predicates on altered evidence. Each returns a refusal when they survive a change that breaks the claim.

import { describeElement } from '../screen/describe.ts'
import { itemOf } from '../screen/layout.ts'
import { findAll } from '../screen/match.ts'
import type { Evidence, Predicate } from '../screen/predicate.ts'
import { describePredicate } from '../screen/predicates/describe.ts'
import { evaluate, needsWholeList } from '../screen/predicates/evaluate.ts'
import { amountsIn, onlyAmountIn } from '../screen/predicates/numbers.ts'
import { rowmatesOf } from '../screen/rows.ts'
import type { Element, Screen } from '../screen/screen.ts'
import { labelOf, labelsOf, quote } from '../screen/text.ts'
import { subtreesOf } from '../screen/tree.ts'
import { edited, otherNumbers, otherText, reworded, without, withRowAdded } from './prove-mutations.ts'
import { ownWord } from './prove-wording.ts'
import { type Claim, carries, isAbsence, namesInFull, sharedWords, wordsOf } from './prove-words.ts'

interface Trial {
  claim: Claim
  predicates: Predicate[]
  evidence: Evidence
}

// Each trial copies the screen, so one that could run for every element runs for the first few.
const MOST_TRIED = 8

const TRIALS = [removeWhatIsCited, moveNumberToAnotherRow, moveTextToAnotherRow, addFailingRow, addAnotherRow]

export function objectToSurvival(claim: Claim, predicates: Predicate[], evidence: Evidence): string | undefined {
  for (const trial of TRIALS) {
    const refusal = trial({ claim, predicates, evidence })
    if (refusal) return refusal
  }
  return undefined
}

export function allHold(predicates: Predicate[], evidence: Evidence): boolean {
  return predicates.every((predicate) => evaluate(predicate, evidence).outcome === 'holds')
}

/** The elements that the predicates read on the screen itself, as opposed to counting them in a list. */
export function citedBy(predicates: Predicate[], evidence: Evidence): Element[] {
  const direct = predicates.filter((predicate) => !needsWholeList(predicate))
  return [...new Set(direct.flatMap((predicate) => evaluate(predicate, evidence).cited))]
}

/** Text that names its row, as opposed to a button or a field. */
export function isCaption(element: Element): boolean {
  const isOnButton = element.parent?.role === 'button' && element.parent.children.length === 1
  return element.role === 'text' && !isOnButton && wordsOf(labelOf(element)).length > 0
}

function survives({ predicates, evidence }: Trial, screen: Screen): boolean {
  return allHold(predicates, { ...evidence, screen })
}

function removeWhatIsCited({ predicates, evidence }: Trial): string | undefined {
  const alwaysTrue = predicates.find((predicate) => {
    if (predicate.is === 'count') return predicate.compare === '>=' && Number(predicate.value) <= 0
    if (predicate.is === 'sorted') {
      return allHold([{ ...predicate, order: predicate.order === 'ascending' ? 'descending' : 'ascending' }], evidence)
    }
    if (predicate.is !== 'visible') return false
    const { label, containing, id, role, nextTo } = predicate.target
    const isAnything = (label ?? containing ?? id ?? nextTo) === undefined && role !== 'progress' && role !== 'webview'
    const cited = citedBy([predicate], evidence)
    const isPage = cited.some(({ parent, resourceId }) => !parent || resourceId === 'android:id/content')
    const isReplaceable = predicate.target.nth !== undefined && (label ?? containing) === undefined
    return (
      isAnything ||
      isPage ||
      (isReplaceable && allHold([predicate], { ...evidence, screen: without(evidence.screen, cited) }))
    )
  })
  return (
    alwaysTrue &&
    `That ${describePredicate(alwaysTrue)} would hold whether or not the claim is true; test what the claim is about.`
  )
}

/** The total and the subtotal change places. This row gets another number, in case both show the same one now. */
function moveNumberToAnotherRow(trial: Trial): string | undefined {
  const { claim, predicates, evidence } = trial
  const numbers = claim.values.filter((value) => onlyAmountIn(value)?.text === value)
  const cited = citedBy(predicates, evidence)
  for (const value of numbers) {
    const carriers = cited.filter((element) => labelsOf(element).some((label) => carries(label, value)))
    const [carrier] = carriers
    // A number that a count tests is not read from any element.
    if (!carrier || predicates.some((predicate) => predicate.is === 'count' && predicate.value === value)) continue
    const [written] = amountsIn(labelOf(carrier)).filter(({ text }) => carries(text, value))
    const row = new Set([...carriers, ...rowmatesOf(evidence.screen, carrier)])
    const peers = evidence.screen.elements.filter((element) => !row.has(element) && isPeer(element, carrier))
    for (const peer of [...carriers.slice(1), ...peers].slice(0, MOST_TRIED)) {
      const swapped = edited(evidence.screen, (element) => {
        if (element === peer) return reworded(peer, (label) => withAmount(label, written?.text ?? value))
        return carriers.includes(element) ? reworded(element, otherNumbers) : undefined
      })
      if (survives(trial, swapped)) return stillHolds(value, `in ${describeElement(peer)}`)
    }
  }
  return undefined
}

/** Another place where the same kind of number stands. */
function isPeer(element: Element, carrier: Element): boolean {
  const [theirs, ours] = [element, carrier].map(({ text, description }) => amountsIn(text || description)[0])
  return theirs !== undefined && theirs.unit === ours?.unit && element.role === carrier.role
}

function withAmount(label: string, amount: string): string {
  const [first] = amountsIn(label)
  return first ? label.slice(0, first.start) + amount + label.slice(first.start + first.text.length) : label
}

/** What the claim says of one row turns up in a new row instead: "Shipped" is visible, but for another order. */
function moveTextToAnotherRow(trial: Trial): string | undefined {
  const { claim, predicates, evidence } = trial
  for (const element of citedBy(predicates, evidence).slice(0, MOST_TRIED)) {
    const label = labelOf(element)
    const isNumber = claim.values.some((value) => /\d/.test(value) && carries(label, value))
    if (!isNumber && !(isCaption(element) && itemOf(element))) continue
    const own = new Set(wordsOf(label))
    const caption = rowmatesOf(evidence.screen, element).find((mate) => {
      const isNamed = isNumber
        ? sharedWords(claim, labelOf(mate)).some((word) => !own.has(word))
        : namesInFull(claim, labelOf(mate))
      return isCaption(mate) && isNamed && wordsOf(labelOf(mate)).some((word) => !own.has(word))
    })
    if (!caption) continue
    const grown = withRowAdded(evidence, element, (node) => (node === caption ? reworded(node, otherText) : undefined))
    const moved = edited(grown.screen, (node) => (isCopyOf(node, element) ? reworded(node, otherText) : undefined))
    if (survives(trial, moved)) return stillHolds(label, `in another row than ${quote(labelOf(caption))}`)
  }
  return undefined
}

/** A copy shares its bounds with its original, unless it was moved. */
function isCopyOf(node: Element, original: Element): boolean {
  return node.bounds === original.bounds
}

function stillHolds(value: string, where: string): string {
  return `The predicates would still hold if ${quote(value)} stood ${where}; tie it to its row with shows or nextTo.`
}

/** Whether the predicates turn false when a row like the element's is added, with other words in the element's place. */
function noticesNewRow(predicates: Predicate[], element: Element, evidence: Evidence): boolean {
  // Each row has its "Remove", so a button stays as it is, and counts the rows as well as an id does.
  const isRowButton =
    element.role === 'button' && rowmatesOf(evidence.screen, element).some(isCaption) && element.children.length === 0
  const changing = new Set(isRowButton && predicates.every(({ is }) => is !== 'every') ? [] : subtreesOf([element]))
  const grown = withRowAdded(evidence, element, (node) => (changing.has(node) ? reworded(node, otherText) : undefined))
  return !allHold(predicates, grown)
}

function addFailingRow({ predicates, evidence }: Trial): string | undefined {
  const circular = predicates.find(
    (predicate) =>
      predicate.is === 'every' &&
      !samplesOf(predicate, evidence).some((element) => noticesNewRow([predicate], element, evidence)),
  )
  return (
    circular &&
    `That ${describePredicate(circular)} cannot fail, because it picks only rows that pass; pick the rows by id.`
  )
}

/** "Only", "all" and "three items" are about every row, also one that is not there yet. */
function addAnotherRow({ claim, predicates, evidence }: Trial): string | undefined {
  const countsOneLabel = predicates.some(
    (predicate) =>
      predicate.is === 'count' && !isAbsence(predicate) && !namesInFull(claim, predicate.target.label ?? ''),
  )
  const isExactCount = predicates.some((predicate) => predicate.is === 'count' && predicate.compare === '=')
  const word =
    ownWord(claim, predicates, /\b(?:only|all|every|each|nothing else|no other)\b/g) ??
    (countsOneLabel && isExactCount ? /\b(?:item|row|product|result)s?\b/.exec(claim.prose)?.[0] : undefined)
  if (word === undefined) return undefined
  // A new row may make another predicate ambiguous, which is not the same as noticing it.
  const listWide = predicates.filter(needsWholeList)
  const samples = predicates.flatMap((predicate) => samplesOf(predicate, evidence)).slice(0, MOST_TRIED)
  if (samples.some((element) => noticesNewRow(listWide, element, evidence))) return undefined
  return `The claim says ${quote(word)}, but the predicates would still hold with another row added; use count or every on an id that each row has.`
}

/** An element that the predicate matches, wherever in the list it is. */
function samplesOf(predicate: Predicate, { screen, pages = [] }: Evidence): Element[] {
  if (!('target' in predicate)) return []
  return [screen, ...pages].flatMap((view) => findAll(view, predicate.target)).slice(0, 1)
}
