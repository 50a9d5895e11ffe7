// The agent in this process, with everything around it real: Appium, adb and the model SDKs.
// One phone and one Appium session serve a whole test file.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, afterEach, beforeAll, beforeEach } from 'vitest'
import { virtualPhone } from '../../fixtures/index.ts'
import { startScriptedModel } from '../../fixtures/scripted-model.ts'
import { openAttempt } from '../../src/host/attempt.ts'
import { resolveOptions } from '../../src/host/options.ts'
import { startRun } from '../../src/host/start.ts'
import { brain } from './brain.ts'

export const SHOP = 'com.example.shop'
const QUICK = { check: 400, target: 2000, dwell: 100 }
const resolved = (options) => resolveOptions(options, { ci: false, update: false })

export function useRig() {
  const phone = virtualPhone({ transition: 40 })
  const never = new AbortController().signal
  const surroundings = { root: tmpdir(), env: {}, owner: 'the agent tests', notice: () => {} }
  let devices, lease, model, root, current

  beforeAll(async () => {
    model = await startScriptedModel(brain({}))
    devices = startRun(resolved({ devices: [phone] }), { ...surroundings, env: process.env })
    lease = await devices.leases.acquire(never)
  })
  beforeEach(() => {
    root = mkdtempSync(join(tmpdir(), 'vitest-android-rig-'))
    writeFileSync(join(root, 'a.spec.ts'), '')
  })
  afterEach(async () => {
    await finish()
    rmSync(root, { recursive: true, force: true })
  })
  afterAll(() => Promise.all([devices?.stop(), model?.stop()]))

  async function finish() {
    const attempt = current
    current = undefined
    const record = await attempt?.agent.finish({ passed: true })
    await attempt?.run.recordings.finishRun([])
    return record
  }

  /**
   * Starts a new run's first test on a factory-fresh phone, in this test's project folder.
   * `answers` are the scripted model's; with none there is no model. `on` opens a screen of the shop or shows a
   * one-screen app, or is a whole app, `device` holds the phone's settings, `before` runs just before the test begins, and the rest are options of android().
   */
  async function start({
    answers,
    providers = ['anthropic'],
    on,
    device = {},
    name = 'a test',
    timeouts,
    before,
    ...options
  } = {}) {
    await finish()
    phone.reset()
    phone.set(device)
    lease = await devices.leases.renew(lease.id, never)
    model.requests.length = 0
    model.answerWith(typeof answers === 'function' ? answers : brain(answers ?? {}))
    const env = answers ? Object.assign({}, ...providers.map((provider) => model.env[provider])) : {}
    const app = { package: typeof on === 'function' ? 'com.example.custom' : (on?.package ?? SHOP), ...options.app }
    const run = startRun(resolved({ ...options, app, timeouts: { ...QUICK, ...timeouts } }), {
      ...surroundings,
      root,
      env,
    })
    if (typeof on === 'function') phone.install({ package: app.package, name: 'Custom', screens: { main: on } })
    if (on?.package) phone.install(on)
    phone.launch(app.package, ...(typeof on === 'function' || on?.package ? [] : [on ?? []].flat()))
    await before?.()
    const test = { file: join(root, 'a.spec.ts'), test: name }
    current = { run, agent: await openAttempt(run, lease, { test, artifactsDir: join(root, 'artifacts') }) }
    return current.agent
  }

  return {
    phone,
    start,
    finish,
    session: () => lease.session,
    requests: (purpose) => model.requests.filter((request) => !purpose || request.purpose === purpose),
    purposes: () => model.requests.map(({ purpose }) => purpose),
    /** What each tap really reached. */
    taps: () => phone.inputs.filter(({ kind }) => kind === 'tap').map(({ target, landed }) => target?.label ?? landed),
    recording: (file = 'a.spec.ts.yaml') => readFileSync(join(root, '__recordings__', file), 'utf8'),
    recordingPath: () => join(root, '__recordings__', 'a.spec.ts.yaml'),
  }
}

/** A step's outcome, with its reason when it did not pass, so that a red test says why. */
export const resultOf = ({ outcome, problem }) => (problem ? `${outcome}: ${problem.reason}` : outcome)
export const eventsOf = (step, kind) => step.events.filter((event) => event.kind === kind).map(({ title }) => title)
