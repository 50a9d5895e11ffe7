import type { OpenedFile } from '../host/project.ts'
import { withChecks } from '../trace/explain.ts'
import type { AndroidMeta } from '../trace/meta.ts'
import type { AttemptRecord } from '../trace/record.ts'
import type { Issue, Issues } from './issues.ts'

export type Policies = Pick<OpenedFile, 'onInconclusive' | 'onUnchecked'>

/** What the runner knows of an attempt. */
interface RunnersView {
  /** Errors that are not among the issues. */
  hasOwnErrors: boolean
  skippedItself: boolean
  failedBefore: boolean
}

export function isRed({ outcome }: Issue, policies: Policies): boolean {
  if (outcome === 'inconclusive') return policies.onInconclusive === 'fail'
  if (outcome === 'unchecked') return policies.onUnchecked === 'fail'
  return true
}

/** The result that an attempt's issues give its test. With none, the runner's own result stands. */
export function resultOf(
  { all }: Issues,
  policies: Policies,
  { hasOwnErrors, skippedItself, failedBefore }: RunnersView,
): { state: 'fail'; errors: Error[] } | { state: 'skip'; note: string } | undefined {
  const red = all.filter((issue) => isRed(issue, policies))
  if (red.length > 0 || hasOwnErrors) return { state: 'fail', errors: red.map(({ error }) => error) }
  // A skip would wipe out the failure of an earlier attempt.
  if (failedBefore && (all.length > 0 || skippedItself)) return { state: 'fail', errors: all.map(({ error }) => error) }
  const notes = all.map(({ step, error }) =>
    step ? `${step.kind} ${step.outcome}: ${step.sentence} (${step.problem?.message})` : error.message,
  )
  return all.length > 0 ? { state: 'skip', note: notes.join('; ') } : undefined
}

/** A test that is expected to fail expects the app to be wrong, which a fault or a missing verdict does not show. */
export function mayFailAsExpected({ outcome }: Issues): boolean {
  return outcome === 'passed' || outcome === 'failed'
}

/** @param earlier what the test or suite carries from its earlier attempts or hooks */
export function metaOf(
  earlier: AndroidMeta | undefined,
  issues: Issues,
  record: AttemptRecord | undefined,
  { note, flaky = false }: { note?: string; flaky?: boolean } = {},
): AndroidMeta {
  const attempts = [...(earlier?.attempts ?? []), ...(record ? [record] : [])]
  return {
    modelCalls: attempts.reduce((total, { usage }) => total + usage.modelCalls, 0),
    checks: issues.checks.map(({ result }) => result),
    outcome: issues.outcome,
    note,
    flaky,
    healed: withChecks(record?.steps ?? []).some(({ source }) => source === 'healed'),
    attempts,
  }
}
