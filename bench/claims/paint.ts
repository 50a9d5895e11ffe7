import { type Box, inset, intersect, type Offset, sizeOf, translate } from './box.ts'
import { Canvas, type Colour, distance, inkOn, mix } from './canvas.ts'
import { paintText } from './paint-text.ts'

/** A part of the picture that goes to another place, where it shows only inside `clip`. */
export type Piece = { from: Box; by: Offset; clip: Box; isCopy?: boolean }

export type PaintStep =
  | { type: 'erase' | 'panel' | 'fade'; box: Box }
  | { type: 'toggle' | 'highlight'; box: Box; on: boolean }
  | { type: 'text'; box: Box; text: string; replaces?: Box }
  | { type: 'move'; pieces: Piece[] }
  | { type: 'dim' }

const ACCENT: Colour = [26, 115, 232]
const GREY: Colour = [170, 172, 176]
const WHITE: Colour = [255, 255, 255]
const BLACK: Colour = [0, 0, 0]

/** Repaints a screenshot, and returns it as a PNG. */
export async function paint(screenshot: Buffer, steps: PaintStep[]): Promise<Buffer> {
  const canvas = await Canvas.open(screenshot)
  // A secure screen is black in every screenshot, whatever it comes to show.
  for (const step of canvas.isBlack ? [] : steps) await paintStep(canvas, step)
  return canvas.toPng()
}

async function paintStep(canvas: Canvas, step: PaintStep): Promise<void> {
  switch (step.type) {
    case 'erase':
      return canvas.fill(step.box, canvas.surrounding(step.box))
    case 'panel':
      canvas.fill(step.box, GREY)
      return canvas.fill(inset(step.box, 2), mix(WHITE, GREY, 0.1))
    case 'fade':
      return tint(canvas, step.box, canvas.surrounding(step.box), 0.65)
    case 'dim':
      return tint(canvas, canvas.box, BLACK, 0.6)
    case 'toggle':
      return paintToggle(canvas, step.box, step.on)
    case 'highlight':
      return paintHighlight(canvas, step.box, step.on)
    case 'text':
      return paintText(canvas, step.box, step.text, step.replaces)
    case 'move':
      return movePieces(canvas, step.pieces)
  }
}

function tint(canvas: Canvas, box: Box, colour: Colour, share: number): void {
  canvas.draw(box, (x, y) => mix(canvas.at(x, y), colour, share))
}

function movePieces(canvas: Canvas, pieces: Piece[]): void {
  const before = canvas.clone()
  for (const { from, isCopy } of pieces) {
    if (!isCopy) canvas.fill(from, before.surrounding(from))
  }
  for (const { from, by, clip } of pieces) {
    const to = translate(intersect(from, canvas.box), by)
    canvas.draw(intersect(to, clip), (x, y) => before.at(x - by[0], y - by[1]))
  }
}

/** Draws a switch whose knob is on the right when it is on. */
function paintToggle(canvas: Canvas, box: Box, on: boolean): void {
  const background = canvas.surrounding(box)
  const radius = Math.min(sizeOf(box, 'y') / 2, sizeOf(box, 'x') / 3.6)
  const middle = (box[1] + box[3]) / 2
  const left = box[0] + radius
  const right = box[2] - radius
  canvas.draw(box, (x, y) => {
    if (Math.hypot(x - (on ? right : left), y - middle) < radius * 0.75) return WHITE
    const nearestOnTrack = Math.min(Math.max(x, left), right)
    if (Math.hypot(x - nearestOnTrack, y - middle) > radius) return background
    return on ? ACCENT : GREY
  })
}

/** Marks a chosen tab or option with a coloured ground, or redraws one that is no longer chosen in plain grey. */
function paintHighlight(canvas: Canvas, box: Box, on: boolean): void {
  if (on) return tint(canvas, box, ACCENT, 0.35)
  const background = canvas.background(box)
  const plain = canvas.surrounding(box)
  const ink = mix(inkOn(plain), plain, 0.3)
  canvas.draw(box, (x, y) => {
    const contrast = Math.min(distance(canvas.at(x, y), background), distance(canvas.at(x, y), plain))
    return contrast > 150 ? ink : plain
  })
}
