import { describeSelector } from '../screen/describe.ts'
import { findAll } from '../screen/match.ts'
import type { Evidence, Predicate } from '../screen/predicate.ts'
import { mentions } from '../screen/predicates/values.ts'
import type { Screen } from '../screen/screen.ts'
import type { Selector } from '../screen/selector.ts'
import { labelOf, quote } from '../screen/text.ts'
import { allHold, isCaption } from './prove-trials.ts'
import { type Claim, namesInFull, partsOf, sharedWords, wordsOf } from './prove-words.ts'

// These say what kind of thing is absent, not what it would read: "Wrong password" is an error without the word.
const KINDS = new Set(
  `error warning message alert dialog popup pop up banner toast snackbar spinner indicator badge ad advert notification
  prompt sheet keyboard item row result product entry button icon text problem validation`.split(/\s+/),
)

/**
 * Absence holds for any selector that matches nothing, so the selector has to be one that could match. Gives the
 * predicate with whatever must be added to make sure of that, or a refusal.
 */
export function proveAbsence(
  claim: Claim,
  predicate: Predicate,
  evidence: Evidence,
  earlier: Screen[],
): Predicate[] | string {
  const target: Selector | undefined =
    predicate.is === 'screenLacks'
      ? { containing: predicate.text }
      : 'target' in predicate
        ? predicate.target
        : undefined
  if (!target) return [predicate]
  const views = [evidence.screen, ...(evidence.pages ?? []), ...earlier]
  const wasSeen = (selector: Selector): boolean => views.some((view) => findAll(view, selector).length > 0)
  if (wasSeen(target)) return objectToOtherThing(claim, target, evidence.screen, earlier) ?? [predicate]

  const parts = partsOf(target).map(({ label, containing, id, role }): Selector => ({ label, containing, id, role }))
  const unknownId = parts.find(({ id }) => id !== undefined && !wasSeen({ id }) && !mentions(claim.text, `#${id}`))
  if (unknownId) return couldNeverMatch(`#${unknownId.id}`)
  const texts = parts.flatMap(({ label, containing }) => label ?? containing ?? [])
  if (texts.length === 0) return [predicate]

  const isNamed = (text: string): boolean => isSpelledOut(claim, text) || namingWords(claim, text).length > 0
  const invented = texts.find((text) => !isNamed(text) && !wasSeen({ label: text }))
  const subject = texts.filter(isNamed).find((text) => !wasSeen({ label: text })) ?? texts.find(isNamed)
  if (invented !== undefined || subject === undefined)
    return couldNeverMatch(invented === undefined ? describeSelector(target) : quote(invented))

  // The widest reading cannot miss through a guessed role, anchor, plural or spelling.
  const words = isSpelledOut(claim, subject) ? subject : namingWords(claim, subject).join(' ')
  const isPlain = parts.length === 1 && target.role === undefined && target.id === undefined && target.nth === undefined
  const mayBeInWord = target.label !== undefined && /\bin (?:its|their)\b|\bcontaining\b/.test(claim.prose)
  if (isPlain && !mayBeInWord && subject.toLowerCase() === words.toLowerCase()) return [predicate]
  const widest: Predicate = {
    is: predicate.is === 'gone' || predicate.is === 'count' ? 'gone' : 'notVisible',
    target: { containing: words },
  }
  if (allHold([widest], evidence)) return [predicate, widest]
  const isAllReal = parts.length > 1 && parts.every(wasSeen)
  return isAllReal ? [predicate] : couldNeverMatch(describeSelector(target))
}

/** Much of an earlier screen is absent now. When the claim names a thing that went, that is the one to test. */
function objectToOtherThing(claim: Claim, target: Selector, screen: Screen, earlier: Screen[]): string | undefined {
  const isNamed = (text: string): boolean => namingWords(claim, text).length > 0
  const own = partsOf(target).flatMap(({ label, containing, id }) => [label ?? containing ?? '', id ?? ''])
  const matched = [screen, ...earlier].flatMap((view) => findAll(view, target)).map(labelOf)
  if ([...own, ...matched].some((text) => sharedWords(claim, text).length > 0)) return undefined
  const labels = earlier.flatMap(({ elements }) => elements.filter(isCaption).map(labelOf))
  const went = labels.find(
    (label) => isNamed(label) && namesInFull(claim, label) && findAll(screen, { label }).length === 0,
  )
  return went && `The claim is about ${quote(went)}, not ${describeSelector(target)}; test that it is gone.`
}

function isSpelledOut(claim: Claim, text: string): boolean {
  return claim.values.some((value) => mentions(value, text) && mentions(text, value))
}

/** The claim's own words in a label, as one run. */
function namingWords(claim: Claim, label: string): string[] {
  const shared = sharedWords(claim, label)
  if (shared.every((word) => KINDS.has(word))) return []
  if (shared.length === wordsOf(label).length && mentions(claim.text, label) && shared.length > 1) return [label]
  return shared.filter((word) => !KINDS.has(word)).slice(-1)
}

function couldNeverMatch(name: string): string {
  return `Nothing shows that ${name} could ever match, so its absence proves nothing; name the absent thing as the claim does, or propose none.`
}
