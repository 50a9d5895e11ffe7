import { z } from 'zod'
import type { Agent } from '../../agent/agent.ts'
import type { TaskOptions } from '../../agent/calls.ts'
import { progressLine } from '../../core/events.ts'
import type { Recordings, TestKey } from '../../recording/entry.ts'
import { messageOf, UsageError } from '../../core/errors.ts'
import { explain, outcomeOf, withChecks, outcomeOfLateProblem, worstOf } from '../../trace/explain.ts'
import type { AttemptRecord, CheckKind } from '../../trace/record.ts'
import { redact } from '../../core/secrets.ts'
import { openAttempt } from '../attempt.ts'
import type { Host, Lease } from '../host.ts'
import type { Trace, Traces } from './traces.ts'

const SAVE_EVERY = 1000

interface JobOptions {
  goal: string
  task: TaskOptions
  /** Judged after the task, as a spec's own lines would be. */
  checks?: { kind: CheckKind; claim: string }[]
  /** A question to answer from the screen once the task is done. */
  question?: string
  /** Where to keep the recording; with none, nothing is recorded. */
  test?: TestKey
  traces: Traces
  /** Lends the job a phone for as long as `work` takes. */
  withPhone(signal: AbortSignal, work: (host: Host, lease: Lease) => Promise<void>): Promise<void>
  onProgress?(text: string): void
}

/** One task outside any test. It starts at once, and keeps its trace on disk up to date. */
export class Job {
  readonly trace: Trace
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
    this.trace = options.traces.create(redact(options.goal))
    this.done = this.run()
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
      await this.options.withPhone(this.stopper.signal, (host, lease) => this.attempt(host, lease))
    } catch (thrown) {
      this.isMisuse = thrown instanceof UsageError
      error = redact(messageOf(thrown))
    }
    const outcome = worstOf([
      ...trace.steps.map(outcomeOf),
      error ? 'broken' : 'passed',
      trace.crash ? outcomeOfLateProblem(trace.crash) : 'passed',
    ])
    if (outcome === 'passed' && trace.steps.length > 0) Object.assign(trace, { status: 'completed', outcome })
    else if (this.stopper.signal.aborted) trace.status = 'cancelled'
    else Object.assign(trace, { status: 'failed', outcome, error: error ?? whyNot(trace) })
    trace.stop = Date.now()
    this.save()
    return trace
  }

  private async attempt(host: Host, lease: Lease): Promise<void> {
    const { signal } = this.stopper
    const { trace, options } = this
    const agent = await openAttempt({ ...host, recordings: onlyIfGreen(host.recordings) }, lease, {
      test: options.test,
      artifactsDir: options.traces.folderOf(trace.id),
      onEvent: (event) => this.report(progressLine(event)),
    })
    Object.assign(trace, { steps: agent.steps, device: lease.device })

    let finishing: Promise<AttemptRecord> | undefined
    const finish = (passed: boolean): Promise<AttemptRecord> => (finishing ??= agent.finish({ passed }))
    // Its result, or its error, is taken below.
    const interrupt = (): void => void finish(false).catch(() => {})
    signal.addEventListener('abort', interrupt)
    let passed = false
    try {
      passed = await this.work(agent)
    } finally {
      signal.removeEventListener('abort', interrupt)
      this.working = undefined
      Object.assign(trace, await finish(passed))
    }
  }

  private async work(agent: Agent): Promise<boolean> {
    const { signal } = this.stopper
    const { goal, task, checks = [], question } = this.options
    signal.throwIfAborted()
    if (await agent.resetApp()) return false
    signal.throwIfAborted()

    const running = agent.task(goal, task)
    this.working = agent
    for (const { text, releaseLoop } of this.instructions.splice(0)) agent.instruct(text, { releaseLoop })
    const done = await running
    this.trace.goal = done.sentence
    if (outcomeOf(done) !== 'passed') return false
    for (const { kind, claim } of checks) {
      signal.throwIfAborted()
      const { outcome } = await agent.check(kind, claim, { params: task.params })
      if (outcome !== 'passed') return false
    }
    if (question === undefined) return true

    signal.throwIfAborted()
    const { step, value } = await agent.extract(question, z.string())
    this.trace.output = value && redact(value)
    return step.outcome === 'passed'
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

/** A task that fails is not saved as a spec, so a recording of it would belong to nothing. */
function onlyIfGreen(recordings: Recordings): Recordings {
  return {
    lookup: (key) => recordings.lookup(key),
    rules: () => recordings.rules(),
    save: async (attempt) => (attempt.complete ? recordings.save(attempt) : undefined),
  }
}

function whyNot({ steps, crash }: Trace): string {
  const troubles = withChecks(steps).filter(({ outcome }) => outcome !== 'passed')
  const isCrashTold = !crash || troubles.some(({ problem }) => problem?.reason === 'app-crashed')
  return [...troubles.map(explain), ...(isCrashTold ? [] : [`${crash.message}\n${crash.stack ?? ''}`])].join('\n\n')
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
