import type { Evidence } from '../../claims/evidence.ts'
import { evaluate, needsDwell, needsWholeList, type Predicate } from '../../claims/predicate.ts'
import { Deadline } from '../../core/deadline.ts'
import { renderPlan } from '../../plan/grammar.ts'
import { fill } from '../../core/params.ts'
import type { Plan, PlanCheck } from '../../plan/plan.ts'
import type { ScreenMark } from '../../plan/script.ts'
import type { TaskEntry } from '../../recording/entry.ts'
import { findAll } from '../../screen/find.ts'
import { markScreen, withFallbacks } from '../../screen/mark.ts'
import type { Screen } from '../../screen/screen.ts'
import type { Problem } from '../../trace/record.ts'
import { recordableEffect } from '../roles/checker/record.ts'
import { type Assessment, type Criterion, reviewWork } from '../roles/checker/review.ts'
import { type Context, note, restingView, status, viewToJudge } from '../context.ts'
import type { Decider, Review } from './decider.ts'
import { unclear, UNCLEAR_REVIEW } from '../halt.ts'
import { type Decision, operate } from '../roles/operator/operator.ts'
import { openFlash } from '../roles/operator/opening.ts'
import { FLASH_OPERATOR, PRO_OPERATOR } from '../roles/operator/prompt.ts'
import type { Observation } from '../perception/perception.ts'
import { makePlan } from '../roles/planner/planner.ts'
import type { TaskRun } from './task-run.ts'
import { tightened } from './step-recorder.ts'
import type { Performed } from '../roles/validator/move.ts'
import { surveyList } from '../roles/validator/scrolling.ts'
import { portableTask } from './values/portable-task.ts'

/** How long a page that is still loading may keep a model waiting. A canvas looks the same, and pays it each turn. */
const LOADING_MS = 1500

/** Planner, Operator and Checker. */
export class ModelDecider implements Decider {
  private hasStrayAssert = false

  constructor(
    private readonly context: Context,
    private readonly run: TaskRun,
    /** Under Flash: nobody has read the sentence for expectations yet. */
    private isOpening = false,
  ) {}

  async plan(): Promise<Plan> {
    const { context, run } = this
    const observation = await this.perceive()
    status(context, 'Planning')
    const { plan, split, hasStrayAssert } = await makePlan(context.asker, run, observation)
    this.hasStrayAssert = hasStrayAssert
    run.adopt(split)
    return run.hasNothingToDo ? { milestones: [], checks: [] } : plan
  }

  perceive(): Promise<Observation> {
    return restingView(this.context, this.run.goal, LOADING_MS)
  }

  decide(observation: Observation): Promise<Decision> {
    const { context, run } = this
    if (this.isOpening) {
      this.isOpening = false
      return openFlash(context, run, observation)
    }
    if (run.profile === 'flash') return operate(context, run, observation, { question: FLASH_OPERATOR })
    const findings = (check: PlanCheck): string[] => {
      const { verdict, evidence } = run.ledger.resultFor(check)
      const hasRepairsLeft = (run.repairsByMilestone.get(check.milestone ?? '') ?? 0) <= run.level.repairs
      return verdict === 'failed' && hasRepairsLeft ? [`finding: ${evidence}`] : []
    }
    const withoutAsserts = { ...run.plan, checks: run.plan.checks.filter(({ kind }) => kind === 'verify') }
    const plan = renderPlan(withoutAsserts, { withIds: true, remarksOn: findings })
    return operate(context, run, observation, { question: PRO_OPERATOR, plan })
  }

  learnOf(result: Performed | Problem): Decider {
    if ('reason' in result) this.run.afterIncident(this.context, result)
    return this
  }

  async review(): Promise<Review> {
    const { context, run } = this
    if (run.hasNothingToDo) {
      if (context.recordings.isWritable) context.record.needsModel ??= this.learn({ steps: [], effect: [] })
      return { isMet: true }
    }
    if (run.level.reviews === 0) {
      context.record.needsModel = 'With verification off, a task is not reviewed, and so not recorded.'
      return { isMet: true }
    }
    const { assessment, observation } = await this.assess()
    const { judgement, checkVerdicts } = assessment
    for (const [check, checkVerdict] of checkVerdicts) run.ledger.add(check, checkVerdict)
    const event = note(context, 'review', `Review: ${judgement.verdict}`, judgement.evidence)
    event.picture = context.pictureStore.add(await observation.shot(), { boxes: judgement.boxes })

    const criteria = run.plan.checks
      .filter(({ kind }) => kind === 'verify')
      .map((check) => ({ check, ...run.ledger.resultFor(check) }))
    const failed = criteria.filter(({ verdict }) => verdict === 'failed')
    if (judgement.verdict === 'failed' || failed.length > 0) {
      const findings = failed.map(({ check, evidence }) => `"${check.claim}" does not hold: ${evidence}`)
      return {
        isMet: false,
        finding: [judgement.verdict === 'failed' ? judgement.evidence : '', ...findings].join(' ').trim(),
        milestones: [...assessment.unmetMilestones, ...failed.flatMap(({ check }) => check.milestone ?? [])],
      }
    }
    if (judgement.verdict === 'inconclusive') {
      const finding = `It cannot be told from this screen. ${judgement.evidence}`
      return { isMet: false, isUnclear: true, finding, milestones: [] }
    }
    // A past moment cannot be shown again.
    const unjudged = criteria.find(({ verdict }) => verdict === 'inconclusive')
    if (unjudged) throw unclear(UNCLEAR_REVIEW, { seen: unjudged.evidence })
    for (const { check } of criteria.filter(({ verdict }) => verdict === 'unchecked')) {
      note(context, 'warning', `A check in the agent's own plan was never judged: ${check.claim}`)
    }
    context.record.evidence = judgement.evidence
    const lasting = judgement.predicates.filter(needsDwell)
    context.passedChecks.add({ sentence: context.record.sentence, observation, lasting, cues: judgement.cues })
    if (context.recordings.isWritable)
      context.record.needsModel = (await this.record(assessment, observation)) ?? context.record.needsModel
    return { isMet: true }
  }

