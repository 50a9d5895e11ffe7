import type { ScriptStep } from '../../plan/script.ts'
import type { LearnedRule } from '../../recording/entry.ts'
import { FORMAT_1_CUES } from '../../recording/format-1.ts'
import { describeSelector } from '../../screen/describe.ts'
import { isOnScreen, markScreen } from '../../screen/mark.ts'
import type { Screen } from '../../screen/screen.ts'
import { foldText, labelsOf } from '../../screen/text.ts'
import { subtreesOf, windowOf } from '../../screen/tree.ts'
import { findAll } from '../../screen/match.ts'
import type { Context } from '../context.ts'
import type { Observation } from '../perception/perception.ts'
import { showsCue } from './cues.ts'
import { readPopup } from './question.ts'

/**
 * Makes a rule of the steps, if they have put the pop-up away and it has a title to be known by.
 * If the Operator dismissed it, a second model must agree that it is harmless. A user's rule needs no such check.
 */
export async function learnPopup(
  context: Context,
  popup: Observation,
  steps: ScriptStep[],
  namedBy: 'operator' | 'user',
): Promise<boolean> {
  const { perception, recordings } = context
  const after = await perception.settle()
  const when = recordings.steady(markScreen(popup.screen, after.screen))
  const [title] = when.anchors
  const [first, ...rest] = steps
  if (!title || !first || isOnScreen(after.screen, when)) return false
  const rule: LearnedRule = {
    name: `the pop-up ${describeSelector(title)}`,
    when,
    steps: [{ ...first, screen: when }, ...rest],
  }
  const reading = await readPopup(context, context.record.sentence, popup.screen)
  if (namedBy === 'operator' && (!reading || reading.reportsProblem || reading.concernsStep)) return false
  const cues = (reading?.cues ?? []).filter((cue) => cue.trim() !== '' && !showsCue(popup.screen, title, [cue]))
  // A title with a number in it is no anchor, and the button that stands in for it tells nothing.
  if (reading?.titleTellsKind && title.role === 'text' && cues.length > 0) rule.cues = cues
  else rule.says = wordingOf(popup.screen, rule)
  recordings.learnRule(rule)
  return true
}

/** Under a known title, other words may be an error. */
export function fitsRule(screen: Screen, rule: LearnedRule): boolean {
  const { when, says, cues = FORMAT_1_CUES } = rule
  if (!isOnScreen(screen, when)) return false
  if (says) return wordingOf(screen, rule).every((line) => says.includes(line))
  return !when.anchors.some((anchor) => showsCue(screen, anchor, cues))
}

/** The texts in the title's window. A count or a date in them may differ. */
function wordingOf(screen: Screen, { when }: LearnedRule): string[] {
  const [title] = when.anchors.flatMap((anchor) => findAll(screen, anchor))
  const nodes = title ? subtreesOf([windowOf(title)]) : []
  return [...new Set(nodes.flatMap(labelsOf).map((line) => foldText(line).replace(/\p{Nd}+/gu, '0')))]
}
