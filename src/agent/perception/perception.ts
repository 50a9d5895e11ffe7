import { setTimeout as delay } from 'node:timers/promises'
import type { Predicate } from '../../claims/predicate.ts'
import { DeviceError, type DeviceReader } from '../../device/device.ts'
import { fingerprint, hasContent } from '../../screen/change.ts'
import { noteSight, sightOf, worthALook } from '../../screen/exposure.ts'
import { isSameRect } from '../../screen/geometry.ts'
import { tapPoint } from '../../screen/hit.ts'
import { PageSourceError, parseScreen } from '../../screen/parse.ts'
import type { Shot } from '../../screen/pictures/pixels.ts'
import { sightsIn } from '../../screen/pictures/sight.ts'
import type { Element, Screen } from '../../screen/screen.ts'
import { Tickers } from '../../screen/tickers.ts'
import { webViewOf } from '../../screen/tree.ts'
import { ToastLog } from './toasts.ts'

const FRESH_MS = 300
/** The least time between the starts of two reads, so that they can show movement. A real phone is slower anyway. */
const READ_GAP_MS = 60
const CHANGE_MS = 2000
/** A screen that never rests, such as one with a ticker, holds a step up for no longer than this. */
const SETTLE_MS = 2000
/** Between two activities the device lists none of the app's windows, for up to this long. */
const HANDOVER_MS = 1000

export type MaybeShot = Shot | { missing: string }

export interface Observation {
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
}

export interface LastAction {
  title: string
  before: Observation
  changed: boolean
  /** As opposed to a launch or a link, after which an app goes on loading. */
  wasTouch: boolean
  /** For the report of a red step after it, when the action may not have done what its sentence meant. */
  hint?: string
}

interface Options {
  device: DeviceReader
  signal: AbortSignal
  /** How long to go on trying when the page source fails, in ms. */
  patience: number
  /** Sees each new screen, and throws if the step must not go on. */
  onRead(screen: Screen): Promise<void>
}

/** Reads the phone, and knows when a read can be used again. Waiting here always compares reads. */
export class Perception {
  readonly toasts = new ToastLog()
  lastAction?: LastAction
  /** When the app was last given a reason to change, by us or by the user's own code. */
  disturbedAt = 0
  /** Some target has been seen to move between two reads. */
  hasSeenMotion = false
  /** The page source of the last read, until the phone is touched. */
  currentSource?: string
  /** The last list that was read to its ends, and the views of it that this holds for. */
  survey?: { pages?: Screen[]; views: string[]; cutShort?: string }
  /** The free checks and replayed tasks that have passed since the app was last touched, and what must last of each. */
  standing: { sentence: string; observation: Observation; predicates: Predicate[]; cues: string[] }[] = []
  lastPassedOn?: Observation
  /** The labels that checks have found and passed on since the app was last touched. */
  readonly checkedLabels = new Set<string>()
  private latest?: Observation
  private touchedAt = 0
  private readonly tickers = new Tickers()

  constructor(private readonly options: Options) {}

  get latestFingerprint(): string | undefined {
    return this.latest?.fingerprint
  }

  /** The phone is being touched: no earlier read says anything about it now. */
  invalidate(): void {
    this.touchedAt = Date.now()
    this.latest = undefined
    this.currentSource = undefined
  }

  disturb(): void {
    this.invalidate()
    this.disturbedAt = Date.now()
    this.survey = undefined
    this.standing = []
    this.lastPassedOn = undefined
    this.checkedLabels.clear()
  }

  async look(): Promise<Observation> {
    const { latest } = this
    return latest && Date.now() - latest.endedAt < FRESH_MS ? latest : this.read()
  }

  async read(): Promise<Observation> {
    const wait = (this.latest?.startedAt ?? 0) + READ_GAP_MS - Date.now()
    if (wait > 0) await delay(wait)
    const startedAt = Date.now()
    const screen = await this.readScreen(startedAt + this.options.patience)
    await this.toasts.see(screen, startedAt, () => this.options.device.toastOwner())
    const isCounting = this.tickers.follow(screen, startedAt, this.touchedAt)
    const print = fingerprint(screen)
    const previous = this.latest
    let shot: Promise<MaybeShot> | undefined
    const observation: Observation = {
      screen,
      fingerprint: print,
      prior: previous?.screen,
      isAtRest: previous?.fingerprint === print && previous.screen.keyboard?.top === screen.keyboard?.top,
      isCounting,
      since: previous?.fingerprint === print ? previous.since : startedAt,
      startedAt,
      endedAt: Date.now(),
      shot: () => (shot ??= this.takeShot(screen)),
    }
    this.latest = observation
    await this.options.onRead(screen)
    return observation
  }

