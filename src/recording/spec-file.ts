import { messageOf } from '../core/errors.ts'
import { RecordingFile, TooLargeError } from './file.ts'
import { SPEC_FORMAT, type StoredEntry, type Tests } from './format.ts'

// A write replaces the whole file, so one after each test would take quadratic time. A small file is written at once,
// and a larger one the less often the larger it is.
const SMALL_BYTES = 32 * 1024
const BYTES_PER_MS = 20

type Change = (entries: StoredEntry[]) => StoredEntry[]

/** One spec's recording file during one run. What cannot be written yet is kept for the next try. */
export class SpecFile {
  readonly file: RecordingFile<Tests>
  isWritten = false
  /** Why something that the run learned is not in the file. */
  problem: string | undefined
  private readonly unwritten = new Map<string, Change[]>()
  private isOverLimit = false
  private timer: NodeJS.Timeout | undefined
  private writing = Promise.resolve()

  constructor(path: string) {
    this.file = new RecordingFile(path, SPEC_FORMAT)
  }

  /** @throws RecordingError */
  async entriesOf(test: string): Promise<StoredEntry[]> {
    const changes = this.unwritten.get(test) ?? []
    return apply(changes, (await this.file.read()).get(test))
  }

  async change(test: string, change: Change): Promise<void> {
    this.unwritten.set(test, [...(this.unwritten.get(test) ?? []), change])
    const { size } = this.file
    if (size <= SMALL_BYTES) await this.flush()
    else this.timer ??= setTimeout(() => void this.flush(), size / BYTES_PER_MS).unref()
  }

  /** @param force replace the file if it cannot be read */
  flush(force = false): Promise<void> {
    clearTimeout(this.timer)
    this.timer = undefined
    this.writing = this.writing.then(() => this.write(force))
    return this.writing
  }

  private async write(force: boolean): Promise<void> {
    const batch = [...this.unwritten]
    if (batch.length === 0) return
    const withBatch = (tests: Tests): Tests =>
      new Map([...tests, ...batch.map(([test, changes]) => [test, apply(changes, tests.get(test))] as const)])
    try {
      if (await this.file.update(withBatch, force)) this.isWritten = true
      if (!this.isOverLimit) this.problem = undefined
    } catch (error) {
      this.problem = messageOf(error)
      // A disk may have room again later. Past the limit, another try would only hold up the entries that do fit.
      if (!(error instanceof TooLargeError)) return
      this.isOverLimit = true
    }
    for (const [test, changes] of batch) {
      const later = this.unwritten.get(test)?.slice(changes.length) ?? []
      if (later.length > 0) this.unwritten.set(test, later)
      else this.unwritten.delete(test)
    }
  }
}

function apply(changes: Change[], entries: StoredEntry[] = []): StoredEntry[] {
  return changes.reduce((changed, change) => change(changed), entries)
}
