// Finds where a picture has lines of text. Tesseract's own search is made for paper: it reads a button's frame as a
// letter, and takes a lone digit for a picture.
import { centreOf, encloses, hullOf, inset, type Rect, sizeOf } from '../geometry.ts'
import { CHANNELS, type Pixels } from './pixels.ts'

/** Of 255, in any channel, across two pixels. */
const EDGE = 36
/** In pixels. A lower shape is a dot, a dash or an accent. */
const LOWEST_LETTER = 8
const LOWEST_KEY = 44
const TALLEST_LETTER = 240
/** A letter's hole comes nearer to its rim than this share of its height. A key's label does not. */
const FRAME_MARGIN = 0.26
/** As a share of a line's height. Letters of one word stand no further apart. */
const NEAR_FRAME = 0.15
/** Words that stand further apart than this many times their height belong to different controls. */
const WIDEST_SPACE = 1.2
/** Of a photograph's countless specks, only the largest are looked at. */
const MOST_SHAPES = 3000

/** Edge pixels that touch each other. */
interface Shape {
  box: Rect
  /** Its top and its bottom are straight, as those of letters that touch are not. */
  isBoxy: boolean
  id: number
}

export interface TextLine {
  box: Rect
  /** How many letters, or runs of touching letters, it has. */
  shapes: number
  /** It ends at a frame, into which more of it may have run. */
  mayBeCut?: boolean
}

/** Some of them are icons or parts of a picture, which only reading can tell. */
export function findTextLines(pixels: Pixels): TextLine[] {
  const { shapes, ids } = shapesIn(pixels)
  const frames = new Set(shapes.filter((shape) => isFrame(shape, shapes)).map(({ id }) => id))
  const marks = shapes.filter(({ id }) => !frames.has(id)).sort((a, b) => a.box.left - b.box.left)
  const isWalledOff = (a: Rect, b: Rect): boolean => {
    const row = Math.floor((b.top + b.bottom) / 2) * pixels.width
    return ids.subarray(row + a.right, row + b.left).some((id) => frames.has(id))
  }
  let lines: TextLine[] = marks
    .filter(({ box }) => heightOf(box) >= LOWEST_LETTER)
    .map(({ box }) => ({ box, shapes: 1 }))
  // A line grows taller as it takes in letters, and can then reach further.
  for (let before = Infinity; lines.length < before; ) {
    before = lines.length
    lines = joined(lines, (a, b) => continues(a, b) && !isWalledOff(a, b))
  }
  const specks = marks.filter(({ box }) => heightOf(box) < LOWEST_LETTER)
  const reaches = new Map(lines.map((line) => [line, { height: heightOf(line.box), reach: reachOf(line.box) }]))
  // Dots, dashes, accents and the holes of letters, which in large writing are as high as a small letter.
  for (const mark of [...specks, ...lines.filter((line) => line.shapes === 1)]) {
    const [line] =
      [...reaches].find(
        ([one, { height, reach }]) =>
          heightOf(mark.box) * 2 <= height && encloses(reach, mark.box) && !isWalledOff(one.box, mark.box),
      ) ?? []
    if (!line) continue
    line.box = hullOf([line.box, mark.box])
    lines = lines.filter((one) => one !== mark)
  }
  return lines.map((line) => {
    const { left, top, right, bottom } = line.box
    const near = Math.ceil((bottom - top) * NEAR_FRAME)
    const [before, after] = [
      { ...line.box, right: left - near },
      { ...line.box, left: right + near },
    ]
    return { ...line, mayBeCut: isWalledOff(before, after) }
  })
}

function heightOf({ top, bottom }: Rect): number {
  return bottom - top
}

/** Takes lines from left to right, and keeps that order. */
function joined(lines: TextLine[], belongs: (first: Rect, second: Rect) => boolean): TextLine[] {
  const result: TextLine[] = []
  for (const { box, shapes } of lines) {
    const line = result.findLast((one) => belongs(one.box, box))
    if (line) Object.assign(line, { box: hullOf([line.box, box]), shapes: line.shapes + shapes })
    else result.push({ box, shapes })
  }
  return result
}

