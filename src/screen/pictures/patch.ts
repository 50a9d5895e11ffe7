import { type Point, type Rect, type Size, sizeOf } from '../geometry.ts'
import { CHANNELS, type Pixels } from './pixels.ts'

/** A box of a picture, as a grid of mean colours. */
export interface ColourGrid extends Size {
  values: Float32Array
}

/** A summed-area table: it gives the mean colour of any box in constant time, at any scale and between pixels. */
export class Sampler {
  readonly bounds: Rect
  private readonly sums: Uint32Array
  private readonly stride: number

  constructor({ data, width, height }: Pixels) {
    this.bounds = { left: 0, top: 0, right: width, bottom: height }
    const stride = (width + 1) * CHANNELS
    const sums = new Uint32Array(stride * (height + 1))
    for (let y = 0; y < height; y += 1) {
      let at = (y + 1) * stride + CHANNELS
      for (let source = y * width * CHANNELS, end = source + width * CHANNELS; source < end; source += 1, at += 1) {
        sums[at] = data[source]! + sums[at - CHANNELS]! + sums[at - stride]! - sums[at - stride - CHANNELS]!
      }
    }
    this.sums = sums
    this.stride = stride
  }

  /** Where the box reaches past the picture, the edge is taken to go on. */
  sample(box: Rect, { width, height }: Size): ColourGrid {
    const cellWidth = sizeOf(box).width / width
    const cellHeight = sizeOf(box).height / height
    const rowLength = width * CHANNELS
    const values = new Float32Array(rowLength * height)
    let upper = new Float64Array(rowLength + CHANNELS)
    let lower = new Float64Array(rowLength + CHANNELS)
    this.readSums(upper, box.left, cellWidth, box.top)
    for (let row = 0; row < height; row += 1) {
      this.readSums(lower, box.left, cellWidth, box.top + (row + 1) * cellHeight)
      for (let at = 0; at < rowLength; at += 1) {
        const sum = lower[at + CHANNELS]! - lower[at]! - upper[at + CHANNELS]! + upper[at]!
        values[row * rowLength + at] = sum / (cellWidth * cellHeight)
      }
      ;[upper, lower] = [lower, upper]
    }
    return { values, width, height }
  }

  /** Reads the table at evenly spaced points of a line, interpolating between its entries. */
  private readSums(into: Float64Array, left: number, step: number, y: number): void {
    const { sums, stride, bounds } = this
    const row = Math.max(0, Math.min(Math.floor(y), bounds.bottom - 1))
    const down = y - row
    for (let point = 0; point * CHANNELS < into.length; point += 1) {
      const x = left + point * step
      const column = Math.max(0, Math.min(Math.floor(x), bounds.right - 1))
      const across = x - column
      for (let channel = 0; channel < CHANNELS; channel += 1) {
        const at = row * stride + column * CHANNELS + channel
        const above = sums[at]! * (1 - across) + sums[at + CHANNELS]! * across
        const below = sums[at + stride]! * (1 - across) + sums[at + stride + CHANNELS]! * across
        into[point * CHANNELS + channel] = above * (1 - down) + below * down
      }
    }
  }
}

export function boxAt({ x, y }: Point, { width, height }: Size): Rect {
  return { left: x, top: y, right: x + width, bottom: y + height }
}

/** A grid of the size's shape with about that many cells, and never more than the size has pixels. */
export function gridOf({ width, height }: Size, cells: number): Size {
  const factor = Math.min(1, Math.sqrt(cells / (width * height)))
  return { width: Math.max(2, Math.round(width * factor)), height: Math.max(2, Math.round(height * factor)) }
}

/** The root mean square of the differences, from 0 to 255. */
export function meanDifference(a: ColourGrid, b: ColourGrid): number {
  let sum = 0
  for (let at = 0; at < a.values.length; at += 1) sum += (a.values[at]! - b.values[at]!) ** 2
  return Math.sqrt(sum / a.values.length)
}

/**
 * The difference at the spot of 2 by 2 cells where it is largest, from 0 to 255. A mean would let one changed digit
 * vanish in a large button.
 */
export function worstDifference(a: ColourGrid, b: ColourGrid): number {
  const rowLength = a.width * CHANNELS
  const differenceAt = (at: number): number => a.values[at]! - b.values[at]!
  let worst = 0
  for (let row = 0; row < a.height - 1; row += 1) {
    for (let at = row * rowLength, end = at + rowLength - CHANNELS; at < end; at += 1) {
      const below = at + rowLength
      const spot = differenceAt(at) + differenceAt(at + CHANNELS) + differenceAt(below) + differenceAt(below + CHANNELS)
      worst = Math.max(worst, Math.abs(spot) / 4)
    }
  }
  return worst
}

/** The sharpest change across the patch, and the sharpest down it. One of them is near 0 for a blank or a bare edge. */
export function edgesOf({ values, width }: ColourGrid): { across: number; down: number } {
  const rowLength = width * CHANNELS
  let across = 0
  let down = 0
  for (let at = 0; at < values.length; at += 1) {
    const value = values[at]!
    if (at % rowLength >= 2 * CHANNELS) across = Math.max(across, Math.abs(value - values[at - 2 * CHANNELS]!))
    if (at >= 2 * rowLength) down = Math.max(down, Math.abs(value - values[at - 2 * rowLength]!))
  }
  return { across, down }
}
