import sharp from 'sharp'
import { type Box, hasArea, inset, intersect } from './box.ts'

export type Colour = [red: number, green: number, blue: number]

/** The pixels of a screenshot. Whatever is drawn beyond its edge is left out. */
export class Canvas {
  readonly box: Box
  private readonly pixels: Buffer

  private constructor(pixels: Buffer, width: number, height: number) {
    this.pixels = pixels
    this.box = [0, 0, width, height]
  }

  static async open(image: Buffer): Promise<Canvas> {
    const rgb = sharp(image).removeAlpha().toColourspace('srgb')
    const { data, info } = await rgb.raw().toBuffer({ resolveWithObject: true })
    return new Canvas(data, info.width, info.height)
  }

  get isBlack(): boolean {
    return this.pixels.every((value) => value === 0)
  }

  clone(): Canvas {
    return new Canvas(Buffer.from(this.pixels), this.box[2], this.box[3])
  }

  at(x: number, y: number): Colour {
    const start = (y * this.box[2] + x) * 3
    return [this.pixels[start] ?? 0, this.pixels[start + 1] ?? 0, this.pixels[start + 2] ?? 0]
  }

  draw(box: Box, colourAt: (x: number, y: number) => Colour): void {
    const [left, top, right, bottom] = intersect(box, this.box)
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) this.pixels.set(colourAt(x, y), (y * this.box[2] + x) * 3)
    }
  }

  fill(box: Box, colour: Colour): void {
    this.draw(box, () => colour)
  }

  /** The commonest colour in a box. */
  background(box: Box): Colour {
    return this.commonest([box]) ?? [255, 255, 255]
  }

  /** The commonest colour just outside a box. */
  surrounding(box: Box): Colour {
    const [left, top, right, bottom] = inset(box, -4)
    const sides: Box[] = [
      [left, top, right, box[1]],
      [left, box[3], right, bottom],
      [left, top, box[0], bottom],
      [box[2], top, right, bottom],
    ]
    return this.commonest(sides) ?? this.background(box)
  }

  toPng(): Promise<Buffer> {
    const raw = { width: this.box[2], height: this.box[3], channels: 3 } as const
    return sharp(this.pixels, { raw }).png({ compressionLevel: 2 }).toBuffer()
  }

  private commonest(boxes: Box[]): Colour | undefined {
    const counts = new Map<number, number>()
    let best: { colour?: Colour; count: number } = { count: 0 }
    for (const [left, top, right, bottom] of boxes.map((box) => intersect(box, this.box)).filter(hasArea)) {
      for (let y = top; y < bottom; y += 2) {
        for (let x = left; x < right; x += 2) {
          const colour = this.at(x, y)
          const key = (colour[0] << 16) | (colour[1] << 8) | colour[2]
          const count = (counts.get(key) ?? 0) + 1
          counts.set(key, count)
          if (count > best.count) best = { colour, count }
        }
      }
    }
    return best.colour
  }
}

export function mix(from: Colour, to: Colour, share: number): Colour {
  const channel = (index: 0 | 1 | 2): number => Math.round(from[index] + (to[index] - from[index]) * share)
  return [channel(0), channel(1), channel(2)]
}

export function distance(a: Colour, b: Colour): number {
  return Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) + Math.abs(a[2] - b[2])
}

/** The colour of text that can be read on a background. */
export function inkOn([red, green, blue]: Colour): Colour {
  return 0.3 * red + 0.6 * green + 0.1 * blue > 140 ? [28, 28, 30] : [245, 245, 245]
}
