// The state that is in none of Android's tables, or that changes only through a command of its own.
import type { Coordinates } from '../../actions/phone-controls.ts'
import { runOnDevice, shellWord } from '../adb.ts'
import { couldNot, unlessRefused } from '../faults.ts'
import { grantedPermissions, setGranted } from '../permissions.ts'
import type { Wire } from '../wire.ts'
import type { Value } from './undo-log.ts'

const HELPER = 'io.appium.settings'
const LOCATION_SERVICE = `${HELPER}/.LocationService`

/** `item` is what follows the slash in a key such as `permissions/com.example.shop`. */
export interface Setting {
  /** Completes "the phone's …". */
  name: string
  read(wire: Wire, item: string): Promise<Value>
  write(wire: Wire, value: Value, item: string): Promise<unknown>
  /** @default equality */
  isSame?(seen: Value, wanted: Value): boolean
  /** How long the phone may take to follow, in ms. */
  patience?: number
}

const reading = (name: string): { doing: string } => ({ doing: `read the phone's ${name}` })
const changing = (name: string): { doing: string } => ({ doing: `change the phone's ${name}` })
const globalSetting = (key: string): string[] => ['settings', 'get', 'global', key]

function radio(service: 'wifi' | 'data' | 'airplaneMode', name: string, key: string, command: string[]): Setting {
  return {
    name,
    async read(wire) {
      const { adb } = wire.session
      // Wi-Fi is 2 when it is on in airplane mode, and 3 when that has turned it off. The driver takes both for on.
      if (adb) return String(/^[12]\b/.test(await runOnDevice(adb, globalSetting(key))))
      const state = await wire.mobile<Record<string, boolean>>('getConnectivity', { services: service }, reading(name))
      return String(state[service])
    },
    write(wire, value) {
      const { adb } = wire.session
      // The driver's own commands for a phone that is no emulator need Android 11.
      if (adb) return runOnDevice(adb, [...command, value === 'true' ? 'enable' : 'disable'])
      return wire.mobile('setConnectivity', { [service]: value === 'true' }, changing(name))
    },
  }
}

const mobileData = radio('data', 'mobile data', 'mobile_data', ['svc', 'data'])

/** A tablet has no mobile data, so nothing is read back. `network` shows the effect. */
const data: Setting = {
  ...mobileData,
  async read(wire) {
    const { adb } = wire.session
    if (!adb) return mobileData.read(wire, '')
    // A phone that takes two SIMs has a key for each (`GlobalSettingsHelper`). With no key at all, data is on.
    const sim = (await runOnDevice(adb, globalSetting('multi_sim_data_call'))).trim()
    const states = await runOnDevice(adb, globalSetting(`mobile_data${sim}`), globalSetting('mobile_data'))
    return String(/\d/.exec(states)?.[0] !== '0')
  },
  write: (...args) => mobileData.write(...args).catch(unlessRefused),
  isSame: () => true,
}

/** Whether apps have a network. It follows from the radios, so there is nothing to write, only to wait for. */
const network: Setting = {
  name: 'connection',
  async read(wire) {
    const { adb } = wire.session
    if (adb) return String(/^Active default network: \d/m.test(await runOnDevice(adb, ['dumpsys', 'connectivity'])))
    type Info = { networks: { isConnected: boolean; capabilities?: { networkCapabilities?: string } }[] }
    const { networks } = await wire.mobile<Info>('deviceInfo', {}, reading('connection'))
    // The network that carries calls stays up without mobile data.
    return String(
      networks.some((one) => one.isConnected && one.capabilities?.networkCapabilities?.includes('INTERNET')),
    )
  },
  write: () => Promise.resolve(),
  patience: 30_000,
}

/** `yes`, `no`, `auto` or one of Android's schedules. */
const darkMode: Setting = {
  name: 'dark mode',
  read: (wire) => wire.mobile('getUiMode', { mode: 'night' }, reading('dark mode')),
  write: (wire, value) =>
    wire.mobile('setUiMode', { mode: 'night', value: shellWord(value ?? 'no') }, changing('dark mode')),
}

