import type { Screen } from '../../../screen/screen.ts'
import { foldText } from '../../../screen/text.ts'
import { crashDialogButton } from '../../popups/system-dialogs.ts'
import type { Move } from '../validator/move.ts'

const OUR_OWN_TOOLS = /^io\.appium\./

/** Why a model's move must not be made, if it must not. `usersWords` are the goal and the user's instructions. */
export function objectionTo({ step: { action } }: Move, screen: Screen, usersWords: string): string | undefined {
  const isAskedFor = (words: string): boolean => foldText(usersWords).includes(foldText(words))
  if (crashDialogButton(screen)) return 'A crash or ANR dialog is never dismissed.'
  if (action.do === 'openLink' && !isAskedFor(action.url)) return 'Only a link that the goal gives may be opened.'
  if ('package' in action && OUR_OWN_TOOLS.test(action.package)) return 'That app runs the test.'
  return undefined
}
