import { describeElement, describeSelector } from '../../../screen/describe.ts'
import { isBuried } from '../../../screen/exposure.ts'
import { areaOf, centreOf, holdsPoint } from '../../../screen/geometry.ts'
import { tapPoint } from '../../../screen/hit.ts'
import { findAll, locate, type Purpose } from '../../../screen/match.ts'
import { isWheel, mainList } from '../../../screen/rows.ts'
import type { Element, Screen } from '../../../screen/screen.ts'
import type { Selector } from '../../../screen/selector.ts'
import { areNested, closest, isScroller, isWithin } from '../../../screen/tree.ts'
import type { Problem } from '../../../trace/record.ts'
import type { Context } from '../../context.ts'
import { MOST_SCROLLS, Scroll, type Stop } from './scroll.ts'
import {
  type Direction,
  isHarmlessToScroll,
  partsOf,
  scrollAxisOf,
  scrollerAgain,
  scrollersAround,
} from '../../../screen/scrollers.ts'
import { strokeAcross } from '../../../actions/strokes.ts'
import { chosenIn, MOST_TURNS, Wheel } from './wheels.ts'

/** The wheel that shows the element beside its chosen value. */
export function wheelPassing(element: Element): Element | undefined {
  const wheel = element.parent && closest(element.parent, isWheel)
  const chosen = wheel && chosenIn(wheel)
  return chosen && !areNested(chosen, element) ? wheel : undefined
}

/** Looks for a target through everything that scrolls. What does not hold it is put back. */
export class Search {
  /** Set when a limit stopped the search, so that the target may be there all the same. */
  cutShort?: Problem
  /** The inner lists that have been searched, by what they showed. */
  private readonly searched = new Set<string>()
  private wasInterrupted = false

  constructor(
    private readonly context: Context,
    private readonly target: Selector,
    private readonly purpose: Purpose,
    private readonly direction?: Direction,
  ) {}

  canStart(screen: Screen): boolean {
    return this.namedOn(screen).length > 0 || listsOn(screen, this.direction).length > 0
  }

  async run(screen: Screen): Promise<'found' | 'missing' | 'interrupted'> {
    this.wasInterrupted = false
    if (this.namedOn(screen).length === 0) await this.searchPage(screen)
    const now = (await this.context.perception.look()).screen
    const named = this.namedOn(now)
    const isFound = named.length > 0 ? await this.searchEach(named, (view) => this.isIn(view)) : this.isIn(now)
    if (isFound) return 'found'
    return this.wasInterrupted ? 'interrupted' : 'missing'
  }

  private isIn(screen: Screen): boolean {
    const located = locate(screen, this.target, this.purpose)
    return located.found === 'several' || (located.found === 'one' && 'point' in tapPoint(screen, located.element))
  }

  /** The scrollers that the sentence names with `in`, or the wheel that already shows the target. */
  private namedOn(screen: Screen): Element[] {
    const wheels = findAll(screen, this.target).flatMap((element) => wheelPassing(element) ?? [])
    if (wheels.length === 1) return wheels
    const containers = this.target.inside ? findAll(screen, this.target.inside) : []
    const inner = screen.elements.filter((node) => isScroller(node) && containers.some((box) => isWithin(node, box)))
    return inner.length > 1 ? inner.filter((node) => !isWheel(node) || containers.includes(node)) : inner
  }