const language: Setting = {
  name: 'language',
  async read(wire) {
    const { adb } = wire.session
    if (adb) {
      const props = await runOnDevice(adb, ['getprop', 'persist.sys.locale'], ['getprop', 'ro.product.locale'])
      return /\S+/.exec(props)?.[0] ?? null
    }
    // As Java writes it: `zh_CN_#Hans`.
    const { locale } = await wire.mobile<{ locale: string }>('deviceInfo', {}, reading('language'))
    const [, base, region, script] = /^([a-z]+)_?([A-Z\d]*)(?:_#([A-Z][a-z]{3}))?/.exec(locale) ?? []
    return [base, script, region].filter(Boolean).join('-')
  },
  async write(wire, tag) {
    const call = changing('language')
    const locale = new Intl.Locale(tag ?? 'en-US')
    const likely = locale.maximize()
    function send(script = locale.script): Promise<string> {
      const parts = { lang: locale.language, country: likely.region, script }
      const extras = Object.entries(parts).flatMap(([key, value]) => (value ? [['s', key, value]] : []))
      const intent = { action: `${HELPER}.locale`, component: `${HELPER}/.receivers.LocaleSettingReceiver`, extras }
      return wire.mobile<string>('broadcast', intent, call)
    }
    let output = await send()
    // The helper app uses a hidden API, which it may have been started too early to be allowed.
    if (output.includes('NoSuchMethodException')) {
      await wire.mobile('terminateApp', { appId: HELPER }, call)
      output = await send()
    }
    // Of a country's two scripts it takes the first, as Hans for zh-HK. It refuses a script where there is only one.
    const chosen = /result=-1, data="\w+#(\w+)"/.exec(output)?.[1]
    if (chosen && chosen !== likely.script) output = await send(likely.script)
    if (output.includes('result=-1')) return
    throw couldNot(call, 'refused', /data="(.+)"/.exec(output)?.[1] ?? 'the Appium Settings app did not answer')
  },
  // The phone adds the script that goes without saying, and its owner's choice of units.
  isSame: (seen, wanted) =>
    new Set([seen, wanted].map((tag) => new Intl.Locale(tag || 'und').maximize().baseName)).size === 1,
}

const clipboard: Setting = {
  name: 'clipboard',
  async read(wire) {
    return Buffer.from(await wire.mobile<string>('getClipboard', {}, reading('clipboard')), 'base64').toString()
  },
  write(wire, text) {
    const content = Buffer.from(text ?? '').toString('base64')
    return wire.mobile('setClipboard', { content }, { ...changing('clipboard'), confidential: true })
  },
}

/** In degrees from the screen's natural orientation. */
const rotation: Setting = {
  name: 'rotation',
  read: async (wire) => String((await wire.get<{ z: number }>('/rotation', reading('rotation'))).z),
  write: (wire, z) => wire.post('/rotation', { x: 0, y: 0, z: Number(z) }, { doing: 'rotate the phone' }),
}

/** Whether Appium's helper app may fake the location. */
const mockLocation: Setting = {
  name: 'mock location app',
  async read({ session: { adb } }) {
    const output = adb && (await runOnDevice(adb, ['appops', 'get', HELPER, 'android:mock_location']))
    return adb ? (/MOCK_LOCATION: (\w+)/.exec(output ?? '')?.[1] ?? 'deny') : null
  },
  async write({ session: { adb } }, mode) {
    if (adb) await runOnDevice(adb, ['appops', 'set', HELPER, 'android:mock_location', mode ?? 'deny'])
  },
}

/** Where the phone takes itself to be. */
export async function reportedLocation(wire: Wire): Promise<Coordinates | undefined> {
  await wire.mobile('refreshGpsCache', { timeoutMs: 0 }, reading('location')).catch(unlessRefused)
  return wire.mobile<Coordinates>('getGeolocation', {}, reading('location')).catch(unlessRefused)
}

/** What the helper app is faking, as `latitude longitude`. With no adb, it is taken to fake nothing. */
export const location: Setting = {
  name: 'location',
  async read(wire) {
    const { adb } = wire.session
    const services = adb && (await runOnDevice(adb, ['dumpsys', 'activity', 'services', HELPER]))
    const place = services?.includes(LOCATION_SERVICE) ? await reportedLocation(wire) : undefined
    return place ? `${place.latitude.toFixed(5)} ${place.longitude.toFixed(5)}` : null
  },
  write(wire, place) {
    const { adb } = wire.session
    const call = changing('location')
    // `am` exits with an error when the service has already stopped.
    if (place === null) return wire.mobile('stopService', { component: LOCATION_SERVICE }, call).catch(unlessRefused)
    const [latitude = '', longitude = ''] = place.split(' ')
    if (!adb) return wire.mobile('setGeolocation', { latitude: Number(latitude), longitude: Number(longitude) }, call)
    // On an emulator the driver would move the GPS itself, which cannot be undone.
    const extras = ['-e', 'latitude', latitude, '-e', 'longitude', longitude]
    return runOnDevice(adb, ['am', 'start-foreground-service', ...extras, LOCATION_SERVICE])
  },
}

/** Something that a test adds to the phone, so that putting it back means taking it away. */
function addition(name: string, remove: (wire: Wire, item: string) => Promise<unknown>): Setting {
  return { name, read: () => Promise.resolve(null), write: (wire, _, item) => remove(wire, item) }
}

async function removeMedia(wire: Wire, path: string): Promise<void> {
  await wire.mobile('deleteFile', { remotePath: `/sdcard/${path}` }, changing('gallery'))
  // Up to Android 10, the media store does not notice that a file is gone.
  if (wire.session.adb) await runOnDevice(wire.session.adb, ['content', 'delete', ...mediaRow(path)])
}

/** @param path Under /sdcard, with no quote in it. */
export function mediaRow(path: string): string[] {
  return ['--uri', 'content://media/external/file', '--where', `_data LIKE '%/${path}'`]
}

export const SETTINGS: Record<string, Setting> = {
  wifi: radio('wifi', 'Wi-Fi', 'wifi_on', ['svc', 'wifi']),
  airplaneMode: radio('airplaneMode', 'airplane mode', 'airplane_mode_on', ['cmd', 'connectivity', 'airplane-mode']),
  data,
  network,
  darkMode,
  language,
  clipboard,
  rotation,
  mockLocation,
  permissions: {
    name: 'permissions',
    read: async (wire, appPackage) => (await grantedPermissions(wire, appPackage)).join(' '),
    write: (wire, granted, appPackage) => setGranted(wire, appPackage, granted?.split(' ').filter(Boolean) ?? []),
  },
  location,
  shade: addition('notifications', (wire) =>
    wire.mobile('statusBar', { command: 'collapse' }, changing('notifications')),
  ),
  media: addition('gallery', removeMedia),
}
