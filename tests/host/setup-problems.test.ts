import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import getPort from 'get-port'
import { afterAll, expect, test } from 'vitest'
import { findAdb } from '../../src/device/adb.ts'
import { DevicePool } from '../../src/host/devices/pool.ts'

const folder = mkdtempSync(join(tmpdir(), 'setup-problems-'))
afterAll(() => rmSync(folder, { recursive: true }))

/** An environment whose only adb prints this list of devices. */
function adbListing(...rows) {
  const bin = mkdtempSync(join(folder, 'bin-'))
  const lines = ['* daemon started successfully', 'List of devices attached', ...rows].map((line) => `'${line}'`)
  writeFileSync(join(bin, 'adb'), `#!/bin/sh\nprintf '%s\\r\\n' ${lines.join(' ')}\n`, { mode: 0o755 })
  return { PATH: bin }
}

function homeWithStudio() {
  const tools = join(folder, 'home/Library/Android/sdk/platform-tools')
  mkdirSync(tools, { recursive: true })
  writeFileSync(join(tools, 'adb'), '')
  return join(folder, 'home')
}

async function problemWith(options) {
  const pool = new DevicePool({ app: {}, env: {}, owner: 'a test', notice() {}, ...options })
  try {
    return await pool.acquire(new AbortController().signal).catch((error) => error)
  } finally {
    await pool.stop()
  }
}

const server = { url: 'http://127.0.0.1:4723' }

test.each([
  ['no adb', { env: { PATH: folder } }, /adb was not found\. Install/],
  ["only Android Studio's adb", { env: { HOME: homeWithStudio() } }, /set ANDROID_HOME to .*Library\/Android\/sdk$/],
  ['an ANDROID_HOME with no adb', { env: { ANDROID_HOME: folder } }, /ANDROID_HOME is .* does not exist/],
  ['no device', { env: adbListing() }, /No Android device is connected\. Start an emulator/],
  ['several devices', { env: adbListing('A\tdevice', 'B\tdevice') }, /Several .*ANDROID_SERIAL=A.* adb lists: A, B\./],
  ['an unauthorized device', { env: adbListing('A\tunauthorized') }, /A is unauthorized.*Allow USB debugging/],
  ['an offline device', { env: adbListing('A\toffline') }, /A is offline/],
  ['no udev rule', { env: adbListing('A\tno permissions (user in plugdev group); see [x]') }, /udev rule/],
  [
    'a wrong ANDROID_SERIAL',
    { env: { ...adbListing('A\tdevice'), ANDROID_SERIAL: 'B' } },
    /B is not connected.*lists: A\./,
  ],
  ['no emulator', { env: adbListing('A\tdevice'), devices: 'emulators' }, /No emulator is running/],
  [
    'no usable emulator',
    { env: adbListing('emulator-5556\toffline', 'A\tdevice', 'emulator-5554\tunauthorized'), devices: 'emulators' },
    /^No device can be used:\n- emulator-5554 is unauthorized.*\n- emulator-5556 is offline.*$/,
  ],
  ['an empty list', { devices: [] }, /`devices` is empty/],
  ['a missing apk', { app: { apk: join(folder, 'app.apk') } }, /There is no file at .*app\.apk/],
  ['a server with no scheme', { server: { url: 'me:hunter2@localhost:4723' } }, /^(?!.*hunter2).*http or https URL/],
  ['emulators on a server', { server, devices: 'emulators' }, /needs a local adb/],
  ['ports on a server', { server, reversePorts: [8080] }, /`reversePorts` needs a local adb/],
])('%s gets a message that says what to do', async (_, options, message) => {
  expect(await problemWith(options)).toMatchObject({ name: 'UsageError', message: expect.stringMatching(message) })
})

test('a server that is not there is named without its credentials', async () => {
  const host = `127.0.0.1:${await getPort()}`
  const error = await problemWith({ server: { url: `http://me:hunter2@${host}/wd/hub` } })
  expect(error.message).toContain(`Appium at http://${host}/wd/hub could not open a session`)
  expect(error.stack).not.toContain('hunter2')
})

test('what workers are told about adb holds no API key', () => {
  const adb = findAdb({ ...adbListing(), ANTHROPIC_API_KEY: 'key', ANDROID_ADB_SERVER_PORT: '6000' })
  expect(adb.env).toEqual({ ANDROID_ADB_SERVER_PORT: '6000' })
})
