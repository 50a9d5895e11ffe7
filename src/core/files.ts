import { randomBytes } from 'node:crypto'
import { chmodSync, existsSync, mkdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { messageOf } from './errors.ts'

/** Node's own error for a full disk does not say which file was being written. */
export class WriteError extends Error {
  override readonly name = 'WriteError'
  readonly code = 'ANDROID_WRITE'

  constructor(path: string, cause: unknown) {
    super(`Could not write ${path}: ${messageOf(cause).replace(/, write$/, '')}`, { cause })
  }
}

/**
 * Writes the whole file or leaves it as it was, and makes its folder. `write-file-atomic` cannot do this: it takes the
 * short write of a disk that fills up for a whole one.
 * @param flush wait until it is on the disk, so that a power cut does not lose it
 * @throws WriteError
 */
export function writeWhole(path: string, content: string | Uint8Array, { flush = false } = {}): void {
  // A link stays a link, and a file keeps its permissions.
  const isReplaced = existsSync(path)
  const target = isReplaced ? realpathSync(path) : path
  const draft = `${target}.${randomBytes(4).toString('hex')}.tmp`
  try {
    mkdirSync(dirname(target), { recursive: true })
    writeFileSync(draft, content, { flush })
    if (isReplaced) chmodSync(draft, statSync(target).mode)
    renameSync(draft, target)
  } catch (error) {
    if (existsSync(draft)) rmSync(draft)
    throw new WriteError(path, error)
  }
}
