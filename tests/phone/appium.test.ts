import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import sharp from 'sharp'
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest'
import { ui, virtualPhone } from '../../fixtures/index.ts'
import { capturesDir, hasCaptures } from '../support/captures.ts'
import { adb, startAppium } from './appium.ts'

const SHOP = 'com.example.shop'
const hasAdb = process.env.PATH.split(delimiter).some((folder) => existsSync(join(folder, 'adb')))
const transports = hasAdb ? ['adb', 'stand-in'] : ['stand-in']
const patiently = { timeout: 20_000 }

describe.each(transports)('over %s', (transport) => {
  const phone = virtualPhone({ transport, transition: 0 })
  let connection
  let appium
  let driver

  const find = async (using, value) =>
    Object.values(await driver.findElements(using, value).then(([first]) => first))[0]
  const labelled = (label) => find('xpath', `(//*[@text="${label}" or @content-desc="${label}"])[last()]`)
  const click = async (label) => driver.elementClick(await labelled(label))
  const textOf = async (id) => driver.getElementText(await find('id', id))
  const fill = async (id, text) =>
    driver.execute('mobile: replaceElementValue', { elementId: await find('id', id), text })
  const touch = (...actions) =>
    driver.performActions([{ type: 'pointer', id: 'finger', parameters: { pointerType: 'touch' }, actions }])
  const move = (x, y, duration = 0) => ({ type: 'pointerMove', x, y, duration })
  const pause = (duration) => ({ type: 'pause', duration })
  const [down, up] = [
    { type: 'pointerDown', button: 0 },
    { type: 'pointerUp', button: 0 },
  ]
  const picture = async () => sharp(Buffer.from(await driver.takeScreenshot(), 'base64'))

  beforeAll(async () => {
    connection = await phone.start()
    appium = await startAppium(connection.env)
    driver = await appium.openSession(connection.serial)
  })
  afterAll(async () => {
    await appium?.stop()
    await phone.stop()
  })
  beforeEach(() => phone.reset())

  test('two backpacks with a coupon cost $53.98', async () => {
    for (const label of ['Shop', 'Backpack', 'Increase quantity', 'Add to cart', 'Cart']) await click(label)
    await fill('coupon', 'SAVE10')
    await click('Apply')

    expect(await textOf('total')).toBe('$53.98')
    expect(await driver.getCurrentPackage()).toBe(SHOP)
    expect(phone.screen).toBe(`${SHOP}/cart`)
    expect(phone.shop.cart).toEqual([{ product: 'Backpack', quantity: 2 }])
    expect(phone.inputs[1].target).toEqual({ key: 'product', label: 'Backpack', row: 'Backpack' })
    expect(await (await picture()).metadata()).toMatchObject({ format: 'png', width: 1080, height: 2400 })
  })

  test('an app can be installed, and files travel both ways', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'phone-apk-'))
    writeFileSync(join(folder, 'shop.apk'), SHOP)
    writeFileSync(join(folder, 'broken.apk'), 'not an app')
    phone.uninstall(SHOP)
    await expect(driver.activateApp(SHOP)).rejects.toThrow('Unable to resolve the launchable activity')

    await expect(adb(connection, 'install', join(folder, 'broken.apk'))).rejects.toThrow('INSTALL_PARSE_FAILED')
    await driver.execute('mobile: installApp', { appPath: join(folder, 'shop.apk') })
    rmSync(folder, { recursive: true })
    expect(phone.app(SHOP).running).toBe(false)

    await driver.startRecordingScreen()
    expect(Buffer.from(await driver.stopRecordingScreen(), 'base64').toString('latin1', 4, 8)).toBe('ftyp')
  })

  test('a reversed port reaches the host', async () => {
    const server = createServer((socket) => socket.once('data', (data) => socket.end(`got ${String(data)}`)))
    await once(server.listen(0, '127.0.0.1'), 'listening')
    await adb(connection, 'reverse', 'tcp:8081', `tcp:${server.address().port}`)

    const socket = await phone.connect(8081)
    socket.write('hello')
    expect(String(await once(socket, 'data'))).toBe('got hello')
    server.close()
  })

  test('a lost reply leaves the tap done once', async () => {
    phone.launch(SHOP, 'product', { name: 'Backpack' })
    phone.loseReply()
    await expect(click('Add to cart')).rejects.toThrow('socket hang up')
    expect(phone.shop.cart).toEqual([{ product: 'Backpack', quantity: 1 }])
    expect(await textOf('cart_badge')).toBe('1')
  })

  // These do not depend on the transport, so they run on one.
  if (transport === transports[0])
    describe('the phone itself', () => {
      test('elements are found in every way, and go stale with their screen', async () => {
        phone.launch(SHOP)
        const selector = 'new UiSelector().resourceId("com.example.shop:id/name").instance(1)'
        const bottle = await find('-android uiautomator', selector)
        expect(await driver.getElementText(bottle)).toBe('Water Bottle')
        expect(await driver.$('android.widget.EditText').getAttribute('showing-hint')).toBe('true')
        await driver.$('~Cart').click()
        await expect(driver.getElementText(bottle)).rejects.toThrow('does not exist in DOM')
      })

      test('fields report hints and bullets, format their input and drop characters', async () => {
        phone.launch(SHOP, 'sign-in')
        expect(await textOf('password')).toBe('Password')
        await driver.$('id=password').setValue('abc')
        await driver.$('id=password').addValue('d')
        expect(await textOf('password')).toBe('••••')
        expect(phone.app(SHOP).fields.password).toBe('•••d')

        phone.launch(SHOP, 'checkout')
        await fill('card', '4242424242424242')
        await fill('zip', '1a2b3')
        expect([await textOf('card'), await textOf('zip')]).toEqual(['4242 4242 4242 4242', '123'])
      })

      test('the keyboard takes the button beneath it out of the tree, and swallows a tap there', async () => {
        phone.launch(SHOP, 'checkout')
        expect(await driver.getPageSource()).toContain('Place order')
        await click('Full name')
        await driver.execute('mobile: type', { text: 'Zoë 中 & co' })
        expect(await driver.getElementText(Object.values(await driver.getActiveElement())[0])).toBe('Zoë 中 & co')
        const windows = await driver.execute('mobile: listWindows', { skipScreenshots: true })
        expect(windows.find((window) => window.type === 2).rect).toEqual({ x: 0, y: 1560, width: 1080, height: 840 })
        await driver.pressKeyCode(42)
        await driver.pressKeyCode(76, 1)
        expect(await textOf('full_name')).toBe('Zoë 中 & con?')

        expect(await driver.getPageSource()).not.toContain('Place order')
        await driver.execute('mobile: clickGesture', { x: 540, y: 2200 })
        expect(phone.inputs.at(-1).landed).toBe('keyboard')
        await driver.hideKeyboard()
        await click('Place order')
        expect(await textOf('address_error')).toBe('Enter your address')
      })

      test('a list holds only its visible rows, and flings unless the finger rests', async () => {
        const firstRowAfter = async (...ending) => {
          phone.reset()
          phone.launch(SHOP)
          expect(phone.source()).not.toContain('Wrist Watch')
          await touch(move(500, 1600), down, move(500, 1100, 100), ...ending, up)
          return textOf('name')
        }
        expect(await firstRowAfter(pause(60))).toBe('Bike Light')
        expect(await firstRowAfter()).toBe('Wool Socks')
      })

      test('a double tap, a long press and a swipe are told apart', async () => {
        phone.launch(SHOP, 'messages')
        await touch(move(500, 300), down, up, pause(60), down, up)
        await touch(move(500, 300), down, pause(420), up)
        await touch(move(900, 300), down, move(200, 300, 20), up)
        expect(phone.shop.events).toEqual(
          ['Starred', 'Pinned', 'Deleted'].map((status) => `messages: Welcome: ${status}`),
        )
      })

      test('data survives a relaunch and not a clear, and intents carry links and extras', async () => {
        await driver.execute('mobile: deepLink', { url: 'shop://product/water-bottle', package: SHOP })
        await click('Add to cart')
        await driver.terminateApp(SHOP)
        expect(phone.screen).toBe('com.android.launcher3/home')
        await driver.execute('mobile: startActivity', {
          component: `${SHOP}/.MainActivity`,
          extras: [['s', 'mode', 'test']],
        })
        expect(phone.app(SHOP).extras).toEqual({ mode: 'test' })
        expect(await textOf('cart_badge')).toBe('1')
        await driver.execute('mobile: clearApp', { appId: SHOP })
        expect(phone.shop.cart).toEqual([])
      })

      test('a permission is asked for in a window of its own, unless it is granted', async () => {
        phone.launch(SHOP, 'permissions')
        await click('Scan a barcode')
        expect(await driver.getPageSource()).not.toContain(SHOP)
        await driver.$('id=com.android.permissioncontroller:id/permission_deny_button').click()
        expect(await textOf('camera_status')).toBe('Camera: denied')

        await driver.execute('mobile: changePermissions', {
          permissions: ['android.permission.CAMERA'],
          appPackage: SHOP,
        })
        await click('Scan a barcode')
        expect(await textOf('camera_status')).toBe('Camera: allowed')
        expect(await driver.execute('mobile: getPermissions', { type: 'denied', appPackage: SHOP })).toHaveLength(2)
      })

      test('airplane mode reaches the shell and the shop', async () => {
        for (const label of ['Settings', 'Network & internet', 'Airplane mode']) await click(label)
        expect(await adb(connection, 'shell', 'settings get global airplane_mode_on')).toBe('1\n')
        await driver.activateApp(SHOP)
        expect(await textOf('offline_banner')).toBe('You are offline')
      })

      test('a swipe keyguard can be dismissed, and a secure one cannot', async () => {
        for (const [keyguard, staysLocked] of [
          ['swipe', false],
          ['secure', true],
        ]) {
          phone.set({ keyguard, asleep: true })
          expect(await driver.isLocked()).toBe(true)
          await adb(connection, 'shell', 'input keyevent KEYCODE_WAKEUP && wm dismiss-keyguard')
          expect(await driver.isLocked()).toBe(staysLocked)
        }
      })

      test('a secure screen is black or refuses, and a canvas has no nodes', async () => {
        phone.launch(SHOP, 'wallet', { secure: 'black' })
        expect((await (await picture()).raw().toBuffer()).every((byte) => byte === 0)).toBe(true)
        phone.launch(SHOP, 'wallet', { secure: 'error' })
        await expect(driver.takeScreenshot()).rejects.toThrow("'secure' flag")

        phone.launch(SHOP, 'map', { orientation: 'landscape' })
        expect(await driver.getPageSource()).toContain('rotation="1" width="2400" height="1080"')
        expect(phone.source()).not.toContain('Harbour')
        await touch(move(400, 360), down, up)
        expect(await textOf('selected_store')).toBe('Selected store: Harbour')
      })

      test('bugs switch on at run time, and a crash reaches logcat', async () => {
        Object.assign(phone.shop, { cart: [{ product: 'Backpack', quantity: 2 }], coupon: 'SAVE10' })
        phone.launch(SHOP, 'checkout')
        phone.set({ bugs: ['wrong-total', 'crash-on-order'] })
        expect(await textOf('total')).toBe('$59.98')
        const form = { full_name: 'Ada', address: '1 High St', zip: '12345', card: '4242424242424242' }
        for (const [id, text] of Object.entries(form)) await fill(id, text)
        await click('Place order')

        expect(await textOf('android:id/alertTitle')).toBe('Shop keeps stopping')
        expect(phone.shop.orders).toEqual([])
        const log = async () => (await driver.getLogs('logcat')).map((entry) => entry.message).join('\n')
        await expect.poll(log, patiently).toMatch(/E AndroidRuntime: Process: com.example.shop, PID: \d+/)
      })

      test('an app can be written in a few lines', async () => {
        const main = (app) => ({ body: [ui.button(`Taps: ${app.data.taps}`, () => app.data.taps++, { id: 'count' })] })
        phone.install({ package: 'com.example.counter', name: 'Counter', data: () => ({ taps: 0 }), screens: { main } })
        await click('Counter')
        await click('Taps: 0')
        expect(await textOf('count')).toBe('Taps: 1')
      })

      test.runIf(hasCaptures)('a captured flow moves on only when the captured action lands', async () => {
        await phone.play(join(capturesDir, 'flows/settings-network-and-home'))
        await touch(move(600, 2000), down, move(600, 900, 10), up)
        expect(await driver.getPageSource()).toMatch(/<hierarchy [^>]*width="1280"[^]*<android.widget.TextView /)
        await touch(move(640, 10), down, up)
        expect(phone.screen).toBe('playback/1')
        await touch(move(196, 2089), down, up)
        expect(phone.inputs.at(-1).target.label).toBe('Settings')
        expect(await driver.getCurrentPackage()).toBe('com.android.settings')
      })

      test('requests take their latency one after another', async () => {
        phone.set({ latency: { source: 100 } })
        const started = performance.now()
        await Promise.all([driver.getPageSource(), driver.getPageSource()])
        expect(performance.now() - started).toBeGreaterThan(190)
      })

      test('the page source can hang or be cut off, and then recovers', async () => {
        phone.hangSource(1, 20)
        phone.cutSource()
        await expect(driver.getPageSource()).rejects.toThrow('waiting for the root AccessibilityNodeInfo')
        expect(await driver.getPageSource()).not.toContain('</hierarchy>')
        expect(await driver.getPageSource()).toContain('</hierarchy>')
      })

      test('a killed server stays dead until a new session', async () => {
        phone.killServer()
        await expect(driver.getPageSource()).rejects.toThrow(
          /socket hang up|ECONNRESET|instrumentation process is not running/,
        )
        await driver.deleteSession()
        driver = await appium.openSession(connection.serial)
        expect(await driver.getPageSource()).toContain('com.android.launcher3')
      })
    })

  test('the phone goes offline and comes back', async () => {
    await phone.goOffline()
    await expect(adb(connection, 'shell', 'echo hello')).rejects.toThrow('device offline')
    await expect(driver.getPageSource()).rejects.toThrow(/proxy|proxied/)
    await phone.comeOnline()
    expect(await adb(connection, 'shell', 'echo hello')).toBe('hello\n')
  })
})
