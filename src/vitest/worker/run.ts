import { type RunnerTask, type RunnerTestCase, type RunnerTestFile, type RunnerTestSuite, TestRunner } from 'vitest'
import type { BrokerClient } from '../../host/broker.ts'
import type { WorkerCalls } from '../../host/project.ts'
import { current } from '../../session/current.ts'
import { asError } from '../../session/errors.ts'
import type { Declared, SuiteHook } from '../../session/names.ts'
import { PhoneFile } from '../../session/phone-file.ts'
import { isRed, mayFailAsExpected, metaOf } from '../../session/results.ts'
import { annotateVerdicts, recordMeta, settleResult } from './results.ts'
import { pausable, TIMED_OUT } from './time-limit.ts'

const SUITE_HOOKS = ['beforeAll', 'afterAll'] as const

export async function runFile(
  task: RunnerTestFile,
  setup: { broker: BrokerClient<WorkerCalls>; usesWebdriver: boolean },
  run: () => Promise<void>,
): Promise<void> {
  // `TestRunner.setTestFn` sets nothing, so a test's function can only be wrapped as it is called.
  Object.assign(TestRunner.prototype, { runTask: runBody })
  const file = await PhoneFile.open({ ...setup, path: task.filepath, declared: takeOver(task, []) })
  await current.run({ file }, run).finally(() => file.close())
}

export async function runTest(file: PhoneFile, test: RunnerTestCase, run: () => Promise<void>): Promise<void> {
  const earlierErrors = test.result?.errors?.length ?? 0
  const hasTimedOut = (): boolean =>
    (test.result?.errors ?? []).slice(earlierErrors).some(({ message }) => TIMED_OUT.test(message))
  const session = file.startTest(test, hasTimedOut, test.meta.androidReset)
  const { issues } = session
  // Vitest records why it aborts just after it does.
  const stop = (): void => void setImmediate(() => session.isOver && void session.end('fail'))
  const { signal, onTestFinished } = test.context
  signal.addEventListener('abort', stop)

  const setUpError = await session.open().then(() => undefined, asError)
  if (!setUpError) {
    // Registered first, so it runs last: just before Vitest decides whether to call `onTestFailed` hooks.
    onTestFinished(() => {
      if (test.result && issues.all.some((issue) => isRed(issue, file.options))) test.result.state = 'fail'
    })
    await current.run({ file, session }, run)
  }
  signal.removeEventListener('abort', stop)
  const state = test.result?.state
  const record = await file.endTest(test, session, state === 'pass' || state === 'skip' ? state : 'fail')
  if (!setUpError) settleResult(test, issues, earlierErrors, file.options)
  if (!mayFailAsExpected(issues)) Object.assign(test, { fails: false })
  recordMeta(test, issues, record)
  await annotateVerdicts(test, issues)
  if (setUpError) throw setUpError
}

async function runBody(
  test: RunnerTestCase & Partial<Record<'onFinished' | 'onFailed', (() => unknown)[]>>,
): Promise<void> {
  try {
    await pausable(TestRunner.getTestFn(test))()
  } finally {
    test.onFinished &&= test.onFinished.map(pausable)
    test.onFailed &&= test.onFailed.map(pausable)
  }
}

/** Lists a task and all that is in it, and has their hooks run with the phone. */
function takeOver(task: RunnerTask, path: string[]): Declared[] {
  // There is one phone. Tests that are never started together cannot time out waiting for each other.
  task.concurrent = false
  if (task.type === 'test') return [{ task, path, spec: task.meta.androidSpec }]
  const hooks = TestRunner.getSuiteHooks(task)
  for (const kind of SUITE_HOOKS) {
    // Vitest keeps a hook's time-out in properties of the function.
    hooks[kind] = hooks[kind].map((hook) =>
      Object.assign((...args: Parameters<typeof hook>) => runHook(task, kind, () => pausable(hook)(...args)), hook),
    )
  }
  for (const kind of ['beforeEach', 'afterEach'] as const) hooks[kind] = hooks[kind].map(pausable)
  const inner = task.tasks.flatMap((child) => takeOver(child, [...path, child.name]))
  return [{ task, path, hooks: SUITE_HOOKS.flatMap((kind) => hooks[kind].map(() => kind)) }, ...inner]
}

async function runHook(suite: RunnerTestSuite, kind: SuiteHook, run: () => unknown): Promise<unknown> {
  let failure: Error | undefined
  let cleanUp: unknown
  const file = current.getStore()?.file
  const hook = file?.startHook(suite, kind, () => TIMED_OUT.test(failure?.message ?? ''))
  if (!file || !hook) return undefined
  try {
    cleanUp = await current.run({ file, session: hook.session }, run)
  } catch (error) {
    failure = asError(error)
  }
  const { record, errors } = await hook.end(failure)
  if (record) suite.meta.android = metaOf(suite.meta.android, hook.session.issues, record)
  if (errors.length > 0) throw new AggregateError(errors)
  if (kind === 'afterAll') return undefined
  if (typeof cleanUp === 'function') return () => runHook(suite, 'afterAll', cleanUp as () => unknown)
  return file.noteUnusedHook(suite, 'afterAll')
}
