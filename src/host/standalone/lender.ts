import { IS_CI } from '../../core/ci.ts'
import { UsageError } from '../../core/errors.ts'
import { eventually } from '../../device/eventually.ts'
import { installApk, requireApp } from '../devices/prepare.ts'
import type { DeviceSource, Host, Lease } from '../host.ts'
import { type AndroidOptions, type ResolvedOptions, resolveOptions } from '../options.ts'
import { originOf, type QueuedTask, withStudiosPhone } from './daemon.ts'
import { type Run, type Environment, startRun } from '../start.ts'

/** How long the device stays ours after its last use. An assistant's next call often comes sooner. */
const LINGER = 5000

/** What one task may set for itself. */
export type Changes = Pick<AndroidOptions, 'app' | 'model' | 'timeouts' | 'budget'> & { serial?: string }

type StartedSource = Awaited<ReturnType<DeviceSource['start']>>

/** Lends out phones outside Vitest, under the same lock, and holds none while it has no use for it. */
export class Lender {
  /** By device. */
  private readonly pools = new Map<string | undefined, Run>()
  private readonly lent = new Set<Lease>()
  private readonly arriving = new Set<{ serial?: string }>()
  private readonly sources: DeviceSource[]
  private started?: Promise<StartedSource>[]
  private lingering?: NodeJS.Timeout

  /** @param how.usesStudio take a turn on the phone of the project's Studio, whenever that is running */
  constructor(
    private readonly options: AndroidOptions,
    readonly environment: Environment,
    private readonly how: { usesStudio?: boolean } = {},
  ) {
    this.sources = [options.devices ?? []].flat().filter((device) => typeof device === 'object')
  }

  /** Throws a UsageError for changes that are not valid. */
  resolve({ serial, app, ...changes }: Changes = {}): ResolvedOptions {
    const devices = serial && this.sources.length === 0 ? [serial] : this.options.devices
    // Another app must not get this one's activity or APK, or have its data cleared.
    const { package: configured, permissions, lock, reset } = this.options.app ?? {}
    const isOtherApp = app?.package !== undefined && app.package !== configured
    const inherited = isOtherApp ? { permissions, lock, reset: reset === 'none' ? reset : undefined } : this.options.app
    const input = { ...this.options, ...changes, app: { ...inherited, ...app }, devices }
    return { ...resolveOptions(input, { ci: false, update: false }), baselines: IS_CI ? 'none' : 'new' }
  }

  /** The models that a task gets unless it brings its own. */
  models(): Host['models'] {
    return this.host().models
  }

  /** Settings, models, recordings and a token budget for one task. Its pool is never used, so it starts nothing. */
  host(changes?: Changes): Run {
    return startRun(this.resolve(changes), this.environment)
  }

  /** The devices that the options bring up themselves. All pools share them. */
  startSources(): Promise<StartedSource[]> {
    this.started ??= this.sources.map((source) => source.start())
    return Promise.all(this.started)
  }

  /** Lends a phone that has the task's app, after installing the APK `install`. */
  async withPhone(
    { install, ...changes }: Changes & { install?: string },
    signal: AbortSignal,
    work: (host: Host, lease: Lease) => Promise<void>,
    task: QueuedTask,
  ): Promise<void> {
    const own = this.host(changes)
    const use = async (lease: Lease, apk = install): Promise<void> => {
      const { adb } = lease.session
      const app = own.settings.app.package
      // Each time, since the task before may have installed another build.
      if (adb && apk) await installApk(adb, apk, signal)
      if (adb && app) await requireApp(adb, app)
      await work(own, lease)
    }
    // A pool of our own would install the APK of the options itself.
    const { apk } = this.resolve(changes).app
    const borrowed = await this.borrow(changes.serial, signal, (lease) => use(lease, install ?? apk), task)
    if (!borrowed) await this.lend(changes.serial, signal, (lease) => use(lease))
    for (const problem of await own.recordings.problems()) this.environment.notice(problem)
  }

