// Android's settings, by keys such as `global/airplane_mode_on`. The table `prop` holds the system properties.
import { type Adb, runOnDevice } from '../adb.ts'
import type { PhoneValues, Value } from './undo-log.ts'

export const ANIMATION_SCALES = ['window_animation', 'transition_animation', 'animator_duration'].map(
  (name) => `global/${name}_scale`,
)

/**
 * When the font size or the language changes, Android writes both settings again, in its own form and even if they were
 * just deleted (`Settings.System.putConfigurationForUser`). These say whether it has kept a value.
 */
export const REWRITTEN: Record<string, (seen: Value, wanted: Value) => boolean> = {
  'system/font_scale': (seen, wanted) => Math.fround(Number(seen ?? 1)) === Math.fround(Number(wanted ?? 1)),
  'system/system_locales': (seen, wanted) => wanted === null || seen === wanted,
}

export function isTableKey(key: string): boolean {
  return /^(global|secure|system|prop)\//.test(key)
}

/** One command a table. */
export async function readTables(adb: Adb, keys: string[]): Promise<PhoneValues> {
  async function rowsOf(table = ''): Promise<[string, string][]> {
    const output = await runOnDevice(adb, table === 'prop' ? ['getprop'] : ['settings', 'list', table])
    const rows = output.matchAll(table === 'prop' ? /^\[(.+?)\]: \[(.+)\]$/gm : /^([^=\n]+)=(?!null$)(.*)$/gm)
    return Array.from(rows, ([, name, value = '']) => [`${table}/${name}`, value])
  }
  const tables = new Set(keys.map((key) => key.split('/')[0]))
  const found = new Map((await Promise.all(Array.from(tables, rowsOf))).flat())
  return Object.fromEntries(keys.map((key) => [key, found.get(key) ?? null]))
}

/** One command in all. */
export async function writeTables(adb: Adb, values: PhoneValues): Promise<void> {
  const commands = Object.entries(values).flatMap(([key, value]) => {
    const [table = '', name = ''] = key.split('/')
    // A property cannot be deleted, and an empty one counts as unset.
    if (table === 'prop') return [['setprop', name, value ?? '']]
    if (value !== null) return [['settings', 'put', table, name, value]]
    const deletion = ['settings', 'delete', table, name]
    // When a scale is deleted, the window manager goes on with the last that it saw.
    return ANIMATION_SCALES.includes(key) ? [['settings', 'put', table, name, '1.0'], deletion] : [deletion]
  })
  if (commands.length > 0) await runOnDevice(adb, ...commands)
}
