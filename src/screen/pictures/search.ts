import { setImmediate as yieldToEventLoop } from 'node:timers/promises'
import { areaOf, intersect, type Rect, sizeOf } from '../geometry.ts'
import { align, sampleInside } from './align.ts'
import { edgesOf, gridOf, type ColourGrid, type Sampler, worstDifference } from './patch.ts'
import { distinct, scanFor } from './scan.ts'

export interface Match {
  box: Rect
  /** 0 for the same picture. Up to 1, resizing and compression explain the difference. */
  mismatch: number
}

/** The template at one level of detail, and the difference that may be put down to noise at that level. */
interface Level {
  patch: ColourGrid
  allowed: number
}

const COARSER_LEVELS = [300, 1200, 4800]
const CELLS_A_SIDE_AT_LEAST = 7
/** A place that is this far off at a coarse level is not looked at more closely. */
const HOPELESS = 3
/** The share of the template's sharpest edge by which one spot may differ. */
const SPOT_TOLERANCE = 0.1
/** What compression and a palette may do to a colour, of 255. */
const COLOUR_NOISE = 6
/** A tint over the whole target, such as a disabled look, may be faint at every spot. So the mean counts for more. */
const MEAN_WEIGHT = 2.5
const STRETCH_AT_MOST = 1.1

/**
 * The places where the picture resembles the template, best first. It scans a coarse grid, then lines the two up ever
 * more finely at each promising place. It yields often, so that the device and the model are served meanwhile.
 *
 * @param expected Where, and how large, the template would be if nothing had moved.
 */
export async function searchFor(template: Sampler, picture: Sampler, expected: Rect): Promise<Match[]> {
  // Detail is compared only as finely as both pictures have it.
  const finest = Math.min(areaOf(template.bounds), areaOf(expected) / 2)
  const levels = [...COARSER_LEVELS.filter((cells) => cells < finest / 2), finest].map((cells) =>
    levelOf(template, cells),
  )
  const matches: Match[] = []
  for (const start of [expected, ...(await scanFor(template, picture, sizeOf(expected)))]) {
    await yieldToEventLoop()
    const match = examine(levels, picture, start)
    if (match && isPlausible(match.box, expected, picture.bounds)) matches.push(match)
  }
  return distinct(matches.sort((a, b) => a.mismatch - b.mismatch))
}

function levelOf(template: Sampler, cells: number): Level {
  const { width, height } = gridOf(sizeOf(template.bounds), cells)
  const inner = (side: number): number => Math.max(CELLS_A_SIDE_AT_LEAST, side - 2)
  const patch = sampleInside(template, template.bounds, { width: inner(width), height: inner(height) })
  const { across, down } = edgesOf(patch)
  return { patch, allowed: COLOUR_NOISE + SPOT_TOLERANCE * Math.max(across, down) }
}

function examine(levels: Level[], picture: Sampler, start: Rect): Match | undefined {
  let match = { box: start, mismatch: 0 }
  for (const { patch, allowed } of levels) {
    const { box, seen, difference } = align(patch, picture, match.box)
    match = { box, mismatch: Math.max(worstDifference(patch, seen), MEAN_WEIGHT * difference) / allowed }
    if (!(match.mismatch < HOPELESS)) return undefined
  }
  return match
}

/** It has the template's shape, and lies on the screen. */
function isPlausible(box: Rect, expected: Rect, bounds: Rect): boolean {
  const stretch = sizeOf(box).width / sizeOf(expected).width / (sizeOf(box).height / sizeOf(expected).height)
  return Math.max(stretch, 1 / stretch) < STRETCH_AT_MOST && areaOf(intersect(box, bounds)) > 0.9 * areaOf(box)
}
