import { distance } from '../../../screen/geometry.ts'
import type { Element, Screen } from '../../../screen/screen.ts'
import type { Context } from '../../context.ts'
import type { Observation } from '../../perception/perception.ts'
import {
  type Axis,
  type Direction,
  isSameLayout,
  lengthOf,
  partsOf,
  relabelled,
  scrollerAgain,
  shiftsOf,
  wasCarried,
} from '../../../screen/scrollers.ts'
import { gentleStroke, OPPOSITE, signOf, slopOf, type Stroke, strokeAcross } from '../../../actions/strokes.ts'
import { touch } from './touch.ts'

/** Each way. A feed has no end. */
export const MOST_SCROLLS = 40
const SETTLE_MS = 2000
/** Long enough to see a label change that changes each second. */
const TICK_MS = 1100

/** `limit`: `MOST_SCROLLS` did not reach the end. `lost`: the scroller left the screen, as under a dialog. */
export type Stop = 'enough' | 'end' | 'limit' | 'lost'

type Visit = (screen: Screen) => boolean | undefined | Promise<boolean>

/** Drags with no fling, and gives the first read in which the scroller's content lies as in the read before. */
export async function dragAndRest(
  context: Context,
  scroller: Element,
  axis: Axis,
  stroke: Stroke,
): Promise<Observation> {
  context.validator.hasScrolled = true
  await touch(context, (phone) => phone.drag(stroke.from, stroke.to, { hold: true }), { changesApp: false })
  return context.perception.until(({ screen, prior, isAtRest }) => {
    const [was, is] = [prior && scrollerAgain(prior, scroller), scrollerAgain(screen, scroller)]
    return was && is ? isSameLayout(partsOf(was, axis), partsOf(is, axis)) : isAtRest
  }, SETTLE_MS)
}

/** Scrolls one list, and measures by its own content how far it has moved. */
export class Scroll {
  /** In pixels from where it began; down and right count up. */
  private offset = 0
  /** Each move so far was seen, as opposed to a pager's, which is assumed. */
  private isMeasured = true
  /** For each place in the layout whose label was watched, whether it changes with no touch. */
  private readonly ticks = new Map<number, boolean>()

  constructor(
    private readonly context: Context,
    private scroller: Element,
    private readonly axis: Axis,
  ) {}

  /**
   * Visits each view after this one and then each view before it. Unless a visit says that is enough, the list is put back.
   * `isGentle`: goes up in strokes too short to pull the list to refresh, which is slower.
   */
  async sweep(
    visitAfter: Visit,
    {
      visitBefore = visitAfter,
      isGentle = false,
      first,
    }: { visitBefore?: Visit; isGentle?: boolean; first?: Direction } = {},
  ): Promise<Stop> {
    const usual = this.axis === 'vertical' ? 'down' : 'right'
    const forwards = first === OPPOSITE[usual] ? first : usual
    const after = await this.goOn(forwards, visitAfter)
    if (after === 'enough' || after === 'lost') return after
    await this.putBack()
    const before = await this.goOn(OPPOSITE[forwards], visitBefore, isGentle)
    if (before === 'enough' || before === 'lost') return before
    await this.putBack()
    return after === 'limit' ? after : before
  }

  /** How far it has moved since it began, in pixels; down and right count up. */
  get distance(): number {
    return this.offset
  }

  /** Brings in content from that direction, by half a view or by `most` pixels of the finger. `isBlind`: views need not overlap. */
  async step(direction: Direction, most?: number, isBlind = false): Promise<'moved' | 'end' | 'lost'> {
    const { screen } = await this.context.perception.look()
    const before = scrollerAgain(screen, this.scroller)
    if (!before) return 'lost'
    const stroke = strokeAcross(screen, before, OPPOSITE[direction], {
      length: (usual) => Math.min(most ?? usual, isBlind ? Infinity : usual),
    })
    const after = await this.afterLoading(before, await dragAndRest(this.context, before, this.axis, stroke))
    if (!after) return 'lost'
    this.scroller = after

    const length = distance(stroke.from, stroke.to)
    const shifts = shiftsOf(partsOf(before, this.axis), partsOf(after, this.axis))
    if (wasCarried(before, after, this.axis, shifts)) return 'end'
    if (await this.hasMoved(before, after, shifts)) {
      const moves = shifts.filter((shift) => shift * signOf(direction) > 0).sort((a, b) => a - b)
      this.isMeasured &&= moves.length > 0 || isBlind
      this.offset += moves[Math.floor(moves.length / 2)] ?? signOf(direction) * Math.max(1, length - slopOf(screen))
      return 'moved'
    }
    // Rows that cannot be told apart look the same after a stroke of a whole number of rows.
    return shifts.length === 0 && most === undefined ? this.step(direction, length * 0.77) : 'end'
  }

