import { join } from 'node:path'
import type { Agent } from '../agent/agent.ts'
import type { ResetMode } from '../agent/settings.ts'
import { progressLine } from '../core/events.ts'
import { addSecret, type KnownSecret, knownSecrets } from '../core/secrets.ts'
import { notedLevels, recoverPhoneState } from '../device/state/phone-state.ts'
import { openAttempt } from '../host/attempt.ts'
import type { BrokerClient } from '../host/broker.ts'
import type { Lease } from '../host/host.ts'
import type { OpenedFile, WorkerCalls } from '../host/project.ts'
import type { Recordings } from '../recording/entry.ts'
import { loadSharp } from '../screen/pictures/pixels.ts'
import type { AttemptRecord, DeviceDetails } from '../trace/record.ts'
import { asError } from './errors.ts'
import { HookChanges } from './hook-changes.ts'
import { type Declared, RecordingNames, type SuiteHook } from './names.ts'
import { type Ending, Session, type SessionOptions } from './session.ts'

/** How long the end of a file waits for a new session, in ms. */
const LAST_RENEWAL = 60_000

interface Collected {
  path: string
  declared: Declared[]
  broker: BrokerClient<WorkerCalls>
  usesWebdriver: boolean
}

/** One `beforeAll` or `afterAll` that is running. */
export interface Hook {
  session: Session
  /** A hook cannot be skipped, so each of `errors` fails its suite. It has a record if it used the phone. */
  end(failure: Error | undefined): Promise<{ record?: AttemptRecord; errors: Error[] }>
}

// The main process ends a wait for a device when the run is cancelled.
const UNTIL_CANCELLED = new AbortController().signal
const OUTCOMES = { pass: 'passed', fail: 'failed', skip: 'unchecked' } as const

/** A spec file, from the moment it asks for a phone until it gives it back. */
export class PhoneFile {
  private lease: Lease | undefined
  private whyNoPhone: Error | undefined
  private boundSession: string | undefined
  private sharedSecrets: number | undefined
  private attempts = 0
  private readonly hookChanges: HookChanges
  /** Whether the app is as a `beforeAll` left it, rather than as some test did. */
  private isAppPrepared = false
  private hasHadIssue = false

  private constructor(
    private readonly collected: Collected,
    private readonly names: RecordingNames,
    readonly options: OpenedFile,
  ) {
    this.hookChanges = new HookChanges(collected.declared)
  }

  /** With no phone to be had, the file still runs, so that each of its tests fails with the reason. */
  static async open(collected: Collected): Promise<PhoneFile> {
    const { path, declared, broker } = collected
    const names = new RecordingNames(declared)
    const file = new PhoneFile(collected, names, await broker.openFile(path, [...names.all]))
    // The first picture needs it, and this thread has nothing to do until the phone is ready.
    loadSharp().catch(() => undefined)
    try {
      await file.use(await broker.acquire(UNTIL_CANCELLED))
    } catch (error) {
      file.whyNoPhone = asError(error)
    }
    return file
  }

  async close(): Promise<void> {
    const { lease } = this
    this.lease = undefined
    await this.shareSecrets()
    if (!lease) return
    await this.hookChanges.putBack(lease)
    if (this.hasHadIssue) await this.putBackLeftovers(lease).catch(() => {})
    await this.collected.broker.release(lease.id)
  }

  /** A test that lost its session could not put its changes back, and this phone may get no further test that would. */
  private async putBackLeftovers({ id, session }: Lease): Promise<void> {
    if ((await notedLevels(session)).length === 0) return
    const renewed = await this.collected.broker.renew(id, AbortSignal.timeout(LAST_RENEWAL))
    await recoverPhoneState(renewed.session)
  }

  get hasPhone(): boolean {
    return this.lease !== undefined
  }

  get device(): DeviceDetails {
    return this.heldLease().device
  }

  /** For one attempt of a test, with its `beforeEach` and `afterEach` hooks. */
  startTest(test: { name: string }, hasTimedOut: () => boolean, reset?: ResetMode): Session {
    const { broker, declared } = this.collected
    const spec = declared.find(({ task }) => task === test)?.spec
    const openAgent = async (): Promise<Agent> => {
      if (spec) await broker.openFile(spec, [test.name])
      return this.openAgent(this.names.ofTest(test), { task: test }, reset, spec)
    }
    return new Session({ openAgent, resetsApp: true, hasTimedOut, ...this.stepHooks(() => this.names.ofTest(test)) })
  }

  async endTest(test: { name: string }, session: Session, ending: Ending): Promise<AttemptRecord | undefined> {
    const record = await session.end(ending)
    this.isAppPrepared = false
    this.hasHadIssue ||= session.issues.all.length > 0
    // Its result is about to be reported, and may hold a password that it has just typed.
    await this.shareSecrets()
    this.showProgress(this.names.ofTest(test), undefined)
    await this.keepTrace(this.names.ofTest(test), session, ending, record)
    return record
  }

