import { DeviceError } from '../../../device/device.ts'
import { describeAction } from '../../../literal/describe.ts'
import type { Action } from '../../../plan/script.ts'
import { isOnScreen } from '../../../screen/mark.ts'
import type { Marks } from '../../../screen/pictures/render.ts'
import { looksTheSame } from '../../../screen/pictures/template.ts'
import { checkableOf } from '../../../screen/rows.ts'
import { maskedTextsOf } from '../../../screen/secrets.ts'
import type { Problem } from '../../../trace/record.ts'
import { type Context, note, withoutPopups } from '../../context.ts'
import { Halt } from '../../halt.ts'
import { type Observation, shotOf } from '../../perception/perception.ts'
import { isSystemDialog } from '../../popups/system-dialogs.ts'
import { dispatch } from './dispatch.ts'
import { confirmStroke, confirmToggle, isStrokeOnSurface } from './drawn-effect.ts'
import { focusedField } from './fields.ts'
import { misplaced } from './misses.ts'
import { type Aim, hasNamelessTarget, isTap, type Move, type Performed } from './move.ts'
import { aimAtPart, missed } from './parts.ts'
import { describeStroke, strokeOf, wouldSwipeRow } from './strokes.ts'
import { awaitTarget, topicOf } from './targeting.ts'
import { vet } from './vetting.ts'

const SCREEN_TEXT_LENGTH = 1500
const PICTURE_CHANGE_MS = 600

/** These touch no app, or are how one leaves another app. */
const ALLOWED_ANYWHERE = new Set<Action['do']>([
  'wait',
  'screenshot',
  'restart',
  'clearData',
  'launch',
  'stop',
  'openLink',
])
/** These check their own result, or have none to show. */
const NEED_NO_ANSWER = new Set<Action['do']>([
  'type',
  'clear',
  'turn',
  'scrollTo',
  'wait',
  'screenshot',
  'hideKeyboard',
])

/** The one way to touch the phone, for literal, recorded and model-chosen actions alike. A `Problem` means nothing more was sent. */
export async function perform(context: Context, move: Move): Promise<Performed | Problem> {
  const { action } = move.step
  const title = titleOf(move)
  context.masking.release(action.do === 'type' ? describeAction({ ...action, text: '' }) : title)
  context.progress(title)
  const place = await findPlace(context, move, title)
  if ('reason' in place) return place
  const [before, aim] = 'point' in place ? [place.observation, place] : [place, undefined]
  const refusal = refusalOf(context, action, before, aim)
  if (refusal) return refusal

  if (action.do === 'type') context.masking.beforeTyping(action.text, aim ? aim.element : focusedField(before.screen))
  const event = note(context, 'action', title, move.reasoning)
  event.picture = context.pictureStore.add(await (aim?.picturedOn ?? before).shot(), marksFor(action, before, aim))
  if (move.origin === 'model') event.screenText = maskedTextsOf(before.screen).join(' | ').slice(0, SCREEN_TEXT_LENGTH)
  if (!ALLOWED_ANYWHERE.has(action.do) && !isSystemDialog(before.screen)) context.app.visit(before.screen.package)

  const result = await send(context, move, before, aim)
  event.stop = Date.now()
  if (typeof result !== 'boolean') return result
  if (result && aim) await confirmToggle(context, action, aim)
  if (!result && aim?.part !== undefined) throw new Halt('broken', missed(aim))
  const isUnaimed = action.do === 'swipe' && !aim
  const stroke = action.do === 'swipe' ? describeStroke(before.screen, strokeOf(action, before.screen, aim)) : undefined
  event.detail = [event.detail, stroke].filter(Boolean).join('\n') || undefined
  // A model scrolls until nothing changes, but a touch that does nothing may be the app's fault, whoever made it.
  if (!result && (move.origin !== 'model' || isTap(action) || action.do === 'swipe')) {
    note(context, 'warning', `Nothing changed on the screen after: ${title}`, stroke)
  }
  const hint = `The last action was \`${title}\`. ${stroke} To swipe one element, name it: ${title} on "…".`
  const wasTouch = !ALLOWED_ANYWHERE.has(action.do)
  context.perception.lastAction = { title, before, changed: result, wasTouch, hint: isUnaimed ? hint : undefined }
  return { title, before, aim, changed: result }
}

function titleOf({ step, sighting }: Move): string {
  const { action } = step
  return describeAction(
    hasNamelessTarget(action) ? { ...action, target: { label: sighting?.label ?? 'the pictured control' } } : action,
  )
}

