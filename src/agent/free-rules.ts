import { parseCheck, parseTask } from '../literal/parse.ts'
import { markScreen } from '../screen/mark.ts'
import { evaluate } from '../claims/predicate.ts'
import { textsOf } from '../screen/text.ts'
import { judgeClaim } from './checker/checker.ts'
import { exhibitOf } from './checks/ask.ts'
import { type Context, newRecord, note, type Topic } from './context.ts'
import { Memory } from './memory/memory.ts'
import type { Observation } from './perception.ts'
import type { Settings } from './settings.ts'
import { pursue } from './task.ts'
import { TaskRun } from './task-run.ts'
import { learnPopup } from './trail.ts'
import { sharedKeywords } from './wording.ts'

const MOST_ACTIONS = 5

type ConfiguredRule = Settings['interruptions'][number]

/** A configured rule in free sentences needs a model the first time that it fires. From then on it is a learned rule. */
export async function applyFreeRule(context: Context, observation: Observation, isAbout: Topic): Promise<boolean> {
  const { asker, settings } = context
  const rules = settings.interruptions.filter((rule) => !parseCheck(rule.when) || !parseTask(rule.do))
  if (rules.length === 0 || !asker.has('checker') || !asker.has('operator')) return false
  if (!observation.isAtRest || isAbout(observation.screen)) return false
  for (const rule of rules) {
    if (await applies(context, rule, observation)) return carryOut(context, rule, observation)
  }
  return false
}

async function applies(context: Context, { when }: ConfiguredRule, observation: Observation): Promise<boolean> {
  const { screen } = observation
  const literal = parseCheck(when)
  if (literal) return evaluate(literal.predicate, { screen, toasts: [] }).outcome === 'holds'
  const question = JSON.stringify([when, markScreen(screen)])
  if (context.notebook.askedAbout.has(question) || sharedKeywords(when, textsOf(screen).join(' ')) === 0) return false
  context.notebook.askedAbout.add(question)
  const { verdict } = await judgeClaim({ asker: context.asker }, when, exhibitOf(context, observation))
  return verdict === 'passed'
}

async function carryOut(context: Context, rule: ConfiguredRule, popup: Observation): Promise<true> {
  note(context, 'interruption', `Put away the pop-up where ${rule.when}`)
  const memory = new Memory({ asker: context.asker, tokenBudget: context.settings.budget.promptTokens })
  const run = new TaskRun({
    sentence: rule.do,
    values: {},
    slot: { elsewhere: [], learn: () => undefined, unlearn: () => undefined },
    memory,
    profile: 'flash',
    explorer: context.settings.explorer,
    // That the pop-up has gone is checked below, by code.
    verification: 'off',
    maxActions: MOST_ACTIONS,
    timeLimit: context.settings.budget.time,
  })
  const record = { ...newRecord('task', rule.do), events: context.record.events }
  await pursue({ ...context, record, guidance: { unread: [], isLoopReleased: false } }, run, rule.do).finally(() =>
    memory.close(),
  )

  const steps = run.trail.steps()
  if (steps?.length) await learnPopup(context, popup, steps)
  return true
}
