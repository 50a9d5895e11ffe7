import type { Judgement } from './judge.ts'
import type { Trend } from './memory.ts'

/** The soak's checks that had nothing to go on, and so could not have failed. */
export function findUnmeasured(memory: Record<string, Trend>, statuses: Judgement['statuses']): string[] {
  const { nothing, 'only a bug': bug, ...faults } = statuses
  return [
    ...Object.entries(memory).flatMap(([name, { growth }]) => (growth === undefined ? `${name}: too few samples` : [])),
    ...(nothing ? [] : ['No test ran undisturbed on a healthy app']),
    ...(bug ? [] : ['No test ran undisturbed on a bug']),
    ...(Object.keys(faults).length > 0 ? [] : ['No test met a fault']),
  ]
}