  /** First the lists in view. Then the main list once more, for the lists that it holds further on. */
  private async searchPage(screen: Screen): Promise<void> {
    const lists = listsOn(screen, this.direction)
    const main = isSidewaysTo(this.direction) ? undefined : mainList(screen, 'vertical')
    const innerOf = (view: Screen): Element[] => {
      const outer = main && scrollerAgain(view, main)
      if (!outer) return []
      // One at the very edge is cut off, and whole in the next view or the last.
      const isWhole = ({ bounds }: Element): boolean =>
        bounds.top > outer.bounds.top && bounds.bottom < outer.bounds.bottom
      return listsOn(view).filter((list) => isWithin(list, outer) && isWhole(list) && !this.searched.has(keyOf(list)))
    }
    for (const list of lists) this.searched.add(keyOf(list))
    let holdsMore = false
    const isEnough = (view: Screen): boolean => this.isIn(view) || this.namedOn(view).length > 0
    const noteInner = (view: Screen): boolean => {
      holdsMore ||= innerOf(view).length > 0
      return isEnough(view)
    }
    if ((await this.searchEach(lists, noteInner)) || !holdsMore || !main || this.wasInterrupted) return
    await new Scroll(this.context, main, 'vertical').sweep((view) => {
      const inner = innerOf(view)
      for (const list of inner) this.searched.add(keyOf(list))
      return this.searchEach(inner, isEnough)
    })
  }

  private async searchEach(scrollers: Element[], isEnough: (view: Screen) => boolean): Promise<boolean> {
    for (const scroller of scrollers) {
      const stop = await (isWheel(scroller)
        ? this.turn(scroller)
        : new Scroll(this.context, scroller, scrollAxisOf(scroller)).sweep(isEnough, { first: this.direction }))
      if (stop === 'enough') return true
      if (stop === 'limit') this.cutShort = this.limitOf(scroller)
      this.wasInterrupted ||= stop === 'lost'
      if (this.wasInterrupted) break
    }
    return false
  }

  private async turn(wheel: Element): Promise<Stop> {
    const { context, target } = this
    const isChosen = (view: Screen, now: Element): boolean =>
      findAll(view, target).some((match) => isWithin(match, now) && !wheelPassing(match))
    const shown = findAll((await context.perception.look()).screen, target).find(wheelPassing)
    const way = shown && shown.bounds.top < centreOf(wheel.bounds).y ? 'up' : 'down'
    return new Wheel(context, wheel).turnUntil(isChosen, target.label ?? target.containing, way)
  }

  private limitOf(scroller: Element): Problem {
    const limit = isWheel(scroller) ? `${MOST_TURNS} turns` : `${MOST_SCROLLS} screens`
    return {
      reason: 'out-of-budget',
      message: `Scrolling stopped at its limit of ${limit}, before the end of ${describeElement(scroller)}. The target may be further on.`,
      expected: describeSelector(this.target),
      hint: "Reach it by the app's own search or filter, or name its list with `in`.",
    }
  }
}

function isSidewaysTo(direction?: Direction): boolean {
  return direction === 'left' || direction === 'right'
}

function keyOf(list: Element): string {
  return JSON.stringify([list.id, partsOf(list, 'horizontal').map(({ label }) => label)])
}

/** The lists that may be scrolled without being named: those that run down the page first, and the largest first. */
function listsOn(screen: Screen, direction?: Direction): Element[] {
  const isSideways = (list: Element): boolean => scrollAxisOf(list) === 'horizontal'
  const isHarmless = (list: Element): boolean => isHarmlessToScroll(screen, list)
  const isMeant = isSidewaysTo(direction) ? isSideways : isHarmless
  const lists = screen.elements.filter((node) => isScroller(node) && isMeant(node) && !isBuried(screen, node))
  const movesWithOuter = (list: Element): boolean =>
    scrollersAround(list).some(
      (outer) =>
        lists.includes(outer) &&
        isSideways(outer) === isSideways(list) &&
        holdsPoint(list.bounds, strokeAcross(screen, outer, isSideways(list) ? 'left' : 'up').from),
    )
  return lists
    .filter((list) => !movesWithOuter(list))
    .sort(
      (a, b) =>
        Number(isSideways(a)) - Number(isSideways(b)) ||
        Number(isHarmless(b)) - Number(isHarmless(a)) ||
        areaOf(b.bounds) - areaOf(a.bounds),
    )
}
