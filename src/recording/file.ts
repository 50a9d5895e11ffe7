import { mkdir, readFile, rm, stat } from 'node:fs/promises'
import { dirname } from 'node:path'
import { messageOf } from '../trace/errors.ts'
import { RecordingError } from './entry.ts'
import type { Format } from './format.ts'
import { damaged, parse, render, unusable } from './yaml.ts'

const MAX_MEGABYTES = 4
const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024

// The wait outlasts the age at which a dead process's lock is taken over.
const LOCK = { realpath: false, stale: 10_000, retries: { retries: 150, factor: 1.5, minTimeout: 10, maxTimeout: 200 } }

/** One recording file, which other processes and people may change at any time. */
export class RecordingFile<T> {
  private last?: { bytes: Buffer; content: T }
  private queue: Promise<unknown> = Promise.resolve()

  constructor(
    readonly path: string,
    private readonly format: Format<T>,
  ) {}

  /** What the file holds now. It is parsed again only when it has changed. @throws RecordingError */
  async read(): Promise<T> {
    const bytes = await this.readBytes()
    if (!bytes) return this.format.empty
    if (!this.last?.bytes.equals(bytes)) this.last = { bytes, content: this.decode(bytes) }
    return this.last.content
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
    const text = render(format, after)
    const bytes = Buffer.from(this.last?.bytes.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text)
    if (bytes.length > MAX_BYTES) throw new RecordingError(`It would pass ${MAX_MEGABYTES} MB. Split the spec file.`)
    const { default: writeFileAtomic } = await import('write-file-atomic')
    await writeFileAtomic(path, bytes)
    this.last = { bytes, content: after }
    return true
  }

  private async readBytes(): Promise<Buffer | undefined> {
    try {
      if ((await stat(this.path)).size <= MAX_BYTES) return await readFile(this.path)
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined
      throw new RecordingError(`The recording ${this.path} cannot be read: ${messageOf(error)}`, { cause: error })
    }
    throw unusable(this.path, `is over the limit of ${MAX_MEGABYTES} MB`, 'Split the spec file')
  }

  private decode(bytes: Buffer): T {
    try {
      return parse(this.format, new TextDecoder('utf-8', { fatal: true }).decode(bytes), this.path)
    } catch (error) {
      throw error instanceof RecordingError ? error : damaged(this.path, messageOf(error))
    }
  }
}
