import { type Action, ACTIONS, describeAction, hasNamelessTarget, isTap, targetOf } from '../../../actions/action.ts'
import { Deadline } from '../../../core/deadline.ts'
import { DeviceError } from '../../../device/device.ts'
import { isOnScreen } from '../../../screen/mark.ts'
import { looksTheSame } from '../../../screen/pictures/template.ts'
import { maskedTextsOf } from '../../../screen/secrets.ts'
import { isBarePoint } from '../../../screen/selector.ts'
import { isWebSurface } from '../../../screen/web-content.ts'
import type { Problem } from '../../../trace/record.ts'
import { type Context, note, status, withoutPopups } from '../../context.ts'
import { Halt } from '../../halt.ts'
import { type Observation, shotOf } from '../../perception/perception.ts'
import { isSystemDialog } from '../../popups/system-dialogs.ts'
import { actionContext, NotDone } from './action-context.ts'
import { mayOnlyRedraw, pictureFor } from './action-picture.ts'
import { confirmStroke, confirmToggle } from './drawn-effect.ts'
import { focusedField } from './fields.ts'
import { misplaced } from './misses.ts'
import type { Aim, Move, Performed } from './move.ts'
import { Ordinals } from './ordinals.ts'
import { aimAtPart, missed } from './parts.ts'
import { describeStroke } from '../../../actions/strokes.ts'
import { awaitTarget, topicOf } from './targeting.ts'
import { vet } from './vetting.ts'

const SCREEN_TEXT_LENGTH = 1500
const PICTURE_CHANGE_MS = 600

/** The one way to touch the phone, for literal, recorded and model-chosen actions alike. A `Problem` means nothing more was sent. */
export async function perform(context: Context, move: Move): Promise<Performed | Problem> {
  const { action } = move.step
  const kind = ACTIONS[action.do]
  const title = titleOf(move)
  // What is to be entered may turn out to be a password.
  context.masking.release('text' in action ? describeAction({ ...action, text: '' }) : title)
  status(context, title)
  const place = await findPlace(context, move, title)
  if ('reason' in place) return place
  const [before, aim] = 'point' in place ? [place.observation, place] : [place, undefined]
  const scene = { screen: before.screen, aim }
  const refusal = lockedOut(context, action, before) ?? kind.refusal?.(action, scene)
  if (refusal) return refusal

  if (action.do === 'type') context.masking.beforeTyping(action.text, aim ? aim.element : focusedField(before.screen))
  const event = note(context, 'action', title, move.reasoning)
  const arrow = kind.stroke?.(action, scene)
  const marks = arrow ? { arrow } : { boxes: aim && [aim.box], point: kind.perform && aim?.point }
  const shot = await pictureFor(move, aim?.picturedOn ?? before, aim)
  event.picture = context.pictureStore.add(shot, marks)
  if (move.origin === 'model') event.screenText = maskedTextsOf(before.screen).join(' | ').slice(0, SCREEN_TEXT_LENGTH)
  if (!kind.worksAnywhere && !isSystemDialog(before.screen)) context.app.visit(before.screen.package)

  // From here on, a keyboard that goes is the app's doing, or the step's.
  if (before.screen.keyboard || action.do === 'hideKeyboard') context.validator.hidKeyboardOn = undefined
  const result = await send(context, move, before, aim)
  event.stop = Date.now()
  if (typeof result !== 'boolean') return result
  if (result && aim) await confirmToggle(context, action, aim)
  if (!result && aim?.part !== undefined) throw new Halt('broken', missed(aim))
  const stroke = arrow && action.do === 'swipe' ? describeStroke(before.screen, arrow) : undefined
  event.detail = [event.detail, stroke].filter(Boolean).join('\n') || undefined
  // A model scrolls until nothing changes, but a touch that does nothing may be the app's fault, whoever made it.
  // Nothing is to be seen when an app in the background is stopped.
  if (!result && action.do !== 'stopApp' && (move.origin !== 'model' || isTap(action) || stroke)) {
    note(context, 'warning', `Nothing changed on the screen after: ${title}`, stroke)
  }
  const hint = `The last action was \`${title}\`. ${stroke} To swipe one element, name it: ${title} on "…".`
  const wasTouch = !kind.worksAnywhere
  context.validator.hasScrolled ||= arrow !== undefined
  context.validator.lastAction = { title, before, changed: result, wasTouch, hint: stroke && !aim ? hint : undefined }
  return { title, before, aim, changed: result, picture: 'png' in shot ? { shot, marks } : undefined }
}

/** Makes moves that interrupt a step, up to the first that fails. For that step, its own last action stays the last. */
export async function performAside(context: Context, moves: Move[]): Promise<Problem | undefined> {
  const { lastAction } = context.validator
  try {
    for (const move of moves) {
      const result = await perform(context, move)
      if ('reason' in result) return result
    }
    return undefined
  } finally {
    context.validator.lastAction = lastAction
  }
}

