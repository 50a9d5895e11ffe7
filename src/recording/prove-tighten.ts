import { markScreen } from '../screen/mark.ts'
import { findAll } from '../screen/match.ts'
import type { Evidence, Predicate } from '../screen/predicate.ts'
import { onlyAmountIn } from '../screen/predicates/numbers.ts'
import { checkableOf, rowmatesOf } from '../screen/rows.ts'
import type { Element } from '../screen/screen.ts'
import type { Selector } from '../screen/selector.ts'
import { foldText, labelOf, labelsOf } from '../screen/text.ts'
import { allHold, citedBy, isCaption } from './prove-trials.ts'
import { type Claim, isAbsence, namesInFull, sharedWords } from './prove-words.ts'

type Tightening = (predicate: Predicate, cited: Element[], claim: Claim, evidence: Evidence) => Predicate | undefined

const TIGHTENINGS: Tightening[] = [toWholeLabel, withOwnLabel, withCaption, withUnit, toSwitchState]

/** The predicate, made as strict as the claim is where that leaves no choice. It still holds on the evidence. */
export function tighten(predicate: Predicate, claim: Claim, evidence: Evidence): Predicate {
  let kept = predicate
  for (const tightening of TIGHTENINGS) {
    const tighter = tightening(kept, citedBy([kept], evidence), claim, evidence)
    if (tighter && allHold([tighter], evidence)) kept = tighter
  }
  return kept
}

export function withItsLabel(predicate: Predicate, evidence: Evidence): Predicate {
  return withOwnLabel(predicate, citedBy([predicate], evidence)) ?? predicate
}

/** Anything is absent from the wrong screen, so absence alone also needs the screen's title. */
export function withScreenTitle(predicates: Predicate[], evidence: Evidence): Predicate[] {
  const [title] = predicates.every(isAbsence) ? markScreen(evidence.screen).anchors : []
  const isThere: Predicate[] = title ? [{ is: 'visible', target: title }] : []
  return allHold(isThere, evidence) ? [...predicates, ...isThere] : predicates
}

/** "Connected" as a part would also be found in "Not connected". */
function toWholeLabel(predicate: Predicate, cited: Element[], claim: Claim): Predicate | undefined {
  if (/\bcontain/.test(claim.prose)) return undefined
  const isWhole = (text: string): boolean => cited.flatMap(labelsOf).some((label) => foldText(label) === foldText(text))
  if (predicate.is === 'screenContains') {
    return isWhole(predicate.text) ? { is: 'visible', target: { label: predicate.text } } : undefined
  }
  if (predicate.is !== 'visible') return undefined
  const { containing, ...rest } = predicate.target
  return containing !== undefined && isWhole(containing)
    ? { is: 'visible', target: { label: containing, ...rest } }
    : undefined
}

/** `#error is visible` would hold for any error. Text with digits may be another number next time, so it is left open. */
function withOwnLabel(predicate: Predicate, [element, twin]: Element[]): Predicate | undefined {
  if (predicate.is !== 'visible' || hasText(predicate.target) || !element || twin) return undefined
  const label = element.role === 'input' ? '' : element.text || element.description
  return label === '' || /\d/.test(label) ? undefined : { is: 'visible', target: { ...predicate.target, label } }
}

/** An id stays put when captions are swapped, and matches any row of a list. */
function withCaption(
  predicate: Predicate,
  [element]: Element[],
  claim: Claim,
  { screen }: Evidence,
): Predicate | undefined {
  if (predicate.is !== 'shows' && predicate.is !== 'number' && predicate.is !== 'state') return undefined
  const { nth, ...target } = predicate.target
  if (hasText(target) || target.nextTo || !element) return undefined
  const fit = (mate: Element): number =>
    sharedWords(claim, labelOf(mate)).length + Number(namesInFull(claim, labelOf(mate)))
  const captions = rowmatesOf(screen, element).filter(
    (mate) => isCaption(mate) && !/\p{Sc}/u.test(labelOf(mate)) && fit(mate) > 0,
  )
  const [caption] = captions.toSorted((a, b) => fit(b) - fit(a))
  const keepsPlace = nth !== undefined && /\b(?:first|second|third|last|top|\d+(?:st|nd|rd|th))\b/.test(claim.prose)
  return caption && !keepsPlace
    ? { ...predicate, target: { ...target, nextTo: { label: labelOf(caption) } } }
    : undefined
}

/** 53.98 would also be found in "€53.98". */
function withUnit(predicate: Predicate, _cited: Element[], claim: Claim): Predicate | undefined {
  if (predicate.is !== 'number') return undefined
  const value = claim.values.find((named) => onlyAmountIn(named)?.value === Number(predicate.value))
  return value === undefined ? undefined : { ...predicate, value }
}

/** "Dark mode is enabled" means that its switch is on. The switch can be tapped either way. */
function toSwitchState(
  predicate: Predicate,
  _cited: Element[],
  claim: Claim,
  { screen }: Evidence,
): Predicate | undefined {
  if (
    predicate.is !== 'state' ||
    predicate.state !== 'enabled' ||
    /\b(?:switch|toggle|check ?box|button)\b/.test(claim.prose)
  )
    return undefined
  const [element] = findAll(screen, predicate.target)
  return element && checkableOf(screen, element) ? { ...predicate, state: 'on' } : undefined
}

function hasText({ label, containing }: Selector): boolean {
  return label !== undefined || containing !== undefined
}
