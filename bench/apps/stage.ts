// Runs the product on a third-party app, through Appium and a virtual phone, while the oracle watches the page.
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { type VirtualPhone, virtualPhone } from '../../fixtures/index.ts'
import type { Browser, Tab } from '../../fixtures/web/browser.ts'
import type { Site } from '../../fixtures/web/site.ts'
import { WEB_APP, webApp } from '../../fixtures/web/web-view.ts'
import { connectDevice } from '../../src/device/connect.ts'
import { openAttempt } from '../../src/host/attempt.ts'
import type { Lease } from '../../src/host/host.ts'
import { type AndroidOptions, resolveOptions } from '../../src/host/options.ts'
import { type Run, startRun } from '../../src/host/start.ts'
import { explain, outcomeOf } from '../../src/trace/explain.ts'
import type { Outcome, Reason, StepRecord } from '../../src/trace/record.ts'
import { Oracle, withOracle } from './oracle.ts'
import type { Step } from './spec.ts'
import type { ListedTest } from './specs/index.ts'

/** 360 by 800 dp. Twice that in pixels, and not three times, halves the cost of a screenshot. */
export const DISPLAY = { width: 720, height: 1600, density: 320 }
const LOAD_TIME = 120_000
const MOST_TRIES = 3
const NEVER = new AbortController().signal

/** What the product made of one test. */
export interface Verdict {
  outcome: Outcome
  /** The index of the step that did not pass, and why. */
  stop?: { step: number; reason?: Reason; message: string }
  /** The first step that passed although the DOM said no, with the product's evidence. */
  refuted?: { step: number; message: string }
  wrongTaps: string[]
  modelCalls: number
  /** The sentences that could not be recorded, each with the reason. */
  unrecorded: string[]
}

/** One phone, with its Appium session. */
export interface Lane {
  browser: Browser
  phone: VirtualPhone
  lease: Lease
}

export class Stage {
  private constructor(
    private readonly run: Run,
    readonly lanes: Lane[],
  ) {}

  /** Starts a phone for each browser. */
  static async start(browsers: Browser[], options: AndroidOptions, env = process.env): Promise<Stage> {
    const phones = browsers.map(() => virtualPhone({ display: DISPLAY, transition: 0 }))
    const resolved = resolveOptions({ ...options, devices: phones }, { ci: false, update: false })
    const run = startRun(resolved, {
      root: import.meta.dirname,
      env,
      owner: 'the third-party apps',
      notice: console.log,
    })
    try {
      const leases = await Promise.all(phones.map(() => run.leases.acquire(NEVER)))
      const lanes = leases.map((lease) => ({
        lease,
        phone: phones[lease.device.index],
        browser: browsers[lease.device.index],
      }))
      return new Stage(run, lanes as Lane[])
    } catch (error) {
      await run.stop()
      throw error
    }
  }

  /** A test that is red for want of a working phone, as on a machine that is too busy, says nothing and is run again. */
  async play(lane: Lane, test: ListedTest, site: Site, timeouts: AndroidOptions['timeouts'] = {}): Promise<Verdict> {
    for (let tries = 1; ; tries++) {
      const verdict = await this.#playOnce(lane, test, site, timeouts)
      if (verdict.stop?.reason !== 'device-fault') return verdict
      if (tries === MOST_TRIES) throw new Error(`"${test.id}" had no working phone: ${verdict.stop.message}`)
    }
  }

  async #playOnce(lane: Lane, test: ListedTest, site: Site, timeouts: AndroidOptions['timeouts']): Promise<Verdict> {
    const { browser, phone } = lane
    const verdict: Verdict = { outcome: 'passed', wrongTaps: [], modelCalls: 0, unrecorded: [] }
    const oracles = new Map<Tab, Promise<Oracle>>()
    function oracle(): Promise<Oracle> {
      const found = oracles.get(browser.tab) ?? Oracle.on(browser.tab)
      oracles.set(browser.tab, found)
      return found
    }
    let current: Step | undefined
    const app = webApp(browser, withOracle(site), {
      async beforeTap(point) {
        const stray = current && (await (await oracle()).strayAt(point, current))
        if (stray) verdict.wrongTaps.push(`${current?.sentence}: the tap was on ${stray}`)
      },
    })
    phone.reset()
    lane.lease = await this.run.leases.renew(lane.lease.id, NEVER)
    phone.install(app)
    phone.launch(WEB_APP)
    // The page loads at the first request, which a short time-out would not allow for.
    await (await connectDevice(lane.lease.session, { timeout: LOAD_TIME })).source()

    const artifactsDir = await mkdtemp(join(tmpdir(), 'vitest-android-apps-'))
    const usual = this.run.settings
    // The app is named only here, because the pool would look for it before any test has installed it.
    const settings = { ...usual, app: { ...usual.app, package: WEB_APP }, timeouts: { ...usual.timeouts, ...timeouts } }
    const key = { file: test.file, test: test.name }
    const agent = await openAttempt({ ...this.run, settings }, lane.lease, { test: key, artifactsDir })
    try {
      for (const [index, step] of test.steps.entries()) {
        current = step
        const record = await (step.kind === 'task' ? agent.task(step.sentence) : agent.check('assert', step.sentence))
        verdict.unrecorded.push(...unrecordedIn(record))
        verdict.outcome = outcomeOf(record)
        if (verdict.outcome !== 'passed') {
          verdict.stop = {
            step: index,
            reason: record.problem?.reason,
            message: explain(record).replace(/^Screenshot:.*\n?/m, ''),
          }
          break
        }
        if (step.kind === 'check' && !(await (await oracle()).holds(step.question))) {
          verdict.refuted ??= { step: index, message: `${step.sentence}: ${record.evidence}` }
        }
      }
    } finally {
      // A test that the DOM refutes is not recorded.
      const { usage, crash } = await agent.finish({ passed: !verdict.stop && !verdict.refuted })
      verdict.modelCalls = usage.modelCalls
      if (crash && !verdict.stop) {
        verdict.outcome = 'failed'
        verdict.stop = { step: test.steps.length - 1, reason: crash.reason, message: crash.message }
      }
      await rm(artifactsDir, { recursive: true, force: true })
    }
    return verdict
  }

  /** Gives what there is to say of the recordings. */
  stop(): Promise<string[]> {
    return this.run.recordings.finishRun([]).finally(() => this.run.stop())
  }
}

function unrecordedIn({ sentence, needsModel }: StepRecord): string[] {
  return needsModel ? [`${sentence}: ${needsModel}`] : []
}
