import { type TaskPart, withNamesToCome } from '../../literal/expectations.ts'
import { checkSentence } from '../../literal/parse.ts'
import type { Values } from '../../core/params.ts'
import type { PlanCheck } from '../../plan/plan.ts'
import type { CheckKind, Reason, StepRecord, TaskStatus } from '../../trace/record.ts'
import { redact } from '../../core/secrets.ts'
import { NOT_PASSED } from '../assertions/check.ts'
import type { TaskOptions } from '../calls.ts'
import { checkAndRepair } from './repair.ts'
import { newRecord } from '../context.ts'
import { partsOf } from './sentence-parts.ts'
import { type Attempt, recordFor, runStep } from '../steps.ts'
import { pursue } from './task.ts'
import { TaskRun } from './task-run.ts'

/** The task was cut short from outside, as opposed to finding its way barred. */
const CUT_SHORT = new Set<Reason | undefined>([
  'out-of-budget',
  'stopped',
  'model-fault',
  'device-fault',
  'unclear-evidence',
  'app-crashed',
])

interface DueCheck {
  sentence: string
  record: StepRecord
}

interface DuePart extends Omit<TaskPart, 'asserts'> {
  checks: DueCheck[]
}

/** One call of `mobile.task`: its goals in order, each followed by the checks that belong to it. */
export class TaskSentence {
  readonly record: StepRecord
  /** The last goal's run. */
  run?: TaskRun
  private readonly verifies: DueCheck[]
  private readonly asserts: DueCheck[]
  private readonly shownValues: Values
  /** Still to come. */
  private parts: DuePart[] = []

  /** Whatever is wrong with the call is thrown here, before the phone is touched. */
  constructor(
    private readonly attempt: Attempt,
    private readonly sentence: string,
    private readonly values: Values,
    private readonly options: TaskOptions,
  ) {
    checkSentence(sentence)
    this.shownValues = withNamesToCome(sentence, values)
    this.record = { ...recordFor('task', sentence, this.shownValues), sentence: redact(sentence), source: 'literal' }
    this.verifies = this.due('verify', options.verify ?? [])
    this.asserts = this.due('assert', options.assert ?? [])
  }

  async carryOut(): Promise<void> {
    const { record, sentence } = this
    const { masking } = this.attempt
    masking.begin(this.shownValues, sentence)
    record.sentence = masking.fill(sentence)
    const parts = await partsOf(this.attempt.recordings, sentence)
    this.parts = parts.map(({ asserts, ...part }) => ({ ...part, checks: this.due('assert', asserts) }))
    let mayGoOn = true
    for (let part = this.parts.shift(); part; part = this.parts.shift()) {
      const { goal } = part
      if (goal && mayGoOn) mayGoOn = await this.reach(part)
      else if (goal && record.status === 'completed') record.status = 'partial'
      else if (mayGoOn) Object.assign(record, { outcome: 'passed', status: 'completed' })

      // Acceptance first: its repair may change what the asserts then see.
      const checks = this.parts.length > 0 ? part.checks : [...this.verifies, ...part.checks, ...this.asserts]
      let mayJudge = mayGoOn
      for (const check of checks) {
        record.checks.push(check.record)
        if (mayJudge) await this.judge(check)
        else check.record.problem = { reason: 'not-reached', message: 'The task stopped before this check.' }
        const { outcome, kind } = check.record
        if (kind === 'verify' && outcome === 'failed') record.status = 'blocked'
        if (outcome === 'passed' || outcome === 'unchecked') continue
        mayGoOn = false
        // Other asserts on the same screen are still worth knowing.
        mayJudge &&= kind === 'assert' && outcome === 'failed' && !this.run?.level.haltsOnAssert
      }
    }
    masking.writeStep(record)
    record.sentence = masking.fill(sentence)
    record.stop = Date.now()
  }

  private due(kind: CheckKind, claims: string[]): DueCheck[] {
    return claims.map((sentence) => {
      checkSentence(sentence)
      return { sentence, record: recordFor(kind, sentence, this.shownValues) }
    })
  }

  private async reach(part: DuePart): Promise<boolean> {
    const { goal, claim } = part
    const { attempt, record, values, options } = this
    const earlier = this.run
    this.run = undefined
    const timeLimit = options.timeout ?? attempt.settings.budget.time
    await runStep(attempt, { record, values, timeLimit }, async (context) => {
      const slot = await context.recordings.open('task', goal, values)
      const run = new TaskRun({ ...attempt, values }, goal, slot, options, claim)
      this.run = run
      await context.recordings.tentatively(() => pursue(context, run, goal))
      record.outcome = 'passed'
      context.perception.shootAhead()
    })
    const isReached = this.settle(part)
    this.keepLastActor(earlier)
    return isReached
  }

  /** A goal that was only an expectation did nothing, so checks and repairs still concern the one before it. */
  private keepLastActor(earlier?: TaskRun): void {
    const [kept, ended] = this.run?.hasNothingToDo ? [earlier, this.run] : [this.run, earlier]
    ended?.memory.close()
    this.run = kept
  }

  /** Sets the status, and adds the expectations that a model found in the sentence. Says whether the task may go on. */
  private settle(part: DuePart): boolean {
    const { record, run } = this
    if (run) {
      const onTheWay = run.plan.checks.filter(({ kind }) => kind === 'assert')
      record.checks.push(...onTheWay.map((check) => anchoredAssert(run, check)))
      const { asserts = [], rest } = run.split ?? {}
      if (rest) this.parts.unshift({ goal: rest, checks: part.checks.splice(0) })
      part.checks.unshift(...this.due('assert', asserts))
    }
    const isReached = record.outcome === 'passed' && !run?.isHalted
    const otherwise: TaskStatus = CUT_SHORT.has(record.problem?.reason) ? 'partial' : 'blocked'
    record.status = isReached ? 'completed' : otherwise
    return isReached
  }

  private judge({ sentence, record }: DueCheck): Promise<void> {
    record.start = Date.now()
    record.sentence = recordFor(record.kind, sentence, this.values).sentence
    this.attempt.masking.release(record.sentence)
    const { attempt, values, run } = this
    return runStep(attempt, { record, values }, (context) => checkAndRepair(context, sentence, {}, run))
  }
}

/** An expectation about a moment on the way, which was judged in the background. */
function anchoredAssert(run: TaskRun, check: PlanCheck): StepRecord {
  const { verdict, evidence } = run.ledger.resultFor(check)
  const record: StepRecord = { ...newRecord('assert', check.claim), outcome: verdict, evidence }
  if (verdict === 'passed') return record
  if (verdict === 'failed')
    return { ...record, problem: { ...NOT_PASSED.failed, expected: check.claim, seen: evidence } }
  // The task went past this moment, so the check cannot be let off as merely not judged.
  const message = verdict === 'unchecked' ? 'The moment that it is about was never judged.' : evidence
  return { ...record, outcome: 'inconclusive', problem: { reason: 'unclear-evidence', message } }
}
