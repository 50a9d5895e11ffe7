import type { Extras, StartOptions } from '../actions/controls.ts'
import { runOnDevice, shellWord } from './adb.ts'
import { DeviceError } from './device.ts'
import { eventually } from './eventually.ts'
import { couldNot, faultOf } from './faults.ts'
import type { WireCall, Wire } from './wire.ts'

/** A cold start on a busy emulator is slow. */
const APP_TIMEOUT = 60_000
const STOP_TIMEOUT = 10_000
/** Of `mobile: queryAppState`. */
export const NOT_RUNNING = 1

const BROWSERS = ['com.android.chrome', 'org.mozilla.firefox']

/** What the launcher sends. The flags are NEW_TASK and RESET_TASK_IF_NEEDED. */
const FROM_LAUNCHER = {
  action: 'android.intent.action.MAIN',
  categories: 'android.intent.category.LAUNCHER',
  flags: '0x10200000',
}

export async function launch(wire: Wire, appPackage: string, options: StartOptions = {}): Promise<void> {
  const { activity, extras = {}, anew = false } = options
  const call = callFor('launch', appPackage)
  const hasExtras = Object.keys(extras).length > 0
  // `am start -S` sleeps for 250 ms after it has stopped the app, which is longer than a second command takes.
  const stopsApart = anew && wire.session.adb !== undefined
  const [named] = await Promise.all([
    activity ?? (anew || hasExtras ? launcherActivity(wire, appPackage) : undefined),
    stopsApart && stop(wire, appPackage),
  ])
  if (named) {
    const intent = {
      ...FROM_LAUNCHER,
      stop: anew && !stopsApart,
      extras: Object.entries(extras).map(([key, value]) => extraOf(key, value, call)),
      component: shellWord(componentOf(appPackage, named, call)),
    }
    return startActivity(wire, intent, call)
  }
  if (hasExtras) {
    const why = wire.session.adb
      ? 'it is not installed, or has no single launcher activity (set `app.activity`)'
      : 'behind a remote server, extras need `app.activity` to be set'
    throw couldNot(call, 'refused', why)
  }
  // The driver has more ways to find the activity, such as among the several that a debug build may have.
  if (anew && !stopsApart) await stop(wire, appPackage)
  await wire.mobile('activateApp', { appId: appPackage }, call)
}

export async function openLink(wire: Wire, url: string, { inBrowser = false } = {}): Promise<void> {
  const call = { doing: 'open the link', changes: true, timeout: APP_TIMEOUT }
  if (!/^[a-z][a-z\d+.-]*:\P{Cc}*$/iu.test(url)) {
    throw couldNot(call, 'refused', 'a link is one line that starts with a scheme, such as https: or myapp:')
  }
  const intent = { action: 'android.intent.action.VIEW', uri: shellWord(url) }
  if (!inBrowser) return startActivity(wire, intent, call)
  for (const browser of BROWSERS) {
    const isThere = await wire.mobile<boolean>('isAppInstalled', { appId: browser }, { doing: 'look for a browser' })
    if (isThere) return startActivity(wire, { ...intent, package: browser }, call)
  }
  throw couldNot(call, 'refused', 'the phone has neither Chrome nor Firefox')
}

export async function stop(wire: Wire, appPackage: string): Promise<void> {
  const call = callFor('stop', appPackage)
  const { adb } = wire.session
  // The driver does nothing if the main process is dead, but Android would then restore the screens that were open.
  if (adb) await runOnDevice(adb, ['am', 'force-stop', appPackage])
  else await wire.mobile('terminateApp', { appId: appPackage, timeout: STOP_TIMEOUT }, call)
}

export async function clearData(wire: Wire, appPackage: string): Promise<void> {
  const call = callFor('clear the data of', appPackage)
  // `pm clear` says no more than "Failed" of a missing app, and the driver does not read even that.
  if (!(await isInstalled(wire, appPackage))) throw couldNot(call, 'refused', 'it is not installed')
  await wire.mobile('clearApp', { appId: appPackage }, call)
}

/** Ends an app that is in the background, as Android does when memory is short: its screens are kept to be restored. */
export async function kill(wire: Wire, appPackage: string): Promise<void> {
  const call = callFor('kill', appPackage)
  const { adb } = wire.session
  if (!adb) throw couldNot(call, 'refused', 'it needs a local adb, and this device is behind a remote server')
  // `am kill` passes over an app that has only just left the screen, and says nothing.
  const isDead = await eventually(async () => {
    await runOnDevice(adb, ['am', 'kill', appPackage])
    return (await wire.mobile<number>('queryAppState', { appId: appPackage }, call)) <= NOT_RUNNING
  })
  if (!isDead) throw couldNot(call, 'refused', 'Android keeps it running, as it does an app with a foreground service')
}

export function isInstalled(wire: Wire, appPackage: string): Promise<boolean> {
  const { doing } = callFor('look for', appPackage)
  return wire.mobile<boolean>('isAppInstalled', { appId: appPackage }, { doing })
}

/** Also checks the name, which the driver puts into a shell line as it is. */
export function callFor(verb: string, appPackage: string): WireCall {
  if (!/^[a-z]\w*(\.\w+)*$/i.test(appPackage)) {
    throw new DeviceError('refused', `${JSON.stringify(appPackage)} is not a package name, such as com.example.shop.`)
  }
  return { doing: `${verb} ${appPackage}`, changes: true, timeout: APP_TIMEOUT }
}

/** The driver does not quote any part of an intent: the caller has. */
async function startActivity(wire: Wire, intent: object, call: WireCall): Promise<void> {
  const confidential = { ...call, confidential: true }
  // Some versions of `am` exit with 0 after an error, and print it to stdout only when told to wait.
  const output = await wire.mobile<string>('startActivity', { ...intent, wait: true }, confidential)
  const error = /^Error\b.*/ms.exec(output)
  if (error) throw faultOf({ error: 'activity not started', message: error[0] }, { ...confidential, changes: false })
}

/** Takes `.Main`, `Main`, `com.example.Main` and `com.example/.Main`. */
function componentOf(appPackage: string, activity: string, call: WireCall): string {
  const name = activity.startsWith(`${appPackage}/`) ? activity.slice(appPackage.length + 1) : activity
  if (!/^[\p{L}\d_.$-]+$/u.test(name)) {
    throw couldNot(call, 'refused', `${JSON.stringify(activity)} is not an activity name, such as .MainActivity`)
  }
  return `${appPackage}/${name.includes('.') ? name : `.${name}`}`
}

async function launcherActivity({ session: { adb } }: Wire, appPackage: string): Promise<string | undefined> {
  const output = adb && (await runOnDevice(adb, ['cmd', 'package', 'resolve-activity', '--brief', appPackage]))
  return output?.split(/\s+/).find((word) => word.startsWith(`${appPackage}/`))
}

function extraOf(key: string, value: Extras[string], call: WireCall): string[] {
  if (key.trim() === '' || `${key}${value}`.includes('\0')) {
    throw couldNot(call, 'refused', 'an extra needs a name, and cannot hold a NUL character')
  }
  return [extraTypeOf(value), shellWord(key), shellWord(String(value))]
}

/** The last letter of `am`'s `--es`, `--ez`, `--ei`, `--el` and `--ef`. */
function extraTypeOf(value: Extras[string]): string {
  if (typeof value === 'string') return 's'
  if (typeof value === 'boolean') return 'z'
  if (!Number.isSafeInteger(value)) return 'f'
  return value >= -(2 ** 31) && value < 2 ** 31 ? 'i' : 'l'
}
