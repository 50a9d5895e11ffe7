// `the first T` and `the last T` count in their whole list, and the tree has only the rows that are on the screen.
import { describeElement, describeSelector } from '../../../screen/describe.ts'
import { countedAmong, findAll } from '../../../screen/find.ts'
import { openEndOf } from '../../../screen/list-end.ts'
import type { Element, Screen } from '../../../screen/screen.ts'
import { type Direction, EDGES, isHarmlessToScroll, scrollAxisOf, scrollersAround } from '../../../screen/scrollers.ts'
import type { Selector } from '../../../screen/selector.ts'
import { SIDES } from '../../../screen/sides.ts'
import { isRightToLeft, isWithin } from '../../../screen/tree.ts'
import type { Context } from '../../context.ts'
import { MOST_SCROLLS, Scroll, type Stop } from './scroll.ts'

/** Brings into view what a target or a predicate counts from either end of a list. */
export class Ordinals {
  private readonly selectors: Selector[]
  private scroll?: Scroll
  /** The screen that was left showing the match. */
  private reached?: string
  /** It lay beyond the screen's edge. */
  wasOutOfView = false

  /** @param fromStart Whether `the first` and the like count from their list's start. A recorded place is one on the screen. */
  constructor(
    private readonly context: Context,
    data: object,
    { fromStart }: { fromStart: boolean },
  ) {
    // Maestro counts on the screen.
    this.selectors = context.settings.inFlow ? [] : countedInList(data).filter(({ nth = 0 }) => fromStart || nth < 0)
  }

  get isWanted(): boolean {
    return this.selectors.length > 0
  }

  /** Whether it scrolled, or else why the match cannot be known. */
  async reach(): Promise<boolean | string> {
    const { perception, app } = this.context
    if (!this.isWanted) return false
    const { screen, fingerprint } = await perception.loaded(this.context.settings.timeouts.check)
    const inLists = this.selectors.filter((one) => this.listOf(screen, one))
    // The one that is furthest in brings the others into view with it.
    const [selector] = inLists.toSorted((a, b) => Math.abs(b.nth ?? 0) - Math.abs(a.nth ?? 0))
    const list = selector && this.listOf(screen, selector)
    if (!selector || !list || fingerprint === this.reached) return false
    const onScreen = describeSelector({ ...selector, inView: true })
    const unknown = (why: string): string =>
      `${describeSelector(selector)} is not known: ${why}. To count on the screen, write ${onScreen}`
    if (new Set(inLists.map(({ nth = 0 }) => Math.sign(nth))).size > 1)
      return unknown('the two ends of a list that scrolls are not on one screen')
    if (!app.allows(screen)) return unknown('app.lock keeps the test from scrolling another app')

    const axis = scrollAxisOf(list)
    const scroll = (this.scroll ??= new Scroll(this.context, list, axis))
    const from = scroll.distance
    const why = await ((selector.nth ?? 0) < 0
      ? this.fromEnd(scroll, list, selector)
      : this.fromStart(scroll, list, selector))
    if (why) return unknown(why)

    const now = await perception.look()
    this.reached = now.fingerprint
    const [start, end] = EDGES[axis]
    const box = findAll(now.screen, selector)[0]?.bounds
    const shift = scroll.distance
    this.wasOutOfView = !box || box[start] + shift >= list.bounds[end] || box[end] + shift <= list.bounds[start]
    return shift !== from
  }

  async putBack(): Promise<void> {
    await this.scroll?.putBack()
  }

  private async fromEnd(scroll: Scroll, list: Element, selector: Selector): Promise<string | undefined> {
    const [forwards, backwards] = directionsOf(list)
    const cutShort = whyCutShort(await scroll.goOn(forwards))
    if (cutShort) return cutShort
    const atEnd = (await this.context.perception.look()).screen
    const openEnd = openEndOf(atEnd)
    if (openEnd && !allOf(atEnd, selector).includes(openEnd))
      return `its list ends in ${describeElement(openEnd)}, so it may have more rows`
    const shows = (view: Screen): boolean => allOf(view, selector).length > 0
    if (!shows(atEnd)) await scroll.goOn(backwards, shows)
    return undefined
  }

  private async fromStart(scroll: Scroll, list: Element, selector: Selector): Promise<string | undefined> {
    const [forwards, backwards] = directionsOf(list)
    // Gently, as a pull at the list's top would refresh it.
    const cutShort = whyCutShort(await scroll.goOn(backwards, undefined, backwards === 'up'))
    if (cutShort) return cutShort
    let firstLeavesAt: number | undefined
    let hasFirstLeft = false
    const isSettled = (view: Screen): boolean => {
      const travelled = forwards === 'left' ? -scroll.distance : scroll.distance
      const first = allOf(view, selector).find((one) => scrollersAround(one).length > 0)
      firstLeavesAt ??= first && travelled + roomBefore(first, list, forwards)
      hasFirstLeft = travelled >= (firstLeavesAt ?? Infinity)
      return hasFirstLeft || findAll(view, selector).length > 0
    }
    const isAtHand = isSettled((await this.context.perception.look()).screen)
    const stop = isAtHand ? 'enough' : await scroll.goOn(forwards, isSettled)
    return hasFirstLeft ? 'it does not fit on one screen with the first' : whyCutShort(stop)
  }

  private listOf(screen: Screen, selector: Selector): Element | undefined {
    const isFromStart = (selector.nth ?? 0) > 0
    const match = (isFromStart ? findAll(screen, selector)[0] : undefined) ?? allOf(screen, selector).at(-1)
    const [list] = match ? scrollersAround(match) : []
    if (!list || !isHarmlessToScroll(screen, list)) return undefined
    if (!isFromStart) return list
    // At its start, a carousel hands a stroke on to the pager or the drawer around it.
    const isLeftAlone = scrollAxisOf(list) === 'horizontal' && !this.context.validator.hasScrolled
    return isLeftAlone || isAnchoredIn(list, screen, selector) ? undefined : list
  }
}

function countedInList(data: unknown): Selector[] {
  if (typeof data !== 'object' || data === null) return []
  const inner = Object.values(data).flatMap(countedInList)
  const { nth, inView } = data as Selector
  return nth !== undefined && !inView ? [data, ...inner] : inner
}

function allOf(screen: Screen, selector: Selector): Element[] {
  return countedAmong(screen, findAll(screen, { ...selector, nth: undefined }))
}

/** `the first "Add" below "Tents"` counts from that heading. */
function isAnchoredIn(list: Element, screen: Screen, selector: Selector): boolean {
  return [selector.nextTo, selector.inside, ...SIDES.map((side) => selector[side])]
    .flatMap((anchor) => (anchor ? findAll(screen, anchor) : []))
    .some((anchor) => anchor !== list && isWithin(anchor, list))
}

function directionsOf(list: Element): [forwards: Direction, backwards: Direction] {
  if (scrollAxisOf(list) === 'vertical') return ['down', 'up']
  return isRightToLeft(list) ? ['left', 'right'] : ['right', 'left']
}

/** How far the list can move on before the element has left it. */
function roomBefore({ bounds }: Element, list: Element, forwards: Direction): number {
  if (forwards === 'left') return list.bounds.right - bounds.left
  return forwards === 'down' ? bounds.bottom - list.bounds.top : bounds.right - list.bounds.left
}

function whyCutShort(stop: Stop): string | undefined {
  if (stop === 'limit') return `its list has no end within ${MOST_SCROLLS} screens`
  return stop === 'lost' ? 'its list left the screen while it was scrolled' : undefined
}
