import { type Adb, runAdb, runOnDevice } from '../../device/adb.ts'
import { isInstalled } from '../../device/apps.ts'
import { DeviceError } from '../../device/device.ts'
import { eventually } from '../../device/eventually.ts'
import type { Wire } from '../../device/wire.ts'
import { messageOf, UsageError } from '../../core/errors.ts'

const INSTALL_TIMEOUT = 300_000
const BOOT_TIMEOUT = 180_000
const BOOT_POLL = 1000

const INSTALL_HINTS: [RegExp, string][] = [
  [/UPDATE_INCOMPATIBLE/, 'The installed app has another signature. Uninstall it, which erases its data.'],
  [/VERSION_DOWNGRADE/, 'A newer version is installed. Uninstall it, which erases its data.'],
  [/NO_MATCHING_ABIS/, "Build the app for this device's processor."],
  [/OLDER_SDK/, 'The app needs a newer Android than this device has.'],
  [/INSUFFICIENT_STORAGE/, 'Free some storage on the device.'],
  [/USER_RESTRICTED/, 'Turn on "Install via USB" in the Developer options.'],
  [
    /VERIFICATION_FAILURE/,
    'Turn off "Verify apps over USB" in the Developer options, or accept the prompt on the phone.',
  ],
  [/DEPRECATED_SDK_VERSION/, "This Android no longer installs apps with so old a target. Raise the app's targetSdk."],
  [/MISSING_SPLIT/, 'This is one part of a split app. Build a universal apk.'],
]

export function installHintFor(message: string): string | undefined {
  return INSTALL_HINTS.find(([pattern]) => pattern.test(message))?.[1]
}

/** adb lists an emulator as online well before Android can install or start anything. */
export async function awaitBoot(adb: Adb, signal: AbortSignal, notice: (text: string) => void): Promise<void> {
  const hasBooted = async (): Promise<boolean> =>
    (await runOnDevice(adb, ['getprop', 'sys.boot_completed'])).trim() === '1'
  if (await hasBooted()) return
  notice(`Waiting for ${adb.serial} to finish booting.`)
  if (await eventually(hasBooted, BOOT_TIMEOUT, { every: BOOT_POLL, signal })) return
  throw new DeviceError('session-lost', `${adb.serial} did not finish booting within ${BOOT_TIMEOUT / 1000} s.`)
}

export async function installApk(adb: Adb, apk: string, signal: AbortSignal): Promise<void> {
  try {
    // Keep the app's data, and take Android Studio's test-only builds and older debug builds.
    await runAdb(adb, ['install', '-r', '-t', '-d', apk], { timeout: INSTALL_TIMEOUT, signal })
  } catch (error) {
    throw installProblem(error, `Could not install ${apk} on ${adb.serial}: ${messageOf(error)}`, 'Check `app.apk`.')
  }
}

export async function installApkRemotely(wire: Wire, apk: string): Promise<void> {
  try {
    const call = { doing: 'install `app.apk`', timeout: INSTALL_TIMEOUT }
    await wire.mobile('installApp', { appPath: apk, allowTestPackages: true, timeout: INSTALL_TIMEOUT }, call)
  } catch (error) {
    const hint =
      "With `server`, it must be a URL or a path on the server's machine. A cloud takes `appium:app` instead."
    throw installProblem(error, messageOf(error), hint)
  }
}

function installProblem(error: unknown, message: string, otherwise: string): unknown {
  if (error instanceof DeviceError && error.kind !== 'refused') return error
  return new UsageError(`${message}\n${installHintFor(message) ?? otherwise}`)
}

export async function requireApp(adb: Adb, appPackage: string): Promise<void> {
  const list = ['cmd', 'package', 'list', 'packages']
  // Where a work profile or Samsung's Secure Folder is closed to adb, the list of all users is refused.
  const output = await runOnDevice(adb, list).catch(() => runOnDevice(adb, [...list, '--user', '0']))
  const installed = Array.from(output.matchAll(/^package:(\S+)/gm), ([, name = '']) => name)
  if (installed.includes(appPackage)) return
  const variants = installed.filter((name) => name.toLowerCase().startsWith(appPackage.toLowerCase()))
  throw notInstalled(appPackage, `${adb.serial}`, variants.slice(0, 5))
}

export async function requireAppRemotely(wire: Wire, appPackage: string, serial: string): Promise<void> {
  if (!(await isInstalled(wire, appPackage))) throw notInstalled(appPackage, serial, [])
}

function notInstalled(appPackage: string, serial: string, variants: string[]): UsageError {
  const similar = variants.length > 0 ? ` The device has ${variants.join(', ')}.` : ''
  return new UsageError(
    `${appPackage} is not installed on ${serial}. Install it, set \`app.apk\`, or correct \`app.package\`.${similar}`,
  )
}

export async function reversePort(adb: Adb, port: number): Promise<void> {
  try {
    await runAdb(adb, ['reverse', `tcp:${port}`, `tcp:${port}`])
  } catch (error) {
    if (error instanceof DeviceError && error.kind !== 'refused') throw error
    throw new UsageError(
      `${adb.serial} refused port ${port} of \`reversePorts\`: ${messageOf(error)}\nChoose a free port above 1023.`,
    )
  }
}
