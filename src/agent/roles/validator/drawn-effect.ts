// Actions on a web page whose effect only the screenshot can confirm.
import type { Action } from '../../../actions/action.ts'
import { Deadline } from '../../../core/deadline.ts'
import { describeElement } from '../../../screen/describe.ts'
import { sightOf } from '../../../screen/exposure.ts'
import { isSameRect } from '../../../screen/geometry.ts'
import { isBlack } from '../../../screen/pictures/render.ts'
import { looksTheSame } from '../../../screen/pictures/template.ts'
import { checkableOf } from '../../../screen/rows.ts'
import type { Element, Screen } from '../../../screen/screen.ts'
import { webViewOf } from '../../../screen/tree.ts'
import { isFilledField } from '../../../screen/web-content.ts'
import type { Context } from '../../context.ts'
import { Halt } from '../../halt.ts'
import { type Observation, shotOf } from '../../perception/perception.ts'
import { type Finder, finderFor } from './fields.ts'
import { significant } from './formats.ts'
import type { Aim } from './move.ts'

/** How long a page may take to draw what was typed. */
const DRAW_MS = 500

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

/** An unseen field may have others' lines and icons in its box, so that it is never blank. But its text changes no pixel. */
export async function confirmTyping(context: Context, action: Action, aim: Aim): Promise<void> {
  const { observation, element } = aim
  if (action.do !== 'type' || !element || !webViewOf(element) || significant(action.text) === '') return
  const find = finderFor(observation.screen, element)
  const hasNoNewText = ({ screen }: Observation): boolean => (find(screen)?.text ?? element.text) === element.text
  if (!(await staysAsDrawn(context, aim, hasNoNewText))) return
  throw new Halt('broken', {
    reason: 'text-not-taken',
    message: `${describeElement({ ...element, text: '' })} has the text in the page source, but the screenshot has not changed. It may be hidden or covered.`,
  })
}

/** A web field that has the focus takes text under any cover. Whether its box goes on showing nothing of it. */
export async function staysBlank(
  { perception }: Context,
  before: { screen: Screen; field: Element },
  find: Finder,
  typed: string,
): Promise<boolean> {
  if (!webViewOf(before.field) || sightOf(before.field) === 'drawn') return false
  const deadline = new Deadline(DRAW_MS)
  for (let now = await perception.look(); ; now = await perception.read()) {
    const field = find(now.screen)
    // A page may keep its field out of sight, and draw the text in boxes of its own.
    if (!field || !isFilledField(field) || timesSpelled(now.screen, typed) > timesSpelled(before.screen, typed))
      return false
    await perception.lookCloser(now, [field])
    if (sightOf(field) !== 'blank') return false
    if (deadline.hasPassed(now.startedAt)) return true
  }
}

function timesSpelled({ elements }: Screen, text: string): number {
  const shown = elements.map((element) => (element.role === 'input' ? '' : element.text)).join('')
  return significant(shown).split(significant(text)).length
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
