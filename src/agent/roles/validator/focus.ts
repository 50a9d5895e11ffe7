// Giving a field the focus.
import type { Point } from '../../../screen/geometry.ts'
import { type Element, isNativeId, type Screen } from '../../../screen/screen.ts'
import { webViewOf } from '../../../screen/tree.ts'
import type { Problem } from '../../../trace/record.ts'
import type { Context } from '../../context.ts'
import type { Observation } from '../../perception/perception.ts'
import { type FieldOnScreen, finderFor, focusedField } from './fields.ts'
import { touch } from './touch.ts'

const FOCUS_MS = 2500

export async function focus(context: Context, before: FieldOnScreen, point: Point): Promise<FieldOnScreen | string> {
  if (before.field.focused) return before
  await touch(context, (phone) => phone.tap(point))
  return awaitFocus(context, before)
}

/** Gives the field that has the focus after a tap on this one, which may have opened the real one. Or says why there is none. */
export async function awaitFocus(context: Context, { screen, field }: FieldOnScreen): Promise<FieldOnScreen | string> {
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
  const takesTextAnyway = isNativeId(live.resourceId) || (webViewOf(live) && now.keyboard && !screen.keyboard)
  return live.focused || takesTextAnyway ? { screen: now, field: live } : 'it was tapped, and never took the focus'
}

/** The screen once a field has the focus. One with no fields at all may draw its own. */
export async function withCursor(context: Context): Promise<Observation | Problem> {
  const isReady = ({ screen }: Observation): boolean =>
    focusedField(screen) !== undefined || screen.elements.every(({ role }) => role !== 'input')
  const observation = await context.perception.until(isReady, Math.max(FOCUS_MS, context.settings.timeouts.check))
  if (isReady(observation)) return observation
  return { reason: 'text-not-taken', message: 'No field has the focus.', hint: 'Name the field, or tap it first.' }
}
