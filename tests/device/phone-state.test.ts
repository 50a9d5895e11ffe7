// The sentences about the app and the phone, from the sentence to the virtual phone's true state and back.
import { writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import sharp from 'sharp'
import { describe, expect, test, vi } from 'vitest'
import { ui } from '../../fixtures/index.ts'
import { connectDevice } from '../../src/device/connect.ts'
import { ageOfLastCopy } from '../../src/device/state/last-copy.ts'
import { recoverPhoneState } from '../../src/device/state/phone-state.ts'
import { act, last, passes as cites } from '../support/brain.ts'
import { resultOf, useRig } from '../support/rig.ts'

const rig = useRig()
const { phone } = rig
const APP = 'com.example.state'
const [CAMERA, COARSE, FINE, NOTIFY] = [
  'CAMERA',
  'ACCESS_COARSE_LOCATION',
  'ACCESS_FINE_LOCATION',
  'POST_NOTIFICATIONS',
].map((name) => `android.permission.${name}`)

const app = (page = {}) => ({
  package: APP,
  name: 'State',
  permissions: [CAMERA, COARSE, FINE, NOTIFY],
  screens: {
    main(app) {
      const { online, darkMode, language, location, clipboard, gallery } = app.phone
      const scan = app.local({ result: 'Not asked' })
      return {
        body: [
          ui.field('note', { hint: 'Note' }),
          ui.text(`${online ? 'Online' : 'Offline'}, ${darkMode ? 'dark' : 'light'}, ${language}`),
          location && ui.text(`At ${location.latitude} ${location.longitude}`),
          clipboard && ui.text(`Clipboard: ${clipboard}`),
          ...gallery.map((name) => ui.text(name)),
          ui.button('Scan', () =>
            app.requestPermission(CAMERA, (may) => (scan.result = may ? 'Scanning' : 'No camera')),
          ),
          ui.text(scan.result),
          ui.button('Copy', () => app.copy('SAVE-10')),
          ui.button('Ship', () => app.notify({ title: 'Shipped (today)', text: 'Order 7\nis on its way' })),
          ui.button('More', () => app.open('more')),
        ].filter(Boolean),
        ...page,
      }
    },
    more: () => ({ body: [ui.field('other', { hint: 'Other' })] }),
  },
})

const start = ({ device, page, ...options } = {}) =>
  rig.start({
    on: app(page),
    recordings: 'off',
    device: { transition: 0, ...device },
    timeouts: { dwell: 30, check: 200 },
    ...options,
  })
const snapshot = () => ({
  ...phone.state,
  settings: new Map(phone.settings),
  source: phone.source(),
  granted: phone.app(APP).granted,
})
const photo = () => writeFileSync(join(dirname(dirname(rig.recordingPath())), 'my photo;1.jpg'), 'a picture')

async function passes(agent, task, claim) {
  expect(resultOf(await agent.task(task))).toBe('passed')
  if (claim) expect(resultOf(await agent.check('assert', claim))).toBe('passed')
}

async function refusal(agent, task) {
  const step = await agent.task(task)
  expect(step.outcome).toBe('broken')
  return step.problem.message
}

describe('the phone', () => {
  test('each change shows in the app, and is put back after the test', async () => {
    const agent = await start()
    phone.settings.set('system/accelerometer_rotation', '1').set('system/system_locales', 'en-US,fr-FR')
    photo()
    const before = snapshot()
    const [upright, small] = [/width="1080"/, /text="Not asked".*?bounds="(.*?)"/s]

    await passes(agent, "Set the phone's font size to 130%")
    expect(small.exec(phone.source())[1]).not.toBe(small.exec(before.source)[1])
    await passes(
      agent,
      `Take the phone offline, turn the phone's dark mode on, and set the phone's language to "de"`,
      '"Offline, dark, de-DE" is visible',
    )
    await passes(agent, "Set the phone's location to -33.86, 151.2", '"At -33.86 151.2" is visible')
    await passes(agent, `Add "my photo;1.jpg" to the phone's gallery`, '"my_photo_1.jpg" is visible')
    await passes(agent, 'Grant the "location" permission, then rotate the phone to landscape')
    expect(phone.source()).not.toMatch(upright)
    const picture = await (await connectDevice(rig.session())).screenshot()
    expect(await sharp(picture).metadata()).toMatchObject({ width: 2400, height: 1080 })
    await passes(agent, "Open the phone's notifications", '"No notifications" is visible')

    expect((await rig.finish()).crash).toBeUndefined()
    phone.launch(APP)
    expect({ ...snapshot(), source: '' }).toEqual({ ...before, source: '' })
    expect(phone.source()).toMatch(upright)
  })

  test("the clipboard takes any text, and its owner's comes back without being written down", async () => {
    const agent = await start()
    await (await connectDevice(rig.session(), { depth: 9 })).state.setClipboard('my password')
    phone.settings.delete('global/vitest_android_restore_9')
    await passes(agent, `Set the phone's clipboard to "$(reboot) 'ü' 😀"`)
    expect(phone.state.clipboard).toBe("$(reboot) 'ü' 😀")
    expect(phone.commands.join()).not.toMatch(/my password|reboot/)
    await rig.finish()
    expect(phone.state.clipboard).toBe('my password')
  })

  test('the font size is known again in the form that Android gives it, also where none was set', async () => {
    await start()
    for (const key of ['system/font_scale', 'system/system_locales']) phone.settings.delete(key)
    const device = await connectDevice(rig.session())
    await device.state.setFontScale(2)
    expect(phone.settings.get('system/font_scale')).toBe('2.0')
    await device.putBack()
    expect(phone.settings.get('system/font_scale')).toBe('1.0')

    await device.state.setFontScale(2)
    await recoverPhoneState(rig.session())
    expect(phone.settings.get('system/font_scale')).toBe('1.0')
  })

  test('a language gets the script that is usual in its country', async () => {
    await start()
    const device = await connectDevice(rig.session())
    await device.state.setLanguage('zh-HK')
    expect(phone.state.language).toBe('zh-Hant-HK')
    await device.putBack()
  })

  test.for([
    { keys: { mobile_data: '1', mobile_data2: '0' }, was: '0' },
    { keys: { mobile_data: '0', mobile_data2: '1' }, was: '1' },
  ])('mobile data goes back to $was on a phone with two SIMs', async ({ keys, was }) => {
    await start()
    for (const [key, value] of Object.entries({ ...keys, multi_sim_data_call: '2' })) {
      phone.settings.set(`global/${key}`, value)
    }
    const device = await connectDevice(rig.session())
    await device.state.setOnline(was === '0')
    expect(phone.settings.get('global/mobile_data2')).not.toBe(was)
    await device.putBack()
    expect(phone.settings.get('global/mobile_data2')).toBe(was)
  })

  test('a phone in airplane mode comes online, and goes back', async () => {
    const agent = await start()
    phone.settings.set('global/airplane_mode_on', '1').set('global/wifi_on', '0')
    await passes(agent, 'Bring the phone online')
    expect(phone.state.online).toBe(true)
    await rig.finish()
    expect([phone.state.online, phone.settings.get('global/airplane_mode_on')]).toEqual([false, '1'])
  })

  test("what a killed run left is put back, but not what the phone's owner has chosen since, nor a hook's", async () => {
    await start()
    const before = snapshot()
    const [hook, killed] = await Promise.all([0, 1].map((depth) => connectDevice(rig.session(), { depth })))
    await hook.state.setLanguage('zh-Hant-TW')
    await hook.state.setLocation({ latitude: 1, longitude: 2 })
    await killed.state.setLocation({ latitude: 3, longitude: 4 })
    await killed.state.setLanguage('fr-FR')
    await killed.state.setAirplaneMode(true)
    await killed.state.setFontScale(2)
    for (const settings of [phone.settings, before.settings]) settings.set('system/font_scale', '1.15')

    await recoverPhoneState(rig.session(), 1)
    expect(phone.state).toMatchObject({ language: 'zh-Hant-TW', online: true, location: { latitude: 1 } })
    await recoverPhoneState(rig.session())
    expect({ ...snapshot(), source: '' }).toEqual({ ...before, source: '' })
  })

  test('behind a remote server, all but the font size works and is put back', async () => {
    await start()
    const remote = await connectDevice({ ...rig.session(), adb: undefined })
    const before = snapshot()
    await remote.state.rotate('upside down')
    await remote.state.setOnline(false)
    await remote.state.setLanguage('sr-Latn-RS')
    await remote.state.addToGallery({ name: 'a.png', content: Buffer.from('a picture') })
    expect(phone.state).toMatchObject({ online: false, language: 'sr-Latn-RS', gallery: ['a.png'] })
    expect(phone.source()).toContain('rotation="2"')
    await expect(remote.state.setFontScale(2)).rejects.toThrow('needs a local adb')
    await remote.putBack()
    expect({ ...snapshot(), settings: [] }).toEqual({ ...before, settings: [] })
  })

  test('Android 9 keeps a deleted picture listed unless told, and may refuse dark mode', async () => {
    const agent = await start({ device: { apiLevel: 28 } })
    photo()
    await passes(agent, `Take the phone offline and add "my photo;1.jpg" to the phone's gallery`)
    expect(await refusal(agent, "Turn the phone's dark mode on")).toContain('its dark mode stays off')
    expect(await refusal(agent, 'Deny the "notifications" permission')).toContain("not the user's to give or take")
    await rig.finish()
    expect(phone.state).toMatchObject({ online: true, gallery: [] })
  })

  test('what the phone does not do fails the step, and leaves nothing behind', async () => {
    const agent = await start({ page: { orientation: 'portrait' } })
    const before = snapshot()
    expect(await refusal(agent, 'Rotate the phone to landscape')).toContain('may keep one orientation')
    expect(await refusal(agent, `Set the phone's language to "tlh-US"`)).toContain('tlh_US is not known')
    expect(await refusal(agent, 'Grant the "microphone" permission')).toMatch(/does not declare it.*CAMERA/)
    expect(await refusal(agent, 'Deny the "INTERNET" permission')).toContain(
      'keeps android.permission.INTERNET granted',
    )
    await rig.finish()
    expect(snapshot()).toEqual(before)

    const session = rig.session()
    phone.settings.set('secure/location_mode', '0')
    const hurried = await connectDevice(session, { timeout: 1500 })
    await expect(hurried.state.setLocation({ latitude: 1, longitude: 2 })).rejects.toThrow('Location is on')
    const wireless = await connectDevice({ ...session, adb: undefined, capabilities: { deviceUDID: '192.0.2.7:5555' } })
    await expect(wireless.state.setOnline(false)).rejects.toThrow('Connect it by USB')
  })

  test('a test is broken if the phone cannot be put back, and the next says so once', async () => {
    const agent = await start()
    phone.settings.set('system/font_scale', '1.5')
    await passes(agent, "Set the phone's font size to 200%")
    phone.settings.set('secure/adb_may_write', '0')
    expect((await rig.finish()).crash.message).toContain('could not be put back')
    await expect(recoverPhoneState(rig.session())).rejects.toThrow("An earlier test's change")
    await recoverPhoneState(rig.session())
  })

  test('a value that makes no sense is an error in the spec', async () => {
    const agent = await start()
    await expect(agent.task("Set the phone's location to 152.5, 13.4")).rejects.toThrow('latitude from -90 to 90')
    await expect(agent.task(`Set the phone's language to "German"`)).rejects.toThrow('not a language tag')
    await expect(agent.task("Set the phone's font size to 1.3%")).rejects.toThrow('from 50% to 300%')
    await expect(agent.task(`Add "gone.png" to the phone's gallery`)).rejects.toThrow(/gone\.png \(ENOENT\)/)
    await expect(agent.task(`Add "a.spec.ts" to the phone's gallery`)).rejects.toThrow('not named as a picture')
  })
})

describe('checks of the phone', () => {
  async function verdicts(agent, ...claims) {
    const outcomes = []
    for (const claim of claims) outcomes.push((await agent.check('verify', claim)).outcome)
    return outcomes
  }

  test('the keyboard, which no check puts away to pass, and the modes', async () => {
    const agent = await start()
    const claims = [
      'the keyboard is hidden',
      'the keyboard is shown',
      "the phone's dark mode is on",
      "the phone's airplane mode is off",
    ]
    expect(await verdicts(agent, ...claims)).toEqual(['passed', 'failed', 'failed', 'passed'])
    phone.settings.set('secure/ui_night_mode', '2').set('global/airplane_mode_on', '1')
    await passes(agent, 'Tap "Note"')
    expect(await verdicts(agent, ...claims)).toEqual(['failed', 'passed', 'passed', 'failed'])
  })

  const COPIED = `the phone's clipboard holds "SAVE-10"`
  async function copiedEarlier() {
    const earlier = await connectDevice({ ...rig.session(), adb: undefined })
    vi.setSystemTime(Date.now() - 3_600_000)
    await earlier.state.setClipboard('SAVE-10').finally(() => vi.useRealTimers())
  }

  test('a text that was on the clipboard before the test passes only once the app has copied it again', async () => {
    const agent = await start({ before: copiedEarlier, timeouts: { dwell: 30, check: 0 } })
    const stale = await agent.check('verify', COPIED)
    expect([stale.outcome, JSON.stringify(stale)]).toEqual(['failed', expect.stringContaining('from before this test')])
    // A copy in the test's first moments cannot be told from one just before it.
    await sleep(1000)
    await passes(agent, 'Tap "Copy"')
    expect(resultOf(await agent.check('assert', COPIED, { timeout: 20_000 }))).toBe('passed')
    expect(await verdicts(agent, `the phone's clipboard holds "SAVE-1"`)).toEqual(['failed'])
    await rig.finish()
    expect(phone.state.clipboard).toBe('SAVE-10')
  })

  test('the time that the phone takes to give a fact counts against the check', async () => {
    const agent = await start({ timeouts: { dwell: 30, check: 400 } })
    const reads = () => phone.requests.filter((request) => request === 'GET /source').length
    const before = reads()
    expect(await verdicts(agent, COPIED)).toEqual(['failed'])
    // Reads are at least 60 ms apart.
    expect(reads() - before).toBeLessThan(10)
  })

  test('with no adb, the age of a text on the clipboard is unknown until the test has set it', async () => {
    await start({ before: copiedEarlier })
    const remote = await connectDevice({ ...rig.session(), adb: undefined })
    expect(await remote.fact('clipboard')).toEqual({ text: 'SAVE-10', written: 'unknown' })
    await remote.state.setClipboard('new')
    expect(await remote.fact('clipboard')).toEqual({ text: 'new', written: 'during' })
  })

  test.for([
    [
      'Android 8',
      ['WRITE_CLIPBOARD: mode=0; time=+1d2h3m4s5ms ago; rejectTime=+1s0ms ago', 'VIBRATE: mode=0; time=+9ms ago'],
      93_784_005,
    ],
    ['Android 9', ['WRITE_CLIPBOARD (allow): ', '    Access: top   = 2020-02-18 08:00:04.444 (-2m0s7ms)'], 120_007],
    [
      'two apps',
      [
        ['WRITE_CLIPBOARD (allow): ', '  null=[', '    Access: [top-s] 2020-02-18 08:00:04.444 (-1h0m0s0ms)', '  ]'],
        ['READ_CLIPBOARD (allow): ', '  null=[', '    Access: [top-s] 2020-02-18 09:00:04.435 (-9ms)', '  ]'],
        ['WRITE_CLIPBOARD (allow): ', '  null=[', '    Access: [bg-s] 2020-02-18 09:00:01.432 (-3s12ms)', '  ]'],
      ].flat(),
      3012,
    ],
    ['a refused write', ['WRITE_CLIPBOARD (ignore): ', '  Reject: [top-s]2020-02-18 08:00:04.444 (-9ms)'], undefined],
    [
      'a clock that was set back',
      ['WRITE_CLIPBOARD (allow): ', '  Access: [top-s] 2020-02-18 08:00:04.444 (+9ms)'],
      undefined,
    ],
  ])('the age of the last copy: %s', ([, lines, age]) => {
    expect(ageOfLastCopy(lines.map((line) => `      ${line}\r\n`).join(''))).toBe(age)
  })

  test("the app's own notifications, whole", async () => {
    const agent = await start()
    const says = (text) => `a notification says "${text}"`
    function post(chat) {
      if (!chat.data.hasPosted) chat.notify({ title: 'Mum', text: 'Call me' })
      chat.data.hasPosted = true
      return { body: [ui.text('Chat')] }
    }
    phone.install({ package: 'com.example.chat', name: 'Chat', screens: { post } })
    await passes(agent, `Launch "com.example.chat", then launch "${APP}"`)
    expect(await verdicts(agent, says('Shipped (today)'), says('Call me'))).toEqual(['failed', 'failed'])
    await passes(agent, 'Tap "Ship"')
    expect(
      await verdicts(agent, ...['Shipped (today)', 'Order 7 is on its way', 'Shipped', 'Order 8'].map(says)),
    ).toEqual(['passed', 'passed', 'inconclusive', 'failed'])
    const remote = await connectDevice({ ...rig.session(), adb: undefined })
    expect(await remote.fact('notifications')).toEqual(await (await connectDevice(rig.session())).fact('notifications'))
    expect(await remote.fact('notifications')).toHaveLength(2)
  })

  test('a command that fails with no error code is not taken for an empty answer', async () => {
    await start()
    const device = await connectDevice(rig.session())
    await expect(device.probe({ name: 'content', argument: 'content://com.example.notes/all' })).rejects.toThrow(
      'Could not find provider: com.example.notes',
    )
    phone.settings.set('global/stuck_service', 'notification')
    await expect(device.fact('notifications')).rejects.toThrow('DUMP TIMEOUT')
  })
})

test('a model may take the phone offline, which is recorded and replayed', async () => {
  const shown = 'Offline, light, en-US'
  const review = cites([shown], [{ is: 'visible', label: shown }])
  const answers = { act: [last(act({ do: 'phoneOnline', on: false }))], review }
  for (const [options, source] of [
    [{ answers }, 'live'],
    [{}, 'replayed'],
  ]) {
    const step = await (await start({ ...options, recordings: 'auto' })).task('Lose the connection')
    expect([resultOf(step), step.source, step.needsModel, phone.state.online]).toEqual([
      'passed',
      source,
      undefined,
      false,
    ])
  }
})

describe('the app', () => {
  test('it goes back past the keyboard, comes back from the background as it was, and is stopped', async () => {
    const agent = await start()
    await passes(agent, 'Type "kept" into "Note", tap "More", tap "Other", then go back')
    expect(phone.screen).toBe(`${APP}/main`)
    const { start: from, stop: to } = await agent.task('Send the app to the background for 400 ms')
    expect([phone.screen, phone.app(APP).fields.note, to - from >= 400]).toEqual([`${APP}/main`, 'kept', true])
    await passes(agent, 'Tap "Note", then press the "backspace" key')
    expect(phone.app(APP).fields.note).toBe('kep')
    for (const sentence of ['Stop the app', `Launch "${APP}", then kill the app`]) {
      await passes(agent, sentence)
      expect(phone.app(APP).running).toBe(false)
    }
    expect((await rig.finish()).crash).toBeUndefined()
  })

  test('a denied permission stays denied through a restart and through its dialog', async () => {
    const agent = await start()
    await agent.resetApp()
    await passes(agent, 'Deny the "camera" permission, restart the app, then tap "Scan"', '"No camera" is visible')
    expect(phone.app(APP).granted.toSorted()).toEqual([COARSE, FINE, NOTIFY])
    await passes(agent, 'Grant the "camera" permission, then tap "Scan"', '"Scanning" is visible')
    await passes(agent, 'Deny all permissions')
    expect([phone.app(APP).granted, phone.screen]).toEqual([[], `${APP}/main`])
  })

  test('it is stopped and started with no `am start -S`, which sleeps', async () => {
    const agent = await start()
    await passes(agent, 'Tap "More", then restart the app')
    expect(phone.screen).toBe(`${APP}/main`)
    expect(phone.commands.filter((line) => line.startsWith('am '))).toEqual([
      `am force-stop ${APP}`,
      expect.not.stringContaining(' -S '),
    ])
  })
})
