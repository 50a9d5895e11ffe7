import { join } from 'node:path'
import { type RunnerTestCase, type RunnerTestFile, type RunnerTestSuite, TestRunner } from 'vitest'
import type { Agent } from '../../agent/agent.ts'
import type { Settings } from '../../agent/settings.ts'
import { progressLine } from '../../core/events.ts'
import type { Recordings } from '../../recording/entry.ts'
import { openAttempt } from '../../host/attempt.ts'
import type { BrokerClient } from '../../host/broker-client.ts'
import { remoteHost } from '../../host/broker-host.ts'
import type { Host, Lease } from '../../host/host.ts'
import type { DeviceDetails } from '../../trace/record.ts'
import { addSecret, type KnownSecret, knownSecrets } from '../../core/secrets.ts'
import { current } from './current.ts'
import { asError } from './errors.ts'
import { RecordingNames, SUITE_HOOKS, type SuiteHook, tasksOf } from './names.ts'
import type { Imports, Policies, WorkerCalls } from './protocol.ts'
import { annotateVerdicts, isRed, keepFaultsRed, recordMeta, settleResult } from './results.ts'
import { Turn } from './turn.ts'

interface Collected {
  file: RunnerTestFile
  broker: BrokerClient<WorkerCalls>
  imports: Imports
}

// The main process ends a wait for a device when the run is cancelled.
const UNTIL_CANCELLED = new AbortController().signal
const TIMED_OUT = /^(Test|Hook) timed out in \d+ms/

/** A spec file, from the moment it asks for a phone until it gives it back. */
export class PhoneFile {
  private lease: Lease | undefined
  private whyNoPhone: Error | undefined
  private boundSession: string | undefined
  private sharedSecrets: number | undefined
  private turns = 0
  /** Whether the app is as a `beforeAll` left it, rather than as some test did. */
  private isAppPrepared = false

  private constructor(
    private readonly collected: Collected,
    private readonly host: Host,
    private readonly names: RecordingNames,
    private readonly options: Policies & { artifactsDir: string },
  ) {}

  static async run(collected: Collected, runFile: () => Promise<void>): Promise<void> {
    const { file, broker } = collected
    const names = new RecordingNames(file)
    const options = await broker.call('openFile', { file: file.filepath, names: names.all })
    const phoneFile = new PhoneFile(collected, await remoteHost(broker), names, options)
    for (const task of tasksOf(file)) {
      // There is one phone. Tests that are never started together cannot time out waiting for each other.
      task.concurrent = false
      if (task.type === 'suite') phoneFile.wrapHooks(task)
    }
    await current.run({ file: phoneFile }, () => phoneFile.withPhone(runFile))
  }

  get hasPhone(): boolean {
    return this.lease !== undefined
  }

  get device(): DeviceDetails {
    return this.heldLease().device
  }

  /** Runs one attempt of a test, with its `beforeEach` and `afterEach` hooks. */
  async runTest(test: RunnerTestCase, run: () => Promise<void>): Promise<void> {
    const name = this.names.ofTest(test)
    const earlierErrors = test.result?.errors?.length ?? 0
    const turn = new Turn({
      openAgent: () => this.openAgent(name, test.meta.androidReset),
      resetsApp: true,
      prepare: () => this.shareSecrets(),
      hasTimedOut: () =>
        (test.result?.errors ?? []).slice(earlierErrors).some(({ message }) => TIMED_OUT.test(message)),
    })
    // Vitest records why it aborts just after it does.
    const stop = (): void => void setImmediate(() => turn.isOver && void turn.end('fail'))
    const { signal, onTestFinished } = test.context
    signal.addEventListener('abort', stop)

    const setUpError = await turn.open().then(() => undefined, asError)
    if (!setUpError) {
      // Registered first, so it runs last: just before Vitest decides whether to call `onTestFailed` hooks.
      onTestFinished(() => {
        if (test.result && turn.issues.all.some((issue) => isRed(issue, this.options))) test.result.state = 'fail'
      })
      await current.run({ file: this, turn }, run)
    }
    signal.removeEventListener('abort', stop)
    const state = test.result?.state
    const record = await turn.end(state === 'pass' || state === 'skip' ? state : 'fail')
    this.isAppPrepared = false
    if (!setUpError) settleResult(test, turn, earlierErrors, this.options)
    keepFaultsRed(test, turn)
    recordMeta(test, turn, record)
    this.showProgress(name, undefined)
    await annotateVerdicts(test, turn)
    if (setUpError) throw setUpError
  }

  /** With no phone to be had, the file still runs, so that each of its tests fails with the reason. */
  private async withPhone(runFile: () => Promise<void>): Promise<void> {
    try {
      await this.use(await this.host.leases.acquire(UNTIL_CANCELLED))
    } catch (error) {
      this.whyNoPhone = asError(error)
    }
    try {
      await runFile()
    } finally {
      const { lease } = this
      this.lease = undefined
      await this.shareSecrets()
      if (lease) await this.host.leases.release(lease.id)
    }
  }

