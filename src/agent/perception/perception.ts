import { setTimeout as delay } from 'node:timers/promises'
import type { Evidence } from '../../claims/evidence.ts'
import { Deadline } from '../../core/deadline.ts'
import { DeviceError, type DeviceReader } from '../../device/device.ts'
import { fingerprint, hasContent, isOtherActivity } from '../../screen/change.ts'
import { drawingSurfaceOn, withDrawnTexts } from '../../screen/drawn-page.ts'
import { noteSight, sightOf, worthALook } from '../../screen/exposure.ts'
import { isSameRect } from '../../screen/geometry.ts'
import { tapPoint } from '../../screen/hit.ts'
import { PageSourceError, parseScreen } from '../../screen/parse.ts'
import type { Shot } from '../../screen/pictures/pixels.ts'
import { readLines } from '../../screen/pictures/read-lines.ts'
import { sightsIn } from '../../screen/pictures/sight.ts'
import { isWorthReading, noteWordsSeen } from '../../screen/pictures/words-seen.ts'
import type { Element, Screen } from '../../screen/screen.ts'
import { Tickers } from '../../screen/tickers.ts'
import { webViewOf } from '../../screen/tree.ts'
import type { Settings } from '../settings.ts'
import { type EarlyShot, type MaybeShot, Screenshots } from './screenshots.ts'
import { ToastLog } from './toasts.ts'

const FRESH_MS = 300
/** The least time between the starts of two reads, so that they can show movement. A real phone is slower anyway. */
const READ_GAP_MS = 60
const CHANGE_MS = 2000
/** A screen that never rests, such as one with a ticker, holds a step up for no longer than this. */
const SETTLE_MS = 2000
/** Between two activities the device lists none of the app's windows, for up to this long. */
const HANDOVER_MS = 1000
/** A page that has just come may get its tree this much later, and is not given to OCR before then. */
const TREE_MS = 300

/** One read of the phone. */
export interface Observation {
  /** The page source. */
  source: string
  screen: Screen
  fingerprint: string
  /** The read before this one, if nothing touched the phone in between. */
  prior?: Screen
  /** It is the same as the read before it. */
  isAtRest: boolean
  /** A number that is no clock is running, as in a download, so more may be to come. */
  isCounting: boolean
  /** When the first of the reads that are the same as this one began. */
  since: number
  startedAt: number
  endedAt: number
  /** Taken at the first call, so ask before the phone is touched again. */
  shot: () => Promise<MaybeShot>
  /** The same for a report, which may also have one that was taken beside the read. Nothing may be decided by it. */
  picture: () => Promise<MaybeShot>
}

interface ReadOptions {
  /** Its `picture` is likely to be wanted. Only the first read after a touch takes one early. */
  withPicture?: boolean
}

/** One moment, as the Checker gets it. */
export interface Capture {
  observation: Observation
  evidence: Evidence
}

interface Options {
  device: DeviceReader
  signal: AbortSignal
  timeouts: Settings['timeouts']
  ocrLanguages?: Settings['ocrLanguages']
  /** Sees each new screen, and throws if the step must not go on. */
  onRead(screen: Screen): Promise<void>
}

/** Reads the phone, and knows when a read can be used again. Every read is returned as an `Observation`. */
export class Perception {
  readonly toasts = new ToastLog()
  /** The last screen that was read before the phone was first touched. */
  opening?: Screen
  private last?: Observation
  private lastDisturbedAt = 0
  private touchedAt = 0
  /** The last read, if the page was drawn with no tree. A touch does not clear it. */
  private lastDrawn?: Screen
  /** The last read's screen, unless the user's own code has changed it since. Our touches do not clear it. */
  private lastSeen?: Screen
  private readonly tickers = new Tickers()
  private readonly screenshots: Screenshots

  constructor(private readonly options: Options) {
    this.screenshots = new Screenshots(options.device)
  }

  /** The last read, until the phone is touched. */
  get latest(): Observation | undefined {
    return this.last
  }

  /** When the app was last given a reason to change, by us or by the user's own code. */
  get disturbedAt(): number {
    return this.lastDisturbedAt
  }

  /** Until then the app may still answer the last action, or whatever happened at `since`. A `share` of the dwell ends sooner. */
  dwell({ since = 0, share = 1 } = {}): Deadline {
    return new Deadline(this.options.timeouts.dwell * share, Math.max(this.disturbedAt, since))
  }

