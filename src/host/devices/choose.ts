import { statSync } from 'node:fs'
import { type Adb, type Env, findAdb, isEmulator, type ListedDevice, listDevices } from '../../device/adb.ts'
import { messageOf, UsageError } from '../../core/errors.ts'
import type { DeviceSource } from '../host.ts'
import type { PoolOptions } from './options.ts'

/** A serial, a source that will give one, or `undefined` for whichever device a remote server picks. */
export type Choice = string | DeviceSource | undefined

/** Turns the options into the run's devices, or a UsageError that says what to do. */
export async function chooseDevices(options: PoolOptions): Promise<Choice[]> {
  const { devices, server, app, env } = options
  if (Array.isArray(devices) && devices.length === 0) {
    throw new UsageError('`devices` is empty. List at least one serial, or leave the option out.')
  }
  if (server) return chooseRemote(options)

  if (app.apk && !statSync(app.apk, { throwIfNoEntry: false })?.isFile()) {
    throw new UsageError(`There is no file at ${app.apk}. Build the app, or correct \`app.apk\`.`)
  }
  if (Array.isArray(devices)) return [...new Set(devices)]
  if (devices === 'emulators') return runningEmulators(env)
  return [env.ANDROID_SERIAL || (await onlyDevice(env))]
}

function chooseRemote({ devices, server, reversePorts = [] }: PoolOptions): Choice[] {
  if (!/^https?:\/\//i.test(server?.url ?? '') || !URL.canParse(server?.url ?? '')) {
    throw new UsageError(
      '`server.url` must be an http or https URL, such as http://127.0.0.1:4723. Percent-encode any credentials in it.',
    )
  }
  if (devices === 'emulators') {
    throw new UsageError(
      "`devices: 'emulators'` needs a local adb. With `server`, list the serials, or leave `devices` out.",
    )
  }
  if (reversePorts.length > 0) {
    throw new UsageError("`reversePorts` needs a local adb. With `server`, use your provider's tunnel instead.")
  }
  return devices ? [...new Set(devices)] : [undefined]
}

async function runningEmulators(env: Env): Promise<string[]> {
  const listed = await listOrExplain(findAdb(env))
  const emulators = listed.filter(isEmulator)
  if (emulators.length > 0) return emulators.map(({ serial }) => serial).sort()
  throw new UsageError(`No emulator is running. Start one with \`emulator -avd NAME\`.${adbLists(listed)}`)
}

async function onlyDevice(env: Env): Promise<string> {
  const listed = await listOrExplain(findAdb(env))
  const [first, ...more] = listed.filter(({ state }) => state === 'device')
  if (first && more.length === 0) return first.serial
  if (first) {
    throw new UsageError(
      `Several devices are online. Choose with ANDROID_SERIAL=${first.serial}, or list them in \`devices\`.${adbLists(listed)}`,
    )
  }
  if (listed.length > 0) throw new UsageError(listed.map(whyUnusable).join('\n'))
  throw new UsageError(
    'No Android device is connected. Start an emulator, or plug in a phone with USB debugging on, and check with `adb devices`.',
  )
}

/** Why adb cannot use this device and what to do about it; nothing when it is online. */
export async function problemWith(adb: Adb, serial: string): Promise<string | undefined> {
  const listed = await listOrExplain(adb)
  const device = listed.find((candidate) => candidate.serial === serial)
  if (device) return device.state === 'device' ? undefined : whyUnusable(device)
  return `${serial} is not connected. Connect it, or correct \`devices\` or ANDROID_SERIAL.${adbLists(listed)}`
}

export function whyUnusable({ serial, state }: ListedDevice): string {
  switch (state) {
    case 'unauthorized':
      return `${serial} is unauthorized. Unlock it and accept the "Allow USB debugging?" prompt.`
    case 'offline':
      return `${serial} is offline. Wait for it to boot, plug it in again, or run \`adb reconnect offline\`.`
    case 'no permissions':
      return `This user may not open ${serial}. Add a udev rule for it: https://developer.android.com/studio/run/device`
    default:
      return `${serial} is not ready: adb lists it as "${state}". Boot it into Android.`
  }
}

async function listOrExplain(adb: Adb): Promise<ListedDevice[]> {
  try {
    return await listDevices(adb)
  } catch (error) {
    throw new UsageError(`${messageOf(error)}\nCheck that \`${adb.executable} devices\` works.`)
  }
}

function adbLists(listed: ListedDevice[]): string {
  if (listed.length === 0) return ''
  return ` adb lists: ${listed.map(({ serial, state }) => (state === 'device' ? serial : `${serial} (${state})`)).join(', ')}.`
}
