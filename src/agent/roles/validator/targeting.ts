import { setTimeout as delay } from 'node:timers/promises'
import { isTap, purposeOf, targetOf } from '../../../actions/action.ts'
import { Deadline } from '../../../core/deadline.ts'
import { boxAround, pixelAt } from '../../../actions/points.ts'
import type { ScriptStep } from '../../../plan/script.ts'
import { hasContent, isOtherActivity, isWaitingLine } from '../../../screen/change.ts'
import { describeElement } from '../../../screen/describe.ts'
import { describeCover, exposureOf, sightOf } from '../../../screen/exposure.ts'
import { centreOf, holdsPoint, isSameRect, type Rect } from '../../../screen/geometry.ts'
import { elementAt, isOutOfSwipesReach, tapPoint } from '../../../screen/hit.ts'
import { isOnScreen, markScreen, mayBePanned } from '../../../screen/mark.ts'
import { findAll, type Located, locate } from '../../../screen/match.ts'
import { findPicture } from '../../../screen/pictures/template.ts'
import { isEnabled, isWheel } from '../../../screen/rows.ts'
import type { Element, Screen } from '../../../screen/screen.ts'
import { secretHoldersOn } from '../../../screen/secrets.ts'
import { isBarePoint, type Selector } from '../../../screen/selector.ts'
import { textsOf } from '../../../screen/text.ts'
import { isWithin } from '../../../screen/tree.ts'
import { popUpsOn } from '../../../screen/windows.ts'
import type { Problem } from '../../../trace/record.ts'
import { type Context, note, type Topic, withoutPopups } from '../../context.ts'
import { type Observation, shotOf } from '../../perception/perception.ts'
import { ActionPicture } from './action-picture.ts'
import { Approach, isMissing } from './approach.ts'
import type { Aim, Move } from './move.ts'
import { misplaced, notFound } from './misses.ts'
import { hasStoppedMoving } from '../../../screen/scrollers.ts'
import { hideKeyboardToLook } from './scrolling.ts'
import { wheelPassing } from './search.ts'

/** How long a screen must rest without the target before we go looking for it. */
const IDLE_MS = 700
/** The share of the dwell that a new page gets to take its shape. */
const NEW_PAGE = { share: 0.5 }

export const UNDER_KEYBOARD: Problem = { reason: 'target-covered', message: 'The keyboard covers the target.' }
const NOT_CHOSEN: Problem = { reason: 'target-covered', message: 'The wheel shows the value, but did not turn to it.' }
const MOVING: Problem = { reason: 'target-moving', message: 'The target never came to rest.' }

export function boundsText({ left, top, right, bottom }: Rect): string {
  return `[${left},${top}][${right},${bottom}]`
}

/** A step is about the screen that it was recorded on, or else about one that shows its target. */
export function topicOf({ step, origin }: Move): Topic {
  const target = targetOf(step.action)
  return (screen) => {
    const isUncovered = (element: Element): boolean => exposureOf(screen, element) !== 'covered'
    const showsTarget = !target || step.picture !== undefined || findAll(screen, target).some(isUncovered)
    if (step.screen) return isOnScreen(screen, step.screen) && showsTarget
    return target ? showsTarget : origin === 'model'
  }
}

