import { DeviceError } from '../device/device.ts'
import { ModelError } from '../model/model.ts'
import { RecordingError } from '../recording/entry.ts'
import { PageSourceError } from '../screen/parse.ts'
import type { Outcome, Problem } from '../trace/record.ts'

/** Ends a step, from any depth, with something other than `passed`. */
export class Halt extends Error {
  constructor(
    readonly outcome: Exclude<Outcome, 'passed'>,
    readonly problem: Problem,
  ) {
    super(problem.message)
  }
}

/** What a fault means for the step that met it. Anything else is a mistake in the spec or in our code, and goes on up. */
export function haltFor(error: unknown, isCheck: boolean): Halt | undefined {
  if (error instanceof Halt) return error
  if (error instanceof DeviceError || error instanceof PageSourceError) {
    return new Halt('broken', { reason: 'device-fault', message: error.message })
  }
  if (error instanceof RecordingError) return new Halt('broken', { reason: 'bad-recording', message: error.message })
  if (!(error instanceof ModelError)) return undefined
  if (error.kind === 'budget') {
    return new Halt(isCheck ? 'unchecked' : 'broken', { reason: 'out-of-budget', message: error.message })
  }
  return new Halt(isCheck ? 'inconclusive' : 'broken', { reason: 'model-fault', message: error.message })
}

export function noModel(what: string, closest?: string): Halt {
  const literal = closest ? `. The closest is: ${closest}` : '.'
  return new Halt('unchecked', {
    reason: 'no-model',
    message: `${what} has no recording for this screen, and there is no model to ask.`,
    hint: `Set ANTHROPIC_API_KEY, GEMINI_API_KEY or OPENAI_API_KEY (and any recordings mode but 'frozen'), or write it as a literal sentence${literal}`,
  })
}

export function unclear(message: string, details: Pick<Problem, 'seen' | 'hint'>): Halt {
  return new Halt('inconclusive', { reason: 'unclear-evidence', message, ...details })
}

export const UNCLEAR_REVIEW = 'The review could not tell whether the goal was reached.'
