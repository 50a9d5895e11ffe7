import { isDeepStrictEqual } from 'node:util'
import type { TextSource } from '../../../actions/kinds/type.ts'
import { Deadline } from '../../../core/deadline.ts'
import { fill, placeholdersOf } from '../../../core/params.ts'
import type { ScriptStep, ValueReader } from '../../../plan/script.ts'
import { describeSelector } from '../../../screen/describe.ts'
import { isOnScreen } from '../../../screen/mark.ts'
import { mentions } from '../../../screen/occurrence.ts'
import { patternAround, readerFor, readValue } from '../../../screen/reader.ts'
import type { Screen } from '../../../screen/screen.ts'
import { foldSpacing, labelsOf } from '../../../screen/text.ts'
import type { Problem } from '../../../trace/record.ts'
import type { Refusal } from '../../../trace/refusal.ts'
import { holdsSecret } from '../../../core/secrets.ts'
import { type Context, withoutPopups } from '../../context.ts'
import type { OperatorAnswer } from '../../roles/operator/answer.ts'
import type { TaskRun } from '../task-run.ts'
import { misplaced } from '../../roles/validator/misses.ts'
import type { Move, ChosenTarget } from '../../roles/validator/move.ts'
import { type NamedValues, withoutPlaceholders } from './named-values.ts'

/** A shorter text is on most screens by chance. */
const SHORTEST_COPY = 3

/** Keeps the values that the Operator says it has read, if the screen shows them where it says. */
export function keepReads(
  named: NamedValues,
  reads: OperatorAnswer['reads'],
  choices: ChosenTarget[],
): Refusal | undefined {
  for (const { name, element: number, value: given } of reads) {
    if (placeholdersOf(`{${name}}`)[0] !== name || Object.hasOwn(named.params, name))
      return { why: `"${name}" cannot name a value that is read.`, advice: 'Use one word that is no parameter.' }
    const choice = choices[number - 1]
    const value = foldSpacing(given)
    if (holdsSecret(value)) return { why: 'A secret cannot be read off the screen.' }
    const pattern = choice && 'element' in choice && patternAround(choice.element, value)
    if (!pattern) {
      const advice = `Copy the value exactly from the label of [${number}]. What only the screenshot shows is no read.`
      return { why: `The element does not show the value that was read as {${name}}.`, advice }
    }
    const label = labelsOf(choice.element).find((line) => foldSpacing(line).includes(value)) ?? value
    named.remember(name, value)
    named.sources.set(name, { label, pattern })
    named.pending.set(name, readerFor(choice.observation.screen, choice.element, name, pattern))
  }
  return undefined
}

/** The readers to store with the step that was just made on this screen. */
export function takeReaders(named: NamedValues, screen: Screen): ValueReader[] | undefined {
  const readers = [...named.pending].flatMap(([name, reader]) =>
    reader && readValue(screen, reader) === named.all[name] ? [reader] : [],
  )
  named.pending.clear()
  return readers.length > 0 ? readers : undefined
}

/** What the screens of a task have said, leaving out what was typed into them. */
export function shownTexts(screen: Screen): string[] {
  return screen.elements.filter(({ role }) => role !== 'input').flatMap(labelsOf)
}

/** Why typed text must not be stored: it came off the screen and was not read, so next time it would be stale. */
export function whyStale(
  run: TaskRun,
  written: string,
  source: TextSource,
  screen: Screen,
  toasts: string[],
): string | undefined {
  const shown = [...run.named.shown, ...shownTexts(screen), ...toasts]
  const constant = withoutPlaceholders(written).trim()
  const usesRead = placeholdersOf(written).some((name) => run.named.wasRead(name))
  const isCopied = (piece: string): boolean =>
    piece.length >= SHORTEST_COPY && !mentions(run.usersWords(), piece) && shown.some((text) => mentions(text, piece))
  const pieces = [constant, ...constant.split(/\s+/).filter((word) => /\p{Nd}/u.test(word))]
  return (source === 'screen' && !usesRead) || pieces.some(isCopied)
    ? 'It typed text that came from the screen, and a replay could not read it again.'
    : undefined
}

/** Reads what a scripted step reads, and fills its placeholders. */
export async function withValues(context: Context, named: NamedValues, move: Move): Promise<Move | Problem> {
  if (move.origin === 'model') return move
  const { action, ...place } = move.step
  const problem = place.reads && (await readAgain(context, named, fill(place, named.params)))
  return problem ?? { ...move, step: fill(move.step, named.all), written: action }
}

/** A value counts once two reads in a row agree on it. */
async function readAgain(
  context: Context,
  named: NamedValues,
  { reads = [], screen: mark, timeout = context.settings.timeouts.target }: Omit<ScriptStep, 'action'>,
): Promise<Problem | undefined> {
  const deadline = new Deadline(timeout)
  const isHere = (screen: Screen): boolean => !mark || isOnScreen(screen, mark)
  let earlier: (string | undefined)[] | undefined
  for (let next = await context.perception.look(); ; next = await context.perception.read()) {
    const { screen } = await withoutPopups(context, next, isHere)
    const values = reads.map((reader) => (isHere(screen) ? readValue(screen, reader) : undefined))
    const missing = reads.find((_, index) => values[index] === undefined)
    if (!missing && isDeepStrictEqual(values, earlier)) {
      for (const [index, { name }] of reads.entries()) named.remember(name, values[index] ?? '')
      return undefined
    }
    if (earlier && deadline.hasPassed()) {
      if (mark && !isHere(screen)) return misplaced(screen, mark)
      const expected = missing && describeSelector(missing.target)
      const message = 'A value that the task reads is not there, or keeps changing.'
      return { reason: 'target-missing', message, expected }
    }
    earlier = values
  }
}
