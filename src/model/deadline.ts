export class TimedOut extends Error {
  constructor(ms: number) {
    super(`no answer within ${ms / 1000} s`)
  }
}

/** Node's timers fire at once when given more than this. */
export const LONGEST_TIMER = 2 ** 31 - 1

/** Ends with the signal's reason, or with `TimedOut`, even if `work` ignores the signal that it is given. */
export async function within<T>(
  ms: number,
  signal: AbortSignal,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  signal.throwIfAborted()
  const controller = new AbortController()
  const stopped = new Promise<never>((_, reject) => {
    controller.signal.addEventListener('abort', () => reject(controller.signal.reason))
  })
  const stop = (): void => controller.abort(signal.reason)
  const timer = setTimeout(() => controller.abort(new TimedOut(ms)), Math.min(ms, LONGEST_TIMER))
  signal.addEventListener('abort', stop)
  try {
    return await Promise.race([stopped, work(controller.signal)])
  } finally {
    clearTimeout(timer)
    signal.removeEventListener('abort', stop)
  }
}
