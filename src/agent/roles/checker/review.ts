import type { Part } from '../../../model/model.ts'
import { renderPlan } from '../../../plan/grammar.ts'
import type { Ruling } from '../../../plan/ledger.ts'
import type { Plan, PlanCheck } from '../../../plan/plan.ts'
import type { Screen } from '../../../screen/screen.ts'
import { maskedTextsOf } from '../../../screen/secrets.ts'
import { text } from '../asker.ts'
import { type ShownScreen, showScreen } from '../screen-parts.ts'
import {
  besideTheScreen,
  type Desk,
  describeParameters,
  doubted,
  type Exhibit,
  inquire,
  type Opinion,
  opinionOf,
} from './checker.ts'
import { confirmCitations, doubtAboutPass, isDrawing } from './confirm.ts'
import { REVIEW } from './prompt.ts'

const START_TEXT_LENGTH = 700

/** One of the plan's own checks, with the moment that it is about; with none, it is about the last screen. */
export interface Criterion {
  check: PlanCheck
  anchor?: Exhibit
}

interface Work {
  goal: string
  instructions: string[]
  plan: Plan
  start: Screen
  criteria: Criterion[]
}

export interface Assessment {
  opinion: Opinion
  rulings: Map<PlanCheck, Ruling>
  unmetMilestones: string[]
  detours: number[]
}

/** The closing look at a task, in one call: is the goal reached, and do the plan's own checks hold? */
export async function reviewWork(desk: Desk, work: Work, exhibit: Exhibit): Promise<Assessment> {
  const brief = [
    `Goal: ${work.goal}`,
    describeParameters(desk.values ?? {}),
    ...work.instructions.map((instruction) => `The user's later instruction: ${instruction}`),
    `Milestones, as the agent claims them:\n${renderPlan({ ...work.plan, checks: [] }, { withIds: true })}`,
    `The task began on a screen with: ${JSON.stringify(maskedTextsOf(work.start)).slice(0, START_TEXT_LENGTH)}`,
    ...work.criteria.map(({ check, anchor }) => !anchor && `Criterion ${check.id}, on the last screen: ${check.claim}`),
  ]
  const past = new Map<Exhibit, ShownScreen>()
  for (const { anchor } of work.criteria) {
    if (anchor && !past.has(anchor)) past.set(anchor, await showScreen(anchor.observation))
  }
  const earlier = describeEarlier(past, work.criteria)
  const { answer, shown } = await inquire(desk, REVIEW, brief.filter(Boolean).join('\n\n'), exhibit, earlier)

  const rulingOn = ({ check, anchor }: Criterion): Ruling => {
    const judgement = answer.criteria?.find(({ id }) => id === check.id)
    if (!judgement) return { verdict: 'inconclusive', evidence: 'The review gave no answer on it.' }
    const screen = anchor && past.get(anchor)
    const then = screen && {
      evidence: anchor.evidence,
      elements: screen.elements,
      pictureSize: screen.picture,
      past: '',
    }
    const ruling = { verdict: judgement.verdict, evidence: judgement.evidence }
    if (ruling.verdict === 'inconclusive') return ruling
    // A criterion does not say what it is about, so it is held to the rule for an absence, unless it points at a drawing.
    const about = isDrawing(judgement.region, then ?? shown) ? 'pixels' : 'absence'
    const confirmation = confirmCitations({ ...judgement, about, orders: anchor ? [] : answer.orders }, then ?? shown)
    if ('doubt' in confirmation) return doubted(ruling, confirmation.doubt)
    const doubt = ruling.verdict === 'passed' && doubtAboutPass(check.claim, { ...judgement, about }, [], then ?? shown)
    return doubt ? doubted(ruling, doubt) : ruling
  }
  return {
    opinion: opinionOf({ ...desk, earlier: [work.start] }, work.goal, answer, shown),
    rulings: new Map(work.criteria.map((criterion) => [criterion.check, rulingOn(criterion)])),
    unmetMilestones: answer.unmetMilestones,
    detours: answer.detours,
  }
}

/** Each earlier screen once, with its screenshot, after the criteria that are about it. */
function describeEarlier(past: Map<Exhibit, ShownScreen>, criteria: Criterion[]): Part[] {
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
