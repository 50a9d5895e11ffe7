import type { CheckResult } from '../trace/meta.ts'
import type { Outcome, TaskStatus } from '../trace/record.ts'

/** How a task went. Its status and its checks are separate facts: a completed task may hold a failed assert. */
export interface TaskResult {
  status: TaskStatus
  checks: CheckResult[]
}

const NAMES = {
  failed: 'AssertionError',
  inconclusive: 'InconclusiveError',
  unchecked: 'UncheckedError',
  broken: 'BrokenError',
}

export type NotPassed = Exclude<Outcome, 'passed'>

/** What a step throws when it does not pass. */
export class StepError extends Error {
  /** `ANDROID_FAILED`, `ANDROID_INCONCLUSIVE`, `ANDROID_UNCHECKED` or `ANDROID_BROKEN`. */
  readonly code: string
  /** Set when `mobile.task` threw. */
  declare result?: TaskResult

  constructor(outcome: NotPassed, message: string) {
    super(message)
    this.name = NAMES[outcome]
    this.code = `ANDROID_${outcome.toUpperCase()}`
  }

  /** Vitest prints every other property of an error, and `result` would only repeat the message. */
  toJSON(): PlainError {
    return plainError(this)
  }
}

interface PlainError {
  name: string
  message: string
  stack?: string
  [property: string]: unknown
}

/** An error as a test's result holds it. */
export function plainError(error: Error): PlainError {
  const { name, message, stack } = error
  return 'code' in error ? { name, message, stack, code: error.code } : { name, message, stack }
}

/** Where a spec made a call: the frames of its stack. */
export type Site = string

/** Must run before the first `await` of `callee`, while its caller is still on the stack. */
export function siteOf(callee: (...args: never[]) => unknown): Site {
  const holder = { stack: '' }
  Error.captureStackTrace(holder, callee)
  return holder.stack.split('\n').slice(1).join('\n')
}

/** Makes the spec's own line the error's top frame. */
export function pointAt<E extends Error>(site: Site, error: E): E {
  // A runner would take the lines of an app's own stack in the message for frames.
  const lines = error.message.split('\n').filter((line) => !/^\s*(App stack:\s*)?at /.test(line))
  error.stack = [`${error.name}: ${lines.join('\n')}`, site].filter(Boolean).join('\n')
  return error
}

export function asError(thrown: unknown): Error {
  return thrown instanceof Error ? thrown : new Error(String(thrown))
}
