// The picture of the screen, or of one element, that a `looks like` check compares.
import { observed, subjectOf } from '../../claims/reading/observed.ts'
import { unlessHidden } from '../../claims/reading/subjects.ts'
import type { Deadline } from '../../core/deadline.ts'
import { findAll } from '../../screen/find.ts'
import { type Rect, type Size, sizeOf } from '../../screen/geometry.ts'
import { pixelsOf } from '../../screen/pictures/compare.ts'
import { measure, type Pixels, scaleRect } from '../../screen/pictures/pixels.ts'
import { isBlack } from '../../screen/pictures/render.ts'
import type { Selector } from '../../screen/selector.ts'
import type { Problem } from '../../trace/record.ts'
import { type Context, withoutPopups } from '../context.ts'
import type { Observation } from '../perception/perception.ts'

/** One look at the phone: its picture and the screenshot's size, or why there is none. */
export type Look = { observation: Observation; boxes: Rect[] } & (
  | { pixels: Pixels; display: Size }
  | { problem: Problem }
)

interface Subject {
  /** With none, the whole screen. */
  target?: Selector
  /** A file that another tool made has the system bars in it. */
  isFile?: boolean
}

/** Looks until `isWanted` or the deadline, at least once, and gives the last look either way. */
export async function lookUntil(
  context: Context,
  subject: Subject,
  deadline: Deadline,
  isWanted: (look: Look) => boolean | Promise<boolean>,
): Promise<Look> {
  const { perception } = context
  const { target } = subject
  for (let read = await perception.look(); ; read = await perception.read()) {
    const observation = await withoutPopups(context, read, (screen) => !!target && findAll(screen, target).length > 0)
    const look = await lookAt(observation, subject)
    if ((await isWanted(look)) || deadline.hasPassed()) return look
  }
}

async function lookAt(observation: Observation, { target, isFile }: Subject): Promise<Look> {
  const { screen } = observation
  const none = (seen: string, isMissing = false): Look => {
    const reason = isMissing ? 'claim-false' : 'unclear-evidence'
    return { observation, boxes: [], problem: { reason, message: 'There is no picture to compare.', seen } }
  }
  const element = target && subjectOf(screen, target, 'read')
  const found = element && ('outcome' in element ? element : unlessHidden(screen, observed('holds', '', [element])))
  if (found && found.outcome !== 'holds') return none(found.seen, found.outcome === 'missing')
  const shot = await observation.shot()
  if ('missing' in shot) return none(shot.missing)
  if (await isBlack(shot.png)) return none('the screenshot is black; the app may forbid screenshots (FLAG_SECURE)')
  const boxes = found?.cited.map(({ bounds }) => bounds) ?? []
  const { display, scale } = await measure(shot)
  const pixels = await pixelsOf(shot, boxes[0], { keepsBars: isFile })
  return { observation, boxes, pixels, display: sizeOf(scaleRect(display, scale, Math.round)) }
}
