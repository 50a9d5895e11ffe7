import { z } from 'zod'
import { type Adb, runOnDevice } from '../../device/adb.ts'
import { unlessRefused } from '../../device/faults.ts'
import { TAGS_THAT_REPEAT_TYPED_TEXT } from '../../device/logcat.ts'

/** What the settings were. It is kept on the phone, so that after a killed run the next finds it, on any machine. */
const NOTE = 'global/vitest_android_restore'
const Note = z.record(z.string(), z.string().nullable())

/** `table/name`, where the table `prop` holds the system properties. */
type Key = string
type Values = Map<Key, string>

interface Change {
  key: Key
  /** Absent where Appium makes the change. */
  to?: string
  /** Any other value is one that the phone's owner has chosen since, and it stays. */
  isOurs(value: string | undefined): boolean
}

const set = (key: Key, to: string): Change => ({ key, to, isOurs: (value) => value === to })

/** They would leave passwords in the phone's own log, which CI jobs often keep. */
const LOG_TAGS = TAGS_THAT_REPEAT_TYPED_TEXT.map((tag) => set(`prop/log.tag.${tag}`, 'S'))

const CHANGES: Change[] = [
  // From Android 15, an emulator answers the first tap on a field with a stylus tutorial in place of the keyboard.
  set('secure/stylus_handwriting_enabled', '0'),
  ...LOG_TAGS,
  // Appium sets these to 1 for a session, and then deletes them, whatever they were.
  ...['', '_pre_p_apps', '_p_apps'].map((suffix) => ({
    key: `global/hidden_api_policy${suffix}`,
    isOurs: (value?: string) => value === undefined || value === '1',
  })),
  // Appium switches to its own keyboard to type at the cursor.
  ...['enabled_input_methods', 'default_input_method'].map((name) => ({
    key: `secure/${name}`,
    isOurs: (value = '') => value.includes('io.appium.settings/'),
  })),
]

/** Readies the phone's settings for a session, after putting back what a killed run left. */
export async function changeSettings(adb: Adb): Promise<void> {
  const found = await read(adb)
  const before = withNoteApplied(found)
  const note = JSON.stringify(Object.fromEntries(CHANGES.map(({ key }) => [key, before.get(key) ?? null])))
  // Some makers' phones let adb change no setting, but the properties can still be set.
  const isNoted = (await write(adb, [[NOTE, note]]).catch(unlessRefused)) !== undefined
  const wanted = (isNoted ? CHANGES : LOG_TAGS).map(({ key, to }) => [key, to ?? before.get(key)] as const)
  await write(adb, differing(wanted, found))
}

/** Call it once the session is closed. */
export async function restoreSettings(adb: Adb): Promise<void> {
  const found = await read(adb)
  const before = withNoteApplied(found)
  const writes: Write[] = found.has(NOTE)
    ? [...CHANGES.map(({ key }) => [key, before.get(key)] as const), [NOTE, undefined]]
    : LOG_TAGS.filter((tag) => tag.isOurs(found.get(tag.key))).map(({ key }) => [key, undefined])
  await write(adb, differing(writes, found))
}

type Write = readonly [Key, string | undefined]

function differing(wanted: Write[], found: Values): Write[] {
  return wanted.filter(([key, value]) => value !== found.get(key))
}

function withNoteApplied(found: Values): Values {
  const note = parseNote(found.get(NOTE))
  const values = new Map(found)
  for (const { key } of CHANGES.filter((change) => change.isOurs(found.get(change.key)))) {
    const was = note[key]
    if (was === null) values.delete(key)
    else if (was !== undefined) values.set(key, was)
  }
  return values
}

function parseNote(text = '{}'): z.infer<typeof Note> {
  try {
    return Note.parse(JSON.parse(text))
  } catch {
    return {}
  }
}

async function read(adb: Adb): Promise<Values> {
  async function rowsOf(table: string, command: string[], row: RegExp): Promise<[Key, string][]> {
    const output = await runOnDevice(adb, command)
    return Array.from(output.matchAll(row), ([, name, value = '']) => [`${table}/${name}`, value])
  }
  const tables = await Promise.all([
    ...['global', 'secure'].map((table) => rowsOf(table, ['settings', 'list', table], /^([^=\n]+)=(.*)$/gm)),
    rowsOf('prop', ['getprop'], /^\[(.+?)\]: \[(.+)\]$/gm),
  ])
  return new Map(tables.flat())
}

async function write(adb: Adb, writes: Write[]): Promise<string> {
  const commands = writes.map(([key, value]) => {
    const [table = '', name = ''] = key.split('/')
    // A property cannot be deleted, and an empty one counts as unset.
    if (table === 'prop') return ['setprop', name, value ?? '']
    return value === undefined ? ['settings', 'delete', table, name] : ['settings', 'put', table, name, value]
  })
  return commands.length > 0 ? runOnDevice(adb, ...commands) : ''
}
