import { basename, join } from 'node:path'
import type { Reporter, TestCase, TestModule, TestProject, Vitest } from 'vitest/node'
import { attachReporters } from '../../../reporters/index.ts'
import { createArtifactsDir, workDirOf } from '../../host/artifacts.ts'
import { serveHost } from '../../host/broker-host.ts'
import { startBroker } from '../../host/broker-server.ts'
import type { Lease } from '../../host/host.ts'
import type { ResolvedOptions } from '../../host/options.ts'
import { type Run, startRun } from '../../host/start.ts'
import type { WorkerCalls } from '../worker/protocol.ts'
import { redactData, redactPrinter } from '../worker/redaction.ts'
import { importsOf } from './imports.ts'
import { ProjectRecordings } from './recordings.ts'
import { redactModule, redactTest } from './redact-results.ts'
import { stopOnSignal } from './signals.ts'
import { failIfNothingWasChecked } from './unchecked.ts'
import { makeRoomForDevices } from './workers.ts'

const HANDOVER_POLL = 1000

const projectRuns = new WeakMap<Vitest['config'], ProjectRun[]>()

/** One project's share of Vitest's main process: it serves the workers, and follows each run as a reporter. */
export class ProjectRun implements Reporter {
  private readonly vitest: Vitest
  private readonly terminal: ReturnType<typeof attachReporters>
  private readonly run: Run
  private options: ResolvedOptions
  private cancel = new AbortController()
  private recordings: ProjectRecordings
  private openedFiles = 0
  private filesWithPhone = 0
  private artifactsDir: string | undefined
  private stopListening: (() => void) | undefined

  private constructor(
    private readonly project: TestProject,
    private readonly optionsFor: (update: boolean) => ResolvedOptions,
    private readonly all: ProjectRun[],
  ) {
    const { root } = project.config
    this.vitest = project.vitest
    this.options = optionsFor(false)
    this.terminal = attachReporters(this.vitest, this.options)
    const notice = (text: string): void => this.terminal.notice(text)
    this.run = startRun(this.options, { root, env: process.env, owner: `vitest in ${root}`, notice })
    this.recordings = this.newRecordings()
  }

  static async attach(project: TestProject, optionsFor: (update: boolean) => ResolvedOptions): Promise<void> {
    const { vitest } = project
    const all = projectRuns.get(vitest.config) ?? []
    projectRuns.set(vitest.config, all)
    const self = new ProjectRun(project, optionsFor, all)
    all.push(self)
    // Ahead of the reporters that print, so that they see errors only once those are redacted.
    vitest.config.reporters.unshift(self)
    if (all.length === 1) {
      self.terminal.addSummary(() => ProjectRecordings.finish(all.map((one) => one.recordings)))
      self.terminal.addSummary(async (modules) => failIfNothingWasChecked(modules))
    }
    // The source lines around a failure may spell out a password.
    redactPrinter(vitest.logger, ['error'])

    // Watch mode would keep a watcher for each screenshot of each run.
    vitest.vite.watcher.unwatch(workDirOf(project.config.root))

    const broker = await startBroker((closed) => self.callsFor(closed))
    project.provide('vitest-android', broker.address)
    vitest.onClose(async () => {
      await self.stop()
      broker.stop()
    })
  }

  async onTestRunStart(): Promise<void> {
    this.options = this.optionsFor(this.vitest.snapshot.options.updateSnapshot === 'all')
    this.run.restart(this.options)
    this.cancel = new AbortController()
    this.recordings = this.newRecordings()
    this.openedFiles = 0
    this.artifactsDir = undefined
    await makeRoomForDevices(this.project, this.options)
  }

  onTestCaseResult(test: TestCase): void {
    redactTest(this.vitest, test)
  }

  onTestModuleEnd(module: TestModule): void {
    redactModule(this.vitest, module)
  }

  async onTestRunEnd(modules: readonly TestModule[], unhandledErrors: readonly unknown[]): Promise<void> {
    // A later file may have shown that a text is a password.
    for (const module of modules) redactModule(this.vitest, module)
    redactData(unhandledErrors)
    // Another run may have the devices while this one waits for a change.
    if (this.vitest.config.watch) await this.run.leases.idle()
  }

  private callsFor(closed: AbortSignal): WorkerCalls {
    const host = serveHost(this.run, closed)
    const untilCancelled = (signal: AbortSignal): AbortSignal => AbortSignal.any([signal, this.cancel.signal])
    return {
      ...host,
      acquire: (input, signal) => this.waitForPhone(host.acquire(input, untilCancelled(signal)), closed),
      renew: (leaseId, signal) => host.renew(leaseId, untilCancelled(signal)),
      importsOf: (file) => importsOf(this.project, file),
      lookup: (key) => this.recordings.lookup(key),
      save: (attempt) => this.recordings.save(attempt),
      openFile: async ({ file, names }) => {
        await this.recordings.open(file, names)
        const { onInconclusive, onUnchecked } = this.options
        return { onInconclusive, onUnchecked, artifactsDir: this.openFile(file) }
      },
      progress: ({ test, text }) => this.terminal.progress(test, text),
    }
  }

  private openFile(file: string): string {
    if (this.openedFiles === 0) {
      // Vitest forgets these listeners when a run starts.
      this.vitest.onCancel(() => this.cancel.abort(new Error('The run was cancelled.')))
    }
    this.stopListening ??= stopOnSignal(() => {
      void this.vitest.cancelCurrentRun('keyboard-input')
      return this.stop()
    })
    this.openedFiles += 1
    this.artifactsDir ??= createArtifactsDir(
      this.project.config.root,
      this.all.flatMap(({ artifactsDir }) => artifactsDir ?? []),
    )
    return join(this.artifactsDir, `${this.openedFiles}-${basename(file)}`)
  }

  /** Another project of this Vitest may hold the device. It lets go whenever none of its files is using one. */
  private async waitForPhone(acquiring: Promise<Lease>, closed: AbortSignal): Promise<Lease> {
    this.filesWithPhone += 1
    closed.addEventListener('abort', () => (this.filesWithPhone -= 1))
    const poll = setInterval(() => {
      for (const other of this.all) {
        if (other.filesWithPhone === 0) other.run.leases.idle().catch(() => {})
      }
    }, HANDOVER_POLL)
    return acquiring.finally(() => clearInterval(poll))
  }

  private newRecordings(): ProjectRecordings {
    const owner = { project: this.project, store: this.run.recordings, app: this.options.app.package }
    return new ProjectRecordings(owner, () => this.all.map((one) => one.recordings))
  }

  private async stop(): Promise<void> {
    this.cancel.abort(new Error('The run was stopped.'))
    await this.run.stop()
    this.stopListening?.()
  }
}
