// What Studio's server and its page say to each other. The page imports only these types.
import type { Point, Rect, Size } from '../screen/geometry.ts'
import type { AttemptRecord, CheckKind, Outcome, StepRecord } from '../trace/record.ts'
import type { TestRun } from '../trace/test-run.ts'

type StepKind = 'task' | CheckKind

export interface DraftSentence {
  kind: StepKind
  sentence: string
}

/** All that the page shows, bar the screen. It is sent whole after each change. */
export interface StudioState {
  project: ProjectView
  devices: DeviceView[]
  /** Why there is no device, and what to do about it. */
  noDevice?: string
  /** The device that the page shows. */
  selected?: string
  draft: DraftView
  /** The sentence that runs now, or ran last, on that device. */
  latest?: TryView
  specRun?: SpecRunView
  /** The test that waits in `mobile.pause()`. */
  pause?: { test: string; place?: string }
  /** Grows when a trace or a spec has been written. */
  revision: number
}

interface ProjectView {
  name: string
  app?: string
  /** Why the app could not be started on the device that the page shows. */
  appProblem?: string
  model?: string
  isDemo: boolean
  /** Saving writes one if there is none. */
  hasConfig: boolean
  runner: 'vitest' | 'jest'
}

export interface DeviceView {
  serial: string
  /** `idle`: online, and not opened yet. `elsewhere`: another run has it. */
  status: 'idle' | 'connecting' | 'ready' | 'elsewhere' | 'offline'
  detail?: string
  model?: string
  androidVersion?: string
  /** The work that has the phone comes first. */
  queue: TurnView[]
}

export interface TurnView {
  id: number
  title: string
  /** Who asked for it, such as `Studio` or `vitest-android run`. */
  from: string
  isRunning: boolean
  progress?: string
  takesInstructions: boolean
  since: number
}

export interface DraftView {
  steps: StepView[]
  /** A secret's text is never sent. */
  values: { name: string; text?: string; variable?: string; isSet: boolean }[]
  clearsData: boolean
  /** The steps are being run from the start. */
  isRunning: boolean
  canUndo: boolean
  /** What was last saved, until a step changes. */
  saved?: Saved
}

export interface StepView extends DraftSentence {
  id: number
  isRunning: boolean
  /** How it went the last time that it ran. */
  record?: StepRecord
}

export interface TryView extends DraftSentence {
  isRunning: boolean
  record?: StepRecord
}

export interface Saved {
  file: string
  test: string
  /** Other files that were written. */
  also: string[]
  /** What the reader should know, such as a step that still needs a model. */
  notes: string[]
}

export interface Frame {
  /** Grows when the picture or the elements change. */
  version: number
  /** Names the picture. Absent when the app forbids screenshots. */
  picture?: number
  /** Names the read that `elements` came from. */
  read: number
  /** In the pixels of the elements' boxes. */
  size: Size
  package: string
  elements: ElementView[]
  keyboard?: Rect
}

export interface ElementView {
  index: number
  role: string
  label: string
  id: string
  bounds: Rect
  isControl: boolean
  isFocused: boolean
  isPassword: boolean
}

/** A sentence that was tested against the screen. With `needsText`, the text is still to be typed. */
export interface Offer extends DraftSentence {
  needsText?: boolean
}

export type Gesture =
  | { is: 'tap' | 'longPress'; at: Point }
  | { is: 'swipe'; from: Point; to: Point }
  | { is: 'type'; text: string; into?: number }

export interface SpecSummary {
  /** Relative to the project, with forward slashes. */
  file: string
  isRecorded: boolean
  /** It is a Maestro flow, or the config.yaml that orders some. */
  isFlow?: boolean
}

export interface SpecView extends SpecSummary {
  source: string
  /** The steps of a spec that is code, and of a Maestro flow, are known only once it has run. */
  tests: { name: string; steps?: DraftSentence[] }[]
  problem?: string
}

export interface SpecRunView {
  file: string
  status: 'running' | 'passed' | 'failed' | 'stopped'
  /** The step before which it waits. */
  waitsAt?: { test: string; step: number }
  tests: TestRun[]
  /** What the test runner printed. */
  output: string
  error?: string
}

export interface TraceSummary {
  id: string
  title: string
  /** Such as `Studio`, or a spec's file. */
  from?: string
  status: 'running' | 'completed' | 'failed' | 'cancelled'
  outcome?: Outcome
  start: number
  stop?: number
}

export interface TraceView extends TraceSummary, Partial<AttemptRecord> {
  steps: StepRecord[]
  error?: string
}

type Nothing = Record<string, never>

/** Each is a POST to `api/<name>`, with JSON both ways. */
export interface Calls {
  /** Waits for a frame after this version, and gives nothing if none comes for a while. */
  frame(input: { serial: string; after: number }): Frame | undefined
  offers(input: { read: number; index: number }): Offer[]
  examples(input: Nothing): { actions: string[]; checks: string[] }
  /** Each of these three says whether it passed. */
  try(input: DraftSentence & { keep: boolean }): boolean
  gesture(input: { read: number; gesture: Gesture; keep: boolean }): boolean
  runSteps(input: { only?: number }): boolean
  restartApp(input: Nothing): void
  addStep(input: DraftSentence): void
  editStep(input: DraftSentence & { id: number }): void
  moveStep(input: { id: number; to: number }): void
  removeSteps(input: { ids: number[] }): void
  undo(input: Nothing): void
  setValue(input: { name: string; text?: string; isSecret: boolean }): void
  setClearsData(input: { clearsData: boolean }): void
  save(input: { name: string; file: string; overwrite: boolean }): 'saved' | 'exists' | 'failed'
  select(input: { serial: string }): void
  stop(input: { id: number }): void
  instruct(input: { id: number; text: string }): void
  specs(input: Nothing): SpecSummary[]
  spec(input: { file: string }): SpecView
  runSpec(input: { file: string; test?: string; stepping?: boolean; recordAgain?: number }): void
  /** Lets a spec or a paused test go on. With `stepping`, a spec waits again before its next step. */
  resume(input: { stepping: boolean }): void
  traces(input: Nothing): TraceSummary[]
  trace(input: { id: string }): TraceView
}
