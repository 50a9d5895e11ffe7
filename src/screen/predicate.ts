import type { Element, Screen } from './screen.ts'
import type { Selector } from './selector.ts'

export const STATES = ['on', 'off', 'enabled', 'disabled', 'selected'] as const
export type State = (typeof STATES)[number]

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

/** A claim as data, in a closed language. Numbers are strings so that they can hold a `{parameter}`. */
export type Predicate =
  | { is: 'visible'; target: Selector }
  /** Not on the screen as it stands. */
  | { is: 'notVisible'; target: Selector }
  /** Nowhere in the list, up to its ends. */
  | { is: 'gone'; target: Selector }
  | { is: 'state'; target: Selector; state: State }
  /** The target's own value, or the value in its row, is this text. Case counts. */
  | { is: 'shows'; target: Selector; text: string }
  /** The one number in the target's value, or in its row, compares so with `value`. */
  | { is: 'number'; target: Selector; compare: Comparison; value: string }
  /** How many elements match, in the whole list. */
  | { is: 'count'; target: Selector; compare: Comparison; value: string }
  /** There is a match, and each one in the whole list contains the text: as whole words, unless `inWord` is set. */
  | { is: 'every'; target: Selector; text: string; inWord?: boolean }
  /** `target` comes before `other` in reading order. */
  | { is: 'before'; target: Selector; other: Selector }
  /** The matches in the whole list are in order: by their numbers if each has one, else by their text. */
  | { is: 'sorted'; target: Selector; order: 'ascending' | 'descending' }
  | { is: 'screenContains'; text: string }
  | { is: 'screenLacks'; text: string }
  | { is: 'toast'; text: string }
  /** The probe's output has this text. */
  | { is: 'probe'; probe: Probe; text: string }

/** All that a predicate may look at. */
export interface Evidence {
  screen: Screen
  /** Toasts that the last task caused. */
  toasts: string[]
  /** The screen's list from its first row to its last, in overlapping views; absent until it has been surveyed. */
  pages?: Screen[]
  probes?: { probe: Probe; output: string }[]
}

export interface Finding {
  /**
   * - `holds`
   * - `differs`: the subject is there, with another value or state
   * - `missing`: the subject is not there
   * - `unclear`: code will not guess (several candidates, part of a label, a blank screen, an unsurveyed list)
   */
  outcome: 'holds' | 'differs' | 'missing' | 'unclear'
  expected: string
  seen: string
  /** The elements of `evidence.screen` that the finding rests on. */
  cited: Element[]
}
