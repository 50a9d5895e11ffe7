import type { Agent } from '../../agent/agent.ts'
import type { TaskOptions } from '../../agent/calls.ts'
import { messageOf, UsageError } from '../../core/errors.ts'
import { progressLine } from '../../core/events.ts'
import { redact } from '../../core/secrets.ts'
import { outcomeOf } from '../../trace/explain.ts'
import type { Host, Lease } from '../host.ts'
import type { DraftStep } from './draft.ts'
import { TracedAttempt } from './traced-attempt.ts'
import { conclude, type Trace, type Traces } from './traces.ts'

const SAVE_EVERY = 1000

interface JobOptions {
  goal: string
  task: TaskOptions
  /** Judged after the task, as a spec's own lines would be. */
  checks?: DraftStep[]
  /** A question to answer from the screen once the task is done. */
  question?: string
  /** Whether `steps` get their recordings, which can cost model calls. */
  records?: boolean
  traces: Traces
  /** Who asked for it, for the trace. */
  from?: string
  /** Lends the job a phone for as long as `work` takes. */
  withPhone(signal: AbortSignal, work: (host: Host, lease: Lease) => Promise<void>, job: Job): Promise<void>
  onProgress?(text: string): void
}

/** One task outside any test. It starts at once, and keeps its trace on disk up to date. */
export class Job {
  readonly trace: Trace
  /** The task and its checks, for `saveSpec`. */
  readonly steps: DraftStep[]
  /** Never rejects: the trace says how it went. */
  readonly done: Promise<Trace>
  progress = 'Waiting for the phone'
  /** The task was asked for wrongly, or the set-up is wrong. */
  isMisuse = false

  private readonly stopper = new AbortController()
  private readonly instructions: { text: string; releaseLoop: boolean }[] = []
  private working?: Agent
  private savedAt = Date.now()

  constructor(private readonly options: JobOptions) {
    // The parameters are filled in when the task has shown which of them are passwords.
    this.trace = options.traces.create(redact(options.goal), options.from)
    this.steps = [{ kind: 'task', sentence: options.goal }, ...(options.checks ?? [])]
    this.done = this.run()
  }

  get title(): string {
    return this.trace.goal
  }

  instruct(text: string, releaseLoop: boolean): void {
    if (this.working) this.working.instruct(text, { releaseLoop })
    else this.instructions.push({ text, releaseLoop })
  }

  /** Resolves when the phone will not be touched again. */
  stop(): Promise<Trace> {
    this.stopper.abort()
    return this.done
  }

  private async run(): Promise<Trace> {
    const { trace } = this
    let error: string | undefined
    try {
      await this.options.withPhone(this.stopper.signal, (host, lease) => this.attempt(host, lease), this)
    } catch (thrown) {
      this.isMisuse = thrown instanceof UsageError
      error = redact(messageOf(thrown))
    }
    conclude(trace, { error, isStopped: this.stopper.signal.aborted })
    this.save()
    return trace
  }

  private async attempt(host: Host, lease: Lease): Promise<void> {
    const { traces, records } = this.options
    const attempt = await TracedAttempt.open({
      host,
      lease,
      traces,
      trace: this.trace,
      recordedSteps: records ? this.steps : undefined,
      signal: this.stopper.signal,
      onEvent: (event) => this.report(progressLine(event)),
    })
    let passed = false
    try {
      passed = await this.work(attempt)
    } finally {
      this.working = undefined
      await attempt.finish(passed)
    }
  }

  private async work(attempt: TracedAttempt): Promise<boolean> {
    const { task, question } = this.options
    if (await attempt.reset()) return false
    for (const step of this.steps) {
      const running = attempt.perform(step, task)
      this.working = attempt.agent
      for (const { text, releaseLoop } of this.instructions.splice(0)) this.instruct(text, releaseLoop)
      const done = await running
      if (step === this.steps[0]) this.trace.goal = done.sentence
      if (outcomeOf(done) !== 'passed') return false
    }
    return question === undefined || (await attempt.answer(question)).outcome === 'passed'
  }

  private report(text?: string): void {
    if (text === undefined || text === this.progress) return
    this.progress = text
    this.options.onProgress?.(text)
    if (Date.now() - this.savedAt >= SAVE_EVERY) this.save()
  }

  private save(): void {
    this.savedAt = Date.now()
    try {
      this.options.traces.save(this.trace)
    } catch (error) {
      this.options.onProgress?.(`The trace could not be saved: ${messageOf(error)}`)
    }
  }
}

/** How a task went, for a script or an assistant. */
export function summaryOf(trace: Trace, traces: Traces): Record<string, unknown> {
  // While a task runs, the checks that it has not reached have no verdict yet.
  const ended = trace.stop === undefined ? trace.steps.slice(0, -1) : trace.steps
  const checks = ended.flatMap((step) => (step.kind === 'verify' || step.kind === 'assert' ? [step] : step.checks))
  return {
    trace_id: trace.id,
    goal: trace.goal,
    status: trace.status,
    outcome: trace.outcome,
    elapsed_seconds: Math.round(((trace.stop ?? Date.now()) - trace.start) / 100) / 10,
    error: trace.error,
    output: trace.output,
    task_status: ended.find(({ kind }) => kind === 'task')?.status,
    checks: checks.map(({ kind, sentence, outcome, evidence }) => ({
      kind,
      claim: sentence,
      verdict: outcome,
      evidence,
    })),
    model_calls: trace.usage?.modelCalls,
    device: trace.device?.serial,
    trace_file: traces.fileOf(trace.id),
  }
}
