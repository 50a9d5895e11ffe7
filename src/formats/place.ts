import { UsageError } from '../core/errors.ts'

export interface Place {
  /** An absolute path. */
  file: string
  /** From 1. */
  line: number
}

/** A mistake in a spec that is not code. */
export class SpecError extends UsageError {
  constructor(
    readonly place: Place,
    message: string,
  ) {
    super(message)
  }
}
