// A user's regular expressions. RE2 takes time in proportion to the text, so none of them can hang a run.
import { createRequire } from 'node:module'
import type { RE2JS } from 're2js'
import { messageOf, UsageError } from '../core/errors.ts'
import { foldSpacing } from '../core/text.ts'

const MOST_KEPT = 500

const compiled = new Map<string, RE2JS>()

/** Most runs have no pattern, so it is loaded with the first. */
export function loadRe2(): typeof RE2JS {
  return (createRequire(import.meta.url)('re2js') as { RE2JS: typeof RE2JS }).RE2JS
}

/** Takes `/source/flags`. @throws UsageError */
export function compileRegex(literal: string): RE2JS {
  const known = compiled.get(literal)
  if (known) return known
  const [, source, flags = ''] = /^\/(.+)\/([a-z]*)$/s.exec(literal) ?? []
  const re2 = loadRe2()
  const bitOf: Record<string, number> = { i: re2.CASE_INSENSITIVE, m: re2.MULTILINE, s: re2.DOTALL, u: 0, g: 0 }
  try {
    if (source === undefined) throw new Error('write it between two slashes, as in /^Order \\d+$/')
    let bits = re2.LOOKBEHINDS
    for (const flag of flags) {
      if (bitOf[flag] === undefined) throw new Error(`"${flag}" is no flag. The flags are i, m and s`)
      bits |= bitOf[flag]
    }
    const regex = re2.compile(re2.translateRegExp(source), bits)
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

/** As it is, or as a person reads it: a price may have a space that does not break. */
export function labelMatches(label: string, regex: string): boolean {
  return matchesRegex(label, regex) || matchesRegex(foldSpacing(label), regex)
}
