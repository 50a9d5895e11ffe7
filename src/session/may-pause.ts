import { readFileSync } from 'node:fs'
import { IS_CI } from '../core/ci.ts'

/** On a line that is no comment. */
const CALL = /^(?![ \t]*(?:\/\/|\/?\*)).*\bmobile\.pause\(/m

/**
 * Whether a spec may wait for a person in `mobile.pause()`. Neither runner can stop a test's clock once it runs, so this
 * has to be known before the tests start.
 */
export function mayPause(file: string): boolean {
  try {
    return !IS_CI && CALL.test(readFileSync(file, 'utf8'))
  } catch {
    // A plugin may serve a test file that is not on the disk.
    return false
  }
}