  /** With no phone there is none, and the hook must not run. */
  startHook(suite: object, kind: SuiteHook, hasTimedOut: () => boolean): Hook | undefined {
    if (this.whyNoPhone) return undefined
    let name: string | undefined
    const session = new Session({
      openAgent: () => {
        name = this.names.takeForHook(suite, kind)
        this.isAppPrepared ||= kind === 'beforeAll'
        return this.openAgent(name, { task: suite, kind })
      },
      resetsApp: kind === 'beforeAll' && !this.isAppPrepared,
      hasTimedOut,
      ...this.stepHooks(() => name ?? kind),
    })
    return {
      session,
      end: async (failure) => {
        const record = await session.end(failure ? 'fail' : 'pass')
        const errors = [...new Set([...session.issues.all.map(({ error }) => error), ...(failure ? [failure] : [])])]
        this.hasHadIssue ||= errors.length > 0
        if (name) this.showProgress(name, undefined)
        else if (errors.length === 0) await this.noteUnusedHook(suite, kind)
        await this.keepTrace(name ?? kind, session, failure ? 'fail' : 'pass', record)
        return { record, errors }
      },
    }
  }

  /** It passed with no sentence, so no recording waits for it to run. */
  async noteUnusedHook(suite: object, kind: SuiteHook): Promise<void> {
    const test = this.names.spareForHook(suite, kind)
    const { broker, path } = this.collected
    if (test) await broker.save({ file: path, test, steps: [], rules: [], complete: true })
  }

  private stepHooks(nameOf: () => string): Pick<SessionOptions, 'beforeStep' | 'afterStep' | 'pause'> {
    const { broker } = this.collected
    const { isSupervised } = this.options
    return {
      beforeStep: async (index, code) => {
        await this.shareSecrets()
        return isSupervised === true && (await broker.beforeStep({ test: nameOf(), index, code })).wasTouched
      },
      afterStep(index, code, record) {
        if (isSupervised) broker.afterStep({ test: nameOf(), index, code }, record).catch(() => {})
      },
      pause: async (place, signal) => {
        await this.shareSecrets()
        await broker.pause({ test: nameOf(), place }, this.heldLease(), signal)
        await this.shareSecrets({ always: true })
      },
    }
  }

  private async keepTrace(test: string, session: Session, ending: Ending, record?: AttemptRecord): Promise<void> {
    if (!record) return
    const { outcome: ofSteps } = session.issues
    const outcome = ofSteps === 'passed' ? OUTCOMES[ending] : ofSteps
    await this.collected.broker.endAttempt({ file: this.collected.path, test, outcome, start: session.start, record })
  }

  private async openAgent(
    name: string,
    { task, kind }: { task: object; kind?: SuiteHook },
    reset = this.options.settings.app.reset,
    path = this.collected.path,
  ): Promise<Agent> {
    const { broker } = this.collected
    const { settings, roles, artifactsDir } = this.options
    const lease = await this.use(await broker.renew(this.heldLease().id, UNTIL_CANCELLED))
    await this.shareSecrets()
    const recordings: Recordings = {
      lookup: broker.lookup,
      rules: broker.rules,
      controls: broker.controls,
      // The last step may have typed a password, which the store and the reporters have yet to hear of.
      save: (attempt) => this.shareSecrets().then(() => broker.save(attempt)),
    }
    const host = {
      settings: { ...settings, app: { ...settings.app, reset } },
      models: { roles, ask: broker.ask },
      recordings,
    }
    return openAttempt(host, lease, {
      ...(await this.hookChanges.enter(task, lease, kind === 'beforeAll')),
      test: { file: path, test: name },
      // Not named for the test: its name may hold a password, and paths are never masked.
      artifactsDir: join(artifactsDir, String(++this.attempts)),
      onEvent: (event) => {
        const line = progressLine(event)
        if (line) this.showProgress(name, line)
      },
    })
  }

  private showProgress(test: string, text: string | undefined): void {
    // A line is printed some time after it is sent, and by then the test's name may hold a known password.
    this.shareSecrets().catch(() => {})
    this.collected.broker.progress({ test, text }).catch(() => {})
  }

  private async use(lease: Lease): Promise<Lease> {
    this.lease = lease
    const { session } = lease
    if (this.collected.usesWebdriver && this.boundSession !== session.sessionId) {
      const { bindWebdriver } = await import('./webdriver.ts')
      await bindWebdriver(session, this.options.settings.timeouts.target)
      this.boundSession = session.sessionId
    }
    return lease
  }

  private heldLease(): Lease {
    if (this.whyNoPhone || !this.lease) throw this.whyNoPhone ?? new Error('This file has given its phone back.')
    return this.lease
  }

  /** The main process masks a secret in reports, and the next file on this phone may find it on the screen. */
  private async shareSecrets({ always = false } = {}): Promise<void> {
    if (!always && tallyOf(knownSecrets()) === this.sharedSecrets) return
    const all = await this.collected.broker.shareSecrets(knownSecrets())
    for (const shared of all) addSecret(shared)
    this.sharedSecrets = tallyOf(all)
  }
}

/** Grows when a secret is added, and when a plain password is marked with `secret()` later. */
function tallyOf(secrets: KnownSecret[]): number {
  return secrets.length + secrets.filter(({ isInferred }) => !isInferred).length
}
