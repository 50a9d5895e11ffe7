import { Halt } from '../halt.ts'
import type { Move, Performed } from '../roles/validator/move.ts'

const MOST_REPEATS = 3
const MOST_WAITS = 8
const MOST_FAILED_TURNS = 5

/** Notices a model that is getting nowhere. */
export class LoopDetector {
  private readonly counts = new Map<string, number>()
  private failedTurns = 0

  /** Returns a warning for the Operator one repeat before it is stopped. */
  afterAction({ step }: Move, { title, before, aim, changed }: Performed, isLoop: boolean): string | undefined {
    this.failedTurns = 0
    // A loop repeats by design, and on a canvas the tree stays the same whatever happens. The budget bounds both.
    if (isLoop || (aim && !aim.element && changed)) return undefined
    const isWait = step.action.do === 'wait'
    const key = `${isWait ? 'wait' : title}\n${before.fingerprint}`
    const count = (this.counts.get(key) ?? 0) + 1
    this.counts.set(key, count)
    // An action that does something, such as "Add to cart", may well be meant several times.
    const limit = isWait || changed ? MOST_WAITS : MOST_REPEATS
    if (count >= limit) {
      const message = `The Operator did the same thing on the same screen ${count} times: ${title}.`
      throw new Halt('broken', { reason: 'going-in-circles', message })
    }
    return count === limit - 1
      ? `You have done "${title}" on this very screen ${count} times. Do something else, or give up.`
      : undefined
  }

  afterFailedTurn(what: string): void {
    this.failedTurns += 1
    if (this.failedTurns >= MOST_FAILED_TURNS) {
      const message = `${MOST_FAILED_TURNS} turns in a row came to nothing.`
      throw new Halt('broken', { reason: 'going-in-circles', message, seen: what })
    }
  }
}