  /** Goes on until a visit says that is enough, or to the end, and stays there. */
  async goOn(direction: Direction, visit: Visit = () => false, isGentle = false): Promise<Stop> {
    const { perception } = this.context
    const gentle = gentleStroke((await perception.look()).screen)
    for (let scrolls = 0; scrolls < MOST_SCROLLS; scrolls += 1) {
      const from = this.offset
      // The first stroke upwards is gentle in any case: most lists are at their top already.
      const most = direction === 'up' && (isGentle || scrolls === 0) ? gentle : undefined
      let result = await this.step(direction, most)
      while (isGentle && result === 'moved' && from - this.offset < lengthOf(this.scroller, this.axis) * 0.3) {
        result = await this.step(direction, most)
      }
      if (result === 'lost') return result
      if (this.offset !== from && (await visit((await perception.look()).screen))) return 'enough'
      if (result === 'end') return result
    }
    return 'limit'
  }

  async putBack(): Promise<void> {
    const slop = slopOf((await this.context.perception.look()).screen)
    const sign = Math.sign(this.offset)
    const backwards = this.axis === 'vertical' ? 'up' : 'left'
    const direction = sign > 0 ? backwards : OPPOSITE[backwards]
    const isBlind = this.isMeasured && this.axis === 'vertical'
    for (let scrolls = 0; scrolls <= MOST_SCROLLS && this.offset * sign > slop / 2; scrolls += 1) {
      // A little too far, so that a list that began at its start is at its very start again.
      if ((await this.step(direction, Math.abs(this.offset) + 1.5 * slop, isBlind)) !== 'moved') return
    }
  }

  /** A spinner in the last row promises more rows. */
  private async afterLoading(before: Element, { screen }: Observation): Promise<Element | undefined> {
    const { perception, settings } = this.context
    const isWaiting = (now: Element | undefined): boolean => {
      const lastRow = now?.children.at(-1)
      if (!now || !lastRow || ![lastRow, ...lastRow.children].some(({ role }) => role === 'progress')) return false
      return isSameLayout(partsOf(before, this.axis), partsOf(now, this.axis))
    }
    const after = scrollerAgain(screen, before)
    if (!isWaiting(after)) return after
    const loaded = await perception.until(
      (read) => !isWaiting(scrollerAgain(read.screen, before)),
      settings.timeouts.check,
    )
    return scrollerAgain(loaded.screen, before)
  }

  /** Other labels in the same layout are a pager's next page, or text that keeps changing. Only watching them tells. */
  private async hasMoved(before: Element, after: Element, shifts: number[]): Promise<boolean> {
    const [was, is] = [partsOf(before, this.axis), partsOf(after, this.axis)]
    if (!isSameLayout(was, is)) {
      this.ticks.clear()
      // Sideways, a label that keeps changing also changes its width.
      return this.axis === 'vertical' || was.length !== is.length || shifts.length === 0 || shifts.some(Boolean)
    }
    const changed = relabelled(was, is)
    if (changed.length === 0) return false
    if (shifts.filter(Boolean).length > shifts.length / 2) return true
    const unknown = changed.filter((place) => !this.ticks.has(place))
    if (unknown.length > 0) {
      for (const place of unknown) this.ticks.set(place, false)
      await this.context.perception.until(({ screen }) => {
        const now = scrollerAgain(screen, after)
        for (const place of now ? relabelled(is, partsOf(now, this.axis)) : []) this.ticks.set(place, true)
        return unknown.every((place) => this.ticks.get(place))
      }, TICK_MS)
    }
    return changed.some((place) => !this.ticks.get(place))
  }
}
