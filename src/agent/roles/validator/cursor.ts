// Typing and editing at the cursor, with keys.
import type { Controls } from '../../../actions/controls.ts'
import { describeElement } from '../../../screen/describe.ts'
import type { Element } from '../../../screen/screen.ts'
import type { Problem } from '../../../trace/record.ts'
import type { Context } from '../../context.ts'
import { afterStart, mayMoveOn, startOfCode } from './codes.ts'
import { confirmTyping } from './drawn-effect.ts'
import { boxesAround, boxesFrom, type FieldOnScreen, finderFor, focusedField, textOf } from './fields.ts'
import { focus, withCursor } from './focus.ts'
import { significant } from './formats.ts'
import type { Aim } from './move.ts'
import { holds, maskRemnant, misread, readBack, unread, whenGone } from './read-back.ts'
import { touch } from './touch.ts'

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
  const observation = await withCursor(context)
  if ('reason' in observation) return observation
  const { screen } = observation
  const before = focusedField(screen)
  await touch(context, (phone) => keys(phone, before))
  const after =
    before && (await readBack(context, finderFor(screen, before), ({ field }) => field.text !== before.text))
  if (!after) unread(context)
  return { before, after: after?.field }
}

export async function typeAtCursor(context: Context, typed: string): Promise<Problem | undefined> {
  const observation = await withCursor(context)
  if ('reason' in observation) return observation
  const { screen } = observation
  const field = focusedField(screen)
  context.masking.beforeTyping(typed, field)
  if (field)
    return confirmTyping(context, { observation }, field, typed, () => append(context, { screen, field }, typed))
  await touch(context, (phone) => phone.typeAtCursor(typed))
  return unread(context)
}

async function append(context: Context, before: FieldOnScreen, typed: string): Promise<Problem | undefined> {
  const { screen, field } = before
  const old = textOf(boxesFrom(screen, field))
  const hasGrown = (now: FieldOnScreen): boolean => {
    const boxes = boxesFrom(now.screen, now.field)
    if (holds(boxes, old + typed, old)) return true
    const [shown, bare] = [textOf(boxes), significant(typed) === typed.toLowerCase() ? significant : withoutGaps]
    // The cursor need not have been at the end.
    return !now.field.password && old !== '' && shown !== old && bare(shown).includes(bare(typed))
  }
  const start = mayMoveOn(screen, field, typed) ? startOfCode(field, typed) : ''
  const rest = typed.slice(start.length)
  maskRemnant(typed, rest)
  const finish = async (now: FieldOnScreen, heldStart: boolean): Promise<Problem | undefined> => {
    await touch(context, (phone) => phone.typeAtCursor(rest))
    const after = await readBack(context, finderFor(now.screen, now.field), hasGrown)
    if (!after) return whenGone(context, before, typed, heldStart)
    return hasGrown(after) ? undefined : misread(after.field, typed)
  }
  // A spec may type a code one character at a time.
  if (start === '') return finish(before, typed.length === 1 && textOf(boxesAround(screen, field)) !== '')
  await touch(context, (phone) => phone.typeAtCursor(start))
  return afterStart(context, before, { typed, start, kept: old }, finish)
}

function withoutGaps(text: string): string {
  return text.replace(/[\s-]/g, '').toLowerCase()
}
