import { promiseHooks } from 'node:v8'
import { current } from '../../session/current.ts'
import { asError } from '../../session/errors.ts'
import { watchTimers } from '../../session/timers.ts'

export const TIMED_OUT = /^(Test|Hook) timed out in \d+ms/

/**
 * Lets `mobile.pause()` lift the time limit of a test's or hook's function, as Vitest holds it. Vitest's wrapper sets a
 * timer first, and subscribes to the function's promise last. It also rejects a result that comes late, so once the
 * limit is lifted, that promise alone says how the function ended.
 */
export function pausable<Fn extends (...args: never[]) => unknown>(limited: Fn): Fn {
  // With no limit Vitest does not wrap the function, and the first timer would be one of the spec's.
  if (limited.name !== 'runWithTimeout') return limited
  function run(...args: never[]): unknown {
    const session = current.getStore()?.session
    if (!session) return limited(...args)
    let own: Promise<unknown> | undefined
    let isLifted = false
    const stopWatching = watchTimers()
    const stopFollowing = promiseHooks.onInit((_, parent) => void (own = parent))
    session.liftTimeLimit = () => {
      isLifted = true
      stopWatching()[0]?.close()
    }
    const result = limited(...args) as Promise<unknown>
    stopFollowing()
    stopWatching()
    return result.catch((error: unknown) => {
      if (isLifted && own && TIMED_OUT.test(asError(error).message)) return own
      throw error
    })
  }
  // Vitest keeps a hook's time-out in properties of the function.
  return Object.assign(run, limited)
}
