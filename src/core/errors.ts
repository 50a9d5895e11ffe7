/** The spec, the options or the command line is wrong; the message says how to mend it. */
export class UsageError extends Error {
  override readonly name = 'UsageError'
  readonly code = 'ANDROID_USAGE'
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
