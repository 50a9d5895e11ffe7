import { isDeepStrictEqual } from 'node:util'
import { type Action, purposeOf, targetOf } from '../../actions/action.ts'
import { fillKnown, mapTexts, placeholdersOf, type Values } from '../../core/params.ts'
import type { ScriptStep } from '../../plan/script.ts'
import { isOnScreen } from '../../screen/mark.ts'
import { locateOne } from '../../screen/match.ts'
import type { Element, Screen } from '../../screen/screen.ts'

/** An action that the model made while it stood in for a recording. */
interface ModelAction {
  action: Action
  screen: Screen
  element?: Element
}

/**
 * Follows a model's actions along a recording that stopped, to find the step from which it can be replayed again.
 * In doubt it finds none: that only costs model calls, where a wrong step would be a wrong tap.
 */
export class Rejoin {
  /** The first step that has not been made. */
  private next: number
  private lastScreen?: Screen
  private isLost = false

  constructor(
    private readonly steps: ScriptStep[],
    private readonly failed: number,
  ) {
    this.next = failed
  }

  note({ action, screen, element }: ModelAction, values: Values): void {
    const steps = this.filled(values)
    const isMade = (step: ScriptStep): boolean =>
      isOnPage(screen, step) && isSameExceptTarget(step.action, action) && isAimedAt(element, screen, step)
    const made = steps.findIndex((step, at) => at >= this.next && isMade(step))
    this.lastScreen = screen
    if (made < 0) return
    // It went ahead of a step that could be made, so the recording no longer says what is left.
    this.isLost ||= steps.slice(this.next, made).some((step) => isOnPage(screen, step) && targetOn(screen, step))
    this.next = made + 1
  }

  /** The step to replay on this screen, if one is sure to be due. */
  stepOn(screen: Screen, values: Values): number | undefined {
    const last = this.lastScreen
    if (!last || this.isLost) return undefined
    const steps = this.filled(values)
    const at = this.isNextDue(steps, last, screen) ? this.next : this.firstOnNewPage(steps, last, screen)
    return at !== undefined && !this.isLost && this.hasValuesFrom(at, values) ? at : undefined
  }

  private isNextDue(steps: ScriptStep[], last: Screen, screen: Screen): boolean {
    const [step, following] = steps.slice(this.next)
    if (!step || !fits(screen, step)) return false
    if (this.next !== this.failed) return true
    // The step that failed is tried again only if the model's action has brought it within reach.
    if (fits(last, step)) return false
    // On pages that look alike, that action may have been this "Next" under another label.
    this.isLost = isOnPage(last, step) && fits(screen, following) && isDeepStrictEqual(step.action, following?.action)
    return true
  }

  /** A page that the task has been on before may be the model's way round, and not the recording's way on. */
  private firstOnNewPage(steps: ScriptStep[], last: Screen, screen: Screen): number | undefined {
    const first = steps.findIndex((step) => isOnPage(screen, step))
    return first > this.next && fits(screen, steps[first]) && !isOnPage(last, steps[first]) ? first : undefined
  }

  /** A step that is skipped may have read a value that a later one uses. */
  private hasValuesFrom(at: number, values: Values): boolean {
    const rest = this.steps.slice(at)
    const known = [...Object.keys(values), ...rest.flatMap(({ reads = [] }) => reads.map(({ name }) => name))]
    return placeholdersOf(JSON.stringify(rest)).every((name) => known.includes(name))
  }

  private filled(values: Values): ScriptStep[] {
    return mapTexts(this.steps, (text) => fillKnown(text, values))
  }
}

/** A target that is known by its picture, or is scrolled to, is left for the validator to find. */
function fits(screen: Screen, step?: ScriptStep): boolean {
  // The later taps of a burst are no place to start.
  if (!step || step.burst || !isOnPage(screen, step)) return false
  return (
    !targetOf(step.action) ||
    step.picture !== undefined ||
    step.action.do === 'scrollTo' ||
    targetOn(screen, step) !== undefined
  )
}

function isOnPage(screen: Screen, step?: ScriptStep): boolean {
  return isOnScreen(screen, step?.screen)
}

function targetOn(screen: Screen, { action, picture }: ScriptStep): Element | undefined {
  return picture ? undefined : locateOne(screen, targetOf(action), purposeOf(action))
}

function isAimedAt(element: Element | undefined, screen: Screen, step: ScriptStep): boolean {
  return !targetOf(step.action) || (element !== undefined && targetOn(screen, step) === element)
}

/** A tap on a switch is recorded as the state that it leads to. */
function isSameExceptTarget(recorded: Action, made: Action): boolean {
  if (recorded.do === 'turn' && made.do === 'tap') return true
  return isDeepStrictEqual({ ...recorded, target: undefined }, { ...made, target: undefined })
}
