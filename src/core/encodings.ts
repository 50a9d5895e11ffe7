import { createRequire } from 'node:module'

const require = createRequire(import.meta.url)

/** A stretch of a text, in UTF-16 units. */
export interface Span {
  start: number
  end: number
}

/** A text with some layers of escapes taken off. */
export interface Decoding {
  text: string
  /** Where a stretch of this reading stands in the text as it was given. */
  sourceOf(span: Span): Span
}

interface Scheme {
  escapes: RegExp
  decode: (found: string) => string
}

/** As in a URL in JSON in XML. */
const MOST_LAYERS = 3
/** Fewer characters than this turn up in any text by chance. */
const SHORTEST_BASE64 = 4
const CONTROLS: Record<string, string> = { b: '\b', f: '\f', n: '\n', r: '\r', t: '\t' }

const SCHEMES: Scheme[] = [
  {
    escapes: /%[0-7][\da-f]|%[c-f][\da-f](?:%[89ab][\da-f]){1,3}/gi,
    decode: (found) => Buffer.from(found.replaceAll('%', ''), 'hex').toString(),
  },
  {
    escapes: /\\(?:u[\da-fA-F]{4}|u\{[\da-fA-F]{1,6}\}|x[\da-fA-F]{2}|[bfnrt]|[ -/:-@[-`{-~])/g,
    decode: decodeBackslash,
  },
  { escapes: /&(?:#\d{1,7}|#x[\da-f]{1,6}|[a-z][a-z\d]{1,31});/gi, decode: decodeEntity },
]

function decodeBackslash(found: string): string {
  const rest = found.slice(1)
  if (rest.length === 1) return CONTROLS[rest] ?? rest
  return characterOf(Number.parseInt(rest.replace(/[ux{}]/g, ''), 16)) ?? found
}

/** Numbers are read here, because Android writes an entity for each half of an emoji and HTML drops those. */
function decodeEntity(found: string): string {
  if (found.startsWith('&#')) return characterOf(Number(`0${found.slice(2, -1)}`)) ?? found
  // Its table of entities is slow to load, and this file loads before Appium can start.
  const { Parser } = require('htmlparser2') as typeof import('htmlparser2')
  let decoded = ''
  new Parser({ ontext: (text) => (decoded += text) }).end(found)
  return decoded
}

function characterOf(code: number): string | undefined {
  return code <= 0x10ffff ? String.fromCodePoint(code) : undefined
}

/**
 * The text itself, and what it says with URL, backslash and entity escapes undone in every order. One scheme is undone
 * at a time, since a value may itself hold what looks like an escape of another.
 */
export function decodingsOf(text: string): Decoding[] {
  const readings: Decoding[] = [{ text, sourceOf: (span) => span }]
  if (!/[%\\&]/.test(text)) return readings
  let outer = [...readings]
  for (let layer = 0; layer < MOST_LAYERS; layer += 1) {
    const known = readings.length
    for (const inner of outer.flatMap((reading) => SCHEMES.map((scheme) => decoded(reading, scheme)))) {
      if (readings.every((other) => other.text !== inner.text)) readings.push(inner)
    }
    outer = readings.slice(known)
  }
  return readings
}

function decoded(outer: Decoding, { escapes, decode }: Scheme): Decoding {
  // After each escape: where the decoded text has got to, and how far the outer one is ahead of it.
  const shifts: { at: number; ahead: number }[] = []
  let ahead = 0
  const text = outer.text.replace(escapes, (found, index: number) => {
    const plain = decode(found)
    ahead += found.length - plain.length
    shifts.push({ at: index + found.length - ahead, ahead })
    return plain
  })
  const outward = (index: number): number => index + (shifts.findLast(({ at }) => at <= index)?.ahead ?? 0)
  return { text, sourceOf: ({ start, end }) => outer.sourceOf({ start: outward(start), end: outward(end) }) }
}

/**
 * Sources of regular expressions for the value inside base64, standard or URL-safe, on one line or wrapped. There are
 * three, since what it turns into depends on how many bytes come before it.
 */
export function base64PatternsOf(value: string): string[] {
  const bytes = Buffer.from(value)
  return [0, 1, 2].flatMap((before) => {
    const [first, last] = [(before * 8) / 6, ((before + bytes.length) * 8) / 6]
    const encoded = Buffer.concat([Buffer.alloc(before), bytes]).toString('base64')
    const own = encoded.slice(Math.ceil(first), Math.floor(last))
    if (own.length < SHORTEST_BASE64) return []
    const characters = Array.from(own, (character) => ({ '+': '[+-]', '/': '[/_]' })[character] ?? character)
    // A character at either edge holds some bits of the value, and some of its neighbour.
    const edge = (at: number): string => (Number.isInteger(at) ? '' : '[\\w+/-]?')
    return [edge(first) + characters.join('[\\r\\n]{0,2}') + edge(last)]
  })
}
