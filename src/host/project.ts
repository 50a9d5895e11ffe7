import { basename, join } from 'node:path'
import type { Settings } from '../agent/settings.ts'
import type { Models } from '../model/model.ts'
import type { Recordings } from '../recording/entry.ts'
import type { StepRecord } from '../trace/record.ts'
import { createArtifactsDir } from './artifacts.ts'
import { mayStartEarly } from './early-start.ts'
import type { Host, Lease, Leases } from './host.ts'
import type { ResolvedOptions } from './options.ts'
import { ProjectRecordings } from './recordings.ts'
import { stopOnSignal } from './signals.ts'
import { type Environment, type Run, startRun } from './start.ts'
import { type PausedTest, type StepCall, supervised } from './supervisor.ts'
import { type EndedAttempt, writeTestTraces } from './test-traces.ts'

const HANDOVER_POLL = 1000

export interface OpenedFile extends Pick<ResolvedOptions, 'onInconclusive' | 'onUnchecked'> {
  settings: Settings
  roles: Models['roles']
  artifactsDir: string
  /** Studio or the MCP server has started this run, and is to be told of each step. */
  isSupervised?: boolean
}

/** All that Studio needs to show a paused test's phone. */
export interface Pause extends PausedTest, Pick<RunnerProject, 'root' | 'runner'> {
  options: ResolvedOptions
  host: Host
  lease: Lease
  notice: (text: string) => void
}

/** What a worker asks of the main process. */
export interface WorkerCalls extends Leases, Recordings, Pick<Models, 'ask'>, Pick<Host, 'shareSecrets'> {
  /** `names` are all that the file's recordings may be kept under. */
  openFile(file: string, names: string[]): Promise<OpenedFile>
  /** With no text, the test has ended. */
  progress(update: { test: string; text?: string }): void
  beforeStep(step: StepCall): Promise<{ wasTouched: boolean }>
  afterStep(step: StepCall, record: StepRecord): void
  endAttempt(attempt: EndedAttempt): void
  pause(test: PausedTest, lease: Lease, signal: AbortSignal): Promise<void>
}

/** What a test runner tells us of one of its projects. */
interface RunnerProject extends Pick<Environment, 'appium'> {
  runner: 'vitest' | 'jest'
  root: string
  terminal: { notice(text: string): void; progress(test: string, text: string | undefined): void }
  /** Whether the project would run this spec file, had no filter left it out. */
  includes(file: string): boolean
  /** Has the runner start no more tests. */
  interrupt(): void
  /** `pauseInStudio`, which this layer may not import. */
  pause(pause: Pause, signal: AbortSignal): Promise<void>
}

/** One project's share of a test runner's main process. It serves the workers. */
export class Project {
  private readonly run: Run
  private cancelled = new AbortController()
  private recordings: ProjectRecordings
  private attempts: EndedAttempt[] = []
  private openedFiles = 0
  private filesWithPhone = 0
  private artifactsDir: string | undefined
  private stopListening: (() => void) | undefined

  /** @param all the runner's projects, which this one joins */
  constructor(
    private readonly about: RunnerProject,
    private options: ResolvedOptions,
    private readonly all: Project[],
  ) {
    const { runner, root, terminal, appium } = about
    const notice = (text: string): void => terminal.notice(text)
    this.run = startRun(options, { root, env: process.env, owner: `${runner} in ${root}`, notice, appium })
    this.recordings = this.newRecordings()
    all.push(this)
  }

  /** Ends the run for all projects, and gives the lines for the closing summary. */
  static async finish(all: Project[], filter: { hidesProjects: boolean }): Promise<string[]> {
    const problems = all.flatMap((project) => project.writeTraces())
    const recordings = all.map((project) => project.recordings)
    return [...(await ProjectRecordings.finish(recordings, filter)), ...problems]
  }

  /** Begins afresh on the same devices, as watch mode does. */
  restart(options: ResolvedOptions): void {
    this.options = options
    this.run.restart(options)
    this.cancelled = new AbortController()
    this.recordings = this.newRecordings()
    this.openedFiles = 0
    this.artifactsDir = undefined
  }

  /** Starts Appium and a session while the runner starts its workers. Call it only if a spec is going to want the phone. */
  warmUp(): void {
    if (!mayStartEarly(this.options, this.all.length)) return
    this.heedSignals()
    void this.run.leases.warmUp()
  }

