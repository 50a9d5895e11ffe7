import { parseCheck, parseSteps } from '../../literal/parse.ts'
import type { ScriptStep } from '../../plan/script.ts'
import { evaluate, type Predicate } from '../../claims/predicate.ts'
import { findAll } from '../../screen/match.ts'
import type { Screen } from '../../screen/screen.ts'
import { textsOf } from '../../screen/text.ts'
import { type Context, note, type Topic } from '../context.ts'
import { applyFreeRule } from './free-rules.ts'
import { Halt } from '../halt.ts'
import type { Observation } from '../perception/perception.ts'
import { BUILT_IN_CUES, BUILT_IN_RULES } from './built-in.ts'
import { showsCue } from './cues.ts'
import { fitsRule } from './learned.ts'
import { isAbout, reportsProblem } from './question.ts'
import type { Settings } from '../settings.ts'
import { crashDialogButton, systemInterruption } from './system-dialogs.ts'
import type { Move } from '../roles/validator/move.ts'
import { performAside } from '../roles/validator/validator.ts'

/** A pop-up that comes back this often within one step is part of the app, not noise. */
const MOST_FIRINGS = 5

/** A dialog has a title, a line or two and its buttons. A page that merely mentions rating has more. */
const MOST_TEXTS = 6

interface Rule {
  name: string
  steps: ScriptStep[]
  origin: Move['origin']
  /** It goes by the title and the user did not write it, so it must put away no report of a problem. */
  isForNoise?: boolean
}

interface LiteralRule extends Rule {
  when: Predicate
}

/** Parsed at the first small screen, which many spec files never meet. */
let builtInRules: LiteralRule[] | undefined

/** Puts away the pop-up on the screen, if a rule knows it and the step is not about it. */
export async function interrupt(context: Context, observation: Observation, topic: Topic): Promise<boolean> {
  const firings = context.record.events.filter(({ kind }) => kind === 'interruption').length
  if (firings >= MOST_FIRINGS) return false
  const uninterrupted: Context = { ...context, interrupt: () => Promise.resolve(false) }
  const rule = await ruleFor(context, observation.screen)
  if (!rule) return applyFreeRule(uninterrupted, observation, topic)
  if (await isAbout(context, topic, observation.screen)) return false
  if (rule.isForNoise && (await reportsProblem(context, topic, observation.screen))) return false

  note(context, 'interruption', `Put away ${rule.name}`, textsOf(observation.screen).slice(0, MOST_TEXTS).join(' | '))
  const moves = rule.steps.map((step) => ({ step, origin: rule.origin }))
  const problem = await performAside(uninterrupted, moves)
  if (problem) note(context, 'incident', `The rule for ${rule.name} did not work`, problem.message)
  return true
}

async function ruleFor(context: Context, screen: Screen): Promise<Rule | undefined> {
  const crashButton = crashDialogButton(screen)
  if (crashButton) return otherAppsCrash(context, screen, [{ action: { do: 'tap', target: crashButton } }])

  const holds = ({ when }: LiteralRule): boolean => evaluate(when, { screen, toasts: [] }).outcome === 'holds'
  const configured = literalRules(context.settings.interruptions).find(holds)
  if (configured) return configured
  // A flow puts its pop-ups away itself, and would miss one that had gone.
  if (context.settings.inFlow) return undefined
  const learned = (await context.recordings.rules()).find((rule) => fitsRule(screen, rule))
  if (learned) return { name: learned.name, steps: learned.steps, origin: 'recorded', isForNoise: !learned.says }
  const system = systemInterruption(screen, context.app.permissions)
  if (system) return { name: system.name, steps: [{ action: { do: 'tap', target: system.button } }], origin: 'literal' }

  // Nobody asked for a built-in rule, so it keeps to dialogs that have its button and no sign of an error.
  const isSafe = ({ action }: ScriptStep): boolean =>
    action.do === 'tap' &&
    findAll(screen, action.target).length === 1 &&
    !showsCue(screen, action.target, BUILT_IN_CUES)
  if (textsOf(screen).length > MOST_TEXTS) return undefined
  builtInRules ??= literalRules(BUILT_IN_RULES)
  const builtIn = builtInRules.find((rule) => rule.steps.every(isSafe) && holds(rule))
  return builtIn && { ...builtIn, isForNoise: true }
}

function literalRules(rules: Settings['interruptions']): LiteralRule[] {
  return rules.flatMap((rule): LiteralRule[] => {
    const when = parseCheck(rule.when)?.predicate
    const steps = parseSteps(rule.do)
    return when && steps ? [{ name: `the pop-up where ${rule.when}`, when, steps, origin: 'literal' }] : []
  })
}

/** Our app's crash has ended the step by now. The dialog goes only if logcat blames another app, and never quietly. */
async function otherAppsCrash(context: Context, screen: Screen, steps: ScriptStep[]): Promise<Rule | undefined> {
  const culprit = await context.app.otherCulprit()
  const seen = textsOf(screen).join(' | ')
  if (culprit) {
    note(context, 'warning', `Another app, ${culprit}, crashed or hung`, seen)
    return { name: `the crash dialog of ${culprit}`, steps, origin: 'literal' }
  }
  // Logcat may be a moment behind the dialog.
  await context.perception.until((read) => !crashDialogButton(read.screen), context.settings.timeouts.dwell)
  if (await context.app.otherCulprit()) return otherAppsCrash(context, screen, steps)
  const message = 'A crash or ANR dialog covers the screen, and logcat does not say whose it is.'
  throw new Halt('broken', { reason: 'device-fault', message, seen })
}
