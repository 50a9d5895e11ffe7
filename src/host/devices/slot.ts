import { statSync } from 'node:fs'
import { type Adb, findAdb, runAdb } from '../../device/adb.ts'
import { addressOf } from '../../device/address.ts'
import { DeviceError } from '../../device/device.ts'
import { eventually } from '../../device/eventually.ts'
import { unlessRefused } from '../../device/faults.ts'
import type { AppiumSession } from '../../device/session.ts'
import { recoverPhoneState } from '../../device/state/phone-state.ts'
import { Wire } from '../../device/wire.ts'
import { UsageError } from '../../core/errors.ts'
import type { DeviceDetails } from '../../trace/record.ts'
import type { DeviceSource } from '../host.ts'
import type { AppiumServers, PrivateAppium } from './appium.ts'
import { type Choice, problemWith } from './choose.ts'
import { closeSession } from './close-session.ts'
import { freePort } from './free-port.ts'
import { checkHelperApps } from './helper-apps.ts'
import { keepAlive } from './keep-alive.ts'
import { DeviceLock } from './lock.ts'
import { dismissOldAnr, dropLogHistory, markLog, openSession, sessionOnDevice, unlock } from './open-session.ts'
import type { PoolOptions } from './options.ts'
import { changeSettings, restoreSettings } from './phone-settings.ts'
import { awaitBoot, installApk, installApkRemotely, requireApp, requireAppRemotely, reversePort } from './prepare.ts'

const HEALTH_TIMEOUT = 5000
/** How long a device that has just dropped off gets to come back, as one with a loose cable does. */
const RECONNECT_TIME = 3000
/** If we are killed, no one closes a remote session, so its server must. In seconds. */
const REMOTE_IDLE_LIMIT = 900

export interface Connection {
  device: DeviceDetails
  session: AppiumSession
}

interface ConnectRequest {
  signal: AbortSignal
  /** Told when the device turns out to be held by another run, and when it no longer is. */
  onBlocked(isBlocked: boolean): void
}

/** One device of the run: its lock, its set-up and its Appium session. */
export class DeviceSlot {
  #source?: ReturnType<DeviceSource['start']>
  #lock?: DeviceLock
  #appium?: PrivateAppium
  #connection?: Connection
  /** Set while the device has our settings and reversed ports. */
  #changed?: Adb
  /** It was out of reach when we let go of it, and so still has our settings. */
  #isLeftChanged = false
  #stopKeepingAlive?: () => void
  /** When the apk that we installed was built. In watch mode it may be built again. */
  #installedBuild?: number
  #hasWorked = false
  #work: Promise<unknown> = Promise.resolve()

  constructor(
    private readonly choice: Choice,
    private readonly index: number,
    private readonly options: PoolOptions,
    private readonly servers: AppiumServers,
  ) {}

  get isOpen(): boolean {
    return this.#connection !== undefined
  }

  /** The other runs that wait for this device while we hold it. */
  waiting(): string[] {
    return this.#lock?.waiting() ?? []
  }

  /** The open session if it still answers, else a new one. After a failure nothing is held. */
  connect(request: ConnectRequest): Promise<Connection> {
    return this.#inTurn(async () => {
      if (this.#connection && (await answers(this.#connection.session))) return this.#connection
      const wasOpen = this.isOpen
      try {
        await this.#closeSession()
        const { server } = this.options
        const connection = await (server ? this.#openRemote(server, request) : this.#openLocal(request, wasOpen))
        this.#hasWorked = true
        return connection
      } catch (error) {
        await this.#letGo()
        throw error
      }
    })
  }

  /** Gives up the session and the lock. */
  close(): Promise<void> {
    return this.#inTurn(() => this.#letGo())
  }

