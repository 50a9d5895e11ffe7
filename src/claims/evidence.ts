import type { Element, Screen } from '../screen/screen.ts'

export const STATES = ['on', 'off', 'enabled', 'disabled', 'selected'] as const
export type ControlState = (typeof STATES)[number]

export const COMPARISONS = ['=', '<', '<=', '>', '>='] as const
export type Comparison = (typeof COMPARISONS)[number]

export const PROBES = [
  'foreground',
  'notifications',
  'battery',
  'packages',
  'alarms',
  'setting',
  'prop',
  'content',
] as const

/** A read-only question to the device. */
export interface Probe {
  name: (typeof PROBES)[number]
  /** `setting`: `global/airplane_mode_on`. `prop`: its key. `content`: a `content://` URI. The others take none. */
  argument?: string
}

export interface PostedNotification {
  package: string
  /** By field: `title`, `text` and so on. */
  texts: Record<string, string>
}

/** What a literal check can ask of the phone itself. Models are shown none of it. */
export interface PhoneFacts {
  keyboard: boolean
  /** `written`: during this test, or before it. */
  clipboard: { text: string; written: 'during' | 'before' | 'unknown' }
  notifications: PostedNotification[]
  airplaneMode: boolean
  /** `yes`, `no`, `auto` or one of Android's schedules. */
  darkMode: string
}

/** All that a predicate may look at. */
export interface Evidence {
  screen: Screen
  /** Toasts that the last task caused. */
  toasts: string[]
  /** The screen's list from its first row to its last, in overlapping views; absent until it has been surveyed. */
  pages?: Screen[]
  /** The screen on which the last task began. */
  before?: Screen
  /** The screen as it was before the test first touched the phone. */
  opening?: Screen
  probes?: { probe: Probe; output: string }[]
  phone?: Partial<PhoneFacts>
}

export interface Evaluation {
  /**
   * - `holds`
   * - `differs`: the subject is there, with another value or state
   * - `missing`: the subject is not there
   * - `unclear`: code will not guess (several candidates, part of a label, a blank screen, an unsurveyed list)
   */
  outcome: 'holds' | 'differs' | 'missing' | 'unclear'
  expected: string
  seen: string
  /** The elements of `evidence.screen` that the evaluation rests on. */
  cited: Element[]
  /** It is unclear because the wanted text is only in the field that has the focus. */
  isJustTyped?: boolean
}
