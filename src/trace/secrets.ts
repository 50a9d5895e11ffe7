import { escapeRegExp } from '../plan/params.ts'
import { UsageError } from './errors.ts'

const MASK = /‹secret \d+›/g
const SEPARATORS = /[\s()./-]/g

// For the whole process: a secret that one test typed may still be on the screen in the next.
const known: { value: string; mask: string; pattern: string }[] = []
let anySecret: RegExp | undefined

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
  let entry = known.find((other) => other.value === value)
  if (!entry) {
    entry = { value, mask: `‹secret ${known.length + 1}›`, pattern: patternFor(value) }
    known.push(entry)
    const longestFirst = known.toSorted((a, b) => b.value.length - a.value.length)
    anySecret = new RegExp([MASK.source, ...longestFirst.map(({ pattern }) => pattern)].join('|'), 'giu')
  }
  return new Secret(entry.mask)
}

/** Matches the value as fields format it ("(555) 123-4567"), and as JSON, XML and URLs escape it. */
function patternFor(value: string): string {
  const xml = value.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;').replaceAll('"', '&quot;')
  const escaped = [JSON.stringify(value).slice(1, -1), xml, xml.replaceAll("'", '&apos;'), encodeURIComponent(value)]
  const characters = Array.from(value.replace(SEPARATORS, '') || value, anyEscapeOf)
  const formatted = characters.join(`(?:${SEPARATORS.source}|&#\\d+;){0,2}`)
  return [...new Set([value, ...escaped].map(escapeRegExp)), formatted].join('|')
}

/** Android writes what is not ASCII as numbered entities, one for each UTF-16 unit or for the whole character. */
function anyEscapeOf(character: string): string {
  if (/[ -~]/.test(character)) return escapeRegExp(character)
  const units = character.split('').map((unit) => `&#${unit.charCodeAt(0)};`)
  return `(?:${character}|${units.join('')}|&#${character.codePointAt(0)};)`
}

/** Replaces every known secret in the text with its mask. */
export function redact(text: string): string {
  if (!anySecret) return text
  return text.replace(anySecret, (found) => {
    if (holdsSecret(found)) return found
    const entry =
      known.find(({ value }) => value === found) ??
      known.find(({ pattern }) => new RegExp(`^(?:${pattern})$`, 'iu').test(found))
    return entry?.mask ?? '‹secret›'
  })
}

export function holdsSecret(text: string): boolean {
  return text.search(MASK) >= 0
}

/** Puts back those secrets whose masks are `allowed`. Only for text on its way to the phone. */
export function reveal(text: string, allowed: readonly string[]): string {
  return text.replace(MASK, (mask) => {
    const isAllowed = allowed.some((value) => value.includes(mask))
    return (isAllowed && known.find((entry) => entry.mask === mask)?.value) || mask
  })
}

/** For handing to the run's other processes, so that they redact the same values. */
export function secretValues(): string[] {
  return known.map(({ value }) => value)
}