async function findPlace(context: Context, move: Move, title: string): Promise<Aim | Observation | Problem> {
  const { step, sighting, origin } = move
  if (sighting) return vet(context, move, sighting)
  const target = 'target' in step.action ? step.action.target : undefined
  if (target) {
    const aim = await awaitTarget(context, move, target, title)
    // What a model chose, and so what is recorded, is a whole element or a picture.
    return 'point' in aim && origin === 'literal' && isTap(step.action) ? aimAtPart(context, aim, target) : aim
  }

  // With no target to wait for, a key or a swipe must still not land on a page that is on its way.
  const mark = origin === 'recorded' ? step.screen : undefined
  const deadline = Date.now() + context.settings.timeouts.target
  const isAsRecorded = ({ screen }: Observation): boolean =>
    step.screen !== undefined && isOnScreen(screen, step.screen)
  let observation = await context.perception.look()
  if (!isAsRecorded(observation)) observation = await context.perception.settle()
  for (;;) {
    observation = await withoutPopups(context, observation, topicOf(move))
    if (!mark || isAsRecorded(observation)) return observation
    if (Date.now() >= deadline) return misplaced(observation.screen, mark)
    observation = await context.perception.read()
  }
}

function refusalOf({ app }: Context, action: Action, { screen }: Observation, aim?: Aim): Problem | undefined {
  const isLeaving = action.do === 'press' && action.key === 'back'
  const isLockedOut =
    'package' in action
      ? !app.allowsPackage(action.package)
      : !ALLOWED_ANYWHERE.has(action.do) && !isLeaving && !app.allows(screen)
  if (isLockedOut) {
    const other = 'package' in action ? action.package : screen.package
    return { reason: 'action-refused', message: `app.lock keeps the test inside ${app.package}, and this is ${other}.` }
  }
  if (action.do === 'scroll' && wouldSwipeRow(action, screen, aim)) {
    return {
      reason: 'action-refused',
      message: 'Nothing here scrolls sideways, and the stroke would swipe a row of the list.',
    }
  }
  if (action.do === 'turn' && !(aim?.element && checkableOf(screen, aim.element))) {
    return { reason: 'target-ambiguous', message: 'The target is not a switch, and its row does not have exactly one.' }
  }
  return undefined
}

function marksFor(action: Action, before: Observation, aim?: Aim): Marks {
  if (action.do === 'scroll' || action.do === 'swipe') return { arrow: strokeOf(action, before.screen, aim) }
  return aim ? { boxes: [aim.box], point: action.do === 'scrollTo' ? undefined : aim.point } : {}
}

/** Sends the action, once, and says whether the screen answered. */
async function send(context: Context, move: Move, before: Observation, aim?: Aim): Promise<boolean | Problem> {
  const { action } = move.step
  context.perception.toasts.beforeAction()
  const toastsBefore = context.perception.toasts.list().length
  context.signal.throwIfAborted()
  try {
    const problem = await dispatch(context, action, before, aim)
    if (problem) return problem
  } catch (error) {
    if (!(error instanceof DeviceError) || error.kind === 'session-lost') throw error
    context.perception.disturb()
    if (error.kind === 'refused') return { reason: 'action-refused', message: error.message }
    return lookAfterLostReply(context, action, error, before, toastsBefore)
  }
  if (NEED_NO_ANSWER.has(action.do)) return true
  if (aim && move.origin !== 'model' && isStrokeOnSurface(action, aim)) {
    await confirmStroke(context, aim)
    return true
  }
  if (aim && !aim.element && (await pictureChanges(context, before))) return true
  return context.perception.awaitChange(before, toastsBefore)
}

async function lookAfterLostReply(
  context: Context,
  action: Action,
  error: DeviceError,
  before: Observation,
  toastsBefore: number,
): Promise<true> {
  // A changed screen shows that one command landed. It says nothing about an action of several, such as tap and type.
  const isOneCommand = !NEED_NO_ANSWER.has(action.do) && action.do !== 'restart' && action.do !== 'clearData'
  if (isOneCommand && (await context.perception.awaitChange(before, toastsBefore))) {
    note(context, 'warning', 'The reply to the action was lost; the screen shows that it landed', error.message)
    return true
  }
  throw new Halt('broken', {
    reason: 'device-fault',
    message: `The reply to the action was lost. It may have landed, so it was not sent again. ${error.message}`,
  })
}

/** On a canvas only the pixels answer. */
async function pictureChanges({ perception }: Context, before: Observation): Promise<boolean> {
  const then = await shotOf(before)
  const deadline = Date.now() + PICTURE_CHANGE_MS
  do {
    const now = await shotOf(await perception.read())
    if (then && now && !(await looksTheSame(then, now))) return true
  } while (Date.now() < deadline)
  return false
}
