// Pictures at full size, for comparing with a baseline.
import type { Rect } from '../geometry.ts'
import type { Screen } from '../screen.ts'
import { loadSharp, mask, pipelineOf, type Pixels, pixelsFrom, type Shot, viewOf } from './pixels.ts'

/** What an app draws behind the system bars, where the page source has no window for them. */
const BAR_IDS = ['android:id/statusBarBackground', 'android:id/navigationBarBackground']

export interface Difference {
  /** How many pixels differ. */
  count: number
  percent: number
  /** A pale copy, with those pixels in red. */
  picture: Pixels
}

/** The region, or the whole screenshot. Secrets are grey, and so are the system bars unless they are kept. */
export async function pixelsOf(shot: Shot, region: Rect | undefined, { keepsBars = false } = {}): Promise<Pixels> {
  const view = await viewOf(shot, () => 1, region)
  for (const bar of keepsBars ? [] : barsOf(shot.screen)) mask(view, bar, 0)
  return view
}

/** Undefined for pictures of different sizes. Anti-aliasing, and a change of colour too slight to see, do not count. */
export async function differenceOf(expected: Pixels, seen: Pixels): Promise<Difference | undefined> {
  const { width, height } = seen
  if (expected.width !== width || expected.height !== height) return undefined
  const [sharp, { default: pixelmatch }] = await Promise.all([loadSharp(), import('pixelmatch')])
  const withAlpha = (pixels: Pixels): Promise<Buffer> => pipelineOf(sharp, pixels).ensureAlpha().raw().toBuffer()
  const drawn = Buffer.alloc(width * height * 4)
  const count = pixelmatch(await withAlpha(expected), await withAlpha(seen), drawn, width, height)
  const picture = await pixelsFrom(sharp(drawn, { raw: { width, height, channels: 4 } }).removeAlpha())
  return { count, percent: (100 * count) / (width * height), picture }
}

export async function decodePicture(file: Buffer): Promise<Pixels> {
  const sharp = await loadSharp()
  return pixelsFrom(sharp(file))
}

export async function encodePng(pixels: Pixels): Promise<Buffer> {
  return pipelineOf(await loadSharp(), pixels)
    .png()
    .toBuffer()
}

/** For the report, which takes screenshots. */
export async function asShot(pixels: Pixels): Promise<Shot> {
  const size = { width: pixels.width, height: pixels.height }
  return { png: await encodePng(pixels), screen: { package: '', size, elements: [], cutOff: false } }
}

function barsOf({ bars = [], elements }: Screen): Rect[] {
  return [...bars, ...elements.filter(({ resourceId }) => BAR_IDS.includes(resourceId)).map(({ bounds }) => bounds)]
}
