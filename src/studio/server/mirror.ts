import { EventEmitter, once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { type Device, DeviceError } from '../../device/device.ts'
import type { AppiumSession } from '../../device/session.ts'
import { readScreen, takePicture } from '../../host/standalone/look.ts'
import { sizeOf } from '../../screen/geometry.ts'
import { PageSourceError } from '../../screen/parse.ts'
import { measure } from '../../screen/pictures/pixels.ts'
import { isBlack } from '../../screen/pictures/render.ts'
import type { Screen } from '../../screen/screen.ts'
import type { Frame } from '../protocol.ts'
import { elementViewsOf } from './elements.ts'

/** The least time between the starts of two screenshots. A real phone is slower anyway. */
const GAP = 120
/** The phone answers one request at a time, so work that has it gets most of them. */
const GAP_WHILE_BUSY = 700
/** A tree can lag behind its picture, so it is read this often after each change. */
const TREE_READS = 2
const LONGEST_WAIT = 15_000
/** About as long as a step's first two reads of the tree take. */
const FRESH = 450
const READS = new Set<string | symbol>(['source', 'log', 'keyboardFrame', 'toastOwner'])
const READS_KEPT = 20

// All phones share these numbers, so that a click on one's frame is never read against another's. They go on from the
// clock, so that a page that outlives a server takes no old frame for a new one.
let count = Date.now()

export interface MirrorSource {
  /** Nothing while the phone is not ours. */
  session(): AppiumSession | undefined
  isBusy(): boolean
  onAnswer(): void
  onFault(): void
}

/** The live screen of one phone. It reads the phone only while a page waits for a frame. */
export class Mirror {
  /** A PNG, as the phone shows it. It is never written anywhere. */
  picture?: Buffer
  private frame?: Frame
  private readonly reads = new Map<number, Screen>()
  private readonly events = new EventEmitter().setMaxListeners(0)
  private rest = new AbortController()
  private watchers = 0
  private treesDue = 0
  private isReading = false
  private isQuiet = false
  /** When the picture was last seen to be the same as the one before it. */
  private stillAt = 0
  /** The next screenshot that a task asks for may be this one's. */
  private isOnOffer = false

  constructor(private readonly phone: MirrorSource) {}

  get screen(): Screen | undefined {
    return this.frame && this.reads.get(this.frame.read)
  }

  screenOf(read: number): Screen | undefined {
    return this.reads.get(read)
  }

  async next(after: number, signal: AbortSignal): Promise<Frame | undefined> {
    if (this.frame && this.frame.version !== after) return this.frame
    this.watchers += 1
    void this.keepReading()
    const patience = new AbortController()
    const timer = setTimeout(() => patience.abort(), LONGEST_WAIT)
    try {
      await once(this.events, 'frame', { signal: AbortSignal.any([signal, patience.signal]) })
      return this.frame
    } catch {
      return undefined
    } finally {
      clearTimeout(timer)
      this.watchers -= 1
    }
  }

  /** The phone, for an agent that shares its screenshots with this mirror: each costs the phone a fifth of a second. */
  sharedWith(device: Device): Device {
    const screenshot = async (): Promise<Buffer> => {
      const own = this.isOnOffer && Date.now() - this.stillAt < FRESH ? this.picture : undefined
      this.isOnOffer = false
      if (own) return own
      const png = await device.screenshot()
      this.show(png)
      return png
    }
    return new Proxy(device, {
      get: (target, name) => {
        if (name === 'screenshot') return screenshot
        if (!READS.has(name)) this.isOnOffer = false
        return Reflect.get(target, name)
      },
    })
  }

  /**
   * Leaves the phone to `work` for a moment, and looks as soon as that is done.
   * @param isTask it may take a fresh picture of a still screen for the one before its action. A check takes its own
   */
  async around<T>(work: () => Promise<T>, { isTask }: { isTask: boolean }): Promise<T> {
    this.isOnOffer = isTask
    this.isQuiet = true
    const timer = setTimeout(() => (this.isQuiet = false), 2 * GAP_WHILE_BUSY)
    try {
      return await work()
    } finally {
      clearTimeout(timer)
      this.isQuiet = this.isOnOffer = false
      this.refresh()
    }
  }

  refresh(): void {
    this.rest.abort()
  }

  private async keepReading(): Promise<void> {
    if (this.isReading) return
    this.isReading = true
    this.treesDue = TREE_READS
    // A page that has just been given a frame needs a moment to ask for the next.
    for (let wantedAt = Date.now(); Date.now() - wantedAt < 1000; ) {
      const start = Date.now()
      this.rest = new AbortController()
      const session = this.isQuiet ? undefined : this.phone.session()
      try {
        if (session) await this.readPicture(session)
        if (session && !this.isQuiet && this.treesDue > 0) {
          await this.readTree(session)
          // Where the app forbids screenshots, only the tree shows a change.
          if (this.treesDue > 1 || (this.picture && !(await isBlack(this.picture)))) this.treesDue -= 1
        }
        if (session) this.phone.onAnswer()
      } catch (error) {
        // Between two activities a phone has no tree to give.
        if (!(error instanceof PageSourceError || isRefusal(error))) this.phone.onFault()
      }
      const gap = this.phone.isBusy() ? GAP_WHILE_BUSY : GAP
      await sleep(Math.max(0, start + gap - Date.now()), undefined, this.rest).catch(() => {})
      if (this.watchers > 0) wantedAt = Date.now()
    }
    this.isReading = false
  }

  private async readPicture(session: AppiumSession): Promise<void> {
    const png = await takePicture(session).catch((error: unknown) => {
      if (isRefusal(error)) return undefined
      throw error
    })
    this.show(png)
  }

  private show(png: Buffer | undefined): void {
    const isSame = png && this.picture ? png.equals(this.picture) : png === this.picture
    this.stillAt = isSame ? Date.now() : 0
    if (isSame) return
    this.treesDue = TREE_READS
    this.picture = png
    if (this.frame) this.publish({ ...this.frame, picture: png && ++count })
  }

  private async readTree(session: AppiumSession): Promise<void> {
    const screen = await readScreen(session)
    const { picture: png, frame } = this
    const size = png ? sizeOf((await measure({ png, screen })).display) : screen.size
    const shown = { size, package: screen.package, elements: elementViewsOf(screen), keyboard: screen.keyboard }
    const read = ++count
    const isSame = frame !== undefined && JSON.stringify({ ...frame, ...shown }) === JSON.stringify(frame)
    // A switch or a field's text may have changed, which the page's list does not show.
    const hasSameState = isSame && stateOf(screen) === stateOf(this.screen)
    if (hasSameState) return
    this.reads.set(read, screen)
    for (const old of [...this.reads.keys()].slice(0, -READS_KEPT)) this.reads.delete(old)
    this.publish({ ...shown, read, picture: frame ? frame.picture : png && read })
  }

  private publish(frame: Omit<Frame, 'version'>): void {
    this.frame = { ...frame, version: ++count }
    this.events.emit('frame')
  }
}

function stateOf(screen: Screen | undefined): string {
  return JSON.stringify(
    screen?.elements.map(({ text, checked, enabled, selected }) => [text, checked, enabled, selected]),
  )
}

function isRefusal(error: unknown): boolean {
  return error instanceof DeviceError && error.kind === 'refused'
}
