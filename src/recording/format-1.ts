// Format 1 stored no outline of the screen. Its entries keep the guards that they were recorded under.
import type { Doubt } from '../claims/doubt.ts'
import { textsOn } from '../claims/outline.ts'
import type { Predicate } from '../claims/predicate.ts'
import { amountsBeside, namesBeside } from '../claims/reading/neighbours.ts'
import { listElementNames, listTexts } from '../claims/reading/observed.ts'
import { textsInData } from '../core/params.ts'
import { isBuried } from '../screen/exposure.ts'
import { findAll } from '../screen/find.ts'
import { isName } from '../screen/names.ts'
import { mentions } from '../screen/occurrence.ts'
import { asPattern } from '../screen/pattern.ts'
import type { Element, Screen } from '../screen/screen.ts'
import type { Selector } from '../screen/selector.ts'
import { foldText } from '../screen/text.ts'
import type { CheckEntry, Entry, TaskEntry } from './entry.ts'

/** Every entry and rule of that format had the same cues, which were not written in it. */
export const FORMAT_1_CUES =
  "error|failed|declined|went wrong|unable to|could not|couldn't|cannot|can't|try again|not sent|not saved|not delivered".split(
    '|',
  )

const LONGEST_ERROR = 160

/** The entry as format 2 has it. Nothing is left out. */
export function fromFormat1(entry: Entry): Entry {
  switch (entry.kind) {
    case 'task':
      return { ...entry, ...(entry.effect && { effect: entry.effect.map(withFallback) }) }
    case 'check':
      return {
        ...entry,
        predicates: entry.predicates.map(withFallback),
        ...(!namesAllThatItTests(entry) && { thisTestOnly: true }),
      }
    case 'extract':
      return entry
  }
}

/** A part of a label is also in a label that says the opposite, and with no outline nothing would notice. */
export function needsRecordingAgain(entry: Entry): boolean {
  const isLoose = (predicate: Predicate): boolean =>
    predicate.is === 'screenContains' || (predicate.is === 'visible' && predicate.target.containing !== undefined)
  return entry.kind === 'check' && entry.outline === undefined && entry.predicates.some(isLoose)
}

export function doubtAboutFormat1(entry: CheckEntry | TaskEntry, screen: Screen, cited: Element[]): Doubt | undefined {
  const gistOf = (message: string): string => foldText(message).replace(/\d+/g, '0')
  const known = new Set(entry.errors?.map(({ text }) => gistOf(text)))
  const errors = textsOn(screen).filter(({ element, text, isErrorMark }) => {
    const hasCue =
      element.role !== 'input' && text.length <= LONGEST_ERROR && FORMAT_1_CUES.some((cue) => mentions(text, cue))
    return (isErrorMark || hasCue) && !known.has(gistOf(text)) && !isBuried(screen, element)
  })
  if (errors.length > 0)
    return {
      message: 'The screen has an error that it did not have then.',
      seen: listTexts(errors.map(({ text }) => text)),
    }
  if (entry.kind === 'task') return undefined

  const amounts = amountsBeside(cited)
  if (amounts.length > (entry.amountsBeside ?? 0))
    return { message: 'Another amount stands beside it.', seen: listElementNames(amounts) }
  // Among several predicates, a value whose row had a name was recorded with that name.
  const owners = entry.predicates
    .flatMap((one) =>
      one.is === 'shows' && isBareId(one.target) && entry.predicates.length > 1 ? findAll(screen, one.target) : [],
    )
    .flatMap((value) => (value.role === 'input' ? [] : namesBeside(value)))
    .filter((name) => !cited.includes(name))
  return owners.length > 0
    ? { message: 'It is in a row that may be about something else.', seen: listElementNames(owners) }
    : undefined
}

function isBareId(target: Selector): boolean {
  return Object.keys(target).every((field) => field === 'id' || field === 'withoutId')
}

/** Format 1 worked out at each replay what to go by when an id was lost. An ordinal made the id binding. */
function withFallback(predicate: Predicate): Predicate {
  if (!('target' in predicate) || !predicate.target) return predicate
  const { id, ...rest } = predicate.target
  if (id === undefined || rest.nth !== undefined) return predicate
  const byOwnWords = (rest.label ?? rest.containing) === undefined ? undefined : rest
  let withoutId: Selector | undefined
  if (predicate.is === 'visible') withoutId = byOwnWords
  if (predicate.is === 'state' || predicate.is === 'number') withoutId = byOwnWords ?? rest.nextTo
  if (predicate.is === 'shows') {
    withoutId =
      byOwnWords ??
      (rest.nextTo || isName(predicate.text) ? { ...rest, pattern: asPattern(predicate.text) } : undefined)
  }
  return withoutId ? { ...predicate, target: { ...predicate.target, withoutId } } : predicate
}

function namesAllThatItTests({ sentence, predicates }: CheckEntry): boolean {
  return textsInData(predicates).every(({ text, field }) => field === 'id' || mentions(sentence, text))
}