  /** The phone is being touched: no earlier read says anything about it now. */
  invalidate(): void {
    this.opening ??= this.last?.screen
    this.touchedAt = Date.now()
    this.last = undefined
  }

  /** The app has been given a reason to change. */
  disturb(): void {
    this.invalidate()
    this.lastDisturbedAt = Date.now()
  }

  /** The app has been given a reason to change, and we do not know what it was. */
  loseTrack(): void {
    this.disturb()
    this.lastSeen = undefined
  }

  capture(observation: Observation): Capture {
    return { observation, evidence: { screen: observation.screen, toasts: this.toasts.list() } }
  }

  /** The last read if it is fresh, else a new one. */
  async look(options?: ReadOptions): Promise<Observation> {
    const { latest } = this
    return latest && Date.now() - latest.endedAt < FRESH_MS ? latest : this.read(options)
  }

  async read({ withPicture = false }: ReadOptions = {}): Promise<Observation> {
    const wait = (this.last?.startedAt ?? 0) + READ_GAP_MS - Date.now()
    if (wait > 0) await delay(wait)
    const startedAt = Date.now()
    const { source, screen: tree, early } = await this.readScreen(withPicture && !this.last)
    const { screen, picture } = await this.withOcr(tree)
    await this.noteToast(screen, startedAt)
    const isCounting = this.tickers.follow(screen, startedAt, this.touchedAt)
    const print = fingerprint(screen)
    const previous = this.last
    const isSame = previous?.fingerprint === print && !isOtherActivity(previous.screen, screen)
    let shot = picture && Promise.resolve(picture)
    let filed: Promise<MaybeShot> | undefined
    const takeShot = (): Promise<MaybeShot> => (shot ??= this.screenshots.after(screen))
    const file = async (): Promise<MaybeShot> => (early && (await early(screen, observation.endedAt))) ?? takeShot()
    const observation: Observation = {
      source,
      screen,
      fingerprint: print,
      prior: previous?.screen,
      isAtRest: isSame && previous.screen.keyboard?.top === screen.keyboard?.top,
      isCounting,
      since: isSame ? previous.since : startedAt,
      startedAt,
      endedAt: Date.now(),
      shot: takeShot,
      picture: () => shot ?? (filed ??= file()),
    }
    this.last = observation
    this.lastSeen = screen
    await this.options.onRead(screen)
    return observation
  }

  noteToast(screen: Screen, readAt = Date.now()): Promise<void> {
    return this.toasts.see(screen, readAt, () => this.options.device.toastOwner())
  }

  /** Checks on the screenshot whether these elements are really drawn. Returns whether it learned anything. */
  async lookCloser(observation: Observation, elements: Element[]): Promise<boolean> {
    const hasSaid = await this.noteSights(observation, elements)
    const merged = elements.filter((element) => isWorthReading(observation.screen, element))
    const shot = merged.length > 0 ? await shotOf(observation) : undefined
    return (shot !== undefined && (await noteWordsSeen(shot, merged))) || hasSaid
  }

  private async noteSights(observation: Observation, elements: Element[]): Promise<boolean> {
    const doubtful = worthALook(observation.screen, elements)
    const shot = doubtful.length > 0 ? await shotOf(observation) : undefined
    const sights = shot ? [...(await sightsIn(shot, doubtful))] : []
    for (const [element, sight] of sights) noteSight(element, sight)
    return sights.length > 0
  }

  /**
   * What lies over a target may be clear, and a web page may cover one with no node. A target that was seen on the same
   * screen a read ago is not looked at again, so that the touch follows the last read at once.
   */
  async lookBeforeTouching(observation: Observation, elements: Element[]): Promise<void> {
    const { screen, prior, isAtRest } = observation
    const doubtful = elements.filter(
      (element) => element.ocr || webViewOf(element) || 'coveredBy' in tapPoint(screen, element),
    )
    for (const element of doubtful) {
      const earlier = isAtRest ? prior?.elements[screen.elements.indexOf(element)] : undefined
      if (earlier && isSameRect(earlier.bounds, element.bounds) && sightOf(earlier) === 'drawn')
        noteSight(element, 'drawn')
    }
    await this.noteSights(observation, doubtful)
  }

