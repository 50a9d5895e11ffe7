import { createHook } from 'node:async_hooks'

/**
 * Collects the timers that are set from now on, until the function that it gives is called. Neither runner has a way to
 * lift a time limit that is running, so `mobile.pause()` cancels the limit's timer.
 */
export function watchTimers(): () => NodeJS.Timeout[] {
  const timers: NodeJS.Timeout[] = []
  const hook = createHook({
    init(_id, type, _trigger, resource) {
      if (type === 'Timeout') timers.push(resource as NodeJS.Timeout)
    },
  }).enable()
  return () => {
    hook.disable()
    return timers
  }
}
