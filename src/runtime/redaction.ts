import { format, stripVTControlCharacters } from 'node:util'
import { redact, secret, secretValues } from '../trace/secrets.ts'

// Any shorter start of a secret is as likely to be the start of something else.
const SHORTEST_START = 4

/** Masks the secrets in what Vitest has serialised, at any depth: an error's message, stack, diff and causes. */
export function redactData(data: unknown): void {
  if (secretValues().length > 0) redactInPlace(data, new Set())
}

function redactInPlace(data: unknown, seen: Set<unknown>): void {
  if (typeof data !== 'object' || data === null || seen.has(data)) return
  seen.add(data)
  for (const key of Object.getOwnPropertyNames(data)) {
    // `meta.android` holds no secret, and its paths must survive one that looks like a date.
    if (key === 'android') continue
    const value: unknown = Reflect.get(data, key)
    if (typeof value === 'string') Reflect.set(data, key, redactOutput(value))
    else redactInPlace(value, seen)
  }
}

/** A diff may colour part of a secret, and `expect` cuts a long one short with an ellipsis. */
function redactOutput(text: string): string {
  const plain = stripVTControlCharacters(text)
  let masked = redact(plain)
  for (const value of plain.includes('…') ? secretValues() : []) {
    for (let length = value.length - 1; length >= SHORTEST_START; length--) {
      masked = masked.replaceAll(`${value.slice(0, length)}…`, secret(value).mask)
    }
  }
  return masked === plain ? text : masked
}

const redacting = new WeakSet<Console>()

/** Masks the secrets in what a spec logs. The console's other methods, bar `dir`, print through these. */
export function redactConsole(target: Console): void {
  if (redacting.has(target)) return
  redacting.add(target)
  for (const method of ['log', 'info', 'debug', 'warn', 'error'] as const) {
    const print = target[method].bind(target)
    target[method] = (...args: unknown[]) => {
      const text = secretValues().length > 0 ? format(...args) : ''
      const masked = redactOutput(text)
      print(...(masked === text ? args : [masked]))
    }
  }
}
