import type { Action } from '../../../plan/script.ts'
import { describeElement } from '../../../screen/describe.ts'
import type { Refusal } from '../../../trace/refusal.ts'
import { identify } from '../../../screen/identify.ts'
import type { Observation } from '../../perception/perception.ts'
import { type Move, purposeOf, type ChosenTarget } from '../validator/move.ts'
import type { Intent } from './answer.ts'

/** The intents that touch the phone. */
export type PhoneIntent = Exclude<
  Intent,
  { do: 'explore' | 'searchHistory' | 'replaySteps' | 'listApps' | 'done' | 'giveUp' }
>

/** Turns the Operator's choice into a move, or says what is wrong with it. `choices[n - 1]` is what number n stands for. */
export function moveFor(intent: PhoneIntent, choices: ChosenTarget[], { screen }: Observation): Move | Refusal {
  const number = 'target' in intent ? intent.target : undefined
  const sighting = number === undefined ? undefined : choices[number - 1]
  if (number !== undefined && !sighting)
    return {
      why: 'The chosen element is not on the screen.',
      advice: `There is no element [${number}] in the current list.`,
    }

  const action = actionFor(intent)
  if (!sighting) return { step: { action }, origin: 'model' }
  const element = 'element' in sighting ? sighting.element : undefined
  if (action.do === 'type' && element && element.role !== 'input')
    return { why: `${describeElement(element)} is not a text field.`, advice: `Tap [${number}], if it leads to one.` }
  // A target with no identity has an empty selector, and is recorded by its picture.
  const target = (element && identify(screen, element, purposeOf({ action }))) ?? {}
  return { step: { action: { ...action, target } as Action }, origin: 'model', sighting }
}

function actionFor(intent: PhoneIntent): Action {
  switch (intent.do) {
    case 'tap':
    case 'doubleTap':
    case 'longPress':
      return { do: intent.do, target: {} }
    case 'turn':
      return { do: 'turn', target: {}, on: intent.on }
    case 'type':
      return { do: 'type', text: intent.text }
    case 'scroll':
    case 'swipe':
      return { do: intent.do, direction: intent.direction }
    case 'wait':
      return { do: 'wait', ms: Math.round(intent.seconds * 1000) }
    case 'press':
    case 'launch':
    case 'stop':
    case 'openLink':
      return intent
    case 'hideKeyboard':
      return { do: 'hideKeyboard' }
  }
}
