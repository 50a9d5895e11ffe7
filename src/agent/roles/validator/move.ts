import type { Action } from '../../../actions/action.ts'
import type { ScriptStep } from '../../../plan/script.ts'
import type { Point, Rect } from '../../../screen/geometry.ts'
import type { Element } from '../../../screen/screen.ts'
import type { Observation } from '../../perception/perception.ts'
import type { Naming } from '../../task/values/named-values.ts'
import type { StepPicture } from '../summarizer/screenshots.ts'

/** What a model chose, on the screen that it was shown. `foundAs` describes what the Explorer found. */
export type ChosenTarget = { observation: Observation; label: string; foundAs?: string } & (
  | { element: Element }
  | { point: Point }
)

/** An action that a decider wants done. */
export interface Move {
  step: ScriptStep
  origin: 'literal' | 'recorded' | 'model'
  choice?: ChosenTarget
  reasoning?: string
  /** A scripted action with its placeholders, before they were filled. */
  written?: Action
  naming?: Naming
  /** It only puts a pop-up away, so it belongs in a rule and not in the task's recording. */
  isInterruption?: boolean
}

/** A vetted place to touch on the live screen. */
export interface Aim {
  observation: Observation
  point: Point
  box: Rect
  /** An earlier read of the same screen whose screenshot is already taken. */
  picturedOn?: Observation
  /** Absent for a target with no node. */
  element?: Element
  /** The words that are aimed at, when they are only a part of the element. Such a tap may miss. */
  part?: string
}

/** A move that the device took. */
export interface Performed {
  title: string
  before: Observation
  aim?: Aim
  picture?: StepPicture
  /** Something on the screen changed in answer, or nothing needed to. */
  changed: boolean
}
