import { whyAbsenceIsUnproved } from '../absence.ts'
import { saysError } from '../errors.ts'
import { describeCover, exposureOf } from '../exposure.ts'
import { findAll } from '../match.ts'
import type { Evidence } from '../predicate.ts'
import { joinedTextsOn } from '../runs.ts'
import type { Element, Screen } from '../screen.ts'
import type { Selector } from '../selector.ts'
import { foldText, labelsOf, quote } from '../text.ts'
import {
  isTypedMatch,
  listElementNames,
  listTexts,
  notFound,
  type Observation,
  observed,
  partialMatchOf,
  splitTextOf,
  subjectOf,
} from './observation.ts'
import { mentions, occurrenceOf } from './values.ts'

export function observeVisible(evidence: Evidence, target: Selector): Observation {
  const { screen } = evidence
  const matches = findAll(screen, target)
  const shown = matches.filter((element) => !isTypedMatch(element, target))
  if (shown.length > 0) return observePresent(screen, shown)
  if (isOwnToast(evidence) && toastHasLabel(screen, target)) return observed('holds', describeToast(screen))
  if (matches.length > 0) return onlyTyped(matches)
  const subject = subjectOf(screen, target, 'read')
  return 'outcome' in subject ? subject : observePresent(screen, [subject])
}

export function observeNotVisible(evidence: Evidence, target: Selector): Observation {
  const { screen } = evidence
  const matches = findAll(screen, target)
  const shown = matches.filter((element) => !isTypedMatch(element, target))
  if (shown.length > 0) return observeUnwanted(screen, shown)
  if (matches.length > 0) return onlyTyped(matches)
  return (
    observeUnwantedToast(evidence, target.label ?? target.containing) ??
    partialMatchOf(screen, target) ??
    observeAbsent(screen, target)
  )
}

export function observeContains(evidence: Evidence, text: string): Observation {
  const { screen } = evidence
  const shown = holdersOf(screen, text)
  if (shown.length > 0) return observePresent(screen, shown)
  if (isOwnToast(evidence) && mentions(screen.toast ?? '', text)) return observed('holds', describeToast(screen))
  return (
    doubtAbout(screen, text, ['in-word']) ?? notFound(screen, `no text has ${quote(text)}${nearText(screen, text)}`)
  )
}

export function observeLacks(evidence: Evidence, text: string): Observation {
  const { screen } = evidence
  if (foldText(text) === '') return observed('unclear', 'there is no text to look for')
  const shown = holdersOf(screen, text)
  if (shown.length > 0) return observeUnwanted(screen, shown)
  return (
    observeUnwantedToast(evidence, text) ?? doubtAbout(screen, text, ['in-word', 'negative']) ?? observeAbsent(screen)
  )
}

/** Judged on the toasts that the last task caused, never on the screen, where an older one may linger. */
export function observeToast({ toasts }: Evidence, text: string): Observation {
  if (toasts.length === 0) return observed('missing', 'no toast came after the last task')
  const same = toasts.find((toast) => wordingOf(toast) === wordingOf(text))
  if (same !== undefined) return observed('holds', `a toast said ${quote(same)}`)
  const longer = toasts.filter((toast) => mentions(toast, text))
  if (longer.length > 0) return observed('unclear', `${quote(text)} is only part of the toast ${listTexts(longer)}`)
  return observed('differs', `${toasts.length === 1 ? 'a toast' : 'toasts'} said ${listTexts(toasts)}`)
}

function observePresent(screen: Screen, matches: Element[]): Observation {
  const exposed = matches.filter((element) => exposureOf(screen, element) === 'visible')
  if (exposed.length > 0) return observed('holds', listElementNames(exposed), exposed)
  const isSurelyCovered = matches.every((element) => exposureOf(screen, element) === 'covered')
  const covers = matches.slice(0, 3).map((element) => describeCover(screen, element))
  return observed(isSurelyCovered ? 'differs' : 'unclear', covers.join('; '), matches)
}

/** A match that shows refutes absence. One that is covered proves nothing either way. */
function observeUnwanted(screen: Screen, matches: Element[]): Observation {
  const present = observePresent(screen, matches)
  if (present.outcome !== 'holds') return { ...present, outcome: 'unclear' }
  return { ...present, outcome: 'differs', seen: `the screen shows ${present.seen}` }
}

function observeAbsent(screen: Screen, target?: Selector): Observation {
  const blindSpot = whyAbsenceIsUnproved(screen, target)
  return blindSpot ? observed('unclear', blindSpot) : observed('holds', 'it is not on the screen')
}

/** Every toast fades, so an unwanted one is not waited out. "Milk deleted" is, when it is the milk that must be absent. */
function observeUnwantedToast({ screen, toasts }: Evidence, text: string | undefined): Observation | undefined {
  if (text === undefined) return undefined
  const unwanted = toasts.find(
    (toast) => wordingOf(toast) === wordingOf(text) || (mentions(toast, text) && saysError(toast)),
  )
  if (unwanted !== undefined) return observed('differs', `a toast said ${quote(unwanted)}`)
  return mentions(screen.toast ?? '', text) ? observed('unclear', describeToast(screen)) : undefined
}

function wordingOf(toast: string): string {
  return foldText(toast).replace(/[.!…]{1,3}$/, '')
}

function isOwnToast({ screen, toasts }: Evidence): boolean {
  return screen.toast !== undefined && toasts.includes(screen.toast)
}

function toastHasLabel({ toast = '' }: Screen, { label, ...rest }: Selector): boolean {
  const isLabelAlone = label !== undefined && Object.values(rest).every((field) => field === undefined)
  return isLabelAlone && foldText(toast) === foldText(label)
}

function describeToast({ toast = '' }: Screen): string {
  return `a toast says ${quote(toast)}`
}

/** What the app put there. Typed text only shows that the test typed it. */
function ownTextsOf(element: Element): string[] {
  const labels = labelsOf(element)
  return element.role === 'input'
    ? labels.filter((label) => label === element.hint || !element.text.includes(label))
    : labels
}

function holdersOf(screen: Screen, text: string): Element[] {
  const hasText = (element: Element): boolean => ownTextsOf(element).some((own) => mentions(own, text))
  const holders = screen.elements.filter(hasText)
  return holders.length > 0 ? holders : joinedTextsOn(screen).filter(hasText)
}

function doubtAbout(
  screen: Screen,
  text: string,
  doubtful: ReturnType<typeof occurrenceOf>[],
): Observation | undefined {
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

function onlyTyped(fields: Element[]): Observation {
  const seen = `it is only typed into ${listElementNames(fields)}; to check a field, say that it shows the text`
  return observed('unclear', seen, fields)
}

/** Texts that differ from the wanted one only in their digits: most likely the same line with another value. */
function nearText(screen: Screen, text: string): string {
  const shapeOf = (value: string): string => foldText(value).replace(/\d+/g, '0')
  const shape = shapeOf(text)
  const near = screen.elements.flatMap(ownTextsOf).filter((own) => own !== '' && shapeOf(own).includes(shape))
  return near.length > 0 ? `; the nearest are ${listTexts([...new Set(near)])}` : ''
}
