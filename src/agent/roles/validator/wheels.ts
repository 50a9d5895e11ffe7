import { centreOf, holdsPoint } from '../../../screen/geometry.ts'
import type { Element, Screen } from '../../../screen/screen.ts'
import { ownTextOf } from '../../../screen/text.ts'
import { subtreesOf } from '../../../screen/tree.ts'
import type { Context } from '../../context.ts'
import { dragAndRest, type Stop } from './scroll.ts'
import { lengthOf, scrollerAgain } from '../../../screen/scrollers.ts'
import { shortestStroke, strokeFrom } from '../../../actions/strokes.ts'

export const MOST_TURNS = 200
/** Less than double, so the first stroke that is long enough for one value is too short for two. */
const GROWTH = 1.4
/** A leap is a stroke this many times as long as one value needs. It is made only where twice as many values remain. */
const LEAP = 4

type Way = 'up' | 'down'

/** The node with the wheel's chosen value: the one at its middle. */
export function chosenIn(wheel: Element): Element | undefined {
  const middle = centreOf(wheel.bounds)
  return subtreesOf(wheel.children).findLast((node) => ownTextOf(node) && holdsPoint(node.bounds, middle))
}

export function valueOf(wheel: Element): string {
  const chosen = chosenIn(wheel)
  return chosen ? ownTextOf(chosen) : ''
}

/** Turns a wheel a value at a time. No wheel says how long a stroke that takes, so it is found by trying. */
export class Wheel {
  private stepLength?: number

  constructor(
    private readonly context: Context,
    private wheel: Element,
  ) {}

  async step(way: Way): Promise<'moved' | 'end' | 'lost'> {
    const { screen } = await this.context.perception.look()
    const longest = this.stepLength ? this.stepLength * GROWTH : lengthOf(this.wheel, 'vertical') * 0.7
    for (let length = this.stepLength ?? shortestStroke(screen); length <= longest; length *= GROWTH) {
      const result = await this.drag(way, length)
      if (result === 'moved') this.stepLength ??= length
      if (result !== 'end') return result
    }
    return 'end'
  }

  /** Goes through the values until one is wanted. Where they are numbers, `label` says which way is shorter. */
  async turnUntil(
    isWanted: (screen: Screen, wheel: Element) => boolean,
    label = '',
    firstWay: Way = 'down',
  ): Promise<Stop> {
    const gap = (): number => numberIn(label) - numberIn(valueOf(this.wheel))
    let way = firstWay
    let ends = 0
    let pace = Number.NaN
    const passed = new Set<string>()
    for (let turns = 0; turns < MOST_TURNS; turns += 1) {
      const { screen } = await this.context.perception.look()
      const wheel = scrollerAgain(screen, this.wheel)
      if (!wheel) return 'lost'
      if (isWanted(screen, wheel)) return 'enough'
      // A wheel that goes round has no end.
      const place = `${way} ${valueOf(this.wheel)}`
      if (passed.has(place) || ends === 2) return 'end'
      passed.add(place)

      const gapBefore = gap()
      const isLeap = this.stepLength !== undefined && pace !== 0 && gapBefore / pace >= 2 * LEAP
      const result = await (isLeap ? this.drag(way, LEAP * (this.stepLength ?? 0)) : this.step(way))
      if (result === 'lost') return result
      if (result === 'end') ends += 1
      else if (!isLeap) pace = gapBefore - gap()
      if (result === 'end' || (turns === 0 && Math.abs(gap()) > Math.abs(gapBefore))) {
        way = way === 'down' ? 'up' : 'down'
        pace = -pace
      }
    }
    return 'limit'
  }

  private async drag(way: Way, length: number): Promise<'moved' | 'end' | 'lost'> {
    const { context, wheel } = this
    const { screen } = await context.perception.look()
    const { x, y } = centreOf(wheel.bounds)
    const lead = Math.min(length / 2, lengthOf(wheel, 'vertical') * 0.4)
    const from = { x, y: Math.round(way === 'down' ? y + lead : y - lead) }
    const stroke = strokeFrom(screen, from, way === 'down' ? 'up' : 'down', length)
    const after = scrollerAgain((await dragAndRest(context, wheel, 'vertical', stroke)).screen, wheel)
    if (!after) return 'lost'
    this.wheel = after
    return valueOf(after) === valueOf(wheel) ? 'end' : 'moved'
  }
}

/** It only steers, so a number that is misread costs time and nothing else. */
function numberIn(label: string): number {
  return Number(/-?\d+(?:[.,]\d+)?/.exec(label)?.[0].replace(',', '.'))
}
