// What a check may ask of the validator. Neither changes the app, and `app.lock` holds for both.
import { mainList } from '../../../screen/rows.ts'
import type { Screen } from '../../../screen/screen.ts'
import { type Context, note } from '../../context.ts'
import type { Observation } from '../../perception/perception.ts'
import { MOST_SCROLLS, Scroll } from './scroll.ts'
import { touch } from './touch.ts'

const SCROLL_LIMIT = `scrolling stopped at its limit of ${MOST_SCROLLS} screens, before the end of the list`

export async function hideKeyboard(context: Context): Promise<Observation> {
  const { app, perception } = context
  const isAllowed = !context.settings.app.lock || app.allows((await perception.look()).screen)
  if (isAllowed) await touch(context, (phone) => phone.hideKeyboard(), { changesApp: false })
  return perception.settle()
}

export function canScroll(screen: Screen): boolean {
  return mainList(screen, 'vertical') !== undefined
}

/** Views of the whole list from top to bottom, or nothing when an end was not reached. The list is put back where it was. */
export async function surveyList(context: Context, start: Observation): Promise<Screen[] | undefined> {
  const list = mainList(start.screen, 'vertical')
  if (!list) return [start.screen]
  const { perception } = context
  // A list is read again only after it has changed, or the app has been touched.
  if (perception.survey?.views.includes(start.fingerprint)) return perception.survey.pages
  if (!context.app.allows(start.screen)) {
    perception.survey = { views: [start.fingerprint], cutShort: 'app.lock keeps the test from scrolling another app' }
    return undefined
  }
  await start.shot()
  const views = [start.screen]
  const keepAt =
    (end: 'push' | 'unshift') =>
    (view: Screen): boolean => {
      views[end](view)
      return false
    }
  // A stale list must be seen as it is, and a pull at its top would refresh it.
  const stop = await new Scroll(context, list, 'vertical').sweep(keepAt('push'), {
    visitBefore: keepAt('unshift'),
    isGentle: true,
  })
  if (stop === 'limit') note(context, 'incident', `The list was not read whole: ${SCROLL_LIMIT}`)
  const pages = stop === 'end' ? views : undefined
  const cutShort = stop === 'limit' ? SCROLL_LIMIT : 'the list left the screen while it was read'
  perception.survey = {
    pages,
    views: [start.fingerprint, (await perception.look()).fingerprint],
    cutShort: pages ? undefined : cutShort,
  }
  return pages
}
