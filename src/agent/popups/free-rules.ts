import { parseCheck, parseSteps, parseTask } from '../../literal/parse.ts'
import { fill } from '../../core/params.ts'
import { markScreen } from '../../screen/mark.ts'
import { evaluate } from '../../claims/predicate.ts'
import { modalOn, popUpsOn } from '../../screen/windows.ts'
import { judgeClaim } from '../roles/checker/checker.ts'
import { type Context, newRecord, note, type Topic } from '../context.ts'
import type { Observation } from '../perception/perception.ts'
import { learnPopup } from './learned.ts'
import { isAbout } from './question.ts'
import type { Settings } from '../settings.ts'
import { pursue } from '../task/task.ts'
import { TaskRun } from '../task/task-run.ts'

const MOST_ACTIONS = 5
/** A step that has waited this long at a page that is not its own may be facing an advert that fills the screen. */
const STUCK_MS = 1000

type ConfiguredRule = Settings['interruptions'][number]

/**
 * Applies a configured rule that is no plain list of steps. One in free sentences needs a model the first time that it fires,
 * and from then on is a learned rule. A literal one with a condition or a loop is followed each time.
 */
export async function applyFreeRule(context: Context, observation: Observation, topic: Topic): Promise<boolean> {
  const { asker, settings } = context
  const hasModels = asker.has('checker') && asker.has('operator')
  const rules = settings.interruptions.filter((rule) =>
    parseCheck(rule.when) && parseTask(rule.do) ? !parseSteps(rule.do) : hasModels,
  )
  if (rules.length === 0) return false
  const { screen } = observation
  if (!observation.isAtRest || (typeof topic === 'function' && topic(screen))) return false
  const isStuck = typeof topic === 'function' && Date.now() - context.perception.disturbedAt > STUCK_MS
  const mayAsk = isStuck || modalOn(screen) !== undefined || popUpsOn(screen).length > 0
  for (const rule of rules) {
    if (!(await applies(context, rule, observation, mayAsk))) continue
    return !(await isAbout(context, topic, screen)) && carryOut(context, rule, observation)
  }
  return false
}

async function applies(
  context: Context,
  { when }: ConfiguredRule,
  observation: Observation,
  mayAsk: boolean,
): Promise<boolean> {
  const { screen } = observation
  const literal = parseCheck(when)
  if (literal) return evaluate(literal.predicate, { screen, toasts: [] }).outcome === 'holds'
  const question = JSON.stringify([when, markScreen(screen)])
  if (context.recordings.askedAbout.has(question) || !mayAsk) return false
  context.recordings.askedAbout.add(question)
  const { verdict } = await judgeClaim({ asker: context.asker }, when, context.perception.capture(observation))
  return verdict === 'passed'
}

async function carryOut(context: Context, rule: ConfiguredRule, popup: Observation): Promise<true> {
  note(context, 'interruption', `Put away the pop-up where ${rule.when}`)
  const slot = { elsewhere: [], learn: () => undefined, unlearn: () => undefined }
  // No review: `learnPopup` checks that the pop-up has gone.
  const options = { profile: 'flash', verification: 'off', maxActions: MOST_ACTIONS } as const
  const run = new TaskRun({ ...context, values: {} }, rule.do, slot, options)
  const record = { ...newRecord('task', rule.do), events: context.record.events }
  const guidance = { unread: [], isLoopReleased: false }
  await pursue({ ...context, record, guidance }, run, rule.do).finally(() => run.memory.close())
  const steps = run.recorder.steps()
  // The steps that a condition led to this time may be wrong the next.
  const mayVary = parseTask(rule.do) && !parseSteps(rule.do)
  if (steps?.length && !mayVary) await learnPopup(context, popup, fill(steps, run.named.all), 'user')
  return true
}
