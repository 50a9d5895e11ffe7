import type { Ledger, CheckVerdict } from '../../../plan/ledger.ts'
import type { Milestone, PlanCheck } from '../../../plan/plan.ts'
import { messageOf } from '../../../core/errors.ts'

export interface CheckpointLimits {
  atOnce: number
  /** For one checkpoint, and for all that are left when the task ends, in ms. */
  each: number
  settlement: number
}

const LIMITS: CheckpointLimits = { atOnce: 3, each: 180_000, settlement: 120_000 }

type Judge = (check: PlanCheck, signal: AbortSignal) => Promise<CheckVerdict>

interface Checkpoint {
  /** As it was worded when it was completed. */
  milestone: Pick<Milestone, 'id' | 'text'>
  checks: PlanCheck[]
  judge: Judge
  abort: AbortController
  work?: Promise<void>
  isFinished: boolean
  isSuperseded: boolean
}

export interface Finished {
  milestone: Checkpoint['milestone']
  checks: PlanCheck[]
}

/** Judges finished milestones in the background, each on the evidence of its own moment, and writes to the ledger. */
export class Checkpoints {
  private open: Checkpoint[] = []

  constructor(
    private readonly ledger: Ledger,
    private readonly limits: CheckpointLimits = LIMITS,
  ) {}

  queue({ id, text }: Checkpoint['milestone'], checks: PlanCheck[], judge: Judge): void {
    for (const earlier of this.open.filter(({ milestone }) => milestone.id === id)) {
      earlier.isSuperseded = true
      // An assert is judged on every moment that it was due, because a later pass must not hide a failure.
      if (earlier.checks.every(({ kind }) => kind === 'verify')) earlier.abort.abort()
    }
    const abort = new AbortController()
    this.open.push({ milestone: { id, text }, checks, judge, abort, isFinished: false, isSuperseded: false })
    this.startWaiting()
  }

  /** Those that have finished since the last call, bar any whose milestone has been done again. */
  collect(): Finished[] {
    const finished = this.open.filter(({ isFinished }) => isFinished)
    this.open = this.open.filter(({ isFinished }) => !isFinished)
    return finished.filter(({ isSuperseded }) => !isSuperseded)
  }

  /** Waits for the rest. What is not judged in time stays unchecked. */
  async settle(): Promise<Finished[]> {
    const timer = setTimeout(() => this.cancel(), this.limits.settlement)
    while (this.running().length > 0) await Promise.all(this.running().map(({ work }) => work ?? Promise.resolve()))
    clearTimeout(timer)
    return this.collect()
  }

  cancel(): void {
    for (const { abort } of this.open) abort.abort()
  }

  private running(): Checkpoint[] {
    return this.open.filter(({ work, isFinished }) => work && !isFinished)
  }

  private startWaiting(): void {
    for (const checkpoint of this.open) {
      if (!checkpoint.work && this.running().length < this.limits.atOnce) checkpoint.work = this.run(checkpoint)
    }
  }

  private async run(checkpoint: Checkpoint): Promise<void> {
    const cancelled = checkpoint.abort.signal
    const overdue = new AbortController()
    const timer = setTimeout(() => overdue.abort(new Error('The Checker took too long.')), this.limits.each)
    const signal = AbortSignal.any([cancelled, overdue.signal])
    await Promise.all(
      checkpoint.checks.map(async (check) => {
        if (cancelled.aborted) return
        const checkVerdict = await checkpoint
          .judge(check, signal)
          .catch((error: unknown): CheckVerdict => ({ verdict: 'inconclusive', evidence: messageOf(error) }))
        if (!cancelled.aborted) this.ledger.add(check, checkVerdict)
      }),
    )
    clearTimeout(timer)
    checkpoint.isFinished = true
    this.startWaiting()
  }
}
