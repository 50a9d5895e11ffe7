import { explain, withChecks, outcomeOfLateProblem, worstOf } from '../trace/explain.ts'
import type { CheckResult } from '../trace/meta.ts'
import type { Outcome, Problem, Reason, StepRecord } from '../trace/record.ts'
import { pointAt, type NotPassed, type Site, StepError } from './errors.ts'

/** Something that keeps an attempt from being green, whether or not the spec catches its error. */
export interface Issue {
  outcome: NotPassed
  error: Error
  step?: StepRecord
}

const NEVER_EXCUSED = new Set<Reason | undefined>(['app-crashed', 'device-fault', 'stopped'])

/** What has gone wrong in one attempt so far, and where each check was asked for. */
export class Issues {
  all: Issue[] = []
  checks: { result: CheckResult; site: Site; step: StepRecord }[] = []

  get outcome(): Outcome {
    return worstOf(this.all.map(({ outcome }) => outcome))
  }

  add<E extends Error>(outcome: NotPassed, error: E): E {
    this.all.push({ outcome, error })
    return error
  }

  /** Takes in a step and its checks. Gives the error that the step must throw, if any. */
  takeStep(step: StepRecord, site: Site, { soft = false } = {}): Error | undefined {
    const found = withChecks([step]).flatMap((part) => this.take(part, site))
    const stopping = found.filter(({ step: part }) => part && stopsTest(part, soft))
    const worst = worstOf(stopping.map(({ outcome }) => outcome))
    return stopping.find(({ outcome }) => outcome === worst)?.error
  }

  /** Takes back the failures that a flow's `optional` or `retry` allows for: all of these, or none. */
  excuse(issues: Issue[]): boolean {
    // With no step, it is a script's assertion that failed, or else a mistake in the spec.
    const isExcusable = ({ step, outcome }: Issue): boolean =>
      step ? !NEVER_EXCUSED.has(step.problem?.reason) : outcome === 'failed'
    if (!issues.every(isExcusable)) return false
    for (const step of issues.flatMap((issue) => issue.step ?? [])) {
      step.excused = true
      const title = `Did not pass, and was optional or tried again: ${step.sentence}`
      step.events.push({ kind: 'warning', title, start: step.stop, stop: step.stop })
    }
    this.checks = this.checks.filter(({ step }) => !step.excused)
    this.all = this.all.filter((issue) => !issues.includes(issue))
    return true
  }

  /** What no step has reported: a crash, or an error that came just after the last check. */
  takeLateProblem(problem: Problem, site: Site): void {
    if (this.all.some(({ step }) => step && hasCrashed(step))) return
    const message = [`${problem.message} (${problem.reason})`, problem.stack].filter(Boolean).join('\n\n')
    const outcome = outcomeOfLateProblem(problem)
    this.add(outcome, pointAt(site, new StepError(outcome, message)))
  }

  private take(step: StepRecord, site: Site): Issue[] {
    if (isCheck(step)) this.checks.push({ result: checkResultOf(step), site, step })
    const { outcome } = step
    if (outcome === 'passed') {
      if (isCheck(step)) this.all = this.all.filter((issue) => !isClearedBy(step, issue))
      return []
    }
    const isPlainNo = step.kind === 'sees' && outcome === 'failed' && !hasCrashed(step)
    if (isPlainNo) return []
    const issue = { outcome, step, error: pointAt(site, new StepError(outcome, explain(step))) }
    this.all.push(issue)
    return [issue]
  }
}

export function checkResultOf(step: StepRecord): CheckResult {
  return {
    kind: step.kind === 'verify' ? 'verify' : 'assert',
    claim: step.sentence,
    // A fault of device or model left the claim with no usable answer.
    verdict: step.outcome === 'broken' ? 'inconclusive' : step.outcome,
    evidence: step.evidence ?? step.problem?.message ?? '',
  }
}

function isCheck({ kind }: StepRecord): boolean {
  return kind === 'verify' || kind === 'assert'
}

function hasCrashed({ problem }: StepRecord): boolean {
  return problem?.reason === 'app-crashed'
}

function stopsTest(step: StepRecord, soft: boolean): boolean {
  if (!isCheck(step) || step.outcome === 'broken' || hasCrashed(step)) return true
  return step.outcome !== 'unchecked' && !soft
}

function isClearedBy(pass: StepRecord, { step }: Issue): boolean {
  return step?.kind === 'verify' && step.outcome === 'failed' && !hasCrashed(step) && step.sentence === pass.sentence
}
