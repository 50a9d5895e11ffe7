import { type Action, ACTIONS } from '../../../actions/action.ts'
import { shareOf } from '../../../actions/points.ts'
import { describeElement } from '../../../screen/describe.ts'
import { centreOf } from '../../../screen/geometry.ts'
import type { Refusal } from '../../../trace/refusal.ts'
import { identify } from '../../../screen/identify.ts'
import type { Observation } from '../../perception/perception.ts'
import type { Move, ChosenTarget } from '../validator/move.ts'
import { type ActionIntent, isSelectorField } from './offers.ts'

/** Turns the Operator's choice into a move, or says what is wrong with it. `choices[n - 1]` is what number n stands for. */
export function moveFor(intent: ActionIntent, choices: ChosenTarget[], { screen }: Observation): Move | Refusal {
  const { schema, offer, purpose = 'tap' } = ACTIONS[intent.do]
  const given: Record<string, unknown> = { ...intent, ...offer?.convert?.(intent) }
  const action: Record<string, unknown> = {}
  for (const [name, field] of Object.entries(schema.shape).filter(([name]) => given[name] !== undefined)) {
    action[name] = given[name]
    if (!isSelectorField(field)) continue
    const number = Number(given[name])
    const chosen = choices[number - 1]
    if (!chosen)
      return {
        why: 'The chosen element is not on the screen.',
        advice: `There is no element [${number}] in the current list.`,
      }
    const element = 'element' in chosen ? chosen.element : undefined
    if (purpose === 'type' && element && element.role !== 'input')
      return { why: `${describeElement(element)} is not a text field.`, advice: `Tap [${number}], if it leads to one.` }
    const identity = element && identify(screen, element, purpose)
    // Only `target` can be recorded by its picture. Any other goes by its place on the screen.
    action[name] =
      identity ??
      (name === 'target'
        ? {}
        : { point: shareOf(screen, 'point' in chosen ? chosen.point : centreOf(chosen.element.bounds)) })
  }
  return { step: { action: action as Action }, origin: 'model', choice: choices[(intent.target ?? 0) - 1] }
}
