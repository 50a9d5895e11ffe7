import type { RunnerTask, RunnerTaskResult, RunnerTestCase } from 'vitest'
import { withChecks } from '../../trace/explain.ts'
import type { AttemptRecord } from '../../trace/record.ts'
import { plainError, type Site } from './errors.ts'
import type { Issue } from './issues.ts'
import type { Policies } from './protocol.ts'
import { redactData } from './redaction.ts'
import type { Turn } from './turn.ts'

// Vitest has no public way to take back a skip or an error, so this file writes to a test's result.
// tests/plugin holds it to what Vitest does with that.

type Result = RunnerTaskResult & { pending?: boolean; note?: string }

export function isRed({ outcome }: Issue, policies: Policies): boolean {
  if (outcome === 'inconclusive') return policies.onInconclusive === 'fail'
  if (outcome === 'unchecked') return policies.onUnchecked === 'fail'
  return true
}

/**
 * Turns what an attempt found into its test's result.
 * @param earlierErrors how many of the test's errors are from its earlier attempts
 */
export function settleResult(test: RunnerTestCase, turn: Turn, earlierErrors: number, policies: Policies): void {
  const result: Result | undefined = test.result
  if (!result) return
  const issues = turn.issues.all
  const red = issues.filter((issue) => isRed(issue, policies))
  const stacks = new Set(issues.map(({ error }) => error.stack))
  const earlier = result.errors?.slice(0, earlierErrors) ?? []
  const others = result.errors?.slice(earlierErrors).filter(({ stack }) => !stacks.has(stack)) ?? []

  const wouldBeSkipped = issues.length > 0 || result.pending === true
  const failsNow = red.length > 0 || others.length > 0
  // A skip would wipe out the failure of an earlier attempt.
  if (failsNow || (wouldBeSkipped && earlier.length > 0)) {
    const shown = (failsNow ? red : issues).map(({ error }) => plainError(error))
    Object.assign(result, { state: 'fail', pending: false, note: undefined, errors: [...earlier, ...shown, ...others] })
    redactData(result.errors)
  } else if (issues.length > 0) {
    Object.assign(result, { state: 'skip', pending: true, note: skipNote(issues), errors: undefined })
  }
}

/** `test.fails` expects the app to be wrong, which a fault or a missing verdict does not show. */
export function keepFaultsRed(test: RunnerTestCase, { issues }: Turn): void {
  if (issues.outcome !== 'passed' && issues.outcome !== 'failed') Object.assign(test, { fails: false })
}

function skipNote(issues: Issue[]): string {
  return issues
    .map(({ step, error }) =>
      step ? `${step.kind} ${step.outcome}: ${step.sentence} (${step.problem?.message})` : error.message,
    )
    .join('; ')
}

export function recordMeta(task: RunnerTask, turn: Turn, record: AttemptRecord | undefined): void {
  const attempts = [...(task.meta.android?.attempts ?? []), ...(record ? [record] : [])]
  const { state, note, retryCount = 0 }: Partial<Result> = task.result ?? {}
  const steps = withChecks(record?.steps ?? [])
  task.meta.android = {
    modelCalls: attempts.reduce((total, { usage }) => total + usage.modelCalls, 0),
    checks: turn.issues.checks.map(({ result }) => result),
    outcome: turn.issues.outcome,
    note,
    flaky: state === 'pass' && retryCount > 0,
    healed: steps.some(({ source }) => source === 'healed'),
    attempts,
  }
}

/** Hands the verdicts to Vitest's own reporters, such as JUnit's and GitHub's. */
export async function annotateVerdicts(test: RunnerTestCase, turn: Turn): Promise<void> {
  for (const { result, site } of turn.issues.checks) {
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
