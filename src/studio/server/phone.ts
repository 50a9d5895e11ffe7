import { setTimeout as sleep } from 'node:timers/promises'
import { messageOf, UsageError } from '../../core/errors.ts'
import { redact } from '../../core/secrets.ts'
import type { Lease } from '../../host/host.ts'
import type { DeviceView, TurnView } from '../protocol.ts'
import { Mirror } from './mirror.ts'
import type { PhoneSource } from './supply.ts'

/** How Studio names itself to a run that waits for its phone. */
export const OWNER = 'vitest-android studio'

const PAUSED = 'Paused'
const POLL = 200
const RETRY = 1500
/** A session that has not answered for this long is asked before work is given to it. */
const TRUSTED_FOR = 3000

/** One piece of work's sole use of a phone. */
export interface PhoneTurn {
  readonly lease: Lease
  /** Aborted when the user stops the work, or Studio closes. */
  readonly signal: AbortSignal
  report(progress: string): void
  /** Set by work that takes instructions. */
  instruct?: (text: string) => void
}

export interface Request {
  title: string
  from: string
  /** It belongs to the open attempt, and may also run while a test is paused. */
  isByHand?: boolean
  signal?: AbortSignal
}

interface QueuedRequest extends Request {
  id: number
  since: number
  stopper: AbortController
  turn?: PhoneTurn
  progress?: string
  start(turn: PhoneTurn): Promise<void>
  refuse(error: unknown): void
}

let entries = 0

/** One device: its warm session, its queue and its live screen. */
export class Phone {
  readonly mirror: Mirror
  /** Set while the phone is ours and answers. */
  lease?: Lease
  /** Ends the attempt that sentences tried by hand share. Called before anyone else gets the phone. */
  endAttempt?: () => Promise<void>
  private status: DeviceView['status'] = 'idle'
  private detail?: string
  private known?: Lease['device']
  private queue: QueuedRequest[] = []
  private heardAt = 0
  private isInDoubt = false
  private wakeUp = new AbortController()
  private holding?: Promise<void>
  private renew?: () => Promise<Lease>

  constructor(
    readonly serial: string,
    private readonly supply: PhoneSource,
    private readonly closing: AbortSignal,
    private readonly onChange: () => void,
  ) {
    this.mirror = new Mirror({
      session: () => this.lease?.session,
      isBusy: () => this.queue.some(({ turn, progress }) => turn && progress !== PAUSED),
      onAnswer: () => (this.heardAt = Date.now()),
      onFault: () => (this.isInDoubt = true),
    })
  }

  /** A spec has the phone, and waits for the user. */
  get isPaused(): boolean {
    return this.queue.some(({ progress }) => progress === PAUSED)
  }

  /** @param problem why adb cannot use it */
  view(problem?: string): DeviceView {
    const queue = this.queue.map(
      ({ id, title, from, turn, progress, since }): TurnView => ({
        id,
        title: redact(title),
        from,
        isRunning: turn !== undefined,
        progress,
        takesInstructions: turn?.instruct !== undefined,
        since,
      }),
    )
    const { model, androidVersion } = this.known ?? {}
    const status = problem ? 'offline' : this.status
    return { serial: this.serial, status, detail: problem ?? this.detail, model, androidVersion, queue }
  }

  /** Opens the session, and keeps it open until Studio closes. Resolves then. */
  open(): Promise<void> {
    this.holding ??= this.keepHolding()
    return this.holding
  }

  closed(): Promise<void> {
    return this.holding ?? Promise.resolve()
  }

  /** The pool's word on what it waits for. */
  hear(notice: string): void {
    if (this.status === 'connecting' && notice.includes(this.serial)) this.become('connecting', notice)
  }

