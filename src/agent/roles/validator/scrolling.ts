import { mainList } from '../../../screen/rows.ts'
import type { Screen } from '../../../screen/screen.ts'
import { type Context, note } from '../../context.ts'
import type { Observation } from '../../perception/perception.ts'
import { MOST_SCROLLS, Scroll } from './scroll.ts'

const SCROLL_LIMIT = `scrolling stopped at its limit of ${MOST_SCROLLS} screens, before the end of the list`

export async function hideKeyboard({ device, perception, signal }: Context): Promise<Observation> {
  signal.throwIfAborted()
  perception.invalidate()
  await device.hideKeyboard()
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
