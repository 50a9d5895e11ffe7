import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest'
import { ui, virtualPhone } from '../../fixtures/index.ts'
import { runOnDevice } from '../../src/device/adb.ts'
import { connectDevice } from '../../src/device/connect.ts'
import { Wire } from '../../src/device/wire.ts'
import { DevicePool } from '../../src/host/devices/pool.ts'
import { centreOf } from '../../src/screen/geometry.ts'
import { parseScreen } from '../../src/screen/parse.ts'

const SHOP = 'com.example.shop'
const FORM = 'com.example.form'
const forever = new AbortController().signal
const phone = virtualPhone({ transition: 0 })
const pool = new DevicePool({
  devices: [phone],
  app: { package: SHOP },
  env: process.env,
  owner: 'a test',
  notice() {},
})

const form = {
  package: FORM,
  name: 'Form',
  screens: {
    main: (app) => ({
      body: [
        ui.field('note', { hint: 'Note' }),
        ui.field('pin', { hint: 'PIN', password: true }),
        ui.button('Notify', () => app.notify({ title: 'Shipped (today)', text: 'Order 7' }), { id: 'notify' }),
        ui.field('line', { hint: 'First' }, { key: 'first' }),
        ui.field('line', { hint: 'Second' }, { key: 'second' }),
      ],
    }),
    vault: () => ({ body: [ui.text('Secret')], secure: 'error' }),
  },
}

let lease
let device
let crashesAtStart

beforeAll(async () => {
  phone.crash(SHOP, 'java')
  phone.crash(SHOP, 'anr')
  lease = await pool.acquire(forever)
  crashesAtStart = (await (await connectDevice(lease.session)).log()).crashes
})
afterAll(() => pool.stop())

beforeEach(async () => {
  phone.reset()
  phone.install(form)
  phone.launch(FORM)
  lease = await pool.renew(lease.id, forever)
  device = await connectDevice(lease.session)
})

async function elementWhere(properties) {
  const { elements } = parseScreen(await device.source())
  return elements.find((element) => Object.entries(properties).every(([name, value]) => element[name] === value))
}

const tapOn = async (properties) => device.tap(centreOf((await elementWhere(properties)).bounds))
const failure = (kind, message) => ({ name: 'DeviceError', kind, message: expect.stringMatching(message) })

test('a read, a picture and a tap are one request each, with no shell command', async () => {
  const [requests, commands] = [phone.requests.length, phone.commands.length]
  await tapOn({ id: 'notify' })
  expect((await device.screenshot()).toString('latin1', 1, 4)).toBe('PNG')
  expect(phone.requests.slice(requests)).toEqual(['GET /source', 'POST /actions', 'GET /screenshot'])
  expect(phone.commands.slice(commands)).toEqual([])
  expect(lease.device).toMatchObject({ index: 0, androidVersion: '14', screenSize: '1080x2400' })
})

test.each([
  ['straight from the phone, with no Appium', () => ({ sessionId: 'unknown-to-appium', hasNoLog: true })],
  ['through Appium, where the phone cannot be reached', () => ({ onDevice: undefined })],
])('a field is read, tapped and filled %s', async (_, changes) => {
  device = await connectDevice({ ...lease.session, ...changes() })
  await tapOn({ id: 'note' })
  await device.setText(await elementWhere({ id: 'note' }), 'Grüße', { ifFocused: true })
  expect(phone.app(FORM).fields.note).toBe('Grüße')
  expect(await device.keyboardFrame()).toEqual(phone.keyboard)
})

test('each gesture arrives as what it is', async () => {
  const point = { x: 540.5, y: 2000 }
  await device.tap(point)
  await device.doubleTap({ x: 100, y: 1800 })
  await device.longPress(point)
  await device.drag(point, { x: 540, y: 1200 }, { hold: true })
  await device.press('home')
  expect(phone.inputs.map(({ kind }) => kind)).toEqual(['tap', 'double-tap', 'long-press', 'swipe', 'key'])
  expect(phone.screen).toMatch(/launcher/)
})

