import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { raceSignal } from 'race-signal'
import { DeviceError } from '../../device/device.ts'
import { messageOf, UsageError } from '../../core/errors.ts'
import type { Lease, Leases } from '../host.ts'
import { AppiumServers } from './appium.ts'
import { chooseDevices } from './choose.ts'
import type { PoolOptions } from './options.ts'
import { type Connection, DeviceSlot } from './slot.ts'

const CLOSING_TIME = 15_000

interface Member {
  slot: DeviceSlot
  /** `blocked` is connecting, but behind another run's lock. */
  state: 'free' | 'connecting' | 'blocked' | 'leased'
  cancel?: AbortController
  /** `upTo` is the last waiter that had arrived by then; for a later one the device is tried again. */
  failure?: { error: unknown; upTo: number }
}

interface Waiter {
  number: number
  leaseId: string
  resolve(lease: Lease): void
  reject(error: unknown): void
}

/**
 * Shares the run's devices among its workers, one lease a device, first come first served.
 * A waiter takes whichever device is ready first and never needs a second, so two runs cannot deadlock.
 */
export class DevicePool implements Leases {
  readonly #options: PoolOptions
  readonly #servers: AppiumServers
  readonly #leased = new Map<string, Member>()
  /** Leases that have not been released, with or without a device. */
  readonly #unreleased = new Set<string>()
  readonly #stopping = new AbortController()
  #members: Member[] = []
  #choosing?: Promise<void>
  #waiters: Waiter[] = []
  #arrivals = 0
  #stopped?: Promise<void>

  /** Nothing starts before the first `acquire` or `warmUp`. */
  constructor(options: PoolOptions) {
    this.#options = options
    this.#servers = options.appium ?? new AppiumServers(options.env)
  }

  async acquire(signal: AbortSignal): Promise<Lease> {
    signal.throwIfAborted()
    await this.#choose()
    return this.#wait(randomUUID(), signal, 'last')
  }

  /** Starts on a device that is about to be wanted. What goes wrong is left for `acquire` to find and report. */
  async warmUp(): Promise<void> {
    try {
      await this.#choose()
    } catch {
      return
    }
    const [first] = this.#members
    const isWanted = !this.#stopping.signal.aborted && this.#members.every(({ state }) => state === 'free')
    if (first && isWanted) await this.#connect(first)
  }

