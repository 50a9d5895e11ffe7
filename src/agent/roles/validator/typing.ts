import type { Controls } from '../../../actions/controls.ts'
import { unlessRefused } from '../../../device/faults.ts'
import type { ScriptStep } from '../../../plan/script.ts'
import { loadingSignOn } from '../../../screen/absence.ts'
import { describeElement } from '../../../screen/describe.ts'
import { centreOf, type Point } from '../../../screen/geometry.ts'
import type { Element, Screen } from '../../../screen/screen.ts'
import { webViewOf } from '../../../screen/tree.ts'
import type { Problem } from '../../../trace/record.ts'
import { holdsSecret, secret } from '../../../core/secrets.ts'
import { type Context, note, withoutPopups } from '../../context.ts'
import type { Observation } from '../../perception/perception.ts'
import { staysBlank } from './drawn-effect.ts'
import { boxesFrom, type Finder, finderFor, focusedField, isPlainField, timesMentioned, timesShown } from './fields.ts'
import { isCode, showsTyped, significant } from './formats.ts'
import type { Aim } from './move.ts'
import { hideKeyboardToLook } from './scrolling.ts'
import { touch } from './touch.ts'

const FOCUS_MS = 2500
const READ_BACK_MS = 1000
/** Masking anything shorter would mangle every screen. */
const SHORTEST_REMNANT = 4

interface FieldOnScreen {
  screen: Screen
  field: Element
}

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
  const boxes = boxesFrom(focused.screen, focused.field)
  const capacity = boxes.length * (focused.field.maxLength ?? Infinity)
  // A code that is cut short would be submitted all the same.
  if (boxes.length > 1 && typed.length > capacity)
    return notTaken(field, typed, `its boxes hold ${capacity} characters`)
  return fillFocused(context, focused, typed)
}

/** The screen was not read after the tap, which may have brought up the same text elsewhere. So only the field's own counts. */
async function confirmKept(
  context: Context,
  { screen, field }: FieldOnScreen,
  typed: string,
): Promise<Problem | undefined> {
  const isFilled = (now: FieldOnScreen): boolean => holds([now.field], typed, field.text)
  const after = await readBack(context, finderFor(screen, field), isFilled, isPublic(field, typed))
  if (!after) return whenGone(context, { screen, field }, typed)
  if (isFilled(after)) return undefined
  const problem = misread(after.field, typed)
  return after.field.text === '' ? { ...problem, hint: context.recordings.rerecordHint } : problem
}

async function focus(context: Context, before: FieldOnScreen, point: Point): Promise<FieldOnScreen | string> {
  if (before.field.focused) return before
  await touch(context, (phone) => phone.tap(point))
  return awaitFocus(context, before)
}

/** Gives the field that has the focus after a tap on this one, which may have opened the real one. Or says why there is none. */
async function awaitFocus(context: Context, { screen, field }: FieldOnScreen): Promise<FieldOnScreen | string> {
  const find = finderFor(screen, field)
  const focusedOn = (read: Screen): Element | undefined => {
    const own = find(read)
    if (own) return own.focused ? own : undefined
    // The field that had the focus before still has it for a moment.
    const [old, other] = [focusedField(screen), focusedField(read)]
    return old && finderFor(screen, old)(read) === other ? undefined : other
  }
  const { screen: now } = await context.perception.until((read) => focusedOn(read.screen) !== undefined, FOCUS_MS)
  const live = focusedOn(now) ?? find(now)
  if (!live) return 'the field was gone before it could be filled'
  // Without the focus, Flutter shows text that its app never gets. Android's own fields do take it.
  // So does a web page, even under a cover, so there the tap must at least have brought up the keyboard.
  const takesTextAnyway = live.resourceId.includes(':id/') || (webViewOf(live) && now.keyboard && !screen.keyboard)
  return live.focused || takesTextAnyway ? { screen: now, field: live } : 'it was tapped, and never took the focus'
}