describe('typing', () => {
  const awkward = String.raw`你好 🙂 50%s \n 'a' & $b "c" $(id) ends in \n`

  test.each(['note', 'pin'])('sets any text in #%s, and presses no Enter', async (id) => {
    await device.setText(await elementWhere({ id }), 'old')
    await device.setText(await elementWhere({ id }), awkward)
    expect(phone.app(FORM).fields[id]).toBe(awkward)
    expect(phone.inputs.filter(({ keyCode }) => keyCode === 66)).toEqual([])
    await device.setText(await elementWhere({ id }), '')
    expect(phone.app(FORM).fields[id]).toBe('')
  })

  test('adds any text at the cursor of a filled password field, and keeps it out of the log', async () => {
    await device.setText(await elementWhere({ id: 'pin' }), 'hunter2')
    await tapOn({ id: 'pin' })
    await device.typeAtCursor(awkward)
    expect(phone.app(FORM).fields.pin).toBe(`hunter2${awkward}`)
    expect((await device.log()).text).not.toContain('hunter2')
  })

  test('tells fields with one id apart, and refuses one that has moved or gone', async () => {
    const second = await elementWhere({ hint: 'Second' })
    await device.setText(second, 'two')
    expect(await elementWhere({ text: 'two' })).toMatchObject({ bounds: second.bounds })

    second.bounds = { ...second.bounds, top: second.bounds.top + 5 }
    await expect(device.setText(second, 'x')).rejects.toMatchObject(failure('refused', /moved or left/))
    const note = await elementWhere({ id: 'note' })
    phone.launch(SHOP, 'sign-in')
    await expect(device.setText(note, 'x')).rejects.toMatchObject(failure('refused', /moved or left/))
    expect(phone.inputs.filter(({ kind }) => kind === 'text')).toHaveLength(1)
  })

  test('fills a field that an earlier search found only while it has the focus, in its place and on its page', async () => {
    const fill = (field, text) => device.setText(field, text, { ifFocused: true })
    const [note, pin] = [await elementWhere({ id: 'note' }), await elementWhere({ id: 'pin' })]
    await tapOn({ id: 'note' })
    await fill(note, 'one')
    await expect(fill(pin, 'x')).rejects.toMatchObject(failure('refused', /does not have the focus/))
    note.resourceId = `${FORM}:id/other`
    await expect(fill(note, 'x')).rejects.toMatchObject(failure('refused', /does not have the focus/))

    await tapOn({ id: 'pin' })
    const { bounds } = pin
    pin.bounds = { ...bounds, top: bounds.top + 5 }
    await expect(fill(pin, 'x')).rejects.toMatchObject(failure('refused', /moved or left/))
    pin.bounds = bounds
    await fill(pin, 'two')
    expect(phone.app(FORM).fields).toEqual({ note: 'one', pin: 'two' })
    phone.launch(SHOP, 'sign-in')
    await expect(fill(pin, 'x')).rejects.toMatchObject(failure('refused', /moved or left/))
  })

  test('knows where the keyboard is, and sends Back only while it is up', async () => {
    expect(await device.keyboardFrame()).toBeUndefined()
    await device.hideKeyboard()
    await tapOn({ id: 'note' })
    expect(phone.keyboard).toBeDefined()
    expect(await device.keyboardFrame()).toEqual(phone.keyboard)

    await device.hideKeyboard()
    await device.hideKeyboard()
    expect(phone.keyboard).toBeUndefined()
    expect(phone.inputs.filter(({ kind }) => kind === 'key')).toHaveLength(1)
    expect(phone.screen).toBe(`${FORM}/main`)
  })
})

