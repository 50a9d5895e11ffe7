// `the last T` is the last in its whole list, and the tree has only the rows that are on the screen.
import { describeElement, describeSelector } from '../../../screen/describe.ts'
import { findAll } from '../../../screen/find.ts'
import { openEndOf } from '../../../screen/list-end.ts'
import type { Element, Screen } from '../../../screen/screen.ts'
import { EDGES, isHarmlessToScroll, scrollAxisOf, scrollersAround } from '../../../screen/scrollers.ts'
import type { Selector } from '../../../screen/selector.ts'
import { isRightToLeft } from '../../../screen/tree.ts'
import type { Context } from '../../context.ts'
import { MOST_SCROLLS, Scroll } from './scroll.ts'

/** Brings into view what a target or a predicate counts from the end of a list. */
export class LastMatch {
  private readonly selectors: Selector[]
  private scroll?: Scroll
  /** The screen that was left showing the last match. */
  private reached?: string
  /** It lay beyond the screen's edge. */
  wasOutOfView = false

  constructor(
    private readonly context: Context,
    data: object,
  ) {
    // Maestro counts on the screen.
    this.selectors = context.settings.inFlow ? [] : countedFromEnd(data)
  }

  get isWanted(): boolean {
    return this.selectors.length > 0
  }

  /** Whether it scrolled, or else why the last match cannot be known. */
  async reach(): Promise<boolean | string> {
    const { perception, app } = this.context
    if (!this.isWanted) return false
    const { screen, fingerprint } = await perception.loaded(this.context.settings.timeouts.check)
    const selector = this.selectors.find((one) => listOf(screen, one))
    const list = selector && listOf(screen, selector)
    if (!selector || !list || fingerprint === this.reached) return false
    const unknown = (why: string): string => `${describeSelector(selector)} is not known: ${why}`
    if (!app.allows(screen)) return unknown('app.lock keeps the test from scrolling another app')

    const axis = scrollAxisOf(list)
    const sideways = isRightToLeft(list) ? (['left', 'right'] as const) : (['right', 'left'] as const)
    const [forwards, backwards] = axis === 'vertical' ? (['down', 'up'] as const) : sideways
    const scroll = (this.scroll ??= new Scroll(this.context, list, axis))
    const from = scroll.distance
    const stop = await scroll.goOn(forwards)
    if (stop === 'limit') return unknown(`its list has no end within ${MOST_SCROLLS} screens`)
    if (stop === 'lost') return unknown('its list left the screen while it was scrolled')
    const atEnd = (await perception.look()).screen
    const openEnd = openEndOf(atEnd)
    const isMatch = (element: Element): boolean => findAll(atEnd, { ...selector, nth: undefined }).includes(element)
    if (openEnd && !isMatch(openEnd))
      return unknown(`its list ends in ${describeElement(openEnd)}, so it may have more rows`)
    const shows = (view: Screen): boolean => findAll(view, { ...selector, nth: -1 }).length > 0
    if (!shows(atEnd)) await scroll.goOn(backwards, shows)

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
}

function countedFromEnd(data: unknown): Selector[] {
  if (typeof data !== 'object' || data === null) return []
  const inner = Object.values(data).flatMap(countedFromEnd)
  return ((data as Selector).nth ?? 0) < 0 ? [data, ...inner] : inner
}

function listOf(screen: Screen, selector: Selector): Element | undefined {
  const [last] = findAll(screen, { ...selector, nth: -1 })
  const [list] = last ? scrollersAround(last) : []
  return list && isHarmlessToScroll(screen, list) ? list : undefined
}
