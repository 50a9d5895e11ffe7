import { type ChildProcess, spawn } from 'node:child_process'
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import type { Socket } from 'node:net'
import { tmpdir } from 'node:os'
import { basename, dirname, join } from 'node:path'
import { ADB_NAME, type Adb, type Env, findAdb } from '../../device/adb.ts'
import { DeviceError } from '../../device/device.ts'
import { exchange } from '../../device/http.ts'
import { UsageError } from '../../core/errors.ts'
import { LAUNCHER } from './appium-launcher.ts'
import { freePort } from './free-port.ts'

const require = createRequire(import.meta.url)

const HOST = '127.0.0.1'
const DRIVER = 'appium-uiautomator2-driver'
const START_TIMEOUT = 90_000

/** An Appium server of our own. Once it has started, all that it prints is thrown away. */
export class PrivateAppium {
  readonly url: string
  readonly ready: Promise<void>
  readonly #child: ChildProcess
  readonly #ended: Promise<void>
  #isAlive = true

  static async spawn(adb: Adb, env: Env): Promise<PrivateAppium> {
    if (process.versions.pnp) {
      throw new UsageError(
        "Appium cannot run under Yarn's Plug'n'Play, as adb must read its APKs from real files. " +
          'Run `yarn config set nodeLinker node-modules`, and then `yarn install`.',
      )
    }
    return new PrivateAppium(await freePort(), adb, env)
  }

  private constructor(port: number, adb: Adb, env: Env) {
    const driver = driverManifest()
    const home = makeHome(dirname(driver))
    const sdk = sdkFor(adb.executable, home)
    const args = [require.resolve('appium'), driver, home, HOST, `${port}`]
    const child = spawn(process.execPath, ['-e', LAUNCHER, ...args], {
      cwd: home,
      env: { ...withoutAppiumSettings(env), ...adb.env, APPIUM_HOME: home, ANDROID_HOME: sdk, ANDROID_SDK_ROOT: sdk },
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
      // In a group of its own, Ctrl-C does not kill the adb commands that close its sessions.
      // On Windows a detached process has no console, so each of those commands would open a window.
      detached: process.platform !== 'win32',
      windowsHide: true,
    })
    this.url = `http://${HOST}:${port}`
    this.#child = child
    this.#ended = new Promise<unknown>((resolve) => child.once('exit', resolve).on('error', resolve)).then(() => {
      this.#isAlive = false
      this.#killGroup()
      try {
        rmSync(home, { recursive: true, force: true })
      } catch {
        // Windows keeps a folder in which an adb command is still running.
      }
    })
    this.ready = this.#awaitStart()
    // It is started ahead of need, so no one may be waiting yet.
    this.ready.catch(() => {})
  }

  get pid(): number | undefined {
    return this.#child.pid
  }

  get isAlive(): boolean {
    return this.#isAlive
  }

  /** Tells the child which lock tickets to remove if we die. */
  noteTicket(ticket: string, held: boolean): void {
    if (this.#child.connected) this.#child.send({ ticket, held }, () => {})
  }

  /** Whether it still answers, apart from any session. */
  async answers(timeout: number): Promise<boolean> {
    try {
      await this.ready
      const request = { method: 'GET', headers: {}, signal: AbortSignal.timeout(timeout) }
      return (await exchange(`${this.url}/status`, request)).status === 200
    } catch {
      return false
    }
  }

  /** Ends it at once: close its sessions first. */
  async kill(): Promise<void> {
    this.#child.ref()
    this.#child.kill('SIGKILL')
    await this.#ended
  }

  async #awaitStart(): Promise<void> {
    const stderr = this.#child.stderr as Socket
    let printed = ''
    const collect = (chunk: string): void => void (printed += chunk)
    stderr.setEncoding('utf8').on('data', collect)
    const timer = setTimeout(() => void this.kill(), START_TIMEOUT)
    const started = new Promise((resolve) => this.#child.once('message', resolve))
    const outcome = await Promise.race([started, this.#ended])
    clearTimeout(timer)

    stderr.off('data', collect).resume().unref()
    this.#child.unref()
    this.#child.channel?.unref()
    if (outcome !== 'ready')
      throw new DeviceError('session-lost', `Appium did not start. ${printed.slice(-2000)}`.trim())
  }

  /** Its `adb logcat` and `am instrument` would otherwise run on. */
  #killGroup(): void {
    try {
      if (this.pid && process.platform !== 'win32') process.kill(-this.pid, 'SIGKILL')
    } catch {
      // Nothing was left.
    }
  }
}

/** The path of the driver's package.json. */
export function driverManifest(): string {
  return require.resolve(`${DRIVER}/package.json`)
}

/** Appium finds only the drivers in its home, not those that are installed beside it. */
function makeHome(driverFolder: string): string {
  const home = mkdtempSync(join(tmpdir(), 'vitest-android-appium-'))
  mkdirSync(join(home, 'node_modules'))
  symlinkSync(driverFolder, join(home, 'node_modules', DRIVER), 'junction')
  // Appium takes the nearest such file, in any folder above too. Another's could turn on a log or insecure features.
  writeFileSync(join(home, '.appiumrc.json'), '{ "server": {} }')
  return home
}

/** Appium looks for adb only in an SDK, so an adb that stands alone gets one made round it. */
function sdkFor(executable: string, home: string): string {
  const inSdk = [executable, realpathSync(executable)].find(
    (path) => basename(path) === ADB_NAME && basename(dirname(path)) === 'platform-tools',
  )
  if (inSdk) return dirname(dirname(inSdk))
  const sdk = join(home, 'sdk')
  mkdirSync(sdk)
  symlinkSync(dirname(executable), join(sdk, 'platform-tools'), 'junction')
  return sdk
}

function withoutAppiumSettings(env: Env): Env {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !/^(APPIUM_|NODE_OPTIONS$)/.test(name)))
}

/** The run's Appium servers: one for each adb, made on first use and replaced when dead. */
export class AppiumServers {
  readonly #servers = new Map<string, Promise<PrivateAppium>>()
  #isStopped = false

  constructor(private readonly env: Env) {}

  /** It may still be starting: await its `ready`. */
  for(adb: Adb): Promise<PrivateAppium> {
    if (this.#isStopped) return Promise.reject(new DeviceError('session-lost', 'The run has ended.'))
    // The port is a capability of each session, so one server can use several.
    const key = JSON.stringify([adb.executable, { ...adb.env, ANDROID_ADB_SERVER_PORT: '' }])
    const spawnOne = (): Promise<PrivateAppium> => PrivateAppium.spawn(adb, this.env)
    const last = this.#servers.get(key)
    const next = last ? last.then((server) => (server.isAlive ? server : spawnOne()), spawnOne) : spawnOne()
    this.#servers.set(key, next)
    return next
  }

  /** For the adb that the environment names. What goes wrong is left for the first test that needs a phone to find and report. */
  async startAhead(): Promise<void> {
    try {
      await this.for(findAdb(this.env))
    } catch {}
  }

  async stop(): Promise<void> {
    this.#isStopped = true
    await Promise.allSettled([...this.#servers.values()].map(async (server) => (await server).kill()))
  }
}
