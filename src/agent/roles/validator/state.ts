import type { Values } from '../../../core/params.ts'
import type { Screen } from '../../../screen/screen.ts'
import type { Observation } from '../../perception/perception.ts'

/** What the validator keeps from one action to the next. Only it writes here. */
export interface ValidatorState {
  lastAction?: LastAction
  /** Some target has been seen to move between two reads. */
  hasSeenMotion?: boolean
  /** The test has made a stroke, so a list may not be at its start. */
  hasScrolled?: boolean
  /** By `Remember T as {name}`. */
  remembered?: Values
  /** Where we put the keyboard away to look or reach under it, unless it has been up since. */
  hidKeyboardOn?: Screen
  clips?: Clip[]
  lastSurvey?: Survey & { views: string[]; disturbedAt: number }
}

/** A screen recording that the test asked for. */
export interface Clip {
  name: string
  mp4?: Buffer
  /** Why there is none. */
  missing?: string
}

interface LastAction {
  title: string
  before: Observation
  changed: boolean
  /** As opposed to a launch or a link, after which an app goes on loading. */
  wasTouch: boolean
  /** For the report of a red step after it, when the action may not have done what its sentence meant. */
  hint?: string
}

/** Views of a whole list from top to bottom, or why an end was not reached. */
export type Survey = { pages: Screen[]; cutShort?: undefined } | { pages?: undefined; cutShort: string }
