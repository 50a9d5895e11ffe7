import { isUtf8 } from 'node:buffer'
import { format, stripVTControlCharacters } from 'node:util'
import { redact, secretValues } from './secrets.ts'

/** The words in `meta.android`. Its paths and keywords must survive a secret that looks like a date, or like "failed". */
const WORDS_OF_META = new Set(
  'sentence claim evidence note plan needsModel message expected seen hint stack title detail screenText'.split(' '),
)

/** Masks the secrets in what a runner has serialised, at any depth: an error's message, stack, diff and causes. */
export function redactData(data: unknown): void {
  if (secretValues().length > 0) redactInPlace(data, new Set())
}

function redactInPlace(data: unknown, seen: Set<unknown>, isOurMeta = false): void {
  if (typeof data !== 'object' || data === null || seen.has(data)) return
  seen.add(data)
  for (const key of Object.getOwnPropertyNames(data)) {
    const value: unknown = Reflect.get(data, key)
    if (typeof value !== 'string') redactInPlace(value, seen, isOurMeta || key === 'android')
    else if (!isOurMeta || WORDS_OF_META.has(key))
      Reflect.set(data, key, isBase64Body(data, key) ? redactBase64(value) : redactOutput(value))
  }
}

/** An attachment, as Allure's runtime or Vitest's `annotate` holds it. */
function isBase64Body(holder: object, key: string): boolean {
  const encoding = { content: 'encoding', body: 'bodyEncoding' }[key]
  return typeof encoding === 'string' && Reflect.get(holder, encoding) === 'base64'
}

/** A mask in the base64 itself would leave the whole attachment unreadable. */
function redactBase64(encoded: string): string {
  const bytes = Buffer.from(encoded, 'base64')
  return isUtf8(bytes) ? Buffer.from(redactOutput(bytes.toString())).toString('base64') : encoded
}

/** A diff or a code frame may colour part of a secret. */
function redactOutput(text: string): string {
  const plain = stripVTControlCharacters(text)
  const masked = redact(plain)
  return masked === plain ? text : masked
}

type Printer<Method extends string> = Record<Method, (...args: unknown[]) => void>

const redacting = new WeakSet<object>()

/** Masks the secrets in what a spec logs. The console's other methods, bar `dir`, print through these. */
export function redactConsole(target: Console): void {
  redactPrinter(target, ['log', 'info', 'debug', 'warn', 'error'])
}

/** Masks the secrets in what is printed through these methods, which take what `console.log` does. */
export function redactPrinter<Method extends string>(target: Printer<Method>, methods: Method[]): void {
  if (redacting.has(target)) return
  redacting.add(target)
  for (const method of methods) {
    const print = target[method].bind(target)
    target[method] = (...args: unknown[]) => {
      const text = secretValues().length > 0 ? format(...args) : ''
      const masked = redactOutput(text)
      print(...(masked === text ? args : [masked]))
    }
  }
}

/** Masks the secrets in each piece that is written straight to the stream. */
export function redactStream(stream: NodeJS.WritableStream): void {
  // By the function, since a reporter may have put the stream's own back.
  if (redacting.has(Reflect.get(stream, 'write'))) return
  const write = stream.write.bind(stream) as (chunk: string | Uint8Array, ...rest: unknown[]) => boolean
  stream.write = (chunk: string | Uint8Array, ...rest: unknown[]) => {
    const text = secretValues().length > 0 ? Buffer.from(chunk).toString() : ''
    const masked = redactOutput(text)
    return write(masked === text ? chunk : masked, ...rest)
  }
  redacting.add(Reflect.get(stream, 'write'))
}
