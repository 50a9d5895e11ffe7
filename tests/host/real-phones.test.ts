// What a run finds on a phone that has a past, and what it leaves there.
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest'
import { ui, virtualPhone } from '../../fixtures/index.ts'
import { connectDevice } from '../../src/device/connect.ts'
import { Wire } from '../../src/device/wire.ts'
import { openAttempt } from '../../src/host/attempt.ts'
import { SERVER_PACKAGE, serverVersion } from '../../src/host/devices/helper-apps.ts'
import { changeSettings, restoreSettings } from '../../src/host/devices/phone-settings.ts'
import { resolveOptions } from '../../src/host/options.ts'
import { startRun } from '../../src/host/start.ts'
import { adb } from '../fixtures/appium.ts'
import { eventsOf, resultOf, SHOP } from '../support/rig.ts'

const SYSTEM_UI = 'com.android.systemui'
const STYLUS = 'secure/stylus_handwriting_enabled'
const never = new AbortController().signal
const phone = virtualPhone({ transition: 0 })
const root = mkdtempSync(join(tmpdir(), 'real-phones-'))
const surroundings = { root, env: process.env, owner: 'a test', notice() {} }
const resolved = (options) =>
  resolveOptions({ recordings: 'off', timeouts: { dwell: 50 }, ...options }, { ci: false, update: false })
const devices = startRun(resolved({ devices: [phone] }), surroundings)
const shell = (line) => adb(plugged, 'shell', line)
const appNamed = (name, rest) => ({
  package: name,
  name,
  screens: { main: () => ({ body: [ui.text('Hello')] }) },
  ...rest,
})
let plugged, lease

function agentFor(app = { package: SHOP }) {
  const test = { file: join(root, 'a.spec.ts'), test: 'a' }
  return openAttempt(startRun(resolved({ app }), surroundings), lease, { test, artifactsDir: root })
}

async function reopen(meanwhile) {
  await devices.leases.release(lease.id)
  await devices.leases.idle()
  await meanwhile()
  lease = await devices.leases.acquire(never)
}

beforeAll(async () => {
  plugged = await phone.start()
  for (const name of [SERVER_PACKAGE, `${SERVER_PACKAGE}.test`]) phone.install({ package: name, name, screens: {} })
  phone.settings.set(STYLUS, '1')
  // Above the folder in which Appium starts, as a home folder is on Windows.
  const talkative = { log: join(root, 'appium.log'), 'log-level': 'debug', 'relaxed-security': true }
  writeFileSync(join(root, '.appiumrc.json'), JSON.stringify({ server: talkative }))
  vi.stubEnv('TMPDIR', root)
  lease = await devices.leases.acquire(never)
  vi.unstubAllEnvs()
})

afterAll(async () => {
  await devices.stop()
  await phone.stop()
  rmSync(root, { recursive: true })
})

test("another Appium's server is replaced", async () => {
  expect(await shell(`dumpsys package ${SERVER_PACKAGE}`)).toContain(`versionName=${serverVersion()}`)
})

test('a tap on a field brings up the keyboard, where Android 15 would show its stylus tutorial', async () => {
  const hasKeyboardAfterTap = async () => {
    phone.launch(SHOP, 'sign-in')
    const agent = await agentFor()
    await agent.task('Tap "Email"')
    await agent.finish({ passed: true })
    const hasKeyboard = phone.keyboard !== undefined
    await shell(`am force-stop ${SHOP}`)
    return hasKeyboard
  }
  expect(await hasKeyboardAfterTap()).toBe(true)
  const ours = phone.settings.get(STYLUS)
  phone.settings.set(STYLUS, '1')
  expect(await hasKeyboardAfterTap()).toBe(false)
  phone.settings.set(STYLUS, ours)
})

test("typed text is in no log of Appium's, nor in the phone's own", async () => {
  phone.launch(SHOP, 'sign-in')
  const agent = await agentFor()
  const step = await agent.task('Type "first-pass" into "Password", then tap "Email", then type "second-pass"')
  await agent.finish({ passed: true })
  expect([resultOf(step), phone.app(SHOP).fields]).toEqual(['passed', { password: 'first-pass', email: 'second-pass' }])

  expect(await shell('logcat -d')).toMatch(/^(?![^]*(-pass|onKeyDown))[^]*ActivityManager/)
  expect(existsSync(join(root, 'appium.log'))).toBe(false)
  const asked = new Wire(lease.session).post('/se/log', { type: 'server' }, { doing: "read Appium's log" })
  await expect(asked).rejects.toThrow('get_server_logs')
})

