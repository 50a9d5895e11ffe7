import { UsageError } from './errors.ts'
import { unmask } from './secrets.ts'

/** Parameter values by name, in the clear. */
export type Values = Readonly<Record<string, string>>

// The braces of a regular expression's `\p{L}` are its own.
const PLACEHOLDER = /\{(\{[\p{L}_][\p{L}\p{N}_]*\})\}|(?<!\\[pP])\{([\p{L}_][\p{L}\p{N}_]*)\}/gu

/** Replaces each `{name}` with its value, once, so a value stays text. `{{name}}` gives `{name}` itself. */
export function fillText(template: string, values: Values): string {
  const filled = template.replace(PLACEHOLDER, (_, escaped: string | undefined, name: string) => {
    if (escaped) return escaped
    const value = Object.hasOwn(values, name) ? values[name] : undefined
    if (value !== undefined) return value
    const given = Object.keys(values).join(', ') || 'none'
    throw new UsageError(
      `{${name}} has no value (given: ${given}). Pass it in params, or write {{${name}}} for the braces themselves.`,
    )
  })
  // A `secret()` in a template literal leaves its mask there.
  return unmask(filled)
}

/** As `fillText`, for what a model wrote: a name that has no value stays as it is. */
export function fillKnown(template: string, values: Values): string {
  return template.replace(PLACEHOLDER, (whole, escaped: string | undefined, name: string) =>
    Object.hasOwn(values, name) ? (values[name] ?? whole) : (escaped ?? whole),
  )
}

/** The names of the parameters that a template uses. */
export function placeholdersOf(template: string): string[] {
  return [...template.matchAll(PLACEHOLDER)].flatMap(([, , name]) => (name ? [name] : []))
}

/** Turns each value that stands whole in `text` back into its `{name}`. `fillText` undoes it. */
export function toTemplate(text: string, values: Values): string {
  const named = Object.entries(values).filter(([, value]) => value.trim() !== '')
  named.sort(([, a], [, b]) => b.length - a.length)
  // "2" must not be found inside "12" or "2.50", and a placeholder inside braces would read as an escape.
  const wholeValues = named.map(
    ([, value]) => `(?<![\\p{L}\\p{N}{]|\\d[.,])${escapeRegExp(value)}(?![\\p{L}\\p{N}]|[.,]\\d)`,
  )
  const pattern = new RegExp([...wholeValues, '(?<!\\\\[pP])\\{[\\p{L}_][\\p{L}\\p{N}_]*\\}'].join('|'), 'gu')
  return text.replace(pattern, (found) => `{${named.find(([, value]) => value === found)?.[0] ?? found}}`)
}

// The fields of steps and predicates that hold a user's or an app's words, as opposed to keywords.
const TEXT_FIELDS = new Set([
  'label',
  'containing',
  'pattern',
  'id',
  'text',
  'value',
  'url',
  'package',
  'argument',
  'textMatching',
  'idMatching',
])

export function mapTexts<T>(data: T, change: (text: string, field: string) => string): T {
  return JSON.parse(JSON.stringify(data), (field, value: unknown) =>
    typeof value === 'string' && TEXT_FIELDS.has(field) ? change(value, field) : value,
  ) as T
}

/** The texts that `mapTexts` would change. */
export function textsInData(data: unknown): { text: string; field: string }[] {
  const found: { text: string; field: string }[] = []
  mapTexts(data, (text, field) => {
    found.push({ text, field })
    return text
  })
  return found
}

/** Fills the parameters into a selector, action, step or predicate, or a list of them. */
export function fill<T extends object>(data: T, values: Values): T {
  const escaped = (escape: (value: string) => string): Values =>
    Object.fromEntries(Object.entries(values).map(([name, value]) => [name, escape(value)]))
  // A value stays text: it opens no slot in a pattern, and means nothing to a regular expression.
  const inRegex = escaped(escapeRegExp)
  const byField: Record<string, Values> = {
    pattern: escaped((value) => value.replaceAll('<', '<lt>')),
    textMatching: inRegex,
    idMatching: inRegex,
  }
  return mapTexts(data, (text, field) => fillText(text, byField[field] ?? values))
}

/** The reverse of `fill`, for recording. An id or a package counts as a parameter only when it is the whole value. */
export function templated<T extends object>(data: T, values: Values): T {
  return mapTexts(data, (text, field) => {
    const isName = field === 'id' || field === 'package'
    return toTemplate(text, isName && !Object.values(values).includes(text) ? {} : values)
  })
}

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
}
