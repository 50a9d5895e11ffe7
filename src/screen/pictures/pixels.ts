import { createRequire } from 'node:module'
import type sharpLibrary from 'sharp'
import { holdsSecret } from '../../core/secrets.ts'
import { areaOf, boxesOf, intersect, type Point, type Rect, type Size, sizeOf } from '../geometry.ts'
import type { Screen } from '../screen.ts'
import { secretHoldersOn } from '../secrets.ts'

/** A screenshot with the read of the screen that belongs to it. */
export interface Shot {
  png: Buffer
  screen: Screen
}

/** Rows of red, green and blue bytes. */
export interface Pixels extends Size {
  data: Buffer
}

/** A part of a screenshot, with its secrets masked. */
export interface View extends Pixels {
  /** The part that it shows, in the page source's pixels. */
  region: Rect
}

export const CHANNELS = 3
const MASK_GREY = 48
/** Resizing smears a pixel over this many neighbours, so a mask is that much wider than its secret. */
const SMEAR = 3

type Sharp = typeof sharpLibrary
let loading: Promise<Sharp> | undefined

export function loadSharp(): Promise<Sharp> {
  loading ??= Promise.resolve().then(() => {
    // Its CommonJS build loads in half the time, and each spec file's worker loads it.
    const sharp = createRequire(import.meta.url)('sharp') as Sharp
    // No screenshot is decoded twice in the same way, so the cache would only hold memory.
    sharp.cache(false)
    return sharp
  })
  return loading
}

/** Starts a sharp pipeline from decoded pixels. */
export function pipelineOf(sharp: Sharp, { data, width, height }: Pixels): ReturnType<Sharp> {
  return sharp(data, { raw: { width, height, channels: CHANNELS } })
}

/** Ends a sharp pipeline in decoded pixels. */
export async function pixelsFrom(pipeline: ReturnType<Sharp>): Promise<Pixels> {
  const { data, info } = await pipeline.flatten().toColourspace('srgb').raw().toBuffer({ resolveWithObject: true })
  return { data, width: info.width, height: info.height }
}

/** The factor that shrinks a picture to at most `area` pixels. */
export function zoomToFit(area: number): (size: Size) => number {
  return ({ width, height }) => Math.min(1, Math.sqrt(area / (width * height)))
}

/** All that the screenshot shows, in the page source's pixels; and how many of its own pixels make one of those. */
export async function measure({ png, screen }: Shot): Promise<{ display: Rect; scale: number }> {
  const sharp = await loadSharp()
  const image = await sharp(png).metadata()
  const scale = scaleOf(image, screen)
  return { display: { left: 0, top: 0, right: image.width / scale, bottom: image.height / scale }, scale }
}

/**
 * A tree often spans less than the display: it may leave out the navigation bar, or hold only a dialog. So a
 * screenshot that is larger than its tree has another scale only when it is much larger, and evenly so.
 */
function scaleOf(image: Size, screen: Screen): number {
  const ratios = [image.width / screen.size.width, image.height / screen.size.height]
  const least = Math.min(...ratios)
  if (least <= 1) return least
  const isEven = Math.max(...ratios) / least < 1.15
  return least >= 1.2 && isEven && !isPopUp(screen) ? least : 1
}

/**
 * Decodes a region of the screenshot, or all of it. Every picture is made from a view, so none can show a secret.
 *
 * @param zoomFor Given the region's size in the screenshot's own pixels, the factor to resize it by.
 */
export async function viewOf(shot: Shot, zoomFor: (size: Size) => number, wanted?: Rect): Promise<View> {
  const sharp = await loadSharp()
  const { display, scale } = await measure(shot)
  const cut = scaleRect(intersect(wanted ?? display, display), scale, Math.round)
  if (areaOf(cut) === 0) throw new RangeError('The region lies outside the screenshot.')
  const size = sizeOf(cut)
  const zoom = zoomFor(size)
  const width = Math.max(1, Math.round(size.width * zoom))
  const height = Math.max(1, Math.round(size.height * zoom))
  const part = sharp(shot.png).extract({ left: cut.left, top: cut.top, ...size })
  const view = { ...(await pixelsFrom(part.resize(width, height, { fit: 'fill' }))), region: scaleRect(cut, 1 / scale) }
  for (const box of secretBoxes(shot.screen, display)) mask(view, box, SMEAR * Math.max(1, zoom))
  return view
}

/** Where the screenshot may show a secret. */
export function secretBoxes(screen: Screen, display: Rect): Rect[] {
  const { keyboard, toast } = screen
  const holders = secretHoldersOn(screen)
  const boxes = boxesOf(holders)
  // The phone turned between the two reads, so the tree does not say where anything is.
  if (boxes.length > 0 && hasTurned(screen, display)) return [display]
  // A keyboard repeats what was typed in its suggestions.
  if (keyboard && holders.some(({ focused }) => focused)) boxes.push(keyboard)
  // A toast has no bounds. It shows low on the screen, or just above the keyboard.
  if (toast && holdsSecret(toast))
    boxes.push({ ...display, top: (keyboard?.top ?? display.bottom) - display.bottom / 3 })
  return boxes
}

function hasTurned(screen: Screen, display: Rect): boolean {
  const isTreeWide = screen.size.width > screen.size.height
  const isDisplayWide = display.right > display.bottom
  return isTreeWide !== isDisplayWide && !isPopUp(screen)
}

function isPopUp({ elements }: Screen): boolean {
  return elements.length > 0 && elements.every(({ bounds }) => bounds.left > 0 && bounds.top > 0)
}

/** Paints a box of the screen grey. */
export function mask(view: View, box: Rect, margin: number): void {
  const from = toView(view, { x: box.left, y: box.top })
  const to = toView(view, { x: box.right, y: box.bottom })
  const { left, top, right, bottom } = intersect(
    {
      left: Math.floor(from.x - margin),
      top: Math.floor(from.y - margin),
      right: Math.ceil(to.x + margin),
      bottom: Math.ceil(to.y + margin),
    },
    { left: 0, top: 0, right: view.width, bottom: view.height },
  )
  if (right <= left) return
  for (let y = top; y < bottom; y += 1) {
    view.data.fill(MASK_GREY, (y * view.width + left) * CHANNELS, (y * view.width + right) * CHANNELS)
  }
}

/** A picture of a region of the screen. */
type Framed = Size & { region: Rect }

/** From the page source's pixels to a picture's. */
export function toView({ region, width, height }: Framed, { x, y }: Point): Point {
  const shown = sizeOf(region)
  return { x: ((x - region.left) * width) / shown.width, y: ((y - region.top) * height) / shown.height }
}

/** From a picture's pixels to the page source's. */
export function fromView({ region, width, height }: Framed, { x, y }: Point): Point {
  const shown = sizeOf(region)
  return {
    x: Math.round(region.left + (x * shown.width) / width),
    y: Math.round(region.top + (y * shown.height) / height),
  }
}

export function boxFromView(view: Framed, { left, top, right, bottom }: Rect): Rect {
  const [from, to] = [fromView(view, { x: left, y: top }), fromView(view, { x: right, y: bottom })]
  return { left: from.x, top: from.y, right: to.x, bottom: to.y }
}

export function scaleRect(rect: Rect, factor: number, round = (value: number) => value): Rect {
  return {
    left: round(rect.left * factor),
    top: round(rect.top * factor),
    right: round(rect.right * factor),
    bottom: round(rect.bottom * factor),
  }
}
