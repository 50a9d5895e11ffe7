import { basename } from 'node:path'
import {
  type Media,
  ORIENTATIONS,
  type Orientation,
  type Coordinates,
  type PhoneControls,
} from '../../actions/phone-controls.ts'
import type { PhoneFacts } from '../../claims/evidence.ts'
import { isLoopback } from '../../core/proxy.ts'
import { runOnDevice } from '../adb.ts'
import { DeviceError } from '../device.ts'
import { eventually } from '../eventually.ts'
import { couldNot, unlessRefused } from '../faults.ts'
import { keyboardFrame } from '../keyboard.ts'
import { notifications } from '../notifications.ts'
import { changePermission } from '../permissions.ts'
import type { AppiumSession } from '../session.ts'
import { Wire, type WireRect } from '../wire.ts'
import { lastCopy } from './last-copy.ts'
import { location, mediaRow, reportedLocation } from './settings.ts'
import { PhoneStore } from './store.ts'
import { UndoLog, type PhoneValues } from './undo-log.ts'

const NOTE = 'vitest_android_restore_'
/** A folder of our own, so that no picture of the owner's is overwritten. */
const ALBUM = 'Pictures/vitest-android'
const PUSH_TIMEOUT = 120_000
const LOCATION_TIME = 15_000
/** In degrees: the driver rounds to five decimals. */
const SAME_PLACE = 0.0001

/** Changes a phone for one test or hook. Each change is read back, and remembered so that it can be put back. */
export class PhoneState implements PhoneControls {
  readonly #store: PhoneStore
  readonly #log: UndoLog
  readonly #start = performance.now()
  /** What the clipboard held when it was first read, and whether it is known to have been written in this test. */
  readonly #clipboard: { first?: string; isNew: boolean } = { isNew: false }

  /**
   * @param depth How many hooks have made changes that are to outlast this one's.
   * @param beforeEnding Told of an app that a change is about to end.
   */
  constructor(
    private readonly wire: Wire,
    depth = 0,
    private readonly beforeEnding?: (appPackage: string) => Promise<void>,
  ) {
    this.#store = new PhoneStore(wire)
    this.#log = new UndoLog(wire.session.adb, `${NOTE}${depth}`)
  }

  /** @param session The phone's session now, if it may have been replaced. */
  putBack(session?: AppiumSession): Promise<void> {
    return this.#log.undo(session ? new PhoneStore(new Wire(session)) : this.#store)
  }

  async rotate(orientation: Orientation): Promise<void> {
    const call = { doing: 'rotate the phone' }
    const { width, height } = await this.wire.get<WireRect>('/window/rect', call)
    const { rotation } = await this.#store.read(['rotation'])
    const isWideByNature = width > height === (Number(rotation) % 180 === 0)
    const degrees = (ORIENTATIONS.indexOf(orientation) * 90 + (isWideByNature ? 270 : 0)) % 360
    // The server also turns auto-rotation off, and cannot turn the screen back behind an app that locks it.
    const keys = this.wire.session.adb ? ['system/accelerometer_rotation', 'system/user_rotation'] : ['rotation']
    await this.#change({ rotation: String(degrees) }, keys)
  }

  async setOnline(on: boolean): Promise<void> {
    if (!on) this.#refuseToCutAdb('take the phone offline')
    await this.#rememberNetwork()
    const { airplaneMode } = await this.#store.read(['airplaneMode'])
    const radios = { wifi: String(on), data: String(on), network: String(on) }
    await this.#store.write(on && airplaneMode === 'true' ? { airplaneMode: 'false', ...radios } : radios)
  }

  async setAirplaneMode(on: boolean): Promise<void> {
    if (on) this.#refuseToCutAdb("turn the phone's airplane mode on")
    await this.#rememberNetwork()
    await this.#change({ airplaneMode: String(on) })
  }

  setDarkMode(on: boolean): Promise<void> {
    return this.#change({ darkMode: on ? 'yes' : 'no' })
  }

  setLanguage(tag: string): Promise<void> {
    return this.#reconfigure({ language: tag })
  }

  setFontScale(scale: number): Promise<void> {
    return this.#reconfigure({ 'system/font_scale': String(scale) })
  }

  async setClipboard(text: string): Promise<void> {
    await this.#change({ clipboard: text })
    this.#clipboard.isNew = true
  }