  /** Ends every wait for a device. */
  cancel(): void {
    this.cancelled.abort(new Error('The run was cancelled.'))
  }

  /** Lets another run have the devices until this one next needs them. */
  idle(): Promise<void> {
    return this.run.leases.idle()
  }

  async stop(): Promise<void> {
    this.cancelled.abort(new Error('The run was stopped.'))
    this.writeTraces()
    await this.run.stop()
    this.stopListening?.()
  }

  /** The main process's end of one connection. Its leases are freed when it closes, however the worker ended. */
  callsFor(closed: AbortSignal): WorkerCalls {
    const { run } = this
    const held = new Set<string>()
    const untilCancelled = (signal: AbortSignal): AbortSignal => AbortSignal.any([signal, this.cancelled.signal])
    const release = async (leaseId: string): Promise<void> => {
      if (held.delete(leaseId)) await run.leases.release(leaseId)
    }
    const hold = async (lease: Lease): Promise<Lease> => {
      held.add(lease.id)
      if (closed.aborted) await release(lease.id)
      return lease
    }
    closed.addEventListener('abort', () => void Promise.allSettled([...held].map(release)))
    const calls: WorkerCalls = {
      acquire: (signal) => this.waitForPhone(run.leases.acquire(untilCancelled(signal)).then(hold), closed),
      async renew(leaseId, signal) {
        const lease = await run.leases.renew(leaseId, untilCancelled(signal))
        held.delete(leaseId)
        return hold(lease)
      },
      release,
      ask: (request, signal) => run.models.ask(request, signal),
      lookup: (key) => this.recordings.lookup(key),
      rules: () => run.recordings.rules(),
      controls: () => run.recordings.controls(),
      save: (attempt) => this.recordings.save(attempt),
      shareSecrets: (secrets) => run.shareSecrets(secrets),
      openFile: (file, names) => this.openFile(file, names),
      progress: ({ test, text }) => this.about.terminal.progress(test, text),
      beforeStep: async () => ({ wasTouched: false }),
      afterStep() {},
      endAttempt: (attempt) => void this.attempts.push(attempt),
      pause: (test, lease, signal) => {
        const { root, runner, terminal } = this.about
        const notice = (text: string): void => terminal.notice(text)
        const pause = { ...test, root, runner, options: this.options, host: run, lease, notice }
        return this.about.pause(pause, untilCancelled(signal))
      },
    }
    return supervised(calls, closed)
  }

  private writeTraces(): string[] {
    const { about, artifactsDir: dir, attempts } = this
    return dir ? writeTestTraces(attempts.splice(0), { root: about.root, dir }) : []
  }

  private async openFile(file: string, names: string[]): Promise<OpenedFile> {
    await this.recordings.open(file, names)
    this.heedSignals()
    const inUse = this.all.flatMap(({ artifactsDir }) => artifactsDir ?? [])
    this.artifactsDir ??= createArtifactsDir(this.about.root, inUse)
    const artifactsDir = join(this.artifactsDir, `${++this.openedFiles}-${basename(file)}`)
    const { onInconclusive, onUnchecked } = this.options
    return { onInconclusive, onUnchecked, artifactsDir, settings: this.run.settings, roles: this.run.models.roles }
  }

  private heedSignals(): void {
    this.stopListening ??= stopOnSignal(() => {
      this.about.interrupt()
      return this.stop()
    })
  }

  /** Another project of this run may hold the device. It lets go whenever none of its files is using one. */
  private async waitForPhone(acquiring: Promise<Lease>, closed: AbortSignal): Promise<Lease> {
    this.filesWithPhone += 1
    closed.addEventListener('abort', () => (this.filesWithPhone -= 1))
    const poll = setInterval(() => {
      for (const other of this.all) if (other.filesWithPhone === 0) other.idle().catch(() => {})
    }, HANDOVER_POLL)
    return acquiring.finally(() => clearInterval(poll))
  }

  private newRecordings(): ProjectRecordings {
    const includes = (file: string): boolean => this.about.includes(file)
    const owner = { includes, store: this.run.recordings, app: this.options.app.package }
    return new ProjectRecordings(owner, () => this.all.map((one) => one.recordings))
  }
}
