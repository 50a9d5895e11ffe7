// The Explorer's image operations. Each starts from a view, in which secrets are already masked.
import { hullOf, type Rect } from '../geometry.ts'
import { boxFromView, CHANNELS, loadSharp, pipelineOf, type Shot, type View, viewOf, zoomToFit } from './pixels.ts'

/** Colours are searched for in no more pixels than this. A crop keeps more detail. */
const SEARCHED_AREA = 700_000
const LEAST_PATCH_PIXELS = 9

/** Spreads the tones around the region's average by `factor`, so that faint marks stand out. */
export async function withContrast(shot: Shot, factor: number, region?: Rect): Promise<Shot> {
  const { data } = await viewOf(shot, zoomToFit(SEARCHED_AREA), region)
  const mean = data.reduce((sum, value) => sum + value, 0) / data.length
  return changed(shot, (pipeline) => pipeline.linear(factor, 128 - factor * mean))
}

/** Black below the brightness `level`, of 255, and white from there on. */
export function withThreshold(shot: Shot, level: number): Promise<Shot> {
  return changed(shot, (pipeline) => pipeline.threshold(level))
}

/** The boxes of the connected patches in which no channel is more than `tolerance` off the colour, largest first. */
export async function findColour(shot: Shot, colour: number[], tolerance: number, region?: Rect): Promise<Rect[]> {
  const view = await viewOf(shot, zoomToFit(SEARCHED_AREA), region)
  const isUnvisited = new Uint8Array(view.width * view.height).map((_, at) =>
    Number(
      colour.every((wanted, channel) => Math.abs(view.data.readUInt8(at * CHANNELS + channel) - wanted) <= tolerance),
    ),
  )
  const patches = []
  for (let at = isUnvisited.indexOf(1); at >= 0; at = isUnvisited.indexOf(1, at))
    patches.push(takePatch(view, isUnvisited, at))
  return patches
    .filter(({ pixels }) => pixels >= LEAST_PATCH_PIXELS)
    .sort((a, b) => b.pixels - a.pixels)
    .map(({ box }) => box)
}

/** A flood fill from `start`. */
function takePatch(view: View, isUnvisited: Uint8Array, start: number): { box: Rect; pixels: number } {
  const { width } = view
  let box = { left: width, top: view.height, right: 0, bottom: 0 }
  let pixels = 0
  const open = [start]
  for (let at = open.pop(); at !== undefined; at = open.pop()) {
    if (!isUnvisited[at]) continue
    isUnvisited[at] = 0
    pixels += 1
    const [x, y] = [at % width, Math.floor(at / width)]
    box = hullOf([box, { left: x, top: y, right: x + 1, bottom: y + 1 }])
    open.push(at - width, at + width)
    if (x > 0) open.push(at - 1)
    if (x < width - 1) open.push(at + 1)
  }
  return { box: boxFromView(view, box), pixels }
}

type Pipeline = ReturnType<typeof pipelineOf>

async function changed(shot: Shot, change: (pipeline: Pipeline) => Pipeline): Promise<Shot> {
  const pipeline = pipelineOf(await loadSharp(), await viewOf(shot, () => 1))
  return { ...shot, png: await change(pipeline).png({ compressionLevel: 1 }).toBuffer() }
}
