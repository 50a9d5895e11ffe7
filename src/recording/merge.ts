import type { LearnedRule } from './entry.ts'
import { type StoredEntry, slotOfStored, type Tests } from './format.ts'

/** What the attempts of one test name have done in this run. */
export interface Progress {
  reached: Set<string>
  /** How many ran to their end and passed. */
  completions: number
}

/** An entry that no test asks for any more. */
export interface Obsolete {
  test: string
  stored: StoredEntry
  testIsGone: boolean
  /** False when a test that could not be recorded may be this one under a new name. */
  isSafeToRemove: boolean
}

/** Replaces entries in place, and puts each new one after the one that the test reached before it. Removes nothing. */
export function mergeEntries(old: StoredEntry[], reached: string[], learned: Map<string, StoredEntry>): StoredEntry[] {
  const merged = [...old]
  let next = 0
  for (const slot of reached) {
    const index = merged.findIndex((stored) => slotOfStored(stored) === slot)
    const fresh = learned.get(slot)
    if (index >= 0) {
      if (fresh) merged[index] = fresh
      next = index + 1
    } else if (fresh) {
      merged.splice(next++, 0, fresh)
    }
  }
  return merged
}

/** One rule a pop-up: the newer wins. */
export function mergeRules(old: LearnedRule[], learned: LearnedRule[]): LearnedRule[] {
  return [...new Map([...old, ...learned].map((rule) => [JSON.stringify(rule.when), rule])).values()]
}

/** @param collected the name of every test in the spec file, run or not */
export function findObsolete(tests: Tests, collected: string[], progress: ReadonlyMap<string, Progress>): Obsolete[] {
  // A file that failed to load has no tests either.
  if (collected.length === 0) return []
  // Tests that share a name share their entries, so each of them must have finished.
  const isComplete = (name: string): boolean =>
    (progress.get(name)?.completions ?? 0) >= collected.filter((other) => other === name).length
  const allAreAccountedFor = collected.every((name) => tests.has(name) || isComplete(name))

  return [...tests].flatMap(([test, entries]) => {
    const testIsGone = !collected.includes(test)
    if (!testIsGone && !isComplete(test)) return []
    return entries
      .filter((stored) => !progress.get(test)?.reached.has(slotOfStored(stored)))
      .map((stored) => ({ test, stored, testIsGone, isSafeToRemove: !testIsGone || allAreAccountedFor }))
  })
}

export function without(tests: Tests, removed: Obsolete[]): Tests {
  const remaining = new Map(tests)
  for (const { test, stored } of removed) {
    const entries = (remaining.get(test) ?? []).filter((other) => slotOfStored(other) !== slotOfStored(stored))
    if (entries.length > 0) remaining.set(test, entries)
    else remaining.delete(test)
  }
  return remaining
}
