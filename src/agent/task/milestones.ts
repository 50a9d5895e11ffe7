import { applyEdits, completeAll, type PlanEdit, reopen } from '../../plan/edits.ts'
import type { CheckVerdict } from '../../plan/ledger.ts'
import type { Plan, PlanCheck } from '../../plan/plan.ts'
import { doubted, judgeClaim } from '../roles/checker/checker.ts'
import type { Finished } from '../roles/checker/checkpoints.ts'
import { type Context, note } from '../context.ts'
import type { Capture, Observation } from '../perception/perception.ts'
import { reviewPlanChange } from '../roles/planner/planner.ts'
import type { TaskRun } from './task-run.ts'
import { canScroll } from '../roles/validator/scrolling.ts'

/** Applies the Operator's edits, and anchors each newly completed milestone to the screen that the Operator saw. */
export async function editPlan(
  context: Context,
  run: TaskRun,
  edits: PlanEdit[],
  observation: Observation,
): Promise<void> {
  const before = run.plan
  const { plan, refusals } = applyEdits(before, edits, context.guidance.isLoopReleased)
  run.plan = plan
  run.messages.push(...refusals)

  const wasDone = (id: string): boolean =>
    before.milestones.some((milestone) => milestone.id === id && milestone.status === 'done')
  for (const milestone of plan.milestones.filter(({ id, status }) => status === 'done' && !wasDone(id))) {
    const checks = plan.checks.filter((check) => check.milestone === milestone.id)
    if (checks.length === 0) continue
    await context.perception.lookCloser(observation, observation.screen.elements)
    const anchor = context.perception.capture(observation)
    run.anchors.set(milestone.id, anchor)
    // The user's expectations are judged at every level; the plan's own, here or in the closing review.
    const due = checks.filter(({ kind }) => kind === 'assert' || run.level.hasCheckpoints)
    if (due.length > 0)
      run.checkpoints.queue(milestone, due, (check, signal) => judgeAnchored(context, check, anchor, signal))
  }

  const wording = ({ milestones }: Plan): string => milestones.map(({ text }) => text).join('\n')
  if (run.level.reviews > 0 && wording(before) !== wording(plan)) {
    const objection = await reviewPlanChange(context.asker, run.operatorGoal, before, plan)
    if (objection) run.messages.push(`Advice on your change to the plan: ${objection}`)
  }
}

async function judgeAnchored(
  { asker, signal }: Context,
  check: PlanCheck,
  anchor: Capture,
  cancelled: AbortSignal,
): Promise<CheckVerdict> {
  const tools = { asker: asker.withSignal(AbortSignal.any([signal, cancelled])) }
  const judgement = await judgeClaim(tools, check.claim, anchor)
  const isPartOfAList = judgement.nature.spansList && canScroll(anchor.evidence.screen)
  return judgement.verdict === 'passed' && isPartOfAList
    ? doubted(judgement, 'only a part of the list was seen at that moment')
    : judgement
}

/** The Operator says that the goal is reached. */
export function finishPlan(context: Context, run: TaskRun, hasActed: boolean): void {
  const { plan, refusals } = completeAll(run.plan, context.guidance.isLoopReleased)
  run.plan = plan
  if (refusals.length > 0 && !hasActed) run.afterRefusal(refusals)
  else run.messages.push(...refusals)
}

/** Acts on what background checkpoints have found. With `mayReopen`, a failed verify gives its milestone back. */
export function heedCheckpoints(context: Context, run: TaskRun, finished: Finished[], mayReopen: boolean): void {
  for (const { milestone, checks } of finished) {
    const failed = checks.filter((check) => run.ledger.resultFor(check).verdict === 'failed')
    if (run.level.haltsOnAssert && failed.some(({ kind }) => kind === 'assert')) run.isHalted = true
    const unmet = failed.find(({ kind }) => kind === 'verify')
    const isUnchanged = run.plan.milestones.some(({ id, text }) => id === milestone.id && text === milestone.text)
    if (!unmet || !isUnchanged || !mayReopen) continue

    const repairs = (run.repairsByMilestone.get(milestone.id) ?? 0) + 1
    run.repairsByMilestone.set(milestone.id, repairs)
    if (repairs > run.level.repairs) continue
    const { evidence } = run.ledger.resultFor(unmet)
    note(context, 'repair', `A checkpoint failed, so this milestone is reopened: ${milestone.text}`, evidence)
    reopenMilestones(run, [milestone.id])
  }
}

export function reopenMilestones(run: TaskRun, ids: string[]): void {
  run.plan = reopen(run.plan, ids)
  for (const { id, status } of run.plan.milestones) {
    if (status !== 'done') run.anchors.delete(id)
  }
}
