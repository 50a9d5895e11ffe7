import { base64PatternsOf } from './encodings.ts'
import { foldSpacing } from './text.ts'

const SEPARATORS = /[\s(),./-]/g
/** Any shorter start of a secret is as likely to be the start of something else. */
const SHORTEST_START = 4
/** A line of a longer secret, such as a key, that is a secret by itself. Logcat gives each line a prefix. */
const SHORTEST_LINE = 16
/** A value this long is not part of another word by chance. */
const SHORTEST_UNMISTAKABLE = 10
/** Fewer turn up in ids and hashes by chance. */
const FEWEST_HEX_BYTES = 4

export interface KnownSecret {
  value: string
  /** Nobody marked it: it went into a password field, for one. */
  isInferred: boolean
}

/** What finds a secret in a text whose escapes have been undone. */
export function patternsOf({ value, isInferred }: KnownSecret): RegExp[] {
  const escaped = new Set([
    value,
    JSON.stringify(value).slice(1, -1),
    encodeURIComponent(Buffer.from(value).toString()),
  ])
  const encoded = [...escaped].flatMap(base64PatternsOf).map((source) => new RegExp(source, 'g'))
  const bytes = Buffer.from(value)
  if (bytes.length >= FEWEST_HEX_BYTES) encoded.push(new RegExp(bytes.toString('hex'), 'gi'))
  // Tests type words like "wrong" as passwords, and "Wrong email or password" must stay readable.
  if (isInferred) return [new RegExp(asWholeWord(value), 'gu'), ...encoded]
  const lines = value.split(/[\r\n]+/).filter((line) => line.length >= SHORTEST_LINE)
  const exact = new Set([value, foldSpacing(value) || value, value.normalize('NFD'), ...lines])
  return [new RegExp([...Array.from(exact, asTyped), asFormatted(value)].join('|'), 'giu'), ...encoded]
}

/** How much of the secret stands just before `end`, where a message was cut short. */
export function lengthOfStartBefore(text: string, end: number, value: string): number | undefined {
  for (let length = Math.min(value.length - 1, end); length >= SHORTEST_START; length -= 1) {
    if (text.startsWith(value.slice(0, length), end - length)) return length
  }
  return undefined
}

/** A form writes a space as a plus. */
function asTyped(value: string): string {
  return Array.from(value, (character) => (character === ' ' ? '[\\s+]' : asCharacter(character))).join('')
}

/** As fields format it, such as "(555) 123-4567". */
function asFormatted(value: string): string {
  return Array.from(value.replace(SEPARATORS, '') || value, asCharacter).join(`${SEPARATORS.source}{0,2}`)
}

function asWholeWord(value: string): string {
  if (value.length >= SHORTEST_UNMISTAKABLE) return asTyped(value)
  if (/^\p{L}+$/u.test(value)) return `(?<!\\p{sc=Latin})${value}(?!\\p{sc=Latin})`
  return /^\d+$/.test(value) ? `(?<!\\d)${value}(?!\\d)` : asTyped(value)
}

function asCharacter(character: string): string {
  return character.replace(/[\\^$.*+?()[\]{}|/]/, '\\$&')
}
