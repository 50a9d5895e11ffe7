import type { Direction } from '../../plan/script.ts'
import { fingerprint } from '../../screen/change.ts'
import { type Point, type Rect, sizeOf } from '../../screen/geometry.ts'
import { mainList } from '../../screen/rows.ts'
import type { Screen } from '../../screen/screen.ts'
import type { Context } from '../context.ts'
import type { Observation } from '../perception.ts'

/** A feed has no end. */
const MOST_SCROLLS = 40

export const OPPOSITE: Record<Direction, Direction> = { up: 'down', down: 'up', left: 'right', right: 'left' }

/** The finger crosses the middle half of the area, so that each view overlaps the one before it. */
export function strokeFor(screen: Screen, finger: Direction, within?: Rect): { from: Point; to: Point } {
  const isVertical = finger === 'up' || finger === 'down'
  const whole = { left: 0, top: 0, right: screen.size.width, bottom: screen.size.height }
  const bounds = within ?? mainList(screen, isVertical ? 'vertical' : 'horizontal')?.bounds ?? whole
  const keyboardTop = screen.keyboard && screen.keyboard.top > bounds.top ? screen.keyboard.top : bounds.bottom
  const area = { ...bounds, bottom: Math.min(bounds.bottom, keyboardTop) }
  const { width, height } = sizeOf(area)
  const at = (share: number): Point => ({
    x: Math.round(area.left + width * (isVertical ? 0.6 : share)),
    y: Math.round(area.top + height * (isVertical ? share : 0.5)),
  })
  return finger === 'up' || finger === 'left' ? { from: at(0.75), to: at(0.25) } : { from: at(0.25), to: at(0.75) }
}

export async function hideKeyboard({ device, eyes, signal }: Context): Promise<Observation> {
  signal.throwIfAborted()
  eyes.invalidate()
  await device.hideKeyboard()
  return eyes.settle()
}

async function scrollOnce(context: Context, view: Observation, direction: Direction): Promise<Observation> {
  const { from, to } = strokeFor(view.screen, OPPOSITE[direction])
  context.signal.throwIfAborted()
  context.eyes.invalidate()
  await context.device.drag(from, to, { hold: true })
  return context.eyes.settle()
}

/** Scrolls one way until `isEnough`, or until the list stops moving. Gives each new view. */
async function scrollAlong(
  context: Context,
  direction: Direction,
  isEnough: (screen: Screen) => boolean,
): Promise<{ views: Screen[]; stop: 'enough' | 'end' | 'too-long' }> {
  const views: Screen[] = []
  let view = await context.eyes.look()
  while (views.length < MOST_SCROLLS) {
    let next = await scrollOnce(context, view, direction)
    const before = view.fingerprint
    if (next.fingerprint === before && isLoadingMore(next.screen)) {
      next = await context.eyes.until((read) => read.fingerprint !== before, context.settings.timeouts.check)
    }
    if (next.fingerprint === before) return { views, stop: 'end' }
    views.push(next.screen)
    if (isEnough(next.screen)) return { views, stop: 'enough' }
    view = next
  }
  return { views, stop: 'too-long' }
}

function isLoadingMore(screen: Screen): boolean {
  const lastRow = mainList(screen, 'vertical')?.children.at(-1)
  return lastRow !== undefined && [lastRow, ...lastRow.children].some(({ role }) => role === 'progress')
}

export function canScroll(screen: Screen): boolean {
  return mainList(screen, 'vertical') !== undefined
}

/** Looks down the list, then up. */
export async function scrollUntil(context: Context, isThere: (screen: Screen) => boolean): Promise<boolean> {
  for (const direction of ['down', 'up'] as const) {
    if ((await scrollAlong(context, direction, isThere)).stop === 'enough') return true
  }
  return false
}

/** Views of the whole list from top to bottom, or nothing when it has no end. The list is put back about where it was. */
export async function surveyList(context: Context, start: Observation): Promise<Screen[] | undefined> {
  if (!canScroll(start.screen)) return [start.screen]
  const { eyes } = context
  // A list is read again only after it has changed, or the app has been touched.
  if (eyes.survey?.views.includes(start.fingerprint)) return eyes.survey.pages
  await start.shot()
  const pages = await readList(context, start)
  eyes.survey = { pages, views: [start.fingerprint, (await eyes.look()).fingerprint] }
  return pages
}

async function readList(context: Context, start: Observation): Promise<Screen[] | undefined> {
  // Down first: pulling at the top may refresh the list, and a stale list must be seen as it is.
  const down = await scrollAlong(context, 'down', () => false)
  const up = await scrollAlong(context, 'up', () => false)
  const rowsAbove = up.views.length - down.views.length
  for (let scrolls = 0; scrolls < rowsAbove; scrolls += 1) await scrollOnce(context, await context.eyes.look(), 'down')
  if (down.stop !== 'end' || up.stop !== 'end') return undefined
  const startedAtTop = up.views.length === 0 || fingerprint(up.views.at(-1) as Screen) === start.fingerprint
  return startedAtTop ? [start.screen, ...down.views] : [...up.views.toReversed(), down.views.at(-1) ?? start.screen]
}
