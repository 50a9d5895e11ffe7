import type { Verdict } from '../trace/record.ts'
import type { PlanCheck } from './plan.ts'

export interface CheckVerdict {
  verdict: Verdict
  evidence: string
}

/** Every verdict on a plan's checks, kept by the check's id. Nothing is ever taken out. */
export class Ledger {
  private readonly checkVerdicts = new Map<string, CheckVerdict[]>()

  add(check: PlanCheck, checkVerdict: CheckVerdict): void {
    this.checkVerdicts.set(check.id, [...(this.checkVerdicts.get(check.id) ?? []), checkVerdict])
  }

  /** A failed assert stays failed, and only a later pass clears a failed verify. */
  resultFor(check: PlanCheck): CheckVerdict {
    let standing: CheckVerdict = { verdict: 'unchecked', evidence: 'It was never judged.' }
    for (const checkVerdict of this.checkVerdicts.get(check.id) ?? []) {
      const mayClearFailure = check.kind === 'verify' && ['passed', 'failed'].includes(checkVerdict.verdict)
      if (standing.verdict !== 'failed' || mayClearFailure) standing = checkVerdict
    }
    return standing
  }
}
