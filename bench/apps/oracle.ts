// Works a page by selectors. It imports nothing of the product.
import { readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Point } from '../../fixtures/ui/geometry.ts'
import type { Browser, Tab } from '../../fixtures/web/browser.ts'
import { playTouch } from '../../fixtures/web/finger.ts'
import { ORIGIN, type Site } from '../../fixtures/web/site.ts'
import { withScript } from '../../fixtures/web/sites.ts'
import type { Act, Question, Step, Target } from './spec.ts'

const PAGE_SCRIPT = readFileSync(new URL('oracle-page.js', import.meta.url), 'utf8')
/** The WebView of the phone in stage.ts. */
const VIEWPORT = { width: 360, height: 752, scale: 1 }
const POLL = 50
/** The longest that an animation is waited for, in polls. */
const ANIMATION_POLLS = 60
const STROKES = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] } as const
const STROKE = { length: 80, time: 120, rest: 100 }

export function withOracle(site: Site): Site {
  return withScript(site, PAGE_SCRIPT)
}

export class Oracle {
  #alert: string | null = null
  #onAlert = (): void => {}

  private constructor(private readonly tab: Tab) {}

  /** The tab's site must have come from `withOracle`. */
  static async on(tab: Tab): Promise<Oracle> {
    const oracle = new Oracle(tab)
    // With no listener, Playwright would close each alert.
    tab.page.on('dialog', () => {})
    tab.cdp.on('Page.javascriptDialogOpening', ({ message }) => {
      oracle.#alert = message
      oracle.#onAlert()
    })
    tab.cdp.on('Page.javascriptDialogClosed', () => (oracle.#alert = null))
    await tab.cdp.send('Page.enable')
    return oracle
  }

  async holds(question: Question): Promise<boolean> {
    if (typeof question === 'string') return Boolean(await this.evaluate(question))
    return 'alert' in question ? this.#alert === question.alert : this.#alert?.startsWith(question.alertStarts) === true
  }

  /** What a tap at this point would wrongly reach, if it is on none of the step's elements. */
  strayAt(point: Point, step: Step): Promise<string | undefined> {
    const targets = step.kind === 'task' ? step.acts.flatMap((act) => ('target' in act ? [act.target] : [])) : []
    return this.#call('strayAt', point, targets)
  }

  /** @param patience How long a still page is given to come right, in milliseconds. */
  async perform(step: Step, patience: number): Promise<boolean> {
    for (const act of step.kind === 'task' ? step.acts : []) {
      if (!(await this.#act(act, patience))) return false
    }
    const question = step.kind === 'task' ? step.done : step.question
    return question === undefined || Boolean(await this.#until(() => this.holds(question), patience))
  }

  /** Gives nothing while an alert stops the page, or if the expression throws. */
  evaluate<T>(expression: string): Promise<T | undefined> {
    return this.#unlessAlert(() => this.tab.page.evaluate<T>(expression).catch(() => undefined))
  }

  async #act(act: Act, patience: number): Promise<boolean> {
    const { page, cdp } = this.tab
    if (!('target' in act)) {
      await this.#unlessAlert<unknown>(() => (act.kind === 'enter' ? page.keyboard.press('Enter') : page.reload()))
      return true
    }
    const point = await this.#until(() => this.#restingPoint(act.target), patience)
    if (!point) return false
    if (act.kind === 'fill' || act.kind === 'choose') await this.#call(act.kind, act.target, act.text)
    if (act.kind === 'tap' || act.kind === 'swipe') {
      const [dx, dy] = act.kind === 'swipe' ? STROKES[act.direction] : [0, 0]
      const to = { x: point.x + dx * STROKE.length, y: point.y + dy * STROKE.length }
      const time = Date.now()
      // The finger rests before it lifts, since a tap that comes during a fling only stops it.
      const stroke = [STROKE.time, STROKE.time + STROKE.rest].map((after) => ({ point: to, time: time + after }))
      await this.#unlessAlert(() => playTouch(cdp, [{ point, time }, ...(act.kind === 'swipe' ? stroke : [])]))
    }
    await this.#nextFrames()
    return true
  }

  async #restingPoint(target: Target): Promise<Point | undefined> {
    const first = await this.#call<Point>('pointOf', target)
    await this.#nextFrames()
    const second = await this.#call<Point>('pointOf', target)
    return first?.x === second?.x && first?.y === second?.y ? second : undefined
  }

  /** Counts polls and not time, so that a busy machine gets longer. */
  async #until<T>(look: () => Promise<T | undefined>, patience: number): Promise<T | undefined> {
    for (let still = 0, moving = 0; still * POLL <= patience; await sleep(POLL)) {
      if (moving++ < ANIMATION_POLLS && (await this.#call('isMoving'))) continue
      const found = await look()
      if (found) return found
      still++
    }
    return undefined
  }

  async #nextFrames(): Promise<void> {
    await this.evaluate('new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))')
  }

  #call<T>(name: string, ...values: unknown[]): Promise<T | undefined> {
    return this.evaluate(`oracle.${name}(...${JSON.stringify(values)})`)
  }

  async #unlessAlert<T>(work: () => Promise<T>): Promise<T | undefined> {
    if (this.#alert !== null) return undefined
    return Promise.race([work(), new Promise<undefined>((resolve) => (this.#onAlert = () => resolve(undefined)))])
  }
}

export interface Watcher {
  beforeLoad(tab: Tab): Promise<void>
  /** Called once the page has loaded, and after each step that worked. */
  afterStep(oracle: Oracle): Promise<void>
}

/** Runs the steps with no phone and no product. Gives the index of the first that does not work, or `null`. */
export async function firstBrokenStep(
  browser: Browser,
  site: Site,
  steps: Step[],
  { patience, watcher }: { patience: number; watcher?: Watcher },
): Promise<number | null> {
  const tab = await browser.open(withOracle(site), VIEWPORT, { clear: true })
  const oracle = await Oracle.on(tab)
  await watcher?.beforeLoad(tab)
  await tab.page.goto(ORIGIN + site.start)
  await watcher?.afterStep(oracle)
  for (const [index, step] of steps.entries()) {
    if (!(await oracle.perform(step, patience))) return index
    await watcher?.afterStep(oracle)
  }
  return null
}
