// What a check may ask of the validator. Neither changes the app, and `app.lock` holds for both.
import { mainList } from '../../../screen/rows.ts'
import type { Screen } from '../../../screen/screen.ts'
import { type Context, note } from '../../context.ts'
import type { Observation } from '../../perception/perception.ts'
import { MOST_SCROLLS, Scroll } from './scroll.ts'
import type { Survey } from './state.ts'
import { touch } from './touch.ts'

const SCROLL_LIMIT = `scrolling stopped at its limit of ${MOST_SCROLLS} screens, before the end of the list`

export async function hideKeyboard(context: Context): Promise<Observation> {
  const { app, perception } = context
  const isAllowed = !context.settings.app.lock || app.allows((await perception.look()).screen)
  if (isAllowed) await touch(context, (phone) => phone.hideKeyboard(), { changesApp: false })
  return perception.settle()
}

/** For our own purposes, and not because a step says so. */
export async function hideKeyboardToLook(context: Context): Promise<Observation> {
  const observation = await hideKeyboard(context)
  context.validator.hidKeyboardOn = observation.screen
  return observation
}

export function canScroll(screen: Screen): boolean {
  return mainList(screen, 'vertical') !== undefined
}

/** Reads the main list to both its ends, and puts it back where it was. */
export async function surveyList(context: Context, start: Observation): Promise<Survey> {
  const list = mainList(start.screen, 'vertical')
  if (!list) return { pages: [start.screen] }
  if (!context.app.allows(start.screen)) return { cutShort: 'app.lock keeps the test from scrolling another app' }
  const { perception, validator } = context
  const last = validator.lastSurvey
  // A list is read again only after it has changed, or the app has been touched.
  if (last?.disturbedAt === perception.disturbedAt && last.views.includes(start.fingerprint)) return last
  await start.shot()
  const views = [start.screen]
  // A stale list must be seen as it is, and a pull at its top would refresh it.
  const stop = await new Scroll(context, list, 'vertical').sweep((view) => void views.push(view), {
    visitBefore: (view) => void views.unshift(view),
    isGentle: true,
  })
  if (stop === 'limit') note(context, 'incident', `The list was not read whole: ${SCROLL_LIMIT}`)
  const cutShort = stop === 'limit' ? SCROLL_LIMIT : 'the list left the screen while it was read'
  const survey = stop === 'end' ? { pages: views } : { cutShort }
  const { fingerprint } = await perception.look()
  validator.lastSurvey = { ...survey, views: [start.fingerprint, fingerprint], disturbedAt: perception.disturbedAt }
  return survey
}
