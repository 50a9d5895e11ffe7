// A code's page may move on at the last character, before the field can be read back. So the start is sent and read first.
import type { Element, Screen } from '../../../screen/screen.ts'
import type { Problem } from '../../../trace/record.ts'
import type { Context } from '../../context.ts'
import type { Observation } from '../../perception/perception.ts'
import {
  boxesAround,
  boxesFrom,
  capacityFrom,
  type FieldOnScreen,
  finderFor,
  focusedField,
  keepsText,
  textOf,
  timesSpelled,
} from './fields.ts'
import { hasLeft, holds, isPublic, readBack, tooLong, uncover } from './read-back.ts'

/** Groups of digits and capitals, or one run of letters and digits that has a digit. */
const CODE = /^[\p{Nd}A-Z ()+-]{4,40}$|^(?=.*\d)[a-zA-Z\d-]{4,40}$/u

/** Sends the rest of the text. `heldStart` says whether the field was seen to hold the start. */
type Finish = (now: FieldOnScreen, heldStart: boolean) => Promise<Problem | undefined>

/**
 * Whether the text is worth a second command and read: it would complete its form, and an app could tell that it is whole.
 * This only spares other typing the cost. Nothing passes because of it.
 */
export function mayMoveOn(screen: Screen, field: Element, typed: string): boolean {
  const later = screen.elements.slice(screen.elements.indexOf(boxesFrom(screen, field).at(-1) ?? field) + 1)
  if (later.some(({ role, text, enabled }) => role === 'input' && enabled && text === '')) return false
  return typed.length === capacityFrom(screen, field) || CODE.test(typed)
}

/** Whether a replay can rely on reading the field back. A code's page may take a moment to move on. */
export async function staysFilled(
  { perception }: Context,
  before: Screen,
  field: Element,
  typed: string,
): Promise<boolean> {
  const isKept = (now?: Observation): boolean => now !== undefined && keepsText(before, field, now.screen)
  return isKept(perception.latest) && (!mayMoveOn(before, field, typed) || isKept(await perception.afterDwell()))
}

/** Whether the boxes before this one are filled, and the text is just what the rest of their row holds. */
export function completesRow({ screen, field }: FieldOnScreen, typed: string): boolean {
  const boxes = boxesAround(screen, field)
  const earlier = boxes.slice(0, boxes.indexOf(field))
  const room = (boxes.length - earlier.length) * (field.maxLength ?? 1)
  return typed.length === room && earlier.length > 0 && earlier.every(({ text }) => text !== '')
}

/** All but the last character. Of a secret only the first, as the app may log or show the start, and it is not masked. */
export function startOfCode(field: Element, typed: string): string {
  const start = typed.replace(/.$/su, '')
  return isPublic(field, typed) ? start : start.replace(/(?<=.).+/su, '')
}

/** Reads back the start of the text, which has just been sent, and then has the rest sent. `kept` is what it was added to. */
export async function afterStart(
  context: Context,
  before: FieldOnScreen,
  { typed, start, kept = '' }: { typed: string; start: string; kept?: string },
  finish: Finish,
): Promise<Problem | undefined> {
  const find = finderFor(before.screen, before.field)
  const old = textOf(boxesFrom(before.screen, before.field))
  const holdsStart = ({ screen, field }: FieldOnScreen): boolean =>
    holds([field], kept + start, old) ||
    holds(boxesFrom(screen, field), kept + start, old) ||
    // The field may hand its characters on to boxes of another kind.
    (field.text.length < start.length &&
      timesSpelled(screen.elements, start) > timesSpelled(before.screen.elements, start))
  const fieldOn = (screen: Screen): FieldOnScreen | undefined => {
    // The first characters may open a page with the real field.
    const field = find(screen) ?? [focusedField(screen)].find((other) => other && holds([other], kept + start))
    return field && { screen, field }
  }
  const now =
    (await readBack(context, find, holdsStart)) ??
    fieldOn(await uncover(context, find, (screen) => fieldOn(screen) !== undefined))
  return now
    ? finish(now, holdsStart(now))
    : (tooLong(before, typed) ?? hasLeft(before.field, typed, 'it left before the last character was typed'))
}
