import type { Adb } from '../../device/adb.ts'
import { TAGS_THAT_REPEAT_TYPED_TEXT } from '../../device/logcat.ts'
import { ANIMATION_SCALES, readTables, writeTables } from '../../device/state/tables.ts'
import { type Store, UndoLog, type PhoneValues } from '../../device/state/undo-log.ts'

const NOTE = 'vitest_android_restore'

const all = <T>(keys: string[], value: T): Record<string, T> => Object.fromEntries(keys.map((key) => [key, value]))

/** They would leave passwords in the phone's own log, which CI jobs often keep. */
const LOG_TAGS = TAGS_THAT_REPEAT_TYPED_TEXT.map((tag) => `prop/log.tag.${tag}`)
/** From Android 15, an emulator answers the first tap on a field with a stylus tutorial in place of the keyboard. */
const ALWAYS: PhoneValues = { ...all(LOG_TAGS, 'S'), 'secure/stylus_handwriting_enabled': '0' }
const NO_ANIMATIONS: PhoneValues = all(ANIMATION_SCALES, '0.0')
/** Appium sets these to 1 for a session, and then deletes them, whatever they were. */
const HIDDEN_API = ['', '_pre_p_apps', '_p_apps'].map((suffix) => `global/hidden_api_policy${suffix}`)
/** Appium switches to its own keyboard to type at the cursor, and to read the clipboard. */
const KEYBOARDS = ['secure/default_input_method', 'secure/enabled_input_methods']

function storeOn(adb: Adb): Store {
  return {
    read: (keys) => readTables(adb, keys),
    write: (values) => writeTables(adb, values),
    isOurs(key, value) {
      if (HIDDEN_API.includes(key)) return value === null || value === '1'
      if (KEYBOARDS.includes(key)) return value?.includes('io.appium.settings/') === true
      return value === { ...ALWAYS, ...NO_ANIMATIONS }[key]
    },
  }
}

/** Readies the phone's settings for a session, after putting back what a killed run left. */
export async function changeSettings(adb: Adb, { animations = false } = {}): Promise<void> {
  const [log, store] = [new UndoLog(adb, NOTE), storeOn(adb)]
  await log.recover(store)
  const wanted = animations ? ALWAYS : { ...ALWAYS, ...NO_ANIMATIONS }
  const isNoted = await log.remember(store, all([...Object.keys(wanted), ...HIDDEN_API, ...KEYBOARDS], undefined))
  // Some makers' phones let adb change no setting, but the properties can still be set.
  await store.write(isNoted ? wanted : all(LOG_TAGS, 'S'))
}

/** Call it once the session is closed. */
export async function restoreSettings(adb: Adb): Promise<void> {
  const store = storeOn(adb)
  if (await new UndoLog(adb, NOTE).recover(store)) return
  const found = await store.read(LOG_TAGS)
  await store.write(
    all(
      LOG_TAGS.filter((key) => found[key] === 'S'),
      null,
    ),
  )
}