  /** Does `work` when its turn comes. */
  run<T>(request: Request, work: (turn: PhoneTurn) => Promise<T>): Promise<T> {
    void this.open()
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        this.queue = this.queue.filter((other) => other !== entry)
        request.signal?.removeEventListener('abort', stop)
        this.onChange()
      }
      const stop = (): void => this.stop(entry.id)
      const entry: QueuedRequest = {
        ...request,
        id: ++entries,
        since: Date.now(),
        stopper: new AbortController(),
        start: (turn) => work(turn).finally(leave).then(resolve, reject),
        refuse(error) {
          leave()
          reject(error)
        },
      }
      this.queue.push(entry)
      request.signal?.addEventListener('abort', stop)
      if (request.signal?.aborted || this.closing.aborted) stop()
      this.wakeUp.abort()
      this.onChange()
    })
  }

  stop(id: number): void {
    const entry = this.queue.find((one) => one.id === id)
    entry?.stopper.abort()
    if (entry && !entry.turn) entry.refuse(new UsageError('It was stopped before it had the phone.'))
  }

  instruct(id: number, text: string): boolean {
    const turn = this.queue.find((one) => one.id === id)?.turn
    turn?.instruct?.(text)
    return turn?.instruct !== undefined
  }

  /** For work that has the phone and waits for the user, who may try things by hand until `until` is aborted. */
  async pause(turn: PhoneTurn, until: AbortSignal): Promise<void> {
    turn.report(PAUSED)
    const over = AbortSignal.any([until, turn.signal])
    const wake = (): void => this.wakeUp.abort()
    over.addEventListener('abort', wake)
    this.mirror.refresh()
    while (!over.aborted) await this.serveNext(turn.lease, ({ isByHand = false }) => isByHand)
    await this.endAttempt?.()
    turn.report('')
  }

  private async keepHolding(): Promise<void> {
    this.become('connecting')
    while (!this.closing.aborted) {
      try {
        await this.supply.hold(this.serial, this.closing, (lease, renew) => this.serve(lease, renew))
      } catch (error) {
        const problem = redact(messageOf(error))
        this.become('offline', problem)
        for (const entry of this.queue) entry.refuse(new UsageError(problem))
        await sleep(RETRY, undefined, { signal: this.closing }).catch(() => {})
      }
    }
    for (const entry of this.queue) entry.refuse(new UsageError('Studio has closed.'))
  }

  /** Ends when another run waits for the phone. */
  private async serve(lease: Lease, renew: () => Promise<Lease>): Promise<void> {
    Object.assign(this, { lease, renew, known: lease.device, heardAt: Date.now(), isInDoubt: false })
    this.become('ready')
    try {
      while (!this.closing.aborted) {
        await this.serveNext(await this.checked(), () => true)
        // Two Studios would hand one phone back and forth for ever.
        const other = this.supply.waitingFor(lease).find((owner) => owner !== OWNER)
        if (other) return this.become('elsewhere', `${other} has the phone. Studio takes it back afterwards.`)
      }
    } finally {
      await this.endAttempt?.()
      this.lease = undefined
    }
  }

  /** The lease, with a new session if the old one has died. */
  private async checked(): Promise<Lease> {
    const { lease, renew } = this
    if (!lease || !renew) throw new Error('The phone is not held.')
    if (!this.isInDoubt && (this.queue.length === 0 || Date.now() - this.heardAt < TRUSTED_FOR)) return lease
    if (this.isInDoubt) this.become('connecting', 'The phone stopped answering. Connecting again…')
    this.lease = undefined
    const renewed = await renew()
    if (renewed.session.sessionId !== lease.session.sessionId) await this.endAttempt?.()
    Object.assign(this, { lease: renewed, heardAt: Date.now(), isInDoubt: false })
    this.become('ready')
    return renewed
  }

  private async serveNext(lease: Lease, mayRun: (entry: QueuedRequest) => boolean): Promise<void> {
    const entry = this.queue.find((one) => !one.turn && mayRun(one))
    if (!entry) {
      this.wakeUp = new AbortController()
      return sleep(POLL, undefined, this.wakeUp).catch(() => {})
    }
    const turn: PhoneTurn = {
      lease,
      signal: AbortSignal.any([entry.stopper.signal, this.closing]),
      report: (progress) => {
        entry.progress = redact(progress)
        this.onChange()
      },
    }
    entry.turn = turn
    this.onChange()
    if (!entry.isByHand) await this.endAttempt?.()
    await entry.start(turn)
    this.mirror.refresh()
  }

  private become(status: DeviceView['status'], detail?: string): void {
    if (status === this.status && detail === this.detail) return
    this.status = status
    this.detail = detail
    this.onChange()
  }
}
