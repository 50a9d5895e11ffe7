import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { virtualPhone } from '../../fixtures/index.ts'
import { findAdb, listDevices, runAdb } from '../../src/device/adb.ts'
import { connectDevice } from '../../src/device/connect.ts'
import { DevicePool } from '../../src/host/devices/pool.ts'

const SHOP = 'com.example.shop'
const forever = new AbortController().signal
const hasAdb = spawnSync('adb', ['version']).status === 0

/** Attaches a phone again as an emulator does. adb names it after a console port, for which we give the phone's own. */
async function asEmulator({ serial, env }) {
  const adb = findAdb(env)
  const port = serial.split(':')[1]
  const emulator = { serial: `emulator-${port}`, state: 'device' }
  await runAdb(adb, ['disconnect', serial])
  await runAdb(adb, ['connect', `emu:${port},${port}`])
  await vi.waitFor(async () => expect(await listDevices(adb)).toContainEqual(emulator), 20_000)
  return emulator.serial
}

/** The phones' own adb, through which the first device that is asked has not finished booting. */
function stillBooting({ ANDROID_HOME, ...env }) {
  const bin = mkdtempSync(join(tmpdir(), 'emulators-'))
  onTestFinished(() => rmSync(bin, { recursive: true }))
  const script = [
    '#!/bin/sh',
    `case "$*" in *sys.boot_completed) mkdir '${bin}/asked' 2>/dev/null && exit;; esac`,
    `exec '${ANDROID_HOME}/platform-tools/adb' "$@"`,
  ]
  writeFileSync(join(bin, 'adb'), script.join('\n'), { mode: 0o755 })
  return { ...env, ANDROID_SDK_ROOT: undefined, PATH: `${bin}:${process.env.PATH}` }
}

test.skipIf(!hasAdb)("'emulators' uses each emulator once it has booted, and leaves a phone alone", async () => {
  const phones = Array.from({ length: 3 }, () => virtualPhone({ transport: 'adb', transition: 0 }))
  onTestFinished(() => Promise.all(phones.map((phone) => phone.stop())))
  const plugged = await Promise.all(phones.map((phone) => phone.start()))
  const serials = await Promise.all(plugged.slice(0, 2).map(asEmulator))
  const notices = []
  const pool = new DevicePool({
    devices: 'emulators',
    app: { package: SHOP },
    env: stillBooting(plugged[0].env),
    owner: 'a test',
    notice: (line) => notices.push(line),
  })
  onTestFinished(() => pool.stop())

  const leases = await Promise.all([pool.acquire(forever), pool.acquire(forever)])
  const byIndex = leases.toSorted((a, b) => a.device.index - b.device.index)
  expect(byIndex.map(({ device }) => device.serial)).toEqual(serials.toSorted())
  expect(notices).toEqual([expect.stringMatching(/^Waiting for emulator-\d+ to finish booting\.$/)])

  await (await connectDevice(leases.find(({ device }) => device.serial === serials[1]).session)).launch(SHOP)
  expect(phones.map((phone) => phone.app(SHOP).running)).toEqual([false, true, false])
  expect(phones[2].commands).toEqual([])
})