test('settings are put back at the end, also those that a killed run left, and our own server is kept', async () => {
  const commandsSoFar = phone.commands.length
  let before
  await reopen(async () => {
    expect([phone.settings.get(STYLUS), await shell('getprop log.tag.adbd')]).toEqual(['1', '\n'])
    phone.settings.set('global/hidden_api_policy', '2').delete(STYLUS)
    before = new Map(phone.settings)
    // A run is killed while it types at the cursor.
    await changeSettings(lease.session.adb)
    phone.settings.set('secure/default_input_method', 'io.appium.settings/.UnicodeIME')
    phone.settings.delete('global/hidden_api_policy')
  })
  expect(phone.settings.get('secure/default_input_method')).toBe(before.get('secure/default_input_method'))
  expect(phone.settings.get(STYLUS)).toBe('0')

  // What the phone's owner changes meanwhile is theirs.
  for (const settings of [phone.settings, before]) settings.set('secure/default_input_method', 'org.other/.Keyboard')
  await reopen(() => expect(phone.settings).toEqual(before))
  expect(phone.commands.slice(commandsSoFar).filter((line) => line.includes('uninstall'))).toEqual([])
})

test("Appium's apps are installed and started again only if they are not in order", async () => {
  async function commandsToReopen(meanwhile) {
    const soFar = phone.commands.length
    await reopen(meanwhile)
    return phone.commands.slice(soFar).join('\n')
  }
  expect(await commandsToReopen(() => {})).not.toMatch(/\binstall\b|io\.appium\.settings\/\.Settings/)
  await commandsToReopen(() => shell(`am force-stop io.appium.settings; pm uninstall ${SERVER_PACKAGE}.test`))
  expect(await shell('dumpsys activity services io.appium.settings')).toContain('isForeground=true')
  expect(await shell('pm list instrumentation')).toContain(SERVER_PACKAGE)
})

test('animations are off for the session and come back as they were, unless they are to be left alone', async () => {
  const scales = ['window_animation', 'transition_animation', 'animator_duration'].map((name) => `global/${name}_scale`)
  const now = () => scales.map((key) => phone.settings.get(key))
  const { adb } = lease.session
  expect(now()).toEqual(['0.0', '0.0', '0.0'])
  await restoreSettings(adb)
  phone.settings.set(scales[0], '0.5').delete(scales[2])

  await changeSettings(adb)
  // That run is killed, and the next one wants animations.
  await changeSettings(adb, { animations: true })
  expect(now()).toEqual(['0.5', '1.0', undefined])
  // Android would go on with 0 if the scale were only deleted.
  expect(phone.commands.join()).toMatch(/put global animator_duration_scale 1\.0; settings delete/)
})

describe('on a fresh phone', () => {
  beforeEach(() => phone.reset())

  test.each([
    [SYSTEM_UI, 'passed', ['Another app, com.android.systemui, crashed or hung']],
    [SHOP, 'failed: app-crashed', []],
  ])('an ANR dialog of %s from before the test gives: %s', async (culprit, result, warnings) => {
    phone.install(appNamed(SYSTEM_UI))
    phone.launch(culprit)
    phone.crash(culprit, 'anr')
    phone.launch(SHOP)
    await shell('logcat -c')
    const agent = await agentFor()
    const step = await agent.task('Tap "Cart"')
    expect([resultOf(step), eventsOf(step, 'warning')]).toEqual([result, warnings])
    expect((await agent.finish({ passed: true })).crash?.reason).toBe(step.problem?.reason)
  })

  test('where adb may change no setting, typed text is still kept out of the log, for the run only', async () => {
    phone.settings.set('secure/adb_may_write', '0')
    await shell("setprop log.tag.appium ''")
    await changeSettings(lease.session.adb)
    expect([await shell('getprop log.tag.appium'), phone.settings.has(STYLUS)]).toEqual(['S\n', false])
    await restoreSettings(lease.session.adb)
    expect(await shell('getprop log.tag.appium')).toBe('\n')
  })

  test("an ANR is found though a spec's own getLogs took its lines", async () => {
    const device = await connectDevice(lease.session)
    expect((await device.log()).crashes).toEqual([])
    phone.crash(SHOP, 'anr')
    const take = () => new Wire(lease.session).post('/se/log', { type: 'logcat' }, { doing: 'take the log' })
    await vi.waitFor(async () => expect(JSON.stringify(await take())).toContain('has died'), 30_000)
    expect((await device.log()).crashes).toMatchObject([{ kind: 'anr', package: SHOP }])
  })

  test("reset: 'none' and Launch start the app by app.activity, and any other app by its launcher", async () => {
    phone.install(appNamed('com.example.door', { activity: '.Door', hasLauncher: false }))
    const agent = await agentFor({ package: 'com.example.door', activity: '.Door', reset: 'none' })
    expect([await agent.resetApp(), phone.screen]).toEqual([undefined, 'com.example.door/main'])
    const step = await agent.task(`Launch "${SHOP}", then launch "com.example.door"`)
    expect([resultOf(step), phone.screen]).toEqual(['passed', 'com.example.door/main'])
    await agent.finish({ passed: true })
  })
})
