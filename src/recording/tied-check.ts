import { placeholdersOf, textsInData, type Values } from '../core/params.ts'
import { containsPart } from '../screen/occurrence.ts'
import type { CheckEntry } from './entry.ts'

/** A check follows a parameter only if its predicates name it, and nowhere spell out its value. Else it holds for that value alone. */
export function tiedCheck(check: CheckEntry, values: Values): CheckEntry {
  const { only: _, ...entry } = check
  const texts = textsInData(entry.predicates)
    .filter(({ text, field }) => field !== 'id' || placeholdersOf(text).length > 0)
    .map(({ text }) => text)
  const named = new Set(texts.flatMap(placeholdersOf))
  const isSpelledOut = (value: string): boolean =>
    texts.some((text) => containsPart(text.replace(/\{[^{}]*\}/g, ' '), value))
  const tied = Object.entries(values).filter(([name, value]) => !named.has(name) || isSpelledOut(value))
  return tied.length > 0 ? { ...entry, only: Object.fromEntries(tied) } : entry
}
