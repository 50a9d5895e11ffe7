// Whether a box is drawn as a shape of its own. A border or a background shows that, whatever the words in it are.
import { type Rect, sizeOf } from '../geometry.ts'
import { NOISE } from './brightness.ts'
import { CHANNELS, type Pixels } from './pixels.ts'

/** Bounds are rounded and edges are smoothed, so an edge is looked for this many pixels to either side. */
const REACH = 4
/** Even a round button runs along its box for this share of the shorter side. */
const STRAIGHT = 0.25
/** A line has one colour if this share of it has. Writing may touch the rest. */
const EVEN = 0.6

type Colour = number[]

/** Along how many of the box's four sides one even colour meets another. The box is in the screenshot's pixels. */
export function edgesAround(pixels: Pixels, box: Rect): number {
  const { width, height } = sizeOf(box)
  const corner = Math.floor((Math.min(width, height) * (1 - STRAIGHT)) / 2)
  const row = (y: number): Colour[] => range(box.left + corner, box.right - corner).flatMap((x) => at(pixels, x, y))
  const column = (x: number): Colour[] => range(box.top + corner, box.bottom - corner).flatMap((y) => at(pixels, x, y))
  const around = (side: number): number[] => range(side - REACH, side + REACH)
  return [
    around(box.top).map(row),
    around(box.bottom).map(row),
    around(box.left).map(column),
    around(box.right).map(column),
  ].filter(hasEdge).length
}

function hasEdge(lines: Colour[][]): boolean {
  const colours = lines.flatMap((line) => {
    const middle = line.toSorted((a, b) => sumOf(a) - sumOf(b))[Math.floor(line.length / 2)]
    return middle && line.filter((colour) => isSame(colour, middle)).length >= line.length * EVEN ? [middle] : []
  })
  return colours.some((one) => colours.some((other) => !isSame(one, other)))
}

/** Nothing, outside the screenshot. */
function at({ data, width, height }: Pixels, x: number, y: number): Colour[] {
  const start = (y * width + x) * CHANNELS
  return x >= 0 && x < width && y >= 0 && y < height ? [[...data.subarray(start, start + CHANNELS)]] : []
}

function isSame(a: Colour, b: Colour): boolean {
  return a.every((value, channel) => Math.abs(value - (b[channel] ?? 0)) <= NOISE)
}

function sumOf(colour: Colour): number {
  return colour.reduce((sum, value) => sum + value, 0)
}

function range(from: number, to: number): number[] {
  return Array.from({ length: Math.max(0, to - from) }, (_, index) => from + index)
}
