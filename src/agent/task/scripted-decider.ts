import { evaluateAll, needsDwell } from '../../claims/predicate.ts'
import { fill } from '../../core/params.ts'
import { type Plan, planOfOne } from '../../plan/plan.ts'
import { type Clause, hasFlow, type ScriptStep } from '../../plan/script.ts'
import type { TaskEntry } from '../../recording/entry.ts'
import type { Problem } from '../../trace/record.ts'
import { cuesOf, doubtAboutReplay, holds, type Watched, watchReplay } from '../assertions/watch.ts'
import { type Context, note } from '../context.ts'
import { ClauseQueue } from './clauses.ts'
import type { Decider, Review } from './decider.ts'
import { Halt, unclear, UNCLEAR_REVIEW } from '../halt.ts'
import { HealingDecider } from './healing-decider.ts'
import { ModelDecider } from './model-decider.ts'
import type { Decision } from '../roles/operator/operator.ts'
import { isUnchanged, type Observation } from '../perception/perception.ts'
import { Rejoin } from './rejoin.ts'
import type { TaskRun } from './task-run.ts'
import { misplaced } from '../roles/validator/misses.ts'
import type { Performed } from '../roles/validator/move.ts'
import { portableTask } from './values/portable-task.ts'

const DO_THE_FAILED_STEP_FIRST =
  'First do what the failed step was for. More recorded steps follow it, and are replayed for you once they fit the screen.'

type Recorded = { origin: 'recorded'; entry: TaskEntry; isBorrowed: boolean }

/** A literal sentence, or a recording: this test's own, or one `borrowed` from another. Its placeholders are still in it. */
export type Script = { origin: 'literal'; clauses: Clause[] } | Recorded

/** Follows a script with no model, and hands over to one where it no longer fits. */
export class ScriptedDecider implements Decider {
  private readonly clauses: ClauseQueue
  private steps: ScriptStep[] = []
  private last?: Performed

  constructor(
    private readonly context: Context,
    private readonly run: TaskRun,
    private readonly script: Script,
    /** The recorded step to make next. */
    private position = 0,
  ) {
    const clauses = script.origin === 'literal' ? script.clauses : [{ steps: script.entry.steps.slice(position) }]
    this.clauses = new ClauseQueue(context, run, clauses)
  }

  plan(): Promise<Plan> {
    const { run, script } = this
    if (script.origin === 'recorded') {
      const { asserts, goal = run.sentence, rest = '', only = {} } = script.entry
      if (asserts) run.adopt({ goal, asserts, rest })
      // If a model takes over, the steps so far are recorded again.
      for (const name of Object.keys(only)) run.named.tied.add(name)
    }
    return Promise.resolve(planOfOne(run.operatorGoal))
  }

  perceive(): Promise<Observation> {
    return this.context.perception.look({ withPicture: true })
  }

  async decide(): Promise<Decision> {
    if (this.steps.length === 0) this.steps = await this.clauses.next()
    const burstLength = this.steps.findIndex((step, index) => index > 0 && !step.burst)
    const steps = this.steps.splice(0, burstLength < 0 ? this.steps.length : burstLength)
    const moves = steps.map((step) => ({ step, origin: this.script.origin }))
    return { moves, edits: [], isLast: this.steps.length === 0 && this.clauses.isEmpty }
  }

  learnOf(result: Performed | Problem): Decider {
    const { context, script } = this
    if (!('reason' in result)) {
      this.last = result
      this.position += 1
      return this
    }
    const isRecorded = script.origin === 'recorded'
    const problem = isRecorded ? { ...result, hint: context.recordings.rerecordHint } : result
    if (isRecorded && this.lastTouchDidNothing()) throw this.noEffect(result)
    if (isRecorded && result.reason === 'text-not-taken') throw new Halt('broken', result)
    // A literal sentence says exactly what to do. A model is asked only which of several things it means.
    const mayHandOver = isRecorded
      ? this.mayHeal()
      : result.reason === 'target-ambiguous' && this.hasModels() && !hasFlow(script.clauses)
    if (!mayHandOver) throw new Halt('broken', problem)
    const model = this.handOver(result).learnOf(result)
    const { run } = this
    run.messages.push(
      'The steps in the history were replayed for you, and the next one failed. Carry on from this screen.',
    )
    if (!isRecorded) return model
    const { steps } = script.entry
    if (this.position + 1 < steps.length) run.messages.push(DO_THE_FAILED_STEP_FIRST)
    const replayFrom = (step: number): Decider => new ScriptedDecider(context, run, script, step)
    return new HealingDecider(context, run, model, { rejoin: new Rejoin(steps, this.position), replayFrom })
  }

