import { setImmediate as yieldToEventLoop } from 'node:timers/promises'
import { areaOf, clamp, intersect, type Rect, type Size } from '../geometry.ts'
import { boxAt, gridOf, type ColourGrid, type Sampler } from './patch.ts'
import { CHANNELS } from './pixels.ts'

/** Phones differ in density, so a control takes a somewhat different share of each one's width. */
const SIZE_FACTORS = [1, 0.92, 1.09, 0.84, 1.19]
const CELLS = 300
const CELLS_A_SIDE = { least: 9, most: 36 }
/** Blurred over two cells each way, a thin line looks the same wherever in a cell it falls. */
const BLUR = [1, 4, 6, 4, 1].map((weight) => weight / 16)
/** After the blur, every second cell says all there is. */
const STRIDE = 2
/** As a share of the error that a blank would have. */
const ERROR_AT_MOST = 0.9
const PLACES_AT_MOST = 48

interface Place {
  box: Rect
  error: number
}

/** The places where a blurred template of about that size fits the blurred picture, best first. */
export async function scanFor(template: Sampler, picture: Sampler, size: Size): Promise<Rect[]> {
  const places: Place[] = []
  for (const factor of SIZE_FACTORS) {
    places.push(...(await slide(template, picture, { width: size.width * factor, height: size.height * factor })))
  }
  return bestOf(places).map(({ box }) => box)
}

/** Keeps the first of those that are at one place. */
export function distinct<T extends { box: Rect }>(bestFirst: T[]): T[] {
  const kept: T[] = []
  for (const place of bestFirst) {
    if (kept.length === PLACES_AT_MOST) break
    if (kept.every(({ box }) => areaOf(intersect(box, place.box)) < 0.6 * areaOf(place.box))) kept.push(place)
  }
  return kept
}

function bestOf(places: Place[]): Place[] {
  return distinct(places.sort((a, b) => a.error - b.error))
}

async function slide(template: Sampler, picture: Sampler, size: Size): Promise<Place[]> {
  const square = gridOf(size, CELLS)
  const limit = (cells: number): number => clamp(cells, CELLS_A_SIDE.least, CELLS_A_SIDE.most)
  const grid = { width: limit(square.width), height: limit(square.height) }
  const cell = { width: size.width / grid.width, height: size.height / grid.height }
  // Rounded, so that a target at the picture's very edge is reached.
  const width = Math.round(picture.bounds.right / cell.width)
  const height = Math.round(picture.bounds.bottom / cell.height)
  if (width < grid.width || height < grid.height) return []

  const wanted = blur(template.sample(template.bounds, grid))
  const scanned = boxAt({ x: 0, y: 0 }, { width: width * cell.width, height: height * cell.height })
  const field = blur(picture.sample(scanned, { width, height }))
  const blankError = spreadOf(wanted) / STRIDE ** 2
  const places: Place[] = []
  for (let row = 0; row + wanted.height <= field.height; row += 1) {
    if (row % 32 === 0) await yieldToEventLoop()
    for (let column = 0; column + wanted.width <= field.width; column += 1) {
      const error = errorAt(wanted, field, column, row, ERROR_AT_MOST * blankError) / blankError
      if (error >= ERROR_AT_MOST) continue
      places.push({ box: boxAt({ x: column * cell.width, y: row * cell.height }, size), error })
    }
  }
  return bestOf(places)
}

/** The result is smaller by the blur's reach, so what surrounds a target hardly counts. */
function blur(patch: ColourGrid): ColourGrid {
  const lost = BLUR.length - 1
  const across = blurAlong(patch, CHANNELS, { width: patch.width - lost, height: patch.height })
  return blurAlong(across, across.width * CHANNELS, { width: across.width, height: across.height - lost })
}

function blurAlong(source: ColourGrid, step: number, { width, height }: Size): ColourGrid {
  const rowLength = width * CHANNELS
  const values = new Float32Array(rowLength * height)
  for (let row = 0; row < height; row += 1) {
    for (let at = 0, from = row * source.width * CHANNELS; at < rowLength; at += 1, from += 1) {
      let sum = 0
      for (let tap = 0; tap < BLUR.length; tap += 1) sum += BLUR[tap]! * source.values[from + tap * step]!
      values[row * rowLength + at] = sum
    }
  }
  return { values, width, height }
}

/** The sum of squared differences. It stops counting past the limit. */
function errorAt(wanted: ColourGrid, field: ColourGrid, column: number, row: number, limit: number): number {
  const rowLength = wanted.width * CHANNELS
  let sum = 0
  for (let line = 0; line < wanted.height && sum < limit; line += STRIDE) {
    const start = ((row + line) * field.width + column) * CHANNELS
    for (let cell = 0; cell < rowLength; cell += STRIDE * CHANNELS) {
      for (let at = cell; at < cell + CHANNELS; at += 1) {
        const difference = wanted.values[line * rowLength + at]! - field.values[start + at]!
        sum += difference * difference
      }
    }
  }
  return sum
}

/** The sum of squared differences from the patch's mean colour. */
function spreadOf({ values }: ColourGrid): number {
  let spread = 1
  for (let channel = 0; channel < CHANNELS; channel += 1) {
    const own = values.filter((_, at) => at % CHANNELS === channel)
    const mean = own.reduce((sum, value) => sum + value, 0) / own.length
    spread += own.reduce((sum, value) => sum + (value - mean) ** 2, 0)
  }
  return spread
}