/** Waits until a scripted step's target can be touched: there, alone, enabled, at rest and uncovered. */
export async function awaitTarget(
  context: Context,
  move: Move,
  target: Selector,
  title: string,
): Promise<Aim | Problem> {
  const { perception } = context
  const { step } = move
  const deadline = new Deadline(step.timeout ?? context.settings.timeouts.target)
  const approach = new Approach(context, move, target)
  let hasHiddenKeyboard = false
  let hasClosedPopUp = false
  let restingSince = Date.now()
  const picture = new ActionPicture(move)
  let observation = await perception.look()
  for (;;) {
    observation = await withoutPopups(context, observation, topicOf(move))
    const { screen } = observation
    const isLate = deadline.hasPassed(observation.startedAt) && observation.prior !== undefined
    const aim = await aimOn(context, observation, move, target)
    const isReady = 'point' in aim && (isLate || !awaitsNextPage(context, screen, step, title))
    if (isReady && (isLate || needsNoSecondLook(context, step, observation))) return aim
    const isSettled = isReady && !isNewPage(context, observation)
    const picturedOn = isSettled && !step.picture ? await picture.finish(observation) : undefined
    if (isSettled && (picturedOn || step.picture)) return { ...aim, picturedOn }
    const isSeenOnce = aim === MOVING && !observation.prior && secretHoldersOn(screen).length === 0
    if (isReady || isSeenOnce) {
      picture.begin(observation, isReady ? aim : undefined)
      // Wait out the rest of a new page's time, or the next read would start too early and have to be repeated.
      const { left } = perception.dwell(NEW_PAGE)
      if (isReady && !isSettled && left < observation.endedAt - observation.startedAt) await delay(left + 1)
      observation = await perception.read()
      continue
    }

    const isStill = observation.isAtRest || hasStoppedMoving(screen, observation.prior)
    if (!isStill || !hasContent(screen)) restingSince = Date.now()
    const isIdle = Date.now() - restingSince >= IDLE_MS || step.action.do === 'scrollTo'
    const isOutOfSight =
      'reason' in aim && (isMissing(aim) || (step.screen !== undefined && mayBePanned(screen, step.screen)))
    // Back closes a list of suggestions first, and the target may be one that is still to come.
    const hasPopUp = screen.keyboard !== undefined && popUpsOn(screen).length > 0
    const isDue = hasPopUp
      ? isLate || Date.now() - restingSince >= 3 * IDLE_MS
      : isIdle || wasUnderKeyboard(step, screen)
    if (screen.keyboard && !hasHiddenKeyboard && (aim === UNDER_KEYBOARD || (isOutOfSight && isDue))) {
      hasHiddenKeyboard = !hasPopUp || hasClosedPopUp
      hasClosedPopUp ||= hasPopUp
      note(context, 'action', 'Hide the keyboard, which is in the way')
      observation = await hideKeyboardToLook(context)
    } else if ('reason' in aim && isStill && (await approach.scroll(screen, aim, isIdle || isLate))) {
      observation = await perception.look()
    } else if ('reason' in aim && isLate) {
      return approach.finalProblem(aim)
    } else {
      observation = await perception.read()
    }
  }
}

/** Android leaves out of the tree what the keyboard hides, but the recording knows where the target was. */
function wasUnderKeyboard({ bounds, screen: mark }: ScriptStep, screen: Screen): boolean {
  const top = Number(/,(\d+)\]/.exec(bounds ?? '')?.[1])
  return screen.keyboard !== undefined && top >= screen.keyboard.top && isOnScreen(screen, mark)
}

/** Where nothing slides, a screen that answers a touch at once, just as recorded, is taken at its first read. */
function needsNoSecondLook({ validator }: Context, step: ScriptStep, { prior }: Observation): boolean {
  const isTouchless = step.action.do === 'scrollTo'
  return (
    isTouchless ||
    step.burst === true ||
    (!prior && !validator.hasSeenMotion && validator.lastAction?.wasTouch === true)
  )
}

/** Banners and other late content push a page about in its first moments, and a touch would land on the next row. */
function isNewPage({ perception, validator }: Context, { screen, startedAt }: Observation): boolean {
  if (perception.dwell(NEW_PAGE).hasPassed(startedAt)) return false
  const last = validator.lastAction
  return (
    !last?.wasTouch ||
    isOtherActivity(screen, last.before.screen) ||
    !isOnScreen(screen, markScreen(last.before.screen))
  )
}

async function aimOn(
  context: Context,
  observation: Observation,
  { step, origin }: Move,
  target: Selector,
): Promise<Aim | Problem> {
  const { screen, prior } = observation
  const isRecordedScreen = isOnScreen(screen, step.screen)
  if (origin === 'recorded' && step.screen && !isRecordedScreen) return misplaced(screen, step.screen)
  if (step.picture) return aimByPicture(context, observation, step)
  if (target.point && isBarePoint(target)) {
    const point = pixelAt(screen, target.point)
    return { observation, point, box: boxAround(point, screen.size) }
  }

  const purpose = purposeOf(step.action)
  const rowNames = rowNamesOf(screen, target)
  await context.perception.lookBeforeTouching(observation, [...findAll(screen, target), ...rowNames])
  const [rowName] = rowNames
  if (rowName && rowNames.every((name) => sightOf(name) === 'blank')) {
    return { reason: 'target-covered', message: `${describeCover(screen, rowName)}.` }
  }
  const located = locate(screen, target, purpose)
  const isShown = located.found === 'several' && step.action.do === 'scrollTo'
  const element = isShown ? located.candidates[0] : onlyElementOf(located, step)
  if (!element) return notFound(target, located)
  if (step.action.do === 'scrollTo' && !isShown && wheelPassing(element)) return NOT_CHOSEN

  const earlier = prior && onlyElementOf(locate(prior, target, purpose), step)
  const hasNotMoved = earlier !== undefined && isSameRect(earlier.bounds, element.bounds)
  if (earlier && !hasNotMoved) context.validator.hasSeenMotion = true
  const isKeyboardStill = prior?.keyboard?.top === screen.keyboard?.top
  const isAsRecorded = isRecordedScreen && step.bounds === boundsText(element.bounds)
  if (!isAsRecorded && !isShown && !step.burst && !(hasNotMoved && isKeyboardStill)) return MOVING
  return aimAt(observation, element, step)
}