  /** If the screen moved on while the Checker looked at it, a verdict against the task is out of date. */
  private async assess(): Promise<{ assessment: Assessment; observation: Observation }> {
    const { context, run } = this
    const { asker, device } = context
    const tools = { asker, device, history: run.memory, values: run.named.all, before: run.start }
    const deadline = new Deadline(context.settings.timeouts.target)
    for (;;) {
      const observation = await viewToJudge(context, run.goal, LOADING_MS)
      const { operatorGoal: goal, instructions, plan, start = observation.screen } = run
      const work = { goal, instructions, plan, start, criteria: this.criteria() }
      const mayRetry = !deadline.hasPassed()
      status(context, 'Reviewing')
      const assessment = await reviewWork(tools, work, context.perception.capture(observation))
      const { verdict } = assessment.judgement
      const hasMoved = ({ fingerprint }: Observation): boolean => fingerprint !== observation.fingerprint
      const patience = verdict === 'inconclusive' ? context.settings.timeouts.check : 0
      if (verdict === 'passed' || !mayRetry || !hasMoved(await context.perception.until(hasMoved, patience)))
        return { assessment, observation }
    }
  }

  /** The plan's own checks that no checkpoint has passed. One whose moment was never marked stays unchecked. */
  private criteria(): Criterion[] {
    const { plan, ledger, anchors } = this.run
    const lastId = plan.milestones.at(-1)?.id
    return plan.checks.flatMap((check): Criterion[] => {
      const { verdict } = ledger.resultFor(check)
      const isAboutTheEnd = (check.milestone ?? lastId) === lastId
      if (check.kind === 'assert' || (verdict === 'passed' && !isAboutTheEnd)) return []
      const anchor = anchors.get(check.milestone ?? '')
      if (anchor) return [{ check, anchor }]
      // A repair leaves the evidence that its failure is gone on the last screen.
      return isAboutTheEnd || verdict === 'failed' ? [{ check }] : []
    })
  }

  /** Returns why the task cannot be recorded, if it cannot. */
  private async record({ judgement, detours }: Assessment, end: Observation): Promise<string | undefined> {
    const { context, run } = this
    if (run.instructions.length > 0) return 'It was given instructions on the way.'
    if (this.hasStrayAssert) return 'Its plan expects something that was not split off. Make that an assert of its own.'
    if (run.plan.checks.some(({ kind }) => kind === 'assert')) {
      return 'It expects something on the way. Split the sentence there, with an assert between the parts.'
    }
    const recorded = run.recorder.steps(detours, end)
    if (!recorded) return 'One of its targets has no label, id or distinct picture to be found by.'
    const steps = tightened(recorded)

    // With nothing done there is no before and after: the effect only has to say something.
    const start = steps.length > 0 && run.start ? run.start : { ...end.screen, elements: [] }
    const wantsList =
      judgement.predicates.some(needsWholeList) && (await context.perception.look()).fingerprint === end.fingerprint
    if (wantsList) judgement.basis.pages = (await surveyList(context, end)).pages
    const recordable = await recordableEffect(context.asker, run.operatorGoal, judgement, start)
    if ('faults' in recordable) return `Its effect could not be stated. ${recordable.faults[0]}`
    const { predicates: effect, ...surroundings } = recordable
    const screen = context.recordings.steady(endScreenOf(fill(effect, run.named.all), judgement.basis, run.screenLeft))
    const thisTestOnly = judgement.selfContained ? undefined : true
    return this.learn({ steps, effect, screen, thisTestOnly, ...surroundings })
  }

  private learn(body: Omit<TaskEntry, 'kind' | 'sentence'>): string | undefined {
    const { split, named, slot } = this.run
    const entry = portableTask({ ...body, ...split, rest: split?.rest || undefined }, named)
    return typeof entry === 'string' ? entry : slot.learn(entry)
  }
}

/**
 * The screen to record beside predicates. Apart from the title, their subjects are left out of it:
 * a missing error must read as a failure on the right screen, not as the wrong screen.
 */
function endScreenOf(predicates: Predicate[], evidence: Evidence, before?: Screen): ScreenMark {
  const { screen } = evidence
  const mark = markScreen(screen, before)
  const subjects = new Set(predicates.flatMap((predicate) => evaluate(predicate, evidence).cited))
  const anchors = mark.anchors.filter(
    (anchor, index) => index === 0 || !findAll(screen, anchor).some((element) => subjects.has(element)),
  )
  return withFallbacks({ ...mark, anchors }, anchors, screen, before)
}
