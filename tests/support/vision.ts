import { join } from 'node:path'
import sharp from 'sharp'
import { Asker } from '../../src/agent/roles/asker.ts'
import { parseScreen } from '../../src/screen/parse.ts'
import { capturesDir, readCapture } from './captures.ts'

export const PORTRAIT = { width: 540, height: 1200 }
export const LANDSCAPE = { width: 1200, height: 540 }

export function rect(left, top, width, height) {
  return { left, top, right: left + width, bottom: top + height }
}

export function node({ left, top, right, bottom }, attributes = '', className = 'android.widget.Button') {
  return `<node class="${className}" package="com.example" enabled="true" ${attributes} bounds="[${left},${top}][${right},${bottom}]"/>`
}

export function screenOf({ width, height }, nodes: string[] = []) {
  const root = `<node class="android.widget.FrameLayout" package="com.example" bounds="[0,0][${width},${height}]">`
  return parseScreen(`<hierarchy>${root}${nodes.join('')}</node></hierarchy>`)
}

export function fill({ left, top, right, bottom }, colour) {
  return `<rect x="${left}" y="${top}" width="${right - left}" height="${bottom - top}" fill="${colour}"/>`
}

/** A shot of some SVG shapes. `scale` makes the screenshot larger or smaller than its tree. */
export async function drawn(
  shapes,
  { size = PORTRAIT, nodes = [] as string[], scale = 1, background = '#fafafa' } = {},
) {
  const { width, height } = size
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width * scale}" height="${height * scale}" viewBox="0 0 ${width} ${height}">${fill(rect(0, 0, width, height), background)}${shapes}</svg>`
  return { png: await toPng(sharp(Buffer.from(svg))), screen: screenOf(size, nodes) }
}

export async function captured(name) {
  return { png: await toPng(sharp(join(capturesDir, `${name}.jpg`))), screen: parseScreen(readCapture(`${name}.xml`)) }
}

export function toPng(pipeline) {
  return pipeline.png({ compressionLevel: 1 }).toBuffer()
}

export function bytesOf(picture) {
  return Buffer.from(picture.base64, 'base64')
}

/** Where a picture is pure green, which nothing that we draw is; undefined when it is nowhere. */
export function greenIn(image) {
  return colourIn(image, (red, green, blue) => green > red + 100 && green > blue + 100)
}

export async function colourIn(image, isWanted) {
  const { data, info } = await sharp(image).removeAlpha().raw().toBuffer({ resolveWithObject: true })
  const sum = { x: 0, y: 0, count: 0 }
  for (let at = 0; at < data.length / 3; at += 1) {
    if (!isWanted(data[3 * at], data[3 * at + 1], data[3 * at + 2])) continue
    sum.x += at % info.width
    sum.y += Math.floor(at / info.width)
    sum.count += 1
  }
  if (sum.count === 0) return undefined
  return { x: sum.x / sum.count, y: sum.y / sum.count, count: sum.count, width: info.width, height: info.height }
}

/** An asker whose models are functions by role. */
export function askerWith(answers, pointing = {}) {
  const requests = []
  const models = {
    roles: Object.fromEntries(
      Object.keys(answers).map((name) => [name, { name, pointing: pointing[name] ?? 'pixels' }]),
    ),
    async ask(request) {
      const text = request.parts.flatMap((part) => part.text ?? []).join('\n')
      const seen = { ...request, text, images: request.parts.filter(({ type }) => type === 'image') }
      requests.push(seen)
      return { answer: await answers[request.role](seen), inputTokens: 1, outputTokens: 1 }
    },
  }
  return { asker: new Asker(models, new AbortController().signal), requests }
}

/** The Explorer's model, which gives these answers in turn and repeats the last. What one leaves out is blank. */
export function says(...turns) {
  const blank = {
    explanation: '',
    answer: [],
    message: '',
    search: [],
    hitTest: [],
    detect: [],
    zoom: [],
    readText: false,
  }
  return () => ({ ...blank, ...(turns.length > 1 ? turns.shift() : turns[0]) })
}
