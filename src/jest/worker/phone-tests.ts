import type { Circus } from '@jest/types'
import { current } from '../../session/current.ts'
import type { Declared, SuiteHook } from '../../session/names.ts'
import { type Hook, PhoneFile } from '../../session/phone-file.ts'
import { mayFailAsExpected, metaOf, resultOf } from '../../session/results.ts'
import type { Session } from '../../session/session.ts'
import { watchTimers } from '../../session/timers.ts'
import { errorOf, forJest, optionsOf, pathOf, remove, tasksOf, testsIn } from './circus.ts'
import type { FileRecord } from './record.ts'

type Collected = Omit<Parameters<typeof PhoneFile.open>[0], 'declared'>

/** The attempt of a test, or the `beforeAll` or `afterAll`, that is running. */
interface Running {
  file: PhoneFile
  /** None for a hook that cannot run, as there is no phone. */
  session?: Session
  hook?: Hook
  hasTimedOut: boolean
  /** Set for a `test.failing`. */
  expected?: { hasFailed: boolean }
}

const DID_NOT_FAIL = 'Failing test passed even though it was supposed to fail. Remove `.failing` to remove error.'

const isSuiteHook = (kind: string): kind is SuiteHook => kind === 'beforeAll' || kind === 'afterAll'

/** Gives the tests and hooks of one file the phone, and turns their verdicts into Jest's results. */
export class PhoneTests {
  private readonly declared: Declared[]
  private file: PhoneFile | undefined
  private running: Running | undefined
  private readonly failed = new WeakSet<Circus.TestEntry>()
  private readonly wrapped = new WeakSet<object>()
  /** Gives the timers set since a function was announced. Jest sets that of a time limit just before it calls the function. */
  private stopWatching: (() => NodeJS.Timeout[]) | undefined
  /** Our own errors, by the copy that Jest was given. */
  private readonly originals = new WeakMap<object, Error>()

  constructor(
    private readonly collected: Collected,
    { rootDescribeBlock }: Circus.State,
    private readonly record: FileRecord,
    private readonly sandbox: object,
  ) {
    // There is one phone. Tests that are never started together cannot time out waiting for each other.
    for (const test of testsIn(rootDescribeBlock)) test.concurrent = false
    this.declared = tasksOf(rootDescribeBlock).map((task) => ({
      task,
      path: pathOf(task),
      hooks: task.type === 'test' ? undefined : task.hooks.map(({ type }) => type).filter(isSuiteHook),
    }))
  }

  async follow(event: Circus.Event, state: Circus.State): Promise<void> {
    if (event.name === 'test_started') await this.startTest(event.test)
    else if (event.name === 'test_fn_start') this.startBody(event.test)
    else if (event.name === 'test_fn_failure') this.noteBodyFailure(event.test, event.error)
    else if (event.name === 'test_done') await this.endTest(event.test)
    else if (event.name === 'hook_start') await this.startHook(event.hook)
    else if (event.name === 'hook_success' || event.name === 'hook_failure') {
      const thrown = event.name === 'hook_failure' ? { error: event.error } : undefined
      if (isSuiteHook(event.hook.type)) await this.endHook(event.hook, thrown, state)
      else if (thrown && event.test) this.noteFailure(event.test, thrown.error)
    }
    if (event.name === 'test_fn_start' || event.name === 'hook_start') {
      // Jest does not call the function of a test whose hook has failed.
      this.stopWatching?.()
      this.stopWatching = watchTimers()
    }
  }

  async close(): Promise<void> {
    this.stopWatching?.()
    await this.file?.close()
  }

  /** Not before a test or hook runs: a file whose tests are all skipped needs no phone. */
  private async start(): Promise<Running> {
    this.file ??= await PhoneFile.open({ ...this.collected, declared: this.declared })
    this.running = { file: this.file, hasTimedOut: false }
    return this.running
  }

  private async startTest(test: Circus.TestEntry): Promise<void> {
    const running = await this.start()
    running.session = running.file.startTest(test, () => running.hasTimedOut, optionsOf(test).reset)
    // With an error, from here or from a beforeAll, Jest runs neither the test nor its beforeEach hooks.
    if (test.errors.length === 0) await running.session.open().catch((error) => test.errors.push(this.copyOf(error)))
  }

  /** Jest would take any error for the one that `test.failing` expects, so that is decided here, at the test's end. */
  private startBody(test: Circus.TestEntry): void {
    this.wrap(test)
    if (this.running && test.failing) this.running.expected = { hasFailed: false }
    test.failing = false
  }

