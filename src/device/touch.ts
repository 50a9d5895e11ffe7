import type { Key, DragOptions } from '../actions/controls.ts'
import { distance, type Point } from '../screen/geometry.ts'
import { askDevice } from './on-device.ts'
import type { Wire } from './wire.ts'

const KEY_CODES: Record<Key, number> = { back: 4, home: 3, enter: 66, recents: 187 }

/** A double tap needs a gap of 40 to 300 ms, and the time that the app spends on the first touch comes out of this. */
const BETWEEN_TAPS = 150
/** Past the "medium" touch-and-hold delay of the accessibility settings. */
const LONG_PRESS = 1100
/** Android measures a fling over the last 100 ms before the finger lifts. */
const REST = 120
const SWIPE_TIME = 200
const PINCH_TIME = 400
const DRAG_PIXELS_PER_MS = 3

const DOWN = { type: 'pointerDown', button: 0 }
const UP = { type: 'pointerUp', button: 0 }

export function tap(wire: Wire, point: Point, hold?: number): Promise<void> {
  return perform(wire, 'tap', [moveTo(point), DOWN, ...(hold ? [pause(hold)] : []), UP])
}

export function doubleTap(wire: Wire, point: Point): Promise<void> {
  return perform(wire, 'double tap', [moveTo(point), DOWN, UP, pause(BETWEEN_TAPS), DOWN, UP])
}

export function longPress(wire: Wire, point: Point): Promise<void> {
  return perform(wire, 'long press', [moveTo(point), DOWN, pause(LONG_PRESS), UP])
}

export function drag(wire: Wire, from: Point, to: Point, { hold, picksUp, ms }: DragOptions): Promise<void> {
  // What is picked up moves more slowly, so that the rows on its way can make room.
  const dragTime = Math.max(SWIPE_TIME, Math.round(distance(from, to) / (picksUp ? 1 : DRAG_PIXELS_PER_MS)))
  // Not a pause, which the server skips when the moves before it have put it behind its timetable.
  const travel = hold ? [moveTo(to, ms ?? dragTime), moveTo(to, REST)] : [moveTo(to, ms ?? SWIPE_TIME)]
  return perform(wire, 'swipe', [moveTo(from), DOWN, ...(picksUp ? [pause(LONG_PRESS)] : []), ...travel, UP])
}

export function pinch(wire: Wire, { x, y }: Point, from: number, to: number): Promise<void> {
  const finger = (side: number): object[] => {
    const at = (reach: number): Point => ({ x: Math.max(0, x + side * reach), y })
    return [moveTo(at(from)), DOWN, moveTo(at(to), PINCH_TIME), moveTo(at(to), REST), UP]
  }
  return perform(wire, 'pinch', finger(-1), finger(1))
}

export async function press(wire: Wire, key: Key | number): Promise<void> {
  const keycode = typeof key === 'number' ? key : KEY_CODES[key]
  await wire.mobile('pressKey', { keycode }, { doing: `press ${key}`, changes: true })
}

async function perform(wire: Wire, doing: string, ...fingers: object[][]): Promise<void> {
  const parameters = { pointerType: 'touch' }
  const sources = fingers.map((actions, index) => ({
    type: 'pointer',
    id: `finger${index || ''}`,
    parameters,
    actions,
  }))
  await askDevice(wire, { path: '/actions', body: { actions: sources } }, { doing, changes: true })
}

function moveTo({ x, y }: Point, duration = 0): object {
  return { type: 'pointerMove', duration, x: Math.round(x), y: Math.round(y) }
}

function pause(duration: number): object {
  return { type: 'pause', duration }
}
