import { z } from 'zod'
import { type Adb, runOnDevice } from '../adb.ts'
import { unlessRefused } from '../faults.ts'
import { writeTables } from './tables.ts'

/** `null` is a setting that is not there. */
export type Value = string | null
export type PhoneValues = Record<string, Value>

/** Some of a phone's state, as values by key. */
export interface Store {
  read(keys: string[]): Promise<PhoneValues>
  /** In the order of the keys. */
  write(values: PhoneValues): Promise<void>
  /** Whether a value is a run's doing, and not one that the owner has chosen since. `ours` is what the run set, if known. */
  isOurs(key: string, value: Value, ours: Value[]): boolean
  /** What a killed run leaves in place of a value that must not be written down. */
  standIns?: PhoneValues
}

const value = z.string().nullable()
/** By key: what it was, alone or followed by each value that we set. */
const Note = z.record(z.string(), z.union([z.tuple([value], value), value.transform((was): [Value] => [was])]))
type Entries = z.infer<typeof Note>

/**
 * Remembers what a phone's settings were, to put them back. Before anything is changed, a copy goes into a note in the
 * phone's own settings, so that after a killed run the next finds it, on any machine. The note needs a local adb.
 */
export class UndoLog {
  #entries: Entries = {}

  /** @param note The name of the global setting that holds the note. */
  constructor(
    private readonly adb: Adb | undefined,
    private readonly note: string,
  ) {}

  /**
   * Call it before a change, with each key's new value where that is known. Says whether the phone took the note.
   * @param originals What to put back, in place of what the phone has now.
   */
  async remember(store: Store, changes: Record<string, Value | undefined>, originals?: PhoneValues): Promise<boolean> {
    const found = originals ?? (await store.read(Object.keys(changes).filter((key) => !this.#entries[key])))
    for (const [key, to] of Object.entries(changes)) {
      const entry = (this.#entries[key] ??= [found[key] ?? null])
      if (to !== undefined && !entry.includes(to, 1)) entry.push(to)
    }
    const noted = Object.entries(this.#entries).map(([key, entry]) => {
      const standIn = store.standIns?.[key]
      return [key, standIn === undefined ? entry : [standIn]]
    })
    return this.#writeNote(JSON.stringify(Object.fromEntries(noted)))
  }

  /** Puts back all that was remembered, the latest first. If that fails, the note stays for `recover`. */
  async undo(store: Store): Promise<void> {
    const entries = Object.entries(this.#entries)
    if (entries.length === 0) return
    this.#entries = {}
    await store.write(originalsOf(entries))
    await this.#writeNote(null)
  }

  /** Puts back what the note holds, but for what the phone's owner has changed since. Says whether there was a note. */
  async recover(store: Store): Promise<boolean> {
    const text = this.adb ? (await runOnDevice(this.adb, ['settings', 'get', 'global', this.note])).trim() : 'null'
    if (text === 'null') return false
    const entries = Object.entries(parseNote(text))
    try {
      const found = await store.read(entries.map(([key]) => key))
      await store.write(
        originalsOf(entries.filter(([key, [, ...ours]]) => store.isOurs(key, found[key] ?? null, ours))),
      )
    } catch (error) {
      // What the phone refuses now it will refuse again, and the note would stop every later test.
      unlessRefused(error)
      await this.#writeNote(null)
      throw error
    }
    await this.#writeNote(null)
    return true
  }

  /** Some makers' phones let adb change no setting. */
  async #writeNote(text: Value): Promise<boolean> {
    if (!this.adb) return false
    return writeTables(this.adb, { [`global/${this.note}`]: text }).then(
      () => true,
      (error: unknown) => unlessRefused(error) ?? false,
    )
  }
}

function originalsOf(entries: [string, Entries[string]][]): PhoneValues {
  return Object.fromEntries(entries.toReversed().map(([key, [was]]) => [key, was]))
}

function parseNote(text: string): Entries {
  try {
    return Note.parse(JSON.parse(text))
  } catch {
    return {}
  }
}
