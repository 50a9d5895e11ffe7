import { describePredicate, type Predicate } from '../../claims/predicate.ts'
import { fill } from '../../core/params.ts'
import type { Clause, ScriptStep } from '../../plan/script.ts'
import { holds, watch } from '../assertions/watch.ts'
import { type Context, note } from '../context.ts'
import { Halt, unclear } from '../halt.ts'
import type { TaskRun } from './task-run.ts'

/** Follows the conditions, loops and waits of a script. */
export class ClauseQueue {
  private readonly queue: (Clause & { rounds?: number })[]

  constructor(
    private readonly context: Context,
    private readonly run: TaskRun,
    clauses: Clause[],
  ) {
    this.queue = [...clauses]
  }

  get isEmpty(): boolean {
    return this.queue.length === 0
  }

  /** The steps that are due now, or none at the end. */
  async next(): Promise<ScriptStep[]> {
    for (let clause = this.queue.shift(); clause; clause = this.queue.shift()) {
      const { when, until, times, whileTrue, steps, inner = [], rounds = 0 } = clause
      if (until) await this.waitUntil(until.predicate, until.timeout)
      const condition = when ?? whileTrue
      if (rounds === times || (condition && !(await this.isSo(condition)))) continue
      if (times ?? whileTrue) {
        this.keepInBudget(clause, rounds)
        this.queue.unshift({ ...clause, rounds: rounds + 1 })
      }
      this.queue.unshift(...inner)
      if (steps.length > 0) return [...steps]
    }
    return []
  }

  /** A round counts as one action at least, so a loop that does nothing ends too. */
  private keepInBudget({ times, whileTrue, steps }: Clause, rounds: number): void {
    const { actions, maxActions } = this.run
    const toCome = (times === undefined ? 1 : times - rounds) * Math.max(1, steps.length)
    if (Math.max(actions, rounds) + toCome <= maxActions) return
    throw new Halt('broken', {
      reason: 'out-of-budget',
      message: whileTrue
        ? `The loop "While ${describePredicate(fill(whileTrue, this.run.values))}" has not ended after ${rounds} rounds, and the task has ${maxActions} actions.`
        : `Repeating ${times} times takes more than the task's ${maxActions} actions.`,
      hint: `${whileTrue ? 'See that its actions make the check false. If it needs more rounds, raise' : 'Raise'} maxActions or budget.actions.`,
    })
  }

  private async isSo(written: Predicate): Promise<boolean> {
    const { perception, settings } = this.context
    const condition = fill(written, this.run.values)
    await perception.loaded(settings.timeouts.check)
    const { evaluation } = await watch(this.context, { predicates: [condition], timeout: perception.dwell().left })
    if (evaluation.outcome === 'unclear') throw undecided(condition, evaluation.seen)
    return evaluation.outcome === 'holds'
  }

  private async waitUntil(written: Predicate, timeout = this.context.settings.timeouts.target): Promise<void> {
    const condition = fill(written, this.run.values)
    const event = note(this.context, 'action', `Wait until ${describePredicate(condition)}`)
    const watched = await watch(this.context, { predicates: [condition], timeout, isLiteral: true })
    event.stop = Date.now()
    if (holds(watched)) return
    const { outcome, expected, seen } = watched.evaluation
    if (outcome === 'unclear') throw undecided(condition, seen)
    const message = `What the task waited for did not come within ${timeout / 1000} s.`
    const hint = 'To wait longer, end the check in `within 30 seconds`.'
    throw new Halt('failed', { reason: 'claim-false', message, expected, seen, hint })
  }
}

function undecided(condition: Predicate, seen: string): Halt {
  const message = `It is not clear whether ${describePredicate(condition)}, and code does not guess.`
  return unclear(message, { seen })
}
