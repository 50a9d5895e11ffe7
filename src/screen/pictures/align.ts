import { type Rect, type Size, sizeOf } from '../geometry.ts'
import { meanDifference, type ColourGrid, type Sampler } from './patch.ts'
import { CHANNELS } from './pixels.ts'

const ROUNDS_AT_MOST = 10
/** Sharp edges make a step overshoot, so shorter ones are tried too. */
const STEP_SHARES = [1, 0.5, 0.2]
/** Holds still an edge that the patch says nothing about, such as the blank end of a row. */
const DAMPING = 0.002

interface Fit {
  box: Rect
  seen: ColourGrid
  difference: number
}

/** The box without its outermost cells, into which the target's surroundings bleed. */
export function sampleInside(sampler: Sampler, box: Rect, inner: Size): ColourGrid {
  const x = sizeOf(box).width / (inner.width + 2)
  const y = sizeOf(box).height / (inner.height + 2)
  return sampler.sample({ left: box.left + x, top: box.top + y, right: box.right - x, bottom: box.bottom - y }, inner)
}

/** Moves the box's edges until what it holds is closest to the patch, to a fraction of a pixel (Lucas–Kanade). */
export function align(wanted: ColourGrid, picture: Sampler, start: Rect): Fit {
  const look = (box: Rect): Fit => {
    const seen = sampleInside(picture, box, wanted)
    return { box, seen, difference: meanDifference(wanted, seen) }
  }
  let best = look(start)
  for (let round = 0; round < ROUNDS_AT_MOST; round += 1) {
    const { box, seen, difference } = best
    const [left, right] = edgeShifts(wanted, seen, 'across')
    const [top, bottom] = edgeShifts(wanted, seen, 'down')
    for (const share of STEP_SHARES) {
      const x = (share * sizeOf(box).width) / (wanted.width + 2)
      const y = (share * sizeOf(box).height) / (wanted.height + 2)
      const next = look({
        left: box.left + left * x,
        top: box.top + top * y,
        right: box.right + right * x,
        bottom: box.bottom + bottom * y,
      })
      if (next.difference >= difference) continue
      best = next
      break
    }
    if (best.difference > 0.99 * difference) break
  }
  return best
}

/** By how many cells the near edge and the far edge should move along one axis, by least squares. */
function edgeShifts(wanted: ColourGrid, seen: ColourGrid, axis: 'across' | 'down'): [number, number] {
  const { width, height, values } = wanted
  const step = axis === 'across' ? CHANNELS : width * CHANNELS
  const length = axis === 'across' ? width : height
  const sums = { nearNear: 0, nearFar: 0, farFar: 0, nearError: 0, farError: 0 }
  for (let at = 0; at < values.length; at += 1) {
    const place = Math.floor(at / step) % length
    if (place === length - 1) continue
    // Slope and error are both taken between this cell and the next, and the slope is the mean of the two patches'.
    const slope = (values[at + step]! - values[at]! + seen.values[at + step]! - seen.values[at]!) / 2
    const error = (values[at + step]! + values[at]! - seen.values[at + step]! - seen.values[at]!) / 2
    const far = (slope * (place + 2)) / (length + 2)
    const near = slope - far
    sums.nearNear += near * near
    sums.nearFar += near * far
    sums.farFar += far * far
    sums.nearError += near * error
    sums.farError += far * error
  }
  const damping = DAMPING * (sums.nearNear + sums.farFar) + 1
  const nearNear = sums.nearNear + damping
  const farFar = sums.farFar + damping
  const determinant = nearNear * farFar - sums.nearFar ** 2
  const limit = (cells: number): number => Math.max(-2, Math.min(2, cells))
  return [
    limit((sums.nearError * farFar - sums.farError * sums.nearFar) / determinant),
    limit((sums.farError * nearNear - sums.nearError * sums.nearFar) / determinant),
  ]
}
