import { isDeepStrictEqual } from 'node:util'
import { type Action, hasNamelessTarget, purposeOf, targetOf } from '../../actions/action.ts'
import { holdsSecret } from '../../core/secrets.ts'
import type { ScreenMark, ScriptStep } from '../../plan/script.ts'
import { identify } from '../../screen/identify.ts'
import { isOnScreen, markScreen, withFallbacks } from '../../screen/mark.ts'
import { findAll } from '../../screen/match.ts'
import { mentions } from '../../screen/occurrence.ts'
import { cropTarget } from '../../screen/pictures/template.ts'
import { checkableOf, isWheel } from '../../screen/rows.ts'
import type { Context } from '../context.ts'
import { type Observation, shotOf } from '../perception/perception.ts'
import { learnPopup } from '../popups/learned.ts'
import { staysFilled } from '../roles/validator/codes.ts'
import type { Move, Performed } from '../roles/validator/move.ts'
import { scrollerAgain } from '../../screen/scrollers.ts'
import { scrollerFor } from '../../actions/strokes.ts'
import { valueOf } from '../roles/validator/wheels.ts'
import { boundsText } from '../roles/validator/targeting.ts'
import type { NamedValues } from './values/named-values.ts'
import { takeReaders } from './values/reading.ts'

/** Added to the time that the Operator waited, to give the step after it. */
const WAIT_MARGIN_MS = 10_000

interface RecordedMove {
  /** Its number in the history that the Checker reads. */
  number: number
  /** Of the screen before it. */
  print: string
  step: ScriptStep
  /** Its target has neither an identity nor a usable picture. */
  isLost: boolean
  /** A touch after which nothing changed. */
  isDead: boolean
}

/** What a task did, in the form that a recording stores. Its actions have their placeholders. */
export class StepRecorder {
  private moves: RecordedMove[] = []
  private previous?: Observation

  constructor(private readonly named: NamedValues) {}

  async add(context: Context, move: Move, performed: Performed, number: number): Promise<void> {
    const { before, aim } = performed
    if (!context.recordings.isWritable && !move.isInterruption) return
    const action = (await wheelSetting(context, move, performed)) ?? idempotent(move, performed)
    const step: ScriptStep = { ...move.step, action }
    if (move.origin !== 'recorded') {
      const isMarked = step.screen !== undefined && isOnScreen(before.screen, step.screen)
      if (!isMarked) step.screen = this.markFor(context, move, before)
      if (aim?.element) step.bounds = boundsText(aim.element.bounds)
      const isNewTyping = action.do === 'type' && !step.keepsText
      if (isNewTyping && aim?.element && (await staysFilled(context, before.screen, aim.element, action.text)))
        step.keepsText = true
    }
    const foundAs = move.choice?.foundAs
    // A description must neither cost the task its recording nor give a parameter's value away.
    const hasValue = (words: string): boolean => Object.values(this.named.all).some((value) => mentions(words, value))
    if (foundAs && performed.changed && !holdsSecret(foundAs) && !hasValue(foundAs)) step.foundAs = foundAs
    const isNameless = hasNamelessTarget(step.action)
    if (isNameless && !step.picture && aim) {
      const shot = await shotOf(aim.observation)
      step.picture = shot && (await cropTarget(shot, aim.box))
    }
    const isLost = isNameless && !step.picture

    // A dialog that has an identity of its own can be a rule. Anything else stays a step of the task.
    if (move.isInterruption && !isLost && (await learnPopup(context, before, [step], 'operator'))) return
    step.action = move.written ?? this.named.write(step.action, move.naming)
    step.reads ??= takeReaders(this.named, before.screen)
    this.previous = before
    const print = before.fingerprint
    // If a second touch were recorded to make up for a dead one, every replay would hide the app's fault.
    const isMadeAgain = (earlier: RecordedMove): boolean =>
      earlier.isDead && earlier.print === print && isDeepStrictEqual(earlier.step.action, step.action)
    if (move.origin === 'model' && !isNameless) {
      step.reads ??= this.moves.find(isMadeAgain)?.step.reads
      this.moves = this.moves.filter((earlier) => !isMadeAgain(earlier))
    }
    this.moves.push({ number, print, step, isLost, isDead: !performed.changed })
  }

  /** A second anchor may be all that says which mode the page is in, so a touch never does without it. */
  private markFor({ recordings }: Context, { origin }: Move, { screen }: Observation): ScreenMark {
    const whole = markScreen(screen, this.previous?.screen)
    const mark = recordings.steady(whole)
    // A literal step is made on any screen.
    return origin === 'model' ? withFallbacks(mark, whole.anchors.slice(0, 1), screen, this.previous?.screen) : mark
  }

