// A user's regular expressions. RE2 takes time in proportion to the text, so none of them can hang a run.
import { RE2JS } from 're2js'
import { messageOf, UsageError } from '../core/errors.ts'

const FLAGS: Record<string, number> = { i: RE2JS.CASE_INSENSITIVE, m: RE2JS.MULTILINE, s: RE2JS.DOTALL, u: 0, g: 0 }
const MOST_KEPT = 500

const compiled = new Map<string, RE2JS>()

/** Takes `/source/flags`. @throws UsageError */
export function compileRegex(literal: string): RE2JS {
  const known = compiled.get(literal)
  if (known) return known
  const [, source, flags = ''] = /^\/(.+)\/([a-z]*)$/s.exec(literal) ?? []
  try {
    if (source === undefined) throw new Error('write it between two slashes, as in /^Order \\d+$/')
    let bits = RE2JS.LOOKBEHINDS
    for (const flag of flags) {
      if (FLAGS[flag] === undefined) throw new Error(`"${flag}" is no flag. The flags are i, m and s`)
      bits |= FLAGS[flag]
    }
    const regex = RE2JS.compile(RE2JS.translateRegExp(source), bits)
    if (compiled.size >= MOST_KEPT) compiled.clear()
    compiled.set(literal, regex)
    return regex
  } catch (error) {
    const limits = /\(\?[=!]|\\[1-9k]/.test(literal) ? ' Look-ahead and back-references are not supported.' : ''
    throw new UsageError(`The pattern ${literal} is not valid: ${messageOf(error)}.${limits}`)
  }
}

/** Whether `/source/flags` is found anywhere in the text. */
export function matchesRegex(text: string, literal: string): boolean {
  return compileRegex(literal).test(text)
}