  private noteBodyFailure(test: Circus.TestEntry, error: unknown): void {
    this.noteFailure(test, error)
    if (!this.running?.expected) return
    this.running.expected.hasFailed = true
    test.errors.pop()
  }

  private noteFailure({ errors }: Circus.TestEntry, error: unknown): void {
    const { running } = this
    if (!running?.session) return
    if (isTimeOut(error)) {
      running.hasTimedOut = true
      void running.session.end('fail')
    }
    const own = running.session.issues.all.find((issue) => issue.error === error)
    if (own) errors.splice(-1, 1, this.copyOf(own.error))
  }

  private async endTest(test: Circus.TestEntry): Promise<void> {
    const { file, session, expected } = this.running ?? {}
    if (!file || !session) return
    const { issues } = session
    const { errors } = test
    const record = await file.endTest(test, session, errors.length > 0 || expected?.hasFailed ? 'fail' : 'pass')
    this.running = undefined
    test.failing = expected !== undefined

    remove(errors, (thrown) => issues.all.some(({ error }) => error === this.originals.get(Object(thrown))))
    if (expected?.hasFailed === false && issues.all.length === 0 && errors.length === 0) {
      errors.push(Object.assign(test.asyncError, { message: DID_NOT_FAIL }))
    }
    const view = { hasOwnErrors: errors.length > 0, skippedItself: false, failedBefore: this.failed.has(test) }
    const isAsExpected = expected && mayFailAsExpected(issues) && errors.length === 0
    const settled = isAsExpected ? undefined : resultOf(issues, file.options, view)
    if (settled?.state === 'fail') errors.unshift(...settled.errors.map(forJest))
    if (settled?.state === 'skip') test.status = 'skip'
    const note = settled?.state === 'skip' ? settled.note : undefined
    const { metas } = this.record
    const flaky = errors.length === 0 && this.failed.has(test)
    if (errors.length > 0) this.failed.add(test)
    metas.set(test, metaOf(metas.get(test), issues, record, { note, flaky }))
  }

  private async startHook(hook: Circus.Hook): Promise<void> {
    this.wrap(hook)
    if (!isSuiteHook(hook.type)) return
    const running = await this.start()
    running.hook = running.file.startHook(hook.parent, hook.type, () => running.hasTimedOut)
    running.session = running.hook?.session
  }

  private async endHook(
    { type, parent }: Circus.Hook,
    thrown: { error: unknown } | undefined,
    state: Circus.State,
  ): Promise<void> {
    const { running } = this
    this.running = undefined
    if (!running?.hook) return
    const { file, hook } = running
    running.hasTimedOut = isTimeOut(thrown?.error)
    const { record, errors } = await hook.end(thrown && errorOf([thrown.error, new Error()]))
    const { issues } = hook.session
    if (record) this.record.metas.set(parent, metaOf(this.record.metas.get(parent), issues, record))
    if (type === 'beforeAll' && errors.length === 0) await file.noteUnusedHook(parent, 'afterAll')
    // Where Jest itself puts the error of such a hook.
    for (const list of type === 'beforeAll' ? testsIn(parent).map((test) => test.errors) : [state.unhandledErrors]) {
      remove(list, (one) => issues.all.some(({ error }) => error === one))
      list.push(...issues.all.map(({ error }) => forJest(error)))
    }
  }

  /** Has a test's or hook's function run as part of whatever is running then. A proxy keeps its number of parameters. */
  private wrap(holder: { fn: Circus.TestFn }): void {
    if (this.wrapped.has(holder)) return
    this.wrapped.add(holder)
    holder.fn = new Proxy(holder.fn, {
      apply: (fn, self, args) => {
        const timer = this.stopWatching?.().at(-1)
        const { file, session } = this.running ?? {}
        if (!file || !session) return args[0]?.()
        session.liftTimeLimit = () => timer?.close()
        this.shareWebdriver()
        return current.run({ file, session }, () => Reflect.apply(fn, self, args))
      },
    })
  }

  /** The sandbox has a copy of `@wdio/globals` of its own. */
  private shareWebdriver(): void {
    const [from, to] = [globalThis, this.sandbox].map((realm) => Reflect.get(realm, '_wdioGlobals'))
    if (from && to) for (const [name, value] of from) to.set(name, value)
  }

  private copyOf(error: Error): Error {
    const copy = forJest(error)
    this.originals.set(copy, error)
    return copy
  }
}

function isTimeOut(thrown: unknown): boolean {
  return typeof thrown === 'string' && thrown.startsWith('Exceeded timeout of')
}
