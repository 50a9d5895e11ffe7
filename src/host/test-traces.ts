import { randomUUID } from 'node:crypto'
import { join, relative } from 'node:path'
import { messageOf } from '../core/errors.ts'
import { writeWhole } from '../core/files.ts'
import { markOf } from '../core/process-mark.ts'
import { redactData } from '../core/redaction.ts'
import { redactName } from '../core/secrets.ts'
import type { AttemptRecord, Outcome } from '../trace/record.ts'
import { TRACE_VERSION, type Trace } from './standalone/traces.ts'

/** One attempt of a test, or one hook that used the phone. */
export interface EndedAttempt {
  file: string
  test: string
  /** Also of the spec's own code. A test that it skipped is `unchecked`. */
  outcome: Outcome
  start: number
  record: AttemptRecord
}

/**
 * Writes a trace of each attempt into its run's folder, for Studio. That waits for the end of the run, because a later
 * test may show that a text is a password.
 * @returns what went wrong, for the closing summary
 */
export function writeTestTraces(attempts: EndedAttempt[], { root, dir }: { root: string; dir: string }): string[] {
  const own = markOf(process.pid)
  try {
    for (const { file, test, outcome, start, record } of attempts) {
      redactData({ android: record })
      const isToldBySteps = record.crash !== undefined || record.steps.some((step) => step.outcome !== 'passed')
      const trace: Trace = {
        ...record,
        version: TRACE_VERSION,
        id: randomUUID(),
        goal: redactName(test),
        from: relative(root, file).replaceAll('\\', '/'),
        status: outcome === 'passed' ? 'completed' : 'failed',
        outcome,
        error: outcome === 'failed' && !isToldBySteps ? "The test runner's output says why this failed." : undefined,
        process: own,
        start,
        stop: Math.max(start, ...[...record.steps, ...(record.commands ?? [])].map(({ stop }) => stop)),
      }
      writeWhole(join(dir, 'traces', `${trace.id}.json`), JSON.stringify(trace))
    }
    return []
  } catch (error) {
    return [`The traces for Studio were not saved. ${messageOf(error)}`]
  }
}
