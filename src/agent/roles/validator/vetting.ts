import { purposeOf } from '../../../actions/action.ts'
import { boxAround } from '../../../actions/points.ts'
import { exposureOf } from '../../../screen/exposure.ts'
import { holdsPoint, isSameRect } from '../../../screen/geometry.ts'
import type { Element } from '../../../screen/screen.ts'
import { labelOf } from '../../../screen/text.ts'
import type { Problem } from '../../../trace/record.ts'
import { type Context, note } from '../../context.ts'
import type { Observation } from '../../perception/perception.ts'
import type { Aim, Move, ChosenTarget } from './move.ts'
import { checkPixels } from './pixel-check.ts'
import { findAgain } from './safety-net.ts'
import { hideKeyboardToLook } from './scrolling.ts'
import { aimAt, UNDER_KEYBOARD } from './targeting.ts'

/** A model takes seconds to choose. This makes sure that what it chose is still what a touch would reach. */
export async function vet(context: Context, move: Move, choice: ChosenTarget): Promise<Aim | Problem> {
  const live = await context.perception.read()
  if ('element' in choice) return vetElement(context, move, choice, live)
  const { point } = choice
  const { keyboard, size } = live.screen
  if (keyboard && holdsPoint(keyboard, point)) return UNDER_KEYBOARD
  return confirmByPixels(context, choice, { observation: live, point, box: boxAround(point, size) })
}

async function vetElement(
  context: Context,
  { step }: Move,
  choice: ChosenTarget & { element: Element },
  firstRead: Observation,
): Promise<Aim | Problem> {
  const purpose = purposeOf(step.action)
  const chosen = { screen: choice.observation.screen, element: choice.element }
  let live = firstRead
  let found = findAgain(chosen, live.screen, purpose)
  if ('reason' in found || !isSameRect(found.bounds, chosen.element.bounds)) {
    live = await context.perception.settle()
    found = findAgain(chosen, live.screen, purpose)
  }
  if ('reason' in found) return found

  await context.perception.lookBeforeTouching(live, [found])
  const aim = aimAt(live, found, step)
  if (aim === UNDER_KEYBOARD) {
    note(context, 'action', 'Hide the keyboard, which is in the way')
    const uncovered = await hideKeyboardToLook(context)
    const moved = findAgain({ screen: live.screen, element: found }, uncovered.screen, purpose)
    return 'reason' in moved ? moved : aimAt(uncovered, moved, step)
  }
  if ('reason' in aim) return aim
  const isNameless = labelOf(found) === '' && found.id === '' && purpose === 'tap'
  const isTreeTrusted = !isNameless && exposureOf(live.screen, found) === 'visible'
  const hasPicture = 'png' in (await choice.observation.shot())
  // Another screenshot would only put time between this read and the touch.
  if (isTreeTrusted || !hasPicture) return { ...aim, picturedOn: choice.observation }
  return confirmByPixels(context, choice, aim)
}

async function confirmByPixels(context: Context, choice: ChosenTarget, aim: Aim): Promise<Aim | Problem> {
  const problem = await checkPixels(context.asker, choice, aim)
  if (problem) return problem
  // The check may have asked a model, and the screen has had that time to move on.
  const { fingerprint } = await context.perception.read()
  const message = `Target shifted: the screen changed while ${choice.label} was being checked.`
  return fingerprint === aim.observation.fingerprint ? aim : { reason: 'target-moving', message }
}
