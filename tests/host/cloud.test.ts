// A real Appium behind a hub that is as unkind as a device cloud.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { ui, virtualPhone } from '../../fixtures/index.ts'
import { openAttempt } from '../../src/host/attempt.ts'
import { resolveOptions } from '../../src/host/options.ts'
import { startRun } from '../../src/host/start.ts'
import { adb, startAppium } from '../fixtures/appium.ts'
import { startCloud } from '../support/cloud.ts'
import { resultOf, SHOP } from '../support/rig.ts'

/** In seconds. It stands for a cloud's 90. */
const IDLE_LIMIT = 3
const never = new AbortController().signal
const phone = virtualPhone({ transition: 0 })
const root = mkdtempSync(join(tmpdir(), 'cloud-'))
const notices = []
let plugged, appium, cloud, run, lease, screenAtStart

beforeAll(async () => {
  plugged = await phone.start()
  appium = await startAppium(plugged.env, ['--allow-insecure', 'uiautomator2:adb_shell'])
  cloud = await startCloud(appium.url)
  phone.install({
    package: 'com.android.systemui',
    name: 'System UI',
    screens: { main: () => ({ body: [ui.text('Bar')] }) },
  })
  phone.launch('com.android.systemui')
  phone.crash('com.android.systemui', 'anr')

  const capabilities = { ...(await appium.capabilitiesFor(plugged.serial)), 'appium:newCommandTimeout': IDLE_LIMIT }
  const options = {
    app: { package: SHOP },
    server: { url: cloud.url, capabilities },
    recordings: 'off',
    timeouts: { dwell: 50 },
  }
  const surroundings = { root, env: {}, owner: 'a test', notice: (text) => notices.push(text) }
  run = startRun(resolveOptions(options, { ci: false, update: false }), surroundings)
  lease = await run.leases.acquire(never)
  screenAtStart = phone.screen
})

afterAll(async () => {
  await run?.stop()
  cloud?.stop()
  await Promise.all([appium?.stop(), phone.stop()])
  rmSync(root, { recursive: true })
})

/** Runs a green test, and gives the problem that is found at its end. */
async function problemAfter(afterwards, { hasShell = false } = {}) {
  cloud.lacks = ['listWindows', 'listApps', ...(hasShell ? [] : ['shell'])]
  phone.reset()
  phone.launch(SHOP)
  const agent = await openAttempt(run, lease, {
    test: { file: join(root, 'a.spec.ts'), test: 'a' },
    artifactsDir: root,
  })
  expect(resultOf(await agent.task('Tap "Cart"'))).toBe('passed')
  await afterwards(agent)
  return (await agent.finish({ passed: true })).crash
}

const crashWithNoDialog = () => adb(plugged, 'shell', 'am', 'crash', SHOP)

test('the run says that there is no logcat, and puts away the dialog that the phone booted with', () => {
  expect(notices).toEqual([expect.stringContaining('gives no logcat'), expect.stringContaining("isn't responding")])
  expect(screenAtStart).toBe('com.android.systemui/main')
})

test('a healthy app passes, also when the test restarts it', async () => {
  expect(await problemAfter((agent) => agent.launch())).toBeUndefined()
})

test('a crash with no dialog is seen, also when the test goes on to restart the app', async () => {
  const problem = await problemAfter(async (agent) => {
    await crashWithNoDialog()
    await agent.launch()
  })
  expect(problem).toMatchObject({ reason: 'app-crashed', message: expect.stringContaining(`${SHOP} died`) })
})

test('an ANR is seen by its dialog', async () => {
  expect(await problemAfter(() => phone.crash(SHOP, 'anr'))).toMatchObject({ reason: 'app-crashed' })
})

test('with a shell, a crash is seen even though the app runs again', async () => {
  expect(await problemAfter(() => {}, { hasShell: true })).toBeUndefined()
  const crashAndReturn = () => crashWithNoDialog().then(() => phone.launch(SHOP, 'cart'))
  expect(await problemAfter(crashAndReturn, { hasShell: true })).toMatchObject({ reason: 'app-crashed' })
})

test('the session outlasts a silence longer than its limit, as during a slow model call', async () => {
  await sleep(IDLE_LIMIT * 1000 + 700)
  expect((await run.leases.renew(lease.id, never)).session.sessionId).toBe(lease.session.sessionId)
})
