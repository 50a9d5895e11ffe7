import { runOnDevice } from './adb.ts'
import { NOT_RUNNING } from './apps.ts'
import { type Crash, DeviceError } from './device.ts'
import type { Wire } from './wire.ts'

const WATCHING = { doing: 'see whether the app still runs' }
/** Of `mobile: queryAppState`. */
const IN_FRONT = 4
const TIME_TO_START = 5000

interface WatchedApp {
  /** The process's id, or `running` where the server will not tell it. */
  process?: string
  launchedAt?: number
  /** Those that were seen in front, the latest last. */
  activities: string[]
}

/**
 * Notices that an app has died, on a phone that gives no logcat.
 *
 * With a shell, it compares process ids. With none, it can only ask whether the app runs, and Android at once starts a
 * crashed app again if it has an earlier activity to go back to. So such a return, with no Back, leaves a doubt.
 */
export class ProcessWatch {
  readonly #apps = new Map<string, WatchedApp>()
  readonly #crashes: Crash[] = []
  #doubt?: string
  #backs = 0
  #hasShell = true
  #looking?: Promise<void>

  /** @param appPackage With none, each app that comes to the front is watched. */
  constructor(
    private readonly wire: Wire,
    private readonly appPackage?: string,
  ) {
    if (appPackage) this.#apps.set(appPackage, { activities: [] })
  }

  /** Looks in the background. */
  keepUp(): void {
    if (!this.#looking) this.#look(false).catch(() => {})
  }

  /** Unless `quick`, it throws when no crash was seen and yet one cannot be ruled out. */
  async read(quick: boolean): Promise<Crash[]> {
    await this.#look(!quick)
    if (!quick && this.#doubt && this.#crashes.length === 0) throw new DeviceError('refused', this.#doubt)
    return [...this.#crashes]
  }

  /** Call it before the app is stopped on purpose. */
  async release(appPackage: string): Promise<void> {
    await this.#look(false)
    this.#apps.set(appPackage, { activities: [] })
  }

  noteLaunch(appPackage: string): void {
    this.#apps.set(appPackage, { ...this.#apps.get(appPackage), launchedAt: Date.now(), activities: [] })
  }

  /** The test is about to go back, or to follow a link, which may lead to an earlier activity. */
  expectReturn(): void {
    this.#backs += 1
  }

  #look(isFinal: boolean): Promise<void> {
    const earlier = this.#looking?.catch(() => {}) ?? Promise.resolve()
    const looking = earlier
      .then(() => this.#lookAtAll(isFinal))
      .finally(() => {
        if (this.#looking === looking) this.#looking = undefined
      })
    this.#looking = looking
    return looking
  }

  async #lookAtAll(isFinal: boolean): Promise<void> {
    const inFront = !this.appPackage && (await this.wire.mobile<string | null>('getCurrentPackage', {}, WATCHING))
    if (inFront && !this.#apps.has(inFront)) this.#apps.set(inFront, { activities: [] })
    const processIds = await this.#processIds()
    for (const [name, app] of this.#apps) {
      const process = processIds ? processIds.get(name) : await this.#askServer(name, app)
      const isDue = app.launchedAt !== undefined && (isFinal || Date.now() - app.launchedAt > TIME_TO_START)
      const hasDied = app.process ? process !== app.process : isDue && !process
      if (hasDied) {
        const summary = 'its process ended, and there is no logcat to say why'
        this.#crashes.push({ kind: 'exit', package: name, summary, stack: '' })
      }
      if (hasDied || process) app.launchedAt = undefined
      app.process = process
    }
  }

  async #processIds(): Promise<Map<string, string> | undefined> {
    if (!this.#hasShell) return undefined
    const { adb } = this.wire.session
    const table = adb
      ? await runOnDevice(adb, ['ps', '-A'])
      : await this.wire.mobile<string>('shell', { command: 'ps', args: ['-A'] }, WATCHING).catch(() => undefined)
    const rows = Array.from(String(table).matchAll(/^\S+\s+(\d+)\s.*\s(\S+)\r?$/gm))
    if (rows.length > 0) return new Map(rows.map(([, id = '', name = '']) => [name, id]))
    this.#hasShell = false
    for (const app of this.#apps.values()) app.process &&= 'running'
    return undefined
  }

  async #askServer(name: string, app: WatchedApp): Promise<string | undefined> {
    const state = await this.wire.mobile<number>('queryAppState', { appId: name }, WATCHING)
    const activity = state === IN_FRONT && (await this.wire.mobile<string | null>('getCurrentActivity', {}, WATCHING))
    if (activity) this.#follow(name, app.activities, activity)
    return state > NOT_RUNNING ? 'running' : undefined
  }

  #follow(name: string, activities: string[], activity: string): void {
    const place = activities.indexOf(activity)
    if (place === -1) {
      activities.push(activity)
      this.#backs = 0
      return
    }
    const left = activities.splice(place + 1)
    if (left.length === 0) return
    if (this.#backs > 0) this.#backs -= 1
    else {
      this.#doubt ??=
        `${name} went from ${left.at(-1)} back to ${activity}, as it also would after a crash. ` +
        'To tell the two apart, the server must give logcat or allow `mobile: shell`.'
    }
  }
}