async function fillFocused(
  context: Context,
  before: FieldOnScreen,
  typed: string,
  isRetry = false,
): Promise<Problem | undefined> {
  const { field } = before
  const find = finderFor(before.screen, field)
  if (!(await trySetText(context, field, typed))) {
    // The keyboard has moved the field, or the tap has opened a page with the real one.
    const { screen } = await context.perception.settle()
    const moved = find(screen) ?? focusedField(screen)
    if (!moved) return notTaken(field, typed, 'the field was gone before it could be filled')
    return isRetry
      ? notTaken(field, typed, 'the field refused it')
      : fillFocused(context, { screen, field: moved }, typed, true)
  }

  const isFilled = ({ screen, field: now }: FieldOnScreen): boolean =>
    holds([now], typed, field.text) || holds(boxesFrom(screen, now), typed, field.text)
  // Some fields hand their text on at once, and are empty again.
  const isHandedOn = ({ screen, field: now }: FieldOnScreen): boolean =>
    now.text === '' && timesShown(screen, typed) > timesShown(before.screen, typed)
  const isRight = (now: FieldOnScreen): boolean => isFilled(now) || isHandedOn(now)
  const isEnough = (now: FieldOnScreen): boolean => isRight(now) || nextBox(now, typed) !== undefined
  // What is left for a later box is a piece of a text, and may be a piece of a secret.
  const withPicture = isPlainField(before.screen, field) && isPublic(field, typed)
  const after = await readBack(context, find, isEnough, withPicture)
  if (!after) return whenGone(context, before, typed)
  if (isRight(after)) return unseen(context, before, find, typed)
  const next = nextBox(after, typed)
  if (!next) return misread(after.field, typed)
  const focused = await focus(context, { screen: after.screen, field: next }, centreOf(next.bounds))
  const rest = typed.slice(after.field.text.length)
  const problem =
    typeof focused === 'string' ? notTaken(next, rest, focused) : await fillFocused(context, focused, rest)
  // What is left of a secret is not masked, so the report speaks of the whole.
  return problem && notTaken(field, typed, 'one of the boxes after it did not take its part')
}

/** The box for the rest of the text, when this one has kept its start. Longer boxes must also have passed the focus on. */
function nextBox({ screen, field }: FieldOnScreen, typed: string): Element | undefined {
  const [, next] = boxesFrom(screen, field)
  const kept = field.text.length
  if (!next || kept === 0 || kept >= typed.length || !holds([field], typed.slice(0, kept))) return undefined
  return next.focused || field.maxLength === 1 ? next : undefined
}

/** The screen once a field has the focus. One with no fields at all may draw its own. */
async function withCursor(context: Context): Promise<Screen | Problem> {
  const isReady = ({ screen }: Observation): boolean =>
    focusedField(screen) !== undefined || screen.elements.every(({ role }) => role !== 'input')
  const observation = await context.perception.until(isReady, Math.max(FOCUS_MS, context.settings.timeouts.check))
  if (isReady(observation)) return observation.screen
  return { reason: 'text-not-taken', message: 'No field has the focus.', hint: 'Name the field, or tap it first.' }
}

/** See `ActionContext`. */
export async function editAtCursor(
  context: Context,
  keys: (phone: Controls, field?: Element) => Promise<unknown>,
  aim?: Aim,
): Promise<{ before?: Element; after?: Element } | Problem> {
  if (aim?.element) {
    const focused = await focus(context, { screen: aim.observation.screen, field: aim.element }, aim.point)
    // Keys go to whatever has the focus, which may still be another field.
    if (typeof focused === 'string' || !focused.field.focused)
      return {
        reason: 'text-not-taken',
        message: `${describeElement(aim.element)} was tapped, and never took the focus.`,
      }
  } else if (aim) {
    await touch(context, (phone) => phone.tap(aim.point))
    await context.perception.settle()
  }
  const screen = await withCursor(context)
  if ('reason' in screen) return screen
  const before = focusedField(screen)
  await touch(context, (phone) => keys(phone, before))
  const after =
    before && (await readBack(context, finderFor(screen, before), ({ field }) => field.text !== before.text))
  if (!after) unread(context)
  return { before, after: after?.field }
}

