// Setting the text of a field.
import { unlessRefused } from '../../../device/faults.ts'
import type { ScriptStep } from '../../../plan/script.ts'
import { centreOf } from '../../../screen/geometry.ts'
import type { Element } from '../../../screen/screen.ts'
import { webViewOf } from '../../../screen/tree.ts'
import type { Problem } from '../../../trace/record.ts'
import type { Context } from '../../context.ts'
import { afterStart, completesRow, mayMoveOn, startOfCode } from './codes.ts'
import { typeAtCursor } from './cursor.ts'
import { confirmTyping } from './drawn-effect.ts'
import { boxesFrom, type FieldOnScreen, finderFor, focusedField, isPlainField, timesShown } from './fields.ts'
import { awaitFocus, focus } from './focus.ts'
import type { Aim } from './move.ts'
import { holds, isPublic, misread, notTaken, readBack, tooLong, whenGone } from './read-back.ts'
import { touch } from './touch.ts'

/** Replaces the text of the target, or types at the cursor, and reads the text back. Text that was taken is never set twice. */
export async function typeText(
  context: Context,
  typed: string,
  aim: Aim | undefined,
  { keepsText }: ScriptStep,
): Promise<Problem | undefined> {
  const field = aim?.element
  if (aim && !field) {
    await touch(context, (phone) => phone.tap(aim.point))
    await context.perception.settle()
  }
  if (!aim || !field) return typeAtCursor(context, typed)
  return confirmTyping(context, aim, field, typed, () => replaceText(context, aim, field, typed, keepsText))
}

async function replaceText(
  context: Context,
  aim: Aim,
  field: Element,
  typed: string,
  keepsText = false,
): Promise<Problem | undefined> {
  const before = { screen: aim.observation.screen, field }
  if (!field.focused) {
    await touch(context, (phone) => phone.tap(aim.point))
    // The device must find the field anyway, and can say as well as a read whether it is in its place and has the focus.
    const isSet =
      keepsText && isPlainField(before.screen, field) && (await trySetText(context, field, typed, { ifFocused: true }))
    if (isSet) return confirmKept(context, before, typed)
  }
  const focused = field.focused ? before : await awaitFocus(context, before)
  if (typeof focused === 'string') return notTaken(field, typed, focused)
  // A code that is cut short would be submitted all the same.
  const cutShort = boxesFrom(focused.screen, focused.field).length > 1 && tooLong(focused, typed)
  if (cutShort) return cutShort
  const isKnownToStay = keepsText && isPlainField(focused.screen, focused.field)
  return isKnownToStay ? fillAtOnce(context, focused, typed) : fill(context, focused, typed)
}

/** The screen was not read after the tap, which may have brought up the same text elsewhere. So only the field's own counts. */
async function confirmKept(
  context: Context,
  { screen, field }: FieldOnScreen,
  typed: string,
): Promise<Problem | undefined> {
  const isFilled = (now: FieldOnScreen): boolean => holds([now.field], typed, field.text)
  const after = await readBack(context, finderFor(screen, field), isFilled, isPublic(field, typed))
  if (after && isFilled(after)) return undefined
  const problem = after ? misread(after.field, typed) : await whenGone(context, { screen, field }, typed)
  return problem && !after?.field.text ? { ...problem, hint: context.recordings.rerecordHint } : problem
}

/** Fills a field that has the focus. Where its page may then move on, the start of the text goes in first. */
async function fill(context: Context, focused: FieldOnScreen, typed: string): Promise<Problem | undefined> {
  const { screen, field } = focused
  const isRest = completesRow(focused, typed)
  const isBox = isRest || boxesFrom(screen, field).length > 1
  const start = isBox ? typed.slice(0, field.maxLength ?? 1) : startOfCode(field, typed)
  if (start === typed) return fillAtOnce(context, focused, typed, isRest)
  if (start === '' || !(isRest || mayMoveOn(screen, field, typed))) return fillAtOnce(context, focused, typed)

  // A web page takes a text that is set for a finished one, and may act on it. Keys only add to the field.
  const byKeys = !isBox && webViewOf(field) && field.focused && field.text === '' && isPublic(field, typed)
  if (byKeys) await touch(context, (phone) => phone.typeAtCursor(start))
  const before = byKeys ? focused : await setText(context, focused, typed, start)
  if ('reason' in before) return before
  return afterStart(context, before, { typed, start }, async (now, heldStart) => {
    const next = nextBox(now, typed)
    if (next) return fillNextBox(context, now, next, typed)
    // Another field that has the focus by now is the next page's.
    const last = await setText(context, now, typed, typed, { mayBeOpened: false })
    return 'reason' in last ? last : confirmFilled(context, last, typed, heldStart)
  })
}