  async review(): Promise<Review> {
    const { context, run, script } = this
    if (script.origin === 'literal') {
      this.recordLiteral(script.clauses)
      return { isMet: true }
    }
    const { isBorrowed } = script
    if (run.hasNothingToDo) {
      if (isBorrowed) run.slot.learn(script.entry)
      return { isMet: true }
    }
    const entry = fill(script.entry, run.named.all)
    const effect = entry.effect ?? []
    const wanted = { predicates: effect, screen: entry.screen, before: run.start, waitsForDwell: false }
    const watched = await watchReplay(context, entry, { ...wanted, timeout: context.settings.timeouts.target })
    const before = run.start && { screen: run.start, toasts: [] }
    const heldBefore = before !== undefined && evaluateAll(effect, before).outcome === 'holds'
    if (!holds(watched) || (heldBefore && this.lastTouchDidNothing()))
      return this.reviewStale(this.whyNoEffect({ ...script, entry }, watched))

    const doubt = doubtAboutReplay(entry, watched)
    if (doubt) return this.reviewStale(doubt)
    context.record.evidence = watched.evaluation.seen
    const pass = { sentence: context.record.sentence, observation: watched.observation }
    context.passedChecks.add({ ...pass, lasting: effect.filter(needsDwell), cues: cuesOf(entry) })
    if (isBorrowed) run.slot.learn(script.entry)
    return { isMet: true }
  }

  /** Throws when it is the app that is wrong, and otherwise says how the recording does not fit. */
  private whyNoEffect({ entry, isBorrowed }: Recorded, { evaluation, isOnItsScreen, observation }: Watched): Problem {
    const { expected, seen, outcome } = evaluation
    // Another test's effect may rest on that test's data, such as the count on a cart, so its absence fails nothing.
    const isOwnEffectAbsent = this.last !== undefined && isOnItsScreen && !isBorrowed
    const isFinal = isOwnEffectAbsent && (outcome === 'differs' || !this.mayHeal())
    if (isFinal || this.lastTouchDidNothing()) throw this.noEffect(evaluation)
    return entry.screen && !isOnItsScreen
      ? { ...misplaced(observation.screen, entry.screen), message: 'The task ended on another screen than recorded.' }
      : { reason: 'unclear-evidence', message: 'The recorded effect is not there.', expected, seen }
  }

  /** The model may find that the effect is worded anew. It may not act to bring about an effect that the taps did not have. */
  private async reviewStale(stale: Problem): Promise<Review> {
    if (!this.mayHeal()) throw new Halt('inconclusive', { ...stale, hint: this.context.recordings.rerecordHint })
    const model = this.handOver(stale)
    const review = await model.review()
    if (review.isMet) return review
    if (!this.last) return { ...review, successor: model }
    throw review.isUnclear
      ? unclear(UNCLEAR_REVIEW, { seen: review.finding })
      : this.noEffect({ expected: stale.expected, seen: review.finding })
  }

  private handOver(problem: Problem): ModelDecider {
    const isStale = this.script.origin === 'recorded' && !this.script.isBorrowed
    this.run.source = isStale ? 'healed' : 'live'
    note(this.context, 'handover', `The model takes over (${problem.reason})`, problem.message)
    return new ModelDecider(this.context, this.run)
  }

  private hasModels(): boolean {
    return this.context.asker.has('operator') && this.context.asker.has('checker')
  }

  /** What was borrowed was never this test's recording, so leaving it is not healing. */
  private mayHeal(): boolean {
    const isBorrowed = this.script.origin === 'recorded' && this.script.isBorrowed
    return this.hasModels() && (this.context.settings.heal || isBorrowed)
  }

  private lastTouchDidNothing(): boolean {
    const { last } = this
    const { latest } = this.context.perception
    return last?.aim !== undefined && !last.changed && latest !== undefined && isUnchanged(latest, last.before)
  }

  private noEffect({ expected, seen }: Pick<Problem, 'expected' | 'seen'>): Halt {
    const message = `The recorded actions were made, the last being ${this.last?.title}, and did not have their effect.`
    const hint = this.context.recordings.rerecordHint
    return new Halt('failed', { reason: 'no-effect', message, expected, seen, hint })
  }

  /** Where each target was, which spares the next run a read. A conditional step may not run then, so such a sentence has none. */
  private recordLiteral(clauses: Clause[]): void {
    const steps = this.run.recorder.steps()
    if (!steps?.length || this.run.slot.own || clauses.some(({ when }) => when) || hasFlow(clauses)) return
    const entry = portableTask({ steps }, this.run.named)
    if (typeof entry !== 'string') this.run.slot.learn(entry)
  }
}
