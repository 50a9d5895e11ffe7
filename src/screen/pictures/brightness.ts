import { holdsPoint, intersect, type Rect } from '../geometry.ts'
import { CHANNELS, type Pixels } from './pixels.ts'

/** Of 255 levels. A smaller difference is none. */
export const NOISE = 10
/** A line that goes on for this many pixels above or below a box is not the box's own. */
const OVERHANG = 12
/** In pixels. */
const THICKEST_RULE = 3

/** The brightness of a part of the screenshot. */
export interface Patch {
  /** How many pixels have each level. */
  levels: number[]
  size: number
  /** The commonest level. */
  ground: number
  brightest: number
  /** The widest range of any one colour channel. */
  contrast: number
  /** The most strokes that a row of pixels crosses, less the rules and borders that only pass through. */
  strokes: number
}

/** Ink in the `ignored` boxes makes no strokes. */
export function patchOf({ data, width, height }: Pixels, wanted: Rect, step: number, ignored: Rect[] = []): Patch {
  const box = intersect(wanted, { left: 0, top: 0, right: width, bottom: height })
  const valueAt = (x: number, y: number, channel: number): number => data[(y * width + x) * CHANNELS + channel] ?? 0
  // Against the pixel two back, as smoothing spreads an edge, and so that a gradient is no writing.
  function isInk(x: number, y: number): boolean {
    const back = Math.max(box.left, x - 2 * step)
    return [0, 1, 2].some((channel) => Math.abs(valueAt(x, y, channel) - valueAt(back, y, channel)) > NOISE)
  }
  function runsFrom(x: number, top: number, bottom: number): boolean {
    let gaps = 0
    // Another line may cross it.
    for (let y = top; y < bottom && gaps <= THICKEST_RULE; y += 1) gaps += Number(!isInk(x, y))
    return gaps <= THICKEST_RULE
  }
  const passesThrough = (x: number): boolean =>
    runsFrom(x, box.top - OVERHANG, box.bottom) || runsFrom(x, box.top, box.bottom + OVERHANG)
  const passing = new Set<number>()
  if (step === 1) for (let x = box.left; x < box.right; x += 1) if (passesThrough(x)) passing.add(x)

  const levels = Array.from({ length: 256 }, () => 0)
  const ranges = [0, 1, 2].map(() => ({ least: 255, most: 0 }))
  let size = 0
  const crossings: number[] = []
  for (let y = box.top; y < box.bottom; y += step) {
    let crossed = 0
    let wasInk = false
    for (let x = box.left; x < box.right; x += step) {
      const level = Math.max(valueAt(x, y, 0), valueAt(x, y, 1), valueAt(x, y, 2))
      levels[level] = (levels[level] ?? 0) + 1
      ranges.forEach((range, channel) => {
        range.least = Math.min(range.least, valueAt(x, y, channel))
        range.most = Math.max(range.most, valueAt(x, y, channel))
      })
      size += 1
      const hasInk = isInk(x, y) && !passing.has(x) && !ignored.some((part) => holdsPoint(part, { x, y }))
      if (hasInk && !wasInk) crossed += 1
      wasInk = hasInk
    }
    crossings.push(crossed)
  }
  // A dotted rule crosses the box too, but only in a few rows.
  const skipped = step === 1 && crossings.length > THICKEST_RULE * 6 ? THICKEST_RULE : 0
  return {
    levels,
    size,
    ground: levels.indexOf(Math.max(...levels)),
    brightest: levels.findLastIndex((count) => count > 0),
    contrast: Math.max(0, ...ranges.map(({ least, most }) => most - least)),
    strokes: crossings.sort((a, b) => b - a)[skipped] ?? 0,
  }
}

/** The share of a patch that has about this level. */
export function evenness({ levels, size }: Patch, level: number): number {
  return levels.slice(Math.max(0, level - 2), level + 3).reduce((sum, count) => sum + count, 0) / size
}
