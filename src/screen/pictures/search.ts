import { setImmediate as breathe } from 'node:timers/promises'
import { areaOf, intersect, type Point, type Rect, type Size, sizeOf } from '../geometry.ts'
import { edgesOf, gridOf, meanDifference, type Patch, type Sampler, worstDifference } from './patch.ts'
import { CHANNELS } from './pixels.ts'

export interface Match {
  box: Rect
  /** 0 for the same picture. Up to 1, resizing and compression explain the difference. */
  mismatch: number
}

/** Phones differ in density, so a control takes a somewhat different share of each one's width. */
const SIZE_FACTORS = [1, 0.9, 1.11, 0.8, 1.24]
const SCAN_CELLS = 120
const ROUGH_CELLS = 500
const PLACES_AT_MOST = 48
/** A place in the scan is worth a closer look while its error is below this share of the template's own variance. */
const SCAN_ERROR_AT_MOST = 0.9
const ROUGH_MISMATCH_AT_MOST = 2
/** The share of the template's sharpest edge by which one spot may differ. */
const SPOT_TOLERANCE = 0.15
/** What compression and a palette may do to a colour, of 255. */
const COLOUR_NOISE = 6

/**
 * The places where the picture resembles the template, best first. It scans a coarse grid, then fits position and size
 * at each promising place. It yields often, so that the device and the model are served meanwhile.
 *
 * @param expected Where, and how large, the template would be if nothing had moved.
 */
export async function searchFor(template: Sampler, picture: Sampler, expected: Rect): Promise<Match[]> {
  const size = sizeOf(expected)
  const places: Place[] = []
  for (const factor of SIZE_FACTORS) {
    places.push(...(await scan(template, picture, { width: size.width * factor, height: size.height * factor })))
  }
  const promising = distinct(places.sort((a, b) => a.error - b.error)).map(({ box }) => box)

  // Detail is compared only as finely as both pictures have it.
  const allCells = Math.min(areaOf(template.bounds), areaOf(expected) / 2)
  const rough = template.sample(template.bounds, gridOf(sizeOf(template.bounds), Math.min(allCells, ROUGH_CELLS)))
  const fine = template.sample(template.bounds, gridOf(sizeOf(template.bounds), allCells))
  const matches: Match[] = []
  for (const start of [expected, ...promising]) {
    await breathe()
    const near = fit(rough, picture, start, Math.sqrt(areaOf(start) / SCAN_CELLS) / 2)
    if (!near || near.mismatch > ROUGH_MISMATCH_AT_MOST) continue
    const exact = fit(fine, picture, near.box, sizeOf(near.box).width / fine.width / 2)
    if (exact) matches.push(exact)
  }
  return distinct(matches.sort((a, b) => a.mismatch - b.mismatch))
}

interface Place {
  box: Rect
  error: number
}

/** Keeps the first of those that are at one place. */
function distinct<T extends { box: Rect }>(bestFirst: T[]): T[] {
  const kept: T[] = []
  for (const place of bestFirst) {
    if (kept.length === PLACES_AT_MOST) break
    if (kept.every(({ box }) => areaOf(intersect(box, place.box)) < 0.6 * areaOf(place.box))) kept.push(place)
  }
  return kept
}

/** Slides the template, at one size, over the picture in steps of one coarse cell. */
async function scan(template: Sampler, picture: Sampler, size: Size): Promise<Place[]> {
  const wanted = template.sample(template.bounds, gridOf(size, SCAN_CELLS))
  const cell = { width: size.width / wanted.width, height: size.height / wanted.height }
  const width = Math.floor(picture.bounds.right / cell.width)
  const height = Math.floor(picture.bounds.bottom / cell.height)
  if (width < wanted.width || height < wanted.height) return []
  const scanned = { left: 0, top: 0, right: width * cell.width, bottom: height * cell.height }
  const field = picture.sample(scanned, { width, height })
  const variance = spreadOf(wanted)
  const places: Place[] = []
  for (let row = 0; row + wanted.height <= height; row += 1) {
    if (row % 32 === 0) await breathe()
    for (let column = 0; column + wanted.width <= width; column += 1) {
      const error = errorAt(wanted, field, column, row, SCAN_ERROR_AT_MOST * variance) / variance
      if (error >= SCAN_ERROR_AT_MOST) continue
      const left = column * cell.width
      const top = row * cell.height
      places.push({ box: { left, top, right: left + size.width, bottom: top + size.height }, error })
    }
  }
  return distinct(places.sort((a, b) => a.error - b.error))
}

