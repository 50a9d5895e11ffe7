import { EventEmitter, once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { DeviceError } from '../../device/device.ts'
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
const READS_KEPT = 20

export interface Watched {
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
  private isReading = false
  private isQuiet = false
  // Numbers go on from the clock, so that a page that outlives a server takes no old frame for a new one.
  private count = Date.now()

  constructor(private readonly phone: Watched) {}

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

  /** Leaves the phone to `work` for a moment, and looks as soon as that is done. */
  async around<T>(work: () => Promise<T>): Promise<T> {
    this.isQuiet = true
    const timer = setTimeout(() => (this.isQuiet = false), 2 * GAP_WHILE_BUSY)
    try {
      return await work()
    } finally {
      clearTimeout(timer)
      this.isQuiet = false
      this.refresh()
    }
  }

  refresh(): void {
    this.rest.abort()
  }

  private async keepReading(): Promise<void> {
    if (this.isReading) return
    this.isReading = true
    let treesDue = TREE_READS
    // A page that has just been given a frame needs a moment to ask for the next.
    for (let wantedAt = Date.now(); Date.now() - wantedAt < 1000; ) {
      const start = Date.now()
      this.rest = new AbortController()
      const session = this.isQuiet ? undefined : this.phone.session()
      try {
        if (session && (await this.readPicture(session))) treesDue = TREE_READS
        if (session && !this.isQuiet && treesDue > 0) {
          await this.readTree(session)
          // Where the app forbids screenshots, only the tree shows a change.
          if (treesDue > 1 || (this.picture && !(await isBlack(this.picture)))) treesDue -= 1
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

  /** Says whether it has changed. */
  private async readPicture(session: AppiumSession): Promise<boolean> {
    const png = await takePicture(session).catch((error: unknown) => {
      if (isRefusal(error)) return undefined
      throw error
    })
    if (png && this.picture ? png.equals(this.picture) : png === this.picture) return false
    this.picture = png
    if (this.frame) this.publish({ ...this.frame, picture: png && ++this.count })
    return true
  }

  private async readTree(session: AppiumSession): Promise<void> {
    const screen = await readScreen(session)
    const { picture: png, frame } = this
    const size = png ? sizeOf((await measure({ png, screen })).display) : screen.size
    const shown = { size, package: screen.package, elements: elementViewsOf(screen), keyboard: screen.keyboard }
    const read = ++this.count
    const isSame = frame !== undefined && JSON.stringify({ ...frame, ...shown }) === JSON.stringify(frame)
    // A switch or a field's text may have changed, which the page's list does not show.
    const hasSameState = isSame && stateOf(screen) === stateOf(this.screen)
    if (hasSameState) return
    this.reads.set(read, screen)
    for (const old of [...this.reads.keys()].slice(0, -READS_KEPT)) this.reads.delete(old)
    this.publish({ ...shown, read, picture: frame ? frame.picture : png && read })
  }

  private publish(frame: Omit<Frame, 'version'>): void {
    this.frame = { ...frame, version: ++this.count }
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
