import { readFileSync, type Stats, statSync } from 'node:fs'
import { mkdir, rm, stat } from 'node:fs/promises'
import { dirname } from 'node:path'
import { messageOf } from '../core/errors.ts'
import { writeWhole } from '../core/files.ts'
import { withCommentsOf } from './comments.ts'
import { RecordingError } from './entry.ts'
import type { FileFormat } from './format.ts'
import { damaged, parse, Renderer, unusable } from './yaml.ts'

const MAX_MEGABYTES = 4
const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024

// The wait outlasts the age at which a dead process's lock is taken over.
const LOCK = { realpath: false, stale: 10_000, retries: { retries: 150, factor: 1.5, minTimeout: 10, maxTimeout: 200 } }

export class TooLargeError extends RecordingError {}

/** One recording file, which other processes and people may change at any time. */
export class RecordingFile<T> {
  /** The file as it was last read or written. `stamp` tells whether it has changed since. */
  private last?: { stamp: string; bytes: Buffer; content: T | RecordingError }
  private readonly renderer = new Renderer()
  private queue: Promise<unknown> = Promise.resolve()

  constructor(
    readonly path: string,
    private readonly format: FileFormat<T>,
  ) {}

  /** In bytes, when it was last read or written. */
  get size(): number {
    return this.last?.bytes.length ?? 0
  }

  /** What the file holds now. It is read again only when it has changed. @throws RecordingError */
  async read(): Promise<T> {
    const last = await this.load()
    if (last?.content instanceof RecordingError) throw last.content
    return last?.content ?? this.format.empty
  }

  /** False only if the file's text, however damaged, quoted or encoded, cannot hold this name. */
  async mayHold(name: string): Promise<boolean> {
    const last = await this.load().catch(() => undefined)
    const text = last?.bytes.toString('latin1').replaceAll('\0', '')
    return text === undefined || name.split(/\W+/).every((word) => text.includes(word))
  }

  /**
   * Applies `change` to what the file holds, under a lock, and tells whether that changed anything.
   * A file that cannot be read is kept unless `force` is set.
   */
  update(change: (content: T) => T, force: boolean): Promise<boolean> {
    const updated = this.queue.then(() => this.locked(() => this.rewrite(change, force)))
    this.queue = updated.catch(() => {})
    return updated
  }

  private async locked(work: () => Promise<boolean>): Promise<boolean> {
    const { lock } = await import('proper-lockfile')
    await mkdir(dirname(this.path), { recursive: true })
    // By default a lost lock ends the process. The write is atomic even without it.
    const release = await lock(this.path, { ...LOCK, onCompromised() {} })
    try {
      return await work()
    } finally {
      await release().catch(() => {})
    }
  }

  private async rewrite(change: (content: T) => T, force: boolean): Promise<boolean> {
    const { format, path } = this
    // A clock too coarse to tell two writes apart must not cost another process its entries.
    if (this.last) this.last.stamp = ''
    const before = await this.read().catch((error: unknown) => {
      if (!force) throw error
      return format.empty
    })
    const after = change(before)
    const data = JSON.stringify(format.toData(after))
    if (data === JSON.stringify(format.toData(before))) return false
    if (data === JSON.stringify(format.toData(format.empty))) {
      await rm(path, { force: true })
      return true
    }
    const readable = this.last?.content instanceof RecordingError ? undefined : this.last
    const oldText = new TextDecoder().decode(readable?.bytes).replaceAll('\r\n', '\n')
    const text = withCommentsOf(oldText, this.renderer.render(format, after))
    const bytes = Buffer.from(this.last?.bytes.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text)
    if (bytes.length > MAX_BYTES) throw new TooLargeError(`It would pass ${MAX_MEGABYTES} MB. Split the spec file.`)
    writeWhole(path, bytes, { flush: true })
    this.last = { stamp: stampOf(statSync(path)), bytes, content: after }
    return true
  }

  private async load(): Promise<typeof this.last> {
    try {
      if (stampOf(await stat(this.path)) === this.last?.stamp) return this.last
      // No waiting from here on: a write of our own in between would be taken for another's, and parsed again.
      const stats = statSync(this.path)
      const stamp = stampOf(stats)
      if (stats.size <= MAX_BYTES) {
        const bytes = readFileSync(this.path)
        this.last = { stamp, bytes, content: this.last?.bytes.equals(bytes) ? this.last.content : this.decode(bytes) }
        return this.last
      }
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') {
        this.last = undefined
        return undefined
      }
      throw new RecordingError(`The recording ${this.path} cannot be read: ${messageOf(error)}`, { cause: error })
    }
    throw unusable(this.path, `is over the limit of ${MAX_MEGABYTES} MB`, 'Split the spec file')
  }

  private decode(bytes: Buffer): T | RecordingError {
    try {
      return parse(this.format, new TextDecoder('utf-8', { fatal: true }).decode(bytes), this.path)
    } catch (error) {
      return error instanceof RecordingError ? error : damaged(this.path, messageOf(error))
    }
  }
}

function stampOf({ ino, size, ctimeMs }: Stats): string {
  return `${ino} ${size} ${ctimeMs}`
}