/** A control with no label of its own is known to a person only by the name of its row, so that must be drawn. */
function rowNamesOf(screen: Screen, { label, containing, pattern, nextTo }: Selector): Element[] {
  return nextTo && (label ?? containing ?? pattern) === undefined ? findAll(screen, nextTo) : []
}

/** A link in a text has no node, so a tap may name it by its own words. */
function onlyElementOf(located: Located, { action }: ScriptStep): Element | undefined {
  if (located.found === 'one') return located.element
  const [text, second] = located.found === 'partial' && isTap(action) ? located.candidates : []
  return text?.hasLinks && !second ? text : undefined
}

export function aimAt(observation: Observation, element: Element, { action }: ScriptStep): Aim | Problem {
  const aim = { observation, element, box: element.bounds }
  const isSwipe = (action.do === 'swipe' || action.do === 'swipeFrom') && !action.target?.inFlow
  const isSwipeBlocked = isSwipe && isOutOfSwipesReach(observation.screen, element)
  if (isSwipeBlocked || sightOf(element) === 'unlabelled' || (action.do === 'swipe' && sightOf(element) === 'blank')) {
    return { reason: 'target-covered', message: `${describeCover(observation.screen, element)}.` }
  }
  const given = targetOf(action)?.point
  const point = given && pixelAt(observation.screen, given, element.bounds)
  if (['scroll', 'read'].includes(purposeOf(action))) return { ...aim, point: point ?? centreOf(element.bounds) }
  if (action.do !== 'scrollTo' && !isEnabled(element)) {
    return { reason: 'target-disabled', message: `${describeElement(element)} is disabled.` }
  }
  // A wheel's own buttons may leave no part of it to tap, and it is only dragged.
  if (action.do === 'choose' && isWheel(element)) return { ...aim, point: centreOf(element.bounds) }
  const spot = tapPoint(observation.screen, element)
  // A point may well be meant for a control inside the element.
  if (point && ('point' in spot || (typeof spot.coveredBy !== 'string' && isWithin(spot.coveredBy, element))))
    return aimAtPoint({ ...aim, point })
  if ('point' in spot) return { ...aim, point: spot.point }
  if (spot.coveredBy === 'keyboard') return UNDER_KEYBOARD
  return {
    reason: 'target-covered',
    message: `${describeElement(element)} lies under ${typeof spot.coveredBy === 'string' ? `a ${spot.coveredBy}` : describeElement(spot.coveredBy)}.`,
  }
}

/** A part of the element is uncovered, but it may not be the part that the sentence gives. */
function aimAtPoint(aim: Aim & { element: Element }): Aim | Problem {
  const { observation, element, point } = aim
  const { screen } = observation
  if (screen.keyboard && holdsPoint(screen.keyboard, point)) return UNDER_KEYBOARD
  const top = elementAt(screen, point)
  if (!top || isWithin(top, element) || isWithin(element, top)) return aim
  return {
    reason: 'target-covered',
    message: `That point of ${describeElement(element)} lies under ${describeElement(top)}.`,
  }
}

async function aimByPicture(
  { perception }: Context,
  observation: Observation,
  { picture }: ScriptStep,
): Promise<Aim | Problem> {
  if (!observation.isAtRest) return MOVING
  const shot = await shotOf(observation)
  const box = shot && picture && (await findPicture(shot, picture))
  // The search takes a while, and the page must not have moved meanwhile.
  if (box) return (await perception.read()).isAtRest ? { observation, box, point: centreOf(box) } : MOVING
  return { reason: 'target-missing', message: "The target's recorded picture is not on the screen, or is there twice." }
}

/** "Next" again, while the page whose "Next" was just tapped is still showing: the same tap must not land on it twice. */
function awaitsNextPage({ perception, validator }: Context, screen: Screen, step: ScriptStep, title: string): boolean {
  const last = validator.lastAction
  if (last?.title !== title || step.action.do !== 'tap' || step.picture) return false
  const old = last.before.screen
  if (isBusy(screen) && !isBusy(old)) return true
  const isAnswered = (perception.toasts.list().length > 0 && last.changed) || isOtherActivity(screen, old)
  if (!isAnswered && substanceOf(screen) === substanceOf(old)) return true
  return step.screen !== undefined && !isOnScreen(screen, step.screen) && isOnScreen(screen, markScreen(old))
}

function isBusy(screen: Screen): boolean {
  return screen.elements.some((element) => element.role === 'progress' || isWaitingLine(element))
}

/** What a screen says, whatever has moved or has the focus. */
function substanceOf(screen: Screen): string {
  return JSON.stringify([
    textsOf(screen),
    screen.elements.filter(({ checkable }) => checkable).map(({ checked }) => checked),
  ])
}
