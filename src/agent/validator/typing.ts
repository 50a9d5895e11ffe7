import { DeviceError } from '../../device/device.ts'
import { describeElement } from '../../screen/describe.ts'
import { isSameRect } from '../../screen/geometry.ts'
import { identify } from '../../screen/identify.ts'
import { isOnScreen, markScreen } from '../../screen/mark.ts'
import { locate } from '../../screen/match.ts'
import type { Element, Screen } from '../../screen/screen.ts'
import { foldSpacing } from '../../screen/text.ts'
import type { Problem } from '../../trace/record.ts'
import { holdsSecret, secret } from '../../trace/secrets.ts'
import { type Context, note } from '../context.ts'
import type { Observation } from '../perception.ts'
import type { Aim } from './move.ts'

const READ_BACK_MS = 1000
/** Masking anything shorter would mangle every screen. */
const SHORTEST_REMNANT = 4

export function focusedField(screen: Screen): Element | undefined {
  return screen.elements.findLast(({ role, focused }) => role === 'input' && focused)
}

/** Focuses the field as a person would, replaces its text, and reads it back. */
export async function fillField(
  context: Context,
  aim: Aim,
  field: Element,
  typed: string,
): Promise<Problem | undefined> {
  const find = finderFor(aim.observation.screen, field)
  if (!field.focused) await context.device.tap(aim.point)
  const wasTaken = await trySetText(context, field, typed)

  const isDone = ({ screen }: Observation): boolean => holds(find(screen), typed)
  const first = wasTaken ? await context.eyes.until(isDone, READ_BACK_MS) : await context.eyes.settle()
  if (isDone(first)) return undefined
  // The keyboard moved the field, or the tap opened the real one. Replacing text twice does no harm, but only in that field.
  const again = wasTaken
    ? isSamePage(aim.observation.screen, first.screen) && find(first.screen)
    : (find(first.screen) ?? focusedField(first.screen))
  if (!again) return wasTaken ? unread(context) : notTaken(field, typed, 'the field was gone before it could be filled')
  const findAgain = finderFor(first.screen, again)
  await trySetText(context, again, typed)
  return readBack(context, findAgain, typed, (now) => holds(now, typed))
}

export async function typeAtCursor(context: Context, typed: string): Promise<Problem | undefined> {
  // A screen with no fields at all may draw its own.
  const isReady = ({ screen }: Observation): boolean =>
    focusedField(screen) !== undefined || screen.elements.every(({ role }) => role !== 'input')
  const observation = await context.eyes.until(isReady, context.settings.timeouts.check)
  if (!isReady(observation)) {
    return { reason: 'text-not-taken', message: 'No field has the focus.', hint: 'Name the field: Type "…" into "…".' }
  }
  const { screen } = observation
  const field = focusedField(screen)
  context.signal.throwIfAborted()
  context.masking.beforeTyping(typed, field)
  await context.device.typeAtCursor(typed)
  context.eyes.disturb()
  if (!field) return unread(context)
  const hasGrown = (now: Element): boolean =>
    now.password ? holds(now, field.text + typed) : now.text !== field.text && bare(now.text).includes(bare(typed))
  return readBack(context, finderFor(screen, field), typed, hasGrown)
}

async function trySetText({ device, eyes, masking, signal }: Context, field: Element, typed: string): Promise<boolean> {
  signal.throwIfAborted()
  masking.beforeTyping(typed, field)
  try {
    await device.setText(field, typed)
    return true
  } catch (error) {
    if (error instanceof DeviceError && error.kind === 'refused') return false
    throw error
  } finally {
    eyes.disturb()
  }
}

async function readBack(
  context: Context,
  find: (screen: Screen) => Element | undefined,
  typed: string,
  isRight: (field: Element) => boolean,
): Promise<Problem | undefined> {
  const { screen } = await context.eyes.until((observation) => {
    const field = find(observation.screen)
    return field !== undefined && isRight(field)
  }, READ_BACK_MS)
  const field = find(screen)
  if (!field) return unread(context)
  if (isRight(field)) return undefined
  const isPrivate = field.password || holdsSecret(typed)
  if (isPrivate && !field.password && !holdsSecret(field.text) && field.text.length >= SHORTEST_REMNANT) {
    // What the field made of a secret is one too.
    secret(field.text)
  }
  return notTaken(
    field,
    typed,
    isPrivate ? `${field.text.length} characters of ${typed.length}` : JSON.stringify(field.text),
  )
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

function finderFor(before: Screen, field: Element): (screen: Screen) => Element | undefined {
  const selector = identify(before, field, 'type')
  return (screen) => {
    const located = selector && locate(screen, selector, 'type')
    if (located?.found === 'one') return located.element
    // Filling a field can take away the hint that named it. But the next page may have another field in the same place.
    if (!isSamePage(before, screen)) return undefined
    const alike = screen.elements.filter(
      ({ role, id, password, hint }) =>
        role === 'input' && id === field.id && password === field.password && ['', field.hint].includes(hint),
    )
    return alike.find(({ bounds }) => isSameRect(bounds, field.bounds)) ?? alike.find(({ focused }) => focused)
  }
}

function isSamePage(before: Screen, now: Screen): boolean {
  return isOnScreen(now, markScreen(before))
}

function holds(field: Element | undefined, typed: string): boolean {
  if (!field) return false
  const shown = foldSpacing(field.text)
  const wanted = foldSpacing(typed)
  if (shown === wanted) return true
  if (field.password && typed !== '') return field.text.length === typed.length
  return wanted !== '' && isFormatOf(shown, wanted)
}

/** Formatting may add or swap separators, add a currency sign and change case. It never drops anything else. */
function isFormatOf(shown: string, typed: string): boolean {
  const isNumber = /^[\d\s()+./-]+$/.test(typed)
  if (!isNumber) return bare(shown) === bare(typed) && shown.length >= typed.length
  const digitsOf = (value: string): string => value.replace(/[.,]0{1,2}(?=\D*$)/, '').replace(/\D/g, '')
  const keepsSign = typed.startsWith('-') === /^\D*[-−]/.test(shown)
  const keepsPoint = !/^\d*\.\d*[1-9]\d*$/.test(typed) || /[.,]/.test(shown)
  return (
    keepsSign &&
    keepsPoint &&
    (digitsOf(shown) === digitsOf(typed) || shown.replace(/\D/g, '') === typed.replace(/\D/g, ''))
  )
}

function bare(text: string): string {
  return text.replace(/[\s-]/g, '').toLowerCase()
}
