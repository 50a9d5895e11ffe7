// Actions on a web page whose effect only the screenshot can confirm.
import type { Action } from '../../../actions/action.ts'
import { Deadline } from '../../../core/deadline.ts'
import { describeElement } from '../../../screen/describe.ts'
import { sightOf } from '../../../screen/exposure.ts'
import { inset, isSameRect, overlaps, type Rect, sizeOf } from '../../../screen/geometry.ts'
import type { Shot } from '../../../screen/pictures/pixels.ts'
import { isBlack } from '../../../screen/pictures/render.ts'
import { looksTheSame } from '../../../screen/pictures/template.ts'
import { checkableOf } from '../../../screen/rows.ts'
import type { Element, Screen } from '../../../screen/screen.ts'
import { closest, webViewOf } from '../../../screen/tree.ts'
import type { Problem } from '../../../trace/record.ts'
import type { Context } from '../../context.ts'
import { Halt } from '../../halt.ts'
import { type Observation, shotOf } from '../../perception/perception.ts'
import { finderFor, textOf, timesSpelled } from './fields.ts'
import { significant } from './formats.ts'
import type { Aim } from './move.ts'
import { notTaken } from './read-back.ts'
import { hideKeyboardToLook } from './scrolling.ts'

/** How long a page may take to draw what was typed. */
const DRAW_MS = 500
/** As a share of the screen's shorter side. */
const SMALLEST_LETTER = 0.025
const DOTS = /[•●*]/g

/** A canvas that is hidden or covered looks just like an empty one, until a stroke leaves no mark on it. */
export async function confirmStroke(context: Context, aim: Aim): Promise<void> {
  const { observation, element } = aim
  const hasAnswered = ({ fingerprint }: Observation): boolean => fingerprint !== observation.fingerprint
  if (!element || !(await staysAsDrawn(context, aim, hasAnswered))) return
  throw new Halt('failed', {
    reason: 'no-effect',
    message: `The swipe on ${describeElement(element)} changed neither the page source nor the screenshot. It may be hidden or covered.`,
  })
}

/** Pages hide a check box and draw their own, which may not follow it. */
export async function confirmToggle(context: Context, action: Action, aim: Aim): Promise<void> {
  const { element } = aim
  if (!element || !webViewOf(element) || (action.do !== 'turn' && action.do !== 'tap')) return
  const toggle = checkableOf(element)
  if (!toggle) return
  const isTurned = ({ checkable, checked, bounds }: Element): boolean =>
    checkable && checked !== toggle.checked && isSameRect(bounds, toggle.bounds)
  const isUnturned = ({ screen }: Observation): boolean => !screen.elements.some(isTurned)
  if (!(await staysAsDrawn(context, aim, isUnturned))) return
  throw new Halt('failed', {
    reason: 'no-effect',
    message: `${describeElement(toggle)} is now ${toggle.checked ? 'off' : 'on'} in the page source, but the screenshot has not changed.`,
  })
}

/** A web field takes text under any cover, and at opacity 0. So `type` must also change what is drawn in the field's box. */
export async function confirmTyping(
  context: Context,
  { observation, picturedOn = observation }: Pick<Aim, 'observation' | 'picturedOn'>,
  field: Element,
  typed: string,
  type: () => Promise<Problem | undefined>,
): Promise<Problem | undefined> {
  const then = webViewOf(field) && significant(typed) !== '' ? await shotOf(picturedOn) : undefined
  const problem = await type()
  if (problem || !then) return problem
  const { perception, settings } = context
  const find = finderFor(observation.screen, field)
  const isUnderKeyboard = ({ screen }: Observation): boolean => {
    const box = find(screen)?.bounds
    return box !== undefined && screen.keyboard !== undefined && overlaps(screen.keyboard, box)
  }
  // A page takes a moment to bring its field above the keyboard.
  let now = await perception.until((read) => !isUnderKeyboard(read), DRAW_MS)
  if (isUnderKeyboard(now)) now = await hideKeyboardToLook(context)
  const deadline = new Deadline(Math.max(DRAW_MS, settings.timeouts.check))
  for (; ; now = await perception.read()) {
    const filled = find(now.screen)
    if (!filled?.text || isDrawnElsewhere(observation.screen, now.screen, typed)) return undefined
    if (!(await isUnseen(context, { field, shot: then }, filled, now))) return undefined
    if (deadline.hasPassed(now.startedAt)) break
  }
  const seen = 'the page source has the text, but the screenshot shows none of it. The field may be hidden or covered'
  return notTaken(field, typed, seen)
}

/** A page may keep its field out of sight, and draw the text in boxes of its own, or a dot for each character. */
function isDrawnElsewhere(before: Screen, now: Screen, typed: string): boolean {
  const labelsOn = ({ elements }: Screen): Element[] => elements.filter(({ role }) => role !== 'input')
  const gain = (count: (labels: Element[]) => number): number => count(labelsOn(now)) - count(labelsOn(before))
  const dots = (labels: Element[]): number => textOf(labels).match(DOTS)?.length ?? 0
  return gain((labels) => timesSpelled(labels, typed)) > 0 || gain(dots) >= typed.length
}

/** Whether the filled field's box is blank, or has only what it had with another text: others' lines and icons, say. */
async function isUnseen(
  { perception }: Context,
  then: { field: Element; shot: Shot },
  filled: Element,
  now: Observation,
): Promise<boolean> {
  const shot = await shotOf(now)
  if (!shot || (await isBlack(shot.png))) return false
  await perception.lookCloser(now, [filled])
  if (sightOf(filled) === 'blank') return true
  if (filled.text === then.field.text) return false
  // Masks would hide the very text, and nothing of these pictures is kept.
  const unmasked = ({ png, screen }: Shot): Shot => ({ png, screen: { ...screen, elements: [], toast: undefined } })
  return looksTheSame(unmasked(then.shot), unmasked(shot), textBoxOf(then.field, shot), textBoxOf(filled, shot))
}

/** Where a field's text is drawn: inside its border, or anywhere in what holds a field that is too small for a letter. */
function textBoxOf(field: Element, { screen: { size } }: Shot): Rect {
  const letter = Math.min(size.width, size.height) * SMALLEST_LETTER
  const hasRoom = ({ bounds }: Element): boolean => Math.min(sizeOf(bounds).width, sizeOf(bounds).height) >= letter
  return inset((closest(field, hasRoom) ?? field).bounds, Math.round(letter / 4))
}

/** Whether the screen looks as it did for all of a check's time, unless `isSettled`. With no picture, nothing says so. */
async function staysAsDrawn(
  { perception, settings }: Context,
  { observation, picturedOn = observation }: Aim,
  isSettled: (now: Observation) => boolean,
): Promise<boolean> {
  const deadline = new Deadline(settings.timeouts.check)
  for (let now = await perception.look(); !isSettled(now); now = await perception.read()) {
    const [then, shot] = [await shotOf(picturedOn), await shotOf(now)]
    if (!then || !shot || !(await looksTheSame(then, shot)) || (await isBlack(shot.png))) return false
    if (deadline.hasPassed(now.startedAt)) return true
  }
  return false
}
