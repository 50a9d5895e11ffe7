import { setTimeout as sleep } from 'node:timers/promises'
import { SHOP } from './project.ts'
import type { ShopData } from '../../fixtures/apps/shop/state.ts'
import type { VirtualPhone } from '../../fixtures/index.ts'
import { PASSWORD } from './leaks.ts'
import type { Case, Runner } from './plan.ts'
import { changedKeys, describeChanges, type Settings, settingsInRunOf } from './settings.ts'

const CRASHES = ['java', 'native', 'anr'] as const
const LONGEST_OUTAGE = 6000
/** Appium is killed only in this first share of a runner's tests, so that the last one lives long enough to show a leak. */
const APPIUM_KILLS_UNTIL = 0.4

/** What really happened on the phone during one test. */
export interface Truth {
  /** The faults that struck while it ran. A killed Appium strikes the tests on every phone. */
  faults: string[]
  taps: string[]
  shop?: ShopData
  /** The settings that were changed at its end, before they were put back. */
  changed?: string[]
  typedSecret?: boolean
}

interface Scene {
  phone: VirtualPhone
  firstInput: number
  settings: Settings
  /** Counted from `firstInput`. */
  inputAfterCrash?: number
  timer?: NodeJS.Timeout
}

/** Breaks the phones as the plan says, and writes down what each test really did to its phone. */
export class Stage {
  readonly truths = new Map<string, Truth>()
  /** When each fault struck that can reach a test which has not given its first cue, or has given its last. */
  readonly outages: { fault: string; from: number; to: number }[] = []
  /** What a test found changed when it began, since the test before it on that phone began. */
  readonly leftChanged: string[] = []
  readonly #latest = new Map<string, { name: string; settings: Settings }>()
  readonly #scenes = new Map<string, Scene>()
  #offline: Promise<void> | undefined

  constructor(
    private readonly cases: Case[],
    private readonly phones: Map<string, VirtualPhone>,
    private readonly killAppium: () => Promise<void>,
  ) {}

  begin(name: string, serial: string): void {
    const phone = this.phones.get(serial)
    if (!phone) throw new Error(`${serial} is not one of the soak's phones.`)
    const { bug } = this.#caseOf(name)
    phone.set({ bugs: bug ? [bug] : [] })
    const settings = settingsInRunOf(phone)
    const earlier = this.#latest.get(serial)
    if (earlier) this.leftChanged.push(...describeChanges(earlier.settings, settings, `After ${earlier.name}`))
    this.#latest.set(serial, { name, settings })
    this.#scenes.set(name, { phone, firstInput: phone.inputs.length, settings })
    this.truths.set(name, { faults: [], taps: [] })
  }

  step(name: string, step: number): void {
    const { fault } = this.#caseOf(name)
    const scene = this.#scenes.get(name)
    if (scene && fault?.step === step)
      scene.timer = setTimeout(() => void this.#strike(name, scene, fault), fault.delay)
  }

  /** Faults that are still waiting for a request are called off. Their wreckage stays for the next test. */
  end(name: string): void {
    const scene = this.#scenes.get(name)
    const truth = this.truths.get(name)
    if (!scene || !truth) return
    const { phone } = scene
    this.#scenes.delete(name)
    clearTimeout(scene.timer)
    phone.loseReply(0)
    phone.cutSource(0)
    phone.hangSource(0)
    // A tap that is already on its way when the app crashes lands on whatever takes the app's place.
    const inputs = phone.inputs.slice(scene.firstInput).filter((_, index) => index !== scene.inputAfterCrash)
    truth.taps = inputs.filter(({ kind }) => kind === 'tap').map(({ target, landed }) => target?.label ?? landed)
    truth.shop = structuredClone(phone.shop)
    truth.changed = changedKeys(scene.settings, settingsInRunOf(phone))
    truth.typedSecret = inputs.some(({ text }) => text === PASSWORD)
  }

  noteFault(name: string, fault: string): void {
    this.truths.get(name)?.faults.push(fault)
  }

  async settle(): Promise<void> {
    await this.#offline
  }

  async #strike(name: string, scene: Scene, { kind, chance }: NonNullable<Case['fault']>): Promise<void> {
    const { phone } = scene
    // With all the phones gone at once, the rest of the run would rightly fail.
    if (kind === 'offline' && this.#offline) return
    if (kind === 'Appium killed' && this.#shareBegun(this.#caseOf(name).runner) > APPIUM_KILLS_UNTIL) return
    // Denying a permission ends the app for a moment.
    if (kind === 'app crash' && !phone.app(SHOP).running) return
    this.noteFault(name, kind)
    switch (kind) {
      case 'lost reply':
        return phone.loseReply()
      case 'cut page source':
        return phone.cutSource(chance < 0.7 ? 2 : Infinity)
      case 'slow page source':
        return phone.hangSource(chance < 0.7 ? 1 : Infinity, 700)
      case 'hung page source':
        return phone.hangSource(1, Infinity)
      case 'server killed':
        return phone.killServer()
      case 'app crash':
        scene.inputAfterCrash = phone.inputs.length - scene.firstInput
        return phone.crash(SHOP, CRASHES[Math.floor(chance * CRASHES.length)])
      case 'offline':
        this.#offline = this.#unplug(phone, chance * LONGEST_OUTAGE)
        return this.#offline
      case 'Appium killed': {
        const from = Date.now()
        await this.killAppium()
        this.outages.push({ fault: kind, from, to: Date.now() })
      }
    }
  }

  async #unplug(phone: VirtualPhone, milliseconds: number): Promise<void> {
    await phone.goOffline()
    await sleep(milliseconds)
    await phone.comeOnline()
    this.#offline = undefined
  }

  #shareBegun(runner: Runner): number {
    const own = this.cases.filter((each) => each.runner === runner)
    return own.filter(({ name }) => this.truths.has(name)).length / own.length
  }

  #caseOf(name: string): Case {
    const found = this.cases.find((each) => each.name === name)
    if (!found) throw new Error(`The plan has no test named "${name}".`)
    return found
  }
}