  /** Whatever step comes next will want a picture of this screen, so it is taken while that step is set up. */
  shootAhead(): void {
    this.last?.picture().catch(() => undefined)
  }

  /** The screen as it was last read, for the report of a step that has stopped. With no tree, secrets could not be masked. */
  async lastShot(): Promise<MaybeShot> {
    const observation = this.last ?? (await this.read().catch(() => this.last))
    return observation?.shot() ?? { missing: 'The screen could not be read.' }
  }

  /** Reads until `isWanted` or until `ms` have passed, and gives the last read either way. */
  until(isWanted: (observation: Observation) => boolean, ms: number, first?: ReadOptions): Promise<Observation> {
    return new Deadline(ms).poll((isFirst) => (isFirst ? this.look(first) : this.read()), isWanted)
  }

  /** The first read that begins after the dwell. */
  afterDwell(): Promise<Observation> {
    const dwell = this.dwell()
    return this.until(({ startedAt }) => dwell.hasPassed(startedAt), Number.POSITIVE_INFINITY)
  }

  settle(): Promise<Observation> {
    return this.until(({ isAtRest }) => isAtRest, SETTLE_MS)
  }

  /** A settled screen, after giving a page that is still loading up to `ms` to arrive. */
  async loaded(ms: number): Promise<Observation> {
    await this.until(({ screen }) => hasContent(screen), ms)
    return this.until(({ isAtRest, isCounting }) => isAtRest && !isCounting, SETTLE_MS)
  }

  async awaitChange(before: Observation, toastsBefore: number, first?: ReadOptions): Promise<boolean> {
    const differs = (observation: Observation): boolean =>
      !isUnchanged(observation, before) ||
      observation.screen.keyboard?.top !== before.screen.keyboard?.top ||
      this.toasts.list().length > toastsBefore
    return differs(await this.until(differs, CHANGE_MS, first))
  }

  private async readScreen(
    withPicture: boolean,
  ): Promise<Pick<Observation, 'source' | 'screen'> & { early?: EarlyShot }> {
    const { device, signal, timeouts } = this.options
    const deadline = new Deadline(timeouts.target)
    const handover = new Deadline(Math.min(timeouts.target, HANDOVER_MS))
    const treeDue = new Deadline(this.lastDrawn ? 0 : TREE_MS)
    for (let before = withPicture ? this.lastSeen : undefined; ; before = undefined) {
      signal.throwIfAborted()
      try {
        const reading = device.source()
        const early = before && this.screenshots.beside(before)
        const source = await reading
        const screen = parseScreen(source)
        const mayHaveKeyboard = screen.elements.some(({ focused, role }) => focused && role === 'input')
        // Some keyboards keep their keys from accessibility, and some servers give one window only.
        if (mayHaveKeyboard) screen.keyboard ??= await device.keyboardFrame()
        const due = screen.elements.length === 0 ? handover : drawingSurfaceOn(screen) && treeDue
        if (!due || due.hasPassed()) return { source, screen, early }
      } catch (error) {
        if (!isTransient(error) || deadline.hasPassed()) throw error
      }
      await delay(READ_GAP_MS)
    }
  }

  /** Where the tree has nothing, the screenshot is taken at once and its texts join the elements. */
  private async withOcr(tree: Screen): Promise<{ screen: Screen; picture?: MaybeShot }> {
    const [surface, before] = [drawingSurfaceOn(tree), this.lastDrawn]
    this.lastDrawn = surface && tree
    const shot = surface && (await this.screenshots.after(tree))
    if (!surface || !shot || 'missing' in shot) return { screen: tree, picture: shot }
    const texts = await readLines(shot, surface.bounds, this.options.ocrLanguages)
    const screen = (this.lastDrawn = withDrawnTexts(tree, surface, texts, before))
    return { screen, picture: { png: shot.png, screen } }
  }
}

function isTransient(error: unknown): boolean {
  if (error instanceof PageSourceError) return error.kind === 'malformed'
  return error instanceof DeviceError && error.kind !== 'session-lost'
}

/** The same tree in another activity is another page. */
export function isUnchanged(a: Observation, b: Observation): boolean {
  return a.fingerprint === b.fingerprint && !isOtherActivity(a.screen, b.screen)
}

export async function shotOf(observation: Observation): Promise<Shot | undefined> {
  const shot = await observation.shot()
  return 'png' in shot ? shot : undefined
}
