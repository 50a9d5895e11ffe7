import { areaOf, intersect, overlaps, type Point, type Rect, sizeOf } from '../geometry.ts'
import { toView, type View } from './pixels.ts'

/** What to draw on a screenshot, in the page source's pixels. */
export interface Marks {
  boxes?: Rect[]
  point?: Point
  arrow?: { from: Point; to: Point }
  /** Elements, or anything else with bounds. Each is outlined and tagged with its place in this list, from 1. */
  numbered?: readonly { bounds: Rect }[]
}

const ACCENT = '#ff1744'
/** Neighbours get different colours, so that a tag is seen to belong to its outline. */
const TAG_COLOURS = ['#c2185b', '#1552d0', '#00753a', '#7b1fa2', '#b34700', '#006d77']

/** The digits as strokes in a box of 6 by 10, because a CI machine may have no fonts. */
const DIGITS = [
  'M3 0C-1 0-1 10 3 10C7 10 7 0 3 0',
  'M1 2L3.5 0V10',
  'M0 2.5C0-1 6-1 6 2.5C6 5 2 7 0 10H6',
  'M0 1.5C2-1 5.6 0 5.6 2.4Q5.6 4.6 2.5 4.7Q6 4.8 6 7.4C6 10.4 1.5 10.8 0 8.5',
  'M4.5 10V0L0 7H6.2',
  'M5.5 0H1L.5 4.5C3 3 6 4 6 7C6 10.5 1.5 10.7 0 8.6',
  'M5 .3C1.5-.8 0 3 0 6.5C0 11.2 6 11.2 6 7C6 3.2 1 3.2 0 6.5',
  'M0 0H6L2 10',
  'M3 4.6C-.5 4.6-.5 0 3 0C6.5 0 6.5 4.6 3 4.6C-1 4.6-1 10 3 10C7 10 7 4.6 3 4.6',
  'M1 9.7C4.5 10.8 6 7 6 3.5C6-1.2 0-1.2 0 3C0 6.8 5 6.8 6 3.5',
]
const DIGIT_STEP = 9
const TAG_HEIGHT = 15

/** The marks as an SVG of the view's size; undefined when there is nothing to draw. */
export function overlayOf(view: View, { boxes = [], point, arrow, numbered = [] }: Marks): Buffer | undefined {
  const unit = Math.max(1, Math.sqrt(view.width * view.height) / 850)
  const shapes = [
    ...numberedShapes(view, numbered, unit),
    ...boxes.flatMap((box) => standOut(outlineOf(boxInView(view, box)), unit)),
    ...(arrow ? standOut(arrowPath(toView(view, arrow.from), toView(view, arrow.to), unit), unit) : []),
    ...(point ? standOut(ringPath(toView(view, point), unit), unit) : []),
  ]
  if (shapes.length === 0) return undefined
  return Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${view.width}" height="${view.height}" fill="none" ` +
      `stroke-linecap="round" stroke-linejoin="round">${shapes.join('')}</svg>`,
  )
}

function boxInView(view: View, box: Rect): Rect {
  const from = toView(view, { x: box.left, y: box.top })
  const to = toView(view, { x: box.right, y: box.bottom })
  const inside = { left: 1, top: 1, right: view.width - 1, bottom: view.height - 1 }
  return intersect({ left: from.x, top: from.y, right: to.x, bottom: to.y }, inside)
}

/** A white edge keeps a mark visible on any background, red ones too. */
function standOut(path: string, unit: number): string[] {
  return [stroke(path, '#fff', 6 * unit), stroke(path, ACCENT, 3.5 * unit)]
}

function stroke(path: string, colour: string, width: number): string {
  return `<path d="${path}" stroke="${colour}" stroke-width="${width}"/>`
}

function outlineOf(box: Rect): string {
  return areaOf(box) > 0 ? `M${box.left} ${box.top}H${box.right}V${box.bottom}H${box.left}Z` : ''
}

/** A ring with a dot at its centre, which leaves the target readable. */
function ringPath({ x, y }: Point, unit: number): string {
  const radius = 16 * unit
  const half = `a${radius} ${radius} 0 1 0`
  return `M${x - radius} ${y}${half} ${2 * radius} 0${half} ${-2 * radius} 0M${x} ${y}h.1`
}

function arrowPath(from: Point, to: Point, unit: number): string {
  const heading = Math.atan2(to.y - from.y, to.x - from.x)
  const barb = (turn: number): string =>
    `M${to.x} ${to.y}l${-24 * unit * Math.cos(heading + turn)} ${-24 * unit * Math.sin(heading + turn)}`
  return `M${from.x} ${from.y}L${to.x} ${to.y}${barb(0.5)}${barb(-0.5)}`
}

function numberedShapes(view: View, items: readonly { bounds: Rect }[], unit: number): string[] {
  const outlines: string[] = []
  const tags: string[] = []
  const taken: Rect[] = []
  for (const [index, { bounds }] of items.entries()) {
    const box = boxInView(view, bounds)
    if (areaOf(box) === 0) continue
    const colour = TAG_COLOURS[index % TAG_COLOURS.length] ?? ACCENT
    const digits = Array.from(String(index + 1), Number)
    const place = placeTag(view, box, (digits.length * DIGIT_STEP + 3) * unit, TAG_HEIGHT * unit, taken)
    taken.push(place)
    outlines.push(stroke(outlineOf(box), colour, unit))
    const strokes = digits.map(
      (digit, column) => `<path transform="translate(${3 + column * DIGIT_STEP} 2.5)" d="${DIGITS[digit]}"/>`,
    )
    tags.push(
      `<path d="${outlineOf(place)}" fill="${colour}"/>` +
        `<g transform="translate(${place.left} ${place.top}) scale(${unit})" stroke="#fff" stroke-width="1.6">` +
        `${strokes.join('')}</g>`,
    )
  }
  return [...outlines, ...tags]
}

/** Picks a corner that no other tag has. A low box is tagged from outside, where the tag hides none of its text. */
function placeTag(view: View, box: Rect, width: number, height: number, taken: Rect[]): Rect {
  const tagAt = (x: number, y: number): Rect => {
    const left = Math.max(0, Math.min(x, view.width - width))
    const top = Math.max(0, Math.min(y, view.height - height))
    return { left, top, right: left + width, bottom: top + height }
  }
  const inside = tagAt(box.left, box.top)
  const before = tagAt(box.left - width, box.top)
  const above = tagAt(box.left, box.top - height)
  const others = [tagAt(box.right - width, box.top), tagAt(box.left, box.bottom - height), tagAt(box.right, box.top)]
  const isLow = sizeOf(box).height < 3 * height
  const outside = box.left >= width ? [before, above] : [above]
  const choices = isLow ? [...outside, inside, ...others] : [inside, ...others, ...outside]
  return choices.find((choice) => taken.every((other) => !overlaps(choice, other))) ?? inside
}
