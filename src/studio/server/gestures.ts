// What is done by hand is carried out as a sentence, so that the step that it leaves is the very thing that happened.
import { UsageError } from '../../core/errors.ts'
import { describeElement } from '../../screen/describe.ts'
import { holdsPoint, type Point } from '../../screen/geometry.ts'
import { elementAt } from '../../screen/hit.ts'
import { axisOf, isEnabled, mainList } from '../../screen/rows.ts'
import type { Element, Screen } from '../../screen/screen.ts'
import type { Gesture } from '../protocol.ts'
import { actionTargets, turnFor } from './offers.ts'
import { inQuotes } from './targets.ts'

/** @param secretFor gives the name of the parameter that will hold a password */
export function sentenceFor(screen: Screen, gesture: Gesture, secretFor: (text: string) => string): string {
  switch (gesture.is) {
    case 'tap':
    case 'longPress':
      return touching(screen, gesture.is, gesture.at)
    case 'swipe':
      return swiping(screen, gesture.from, gesture.to)
    case 'type':
      return typing(screen, gesture, secretFor)
  }
}

function touching(screen: Screen, how: 'tap' | 'longPress', at: Point): string {
  if (screen.keyboard && holdsPoint(screen.keyboard, at)) {
    throw new UsageError('Type with your own keyboard, so that the text becomes one step.')
  }
  const element = elementAt(screen, at)
  if (element && !isEnabled(element)) throw new UsageError(`${describeElement(element)} is disabled.`)
  const turn = how === 'tap' && element && turnFor(screen, element)
  const [target = `the point ${percentsOf(screen, at)}`] = element ? actionTargets(screen, element, 'tap') : []
  return turn || `${how === 'tap' ? 'Tap' : 'Long press'} ${target}`
}

function percentsOf({ size }: Screen, { x, y }: Point): string {
  const share = (part: number, whole: number): number => Math.max(0, Math.min(100, Math.round((100 * part) / whole)))
  return `${share(x, size.width)}%, ${share(y, size.height)}%`
}

const CONTENT_MOVES = { up: 'down', down: 'up', left: 'right', right: 'left' } as const

function swiping(screen: Screen, from: Point, to: Point): string {
  const [dx, dy] = [to.x - from.x, to.y - from.y]
  const axis = Math.abs(dx) > Math.abs(dy) ? 'horizontal' : 'vertical'
  const finger = axis === 'horizontal' ? (dx > 0 ? 'right' : 'left') : dy > 0 ? 'down' : 'up'
  const list = screen.elements.findLast((one) => one.scrollable && axisOf(one) === axis && holdsPoint(one.bounds, from))
  if (list && list === mainList(screen, axis)) return `Scroll ${CONTENT_MOVES[finger]}`
  const element = list ?? elementAt(screen, from)
  const isWhole = element?.role !== 'slider' && (list !== undefined || axis === 'horizontal')
  const [target] = element && isWhole ? actionTargets(screen, element, list ? 'scroll' : 'tap') : []
  if (target) return `Swipe ${finger} on ${target}`
  return `Swipe from ${percentsOf(screen, from)} to ${percentsOf(screen, to)}`
}

function typing(screen: Screen, { text, into }: Gesture & { is: 'type' }, secretFor: (text: string) => string): string {
  const field: Element | undefined =
    into === undefined
      ? screen.elements.find(({ focused, role }) => focused && role === 'input')
      : screen.elements[into]
  const [target] = field ? actionTargets(screen, field, 'type') : []
  if (into !== undefined && !target && !field?.focused) {
    throw new UsageError('No sentence names that field alone. Tap it, then type.')
  }
  const value = field?.password ? `{${secretFor(text)}}` : inQuotes(text)
  if (!value) throw new UsageError('That text holds every kind of quote. Add it under Values, and type its {name}.')
  return `Type ${value}${target ? ` into ${target}` : ''}`
}
