import { z } from 'zod'
import { whyAbsenceIsUnproved } from '../../screen/absence.ts'
import { describeCover, exposureOf, isPartSeen, isPatternSeen } from '../../screen/exposure.ts'
import { labelMatches } from '../../screen/regex.ts'
import { mentions, occurrenceOf } from '../../screen/occurrence.ts'
import { matchesPattern } from '../../screen/pattern.ts'
import { joinedTextsOn } from '../../screen/runs.ts'
import type { Element, Screen } from '../../screen/screen.ts'
import type { Selector } from '../../screen/selector.ts'
import { foldText, labelsOf, quote } from '../../screen/text.ts'
import { modalOn } from '../../screen/windows.ts'
import type { Evidence } from '../evidence.ts'
import { listElementNames, type Observed, observed, onlyTyped, splitTextOf } from './observed.ts'

/** @param wanted All of the matches' text that the claim is about. */
export function observePresent(screen: Screen, matches: Element[], wanted: Selector = {}): Observed {
  const { containing, pattern } = wanted
  const exposed = matches.filter(
    (element) =>
      exposureOf(screen, element) === 'visible' ||
      (containing !== undefined && isPartSeen(screen, element, containing)) ||
      (pattern !== undefined && isPatternSeen(screen, element, pattern)),
  )
  if (exposed.length > 0) return observed('holds', listElementNames(exposed), exposed)
  const isSurelyCovered = matches.every((element) => exposureOf(screen, element) === 'covered')
  const covers = matches.slice(0, 3).map((element) => describeCover(screen, element))
  return observed(isSurelyCovered ? 'differs' : 'unclear', covers.join('; '), matches)
}

/** A match that shows refutes absence. One that is covered proves nothing either way. */
export function observeUnwanted(screen: Screen, matches: Element[]): Observed {
  const present = observePresent(screen, matches)
  if (present.outcome !== 'holds') return { ...present, outcome: 'unclear' }
  return { ...present, outcome: 'differs', seen: `the screen shows ${present.seen}` }
}

/** The claim is about the dialog, sheet or menu that is open, not about the page behind it. */
export const inDialog = z.boolean().optional()

export function observeAbsent(screen: Screen, absence: { target?: Selector; inDialog?: boolean }): Observed {
  if (absence.inDialog && !modalOn(screen)) return observed('missing', 'no dialog, sheet or menu is open')
  const blindSpot = whyAbsenceIsUnproved(screen, absence.target, absence.inDialog)
  return blindSpot ? observed('unclear', blindSpot) : observed('holds', 'it is not on the screen')
}

/** Every toast fades, so an unwanted one is not waited out. "Milk deleted" is, when it is the label "Milk" that must be absent. */
export function observeUnwantedToast(
  { screen, toasts }: Evidence,
  { label, containing, pattern, textMatching }: Selector,
): Observed | undefined {
  const matching = textMatching && toasts.find((toast) => labelMatches(toast, textMatching))
  if (matching) return observed('differs', `a toast said ${quote(matching)}`)
  const text = label ?? containing ?? pattern
  if (text === undefined) return undefined
  const isIn = (toast: string): boolean =>
    containing === undefined ? pattern !== undefined && matchesPattern(toast, pattern) : mentions(toast, text)
  const unwanted = toasts.find((toast) => wordingOf(toast) === wordingOf(text) || isIn(toast))
  if (unwanted !== undefined) return observed('differs', `a toast said ${quote(unwanted)}`)
  return mentions(screen.toast ?? '', text) ? observed('unclear', describeToast(screen)) : undefined
}

export function wordingOf(toast: string): string {
  return foldText(toast).replace(/[.!…]{1,3}$/, '')
}

export function isOwnToast({ screen, toasts }: Evidence): boolean {
  return screen.toast !== undefined && toasts.includes(screen.toast)
}

export function describeToast({ toast = '' }: Screen): string {
  return `a toast says ${quote(toast)}`
}

/** What the app put there. Typed text only shows that the test typed it. */
export function ownTextsOf(element: Element): string[] {
  const labels = labelsOf(element)
  return element.role === 'input'
    ? labels.filter((label) => label === element.hint || !element.text.includes(label))
    : labels
}

export function holdersOf(screen: Screen, text: string): Element[] {
  const hasText = (element: Element): boolean => ownTextsOf(element).some((own) => mentions(own, text))
  const holders = screen.elements.filter(hasText)
  return holders.length > 0 ? holders : joinedTextsOn(screen).filter(hasText)
}

export function nearMissOf(
  screen: Screen,
  text: string,
  doubtful: ReturnType<typeof occurrenceOf>[],
): Observed | undefined {
  const typed = screen.elements.filter((element) => element.role === 'input' && mentions(element.text, text))
  if (typed.length > 0) return onlyTyped(typed)
  const longer = screen.elements.filter((element) =>
    ownTextsOf(element).some((own) => doubtful.includes(occurrenceOf(own, text))),
  )
  if (longer.length === 0) return splitTextOf(screen, text)
  return observed(
    'unclear',
    `${quote(text)} is only part of a word or an amount in ${listElementNames(longer)}`,
    longer,
  )
}
