import type { RunnerTaskResult, RunnerTestCase } from 'vitest'
import { redactData } from '../../core/redaction.ts'
import { plainError, type Site } from '../../session/errors.ts'
import type { Issues } from '../../session/issues.ts'
import { metaOf, type Policies, resultOf } from '../../session/results.ts'
import type { AttemptRecord } from '../../trace/record.ts'

// Vitest has no public way to take back a skip or an error, so this file writes to a test's result.
// tests/vitest holds it to what Vitest does with that.

type Result = RunnerTaskResult & { pending?: boolean; note?: string }

/** @param earlierErrors how many of the test's errors are from its earlier attempts */
export function settleResult(test: RunnerTestCase, issues: Issues, earlierErrors: number, policies: Policies): void {
  const result: Result | undefined = test.result
  if (!result) return
  const stacks = new Set(issues.all.map(({ error }) => error.stack))
  const earlier = result.errors?.slice(0, earlierErrors) ?? []
  const own = result.errors?.slice(earlierErrors).filter(({ stack }) => !stacks.has(stack)) ?? []
  const view = {
    hasOwnErrors: own.length > 0,
    skippedItself: result.pending === true,
    failedBefore: earlier.length > 0,
  }
  const settled = resultOf(issues, policies, view)
  if (settled?.state === 'skip') Object.assign(result, { ...settled, pending: true, errors: undefined })
  if (settled?.state !== 'fail') return
  const errors = [...earlier, ...settled.errors.map(plainError), ...own]
  Object.assign(result, { state: 'fail', pending: false, note: undefined, errors })
  redactData(errors)
}

export function recordMeta(test: RunnerTestCase, issues: Issues, record: AttemptRecord | undefined): void {
  const { state, note, retryCount = 0 }: Partial<Result> = test.result ?? {}
  test.meta.android = metaOf(test.meta.android, issues, record, { note, flaky: state === 'pass' && retryCount > 0 })
}

/** Hands the verdicts to Vitest's own reporters, such as JUnit's and GitHub's. */
export async function annotateVerdicts(test: RunnerTestCase, issues: Issues): Promise<void> {
  for (const { result, site } of issues.checks) {
    const { kind, verdict, claim, evidence } = result
    const message = `${kind} ${verdict}: ${claim}${evidence && ` (${evidence})`}`
    await annotate(test, message, verdict === 'passed' ? 'notice' : 'warning', site)
  }
  const { flaky, healed, note } = test.meta.android ?? {}
  if (flaky) await annotate(test, 'flaky: it passed only on a retry', 'warning', '')
  if (healed) await annotate(test, 'healed: a model took over from a stale recording', 'warning', '')
  if (note) await annotate(test, `skipped: ${note}`, 'warning', '')
}

/** Vitest annotates only a running test, and takes the line from the present stack. Both are read at once. */
function annotate(test: RunnerTestCase, message: string, type: string, site: Site): Promise<unknown> {
  const result = test.result ?? { state: 'run' }
  const { state } = result
  const prepareStackTrace: unknown = Reflect.get(Error, 'prepareStackTrace')
  result.state = 'run'
  Error.prepareStackTrace = () => `Error\n${site}`
  try {
    return test.context.annotate(message, type)
  } finally {
    Reflect.set(Error, 'prepareStackTrace', prepareStackTrace)
    result.state = state
  }
}