describe('apps', () => {
  test('launches, grants, revokes, clears and stops', async () => {
    await device.launch(SHOP)
    expect(await device.probe({ name: 'foreground' })).toBe(`${SHOP}/.MainActivity`)
    await device.setPermissions(SHOP, 'grant')
    expect(phone.app(SHOP).granted).toContain('android.permission.CAMERA')
    await device.setPermissions(SHOP, 'revoke')
    expect(phone.app(SHOP).granted).toEqual([])
    phone.shop.user = 'ada@example.com'
    await device.clearData(SHOP)
    expect(phone.shop.user).toBeUndefined()
    await device.stop(FORM)
    expect(phone.app(FORM).running).toBe(false)
  })

  test('revoking brings back a dialog that was denied for good', async () => {
    const shell = (line) => runOnDevice(lease.session.adb, line.split(' '))
    await shell(`pm set-permission-flags ${SHOP} android.permission.CAMERA user-set user-fixed`)
    expect(await shell(`dumpsys package ${SHOP}`)).toContain('USER_FIXED')
    await device.setPermissions(SHOP, 'revoke')
    expect(await shell(`dumpsys package ${SHOP}`)).not.toMatch(/USER_(SET|FIXED)/)
  })

  test('stops an app whose process is dead, so that its screens are not restored', async () => {
    expect(phone.app(SHOP).running).toBe(false)
    await device.stop(SHOP)
    expect(phone.commands.at(-1)).toBe(`am force-stop ${SHOP}`)
  })

  test('extras and links stay text', async () => {
    const text = `it's $(echo one); echo "two" & more`
    await device.launch(SHOP, { extras: { 'a key': text, count: 3, on: true, empty: '' } })
    expect(phone.app(SHOP).extras).toEqual({ 'a key': text, count: '3', on: 'true', empty: '' })
    await device.openLink(`shop://cart?from=${text}`)
    expect(phone.screen).toBe(`${SHOP}/cart`)
    expect(phone.commands.at(-1)).toContain(String.raw`-d 'shop://cart?from=it'\''s $(echo one); echo "two" & more'`)
  })

  test('a name that is not one is refused before anything is sent', async () => {
    const sent = phone.commands.length
    const attempts = [
      ...['launch', 'stop', 'clearData'].map((method) => device[method](`${SHOP}; reboot`)),
      device.setPermissions('$(reboot)', 'grant'),
      device.launch(SHOP, { activity: '.Main; reboot' }),
      device.openLink('--help'),
      device.probe({ name: 'shell', argument: 'reboot' }),
      device.probe({ name: 'battery', argument: 'unplug' }),
      device.probe({ name: 'prop', argument: 'a; reboot' }),
      device.probe({ name: 'setting', argument: 'global/x/y' }),
      device.probe({ name: 'content', argument: 'content://a --where 1' }),
    ]
    const results = await Promise.allSettled(attempts)
    expect(results.map(({ reason }) => reason?.kind)).toEqual(attempts.map(() => 'refused'))
    expect(phone.commands.slice(sent)).toEqual([])
  })

  test.each([
    ['a missing app', () => device.launch('com.example.none'), /not installed/],
    ['the data of a missing app', () => device.clearData('com.example.none'), /not installed/],
    ['a missing activity', () => device.launch(SHOP, { activity: '.None' }), /no such activity/],
    ['a link that nothing handles', () => device.openLink('none://x'), /no installed app handles it/],
  ])('says so of %s', async (_, command, message) => {
    await expect(command()).rejects.toMatchObject(failure('refused', message))
  })
})

