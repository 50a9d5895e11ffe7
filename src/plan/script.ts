import type { Action } from '../actions/action.ts'
import type { Predicate } from '../claims/predicate.ts'
import type { Selector } from '../screen/selector.ts'

/** Tells one screen from another: all anchors must be there. */
export interface ScreenMark {
  package: string
  /** One to three, the title first. */
  anchors: Selector[]
}

/** A small picture of a target that has no label or no node. */
export interface TargetPicture {
  /** A base64 PNG. */
  png: string
  /** Its centre and width, as shares of the screen's width and height. */
  x: number
  y: number
  width: number
}

/** Where to read a value off the screen. From then on, `{name}` stands for it in the task. */
export interface ValueReader {
  name: string
  target: Selector
  /** The target's label, with `<value>` for a number to read or `<text>` for anything else, and `<n>` for other numbers. */
  pattern: string
}

export interface ScriptStep {
  action: Action
  /** What is read before the action. */
  reads?: ValueReader[]
  /** How long to wait for the target, in ms, when the sentence says so. */
  timeout?: number
  /** The screen that the step was recorded on. */
  screen?: ScreenMark
  /** Where the target was, as `[left,top][right,bottom]`. It saves a second read and never picks a target. */
  bounds?: string
  /** Stands in for the target, whose selector is then empty. */
  picture?: TargetPicture
  /** Follows the step before it at once, with no settling: its control would vanish. */
  burst?: boolean
}

/** One clause of a literal sentence. */
export interface Clause {
  /** From `If <check>, …`: the steps run only when it holds. */
  when?: Predicate
  steps: ScriptStep[]
}
