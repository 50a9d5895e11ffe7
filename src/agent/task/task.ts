import { closestLiteral } from '../../literal/hints.ts'
import { asRead } from '../assertions/flow.ts'
import { parseTask } from '../../literal/parse.ts'
import { renderPlan } from '../../plan/grammar.ts'
import { fill } from '../../core/params.ts'
import type { PlanCheck } from '../../plan/plan.ts'
import type { Clause, ScreenMark } from '../../plan/script.ts'
import type { TaskEntry } from '../../recording/entry.ts'
import { isOnScreen } from '../../screen/mark.ts'
import type { Screen } from '../../screen/screen.ts'
import { type Context, withoutPopups } from '../context.ts'
import { runFlash } from '../flash.ts'
import { runGraph } from '../graph.ts'
import { noModel } from '../halt.ts'
import { borrow } from '../recordings/borrow.ts'
import { reopenMilestones } from './milestones.ts'
import { ModelDecider } from './model-decider.ts'
import { type Script, ScriptedDecider } from './scripted-decider.ts'
import type { TaskRun } from './task-run.ts'

/** Reaches one goal from the cheapest source that can, or throws a `Halt`. */
export async function pursue(context: Context, run: TaskRun, sentence: string): Promise<void> {
  try {
    const script = await scriptFor(context, run, sentence)
    if (script) {
      run.source = script.origin === 'literal' ? 'literal' : 'replayed'
      await runGraph(context, run, new ScriptedDecider(context, run, script), 'planner')
    } else if (run.claim && !context.asker.has('operator')) {
      run.source = 'literal'
      run.adopt()
    } else {
      requireModels(context, run)
      await (run.profile === 'flash'
        ? runFlash(context, run, { isOpening: true })
        : runGraph(context, run, new ModelDecider(context, run), 'planner'))
    }
  } finally {
    report(context, run)
  }
}

/** Gives a finished task back to the Operator, with what a later `verify` found. */
export async function reopenTask(context: Context, run: TaskRun, finding: string): Promise<void> {
  if (run.source === 'replayed') run.source = 'healed'
  run.finding = finding
  reopenMilestones(run, [])
  await (run.profile === 'flash'
    ? runFlash(context, run)
    : runGraph(context, run, new ModelDecider(context, run), 'perception'))
}

async function scriptFor(context: Context, { slot, named }: TaskRun, sentence: string): Promise<Script | undefined> {
  // Only a model's work has an effect. A literal sentence has such an entry when a model had to say what it meant.
  if (slot.own?.effect) return { origin: 'recorded', entry: slot.own, isBorrowed: false }
  const literal = parseTask(sentence)
  if (literal) return { origin: 'literal', clauses: withHints(asRead(context, literal), slot.own) }

  const learned = slot.elsewhere.filter(({ effect }) => effect)
  if (learned.length === 0) return undefined
  const onlyExpects = learned.find(({ goal }) => goal === '')
  if (onlyExpects) return { origin: 'recorded', entry: onlyExpects, isBorrowed: true }
  const startOf = (entry: TaskEntry): ScreenMark | undefined => {
    const mark = entry.steps[0]?.screen ?? entry.screen
    return mark && fill(mark, named.params)
  }
  const marks = learned.map(startOf)
  const isStart = (screen: Screen): boolean => marks.some((mark) => isOnScreen(screen, mark))
  await withoutPopups(context, await context.perception.look(), isStart)
  const entry = await borrow(context, learned, startOf, context.settings.timeouts.target)
  return entry && { origin: 'recorded', entry, isBorrowed: true }
}

/** The sentence says what to do; its recording adds only where each target was last time. */
function withHints(clauses: Clause[], entry?: TaskEntry): Clause[] {
  const hints = [...(entry?.steps ?? [])]
  return clauses.map((clause) => ({
    ...clause,
    steps: clause.steps.map((step) => {
      const hint = hints.shift()
      return hint?.action.do === step.action.do
        ? { ...step, screen: hint.screen, bounds: hint.bounds, keepsText: hint.keepsText }
        : step
    }),
  }))
}

function requireModels({ asker }: Context, { profile, level, sentence }: TaskRun): void {
  const canPlan = profile === 'flash' || asker.has('planner')
  const canReview = level.reviews === 0 || asker.has('checker')
  if (!asker.has('operator') || !canPlan || !canReview) throw noModel('The task', closestLiteral(sentence, 'task'))
}

function report({ record }: Context, run: TaskRun): void {
  const costliestFirst = ['healed', 'live', 'replayed', 'literal'] as const
  record.source = costliestFirst.find((source) => source === run.source || source === record.source) ?? run.source
  if (run.source === 'live' && run.profile === 'pro' && !run.hasNothingToDo) {
    const remarksOn = (check: PlanCheck): string[] => {
      const { verdict, evidence } = run.ledger.resultFor(check)
      return [`${verdict}: ${evidence}`]
    }
    record.plan = [record.plan, renderPlan(run.plan, { remarksOn })].filter(Boolean).join('\n')
  }
}