  /** Closes for the last time. A device that dropped off and has come back is opened once more, to be put back as it was. */
  async finish(limit: AbortSignal): Promise<void> {
    await this.close()
    if (!this.#isLeftChanged) return
    // A run that holds it now has put it back itself.
    const taken = new AbortController()
    const signal = AbortSignal.any([limit, taken.signal])
    await this.connect({ signal, onBlocked: (isBlocked) => isBlocked && taken.abort() }).catch(() => {})
    await this.close()
  }

  async stop(): Promise<void> {
    await this.close()
    const started = await this.#source?.catch(() => undefined)
    await started?.stop()
  }

  #inTurn<T>(task: () => Promise<T>): Promise<T> {
    const done = this.#work.then(task)
    this.#work = done.catch(() => {})
    return done
  }

  async #openLocal(request: ConnectRequest, wasOpen: boolean): Promise<Connection> {
    const { app, env, reversePorts = [] } = this.options
    const { serial = '', env: sourceEnv } = await this.#identify()
    const found = findAdb({ ...env, ...sourceEnv })
    const adb = { executable: found.executable, env: { ...found.env, ...sourceEnv }, serial }
    await this.#requireOnline(adb, wasOpen ? RECONNECT_TIME : 0, request.signal)

    request.signal.throwIfAborted()
    // Appium loads while we wait for the lock and install the app.
    await this.servers.for(adb)
    const adbPort = Number(adb.env.ANDROID_ADB_SERVER_PORT)
    if (await this.#takeLock(`${adbPort} ${serial}`, serial, request)) await this.#requireOnline(adb, 0, request.signal)

    await awaitBoot(adb, request.signal, (text) => this.options.notice(text))
    if (app.apk) await this.#installOnce(adb, app.apk, request.signal)
    if (app.package) await requireApp(adb, app.package)
    const skips = await checkHelperApps(adb)
    this.#changed = adb
    await changeSettings(adb, this.options).catch(unlessRefused)
    for (const port of reversePorts) await reversePort(adb, port)

    const [appium, logMark] = await Promise.all([this.#liveAppium(adb), markLog(adb)])
    request.signal.throwIfAborted()
    const systemPort = await freePort()
    const session = await openSession(appium.url, {
      ...skips,
      'appium:udid': serial,
      'appium:adbPort': adbPort,
      'appium:systemPort': systemPort,
      'appium:newCommandTimeout': 0,
    })
    return this.#adopt({ ...session, adb, onDevice: await sessionOnDevice(systemPort) }, serial, logMark)
  }

  async #openRemote(server: NonNullable<PoolOptions['server']>, request: ConnectRequest): Promise<Connection> {
    const { app } = this.options
    const { serial: listed } = await this.#identify()
    const serial = listed ?? textOf(server.capabilities?.['appium:udid'])
    // With no serial, the server does the sharing out.
    if (serial) await this.#takeLock(`${addressOf(server.url).base} ${serial}`, serial, request)

    const chosen = { ...server.capabilities, ...(serial && { 'appium:udid': serial }) }
    // With no adb of our own, the instrumentation turns animations off, and on again when it ends.
    const ours = {
      'appium:newCommandTimeout': REMOTE_IDLE_LIMIT,
      'appium:disableWindowAnimation': !this.options.animations,
    }
    const session = await openSession(server.url, ours, chosen)
    const connection = await this.#adopt(session, serial)
    this.#stopKeepingAlive = keepAlive(session, chosen)
    const wire = new Wire(session)
    if (await dismissOldAnr(wire)) {
      this.options.notice(`Put away an "isn't responding" dialog that ${connection.device.serial} showed at the start.`)
    }
    // A grid or a cloud may have given us another device, or a wiped one, so each session gets the app.
    if (app.apk) await installApkRemotely(wire, app.apk)
    if (app.package) await requireAppRemotely(wire, app.package, connection.device.serial)
    return connection
  }

  async #identify(): Promise<{ serial?: string; env: Record<string, string> }> {
    if (typeof this.choice !== 'object') return { serial: this.choice, env: {} }
    this.#source ??= this.choice.start()
    return this.#source
  }

