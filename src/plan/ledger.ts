import type { Verdict } from '../trace/record.ts'
import type { PlanCheck } from './plan.ts'

export interface Ruling {
  verdict: Verdict
  evidence: string
}

/** Every verdict on a plan's checks, kept by the check's id. Nothing is ever taken out. */
export class Ledger {
  private readonly rulings = new Map<string, Ruling[]>()

  add(check: PlanCheck, ruling: Ruling): void {
    this.rulings.set(check.id, [...(this.rulings.get(check.id) ?? []), ruling])
  }

  /** A failed assert stays failed, and only a later pass clears a failed verify. */
  rulingOn(check: PlanCheck): Ruling {
    let standing: Ruling = { verdict: 'unchecked', evidence: 'It was never judged.' }
    for (const ruling of this.rulings.get(check.id) ?? []) {
      const mayClearFailure = check.kind === 'verify' && ['passed', 'failed'].includes(ruling.verdict)
      if (standing.verdict !== 'failed' || mayClearFailure) standing = ruling
    }
    return standing
  }
}
