import { groupBy } from '../core/group-by.ts'
import type { LearnedRule } from './entry.ts'
import { type StoredEntry, slotOfStored, type Tests } from './format.ts'

/** What the attempts of one test name have done in this run. */
export interface Progress {
  reached: Set<string>
  /** How many ran to their end and passed. */
  completions: number
}

/** What one project has done with a spec in this run. */
export interface Coverage {
  /** The name of every test in the spec file, run or not. Empty if the project did not load the file. */
  collected: string[]
  progress: ReadonlyMap<string, Progress>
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

/** The tests that some project has and did not run to a pass. */
export function findUnfinished(projects: Coverage[]): Set<string> {
  const unfinished = new Set<string>()
  for (const { collected, progress } of projects) {
    // Tests that share a name share their entries, so each of them must have finished.
    for (const [name, namesakes] of groupBy(collected, (test) => [test])) {
      if ((progress.get(name)?.completions ?? 0) < namesakes.length) unfinished.add(name)
    }
  }
  return unfinished
}

/** Whether it is known what tests the spec has, in each project that shares its recordings. */
export function areAllCollected(projects: Coverage[]): boolean {
  return projects.every(({ collected }) => collected.length > 0)
}

/** An entry is obsolete only if it is so for every project. */
export function findObsolete(tests: Tests, projects: Coverage[]): Obsolete[] {
  if (!areAllCollected(projects)) return []
  const collected = new Set(projects.flatMap((project) => project.collected))
  const unfinished = findUnfinished(projects)
  const allAreAccountedFor = [...unfinished].every((name) => tests.has(name))

  return [...tests].flatMap(([test, entries]) => {
    if (unfinished.has(test)) return []
    const testIsGone = !collected.has(test)
    return entries
      .filter((stored) => !projects.some(({ progress }) => progress.get(test)?.reached.has(slotOfStored(stored))))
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