test('probes answer, and behind a remote server say which cannot', async () => {
  expect(await device.probe({ name: 'notifications' })).toBe('No notifications')
  await tapOn({ id: 'notify' })
  phone.settings.set('global/airplane_mode_on', '1')
  expect(await device.probe({ name: 'notifications' })).toBe(`${FORM}\n  title: Shipped (today)\n  text: Order 7`)
  expect(await device.probe({ name: 'setting', argument: 'global/airplane_mode_on' })).toBe('1')
  expect(await device.probe({ name: 'content', argument: 'content://settings/global' })).toContain('airplane_mode_on')
  expect(await device.probe({ name: 'prop', argument: 'ro.build.version.release' })).toBe('14')
  expect(await device.probe({ name: 'alarms' })).toContain('pending alarms')
  expect(await device.probe({ name: 'battery' })).toContain('level: 85')

  const remote = await connectDevice({ ...lease.session, adb: undefined })
  expect(await remote.probe({ name: 'battery' })).toContain('level: 85')
  expect((await remote.probe({ name: 'packages' })).split('\n')).toContain(SHOP)
  await expect(remote.probe({ name: 'alarms' })).rejects.toMatchObject(failure('refused', /needs a local adb/))
})

describe('crashes', () => {
  test('from before the session, or before the Device, are not reported', async () => {
    expect(crashesAtStart).toEqual([])
    phone.crash(SHOP, 'native')
    await vi.waitFor(async () => expect((await device.log()).text).toContain('decode_frame'), 20_000)
    expect((await (await connectDevice(lease.session)).log()).crashes).toEqual([])
  })

  test('of each kind are found, and stay found', async () => {
    for (const kind of ['java', 'native', 'anr']) phone.crash(SHOP, kind)
    await vi.waitFor(async () => expect((await device.log()).text).toContain('CPU usage'), 20_000)
    expect((await device.log()).crashes).toMatchObject([
      { kind: 'java', package: SHOP, stack: expect.stringContaining('MainActivity.kt:87') },
      { kind: 'native', package: SHOP, stack: expect.stringContaining('decode_frame') },
      { kind: 'anr', package: SHOP, summary: expect.stringContaining('Input dispatching timed out') },
    ])
  })

  test('are found although someone else read the log first', async () => {
    const rival = await connectDevice(lease.session)
    phone.crash(SHOP)
    await vi.waitFor(async () => expect((await rival.log()).text).toContain('ZygoteInit'), 20_000)
    expect((await device.log()).crashes).toMatchObject([{ kind: 'java', package: SHOP }])
  })
})

test('records a video', async () => {
  await device.startVideo()
  expect((await device.stopVideo()).toString('latin1', 4, 8)).toBe('ftyp')
})

test('the server opens no shell', async () => {
  const shell = new Wire(lease.session).mobile('shell', { command: 'true' }, { doing: 'run a shell' })
  await expect(shell).rejects.toThrow(/adb_shell.* has not been enabled/)
})

describe('faults', () => {
  test('a secure screen has no picture, but can be read', async () => {
    phone.launch(FORM, 'vault')
    await expect(device.screenshot()).rejects.toMatchObject(failure('refused', /screen is secure/))
    expect(await device.source()).toContain('Secret')
  })

  test('a tap whose reply is lost lands once, and the session is kept', async () => {
    phone.loseReply()
    await expect(tapOn({ id: 'notify' })).rejects.toMatchObject(
      failure('no-reply', /to the device broke before it answered/),
    )
    expect(phone.inputs).toHaveLength(1)
    expect(await pool.renew(lease.id, forever)).toEqual(lease)
  })

  test('with no active window, a read says so', async () => {
    phone.hangSource(1, 50)
    await expect(device.source()).rejects.toMatchObject(failure('refused', /no active window/))
  })

  test('a tap on a dead on-device server says that the session is lost', async () => {
    await device.source()
    phone.killServer()
    await vi.waitFor(
      () =>
        expect(device.tap({ x: 1, y: 1 })).rejects.toMatchObject(
          failure('session-lost', /tap: .*crashed or was killed/),
        ),
      { timeout: 10_000 },
    )
  })

  test('a dead on-device server is named, and replaced', async () => {
    phone.killServer()
    await vi.waitFor(() => expect(device.source()).rejects.toMatchObject(failure('session-lost', /crashed/)), 20_000)
    lease = await pool.renew(lease.id, forever)
    expect(await (await connectDevice(lease.session)).source()).toContain('<hierarchy')
  })
})
