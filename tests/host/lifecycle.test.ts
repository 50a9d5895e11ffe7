import { execFileSync, fork } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { virtualPhone } from '../../fixtures/index.ts'
import { runAdb } from '../../src/device/adb.ts'
import { connectDevice } from '../../src/device/connect.ts'
import { Wire } from '../../src/device/wire.ts'
import { closeSession } from '../../src/host/devices/close-session.ts'
import { freePort } from '../../src/host/devices/free-port.ts'
import { DevicePool } from '../../src/host/devices/pool.ts'

const SHOP = 'com.example.shop'
const PATIENCE = 30_000
const forever = new AbortController().signal
const folder = mkdtempSync(join(tmpdir(), 'lifecycle-'))
const [phone, spare] = [virtualPhone(), virtualPhone()]
let plugged

beforeAll(async () => {
  plugged = await phone.start()
})
beforeEach(() => phone.reset())
afterAll(async () => {
  await phone.stop()
  rmSync(folder, { recursive: true })
})

function poolWith(options) {
  const notices = []
  const notice = (line) => notices.push(line)
  const pool = new DevicePool({ devices: [phone], app: {}, env: process.env, owner: 'a test', notice, ...options })
  onTestFinished(() => pool.stop())
  return Object.assign(pool, { notices })
}

function processes() {
  const rows = execFileSync('ps', ['-A', '-ww', '-o', 'pid=,ppid=,pgid=,stat=,args='], { encoding: 'utf8' })
  return Array.from(
    rows.matchAll(/^\s*(\d+)\s+(\d+)\s+(\d+)\s+[^Z\s]\S*\s+(.*)/gm),
    ([, pid, parent, group, args]) => ({
      pid: Number(pid),
      parent: Number(parent),
      group: Number(group),
      args,
    }),
  )
}

const appiumOf = (owner) => processes().find(({ parent, args }) => parent === owner && args.includes('appiumHome'))
const groupOf = (appium) => processes().filter(({ group }) => group === appium.pid)
const sourceVia = async (lease) => (await connectDevice(lease.session)).source()

function ticketsOf(pid) {
  const locks = '/tmp/vitest-android-locks'
  const read = (attempt) => {
    try {
      return attempt()
    } catch {
      return undefined
    }
  }
  const tickets = (read(() => readdirSync(locks)) ?? []).map((name) =>
    read(() => readFileSync(join(locks, name), 'utf8')),
  )
  return tickets.filter((ticket) => ticket?.includes(`"pid":${pid},`))
}

test('a missing app and a bad apk each get a message that says what to do', async () => {
  await expect(poolWith({ app: { package: 'com.example.sho' } }).acquire(forever)).rejects.toMatchObject({
    name: 'UsageError',
    message: expect.stringMatching(/com\.example\.sho is not installed .*`app\.apk`.* has com\.example\.shop/),
  })
  const apk = join(folder, 'damaged.apk')
  writeFileSync(apk, 'not an apk')
  await expect(poolWith({ app: { apk } }).acquire(forever)).rejects.toMatchObject({
    name: 'UsageError',
    message: expect.stringMatching(/Could not install .*damaged\.apk.*INSTALL_/s),
  })
  expect(ticketsOf(process.pid)).toEqual([])
})

test('a run prepares its phone, outlives the loss of Appium and of the phone, and leaves nothing', async () => {
  const backend = createServer((socket) => socket.end('hello')).listen(0, '127.0.0.1')
  onTestFinished(() => void backend.close())
  await once(backend, 'listening')
  const { port } = backend.address()
  const apk = join(folder, "the shop's build.apk")
  writeFileSync(apk, SHOP)
  phone.uninstall(SHOP)
  phone.set({ asleep: true, keyguard: 'swipe' })

  const pool = poolWith({ devices: [phone, spare], app: { package: SHOP, apk }, reversePorts: [port] })
  let lease = await pool.acquire(forever)
  expect(phone.screen).toMatch(/launcher/)
  expect(phone.app(SHOP).running).toBe(false)
  expect(await text(await phone.connect(port))).toBe('hello')

  const first = appiumOf(process.pid)
  let device = await connectDevice(lease.session)
  process.kill(first.pid, 'SIGKILL')
  await vi.waitFor(() => expect(device.source()).rejects.toThrow(/Appium at .* is gone/), PATIENCE)
  lease = await pool.renew(lease.id, forever)
  device = await connectDevice(lease.session)
  expect(lease.device.index).toBe(0)
  expect(groupOf(first)).toEqual([])

  await phone.goOffline()
  await vi.waitFor(() => expect(device.source()).rejects.toThrow('the device went offline'), PATIENCE)
  lease = await pool.renew(lease.id, forever)
  expect(lease.device.index).toBe(1)
  expect(await sourceVia(lease)).toContain('<hierarchy')

  await phone.comeOnline()
  phone.set({ keyguard: 'secure' })
  const waiter = pool.acquire(forever)
  await vi.waitFor(() => expect(pool.notices.at(-1)).toMatch(/locked with a PIN.* Unlock it/), PATIENCE)
  phone.set({ keyguard: 'none' })
  const impatience = new AbortController()
  const latecomer = pool.acquire(impatience.signal).catch((error) => error)
  expect((await waiter).device.index).toBe(0)
  expect(await text(await phone.connect(port))).toBe('hello')
  impatience.abort()
  await latecomer

  const second = appiumOf(process.pid)
  await pool.stop()
  await vi.waitFor(() => expect(groupOf(second)).toEqual([]), PATIENCE)
  await expect(phone.connect(port)).rejects.toThrow('Nothing listens')
  expect(phone.app('io.appium.uiautomator2.server').running).toBe(false)
  expect(ticketsOf(process.pid)).toEqual([])
})

