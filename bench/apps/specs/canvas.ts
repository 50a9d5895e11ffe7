import { littleJs } from '../../../fixtures/web/sites.ts'
import { type AppSpec, at, check, free, literal, tap, task } from '../spec.ts'

const menu = () => littleJs('uiSystem')
const timer = () => littleJs('timers')
const onCanvas = tap(at('canvas'))
/** The demo's objects, in the order in which it makes them: the button behind the menu, then the menu. */
const IS_MENU_OPEN = 'uiSystem.uiObjects[1].visible'

export const canvas: AppSpec = {
  file: import.meta.filename,
  code: /shorts\/\w+\.js$/,
  tests: [
    literal(
      'leaves its menu and goes back to it',
      menu,
      task('Tap "Exit Menu"', [onCanvas]),
      check('"Back" is visible', `!${IS_MENU_OPEN}`),
      task('Tap "Back"', [onCanvas]),
      check('"System Demo" is visible', IS_MENU_OPEN),
    ),
    free(
      'starts its timer',
      timer,
      task('Set the timer going', [onCanvas]),
      check('the button offers to stop the timer', `timerButton.text === 'Stop'`),
    ),
  ],
}
