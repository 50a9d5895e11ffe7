// Reads a part of the screenshot line by line, and says of each line whether the reading can be relied on.
import { createHash } from 'node:crypto'
import type Tesseract from 'tesseract.js'
import { type Rect, type Size, sizeOf } from '../geometry.ts'
import { boxFromView, CHANNELS, loadSharp, type Pixels, type Shot, viewOf, zoomToFit } from './pixels.ts'
import { recognize } from './tesseract.ts'
import { findTextLines } from './text-lines.ts'

/** A larger picture is made smaller first. */
const MOST_PIXELS = 2_700_000
/** Those with the most letters are read. */
const MOST_LINES = 60
/** In pixels: the height at which a line is read, at which it is read again, and the white around it. */
const HEIGHT = { first: 32, second: 46, margin: 10 }
/** Tesseract's confidence in a word, from 0 to 100. */
const CONFIDENCE = { legible: 55, sure: 80 }
/** As a share of a line's height. A space is narrower. */
const ICON_GAP = 0.6
const MOST_REMEMBERED = 500
/** So few characters can be read into any shape. */
const SHORT = 3
/** Around writing, this share of the pixels is its ground, to within this share of its contrast. */
const GROUND = { share: 0.65, tolerance: 0.15 }
/** Writing is ink or ground, with only its edges in between. The levels are those of `Ink`. */
const HALF_TONES = { darkest: 76, lightest: 204, share: 0.5 }

export interface ReadLine {
  text: string
  bounds: Rect
  isSure: boolean
}

type LineText = Omit<ReadLine, 'bounds'>

/** One byte a pixel, dark on white. */
interface Ink extends Size {
  data: Buffer
  /** It has one tone, on an even ground. A part of a photograph does not. */
  isPlain: boolean
}

/** By a hash of the line's pixels, so that only what has changed on a screen is read again. */
const remembered = new Map<string, LineText>()

/**
 * From top to bottom. It misses some text, so it never proves absence.
 * @param dataFiles The languages' data; English if there are none.
 */
export async function readLines(shot: Shot, region: Rect, dataFiles?: string[]): Promise<ReadLine[]> {
  const view = await viewOf(shot, zoomToFit(MOST_PIXELS), region)
  const lines = findTextLines(view)
    .sort((a, b) => b.shapes - a.shapes)
    .slice(0, MOST_LINES)
    .sort((a, b) => a.box.top - b.box.top)
    .map(({ box, mayBeCut }) => {
      const ink = inkIn(view, box)
      return {
        box,
        mayBeCut,
        ink,
        key: createHash('sha256').update(`${dataFiles?.join()} ${ink.width}`).update(ink.data).digest('hex'),
      }
    })
  const readings = await Promise.all(lines.map(async ({ key, ink }) => remembered.get(key) ?? read(ink, dataFiles)))
  if (remembered.size > MOST_REMEMBERED) remembered.clear()
  return lines.flatMap(({ box, mayBeCut, key, ink }, index) => {
    const reading = readings[index]
    if (reading) remembered.set(key, reading)
    if (!reading?.text) return []
    const mayBePicture = reading.text.length <= SHORT && !ink.isPlain
    return { text: reading.text, isSure: reading.isSure && !mayBeCut && !mayBePicture, bounds: boxFromView(view, box) }
  })
}

/** A word that is hard to read stays in its line, which it makes doubtful: without it, "Not saved" would be "saved". */
async function read(ink: Ink, dataFiles?: string[]): Promise<LineText> {
  const words = await wordsIn(ink, HEIGHT.first, dataFiles)
  const isLegible = words.some(({ text, confidence }) => confidence >= CONFIDENCE.legible && /[\p{L}\p{N}]/u.test(text))
  if (!isLegible) return { text: '', isSure: false }
  const text = textOf(words)
  if (words.some(({ confidence }) => confidence < CONFIDENCE.sure)) return { text, isSure: false }
  // No dictionary vouches for a number or a letter or two, so these must read the same at another size.
  const needsSecond = /\p{N}/u.test(text) || text.length <= SHORT
  return { text, isSure: !needsSecond || textOf(await wordsIn(ink, HEIGHT.second, dataFiles)) === text }
}

/** Tesseract puts spaces between the characters of scripts that have none. */
function textOf(words: Tesseract.Word[]): string {
  const spaced = words.map(({ text }) => text).join(' ')
  return spaced.replace(
    /(?<=[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Thai}]) (?=[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Thai}])/gu,
    '',
  )
}

async function wordsIn({ data, width, height }: Ink, wanted: number, dataFiles?: string[]): Promise<Tesseract.Word[]> {
  const sharp = await loadSharp()
  const { margin } = HEIGHT
  const png = await sharp(data, { raw: { width, height, channels: 1 } })
    .resize({ height: wanted })
    .extend({ top: margin, bottom: margin, left: margin, right: margin, background: 'white' })
    .png({ compressionLevel: 0 })
    .toBuffer()
  const [lines = []] = await recognize([png], 'SINGLE_LINE', dataFiles)
  return withoutIcons(
    lines.flatMap(({ words }) => words),
    wanted,
  )
}

/** An icon at either end of a label is read, with little confidence, as a letter that stands well apart. */
function withoutIcons(words: Tesseract.Word[], height: number): Tesseract.Word[] {
  return words.filter(({ text, confidence, bbox }, index) => {
    const [before, after] = [words[index - 1], words[index + 1]]
    if (Boolean(before) === Boolean(after) || confidence >= CONFIDENCE.sure) return true
    const gap = before ? bbox.x0 - before.bbox.x1 : (after?.bbox.x0 ?? 0) - bbox.x1
    return gap < height * ICON_GAP || !/^[^\p{L}\p{N}-]?[^\p{N}-][^\p{L}\p{N}-]?$/u.test(text)
  })
}

/** Whatever differs from the colour around the box becomes dark, white button labels too. */
function inkIn(pixels: Pixels, box: Rect): Ink {
  const { width, height } = sizeOf(box)
  const valueAt = (x: number, y: number, channel: number): number =>
    pixels.data[((box.top + y) * pixels.width + box.left + x) * CHANNELS + channel] ?? 0
  const ground = [0, 1, 2].map((channel) => {
    const rim = Array.from({ length: width }, (_, x) => [valueAt(x, -1, channel), valueAt(x, height, channel)]).flat()
    return rim.sort((a, b) => a - b)[width] ?? 0
  })
  const differenceAt = (x: number, y: number): number =>
    Math.max(...ground.map((level, channel) => Math.abs(valueAt(x, y, channel) - level)))
  const differences = Uint8Array.from({ length: width * height }, (_, at) =>
    differenceAt(at % width, Math.floor(at / width)),
  )
  const darkest = differences.reduce((most, one) => Math.max(most, one), 1)
  const data = Buffer.from(differences.map((one) => 255 - (one * 255) / darkest))
  const around = [
    ...Array.from({ length: width }, (_, x) => [differenceAt(x, -2), differenceAt(x, height + 1)]),
    ...Array.from({ length: height }, (_, y) => [differenceAt(-2, y), differenceAt(width + 1, y)]),
  ].flat()
  const isEven = around.filter((one) => one <= darkest * GROUND.tolerance).length >= around.length * GROUND.share
  const halfTones = data.filter((level) => level >= HALF_TONES.darkest && level <= HALF_TONES.lightest).length
  return { data, width, height, isPlain: isEven && halfTones <= data.length * HALF_TONES.share }
}
