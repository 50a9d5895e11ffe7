import type { AgentEvent, TraceEvent } from '../core/events.ts'
import type { Device } from '../device/device.ts'
import type { Values } from '../core/params.ts'
import type { Baselines } from '../recording/baselines.ts'
import type { Screen } from '../screen/screen.ts'
import type { PictureStore } from '../trace/picture-store.ts'
import type { StepRecord } from '../trace/record.ts'
import type { PassedChecks } from './assertions/passed-checks.ts'
import type { AppUnderTest } from './perception/app.ts'
import type { Asker } from './roles/asker.ts'
import type { Masking } from './perception/masking.ts'
import type { AttemptRecordings } from './recordings/attempt-recordings.ts'
import type { Observation, Perception } from './perception/perception.ts'
import type { ValidatorState } from './roles/validator/state.ts'
import type { Settings } from './settings.ts'

/** What the user has told a running task. */
interface Guidance {
  /** Not yet shown to the Operator. */
  unread: string[]
  isLoopReleased: boolean
}

/** All that one step works with. */
export interface Context {
  settings: Settings
  device: Device
  app: AppUnderTest
  perception: Perception
  pictureStore: PictureStore
  recordings: AttemptRecordings
  baselines: Baselines
  validator: ValidatorState
  passedChecks: PassedChecks
  masking: Masking
  guidance: Guidance
  asker: Asker
  /** Aborted, with a `Halt` as its reason, when the step is out of time or its test has ended. */
  signal: AbortSignal
  values: Values
  record: StepRecord
  emit(event: AgentEvent): void
  /** Puts a pop-up away, unless `topic` is about it. Says whether it did. */
  interrupt(context: Context, observation: Observation, topic: Topic): Promise<boolean>
}

/** What a step or a check concerns, so that a pop-up that it is about is left alone. Of a free sentence, a model is asked. */
export type Topic = ((screen: Screen) => boolean) | { sentence: string }

export function newRecord(kind: StepRecord['kind'], sentence: string): StepRecord {
  const start = Date.now()
  const empty = { events: [], checks: [], modelCalls: 0 }
  // A step starts as `unchecked`, so it cannot pass by default.
  return { kind, sentence, source: 'live', outcome: 'unchecked', ...empty, start, stop: start }
}

/** Says what the step is busy with. The trace does not keep it. */
export function status(context: Context, title: string): void {
  context.emit({ kind: 'status', title })
}

/** Reports an event, and keeps it in the step's record. */
export function note(context: Context, kind: TraceEvent['kind'], title: string, detail?: string): TraceEvent {
  const start = Date.now()
  const { masking } = context
  const event = { kind, title: masking.write(title), detail: detail && masking.write(detail), start, stop: start }
  context.record.events.push(event)
  context.emit(event)
  return event
}

/** Starts from `observation`, and puts pop-ups away until there is none. */
export async function withoutPopups(context: Context, observation: Observation, topic: Topic): Promise<Observation> {
  context.signal.throwIfAborted()
  let current = observation
  while (await context.interrupt(context, current, topic)) current = await context.perception.settle()
  return current
}

/** The screen as a model should meet it: loaded, at rest, with no pop-up, and with its picture taken. */
export async function restingView(context: Context, sentence: string, patience: number): Promise<Observation> {
  const observation = await withoutPopups(context, await context.perception.loaded(patience), { sentence })
  await observation.shot()
  return observation
}

/** As `restingView`, for the Checker: a text that the screenshot does not show is marked, and is no evidence. */
export async function viewToJudge(context: Context, sentence: string, patience: number): Promise<Observation> {
  const observation = await restingView(context, sentence, patience)
  await context.perception.lookCloser(observation, observation.screen.elements)
  return observation
}
