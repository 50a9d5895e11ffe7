import { purposeOf } from '../../../actions/action.ts'
import { describeSelector } from '../../../screen/describe.ts'
import { isOnScreen } from '../../../screen/mark.ts'
import { locateOne } from '../../../screen/match.ts'
import type { Screen } from '../../../screen/screen.ts'
import type { Selector } from '../../../screen/selector.ts'
import type { Problem } from '../../../trace/record.ts'
import { type Context, note } from '../../context.ts'
import type { Move } from './move.ts'
import { type Nudge, nudgeForRestOfRow, nudgeFromUnderBar, nudgeIntoBox } from './nudge.ts'
import { Scroll } from './scroll.ts'
import { Search } from './search.ts'
import { slopOf } from '../../../actions/strokes.ts'

const MOST_NUDGES = 12
/** A pop-up can break a search off. */
const MOST_SEARCHES = 3

/** Decides how to scroll for one step's target, while that is out of reach. */
export class Approach {
  private readonly search: Search
  private nudgesLeft = MOST_NUDGES
  private searchesLeft = MOST_SEARCHES

  constructor(
    private readonly context: Context,
    private readonly move: Move,
    private readonly target: Selector,
  ) {
    const { action } = move.step
    this.search = new Search(
      context,
      target,
      purposeOf(action),
      action.do === 'scrollTo' ? action.direction : undefined,
    )
  }

  /** The problem to report in the end: a target is not missing while a list has not been seen to its end. */
  finalProblem(problem: Problem): Problem {
    return (isMissing(problem) && this.search.cutShort) || problem
  }

  /** Takes a screen that is not moving. `isIdle`: the app has had time to show the target unasked. Says whether it scrolled. */
  async scroll(screen: Screen, problem: Problem, isIdle: boolean): Promise<boolean> {
    const { context, target } = this
    const { step } = this.move
    if (step.picture || step.burst) return false
    const nudge = this.nudgesLeft > 0 && this.nudgeFor(screen, problem, isIdle)
    if (nudge) {
      note(context, 'action', `Scroll to bring ${describeSelector(target)} into reach`)
      const scroll = new Scroll(context, nudge.scroller, nudge.axis)
      const result = await scroll.step(nudge.direction, nudge.distance + slopOf(screen) / 2, nudge.isBlind)
      this.nudgesLeft = result === 'moved' ? this.nudgesLeft - 1 : 0
      return true
    }
    if (!isIdle || this.searchesLeft === 0 || !this.maySearch(screen, problem)) return false
    if (step.action.do !== 'scrollTo') note(context, 'action', `Scroll in search of ${describeSelector(target)}`)
    this.searchesLeft = (await this.search.run(screen)) === 'interrupted' ? this.searchesLeft - 1 : 0
    return true
  }

  private nudgeFor(screen: Screen, problem: Problem, isIdle: boolean): Nudge | undefined {
    const isRecordedScreen = isOnScreen(screen, this.move.step.screen)
    if (isMissing(problem)) return isIdle || isRecordedScreen ? nudgeForRestOfRow(screen, this.target) : undefined
    const element = locateOne(screen, this.target, purposeOf(this.move.step.action))
    if (problem.reason !== 'target-covered' || !element) return undefined
    return nudgeIntoBox(screen, element) ?? (isIdle ? nudgeFromUnderBar(screen, element) : undefined)
  }

  /** Only `Scroll to` and a step that has met its target on this very screen go looking for it. */
  private maySearch(screen: Screen, problem: Problem): boolean {
    const { action, screen: mark } = this.move.step
    const isDue =
      action.do === 'scrollTo'
        ? problem.reason !== 'wrong-screen' && problem.reason !== 'target-moving'
        : isMissing(problem) && isOnScreen(screen, mark)
    return isDue && this.search.canStart(screen)
  }
}

export function isMissing({ reason }: Problem): boolean {
  return reason === 'target-missing' || reason === 'row-gone'
}
