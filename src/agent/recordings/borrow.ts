import { isLikeOutline } from '../../claims/doubt.ts'
import type { ScreenMark } from '../../plan/script.ts'
import { isOnScreen } from '../../screen/mark.ts'
import type { Context } from '../context.ts'
import type { Observation } from '../perception/perception.ts'

/** Picks what was learned elsewhere on the screen that is showing now. With no model to turn to, it waits for that screen. */
export async function borrow<T>(
  { perception, asker, settings }: Context,
  entries: T[],
  markOf: (entry: T) => ScreenMark | undefined,
  timeout: number,
  outlineOf?: (entry: T) => string | undefined,
): Promise<T | undefined> {
  if (entries.length === 0) return undefined
  const fitting = ({ screen }: Observation): T | undefined =>
    entries.find((entry) => isOnScreen(screen, markOf(entry)) && isLikeOutline(screen, outlineOf?.(entry) ?? ''))
  const patience = asker.has('checker') ? Math.min(timeout, settings.timeouts.dwell) : timeout
  return fitting(await perception.until((observation) => fitting(observation) !== undefined, patience))
}
