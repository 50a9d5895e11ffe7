import { parseCheck, parseTask } from '../literal/parse.ts'
import type { ScriptStep } from '../plan/script.ts'
import { errorsOn } from '../screen/errors.ts'
import { isOnScreen } from '../screen/mark.ts'
import { evaluate } from '../claims/predicate.ts'
import type { Screen } from '../screen/screen.ts'
import { textsOf } from '../screen/text.ts'
import { commonPrompt } from './common-prompts.ts'
import { type Context, note, type Topic } from './context.ts'
import { applyFreeRule } from './free-rules.ts'
import { Halt } from './halt.ts'
import type { Observation } from './perception.ts'
import { crashDialogButton, systemInterruption } from './system-dialogs.ts'
import type { Move } from './validator/move.ts'
import { perform } from './validator/validator.ts'

/** A pop-up that comes back this often within one step is part of the app, not noise. */
const MOST_FIRINGS = 5

interface Rule {
  name: string
  steps: ScriptStep[]
  origin: Move['origin']
}

/** Puts away the pop-up on the screen, if a rule knows it and the step is not about it. */
export async function interrupt(context: Context, observation: Observation, isAbout: Topic): Promise<boolean> {
  const firings = context.record.events.filter(({ kind }) => kind === 'interruption').length
  if (firings >= MOST_FIRINGS) return false
  const uninterrupted: Context = { ...context, interrupt: () => Promise.resolve(false) }
  const rule = await ruleFor(context, observation.screen)
  if (!rule) return applyFreeRule(uninterrupted, observation, isAbout)
  if (isAbout(observation.screen)) return false

  note(context, 'interruption', `Put away ${rule.name}`)
  const { lastAction } = context.eyes
  for (const step of rule.steps) {
    const result = await perform(uninterrupted, { step, origin: rule.origin })
    if ('reason' in result) {
      note(context, 'incident', `The rule for ${rule.name} did not work`, result.message)
      break
    }
  }
  // For the step that was interrupted, its own last action is still the last.
  context.eyes.lastAction = lastAction
  return true
}

async function ruleFor(context: Context, screen: Screen): Promise<Rule | undefined> {
  const crashButton = crashDialogButton(screen)
  if (crashButton) return otherAppsCrash(context, screen, [{ action: { do: 'tap', target: crashButton } }])

  for (const rule of context.settings.interruptions) {
    const when = parseCheck(rule.when)?.predicate
    const steps = parseTask(rule.do)?.flatMap((clause) => clause.steps)
    if (when && steps && evaluate(when, { screen, toasts: [] }).outcome === 'holds') {
      return { name: `the pop-up where ${rule.when}`, steps, origin: 'literal' }
    }
  }
  const learned = (await context.notebook.rules()).find(({ when }) => isOnScreen(screen, when))
  if (learned && errorsOn(screen).length === 0) return { name: learned.name, steps: learned.steps, origin: 'recorded' }
  const known = systemInterruption(screen, context.app.permissions) ?? commonPrompt(screen)
  return known && { name: known.name, steps: [{ action: { do: 'tap', target: known.button } }], origin: 'literal' }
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
  await context.eyes.until((observation) => !crashDialogButton(observation.screen), context.settings.timeouts.dwell)
  if (await context.app.otherCulprit()) return otherAppsCrash(context, screen, steps)
  throw new Halt('broken', {
    reason: 'device-fault',
    message: 'A crash or ANR dialog covers the screen, and logcat does not say whose it is.',
    seen,
  })
}
