import type { Rect, Size } from '../geometry.ts'
import { type Marks, overlayOf } from './marks.ts'
import {
  CHANNELS,
  loadSharp,
  pipelineOf,
  type Pixels,
  pixelsFrom,
  type Shot,
  type View,
  viewOf,
  zoomToFit,
} from './pixels.ts'

export type { Marks, Shot }

/** Fits a model request as it is. */
export interface ModelPicture extends Size {
  type: 'image'
  mediaType: 'image/jpeg'
  base64: string
}

// Past either limit a provider shrinks the picture, and the points that its model gives no longer fit ours.
const MODEL_EDGE = 1568
const MODEL_AREA = 1_150_000
const MODEL_QUALITY = 80
const SMALL_AREA = 230_000

const REPORT_AREA = 460_000
const REPORT_QUALITIES = [72, 50, 30, 15]
const REPORT_BYTES_WANTED = 55_000
const REPORT_BYTES_AT_MOST = 100_000
const THUMBNAIL_EDGE = 220

/** The share of the height, at the top and at the bottom, where system bars show even over a secure window. */
const BAR_SHARE = 0.07
const DARKEST_VISIBLE = 12

function modelZoom({ width, height }: Size): number {
  return Math.min(MODEL_EDGE / Math.max(width, height), Math.sqrt(MODEL_AREA / (width * height)))
}

/** The whole screenshot, at most 1568 px long. */
export async function pictureForModel(shot: Shot, marks: Marks = {}): Promise<ModelPicture> {
  return (await framedForModel(shot, { marks })).picture
}

/**
 * A picture for a model that will point at it, with the part of the screen that it shows.
 * `magnify` is how far the screenshot's own pixels may be enlarged.
 */
export async function framedForModel(
  shot: Shot,
  { marks = {}, region, magnify = 1 }: { marks?: Marks; region?: Rect; magnify?: number } = {},
): Promise<{ picture: ModelPicture; region: Rect }> {
  const view = await viewOf(shot, (size) => Math.min(magnify, modelZoom(size)), region)
  const base64 = (await encode(view, marks, MODEL_QUALITY)).toString('base64')
  const { width, height } = view
  return { picture: { type: 'image', mediaType: 'image/jpeg', base64, width, height }, region: view.region }
}

/** A reminder of an earlier screen, at a fifth of a whole picture's tokens. Large text can still be read. */
export async function smallPictureForModel(shot: Shot, marks: Marks = {}): Promise<ModelPicture> {
  const size = await (await loadSharp())(shot.png).metadata()
  return (await framedForModel(shot, { marks, magnify: zoomToFit(SMALL_AREA)(size) })).picture
}

/** For a report: a JPEG of under 100 KB, or undefined for a black screenshot. */
export async function pictureUnlessBlack(shot: Shot, marks: Marks = {}): Promise<Buffer | undefined> {
  const view = await viewOf(shot, zoomToFit(REPORT_AREA))
  if (showsNothing(view)) return undefined
  for (const [attempt, quality] of REPORT_QUALITIES.entries()) {
    const jpeg = await encode(view, marks, quality)
    if (jpeg.length <= (attempt === 0 ? REPORT_BYTES_WANTED : REPORT_BYTES_AT_MOST)) return jpeg
  }
  return encode(view, marks, 1)
}

/** A report's picture in about 2 KB. */
export async function thumbnailOf(jpeg: Buffer): Promise<Buffer> {
  const sharp = await loadSharp()
  return sharp(jpeg).resize(THUMBNAIL_EDGE, THUMBNAIL_EDGE, { fit: 'inside' }).jpeg({ quality: 60 }).toBuffer()
}

/** Whether the screenshot shows nothing between the system bars, as when an app forbids screenshots. */
export async function isBlack(png: Buffer): Promise<boolean> {
  const sharp = await loadSharp()
  return showsNothing(await pixelsFrom(sharp(png).resize(480, 480, { fit: 'inside' })))
}

export function showsNothing({ data, width, height }: Pixels): boolean {
  const barBytes = Math.floor(height * BAR_SHARE) * width * CHANNELS
  return data.subarray(barBytes, data.length - barBytes).every((value) => value < DARKEST_VISIBLE)
}

async function encode(view: View, marks: Marks, quality: number): Promise<Buffer> {
  const pipeline = pipelineOf(await loadSharp(), view)
  const overlay = overlayOf(view, marks)
  return (overlay ? pipeline.composite([{ input: overlay }]) : pipeline).jpeg({ quality }).toBuffer()
}
