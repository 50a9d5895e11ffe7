import type { Action } from '../actions/action.ts'
import type { Predicate } from '../claims/predicate.ts'
import type { ScreenMark } from '../screen/mark.ts'
import type { TargetPicture } from '../screen/pictures/template.ts'
import type { ValueReader } from '../screen/reader.ts'

export type { ScreenMark, ValueReader }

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
  /** The field stayed in its place and kept what was typed. It saves the read that waits for the focus. */
  keepsText?: boolean
  /** Stands in for the target, whose selector is then empty. */
  picture?: TargetPicture
  /** How the Explorer's target was described. It lets other tests find it, and never picks a target. */
  foundAs?: string
  /** Follows the step before it at once, with no settling: its control would vanish. */
  burst?: boolean
}

/** One clause of a literal sentence. */
export interface Clause {
  /** From `If <check>, …`: it runs only when that holds. */
  when?: Predicate
  /** From `Repeat 3 times: …`. */
  times?: number
  /** From `While <check>, …`. */
  whileTrue?: Predicate
  /** From `Wait until <check>`. */
  until?: { predicate: Predicate; timeout?: number }
  steps: ScriptStep[]
  /** What else its condition or loop governs, after `steps`. */
  inner?: Clause[]
}

/** Every step, whether or not it will run. */
export function stepsIn(clauses: Clause[]): ScriptStep[] {
  return clauses.flatMap(({ steps, inner = [] }) => [...steps, ...stepsIn(inner)])
}

/** It loops, waits or remembers, which neither a list of steps nor a model can stand in for. */
export function hasFlow(clauses: Clause[]): boolean {
  const steers = ({ times, whileTrue, until, inner }: Clause): boolean =>
    (times ?? whileTrue ?? until ?? inner) !== undefined
  return clauses.some(steers) || stepsIn(clauses).some(({ action }) => action.do === 'remember')
}