function titleOf({ step: { action }, choice }: Move): string {
  const target = { label: choice?.label ?? 'the pictured control' }
  return describeAction(hasNamelessTarget(action) ? ({ ...action, target } as Action) : action)
}

async function findPlace(context: Context, move: Move, title: string): Promise<Aim | Observation | Problem> {
  const { step, choice, origin } = move
  if (choice) return vet(context, move, choice)
  const target = targetOf(step.action)
  if (target) {
    // A point says nothing of the page that it is meant for, so that page must have come.
    if (isBarePoint(target)) await context.perception.loaded(context.settings.timeouts.check)
    let aim = await awaitTarget(context, move, target, title)
    // Going back to a list's start would undo the test's own scrolling, so a touch counts among the rows in view.
    const fromStart = origin === 'literal' && step.action.do === 'scrollTo'
    const ordinals = new Ordinals(context, target, { fromStart })
    const moved = await ordinals.reach()
    if (typeof moved === 'string')
      return { reason: 'unclear-evidence', message: 'The target is not sure.', seen: moved }
    if (ordinals.isWanted && (moved || 'point' in aim)) aim = await awaitTarget(context, move, target, title)
    // What a model chose, and so what is recorded, is a whole element or a picture.
    return 'point' in aim && origin === 'literal' && isTap(step.action) ? aimAtPart(context, aim, target) : aim
  }

  // With no target to wait for, a key or a swipe must still not land on a page that is on its way.
  const mark = origin === 'recorded' ? step.screen : undefined
  const deadline = new Deadline(context.settings.timeouts.target)
  const isAsRecorded = ({ screen }: Observation): boolean => isOnScreen(screen, step.screen)
  let observation = await context.perception.look()
  if (!isAsRecorded(observation)) observation = await context.perception.settle()
  for (;;) {
    observation = await withoutPopups(context, observation, topicOf(move))
    if (!mark || isAsRecorded(observation)) return observation
    if (deadline.hasPassed()) return misplaced(observation.screen, mark)
    observation = await context.perception.read()
  }
}

function lockedOut({ app }: Context, action: Action, { screen }: Observation): Problem | undefined {
  const named = 'package' in action ? action.package : undefined
  const mayLeave = ACTIONS[action.do].worksAnywhere || (action.do === 'press' && action.key === 'back')
  if (named ? app.allowsPackage(named) : mayLeave || app.allows(screen)) return undefined
  const message = `app.lock keeps the test inside ${app.package}, and this is ${named ?? screen.package}.`
  return { reason: 'action-refused', message }
}

/** Sends the action, once, and says whether the screen answered. */
async function send(context: Context, move: Move, before: Observation, aim?: Aim): Promise<boolean | Problem> {
  const { action } = move.step
  const { perception } = context
  const kind = ACTIONS[action.do]
  perception.toasts.beforeAction()
  const toastsBefore = perception.toasts.list().length
  try {
    await kind.perform?.(action, actionContext(context, move.step, before, aim))
  } catch (error) {
    if (error instanceof NotDone) return error.problem
    if (!(error instanceof DeviceError) || error.kind === 'session-lost') throw error
    if (error.kind === 'refused') return { reason: 'action-refused', message: error.message }
    // A changed screen shows that one command landed. It says nothing about an action of several, such as tap and type.
    if (kind.checksItself || kind.isCompound || !(await perception.awaitChange(before, toastsBefore))) {
      const message = `The reply to the action was lost. It may have landed, so it was not sent again. ${error.message}`
      throw new Halt('broken', { reason: 'device-fault', message })
    }
    note(context, 'warning', 'The reply to the action was lost; the screen shows that it landed', error.message)
    return true
  }
  if (kind.checksItself) return true
  if (aim?.element && isWebSurface(aim.element) && move.origin !== 'model' && action.do === 'swipe') {
    await confirmStroke(context, aim)
    return true
  }
  if (mayOnlyRedraw(action, aim) && (await pictureChanges(context, aim?.picturedOn ?? before))) return true
  // A script's next step reuses this read, so it needs its picture. A model reads the screen again.
  return perception.awaitChange(before, toastsBefore, { withPicture: move.origin !== 'model' })
}

async function pictureChanges({ perception }: Context, before: Observation): Promise<boolean> {
  const then = await shotOf(before)
  const differs = async (): Promise<boolean> => {
    const now = await shotOf(await perception.read())
    return then !== undefined && now !== undefined && !(await looksTheSame(then, now))
  }
  return new Deadline(PICTURE_CHANGE_MS).poll(differs, Boolean)
}
