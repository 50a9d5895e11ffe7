import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { connect } from 'node:net'
import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { virtualPhone } from '../../fixtures/index.ts'
import { parseCommandLine } from '../../fixtures/shell/parse.ts'
import { adb } from './appium.ts'

const SHOP = 'com.example.shop'

async function isGone({ ANDROID_HOME, ANDROID_ADB_SERVER_PORT }) {
  const socket = connect(Number(ANDROID_ADB_SERVER_PORT), '127.0.0.1')
  const isRefused = await once(socket, 'connect').then(
    () => false,
    () => true,
  )
  socket.destroy()
  return isRefused && !existsSync(ANDROID_HOME)
}

test.each([undefined, 'stand-in'])('phones share one adb, which stops with the last (%s)', async (transport) => {
  const [first, second] = await Promise.all([virtualPhone({ transport }).start(), virtualPhone({ transport }).start()])
  onTestFinished(() => first.stop().then(() => second.stop()))
  expect(second.env).toEqual(first.env)
  expect(first.env).not.toHaveProperty('HOME')
  expect(first.env).not.toHaveProperty('PATH')

  await first.stop()
  expect(await adb(second, 'devices')).toBe(`List of devices attached\n${second.serial}\tdevice\n\n`)
  await second.stop()
  expect(await isGone(second.env)).toBe(true)
})

test('adb does not outlive an owner that is killed', async () => {
  const entry = JSON.stringify(new URL('../../fixtures/index.ts', import.meta.url).href)
  const script = `console.log(JSON.stringify(await (await import(${entry})).virtualPhone().start()))`
  const owner = spawn(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', script], {
    cwd: import.meta.dirname,
  })
  onTestFinished(() => void owner.kill('SIGKILL'))
  const connection = JSON.parse(String(await once(owner.stdout, 'data')))
  expect(await adb(connection, 'shell', 'getprop ro.build.version.sdk')).toBe('34\n')

  owner.kill('SIGKILL')
  await expect.poll(() => isGone(connection.env), { timeout: 20_000 }).toBe(true)
})

test('native crashes and ANRs reach logcat, and only the app in front gets a dialog', async () => {
  const phone = virtualPhone()
  const connection = await phone.start()
  onTestFinished(() => connection.stop())
  phone.launch(SHOP)
  phone.crash('com.android.settings', 'native')
  expect(phone.screen).toBe(`${SHOP}/catalogue`)
  phone.crash(SHOP, 'anr')
  expect(phone.screen).toBe('android/anr')

  const crashes = await adb(connection, 'logcat', '-d', '-b', 'crash', '-v', 'threadtime')
  expect(crashes).toContain('>>> com.android.settings <<<')
  expect(crashes).not.toContain('ANR in')
  expect(await adb(connection, 'shell', 'logcat -d -t 2000')).toContain(`E ActivityManager: ANR in ${SHOP}`)
})

test('harmless changes reorder rows and prompt for a rating, until a reset', () => {
  const phone = virtualPhone({ changes: ['row-order'] })
  phone.launch(SHOP)
  expect(phone.source()).toMatch(/"T-Shirt"[^]*"Backpack"/)

  phone.set({ changes: ['rating-prompt'] })
  phone.launch(SHOP, 'product', { name: 'Tent' })
  expect(phone.source()).toContain('Enjoying Shop?')
  phone.reset()
  phone.launch(SHOP, 'product', { name: 'Tent' })
  expect(phone.source()).toContain('Add to cart')
})

test('a misspelt bug is refused, with the names that exist', () => {
  expect(() => virtualPhone({ bugs: ['wrong-totl'] })).toThrow(/no bug "wrong-totl". Choose from: .*wrong-total/)
})

test('the shell reads any quoted words back as they were', () => {
  const quote = (word) => `'${word.replaceAll("'", "'\\''")}'`
  const roundTrips = fc.property(fc.array(fc.string(), { minLength: 1 }), (words) => {
    expect(parseCommandLine(words.map(quote).join(' '))).toEqual([{ after: ';', pipeline: [words] }])
  })
  fc.assert(roundTrips, { seed: 1 })
})
