import type Tesseract from 'tesseract.js'
import { hullOf, type Rect, type Size } from '../geometry.ts'
import { boxFromView, loadSharp, pipelineOf, type Shot, type View, viewOf } from './pixels.ts'
import { recognize } from './tesseract.ts'

export interface ReadText {
  text: string
  bounds: Rect
}

const READ_AREA = 1_600_000
const MAGNIFY_AT_MOST = 3
const CONFIDENCE_AT_LEAST = 60
/** The background is judged on a copy this many times smaller, over a window that is wider than a letter. */
const BACKGROUND = { shrink: 4, window: 13 }
/** A lower box is magnified to this height. Tesseract wants a margin around what it reads. */
const BOX = { height: 80, margin: 12 }

/**
 * The phrases of Latin text that can be read in the screenshot, or in a region of it. It works offline and takes
 * seconds. It misses some text, so it never proves absence.
 */
export async function readText(shot: Shot, region?: Rect): Promise<ReadText[]> {
  const { lines, view } = await searchForLines(shot, region)
  return lines.flatMap(({ words }) => phrasesOf(words)).map((words) => describePhrase(words, view))
}

/** As `readText`, but word by word, in reading order. */
export async function readWords(shot: Shot, region: Rect): Promise<ReadText[]> {
  const { lines, view } = await searchForLines(shot, region)
  return lines.flatMap(({ words }) => phrasesOf(words).flat()).map((word) => describePhrase([word], view))
}

/**
 * What each box says, read as one block on one ground. This finds large and lone characters, which a search of the
 * screenshot takes for pictures.
 */
export async function readBoxes(shot: Shot, boxes: Rect[]): Promise<string[]> {
  const zoomFor = ({ height }: Size): number => Math.min(MAGNIFY_AT_MOST, Math.max(1, BOX.height / height))
  const pictures = await Promise.all(boxes.map(async (box) => inkOnOneGround(await viewOf(shot, zoomFor, box))))
  return (await recognize(pictures, 'SINGLE_BLOCK')).map((lines) =>
    lines
      .flatMap(({ words }) => phrasesOf(words).flat())
      .map(({ text }) => text)
      .join(' '),
  )
}

async function inkOnOneGround(view: View): Promise<Buffer> {
  const sharp = await loadSharp()
  const { dominant } = await pipelineOf(sharp, view).stats()
  const ground = [dominant.r, dominant.g, dominant.b]
  const data = Buffer.from(view.data.map((value, at) => Math.abs(value - (ground[at % ground.length] ?? 0))))
  const ink = await pipelineOf(sharp, { ...view, data })
    .greyscale()
    .linear(-1.5, 255)
    .png()
    .toBuffer()
  return sharp(ink)
    .extend({ top: BOX.margin, bottom: BOX.margin, left: BOX.margin, right: BOX.margin, background: 'white' })
    .toBuffer()
}

async function searchForLines(shot: Shot, region?: Rect): Promise<{ lines: Tesseract.Line[]; view: View }> {
  const zoomFor = ({ width, height }: Size): number =>
    Math.min(MAGNIFY_AT_MOST, Math.sqrt(READ_AREA / (width * height)))
  const view = await viewOf(shot, zoomFor, region)
  const [lines = []] = await recognize([await inkOf(view)], 'SPARSE_TEXT')
  return { lines, view }
}

/** Tesseract reads dark on light. So whatever differs from its surroundings becomes dark, white button labels too. */
async function inkOf(view: View): Promise<Buffer> {
  const sharp = await loadSharp()
  const { width, height } = view
  const small = {
    width: Math.max(BACKGROUND.window, Math.round(width / BACKGROUND.shrink)),
    height: Math.max(BACKGROUND.window, Math.round(height / BACKGROUND.shrink)),
  }
  const shrunk = await pipelineOf(sharp, view)
    .resize({ ...small, fit: 'fill' })
    .toBuffer()
  const smooth = await pipelineOf(sharp, { data: shrunk, ...small })
    .median(BACKGROUND.window)
    .toBuffer()
  const background = await pipelineOf(sharp, { data: smooth, ...small })
    .resize({ width, height, fit: 'fill' })
    .toBuffer()
  const difference = await pipelineOf(sharp, view)
    .composite([{ input: background, raw: { width, height, channels: 3 }, blend: 'difference' }])
    .removeAlpha()
    .toBuffer()
  return pipelineOf(sharp, { data: difference, width, height }).greyscale().linear(-1.5, 255).png().toBuffer()
}

/** Words that stand further apart than they are high belong to different controls. */
function phrasesOf(line: Tesseract.Word[]): Tesseract.Word[][] {
  const phrases: Tesseract.Word[][] = []
  for (const word of line.filter(({ confidence }) => confidence >= CONFIDENCE_AT_LEAST)) {
    const phrase = phrases.at(-1)
    const before = phrase?.at(-1)?.bbox
    const height = Math.max(word.bbox.y1 - word.bbox.y0, before ? before.y1 - before.y0 : 0)
    if (phrase && before && word.bbox.x0 - before.x1 < 1.2 * height) phrase.push(word)
    else phrases.push([word])
  }
  return phrases.filter((words) => words.some(({ text }) => /[\p{L}\p{N}]/u.test(text)))
}

function describePhrase(words: Tesseract.Word[], view: View): ReadText {
  const box = hullOf(words.map(({ bbox }) => ({ left: bbox.x0, top: bbox.y0, right: bbox.x1, bottom: bbox.y1 })))
  return { text: words.map(({ text }) => text).join(' '), bounds: boxFromView(view, box) }
}