  /** Nothing, if one of the steps could not be found again. */
  steps(detours: number[] = [], end?: Observation): ScriptStep[] | undefined {
    const kept = withoutDetours(this.moves, detours, end?.fingerprint)
    return kept.some(({ isLost }) => isLost) ? undefined : kept.map(({ step }) => step)
  }
}

/** A tap on a switch is stored as the state that it leads to, so that a replay never turns it the wrong way. */
function idempotent({ step: { action }, origin }: Move, { aim, before }: Performed): Action {
  if (origin !== 'model' || action.do !== 'tap' || !aim?.element) return action
  const toggle = checkableOf(aim.element)
  const isToggle = toggle === aim.element && (toggle.role === 'switch' || toggle.role === 'checkbox')
  // A choice in a dialog closes it, and so must be tapped even when it is the chosen one.
  const isChoice = aim.element.className.endsWith('CheckedTextView')
  const target = isToggle && !isChoice && identify(before.screen, toggle, 'toggle')
  return target ? { do: 'turn', target, on: !toggle.checked } : action
}

/** A turn of a wheel is stored as the value that it chose, which holds wherever the wheel starts. */
async function wheelSetting(
  { perception }: Context,
  { step: { action }, origin }: Move,
  { aim, before }: Performed,
): Promise<Action | undefined> {
  if (origin !== 'model' || (action.do !== 'scroll' && action.do !== 'swipe')) return undefined
  const wheel = scrollerFor(action, { screen: before.screen, aim })
  const turned = wheel && isWheel(wheel) && scrollerAgain((await perception.settle()).screen, wheel)
  if (!turned) return undefined
  // Its label is its value, so a wheel goes by its id or else by its place among its kind.
  const kind = wheel.id ? { id: wheel.id } : { role: wheel.role }
  const alike = findAll(before.screen, kind)
  const inside = alike.length > 1 ? { ...kind, nth: alike.indexOf(wheel) + 1 } : kind
  return { do: 'scrollTo', target: { label: valueOf(turned), inside } }
}

/** Steps go only when the Checker calls them a detour and they led back to the very same screen. */
function withoutDetours(moves: RecordedMove[], detours: number[], endPrint?: string): RecordedMove[] {
  const kept: RecordedMove[] = []
  let run: RecordedMove[] = []
  const closeRun = (printAfter?: string): void => {
    if (run[0]?.print !== printAfter) kept.push(...run)
    run = []
  }
  for (const recorded of moves) {
    if (detours.includes(recorded.number) && !recorded.step.reads) {
      run.push(recorded)
    } else {
      closeRun(recorded.print)
      kept.push(recorded)
    }
  }
  closeRun(endPrint)
  return kept
}

/** A replay waits for what it needs, and scrolls as far as this phone needs, so fixed waits and scrolls before a target go. */
export function tightened(steps: ScriptStep[]): ScriptStep[] {
  const result: ScriptStep[] = []
  let patience = 0
  for (const step of steps) {
    const { action } = step
    if (action.do === 'wait' && !step.reads) {
      patience += action.ms
      continue
    }
    const target = purposeOf(action) === 'scroll' || step.picture ? undefined : targetOf(action)
    // What is read may need the very scrolls that were made.
    const scrolls = target && !step.reads ? trailingScrolls(result) : 0
    const [firstScroll] = scrolls > 0 ? result.splice(-scrolls) : []
    if (target && firstScroll) result.push({ action: { do: 'scrollTo', target }, screen: firstScroll.screen })
    if (isScrollInSameList(result.at(-1), step)) result.pop()
    result.push(patience > 0 ? { ...step, timeout: patience + WAIT_MARGIN_MS } : step)
    patience = 0
  }
  // The last thing waited for was the task's effect.
  return patience > 0 && result.length > 0 ? [...result, { action: { do: 'wait', ms: patience } }] : result
}

function isScrollInSameList(earlier: ScriptStep | undefined, { action }: ScriptStep): boolean {
  if (action.do !== 'scrollTo' || earlier?.action.do !== 'scrollTo') return false
  return action.target.inside !== undefined && isDeepStrictEqual(action.target.inside, earlier.action.target.inside)
}

function trailingScrolls(steps: ScriptStep[]): number {
  const isVerticalScroll = ({ action, reads }: ScriptStep): boolean =>
    !reads && action.do === 'scroll' && ['up', 'down'].includes(action.direction)
  return steps.length - 1 - steps.findLastIndex((step) => !isVerticalScroll(step))
}
