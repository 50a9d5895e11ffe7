// Screens and parameters are in the clear inside the agent, so a secret never changes a verdict. Text is masked where
// it leaves: for people with `redact`, and for models with `maskForModel`.
import { decodingsOf, type Span } from './encodings.ts'
import { UsageError } from './errors.ts'
import { type KnownSecret, lengthOfStartBefore, patternsOf } from './secret-patterns.ts'

export type { KnownSecret }

const MASK = /‹secret \d+(?: (?:form|part) \d+(?: of \d+)?)?›/g

interface MaskedSecret extends KnownSecret {
  mask: string
  patterns: RegExp[]
  /** The other ways in which it was found written, and the mask that a model was given for each. */
  forms: Map<string, string>
}

// For the whole process: a secret that one test typed may still be on the screen in the next.
const known: MaskedSecret[] = []
const textByMask = new Map<string, string>()

/** A parameter that is typed on the phone, but never shown to a model or written anywhere. It holds only its mask. */
export class Secret {
  constructor(readonly mask: string) {}

  toString(): string {
    return this.mask
  }
}

/**
 * Marks a parameter as secret.
 *
 * @example
 * await mobile.task('Sign in with {password}', { params: { password: secret(process.env.SHOP_PASSWORD) } })
 */
export function secret(value: string | undefined): Secret {
  if (typeof value !== 'string' || value.trim() === '') {
    throw new UsageError('secret() needs some text, and got none. Is the environment variable set?')
  }
  return new Secret(addSecret({ value, isInferred: false }))
}

/** Masks the value from now on, and gives its mask. */
export function addSecret(added: KnownSecret): string {
  const entry = known.find(({ value }) => value === added.value)
  if (entry?.isInferred && !added.isInferred) Object.assign(entry, added, { patterns: patternsOf(added) })
  if (entry) return entry.mask
  const mask = `‹secret ${known.length + 1}›`
  known.push({ ...added, mask, patterns: patternsOf(added), forms: new Map() })
  textByMask.set(mask, added.value)
  return mask
}

/** For handing to the run's other processes, so that they mask the same values. */
export function knownSecrets(): KnownSecret[] {
  return known.map(({ value, isInferred }) => ({ value, isInferred }))
}

export function secretValues(): string[] {
  return known.map(({ value }) => value)
}

/** Replaces every known secret in the text with its mask. */
export function redact(text: string): string {
  return replaceSecrets(text, ({ mask }) => mask)
}

/** Like `redact`, for a test's name. A plain password such as "wrong" is there as a word, and stays. */
export function redactName(name: string): string {
  return replaceSecrets(name, (entry, found) => (isPlainWord(entry) ? found : entry.mask))
}

export function isPlainWord({ value, isInferred }: KnownSecret): boolean {
  return isInferred && /^\p{L}+$/u.test(value)
}

/** Like `redact`, but texts that differ get masks that differ, so they can be compared and `unmask` can undo it. */
export function maskForModel(text: string): string {
  return replaceSecrets(text, ({ value, mask, forms }, found) => {
    if (found === value) return mask
    const own = forms.get(found) ?? mask.replace('›', ` form ${forms.size + 2}›`)
    forms.set(found, own)
    textByMask.set(own, found)
    return own
  })
}

/** The mask of one of the pieces into which a screen has split a secret. */
export function maskOfPart(value: string, pieces: string[], index: number): string {
  const mask = addSecret({ value, isInferred: true }).replace('›', ` part ${index + 1} of ${pieces.length}›`)
  textByMask.set(mask, pieces[index] ?? '')
  return mask
}

/** Puts back what the masks in a text stand for, or only what `isAllowed`. */
export function unmask(text: string, isAllowed: (clear: string) => boolean = () => true): string {
  return text.replace(MASK, (mask) => {
    const clear = textByMask.get(mask)
    return clear !== undefined && isAllowed(clear) ? clear : mask
  })
}

export function holdsSecret(text: string, isMeant: (found: KnownSecret) => boolean = () => true): boolean {
  return secretsIn(text).some(({ entry }) => isMeant(entry))
}

export function isMask(text: string): boolean {
  return text.match(MASK)?.[0] === text
}

export function holdsMask(text: string): boolean {
  return text.search(MASK) >= 0
}

/** The first `length` characters, and the rest of a secret that this would cut: a part of one could not be masked. */
export function startOf(text: string, length: number): string {
  if (text.length <= length) return text
  return text.slice(0, secretsIn(text).find(({ start, end }) => start < length && length < end)?.end ?? length)
}

interface Found extends Span {
  entry: MaskedSecret
}

function replaceSecrets(text: string, maskOf: (entry: MaskedSecret, found: string) => string): string {
  let masked = ''
  let done = 0
  for (const { start, end, entry } of secretsIn(text)) {
    masked += text.slice(done, start) + maskOf(entry, text.slice(start, end))
    done = end
  }
  return masked + text.slice(done)
}

/** In order. Secrets that overlap are found as one. */
function secretsIn(text: string): Found[] {
  if (known.length === 0) return []
  const found = decodingsOf(text).flatMap((reading) =>
    known.flatMap((entry) => spansOf(entry, reading.text).map((span) => ({ ...reading.sourceOf(span), entry }))),
  )
  if (found.length === 0) return []
  const masks = matchesOf(MASK, text)
  const merged: Found[] = []
  for (const next of found.sort((a, b) => a.start - b.start || b.end - a.end)) {
    if (masks.some(({ start, end }) => start <= next.start && next.end <= end)) continue
    const last = merged.at(-1)
    if (last && next.start < last.end) last.end = Math.max(last.end, next.end)
    else merged.push(next)
  }
  return merged
}

function spansOf({ value, patterns }: MaskedSecret, text: string): Span[] {
  const cutShort = matchesOf(/…/g, text).flatMap(({ start: end }) => {
    const length = lengthOfStartBefore(text, end, value)
    return length ? [{ start: end - length, end }] : []
  })
  return [...patterns.flatMap((pattern) => matchesOf(pattern, text)), ...cutShort]
}

function matchesOf(pattern: RegExp, text: string): Span[] {
  // `matchAll` copies its expression, which costs more than the search in a short text.
  if (text.search(pattern) < 0) return []
  return Array.from(text.matchAll(pattern), ({ 0: found, index }) => ({ start: index, end: index + found.length }))
}