function continues(first: Rect, second: Rect): boolean {
  const [low, high] = [Math.min(heightOf(first), heightOf(second)), Math.max(heightOf(first), heightOf(second))]
  const shared = Math.min(first.bottom, second.bottom) - Math.max(first.top, second.top)
  // What is much taller may be a picture beside the text.
  const reach = high > low * 1.6 ? low : high * WIDEST_SPACE
  return second.left - first.right <= reach && shared >= high * 0.5
}

/** Where a line's signs and accents can be. */
function reachOf({ left, top, right, bottom }: Rect): Rect {
  const height = bottom - top
  const side = height * WIDEST_SPACE
  return { left: left - side, top: top - height * 0.4, right: right + side, bottom: bottom + height * 0.3 }
}

/** A button, a card or a grid: something around text. */
function isFrame({ box, isBoxy }: Shape, shapes: Shape[]): boolean {
  const height = heightOf(box)
  if (height > TALLEST_LETTER) return true
  // A rule or a divider.
  if (height < LOWEST_LETTER) return sizeOf(box).width > TALLEST_LETTER / 4
  const inside = inset(box, isBoxy ? 1 : height * FRAME_MARGIN)
  const held = shapes
    .map((other) => other.box)
    .filter((other) => heightOf(other) >= Math.max(LOWEST_LETTER, height / 12) && encloses(inside, other))
  if (held.length === 0 || isBoxy) return held.length > 0
  if (height < LOWEST_KEY) return false
  // A bold 0 is narrower than a round key, and letters that touch have their holes off their middle.
  const offset = Math.abs(centreOf(hullOf(held)).x - centreOf(box).x)
  return held.length > 2 || (sizeOf(box).width >= height * 0.95 && offset <= height * 0.1)
}

/** Gives also the id of the shape that each pixel belongs to. */
function shapesIn(pixels: Pixels): { shapes: Shape[]; ids: Int32Array } {
  const { width } = pixels
  const ids = edgesIn(pixels)
  const around = [-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1]
  const shapes: Shape[] = []
  for (let start = ids.indexOf(-1); start >= 0; start = ids.indexOf(-1, start)) {
    const id = shapes.length + 1
    const box = { left: width, top: Math.floor(start / width), right: 0, bottom: 0 }
    const open = [start]
    ids[start] = id
    for (let at = open.pop(); at !== undefined; at = open.pop()) {
      box.left = Math.min(box.left, at % width)
      box.right = Math.max(box.right, (at % width) + 1)
      box.bottom = Math.max(box.bottom, Math.floor(at / width) + 1)
      for (const step of around) {
        if (ids[at + step] !== -1) continue
        ids[at + step] = id
        open.push(at + step)
      }
    }
    const isStraight = (y: number): boolean => {
      const [{ width: across, height }, row] = [sizeOf(box), y * width]
      return (
        longestRun(ids.subarray(row + box.left, row + box.right), id) >= Math.max(height * 0.8, (across - height) * 0.7)
      )
    }
    shapes.push({ box, id, isBoxy: isStraight(box.top + 1) && isStraight(box.bottom - 2) })
  }
  return { shapes: shapes.sort((a, b) => heightOf(b.box) - heightOf(a.box)).slice(0, MOST_SHAPES), ids }
}

function longestRun(row: Int32Array, id: number): number {
  let [longest, run] = [0, 0]
  for (const each of row) longest = Math.max(longest, (run = each === id ? run + 1 : 0))
  return longest
}

/** -1 where the colour changes, and 0 elsewhere and all along the picture's rim. */
function edgesIn({ data, width, height }: Pixels): Int32Array {
  const edges = new Int32Array(width * height)
  const differ = (a: number, b: number): boolean => Math.abs((data[a] ?? 0) - (data[b] ?? 0)) > EDGE
  const row = width * CHANNELS
  for (let y = 1; y < height - 1; y += 1) {
    for (let at = y * row + CHANNELS; at < (y + 1) * row - CHANNELS; at += 1) {
      if (differ(at - CHANNELS, at + CHANNELS) || differ(at - row, at + row)) edges[Math.floor(at / CHANNELS)] = -1
    }
  }
  return edges
}
