import { areaOf, intersect, isSameRect, overlaps, type Rect, sizeOf } from '../geometry.ts'
import { boxAt, edgesOf, gridOf, type ColourGrid, Sampler, worstDifference } from './patch.ts'
import {
  boxFromView,
  loadSharp,
  measure,
  pipelineOf,
  type Pixels,
  pixelsFrom,
  secretBoxes,
  type Shot,
  viewOf,
} from './pixels.ts'
import { searchFor } from './search.ts'

/** A small picture of a target that has no label or no node. */
export interface TargetPicture {
  /** A base64 PNG. */
  png: string
  /** Its centre and width, as shares of the screen's width and height. */
  x: number
  y: number
  width: number
}

/** Resolutions for a stored picture, as pixels on the display's short side. Below the last, a 6 passes for an 8. */
const STORED_DETAILS = [480, 400, 330]
const STORED_BYTES_AT_MOST = 3_500
const STORED_PIXELS_AT_MOST = 32_000
const STORED_SIDE_AT_LEAST = 8
/** Of 255. With no edge this sharp in both directions, a picture fits many places. */
const EDGE_AT_LEAST = 32

// How far off the runner-up must be. Recording asks for more than replay, so that what it keeps is found again, and so
// that a neighbour can never stand in for a target that has gone.
const RIVAL_WHEN_RECORDING = 1.5
const RIVAL_WHEN_REPLAYING = 1.2

/** Against the display's width: as recorded, with a larger font, and on a tablet or a turned phone. */
const LIKELY_SIZES = [1, 1.25, 0.5]

const COMPARED_DETAIL = 400
const SAME_LOOK_TOLERANCE = 16
/** As a share of the display's short side. */
const STATUS_BAR = 0.09

/** A picture of a few KB by which to find the target again; undefined when it is too plain, not unique or secret. */
export async function cropTarget(shot: Shot, bounds: Rect): Promise<TargetPicture | undefined> {
  const { display, scale } = await measure(shot)
  const box = intersect(bounds, display)
  if (areaOf(box) * scale ** 2 < STORED_SIDE_AT_LEAST ** 2) return undefined
  if (secretBoxes(shot.screen, display).some((secret) => overlaps(secret, box))) return undefined

  const view = await viewOf(shot, () => 1, box)
  const png = await storedForm(view, shortSideOf(display) * scale)
  if (!png) return undefined
  const { left, top, right, bottom } = view.region
  const picture = {
    png: png.toString('base64'),
    x: shareOf((left + right) / 2, display.right),
    y: shareOf((top + bottom) / 2, display.bottom),
    width: shareOf(right - left, display.right),
  }
  const found = await findAlone(shot, picture, RIVAL_WHEN_RECORDING)
  return found && found !== 'twice' && areaOf(intersect(found, box)) > 0.8 * areaOf(box) ? picture : undefined
}

/** Where the picture is now; undefined when it is gone, looks different, or is there twice. */
export async function findPicture(shot: Shot, picture: TargetPicture): Promise<Rect | undefined> {
  for (const size of LIKELY_SIZES) {
    const found = await findAlone(shot, { ...picture, width: Math.min(1, picture.width * size) }, RIVAL_WHEN_REPLAYING)
    if (found === 'twice') return undefined
    if (!found) continue
    if (size === 1) return found
    // A twin is reliably seen only by a search at its true size.
    const width = sizeOf(found).width / (await measure(shot)).display.right
    const alone = await findAlone(shot, { ...picture, width }, RIVAL_WHEN_REPLAYING)
    return alone === 'twice' ? undefined : alone
  }
  return undefined
}

/**
 * Whether no spot of the region has visibly changed. The default region is all but the status bar, whose clock ticks.
 * Two black screenshots look the same, whatever lies behind them: see `isBlack`.
 * @param movedTo Where the region is in `b`.
 */