  /** For reading only: it shares the phone of a running task of ours, and does not wait for that task to end. */
  async look<T>(serial: string | undefined, signal: AbortSignal, read: (lease: Lease) => Promise<T>): Promise<T> {
    const borrowed = this.lent.size === 0 && (await this.borrow(serial, signal, read))
    if (borrowed) return borrowed.result
    const mayBeIt = (other: { serial?: string }): boolean => !serial || !other.serial || other.serial === serial
    const lent = (): Lease[] => [...this.lent].filter(({ device }) => mayBeIt(device))
    // Queueing behind a task that is about to get the phone would mean waiting for its end.
    await eventually(async () => lent().length > 0 || ![...this.arriving].some(mayBeIt), Infinity, { signal })
    const [lease, another] = lent()
    if (another) throw new UsageError('Tasks are running on several devices. Say which one with device_serial.')
    return lease ? read(lease) : this.lend(serial, signal, read)
  }

  async close(): Promise<void> {
    clearTimeout(this.lingering)
    await Promise.all([...this.pools.values()].map((run) => run.stop()))
    await Promise.allSettled((this.started ?? []).map(async (source) => (await source).stop()))
  }

  /** The other runs that wait for the device of a lease that `lend` gave. */
  waitingFor(lease: Lease): string[] {
    return [...this.pools.values()].flatMap(({ leases }) => leases.waitingFor(lease.id))
  }

  /** Lends a phone of our own, as it is. */
  async lend<T>(
    serial: string | undefined,
    signal: AbortSignal,
    use: (lease: Lease, leases: Host['leases']) => Promise<T>,
  ): Promise<T> {
    const arrival = { serial }
    this.arriving.add(arrival)
    try {
      const { leases } = await this.poolFor(serial)
      const lease = await leases.acquire(signal)
      this.arriving.delete(arrival)
      this.lent.add(lease)
      try {
        return await use(lease, leases)
      } finally {
        this.lent.delete(lease)
        await leases.release(lease.id)
      }
    } finally {
      this.arriving.delete(arrival)
      clearTimeout(this.lingering)
      this.lingering = setTimeout(() => void this.letGo(), LINGER).unref()
    }
  }

  private async borrow<T>(
    given: string | undefined,
    signal: AbortSignal,
    use: (lease: Lease) => Promise<T>,
    task?: QueuedTask,
  ): Promise<{ result: T } | undefined> {
    if (!this.how.usesStudio) return undefined
    const { root, env, owner: from, notice } = this.environment
    const { devices } = this.options
    const listed = Array.isArray(devices) ? devices : [devices ? undefined : env.ANDROID_SERIAL || undefined]
    const named = given === undefined ? listed : [given]
    const serials = named.every((device) => typeof device === 'string') ? named : undefined
    const wanted = { serials, origin: originOf(this.options) }
    return withStudiosPhone(root, { wanted, from, task, signal, notice }, use)
  }

  private async poolFor(serial: string | undefined): Promise<Run> {
    const sources = await this.startSources()
    const started = sources.find((source) => serial === undefined || source.serial === serial)
    if (serial && sources.length > 0 && !started && !this.options.devices?.includes(serial)) {
      throw new UsageError(`There is no device ${serial} here, only ${sources.map((one) => one.serial).join(', ')}.`)
    }
    const key = started?.serial ?? serial
    let pool = this.pools.get(key)
    if (!pool) {
      const options = this.resolve({ serial })
      const chosen = started ? { start: async () => ({ ...started, stop: async () => {} }) } : serial
      const devices = chosen ? [chosen] : options.devices
      // The app may come with a task, so the pool must not insist on it.
      pool = startRun({ ...options, devices, app: { ...options.app, package: undefined } }, this.environment)
      this.pools.set(key, pool)
    }
    // Two pools may stand for one device.
    await this.letGo(pool)
    return pool
  }

  /** Lets other runs have the devices that are not lent. */
  async letGo(except?: Run): Promise<void> {
    const others = [...this.pools.values()].filter((pool) => pool !== except)
    await Promise.allSettled(others.map(({ leases }) => leases.idle()))
  }
}