async function typeAtCursor(context: Context, typed: string): Promise<Problem | undefined> {
  const screen = await withCursor(context)
  if ('reason' in screen) return screen
  const field = focusedField(screen)
  context.masking.beforeTyping(typed, field)
  await touch(context, (phone) => phone.typeAtCursor(typed))
  if (!field) return unread(context)
  const old = textOf(boxesFrom(screen, field))
  const hasGrown = (now: FieldOnScreen): boolean => {
    const boxes = boxesFrom(now.screen, now.field)
    if (holds(boxes, old + typed, old)) return true
    const [shown, bare] = [textOf(boxes), significant(typed) === typed.toLowerCase() ? significant : withoutGaps]
    // The cursor need not have been at the end.
    return !now.field.password && old !== '' && shown !== old && bare(shown).includes(bare(typed))
  }
  const after = await readBack(context, finderFor(screen, field), hasGrown)
  if (!after) return whenGone(context, { screen, field }, typed)
  return hasGrown(after)
    ? unseen(context, { screen, field }, finderFor(screen, field), typed)
    : misread(after.field, typed)
}

function withoutGaps(text: string): string {
  return text.replace(/[\s-]/g, '').toLowerCase()
}

async function trySetText(
  context: Context,
  field: Element,
  typed: string,
  how?: { ifFocused: boolean },
): Promise<boolean> {
  context.masking.beforeTyping(typed, field)
  const setting = touch(context, (phone) => phone.setText(field, typed, how))
  return (await setting.then(() => true, unlessRefused)) ?? false
}

/**
 * The field as the first read that satisfies `isEnough` shows it, or else as the last read does. One that rested
 * without the text before it left did not submit itself, and is given as it was then.
 * @param withPicture Never after a secret, which the screenshot could catch in a field that is gone when the screen is read.
 */
async function readBack(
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

function textOf(boxes: Element[]): string {
  return boxes.map(({ text }) => text).join('')
}

function holds(boxes: Element[], typed: string, old?: string): boolean {
  const shown = textOf(boxes)
  return boxes[0]?.password ? shown.length === typed.length : showsTyped(shown, typed, old)
}

async function unseen(
  context: Context,
  before: FieldOnScreen,
  find: Finder,
  typed: string,
): Promise<Problem | undefined> {
  if (!(await staysBlank(context, before, find, typed))) return undefined
  return notTaken(
    before.field,
    typed,
    'the page source has the text, but the screenshot shows nothing in the field, which may be hidden or covered',
  )
}

function isPublic(field: Element, typed: string): boolean {
  return !field.password && !holdsSecret(typed)
}

function misread(field: Element, typed: string): Problem {
  const isPrivate = !isPublic(field, typed)
  if (isPrivate && !field.password && !holdsSecret(field.text) && field.text.length >= SHORTEST_REMNANT) {
    // What the field made of a secret is one too.
    secret(field.text)
  }
  const seen = isPrivate ? `${field.text.length} characters of ${typed.length}` : JSON.stringify(field.text)
  return notTaken(field, typed, seen)
}

/** The field has left the screen before it was seen to hold the text. */
async function whenGone(context: Context, before: FieldOnScreen, typed: string): Promise<Problem | undefined> {
  const { field } = before
  const capacity = boxesFrom(before.screen, field).length * (field.maxLength ?? Infinity)
  if (typed.length > capacity) return notTaken(field, typed, `it holds ${capacity} characters`)
  if (typed === '' || typed.length === capacity || isCode(typed)) return unread(context)

  const find = finderFor(before.screen, field)
  const hasLanded = ({ screen }: Observation): boolean => {
    const back = find(screen)
    return (back && holds([back], typed)) || timesMentioned(screen, typed) > timesMentioned(before.screen, typed)
  }
  // A pop-up or the keyboard may only be hiding it.
  let now = await withoutPopups(context, await context.perception.settle(), (screen) => find(screen) !== undefined)
  if (!hasLanded(now) && now.screen.keyboard) now = await hideKeyboardToLook(context)
  if (hasLanded(now)) return undefined
  const back = find(now.screen)
  if (back) return misread(back, typed)
  const message = `${describeElement({ ...field, text: '' })} left the screen, so the text may not have reached it.`
  return { reason: 'unclear-evidence', message, expected: JSON.stringify(typed), seen: 'nothing shows the text' }
}

/** A code field, for one, submits itself and is gone. */
function unread(context: Context): undefined {
  note(context, 'warning', 'The typed text could not be read back: no field shows it')
  return undefined
}

function notTaken(field: Element, typed: string, seen: string): Problem {
  const message = `${describeElement({ ...field, text: '' })} did not take the text.`
  return { reason: 'text-not-taken', message, expected: JSON.stringify(typed), seen }
}
