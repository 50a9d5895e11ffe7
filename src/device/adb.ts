import { execFile } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, join, resolve } from 'node:path'
import { UsageError } from '../core/errors.ts'
import { DeviceError } from './device.ts'

export type Env = Record<string, string | undefined>

/** A local adb. Its `env` is laid over this process's own. */
export interface Adb {
  executable: string
  env: Record<string, string>
  /** The device that commands go to. */
  serial?: string
}

export interface ListedDevice {
  serial: string
  /** `device` when it is online; else `offline`, `unauthorized`, `no permissions` and so on. */
  state: string
}

export const ADB_NAME = process.platform === 'win32' ? 'adb.exe' : 'adb'
const DEFAULT_PORT = '5037'
const TIMEOUT = 20_000
const MAX_OUTPUT = 32 * 1024 * 1024
// `content` and `dumpsys` exit with 0 after they have failed, and what they left out would pass for not being there.
const FAILED_QUIETLY = /^(?:Error while accessing provider:.*\s+.*|Can't find service: .*|Error dumping service.*)/m
const CUT_SHORT = /\*\*\* SERVICE '.+' DUMP TIMEOUT .*(?=\s*$)/

/** The adb of the SDK that `env` names, else the one on its PATH. Throws a UsageError when there is none. */
export function findAdb(env: Env): Adb {
  // These go to the workers with each lease, so the rest of the environment, with its API keys, stays out.
  const own: Record<string, string> = {}
  for (const [name, value] of Object.entries(env)) {
    if (value && /^(ANDROID_(ADB|HOME|SDK_ROOT|USER_HOME)|ADB_)/.test(name)) own[name] = value
  }
  own.ANDROID_ADB_SERVER_PORT ??= DEFAULT_PORT
  return { executable: findExecutable(env), env: own }
}

function findExecutable(env: Env): string {
  const variable = env.ANDROID_HOME ? 'ANDROID_HOME' : 'ANDROID_SDK_ROOT'
  const sdk = env[variable]
  if (sdk) {
    const inSdk = resolve(sdk, 'platform-tools', ADB_NAME)
    if (existsSync(inSdk)) return inSdk
    throw new UsageError(
      `${variable} is ${sdk}, but ${inSdk} does not exist. ` +
        `Install the SDK's platform-tools, correct ${variable}, or unset it to use the adb on PATH.`,
    )
  }
  const folders = (env.PATH ?? env.Path ?? '').split(delimiter).filter(Boolean)
  const onPath = folders.map((folder) => join(folder, ADB_NAME)).find((path) => existsSync(path))
  if (onPath) return resolve(onPath)
  const studioSdk = studioSdkOf(env)
  if (studioSdk) throw new UsageError(`adb is not on PATH. To use Android Studio's, set ANDROID_HOME to ${studioSdk}`)
  throw new UsageError(
    'adb was not found. Install the Android platform-tools (https://developer.android.com/tools/releases/platform-tools), ' +
      'then set ANDROID_HOME to the SDK folder or put adb on PATH.',
  )
}

/** Android Studio installs an SDK, on macOS, Linux and Windows, and tells no shell where. */
function studioSdkOf({ HOME, LOCALAPPDATA }: Env): string | undefined {
  const usual = [
    HOME && join(HOME, 'Library', 'Android', 'sdk'),
    HOME && join(HOME, 'Android', 'Sdk'),
    LOCALAPPDATA && join(LOCALAPPDATA, 'Android', 'Sdk'),
  ]
  return usual.find((sdk) => sdk && existsSync(join(sdk, 'platform-tools', ADB_NAME)))
}

/** Every device that the adb server knows, online or not. */
export async function listDevices(adb: Adb): Promise<ListedDevice[]> {
  const output = await runAdb({ executable: adb.executable, env: adb.env }, ['devices'])
  const rows = output.matchAll(/^(.+?)\t(no permissions|\S+)/gm)
  return Array.from(rows, ([, serial = '', state = '']) => ({ serial: serial.trim(), state }))
}

export function isEmulator({ serial }: ListedDevice): boolean {
  return /^emulator-\d+$/.test(serial)
}

/** Runs adb once and gives what it printed. */
export function runAdb(
  adb: Adb,
  args: string[],
  options: { timeout?: number; signal?: AbortSignal } = {},
): Promise<string> {
  const { timeout = TIMEOUT, signal } = options
  const target = adb.serial ? ['-s', adb.serial] : []
  const settings = { env: { ...process.env, ...adb.env }, timeout, signal, maxBuffer: MAX_OUTPUT, windowsHide: true }
  return new Promise((succeed, fail) => {
    execFile(adb.executable, [...target, ...args], settings, (error, stdout, stderr) => {
      const unreported = (FAILED_QUIETLY.exec(stderr) ?? CUT_SHORT.exec(stdout))?.[0].replace(/\s+/g, ' ')
      if (!error && unreported) return fail(new DeviceError('refused', `adb ${args[0]} failed: ${unreported}`))
      if (!error) return succeed(stdout)
      if (error.killed)
        return fail(new DeviceError('no-reply', `adb ${args[0]} did not answer within ${timeout / 1000} s`))
      const said = stderr.trim() || stdout.trim() || error.message
      const isGone = /device (offline|unauthorized|.*not found)|no devices|cannot connect to daemon/.test(said)
      fail(new DeviceError(isGone ? 'session-lost' : 'refused', `adb ${args[0]} failed: ${said}`))
    })
  })
}

/** Runs programs on the device, one after the other. Each word stays one argument. */
export function runOnDevice(adb: Adb, ...commands: string[][]): Promise<string> {
  return runAdb(adb, ['shell', commands.map((words) => words.map(shellWord).join(' ')).join('; ')])
}

/** Quotes a value for the device's shell, to which adb and Appium hand their arguments joined by spaces. */
export function shellWord(value: string): string {
  return /^[\w./:@+-]+$/.test(value) ? value : `'${value.replaceAll("'", String.raw`'\''`)}'`
}