/** The sum of squared differences. It stops counting past the limit, which most places reach in their first row. */
function errorAt(wanted: Patch, field: Patch, column: number, row: number, limit: number): number {
  const rowLength = wanted.width * CHANNELS
  let sum = 0
  for (let line = 0; line < wanted.height && sum < limit; line += 1) {
    const start = ((row + line) * field.width + column) * CHANNELS
    for (let at = 0; at < rowLength; at += 1) {
      const difference = wanted.values[line * rowLength + at]! - field.values[start + at]!
      sum += difference * difference
    }
  }
  return sum
}

/** The error that a blank of the patch's mean colour would have. */
function spreadOf({ values }: Patch): number {
  let spread = 1
  for (let channel = 0; channel < CHANNELS; channel += 1) {
    const own = values.filter((_, at) => at % CHANNELS === channel)
    const mean = own.reduce((sum, value) => sum + value, 0) / own.length
    spread += own.reduce((sum, value) => sum + (value - mean) ** 2, 0)
  }
  return spread
}

/** Moves and resizes the box for as long as that brings it closer to the patch, in ever smaller steps. */
function fit(wanted: Patch, picture: Sampler, start: Rect, firstStep: number): Match | undefined {
  let box = keepInside(start, picture.bounds)
  if (!box) return undefined
  let least = meanDifference(wanted, picture.sample(box, wanted))
  for (let step = firstStep, moves = 0; step >= firstStep / 8 && moves < 24; moves += 1) {
    const before: number = least
    for (const neighbour of neighboursOf(box, step)) {
      const moved = keepInside(neighbour, picture.bounds)
      const difference = moved ? meanDifference(wanted, picture.sample(moved, wanted)) : least
      if (moved && difference < least) [box, least] = [moved, difference]
    }
    if (least === before) step /= 2
  }
  const { across, down } = edgesOf(wanted)
  const allowed = COLOUR_NOISE + SPOT_TOLERANCE * Math.max(across, down)
  // A tint over the whole target, such as a disabled look, may be faint at every spot.
  const mismatch = Math.max(worstDifference(wanted, picture.sample(box, wanted)), 2.5 * least) / allowed
  return { box, mismatch }
}

function neighboursOf(box: Rect, step: number): Rect[] {
  const { width, height } = sizeOf(box)
  const x = (box.left + box.right) / 2
  const y = (box.top + box.bottom) / 2
  const growth = 1 + (2 * step) / Math.max(width, height)
  return [
    boxAround({ x: x - step, y }, { width, height }),
    boxAround({ x: x + step, y }, { width, height }),
    boxAround({ x, y: y - step }, { width, height }),
    boxAround({ x, y: y + step }, { width, height }),
    boxAround({ x, y }, { width: width * growth, height: height * growth }),
    boxAround({ x, y }, { width: width / growth, height: height / growth }),
  ]
}

export function boxAround({ x, y }: Point, { width, height }: Size): Rect {
  return { left: x - width / 2, top: y - height / 2, right: x + width / 2, bottom: y + height / 2 }
}

/** Pushes the box into the bounds; undefined when it is more than a rounding too large for them. */
function keepInside(box: Rect, bounds: Rect): Rect | undefined {
  const { width, height } = sizeOf(box)
  if (width > bounds.right + 1 || height > bounds.bottom + 1) return undefined
  const left = Math.max(0, Math.min(box.left, bounds.right - width))
  const top = Math.max(0, Math.min(box.top, bounds.bottom - height))
  return intersect({ left, top, right: left + width, bottom: top + height }, bounds)
}
