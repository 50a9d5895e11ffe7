import { raceSignal } from 'race-signal'

/** The moment at which a wait gives up. */
export class Deadline {
  private at: number

  constructor(ms: number, from = Date.now()) {
    this.at = from + ms
  }

  /** In ms, and never below zero. */
  get left(): number {
    return Math.max(0, this.at - Date.now())
  }

  /** Give a read's start time, to ask whether the read shows the screen as it was after the deadline. */
  hasPassed(time = Date.now()): boolean {
    return time >= this.at
  }

  /** Stops the clock while `work` runs, for time that is ours and not the app's. */
  async excluding<T>(work: () => Promise<T>): Promise<T> {
    const startedAt = Date.now()
    const result = await work()
    this.at += Date.now() - startedAt
    return result
  }

  /** Tries at least once, and again until `isDone` or the deadline. Gives the last result either way. `attempt` sets the pace. */
  async poll<T>(attempt: (isFirst: boolean) => Promise<T>, isDone: (result: T) => boolean): Promise<T> {
    let result = await attempt(true)
    while (!isDone(result) && !this.hasPassed()) result = await attempt(false)
    return result
  }
}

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
  const stop = (): void => controller.abort(signal.reason)
  const timer = setTimeout(() => controller.abort(new TimedOut(ms)), Math.min(ms, LONGEST_TIMER))
  signal.addEventListener('abort', stop)
  try {
    return await raceSignal(work(controller.signal), controller.signal)
  } finally {
    clearTimeout(timer)
    signal.removeEventListener('abort', stop)
  }
}
