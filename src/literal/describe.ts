import type { Action } from '../plan/script.ts'
import { describeSelector } from '../screen/describe.ts'
import { quote } from '../screen/text.ts'

const VERBS = {
  tap: 'Tap',
  doubleTap: 'Double tap',
  longPress: 'Long press',
  clear: 'Clear',
  scrollTo: 'Scroll to',
  scroll: 'Scroll',
  swipe: 'Swipe',
  launch: 'Launch',
  stop: 'Stop',
}

/** An action as a sentence, in the literal grammar where that covers it: `Tap "Apply"`. */
export function describeAction(action: Action): string {
  switch (action.do) {
    case 'tap':
    case 'doubleTap':
    case 'longPress':
    case 'clear':
    case 'scrollTo':
      return `${VERBS[action.do]} ${describeSelector(action.target)}`
    case 'type':
      return `Type ${quote(action.text)}${action.target ? ` into ${describeSelector(action.target)}` : ''}`
    case 'turn':
      return `Turn ${describeSelector(action.target)} ${action.on ? 'on' : 'off'}`
    case 'scroll':
    case 'swipe':
      return `${VERBS[action.do]} ${action.direction}${action.target ? ` on ${describeSelector(action.target)}` : ''}`
    case 'press':
      return `Press ${action.key}`
    case 'launch':
    case 'stop':
      return `${VERBS[action.do]} ${quote(action.package)}`
    case 'hideKeyboard':
      return 'Hide the keyboard'
    case 'restart':
      return 'Restart the app'
    case 'clearData':
      return "Clear the app's data"
    case 'openLink':
      return `Open the link ${quote(action.url)}`
    case 'screenshot':
      return `Take a screenshot ${quote(action.name)}`
    case 'wait':
      return `Wait ${action.ms / 1000} s`
  }
}
