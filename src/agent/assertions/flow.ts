// Where a step of a Maestro flow differs from one of our own.
import type { Predicate } from '../../claims/predicate.ts'
import { DeviceError } from '../../device/device.ts'
import { whyUnread } from '../../screen/absence.ts'
import { inFlow } from '../../screen/flow-match.ts'
import type { Context } from '../context.ts'
import { Halt } from '../halt.ts'
import type { Watched } from './watch.ts'

/** A literal sentence's steps or predicate, as this test means them. */
export function asRead<Parsed>({ settings }: Pick<Context, 'settings'>, parsed: Parsed): Parsed {
  return settings.inFlow ? inFlow(parsed) : parsed
}

/** Maestro counts from the last action, so conditions in a row share one wait. A target needs a moment to be seen at rest. */
export function optionalWait({ settings, perception }: Pick<Context, 'settings' | 'perception'>): number {
  const left = perception.disturbedAt + settings.maestro.timeouts.optional - Date.now()
  return Math.max(left, settings.timeouts.dwell)
}

/** `when: notVisible` only chooses the way on, and proves nothing. So it also holds under a dialog or beside a spinner. */
export function forBranch({ settings, record }: Context, [predicate]: Predicate[], watched: Watched): Watched {
  const { evaluation, observation } = watched
  const isUnproved = predicate?.is === 'notVisible' && evaluation.outcome === 'unclear'
  const holds = settings.inFlow && record.kind === 'sees' && isUnproved && !whyUnread(observation.screen)
  return holds ? { ...watched, evaluation: { ...evaluation, outcome: 'holds' } } : watched
}

/** A flow may try an app that is not installed, under `optional`. That is no fault of the phone's. */
export function throwLaunchError({ settings }: Context, error: unknown): never {
  const isRefused = settings.inFlow && error instanceof DeviceError && error.kind === 'refused'
  throw isRefused ? new Halt('broken', { reason: 'action-refused', message: error.message }) : error
}
