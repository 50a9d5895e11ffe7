import type { Part } from '../../../model/model.ts'
import { renderPlan } from '../../../plan/grammar.ts'
import type { CheckVerdict } from '../../../plan/ledger.ts'
import type { Plan, PlanCheck } from '../../../plan/plan.ts'
import type { Screen } from '../../../screen/screen.ts'
import { maskedTextsOf } from '../../../screen/secrets.ts'
import type { Capture } from '../../perception/perception.ts'
import { text } from '../asker.ts'
import { type ShownScreen, showScreen } from '../screen-parts.ts'
import {
  besideTheScreen,
  type CheckerTools,
  describeParameters,
  doubted,
  inquire,
  type Judgement,
  judgementOf,
} from './checker.ts'
import { confirmCitations, doubtAboutPass, isDrawing } from './confirm.ts'
import { REVIEW } from './prompt.ts'

const START_TEXT_LENGTH = 700

/** One of the plan's own checks, with the moment that it is about; with none, it is about the last screen. */
export interface Criterion {
  check: PlanCheck
  anchor?: Capture
}

interface Submission {
  goal: string
  instructions: string[]
  plan: Plan
  start: Screen
  criteria: Criterion[]
}

export interface Assessment {
  judgement: Judgement
  checkVerdicts: Map<PlanCheck, CheckVerdict>
  unmetMilestones: string[]
  detours: number[]
}

/** The closing look at a task, in one call: is the goal reached, and do the plan's own checks hold? */
export async function reviewWork(tools: CheckerTools, work: Submission, capture: Capture): Promise<Assessment> {
  const brief = [
    `Goal: ${work.goal}`,
    describeParameters(tools.values ?? {}),
    ...work.instructions.map((instruction) => `The user's later instruction: ${instruction}`),
    `Milestones, as the agent claims them:\n${renderPlan({ ...work.plan, checks: [] }, { withIds: true })}`,
    `The task began on a screen with: ${JSON.stringify(maskedTextsOf(work.start)).slice(0, START_TEXT_LENGTH)}`,
    ...work.criteria.map(({ check, anchor }) => !anchor && `Criterion ${check.id}, on the last screen: ${check.claim}`),
  ]
  const past = new Map<Capture, ShownScreen>()
  for (const { anchor } of work.criteria) {
    if (anchor && !past.has(anchor)) past.set(anchor, await showScreen(anchor.observation))
  }
  const earlier = describeEarlier(past, work.criteria)
  const { answer, shown } = await inquire(tools, REVIEW, brief.filter(Boolean).join('\n\n'), capture, earlier)

  const resultFor = ({ check, anchor }: Criterion): CheckVerdict => {
    const citedVerdict = answer.criteria?.find(({ id }) => id === check.id)
    if (!citedVerdict) return { verdict: 'inconclusive', evidence: 'The review gave no answer on it.' }
    const screen = anchor && past.get(anchor)
    const basis = screen ? { ...screen, evidence: anchor.evidence, past: '' } : shown
    const checkVerdict = { verdict: citedVerdict.verdict, evidence: citedVerdict.evidence }
    if (checkVerdict.verdict === 'inconclusive') return checkVerdict
    // A criterion does not say what it is about, so it is held to the rule for an absence, unless it points at a drawing.
    const about = isDrawing(citedVerdict.region, basis) ? 'pixels' : 'absence'
    const confirmation = confirmCitations({ ...citedVerdict, about, orders: anchor ? [] : answer.orders }, basis)
    if ('doubt' in confirmation) return doubted(checkVerdict, confirmation.doubt)
    const doubt =
      checkVerdict.verdict === 'passed' && doubtAboutPass(check.claim, { ...citedVerdict, about }, [], basis)
    return doubt ? doubted(checkVerdict, doubt) : checkVerdict
  }
  return {
    judgement: judgementOf({ ...tools, earlier: [work.start] }, work.goal, answer, shown),
    checkVerdicts: new Map(work.criteria.map((criterion) => [criterion.check, resultFor(criterion)])),
    unmetMilestones: answer.unmetMilestones,
    detours: answer.detours,
  }
}

/** Each earlier screen once, with its screenshot, after the criteria that are about it. */
function describeEarlier(past: Map<Capture, ShownScreen>, criteria: Criterion[]): Part[] {
  const parts = [...past].flatMap(([moment, screen]) => {
    const lines = criteria
      .filter(({ anchor }) => anchor === moment)
      .map(
        ({ check }) =>
          `Criterion ${check.id}, on the earlier screen that follows, whose numbers its citations use: ${check.claim}`,
      )
    return [text(...lines, ...besideTheScreen(moment.evidence)), ...screen.parts]
  })
  return parts.length > 0 ? [...parts, text('The last screen:')] : []
}
