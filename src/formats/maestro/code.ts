// JavaScript source, written as a person would. Text from a flow reaches it only through this file.
import { piecesOf } from './template.ts'

/** A line of code, and the line of the flow that it came from. */
export interface CodeLine {
  code: string
  from?: number
}

/** What Vite, Vitest and Jest search a module's text for, in strings and comments too. */
const DIRECTIVES = /@(?=vitest|jest|module-tag|vite-)|(?<=\bimport|\bvi|\bvitest)\.|(?<=source(?:Mapping)?UR)L/g
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu
const WIDTH = 110

const toEscape = (char: string): string =>
  char === '\n' ? '\\n' : `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`
const defuse = (text: string): string => text.replace(UNPRINTABLE, toEscape).replace(DIRECTIVES, toEscape)

export function literal(text: string): string {
  const mark = text.includes("'") && !text.includes('"') ? '"' : "'"
  return mark + defuse(text.replaceAll('\\', '\\\\').replaceAll(mark, `\\${mark}`)) + mark
}

/** Text, with the values of some expressions in it. */
export function interpolated(parts: (string | { code: string })[]): string {
  if (parts.every((part) => typeof part === 'string')) return literal(parts.join(''))
  const inner = parts.map((part) =>
    typeof part === 'string' ? defuse(part.replace(/[\\`$]/g, '\\$&')) : `\${${part.code}}`,
  )
  return `\`${inner.join('')}\``
}

export function scriptValue(script: string, evaluator = 'js'): string {
  return `await ${evaluator}(${literal(script)})`
}

/** An expression for text that may hold `${…}`. */
export function filled(template: string, evaluator?: string): string {
  const parts = piecesOf(template).map((piece) =>
    typeof piece === 'string' ? piece : { code: scriptValue(piece.script, evaluator) },
  )
  const [only] = parts
  return parts.length === 1 && typeof only === 'object' ? only.code : interpolated(parts)
}

/** An object literal from the code of its values, without those that are left out. */
export function object(fields: Record<string, string | false | undefined>): string {
  const entries = Object.entries(fields).flatMap(([key, value]) => (value ? [`${keyOf(key)}: ${value}`] : []))
  return entries.length > 0 ? `{ ${entries.join(', ')} }` : '{}'
}

function keyOf(key: string): string {
  if (key === '__proto__') return `[${literal(key)}]`
  return /^[A-Za-z_]\w*$/.test(key) ? key : literal(key)
}

export function literals(texts: Record<string, string>): string {
  return object(Object.fromEntries(Object.entries(texts).map(([key, value]) => [key, literal(value)])))
}

export function comments(text = ''): CodeLine[] {
  const lines = text.split(/\r?\n/).map((line) => line.replace(/^#*\s?/, '').trimEnd())
  return lines.filter(Boolean).map((line) => ({ code: `// ${defuse(line)}` }))
}

export function block(open: string, body: CodeLine[], close = '}'): CodeLine[] {
  return [{ code: open }, ...body.map((line) => ({ ...line, code: line.code && `  ${line.code}` })), { code: close }]
}

/** A call whose last argument is a function with this body. @param start up to that argument, such as `optional(` */
export function callWith(start: string, body: CodeLine[]): CodeLine[] {
  const [only] = body
  const call = body.length === 1 ? /^await (.+)$/s.exec(only?.code ?? '')?.[1] : undefined
  if (!call || start.length + call.length > WIDTH) return block(`await ${start}async () => {`, body, '})')
  const name = /^(\w+)\(\)$/.exec(call)?.[1]
  return [{ ...only, code: `await ${start}${name ?? `${call.includes('await ') ? 'async ' : ''}() => ${call}`})` }]
}
