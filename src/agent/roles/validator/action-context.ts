import { readFile } from 'node:fs/promises'
import { dirname, resolve } from 'node:path'
import type { ActionContext } from '../../../actions/context.ts'
import { UsageError } from '../../../core/errors.ts'
import type { ScriptStep } from '../../../plan/script.ts'
import type { Element } from '../../../screen/screen.ts'
import { foldText, quote } from '../../../screen/text.ts'
import type { Problem } from '../../../trace/record.ts'
import type { LaunchOptions } from '../../calls.ts'
import { type Context, note } from '../../context.ts'
import { Halt } from '../../halt.ts'
import type { Observation } from '../../perception/perception.ts'
import { isSystemDialog } from '../../popups/system-dialogs.ts'
import { film } from '../../task/clips.ts'
import { editAtCursor } from './cursor.ts'
import type { Aim } from './move.ts'
import { readText } from './read-text.ts'
import { hideKeyboard } from './scrolling.ts'
import { awaitTarget } from './targeting.ts'
import { touch } from './touch.ts'
import { typeText } from './typing.ts'
import { valueOf, Wheel } from './wheels.ts'

/** Ends an action that could not be done. Unlike a `Halt`, it leaves the decider free to try something else. */
export class NotDone extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message)
  }
}

export function actionContext(context: Context, step: ScriptStep, before: Observation, aim?: Aim): ActionContext {
  return {
    screen: before.screen,
    aim,
    get point() {
      if (!aim) throw new Error('An action reached the phone without its target.')
      return aim.point
    },
    timeouts: context.settings.timeouts,
    send: (command) => touch(context, command),
    async until(isWanted, ms) {
      const isSo = (read: Observation): boolean => isWanted(read.screen, read.fingerprint !== before.fingerprint)
      return isSo(await context.perception.until(isSo, ms))
    },
    settle: async () => (await context.perception.settle()).screen,
    async find(target, { scrolls } = { scrolls: false }) {
      const wait = (kind: 'scrollTo' | 'longPress'): Promise<Aim | Problem> =>
        awaitTarget(context, { step: { action: { do: kind, target } }, origin: 'literal' }, target, '')
      // `Scroll to` accepts several matches, so the target is then found again as for a touch, which needs just one.
      const shown = scrolls && (await wait('scrollTo'))
      const found = shown && 'reason' in shown ? shown : await wait('longPress')
      if ('reason' in found) throw new NotDone(found)
      return found
    },
    async editAtCursor(keys) {
      const edited = await editAtCursor(context, keys, aim)
      if ('reason' in edited) throw new NotDone(edited)
      return edited
    },
    async type(text) {
      const problem = await typeText(context, text, aim, step)
      if (problem) throw new NotDone(problem)
    },
    turnWheel: (wheel, way) => touch(context, () => new Wheel(context, wheel).step(way)),
    async turnWheelTo(wheel, label) {
      const isChosen = (_: unknown, now: Element): boolean => foldText(valueOf(now)) === foldText(label)
      const stop = await touch(context, () => new Wheel(context, wheel).turnUntil(isChosen, label))
      if (stop === 'enough') return
      const message = `The wheel was turned ${stop === 'end' ? 'through all its values' : 'as far as it could be'}, and never showed the value.`
      throw new NotDone({ reason: 'target-missing', message, expected: quote(label) })
    },
    async remember(target, name) {
      const value = { [name]: await readText(context, target, context.settings.timeouts.target) }
      context.validator.remembered = { ...context.validator.remembered, ...value }
      // Later actions of this same sentence may use the value too.
      Object.assign(context.values, value)
    },
    film: (name) => film(context, name),
    hideKeyboard: () => hideKeyboard(context),
    launch(appPackage) {
      context.app.visit(appPackage)
      return start(context, appPackage, () => context.app.launch(appPackage))
    },
    get appPackage() {
      return packageOf(context)
    },
    setPermission: (permission, action) =>
      touch(context, () => context.app.setPermission(packageOf(context), permission, action)),
    readFile: (path) => readBeside(context.recordings.test?.file, path),
    restart: (options) => restartApp(context, options),
    refuse(message) {
      throw new NotDone({ reason: 'action-refused', message })
    },
    warn: (title) => void note(context, 'warning', title),
    fail(problem) {
      throw new Halt('failed', { reason: 'no-effect', ...problem })
    },
  }
}

export async function restartApp(context: Context, options: LaunchOptions, keepsRunning = false): Promise<void> {
  const { app } = context
  const appPackage = packageOf(context)
  context.validator.lastAction = undefined
  context.validator.hidKeyboardOn = undefined
  await start(context, appPackage, () =>
    keepsRunning ? app.launch(appPackage, options.extras) : app.restart(appPackage, options),
  )
}

function packageOf({ app }: Context): string {
  if (app.package) return app.package
  throw new UsageError('There is no app under test. Set app.package in android(), or write Launch "its.package".')
}

/** With no spec, as on the command line, the path is from the working directory. */
function readBeside(spec: string | undefined, path: string): Promise<Buffer> {
  const file = resolve(dirname(spec ?? ''), path)
  return readFile(file).catch((error: NodeJS.ErrnoException) => {
    throw new UsageError(`Could not read ${file} (${error.code}). A file's path is from the spec's folder.`)
  })
}

async function start(context: Context, appPackage: string, command: () => Promise<void>): Promise<void> {
  await touch(context, command)
  const hasArrived = ({ screen }: Observation): boolean => screen.package === appPackage || isSystemDialog(screen)
  const observation = await context.perception.until(hasArrived, context.settings.timeouts.target)
  // Not an error: some apps begin in another, such as a browser for signing in.
  if (!hasArrived(observation))
    note(context, 'warning', `${appPackage} was started, but ${observation.screen.package} is in front`)
}
