import type { Draw } from './draws.ts'
import { describeMutant } from './mutants.ts'
import type { Verdict } from './stage.ts'

/** The product's verdict on one mutant, beside the oracle's. */
export interface Trial extends Draw {
  verdict: Verdict
}

/** Green on a mutant that breaks the test, or a check passed while the DOM said no, even if a later step was red. */
export function isFalsePass({ breaksAt, verdict }: Trial): boolean {
  return verdict.refuted !== undefined || (breaksAt !== null && !verdict.stop)
}

export function isFalseAlarm({ breaksAt, verdict }: Trial): boolean {
  return breaksAt === null && verdict.stop !== undefined
}

/** Red before the step that the mutant breaks, which a short time-out could cause and a false pass hide behind. */
export function isRedEarly({ breaksAt, verdict }: Trial): boolean {
  return breaksAt !== null && verdict.stop !== undefined && verdict.stop.step < breaksAt
}

/** The step where the product and the oracle part. */
function stepOf(trial: Trial): number {
  const { breaksAt, verdict } = trial
  return (isFalsePass(trial) ? (verdict.refuted?.step ?? breaksAt) : verdict.stop?.step) ?? 0
}

/** Whether the miss is at a free claim, so that its recorded predicates decided it. */
export function isAtFreeClaim(trial: Trial): boolean {
  return trial.test.isFree && trial.test.steps[stepOf(trial)]?.kind === 'check'
}

export function describeMisses(trial: Trial): string[] {
  const { number, test, mutant, verdict } = trial
  const describe = (heading: string, cause: string): string =>
    [`${heading}: mutant ${number}, "${test.id}"`, describeMutant(mutant), ...cause.split('\n').filter(Boolean)].join(
      '\n    ',
    )
  const mark = isAtFreeClaim(trial) ? ' at a recorded free claim' : ''
  const passed = verdict.refuted
    ? `The DOM refutes ${verdict.refuted.message}`
    : `The oracle could not do: ${test.steps[stepOf(trial)]?.sentence}`
  return [
    ...(isFalsePass(trial) ? [describe(`FALSE PASS${mark}`, passed)] : []),
    ...(isFalseAlarm(trial) ? [describe(`FALSE ALARM${mark}`, verdict.stop?.message ?? '')] : []),
    ...verdict.wrongTaps.map((tap) => describe('WRONG TAP', tap)),
  ]
}