  async #readClipboard(): Promise<PhoneFacts['clipboard']> {
    const known = this.#clipboard
    // Before the text is read: a copy made between the two must not vouch for the text that it replaced.
    const written = known.isNew ? 'during' : await lastCopy(this.wire.session.adb, this.#start)
    const text = (await this.#store.read(['clipboard'])).clipboard ?? ''
    known.first ??= text
    known.isNew = written === 'during' || text !== known.first
    return { text, written: known.isNew ? 'during' : written }
  }

  async read<Name extends keyof PhoneFacts>(name: Name): Promise<PhoneFacts[Name]> {
    const stored = async (key: string): Promise<string> => (await this.#store.read([key]))[key] ?? ''
    const readers: { [Each in keyof PhoneFacts]: () => Promise<PhoneFacts[Each]> } = {
      keyboard: async () => (await keyboardFrame(this.wire)) !== undefined,
      notifications: () => notifications(this.wire),
      airplaneMode: async () => (await stored('airplaneMode')) === 'true',
      darkMode: () => stored('darkMode'),
      clipboard: () => this.#readClipboard(),
    }
    return readers[name]()
  }

  async setLocation({ latitude, longitude }: Coordinates): Promise<void> {
    const { wire } = this
    const { adb } = wire.session
    const call = { doing: "set the phone's location" }
    if (adb) await this.#change({ mockLocation: 'allow' })
    await this.#remember('location')
    await location.write(wire, `${latitude.toFixed(5)} ${longitude.toFixed(5)}`, '')

    async function hasArrived(): Promise<boolean> {
      const seen = await reportedLocation(wire)
      return seen !== undefined && Math.hypot(seen.latitude - latitude, seen.longitude - longitude) < SAME_PLACE
    }
    if (await eventually(hasArrived, Math.min(LOCATION_TIME, wire.timeout))) return
    const hint = adb ? '' : ', and that the capability `appium:mockLocationApp` is io.appium.settings'
    throw couldNot(call, 'refused', `the phone does not report it. See that Location is on in its settings${hint}`)
  }

  async openNotifications(): Promise<void> {
    await this.#remember('shade')
    await this.wire.mobile('openNotifications', {}, { doing: "open the phone's notifications" })
  }

  async addToGallery({ name, content }: Media): Promise<void> {
    const { wire } = this
    const call = { doing: `add ${name} to the phone's gallery`, timeout: PUSH_TIMEOUT }
    // The driver puts the path into shell lines as it is.
    const path = `${ALBUM}/${basename(name).replace(/^\.|[^\p{L}\p{N}._-]/gu, '_')}`
    const [remotePath, payload] = [`/sdcard/${path}`, content.toString('base64')]
    await this.#remember(`media/${path}`)
    await wire.mobile('pushFile', { remotePath, payload }, call)

    // The driver has the file scanned, and keeps quiet if that fails. With no adb, only the file can be read back.
    async function isThere(): Promise<boolean> {
      const { adb } = wire.session
      if (!adb) return (await wire.mobile('pullFile', { remotePath }, call)) === payload
      const row = await runOnDevice(adb, ['content', 'query', '--projection', 'media_type', ...mediaRow(path)])
      return /media_type=[13]\b/.test(row)
    }
    if (!(await eventually(isThere)))
      throw couldNot(call, 'refused', 'Android does not list it as a picture or a video')
  }

  async setPermission(appPackage: string, permission: string, action: 'grant' | 'revoke'): Promise<void> {
    await this.#remember(`permissions/${appPackage}`)
    if (action === 'revoke') await this.beforeEnding?.(appPackage)
    await changePermission(this.wire, appPackage, permission, action)
  }

  /** @param affected The keys to put back, where they are not those that are written. */
  async #change(values: PhoneValues, affected?: string[]): Promise<void> {
    await (affected ? this.#remember(...affected) : this.#log.remember(this.#store, values))
    await this.#store.write(values)
  }

  /** The owner's list of languages goes back last: each of these changes overwrites it with the language in use. */
  async #reconfigure(values: PhoneValues): Promise<void> {
    if (this.wire.session.adb) await this.#remember('system/system_locales')
    await this.#change(values)
  }

  #remember(...keys: string[]): Promise<unknown> {
    return this.#log.remember(this.#store, Object.fromEntries(keys.map((key) => [key, undefined])))
  }

  /** Airplane mode changes Wi-Fi too. With `network`, the next test does not start before the phone has reconnected. */
  #rememberNetwork(): Promise<unknown> {
    return this.#remember('network', 'data', 'wifi', 'airplaneMode')
  }

  #refuseToCutAdb(doing: string): void {
    const { adb, capabilities } = this.wire.session
    const serial = adb?.serial ?? String(capabilities.deviceUDID)
    const isWireless = serial.includes('._adb') || (/^[\w.-]+:\d+$/.test(serial) && !isLoopback(`http://${serial}`))
    if (isWireless) throw couldNot({ doing }, 'refused', `adb reaches ${serial} over its network. Connect it by USB`)
  }
}

/** The depths of the tests and hooks whose changes have not been put back. */
export async function notedLevels({ adb }: AppiumSession): Promise<number[]> {
  const settings = adb && (await runOnDevice(adb, ['settings', 'list', 'global']).catch(unlessRefused))
  return Array.from(settings?.matchAll(new RegExp(`^${NOTE}(\\d+)=`, 'gm')) ?? [], ([, level]) => Number(level))
}

/** Puts back what tests and hooks left changed when their process was killed, but for the first `depth` hooks. */
export async function recoverPhoneState(session: AppiumSession, depth = 0): Promise<void> {
  const { adb } = session
  if (!adb) return
  const levels = await notedLevels(session)
  for (const level of levels.filter((one) => one >= depth).toSorted((a, b) => b - a)) {
    await new UndoLog(adb, `${NOTE}${level}`).recover(new PhoneStore(new Wire(session))).catch((error: unknown) => {
      if (!(error instanceof DeviceError)) throw error
      throw new DeviceError(error.kind, `An earlier test's change to the phone could not be put back. ${error.message}`)
    })
  }
}
