import { DeviceError } from '../device.ts'
import { eventually } from '../eventually.ts'
import { unlessRefused } from '../faults.ts'
import type { Wire } from '../wire.ts'
import { type Setting, SETTINGS } from './settings.ts'
import { isTableKey, readTables, REWRITTEN, writeTables } from './tables.ts'
import type { Store, Value, PhoneValues } from './undo-log.ts'

/** All that a test can change on a phone. Each value that is written is read back. */
export class PhoneStore implements Store {
  /** The clipboard may hold the owner's password, and any app can read the note. */
  readonly standIns = { clipboard: '' }

  constructor(private readonly wire: Wire) {}

  async read(keys: string[]): Promise<PhoneValues> {
    return Object.fromEntries(await Promise.all(keys.map(async (key) => [key, await this.#read(key)])))
  }

  /** One value that is refused does not keep the others from being written. */
  async write(values: PhoneValues): Promise<void> {
    const refusals = new Map<string, string>()
    async function attempt(key: string, work: Promise<unknown>): Promise<void> {
      await work.catch((error: DeviceError) => unlessRefused(error) ?? refusals.set(key, error.message))
    }
    for (const [key, value] of Object.entries(values)) {
      await attempt(key, settingOf(key).write(this.wire, value, itemOf(key)))
    }
    for (const [key, value] of Object.entries(values)) {
      if (!refusals.has(key)) await attempt(key, this.#confirm(key, value))
    }
    if (refusals.size > 0) throw new DeviceError('refused', [...new Set(refusals.values())].join(' '))
  }

  isOurs(key: string, value: Value, ours: Value[]): boolean {
    return ours.length === 0 || ours.some((one) => isSame(key, value, one))
  }

  #read(key: string): Promise<Value> {
    return settingOf(key).read(this.wire, itemOf(key))
  }

  async #confirm(key: string, wanted: Value): Promise<void> {
    const { name, patience } = settingOf(key)
    let seen: Value = null
    if (await eventually(async () => isSame(key, (seen = await this.#read(key)), wanted), patience)) return
    const state = key in this.standIns ? 'holds something else' : `stays ${WORDS[String(seen)] ?? seen}`
    throw new DeviceError('refused', `The phone took the command, but its ${name} ${state}.`)
  }
}

const WORDS: Record<string, string> = { true: 'on', yes: 'on', false: 'off', no: 'off', null: 'unset' }

function isSame(key: string, seen: Value, wanted: Value): boolean {
  return settingOf(key).isSame?.(seen, wanted) ?? seen === wanted
}

function itemOf(key: string): string {
  return key.slice(key.indexOf('/') + 1)
}

function settingOf(key: string): Setting {
  const setting = isTableKey(key) ? inTable(key) : SETTINGS[key.split('/')[0] ?? '']
  if (!setting)
    throw new DeviceError('refused', `Another version of vitest-android left "${key}" changed on the phone.`)
  return setting
}

function inTable(key: string): Setting {
  function adbOf({ session }: Wire): NonNullable<Wire['session']['adb']> {
    if (session.adb) return session.adb
    throw new DeviceError('refused', `The setting ${key} needs a local adb, and this device is behind a remote server.`)
  }
  return {
    name: `setting ${key}`,
    read: async (wire) => (await readTables(adbOf(wire), [key]))[key] ?? null,
    write: (wire, value) => writeTables(adbOf(wire), { [key]: value }),
    isSame: REWRITTEN[key],
  }
}