  /** The lease keeps its id, also on another device, and also after a renewal that found none. */
  async renew(leaseId: string, signal: AbortSignal): Promise<Lease> {
    signal.throwIfAborted()
    this.#stopping.signal.throwIfAborted()
    if (!this.#unreleased.has(leaseId)) throw new DeviceError('session-lost', 'This lease has been released.')
    const member = this.#leased.get(leaseId)
    if (!member) return this.#wait(leaseId, signal, 'first')
    try {
      const connecting = member.slot.connect({
        signal: AbortSignal.any([signal, this.#stopping.signal]),
        onBlocked() {},
      })
      return { id: leaseId, ...(await raceSignal(connecting, signal)) }
    } catch (error) {
      signal.throwIfAborted()
      if (this.#leased.get(leaseId) !== member) throw error
      this.#leased.delete(leaseId)
      member.state = 'free'
      // The waiter that is about to be added counts as having tried this device.
      this.#noteFailure(member, error, this.#arrivals + 1)
      return this.#wait(leaseId, signal, 'first')
    }
  }

  async release(leaseId: string): Promise<void> {
    const member = this.#leased.get(leaseId)
    if (member) member.state = 'free'
    this.#leased.delete(leaseId)
    this.#unreleased.delete(leaseId)
    for (const waiter of this.#waiters.filter((candidate) => candidate.leaseId === leaseId)) {
      waiter.reject(new DeviceError('session-lost', 'The lease was released while it was being renewed.'))
    }
    this.#dispatch()
  }

  /** The other runs that wait for the device of this lease. */
  waitingFor(leaseId: string): string[] {
    return this.#leased.get(leaseId)?.slot.waiting() ?? []
  }

  /** Lets other runs have the devices that no one here is using. The next `acquire` takes them again. */
  async idle(): Promise<void> {
    if (this.#waiters.length > 0) return
    const unused = this.#members.filter(({ state }) => state !== 'leased')
    await Promise.all(unused.map(({ slot }) => slot.close()))
  }

  /** Closes the sessions, frees the locks, and stops Appium and the device sources. */
  stop(): Promise<void> {
    this.#stopped ??= this.#stop()
    return this.#stopped
  }

  async #stop(): Promise<void> {
    const reason = new DeviceError('session-lost', 'The run has ended.')
    this.#stopping.abort(reason)
    for (const waiter of this.#waiters) waiter.reject(reason)
    await this.#choosing?.catch(() => {})
    const limit = new AbortController()
    const closed = Promise.all(this.#members.map(({ slot }) => slot.finish(limit.signal)))
    // Appium cannot be told to give up a session that it is still opening, only be ended.
    await Promise.race([closed, sleep(CLOSING_TIME, undefined, { ref: false })])
    // A phone that has come back may still be booting, which takes minutes.
    limit.abort(reason)
    await this.#servers.stop()
    await Promise.all(this.#members.map(({ slot }) => slot.stop()))
  }

  /** A failure is not remembered, so that in watch mode a phone can still be plugged in. */
  #choose(): Promise<void> {
    this.#stopping.signal.throwIfAborted()
    this.#choosing ??= chooseDevices(this.#options).then(
      (choices) => {
        const slots = choices.map((choice, index) => new DeviceSlot(choice, index, this.#options, this.#servers))
        this.#members = slots.map((slot) => ({ slot, state: 'free' }))
      },
      (error: unknown) => {
        this.#choosing = undefined
        throw error
      },
    )
    return this.#choosing
  }

  #wait(leaseId: string, signal: AbortSignal, place: 'first' | 'last'): Promise<Lease> {
    signal.throwIfAborted()
    this.#stopping.signal.throwIfAborted()
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        signal.removeEventListener('abort', giveUp)
        this.#waiters = this.#waiters.filter((other) => other !== waiter)
      }
      const giveUp = (): void => {
        waiter.reject(signal.reason)
        this.#dispatch()
      }
      const waiter: Waiter = {
        number: ++this.#arrivals,
        leaseId,
        resolve(lease) {
          leave()
          resolve(lease)
        },
        reject(error) {
          leave()
          reject(error)
        },
      }
      signal.addEventListener('abort', giveUp)
      this.#waiters = place === 'first' ? [waiter, ...this.#waiters] : [...this.#waiters, waiter]
      this.#dispatch()
    })
  }

  /** Runs after every change: readies a device for each waiter, and fails those for whom none is left. */
  #dispatch(): void {
    if (this.#stopping.signal.aborted) return
    if (this.#waiters.length === 0) {
      // A place in another run's queue would get us a device that we no longer need.
      for (const member of this.#members) if (member.state === 'blocked') member.cancel?.abort()
      return
    }
    const underWay = this.#members.filter(({ state }) => state === 'connecting').length
    const candidates = this.#members
      .filter((member) => member.state === 'free' && this.#waiters.some((waiter) => !hasFailedFor(member, waiter)))
      .sort((a, b) => costOf(a) - costOf(b))
    // A device that is already open is always offered: it is ready long before one that is still starting.
    const wanted = candidates.filter(({ slot }, place) => place < this.#waiters.length - (slot.isOpen ? 0 : underWay))
    for (const member of wanted) void this.#connect(member)

    for (const waiter of this.#waiters) {
      if (this.#members.every((member) => member.state === 'free' && hasFailedFor(member, waiter))) {
        waiter.reject(this.#noDeviceLeft())
      }
    }
  }

  async #connect(member: Member): Promise<void> {
    member.state = 'connecting'
    member.cancel = new AbortController()
    const signal = AbortSignal.any([member.cancel.signal, this.#stopping.signal])
    const onBlocked = (isBlocked: boolean): void => {
      member.state = isBlocked ? 'blocked' : 'connecting'
      this.#dispatch()
    }
    try {
      this.#handOut(member, await member.slot.connect({ signal, onBlocked }))
    } catch (error) {
      member.state = 'free'
      if (!signal.aborted) this.#noteFailure(member, error, this.#arrivals)
    }
    this.#dispatch()
  }

  #handOut(member: Member, connection: Connection): void {
    const [waiter] = this.#waiters
    member.failure = undefined
    member.state = waiter ? 'leased' : 'free'
    if (!waiter) return
    this.#leased.set(waiter.leaseId, member)
    this.#unreleased.add(waiter.leaseId)
    waiter.resolve({ id: waiter.leaseId, ...connection })
  }

  #noteFailure(member: Member, error: unknown, upTo: number): void {
    const isNews = !member.failure || messageOf(member.failure.error) !== messageOf(error)
    if (isNews && this.#members.length > 1) this.#options.notice(`A device cannot be used. ${messageOf(error)}`)
    member.failure = { error, upTo }
  }

  #noDeviceLeft(): unknown {
    const errors = this.#members.map(({ failure }) => failure?.error)
    if (errors.length === 1) return errors[0]
    const message = ['No device can be used:', ...new Set(errors.map(messageOf))].join('\n- ')
    return errors.every((error) => error instanceof UsageError)
      ? new UsageError(message)
      : new DeviceError('session-lost', message)
  }
}

function hasFailedFor({ failure }: Member, waiter: Waiter): boolean {
  return failure !== undefined && failure.upTo >= waiter.number
}

function costOf({ slot, failure }: Member): number {
  if (slot.isOpen) return 0
  return failure ? 2 : 1
}