  private wrapHooks(suite: RunnerTestSuite): void {
    const hooks = TestRunner.getSuiteHooks(suite)
    for (const kind of SUITE_HOOKS) {
      // Vitest keeps a hook's time-out in properties of the function.
      hooks[kind] = hooks[kind].map((hook) =>
        Object.assign((...args: Parameters<typeof hook>) => this.runHook(suite, kind, () => hook(...args)), hook),
      )
    }
  }

  /** A hook cannot be skipped, so whatever does not pass in it fails its suite. */
  private async runHook(suite: RunnerTestSuite, kind: SuiteHook, run: () => unknown): Promise<unknown> {
    if (this.whyNoPhone) return undefined
    let failure: Error | undefined
    let cleanUp: unknown
    let name: string | undefined
    const turn = new Turn({
      openAgent: () => {
        name = this.names.takeForHook(suite, kind)
        this.isAppPrepared ||= kind === 'beforeAll'
        return this.openAgent(name)
      },
      resetsApp: kind === 'beforeAll' && !this.isAppPrepared,
      prepare: () => this.shareSecrets(),
      hasTimedOut: () => TIMED_OUT.test(failure?.message ?? ''),
    })
    try {
      cleanUp = await current.run({ file: this, turn }, run)
    } catch (error) {
      failure = asError(error)
    }
    const record = await turn.end(failure ? 'fail' : 'pass')
    if (record) recordMeta(suite, turn, record)
    if (name) this.showProgress(name, undefined)
    const errors = new Set([...turn.issues.all.map(({ error }) => error), ...(failure ? [failure] : [])])
    if (errors.size > 0) throw new AggregateError(errors)
    if (!name) await this.noteUnusedHook(suite, kind)
    if (kind === 'afterAll') return undefined
    if (typeof cleanUp === 'function') return () => this.runHook(suite, 'afterAll', cleanUp as () => unknown)
    return this.noteUnusedHook(suite, 'afterAll')
  }

  /** It passed with no sentence, so no recording waits for it to run. */
  private async noteUnusedHook(suite: RunnerTestSuite, kind: SuiteHook): Promise<void> {
    const test = this.names.spareForHook(suite, kind)
    const file = this.collected.file.filepath
    if (test) await this.host.recordings.save({ file, test, steps: [], rules: [], complete: true })
  }

  private async openAgent(name: string, reset?: Settings['app']['reset']): Promise<Agent> {
    const { host, collected } = this
    const lease = await this.use(await host.leases.renew(this.heldLease().id, UNTIL_CANCELLED))
    await this.shareSecrets()
    const settings = { ...host.settings, app: { ...host.settings.app, reset: reset ?? host.settings.app.reset } }
    const recordings: Recordings = {
      lookup: (key) => host.recordings.lookup(key),
      rules: () => host.recordings.rules(),
      // The last step may have typed a password, which the store and the reporters have yet to hear of.
      save: (attempt) => this.shareSecrets().then(() => host.recordings.save(attempt)),
    }
    return openAttempt({ ...host, settings, recordings }, lease, {
      test: { file: collected.file.filepath, test: name },
      // Not named for the test: its name may hold a password, and paths are never masked.
      artifactsDir: join(this.options.artifactsDir, String(++this.turns)),
      onEvent: (event) => {
        const line = progressLine(event)
        if (line) this.showProgress(name, line)
      },
    })
  }

  private showProgress(test: string, text: string | undefined): void {
    // A line is printed some time after it is sent, and by then the test's name may hold a known password.
    this.shareSecrets().catch(() => {})
    this.collected.broker.call('progress', { test, text }).catch(() => {})
  }

  private async use(lease: Lease): Promise<Lease> {
    this.lease = lease
    const { session } = lease
    if (this.collected.imports.webdriver && this.boundSession !== session.sessionId) {
      const { bindWebdriver } = await import('./webdriver.ts')
      await bindWebdriver(session, this.host.settings.timeouts.target)
      this.boundSession = session.sessionId
    }
    return lease
  }

  private heldLease(): Lease {
    if (this.whyNoPhone || !this.lease) throw this.whyNoPhone ?? new Error('This file has given its phone back.')
    return this.lease
  }

  /** The main process masks a secret in reports, and the next file on this phone may find it on the screen. */
  private async shareSecrets(): Promise<void> {
    if (tallyOf(knownSecrets()) === this.sharedSecrets) return
    const all = await this.host.shareSecrets(knownSecrets())
    for (const shared of all) addSecret(shared)
    this.sharedSecrets = tallyOf(all)
  }
}

/** Grows when a secret is added, and when a plain password is marked with `secret()` later. */
function tallyOf(secrets: KnownSecret[]): number {
  return secrets.length + secrets.filter(({ isInferred }) => !isInferred).length
}