  async #requireOnline(adb: Adb & { serial: string }, patience: number, signal: AbortSignal): Promise<void> {
    let problem: string | undefined
    await eventually(async () => !(problem = await problemWith(adb, adb.serial)), patience, { every: 250, signal })
    if (problem) throw this.#hasWorked ? new DeviceError('session-lost', problem) : new UsageError(problem)
  }

  /** Says whether it had to wait. */
  async #takeLock(key: string, serial: string, request: ConnectRequest): Promise<boolean> {
    if (this.#lock) return false
    const lock = new DeviceLock(key, this.options.owner)
    let hasWaited = false
    await lock.take(request.signal, (holder) => {
      hasWaited = true
      this.options.notice(`Waiting for ${serial}, which is in use by ${holder}.`)
      request.onBlocked(true)
    })
    this.#lock = lock
    request.onBlocked(false)
    // The run before us may have installed its own build.
    if (hasWaited) this.#installedBuild = undefined
    return hasWaited
  }

  async #installOnce(adb: Adb, apk: string, signal: AbortSignal): Promise<void> {
    const build = statSync(apk, { throwIfNoEntry: false })?.mtimeMs
    if (this.#installedBuild === undefined || build !== this.#installedBuild) await installApk(adb, apk, signal)
    this.#installedBuild = build
  }

  async #liveAppium(adb: Adb): Promise<PrivateAppium> {
    let appium = await this.servers.for(adb)
    await appium.ready
    if (!(await appium.answers(HEALTH_TIMEOUT))) {
      await appium.kill()
      appium = await this.servers.for(adb)
      await appium.ready
    }
    // If we are killed, Appium goes on to close the session, which would end one that the next run had opened.
    if (this.#lock && appium.pid) {
      this.#lock.shareWith(appium.pid)
      appium.noteTicket(this.#lock.path, true)
    }
    this.#appium = appium
    return appium
  }

  async #adopt(session: AppiumSession, serial: string | undefined, logMark?: string): Promise<Connection> {
    const { capabilities } = session
    const device = {
      serial:
        serial ?? textOf(capabilities.deviceUDID ?? capabilities.udid ?? capabilities.deviceName) ?? 'remote device',
      index: this.index,
      model: textOf(capabilities.deviceModel),
      androidVersion: textOf(capabilities.platformVersion),
      screenSize: textOf(capabilities.deviceScreenSize),
    }
    this.#connection = { device, session }
    const wire = new Wire(session)
    const [hasLog] = await Promise.all([dropLogHistory(wire, logMark), unlock(wire, device.serial)])
    if (!hasLog) {
      session.hasNoLog = true
      this.options.notice(
        `${device.serial} gives no logcat, so a crash will be known by the app's process, with no stack.`,
      )
    }
    return this.#connection
  }

  async #closeSession(): Promise<void> {
    const session = this.#connection?.session
    this.#connection = undefined
    this.#stopKeepingAlive?.()
    if (session) await closeSession(session)
  }

  async #letGo(): Promise<void> {
    const adb = this.#changed
    const ports = this.options.reversePorts ?? []
    // A worker that was killed has not put back its test's changes.
    if (this.#connection) await recoverPhoneState(this.#connection.session).catch(() => {})
    const removals = adb ? ports.map((port) => runAdb(adb, ['reverse', '--remove', `tcp:${port}`])) : []
    await Promise.allSettled([this.#closeSession(), ...removals])
    // If the device stays away, the next run does this.
    if (adb) this.#isLeftChanged = await restoreSettings(adb).then(() => false, isOutOfReach)
    this.#changed = undefined
    if (this.#lock) this.#appium?.noteTicket(this.#lock.path, false)
    this.#lock?.release()
    this.#lock = undefined
  }
}

/** One request that goes all the way to the on-device server and reads no screen. */
async function answers(session: AppiumSession): Promise<boolean> {
  try {
    await new Wire(session, HEALTH_TIMEOUT).get('/window/rect', { doing: 'reach the device' })
    return true
  } catch {
    return false
  }
}

function isOutOfReach(error: unknown): boolean {
  return error instanceof DeviceError && error.kind !== 'refused'
}

function textOf(value: unknown): string | undefined {
  return typeof value === 'string' && value !== '' ? value : undefined
}
