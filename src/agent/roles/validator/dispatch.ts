import type { Action } from '../../../plan/script.ts'
import { describeElement } from '../../../screen/describe.ts'
import { identify } from '../../../screen/identify.ts'
import { locate } from '../../../screen/match.ts'
import { checkableOf, isWheel } from '../../../screen/rows.ts'
import { UsageError } from '../../../core/errors.ts'
import type { Problem } from '../../../trace/record.ts'
import type { LaunchOptions } from '../../calls.ts'
import { type Context, note } from '../../context.ts'
import { Halt } from '../../halt.ts'
import type { Observation } from '../../perception/perception.ts'
import { isSystemDialog } from '../../popups/system-dialogs.ts'
import type { Aim } from './move.ts'
import { hideKeyboard } from './scrolling.ts'
import { scrollerFor, strokeOf } from './strokes.ts'
import { fillField, typeAtCursor } from './typing.ts'
import { Wheel } from './wheels.ts'

/** Turns a vetted action into device commands. */
export async function dispatch(
  context: Context,
  action: Action,
  before: Observation,
  aim?: Aim,
): Promise<Problem | undefined> {
  const { device, perception } = context
  switch (action.do) {
    case 'tap':
    case 'doubleTap':
    case 'longPress':
      return touch(context, () => device[action.do as 'tap' | 'doubleTap' | 'longPress'](required(aim).point))
    case 'type':
    case 'clear': {
      const text = action.do === 'type' ? action.text : ''
      if (!aim) return typeAtCursor(context, text)
      if (aim.element) return fillField(context, aim, aim.element, text)
      await touch(context, () => device.tap(aim.point))
      await perception.settle()
      return typeAtCursor(context, text)
    }
    case 'turn':
      return turn(context, required(aim), action.on)
    case 'scroll':
    case 'swipe': {
      const scroller = action.do === 'scroll' ? scrollerFor(action, before.screen, aim?.element) : undefined
      const { direction } = action
      if (scroller && isWheel(scroller) && (direction === 'up' || direction === 'down')) {
        return touch(context, () => new Wheel(context, scroller).step(direction))
      }
      const { from, to } = strokeOf(action, before.screen, aim)
      return touch(context, () => device.drag(from, to, { hold: action.do === 'scroll' }))
    }
    case 'press':
      return touch(context, () => device.press(action.key))
    case 'hideKeyboard':
      await hideKeyboard(context)
      return undefined
    case 'launch':
      context.app.visit(action.package)
      await touch(context, () => context.app.launch(action.package))
      return awaitApp(context, action.package)
    case 'stop':
      return touch(context, () => device.stop(action.package))
    case 'restart':
    case 'clearData':
      return restartApp(context, { clear: action.do === 'clearData' })
    case 'openLink':
      return touch(context, () => device.openLink(action.url))
    case 'wait':
      await perception.until(
        ({ fingerprint }) => fingerprint !== before.fingerprint || context.signal.aborted,
        action.ms,
      )
      return undefined
    // Finding the target and taking the picture were all there is to these.
    case 'scrollTo':
    case 'screenshot':
      return undefined
  }
}

export async function restartApp(context: Context, options: LaunchOptions, keepsRunning = false): Promise<undefined> {
  const appPackage = context.app.package
  if (!appPackage)
    throw new UsageError('There is no app to start. Set app.package in android(), or write Launch "its.package".')
  context.perception.lastAction = undefined
  await touch(context, () => (keepsRunning ? context.app.launch(appPackage) : context.app.restart(appPackage, options)))
  return awaitApp(context, appPackage)
}

async function touch({ perception, signal }: Context, command: () => Promise<unknown>): Promise<undefined> {
  signal.throwIfAborted()
  await command()
  perception.disturb()
  return undefined
}

async function awaitApp(context: Context, appPackage: string): Promise<undefined> {
  const hasArrived = ({ screen }: Observation): boolean => screen.package === appPackage || isSystemDialog(screen)
  const observation = await context.perception.until(hasArrived, context.settings.timeouts.target)
  // Not an error: some apps begin in another, such as a browser for signing in.
  if (!hasArrived(observation))
    note(context, 'warning', `${appPackage} was started, but ${observation.screen.package} is in front`)
  return undefined
}

async function turn(context: Context, { observation, element, point }: Aim, on: boolean): Promise<undefined> {
  const toggle = required(element && checkableOf(observation.screen, element))
  if (toggle.checked === on) return undefined
  const selector = identify(observation.screen, toggle, 'toggle')
  const stateOn = ({ screen }: Observation): boolean | undefined => {
    const located = selector && locate(screen, selector, 'toggle')
    return located?.found === 'one' ? located.element.checked : undefined
  }
  await touch(context, () => context.device.tap(point))
  // A dialog that asks for confirmation takes the switch off the screen, and is the next step's business.
  const hasAnswered = (read: Observation): boolean =>
    read.fingerprint !== observation.fingerprint && stateOn(read) !== !on
  if (hasAnswered(await context.perception.until(hasAnswered, context.settings.timeouts.check))) return undefined
  const [expected, seen] = on ? ['on', 'off'] : ['off', 'on']
  throw new Halt('failed', {
    reason: 'no-effect',
    message: `${describeElement(toggle)} was tapped, and stayed ${seen}.`,
    expected,
    seen,
  })
}

function required<T>(value: T | undefined): T {
  if (value === undefined) throw new Error('An action reached the device without its target.')
  return value
}
