import { describePoint, describeSelector } from '../describe.ts'
import { quote } from '../text.ts'
import { readPlace, readPoint, readRegex, readTarget } from './targets.ts'
import type { Tokens } from './tokens.ts'

/** A typed gap in a sentence's template. */
export interface Slot<T = unknown> {
  read(tokens: Tokens): T | undefined
  /** Gives nothing for a value that it has no words for. */
  tell(value: T): string | undefined
  /** Stands for it in a list of sentences, and reads as a value. */
  example: string
  /** All that it can be, where that is a few phrases. */
  choices?: string[]
}

/** One of some phrases, each of which stands for itself or for the value given. */
export function oneOf<T>(phrases: readonly string[] | Record<string, T>): Slot {
  const values = new Map<string, unknown>(
    Array.isArray(phrases) ? phrases.map((phrase) => [phrase, phrase]) : Object.entries(phrases),
  )
  const all = [...values.keys()]
  return {
    read: (tokens) => values.get(tokens.take(...all) ?? ''),
    tell: (value) => all.find((phrase) => values.get(phrase) === value),
    example: all[0] ?? '',
    choices: all,
  }
}

/** A quoted text, or a `{parameter}`, that has this form. */
export function quoted(form: RegExp, example = '…'): Slot<string> {
  const read = (tokens: Tokens): string | undefined => {
    const text = tokens.value()
    return text !== undefined && form.test(text) ? text : undefined
  }
  return { read, tell: quote, example: quote(example) }
}

/** A number, which is a mistake outside its limits. */
export function bounded(least: number, most: number, rule: string, example: number): Slot<number> {
  const read = (tokens: Tokens): number | undefined => {
    const number = tokens.signedNumber()
    if (number !== undefined && (number < least || number > most)) tokens.mistake ??= `${rule}, but got ${number}.`
    return number
  }
  return { read, tell: String, example: String(example) }
}

function readDuration(tokens: Tokens): number | undefined {
  const amount = tokens.take('a') ? 1 : tokens.number()
  if (amount === undefined) return undefined
  if (tokens.take('milliseconds', 'ms')) return Math.round(amount)
  if (tokens.take('seconds', 'second', 'secs', 'sec', 's')) return Math.round(amount * 1000)
  return tokens.take('minutes', 'minute', 'mins', 'min') && Math.round(amount * 60_000)
}

/** The slots that any template may use. */
export const SLOTS = {
  target: { read: readTarget, tell: describeSelector, example: '"…"' },
  /** A target, or a point of it or of the screen. */
  place: { read: readPlace, tell: describeSelector, example: '"…"' },
  point: { read: readPoint, tell: describePoint, example: '50%, 50%' },
  /** After the words `text matching`. */
  regex: { read: readRegex, tell: String, example: '/…/' },
  text: quoted(/^/),
  /** A text that is not blank. */
  name: quoted(/\S/),
  number: { read: (tokens: Tokens) => tokens.signedNumber(), tell: String, example: '3' },
  /** In ms. */
  duration: {
    read: readDuration,
    tell: (ms: number) => (ms === 1000 ? '1 second' : `${ms / 1000} seconds`),
    example: '5 seconds',
  },
} satisfies Record<string, Slot>
