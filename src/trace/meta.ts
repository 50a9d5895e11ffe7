import type { AttemptRecord, CheckKind, Outcome, Verdict } from './record.ts'

export interface CheckResult {
  kind: CheckKind
  claim: string
  verdict: Verdict
  evidence: string
}

/** What each phone test carries as `meta.android`. */
export interface AndroidMeta {
  /** Over all attempts. */
  modelCalls: number
  /** Of the last attempt. */
  checks: CheckResult[]
  /** The worst thing that happened in the last attempt's steps. The user's own code may still have failed the test. */
  outcome: Outcome
  /** Why the test was skipped. */
  note?: string
  /** It passed on a retry. */
  flaky: boolean
  healed: boolean
  /** Oldest first. */
  attempts: AttemptRecord[]
}