async function fillAtOnce(
  context: Context,
  focused: FieldOnScreen,
  typed: string,
  heldStart = false,
): Promise<Problem | undefined> {
  const before = await setText(context, focused, typed, typed)
  return 'reason' in before ? before : confirmFilled(context, before, typed, heldStart)
}

async function confirmFilled(
  context: Context,
  before: FieldOnScreen,
  typed: string,
  heldStart: boolean,
): Promise<Problem | undefined> {
  const { field } = before
  const isFilled = ({ screen, field: now }: FieldOnScreen): boolean =>
    holds([now], typed, field.text) || holds(boxesFrom(screen, now), typed, field.text)
  // Some fields hand their text on at once, and are empty again.
  const isHandedOn = ({ screen, field: now }: FieldOnScreen): boolean =>
    now.text === '' && timesShown(screen, typed) > timesShown(before.screen, typed)
  const isRight = (now: FieldOnScreen): boolean => isFilled(now) || isHandedOn(now)
  const isEnough = (now: FieldOnScreen): boolean => isRight(now) || nextBox(now, typed) !== undefined
  // What is left for a later box is a piece of a text, and may be a piece of a secret.
  const withPicture = isPlainField(before.screen, field) && isPublic(field, typed)
  const after = await readBack(context, finderFor(before.screen, field), isEnough, withPicture)
  if (!after) return whenGone(context, before, typed, heldStart)
  if (isRight(after)) return undefined
  const next = nextBox(after, typed)
  return next ? fillNextBox(context, after, next, typed) : misread(after.field, typed)
}

async function fillNextBox(
  context: Context,
  { screen, field }: FieldOnScreen,
  next: Element,
  typed: string,
): Promise<Problem | undefined> {
  const focused = await focus(context, { screen, field: next }, centreOf(next.bounds))
  const hasFailed = typeof focused === 'string' || (await fill(context, focused, typed.slice(field.text.length)))
  // What is left of a secret is not masked, so the report speaks of the whole.
  return hasFailed ? notTaken(field, typed, 'one of the boxes after it did not take its part') : undefined
}

/** The box for the rest of the text, when this one has kept its start. Longer boxes must also have passed the focus on. */
function nextBox({ screen, field }: FieldOnScreen, typed: string): Element | undefined {
  const [, next] = boxesFrom(screen, field)
  const kept = field.text.length
  if (!next || kept === 0 || kept >= typed.length || !holds([field], typed.slice(0, kept))) return undefined
  return next.focused || field.maxLength === 1 ? next : undefined
}

/** Sets `part` of the typed text. Gives the field as it was just before, which need not be where it was read. */
async function setText(
  context: Context,
  before: FieldOnScreen,
  typed: string,
  part: string,
  { mayBeOpened = true } = {},
): Promise<FieldOnScreen | Problem> {
  if (await trySetText(context, before.field, typed, { part })) return before
  // The keyboard has moved the field, or the tap has opened a page with the real one.
  const { screen } = await context.perception.settle()
  const field = finderFor(before.screen, before.field)(screen) ?? (mayBeOpened ? focusedField(screen) : undefined)
  if (!field) return notTaken(before.field, typed, 'the field was gone before it could be filled')
  const isSet = await trySetText(context, field, typed, { part })
  return isSet ? { screen, field } : notTaken(field, typed, 'the field refused it')
}

async function trySetText(
  context: Context,
  field: Element,
  typed: string,
  { part = typed, ifFocused = false }: { part?: string; ifFocused?: boolean },
): Promise<boolean> {
  context.masking.beforeTyping(typed, field)
  const setting = touch(context, (phone) => phone.setText(field, part, { ifFocused }))
  return (await setting.then(() => true, unlessRefused)) ?? false
}
