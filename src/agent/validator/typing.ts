import { DeviceError } from '../../device/device.ts'
import { describeElement } from '../../screen/describe.ts'
import { isSameRect } from '../../screen/geometry.ts'
import { identify } from '../../screen/identify.ts'
import { locate } from '../../screen/match.ts'
import type { Element, Screen } from '../../screen/screen.ts'
import { foldSpacing } from '../../screen/text.ts'
import type { Problem } from '../../trace/record.ts'
import { redact, reveal } from '../../trace/secrets.ts'
import { type Context, note } from '../context.ts'
import type { Observation } from '../perception.ts'
import type { Aim } from './move.ts'

const READ_BACK_MS = 1000

export function focusedField(screen: Screen): Element | undefined {
  return screen.elements.findLast(({ role, focused }) => role === 'input' && focused)
}

/** Focuses the field as a person would, replaces its text, and reads it back. */
export async function fillField(
  context: Context,
  aim: Aim,
  field: Element,
  text: string,
): Promise<Problem | undefined> {
  const typed = reveal(text, Object.values(context.values))
  const find = finderFor(aim.observation.screen, field)
  if (!field.focused) await context.device.tap(aim.point)
  const wasTaken = await trySetText(context, field, typed)

  const isDone = ({ screen }: Observation): boolean => holds(find(screen), typed)
  const first = wasTaken ? await context.eyes.until(isDone, READ_BACK_MS) : await context.eyes.settle()
  if (isDone(first)) return undefined
  // The keyboard moved the field, or the tap opened the real one. Replacing text twice does no harm, but only in that field.
  const again = find(first.screen) ?? (wasTaken ? undefined : focusedField(first.screen))
  if (!again) return wasTaken ? unread(context) : notTaken(field, typed, 'the field was gone before it could be filled')
  const findAgain = finderFor(first.screen, again)
  await trySetText(context, again, typed)
  return readBack(context, findAgain, typed, (now) => holds(now, typed))
}

export async function typeAtCursor(
  context: Context,
  { screen }: Observation,
  text: string,
): Promise<Problem | undefined> {
  const typed = reveal(text, Object.values(context.values))
  const field = focusedField(screen)
  await context.device.typeAtCursor(typed)
  context.eyes.disturb()
  if (!field) return unread(context)
  const hasGrown = (now: Element): boolean =>
    now.password
      ? holds(now, field.text + typed)
      : now.text !== field.text && bare(now.text).includes(bare(redact(typed)))
  return readBack(context, finderFor(screen, field), typed, hasGrown)
}

async function trySetText({ device, eyes, signal }: Context, field: Element, typed: string): Promise<boolean> {
  signal.throwIfAborted()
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
  // Part of a secret is no longer recognised as one.
  const isPrivate = field.password || redact(typed) !== typed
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
  return { reason: 'text-not-taken', message, expected: JSON.stringify(redact(typed)), seen }
}

function finderFor(before: Screen, field: Element): (screen: Screen) => Element | undefined {
  const selector = identify(before, field, 'type')
  return (screen) => {
    const located = selector && locate(screen, selector, 'type')
    if (located?.found === 'one') return located.element
    // Filling a field can take away the hint that named it.
    const alike = screen.elements.filter(
      ({ role, id, password }) => role === 'input' && id === field.id && password === field.password,
    )
    return alike.find(({ bounds }) => isSameRect(bounds, field.bounds)) ?? alike.find(({ focused }) => focused)
  }
}

function holds(field: Element | undefined, typed: string): boolean {
  if (!field) return false
  const shown = foldSpacing(field.text)
  const wanted = foldSpacing(redact(typed))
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
