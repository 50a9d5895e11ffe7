// A test runner that Studio or the MCP server starts gets its phone from them, and tells them of each step.
import { slotOf } from '../recording/format.ts'
import type { Outcome, StepRecord } from '../trace/record.ts'
import { connectBroker } from './broker.ts'
import { type Lease, SUPERVISOR } from './host.ts'
import type { WorkerCalls } from './project.ts'

export interface StepCall {
  test: string
  /** Its place in the attempt, from 0. */
  index: number
  /** Much as it was written. */
  code: string
}

/** A test that waits in `mobile.pause()`. */
export interface PausedTest {
  test: string
  /** Such as `specs/cart.spec.ts:12`. */
  place?: string
}

export interface SupervisorCalls {
  /** Waits until no other file has the phone, and keeps it for this connection. */
  lend(signal: AbortSignal): Promise<Lease>
  /** `recording`: `afresh` ignores what is recorded of this step, and `kept` leaves that as it is. */
  beforeStep(step: StepCall): Promise<{ wasTouched: boolean; recording?: 'afresh' | 'kept' }>
  afterStep(step: StepCall, record: StepRecord): void
  afterAttempt(test: string, outcome: Outcome): void
  pause(test: PausedTest, signal: AbortSignal): Promise<void>
}

/** One worker's calls, with those that are the supervisor's passed on to it. With no supervisor they stay as they are. */
export function supervised(calls: WorkerCalls, closed: AbortSignal): WorkerCalls {
  const address = process.env[SUPERVISOR]
  if (!address) return calls
  const supervisor = connectBroker<SupervisorCalls>(JSON.parse(address))
  closed.addEventListener('abort', () => supervisor.$close())
  let recording: 'afresh' | 'kept' | undefined
  const afresh = new Set<string>()
  return {
    ...calls,
    openFile: async (...file) => ({ ...(await calls.openFile(...file)), isSupervised: true }),
    acquire: (signal) => supervisor.lend(signal),
    renew: (_, signal) => supervisor.lend(signal),
    release: async () => {},
    async beforeStep(step) {
      const answer = await supervisor.beforeStep(step)
      recording = answer.recording
      return answer
    },
    afterStep: (step, record) => supervisor.afterStep(step, record),
    endAttempt(attempt) {
      calls.endAttempt(attempt)
      return supervisor.afterAttempt(attempt.test, attempt.outcome)
    },
    pause: (test, _, signal) => supervisor.pause(test, signal),
    async lookup(key) {
      if (recording !== 'afresh') return calls.lookup(key)
      afresh.add(slotOf(key, key.occurrence))
      return { elsewhere: [] }
    },
    save(attempt) {
      if (!recording) return calls.save(attempt)
      const steps = attempt.steps.map((step) =>
        afresh.has(slotOf(step, step.occurrence)) ? step : { ...step, learned: undefined },
      )
      afresh.clear()
      return calls.save({ ...attempt, steps })
    },
  }
}
