import { withChecks } from '../src/trace/explain.ts'
import type { AndroidMeta } from '../src/trace/meta.ts'
import type { AttemptRecord, StepRecord } from '../src/trace/record.ts'

/** What a test that had a phone carries; other tests have none. */
export function androidOf(meta: object): AndroidMeta | undefined {
  return (meta as { android?: AndroidMeta }).android
}

export function stepsOf(attempt: Pick<AttemptRecord, 'steps'> | undefined): StepRecord[] {
  return withChecks(attempt?.steps ?? [])
}

/** A `sees` that came out false is an answer, not a failure. Nor does a step count that its flow excused. */
export function isTrouble({ kind, outcome, excused }: StepRecord): boolean {
  return !excused && outcome !== 'passed' && !(kind === 'sees' && outcome === 'failed')
}

/** The sentence as a Markdown spec would have it. */
export function titleOf({ kind, sentence }: StepRecord): string {
  return kind === 'task' || kind === 'launch' ? sentence : `${kind}: ${sentence}`
}

function count(amount: number, noun: string): string {
  return `${amount.toLocaleString('en-US')} ${noun}${amount === 1 ? '' : 's'}`
}

export function describeUsage(attempts: Pick<AttemptRecord, 'usage'>[]): string {
  const total = (field: 'modelCalls' | 'inputTokens' | 'outputTokens'): number =>
    attempts.reduce((sum, { usage }) => sum + usage[field], 0)
  const calls = count(total('modelCalls'), 'model call')
  if (total('inputTokens') + total('outputTokens') === 0) return calls
  return `${calls}, ${count(total('inputTokens'), 'token')} in, ${total('outputTokens').toLocaleString('en-US')} out`
}
