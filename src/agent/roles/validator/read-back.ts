// Reading a field again after text was sent to it, and saying what is wrong with what it shows.
import { holdsSecret, secret } from '../../../core/secrets.ts'
import { loadingSignOn } from '../../../screen/absence.ts'
import { describeElement } from '../../../screen/describe.ts'
import type { Element, Screen } from '../../../screen/screen.ts'
import type { Problem } from '../../../trace/record.ts'
import { type Context, note, withoutPopups } from '../../context.ts'
import type { Observation } from '../../perception/perception.ts'
import { capacityFrom, type FieldOnScreen, type Finder, finderFor, textOf, timesMentioned } from './fields.ts'
import { showsTyped } from './formats.ts'
import { hideKeyboardToLook } from './scrolling.ts'

const READ_BACK_MS = 1000
/** Masking anything shorter would mangle every screen. */
const SHORTEST_REMNANT = 4

/**
 * The field as the first read that satisfies `isEnough` shows it, or else as the last read does. One that rested
 * without the text before it left did not submit itself, and is given as it was then.
 * @param withPicture Never after a secret, which the screenshot could catch in a field that is gone when the screen is read.
 */
export async function readBack(
  context: Context,
  find: Finder,
  isEnough: (now: FieldOnScreen) => boolean,
  withPicture = false,
): Promise<FieldOnScreen | undefined> {
  const fieldIn = ({ screen }: Observation): FieldOnScreen | undefined => {
    const field = find(screen)
    return field && { screen, field }
  }
  let idle: FieldOnScreen | undefined
  const isWanted = (read: Observation): boolean => {
    const now = fieldIn(read)
    if (now) idle = read.isAtRest && !loadingSignOn(read.screen) ? now : undefined
    return now !== undefined && isEnough(now)
  }
  return fieldIn(await context.perception.until(isWanted, READ_BACK_MS, { withPicture })) ?? idle
}

export function holds(boxes: Element[], typed: string, old?: string): boolean {
  const shown = textOf(boxes)
  return boxes[0]?.password ? shown.length === typed.length : showsTyped(shown, typed, old)
}

export function isPublic(field: Element, typed: string): boolean {
  return !field.password && !holdsSecret(typed)
}

export function misread(field: Element, typed: string): Problem {
  if (!field.password) maskRemnant(typed, field.text)
  const seen = isPublic(field, typed)
    ? JSON.stringify(field.text)
    : `${field.text.length} characters of ${typed.length}`
  return notTaken(field, typed, seen)
}

/** What is left of a secret is one too. */
export function maskRemnant(typed: string, remnant: string): void {
  if (holdsSecret(typed) && !holdsSecret(remnant) && remnant.length >= SHORTEST_REMNANT) secret(remnant)
}

/**
 * The field has left the screen before it was seen to hold the text.
 * @param heldStart It stayed, and was seen to hold the start of the text. So it was the text's end that made it leave.
 */
export async function whenGone(
  context: Context,
  before: FieldOnScreen,
  typed: string,
  heldStart = false,
): Promise<Problem | undefined> {
  const { field } = before
  const cutShort = tooLong(before, typed)
  if (cutShort) return cutShort
  if (typed === '' || heldStart) return unread(context)

  const find = finderFor(before.screen, field)
  const hasLanded = (screen: Screen): boolean => {
    const back = find(screen)
    return (back && holds([back], typed)) || timesMentioned(screen, typed) > timesMentioned(before.screen, typed)
  }
  const now = await uncover(context, find, hasLanded)
  if (hasLanded(now)) return undefined
  const back = find(now)
  return back ? misread(back, typed) : hasLeft(field, typed, 'nothing shows the text')
}

/** A pop-up or the keyboard may only be hiding a field that seems to be gone. */
export async function uncover(context: Context, find: Finder, isEnough: (screen: Screen) => boolean): Promise<Screen> {
  const { screen } = await withoutPopups(context, await context.perception.settle(), (read) => find(read) !== undefined)
  return isEnough(screen) || !screen.keyboard ? screen : (await hideKeyboardToLook(context)).screen
}

export function tooLong({ screen, field }: FieldOnScreen, typed: string): Problem | undefined {
  const capacity = capacityFrom(screen, field)
  return typed.length > capacity ? notTaken(field, typed, `there is room for ${capacity} characters`) : undefined
}

export function hasLeft(field: Element, typed: string, seen: string): Problem {
  const message = `${describeElement({ ...field, text: '' })} left the screen, so the text may not have reached it.`
  return { reason: 'unclear-evidence', message, expected: JSON.stringify(typed), seen }
}

/** A code field, for one, submits itself and is gone. */
export function unread(context: Context): undefined {
  note(context, 'warning', 'The typed text could not be read back: no field shows it')
  return undefined
}

export function notTaken(field: Element, typed: string, seen: string): Problem {
  const message = `${describeElement({ ...field, text: '' })} did not take the text.`
  return { reason: 'text-not-taken', message, expected: JSON.stringify(typed), seen }
}