  /** Lets the screenshot say of these elements what the tree cannot. Returns whether it said anything. */
  async lookCloser(observation: Observation, elements: Element[]): Promise<boolean> {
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
    const doubtful = elements.filter((element) => webViewOf(element) || 'coveredBy' in tapPoint(screen, element))
    for (const element of doubtful) {
      const earlier = isAtRest ? prior?.elements[screen.elements.indexOf(element)] : undefined
      if (earlier && isSameRect(earlier.bounds, element.bounds) && sightOf(earlier) === 'drawn')
        noteSight(element, 'drawn')
    }
    await this.lookCloser(observation, doubtful)
  }

  /** Whatever step comes next will want a picture of this screen, so it is taken while that step is set up. */
  shootAhead(): void {
    this.latest?.shot().catch(() => undefined)
  }

  /** The screen as it was last read, for the report of a step that has stopped. With no tree, secrets could not be masked. */
  async lastShot(): Promise<MaybeShot> {
    const observation = this.latest ?? (await this.read().catch(() => this.latest))
    return observation?.shot() ?? { missing: 'The screen could not be read.' }
  }

  /** Reads until `isWanted` or until `ms` have passed, and gives the last read either way. */
  async until(isWanted: (observation: Observation) => boolean, ms: number): Promise<Observation> {
    const deadline = Date.now() + ms
    let observation = await this.look()
    while (!isWanted(observation) && Date.now() < deadline) observation = await this.read()
    return observation
  }

  settle(): Promise<Observation> {
    return this.until(({ isAtRest }) => isAtRest, SETTLE_MS)
  }

  /** A settled screen, after giving a page that is still loading up to `ms` to arrive. */
  async loaded(ms: number): Promise<Observation> {
    await this.until(({ screen }) => hasContent(screen), ms)
    return this.until(({ isAtRest, isCounting }) => isAtRest && !isCounting, SETTLE_MS)
  }

  async awaitChange(before: Observation, toastsBefore: number): Promise<boolean> {
    const differs = (observation: Observation): boolean =>
      observation.fingerprint !== before.fingerprint ||
      observation.screen.keyboard?.top !== before.screen.keyboard?.top ||
      this.toasts.list().length > toastsBefore
    return differs(await this.until(differs, CHANGE_MS))
  }

  private async readScreen(deadline: number): Promise<Screen> {
    const { device, signal } = this.options
    const handoverEnds = Math.min(deadline, Date.now() + HANDOVER_MS)
    for (;;) {
      signal.throwIfAborted()
      try {
        this.currentSource = await device.source()
        const screen = parseScreen(this.currentSource)
        const mayHaveKeyboard = screen.elements.some(({ focused, role }) => focused && role === 'input')
        // Some keyboards keep their keys from accessibility, and some servers give one window only.
        if (mayHaveKeyboard) screen.keyboard ??= await device.keyboardFrame()
        if (screen.elements.length > 0 || Date.now() >= handoverEnds) return screen
      } catch (error) {
        if (!mayPass(error) || Date.now() >= deadline) throw error
      }
      await delay(READ_GAP_MS)
    }
  }

  private async takeShot(screen: Screen): Promise<MaybeShot> {
    try {
      return { png: await this.options.device.screenshot(), screen }
    } catch (error) {
      // A secure screen has a tree and no picture, and a missing picture must never hide the real trouble.
      if (error instanceof DeviceError) return { missing: error.message }
      throw error
    }
  }
}

function mayPass(error: unknown): boolean {
  if (error instanceof PageSourceError) return error.kind === 'malformed'
  return error instanceof DeviceError && error.kind !== 'session-lost'
}

export async function shotOf(observation: Observation): Promise<Shot | undefined> {
  const shot = await observation.shot()
  return 'png' in shot ? shot : undefined
}