export async function looksTheSame(a: Shot, b: Shot, region?: Rect, movedTo?: Rect): Promise<boolean> {
  const [first, second] = await Promise.all([measure(a), measure(b)])
  const { display } = first
  if (Math.abs(display.right / second.display.right - 1) > 0.01) return false
  if (Math.abs(display.bottom / second.display.bottom - 1) > 0.01) return false
  const box = intersect(region ?? { ...display, top: STATUS_BAR * shortSideOf(display) }, display)
  const scale = Math.min(first.scale, second.scale)
  if (Math.min(sizeOf(box).width, sizeOf(box).height) * scale < 2) return false
  const later = movedTo ? intersect(movedTo, display) : box
  if (Math.min(sizeOf(later).width, sizeOf(later).height) * scale < 2) return false
  if (a.png.equals(b.png) && isSameRect(box, later)) return true

  const detail = Math.min(scale, COMPARED_DETAIL / shortSideOf(display))
  const grid = gridOf(sizeOf(box), areaOf(box) * detail ** 2)
  const patchOf = async (shot: Shot, part: Rect): Promise<ColourGrid> => {
    const sampler = new Sampler(await viewOf(shot, ({ width }) => grid.width / width, part))
    return sampler.sample(sampler.bounds, grid)
  }
  const [before, after] = await Promise.all([patchOf(a, box), patchOf(b, later)])
  return worstDifference(before, after) <= SAME_LOOK_TOLERANCE
}

/** The most detailed PNG of the crop that is small enough to keep in a recording. */
async function storedForm(crop: Pixels, displayPixels: number): Promise<Buffer | undefined> {
  const sharp = await loadSharp()
  const sampler = new Sampler(crop)
  for (const detail of STORED_DETAILS) {
    const grid = gridOf(crop, crop.width * crop.height * (detail / displayPixels) ** 2)
    if (Math.min(grid.width, grid.height) < STORED_SIDE_AT_LEAST) return undefined
    if (grid.width * grid.height > STORED_PIXELS_AT_MOST) continue
    const patch = sampler.sample(sampler.bounds, grid)
    const { across, down } = edgesOf(patch)
    if (Math.min(across, down) < EDGE_AT_LEAST) return undefined
    const data = Buffer.from(new Uint8ClampedArray(patch.values).buffer)
    const png = await pipelineOf(sharp, { data, ...grid })
      .png({ palette: true, quality: 90, dither: 0, effort: 4, compressionLevel: 9 })
      .toBuffer()
    if (png.length <= STORED_BYTES_AT_MOST) return png
  }
  return undefined
}

async function findAlone(
  shot: Shot,
  picture: TargetPicture,
  rivalAtLeast: number,
): Promise<Rect | 'twice' | undefined> {
  const stored = await decode(picture)
  if (!stored) return undefined
  // Twice the stored resolution is enough to line the two up between pixels.
  const view = await viewOf(shot, ({ width }) => Math.min(1, (2 * stored.width) / (picture.width * width)))
  const width = picture.width * view.width
  const height = (width * stored.height) / stored.width
  if (Math.min(width, height) < STORED_SIDE_AT_LEAST / 2) return undefined
  const corner = { x: picture.x * view.width - width / 2, y: picture.y * view.height - height / 2 }
  const expected = boxAt(corner, { width, height })
  const [best, rival] = await searchFor(new Sampler(stored), new Sampler(view), expected)
  if (!best || best.mismatch > 1) return undefined
  if (rival && rival.mismatch < rivalAtLeast) return 'twice'
  return boxFromView(view, best.box)
}

/** Undefined for a picture that `cropTarget` cannot have made, as after a bad edit of the recording. */
async function decode(picture: TargetPicture): Promise<Pixels | undefined> {
  if (!(picture.width > 0 && picture.width <= 1)) return undefined
  const sharp = await loadSharp()
  try {
    const file = Buffer.from(picture.png, 'base64')
    const pixels = await pixelsFrom(sharp(file, { limitInputPixels: STORED_PIXELS_AT_MOST }))
    return Math.min(pixels.width, pixels.height) < STORED_SIDE_AT_LEAST ? undefined : pixels
  } catch {
    return undefined
  }
}

function shortSideOf(display: Rect): number {
  return Math.min(display.right, display.bottom)
}

function shareOf(part: number, whole: number): number {
  return Number((part / whole).toFixed(4))
}
