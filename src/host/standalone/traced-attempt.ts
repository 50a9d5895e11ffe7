import { join } from 'node:path'
import { z } from 'zod'
import type { Agent } from '../../agent/agent.ts'
import type { TaskOptions } from '../../agent/calls.ts'
import type { AgentEvent } from '../../core/events.ts'
import { redact } from '../../core/secrets.ts'
import type { StepRecord } from '../../trace/record.ts'
import { openAttempt, type RestoreScope } from '../attempt.ts'
import type { Host, Lease } from '../host.ts'
import { DraftRecordings, type DraftStep } from './draft.ts'
import type { Trace, Traces } from './traces.ts'

export interface AttemptSetup {
  host: Host
  lease: Lease
  traces: Traces
  trace: Trace
  /** Given to record each step onto itself; these steps tell which pop-ups are known. Recording costs model calls. */
  recordedSteps?: DraftStep[]
  /** Stops the step that runs, and ends the attempt. */
  signal: AbortSignal
  scope?: RestoreScope
  onEvent?: (event: AgentEvent) => void
}

/** An agent outside any test. What it does goes into a trace, and what it learns onto the steps. */
export class TracedAttempt {
  private finishing?: Promise<void>
  // Its result, or its error, goes to whoever calls `finish`.
  private readonly interrupt = (): void => void this.finish(false).catch(() => {})

  private constructor(
    readonly agent: Agent,
    private readonly setup: AttemptSetup,
    private readonly recordings?: DraftRecordings,
  ) {
    setup.signal.addEventListener('abort', this.interrupt)
  }

  static async open(setup: AttemptSetup): Promise<TracedAttempt> {
    const { host, lease, traces, trace, recordedSteps, onEvent } = setup
    const artifactsDir = traces.folderOf(trace.id)
    const recordings = recordedSteps && new DraftRecordings(host.recordings, recordedSteps)
    // The modes that forbid recording guard the project's files, and this writes none.
    const mode = recordings && host.settings.recordings !== 'off' ? 'auto' : host.settings.recordings
    const agent = await openAttempt(
      { ...host, settings: { ...host.settings, recordings: mode }, recordings: recordings ?? host.recordings },
      lease,
      {
        test: recordings && { file: join(artifactsDir, 'draft.spec.md'), test: 'draft' },
        artifactsDir,
        onEvent,
        ...setup.scope,
      },
    )
    Object.assign(trace, { steps: agent.steps, device: lease.device })
    return new TracedAttempt(agent, setup, recordings)
  }

  /** Puts the app in the state that a test starts from. Gives the step if that fails. */
  async reset({ clearsData = false } = {}): Promise<StepRecord | undefined> {
    this.setup.signal.throwIfAborted()
    if (!clearsData) return this.agent.resetApp()
    const step = await this.agent.launch({ clear: true })
    return step.outcome === 'passed' ? undefined : step
  }

  perform(step: DraftStep, options: TaskOptions): Promise<StepRecord> {
    this.setup.signal.throwIfAborted()
    this.recordings?.begin(step)
    const { kind, sentence } = step
    return kind === 'task'
      ? this.agent.task(sentence, options)
      : this.agent.check(kind, sentence, { params: options.params })
  }

  /** Answers a question from the screen, as the trace's `output`. It is no step of a draft. */
  async answer(question: string): Promise<StepRecord> {
    this.setup.signal.throwIfAborted()
    this.recordings?.begin({ kind: 'task', sentence: question })
    const { step, value } = await this.agent.extract(question, z.string())
    this.setup.trace.output = value && redact(value)
    return step
  }

  /** Looks for a late crash. Only now do the steps have their recordings. */
  finish(passed: boolean): Promise<void> {
    const { signal, trace } = this.setup
    signal.removeEventListener('abort', this.interrupt)
    this.finishing ??= this.agent
      .finish({ passed, keepsEvidence: true })
      .then((record) => void Object.assign(trace, record))
    return this.finishing
  }
}