test('a phone that dropped off and came back unused is put back as it was at the end', async () => {
  const before = { settings: new Map(phone.settings), darkMode: phone.state.darkMode }
  const pool = poolWith({})
  const lease = await pool.acquire(forever)
  await (await connectDevice(lease.session)).state.setDarkMode(true)
  await phone.goOffline()
  await expect(pool.renew(lease.id, forever)).rejects.toThrow('offline')
  await phone.comeOnline()
  expect(phone.state.darkMode).not.toBe(before.darkMode)

  await pool.stop()
  expect({ settings: phone.settings, darkMode: phone.state.darkMode }).toEqual(before)
  expect(ticketsOf(process.pid)).toEqual([])
})

test('two runs take turns, and killing the first frees the second', async () => {
  // The first run knows the phone as a stranger's would: by a serial, and an adb on PATH that is in no SDK.
  const { ANDROID_HOME, ANDROID_SDK_ROOT: _, ...adbEnv } = plugged.env
  const bin = mkdtempSync(join(folder, 'bin-'))
  const scratch = mkdtempSync(join(folder, 'tmp-'))
  writeFileSync(join(bin, 'adb'), `#!/bin/sh\nexec '${ANDROID_HOME}/platform-tools/adb' "$@"\n`, { mode: 0o755 })
  const env = { ...adbEnv, ANDROID_SERIAL: plugged.serial, PATH: `${bin}:${process.env.PATH}`, TMPDIR: scratch }
  const firstRun = fork(join(import.meta.dirname, 'hold-device.ts'), { env, execArgv: ['--import', 'tsx'] })
  onTestFinished(() => void firstRun.kill('SIGKILL'))
  const [firstLease] = await once(firstRun, 'message')
  const firstAppium = appiumOf(firstRun.pid)

  const pool = poolWith({ app: { package: SHOP } })
  const commands = phone.commands.length
  const waiting = pool.acquire(forever)
  await vi.waitFor(() => expect(pool.notices).toHaveLength(1), PATIENCE)
  expect(pool.notices[0]).toBe(
    `Waiting for ${plugged.serial}, which is in use by the first run (process ${firstRun.pid}).`,
  )
  expect(phone.commands.slice(commands)).toEqual([])
  expect(await sourceVia(firstLease)).toContain('<hierarchy')

  firstRun.kill('SIGKILL')
  const lease = await waiting
  expect(groupOf(firstAppium)).toEqual([])
  expect(ticketsOf(firstRun.pid)).toEqual([])
  expect(readdirSync(scratch).filter((name) => name.startsWith('vitest-android'))).toEqual([])
  expect(await sourceVia(lease)).toContain('<hierarchy')

  // That run's Appium also serves as a remote one, for a run that has no adb.
  await pool.release(lease.id)
  await pool.idle()
  const capabilities = {
    'appium:adbPort': Number(adbEnv.ANDROID_ADB_SERVER_PORT),
    'appium:systemPort': await freePort(),
  }
  const server = { url: lease.session.url, capabilities }
  const apk = join(folder, 'shop.apk')
  writeFileSync(apk, SHOP)
  phone.uninstall(SHOP)
  const remote = await poolWith({ server, devices: [plugged.serial], app: { package: SHOP, apk }, env: {} }).acquire(
    forever,
  )
  expect(remote.session.adb).toBeUndefined()
  await (await connectDevice(remote.session)).launch(SHOP)
  expect(phone.screen).toBe(`${SHOP}/catalogue`)
})

test('a session whose server is stuck is closed to the end, so that it cannot stop the next one', async () => {
  const { session } = await poolWith().acquire(forever)
  // Appium removes this forward after it has stopped the server.
  const forward = `tcp:${String(session.capabilities.systemPort)} `
  const forwards = () => runAdb(session.adb, ['forward', '--list'])
  phone.hangSource(1, Infinity)
  await expect(new Wire(session, 500).get('/source', { doing: 'read the screen' })).rejects.toThrow('read the screen')
  expect(await forwards()).toContain(forward)

  await closeSession(session)
  expect(await forwards()).not.toContain(forward)
}, 120_000)
