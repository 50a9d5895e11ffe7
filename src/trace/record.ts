// The record of what happened. It is plain JSON with no secret in it, and every report renders it.

import type { ModelCall, Picture, TraceEvent } from '../core/events.ts'

export type Verdict = 'passed' | 'failed' | 'inconclusive' | 'unchecked'

/** A verdict, or `broken`: a task that could not be done, or a fault of device or model. */
export type Outcome = Verdict | 'broken'

export type TaskStatus = 'completed' | 'partial' | 'blocked'

export type CheckKind = 'verify' | 'assert'

/** Who worked the step out. `healed`: a model took over from a stale recording. */
export type Source = 'literal' | 'replayed' | 'healed' | 'live'

/** Why a step did not pass. The names are stable, and reports group by them. */
export type Reason =
  | 'claim-false'
  | 'no-effect'
  | 'app-crashed'
  | 'unclear-evidence'
  | 'no-baseline'
  | 'no-model'
  | 'not-reached'
  | 'out-of-budget'
  | 'target-missing'
  | 'target-ambiguous'
  | 'target-covered'
  | 'target-disabled'
  | 'target-moving'
  | 'row-gone'
  | 'wrong-screen'
  | 'text-not-taken'
  | 'action-refused'
  | 'gave-up'
  | 'going-in-circles'
  | 'goal-not-met'
  | 'bad-recording'
  | 'model-fault'
  | 'device-fault'
  | 'stopped'

export interface Problem {
  reason: Reason
  /** One sentence on what went wrong. */
  message: string
  expected?: string
  seen?: string
  /** The app's own stack, for a crash or an ANR. */
  stack?: string
  /** What to do next. */
  hint?: string
}

/** One sentence of a spec. */
export interface StepRecord {
  kind: 'task' | CheckKind | 'sees' | 'extract' | 'launch'
  /** With its parameters filled in and secrets masked. */
  sentence: string
  source: Source
  /** For a task, how its own work went: its checks have outcomes of their own. For `sees`, `failed` means false. */
  outcome: Outcome
  /** Set when the outcome is not `passed`. */
  problem?: Problem
  /** What a verdict rests on. */
  evidence?: string
  /** The screen that was judged, with the cited elements boxed; or the screen where a task stopped. */
  picture?: Picture
  status?: TaskStatus
  /** A live task's plan in Markdown, with its final marks. */
  plan?: string
  /** Why this step could not be recorded, and so will ask a model again. */
  needsModel?: string
  /** A verify that passed only after its task was reopened. */
  repaired?: boolean
  /** It did not pass, and its flow had said `optional` or `retry`. */
  excused?: boolean
  events: TraceEvent[]
  /** The checks that were given with a task, or split off its sentence. */
  checks: StepRecord[]
  modelCalls: number
  /** Absent when no model answered. */
  calls?: ModelCall[]
  start: number
  stop: number
}

export interface Usage {
  modelCalls: number
  inputTokens: number
  outputTokens: number
  /** Calls by their purpose, such as `plan`, `act` or `check`. */
  byPurpose: Record<string, number>
}

export interface DeviceDetails {
  serial: string
  /** Its place among the run's devices, from 0. */
  index: number
  model?: string
  androidVersion?: string
  screenSize?: string
}

export interface Attachment {
  name: string
  path: string
  contentType: string
  /** Why the file is not there. */
  missing?: string
}

export interface CommandRecord {
  /** Such as `$("~Cart").click()`. */
  title: string
  /** How often it was sent in a row, as when a matcher polls. */
  times: number
  error?: string
  start: number
  stop: number
}

/** One attempt of one test, or one task from the command line. */
export interface AttemptRecord {
  steps: StepRecord[]
  /** What fails the attempt whatever its steps say: a crash or an ANR at any time, or an error just after the last check. Stored traces fix its name. */
  crash?: Problem
  /** The last screen of an attempt that is red although none of its steps is. */
  picture?: Picture
  /** The WebdriverIO commands that the test sent itself. */
  commands?: CommandRecord[]
  usage: Usage
  device: DeviceDetails
  /** For a red attempt: logcat, the page source and the screen recording. */
  attachments: Attachment[]
}
