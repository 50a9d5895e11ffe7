import sharp, { type OutputInfo } from 'sharp'
import { type Box, hasArea, inset, intersect, sizeOf } from './box.ts'
import { type Canvas, distance, inkOn, mix } from './canvas.ts'

type Mask = { data: Buffer; info: OutputInfo }

const INK_DISTANCE = 150

/** Draws a text in a box. One that replaces another keeps about its size and left margin, and shrinks to fit. */
export async function paintText(canvas: Canvas, box: Box, text: string, replaces: Box | undefined): Promise<void> {
  const old = replaces && measureText(canvas, replaces)
  if (replaces) canvas.fill(replaces, canvas.background(replaces))
  if (text.trim() === '' || !hasArea(box)) return

  const usualSize = Math.min(canvas.box[2], canvas.box[3]) / 24
  const size = Math.min(old?.size ?? usualSize, sizeOf(box, 'y') * 0.8)
  const { data, info } = await render(text, size, sizeOf(box, 'x'), sizeOf(box, 'y'))
  const left = box[0] + Math.max(0, Math.min(old?.margin ?? 0, sizeOf(box, 'x') - info.width))
  const top = box[1] + Math.floor((sizeOf(box, 'y') - info.height) / 2)
  const ink = inkOn(canvas.background(box))
  canvas.draw(intersect([left, top, left + info.width, top + info.height], box), (x, y) => {
    const coverage = data[((y - top) * info.width + x - left) * info.channels] ?? 0
    return mix(canvas.at(x, y), ink, coverage / 255)
  })
}

/** Renders a text as a mask, at the largest size up to `size` at which it fits. */
async function render(text: string, size: number, width: number, height: number): Promise<Mask> {
  const markup = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')
  const options = { text: markup, font: `Roboto, sans-serif ${Math.round(size)}`, width, wrap: 'word' } as const
  const mask = await sharp({ text: options }).raw().toBuffer({ resolveWithObject: true })
  const fits = mask.info.width <= width && mask.info.height <= height
  return fits || size <= 6 ? mask : render(text, size * 0.9, width, height)
}

/** Estimates the size and the left margin of the text in a box from its tallest line of ink. */
function measureText(canvas: Canvas, box: Box): { size: number; margin: number } | undefined {
  const [left, top, right, bottom] = intersect(inset(box, 2), canvas.box)
  const background = canvas.background(box)
  // The corner of a rounded button shows the page behind it, which is not ink.
  const corner = canvas.at(left, top)
  let firstInk = right
  let lineHeight = 0
  let tallest = 0
  for (let y = top; y < bottom; y++) {
    let x = left
    while (x < right && [background, corner].some((plain) => distance(canvas.at(x, y), plain) < INK_DISTANCE)) x++
    firstInk = Math.min(firstInk, x)
    lineHeight = x < right ? lineHeight + 1 : 0
    tallest = Math.max(tallest, lineHeight)
  }
  return tallest < 6 ? undefined : { size: tallest * 1.1, margin: firstInk - box[0] }
}
