// A closed set of operations that a model fills in as data. No code of a model's ever runs.
import { z } from 'zod'
import { centreOf, clamp, hullOf, type Point, type Rect, sizeOf } from '../../../screen/geometry.ts'
import { findColour, withContrast, withThreshold } from '../../../screen/pictures/process.ts'
import type { Shot } from '../../../screen/pictures/render.ts'
import { type Finding, findingAt } from './findings.ts'

export const operation = z.object({
  do: z.enum(['crop', 'contrast', 'threshold', 'findColour']),
  corners: z.array(z.object({ point: z.array(z.number()) })).default([]),
  amount: z.number().default(0),
  colour: z.string().default(''),
})

export type Operation = z.infer<typeof operation>

export const OPERATIONS_GUIDE = `a list of image operations, made in order on the screenshot or your zoom. You get the resulting picture, and that turn's detect and readText work on it. Leave the fields that an operation does not need empty or 0.
     - crop {corners: two opposite points}: keeps that box, enlarged.
     - contrast {amount: 2 to 20}: brings out faint things.
     - threshold {amount: 1 to 255}: black below that brightness, white above. It helps OCR on a busy ground.
     - findColour {colour: "#rrggbb", amount: how far each channel may be off, 40 if 0}: each patch of that colour becomes a finding.`

/** The picture that the operations have made so far, and the part of it that is kept. */
export interface Processed {
  shot: Shot
  region?: Rect
}

const LEAST_CROP = 8
const PATCHES_AT_MOST = 10
const COLOUR = /^#?([\da-f]{2})([\da-f]{2})([\da-f]{2})$/i

/** The picture after one operation, with anything that it found; or what is wrong with the operation. */
export async function applyOperation(
  { shot, region }: Processed,
  { do: name, corners, amount, colour }: Operation,
  readPoint: (numbers: number[]) => Point | undefined,
): Promise<{ picture: Processed; found?: Finding[] } | { fault: string }> {
  switch (name) {
    case 'crop': {
      const [a, b] = corners.map(({ point }) => readPoint(point))
      if (!a || !b) return { fault: 'it needs two points of the picture' }
      const box = hullOf([a, b].map(({ x, y }) => ({ left: x, top: y, right: x, bottom: y })))
      const { width, height } = sizeOf(box)
      return Math.min(width, height) < LEAST_CROP
        ? { fault: 'the box is too thin' }
        : { picture: { shot, region: box } }
    }
    case 'contrast':
      return { picture: { shot: await withContrast(shot, clamp(amount || 4, 1, 20), region), region } }
    case 'threshold':
      return { picture: { shot: await withThreshold(shot, Math.round(clamp(amount || 128, 1, 255))), region } }
    case 'findColour': {
      const channels = COLOUR.exec(colour.trim())?.slice(1)
      if (!channels) return { fault: 'the colour is not written as "#rrggbb"' }
      const wanted = channels.map((digits) => Number.parseInt(digits, 16))
      const boxes = await findColour(shot, wanted, clamp(amount || 40, 0, 128), region)
      const found = boxes.slice(0, PATCHES_AT_MOST).map((bounds) => ({
        ...findingAt(shot.screen, centreOf(bounds), `a patch of #${channels.join('')}`, 'colour'),
        bounds,
      }))
      return { picture: { shot, region }, found }
    }
  }
}
