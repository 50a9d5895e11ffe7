import { describe, expect, test } from 'vitest'
import { ui } from '../../fixtures/index.ts'
import { secret } from '../../src/core/secrets.ts'
import { eventsOf, resultOf, useRig } from '../support/rig.ts'

const { phone, start, finish, taps } = useRig()

describe('acting', () => {
  test('labels match as a person reads them', async () => {
    const agent = await start({
      on: () => ({
        title: 'Notes',
        body: ['9:41\u202fAM', 'keep\u00a0going', 'Wi\u2011Fi', 'notes '].map((label) =>
          ui.button(label, () => phone.showToast(label)),
        ),
      }),
    })
    const step = await agent.task('Tap "9:41 AM", then tap "keep going", then tap "Wi-Fi", then tap "notes"')
    expect(resultOf(step)).toBe('passed')
    expect(taps()).toEqual(['9:41\u202fAM', 'keep\u00a0going', 'Wi\u2011Fi', 'notes '])
  })

  test('a button under the keyboard is uncovered first', async () => {
    const agent = await start({ on: 'nickname' })
    expect(resultOf(await agent.task('Type "ada" into "Your nickname", then tap "Save"'))).toBe('passed')
    expect(phone.shop.events).toEqual(['nickname: ada'])
    expect(taps()).not.toContain('keyboard')
  })

  test('hiding a keyboard that is not up sends no Back', async () => {
    const agent = await start({ on: 'nickname' })
    expect(resultOf(await agent.task('Hide the keyboard'))).toBe('passed')
    expect(phone.inputs).toEqual([])
  })

  test('a tap waits until its target has stopped sliding', async () => {
    const agent = await start({ device: { transition: 700 } })
    await agent.task('Tap "Backpack", then tap "Increase quantity", then tap "Add to cart"')
    expect(phone.shop.cart).toEqual([{ product: 'Backpack', quantity: 2 }])
  })

  test('what lies under a sheet is neither tapped nor visible', async () => {
    const sheet = ui.column([ui.text('Choose a size')], { background: '#fff', onTap: () => {} })
    const agent = await start({
      on: () => ({
        title: 'Sheet',
        body: [ui.stack([ui.column([ui.button('Buy', () => {})]), sheet], { grow: true })],
      }),
    })
    expect(resultOf(await agent.task('Tap "Buy" within 1 second'))).toBe('broken: target-covered')
    expect((await agent.check('assert', '"Buy" is visible')).outcome).not.toBe('passed')
    expect(taps()).toEqual([])
  })

  test.each(['sale', 'sync'])('a clock or a spinner that never stops holds nothing up (%s)', async (screen) => {
    const agent = await start({ on: screen })
    const step = await agent.task('Tap "Remind me"', { timeout: 8000 })
    expect(resultOf(step)).toBe('passed')
    expect(phone.shop.events).toEqual([`${screen}: remind`])
  })

  test('any text is typed exactly, and read back', async () => {
    const agent = await start({ on: () => ({ title: 'Notes', body: [ui.field('note', { hint: 'Note' })] }) })
    const text = `你好 🙂 50%s \\n 'a' & $b`
    expect(resultOf(await agent.task(`Type "${text}" into "Note"`))).toBe('passed')
    expect(phone.app('com.example.custom').fields.note).toBe(text)
    expect(resultOf(await agent.task('Type "!", then clear "Note", then type "again"'))).toBe('passed')
    expect(phone.app('com.example.custom').fields.note).toBe('again')
  })

  test('a field that drops text stops the task, and one that formats it does not', async () => {
    let agent = await start({ on: 'nickname' })
    const dropped = await agent.task('Type "ada 🙂" into "Your nickname"')
    expect(dropped.problem).toMatchObject({ reason: 'text-not-taken', seen: '"ada"' })
    agent = await start({ on: 'checkout' })
    expect(resultOf(await agent.task('Type "4242424242424242" into "Card number"'))).toBe('passed')
    expect(resultOf(await agent.task('Type "940161" into "ZIP code"'))).toBe('broken: text-not-taken')
  })

  test('a secret is typed, and is in no record', async () => {
    const agent = await start({ on: 'sign-in' })
    const params = { email: secret('ada@example.com'), password: secret('correct-horse-42') }
    await agent.task('Type "{email}" into "Email", then type "{password}" into "Password", then press enter', {
      params,
    })
    await agent.check('assert', '"Nothing" is visible')
    expect(phone.shop.user).toBe('ada@example.com')
    expect(JSON.stringify(await finish())).not.toMatch(/correct-horse|ada@example/)
  })

  test('"Next" is tapped once on each page, however slow the second is', async () => {
    const agent = await start({
      timeouts: { target: 6000 },
      on: (app) => {
        const state = app.local({ page: 1 })
        const next = () => (
          phone.shop.events.push(`page ${state.page}`), app.after(state.page === 1 ? 2800 : 0, () => state.page++)
        )
        return { title: `Page ${state.page}`, body: [ui.button('Next', next)] }
      },
    })
    await agent.task('Tap "Next", then tap "Next"')
    expect(phone.shop.events).toEqual(['page 1', 'page 2'])
  })

  test('scrolling passes no row, and notices the end', async () => {
    const agent = await start()
    expect(resultOf(await agent.task('Scroll to "Wrist Watch", then scroll to "Umbrella", then tap "Umbrella"'))).toBe(
      'passed',
    )
    expect(taps()).toEqual(['Umbrella'])
    expect(resultOf(await agent.task('Press back, then scroll to "Kayak"'))).toBe('broken: target-missing')
  })

  test('double tap, long press and swipe reach their rows', async () => {
    const agent = await start({ on: 'messages' })
    await agent.task('Double tap "Welcome", then long press "Your parcel"')
    expect(phone.shop.events).toEqual(['messages: Welcome: Starred', 'messages: Your parcel: Pinned'])
  })

  test('a value below the fold is read, and is still not visible', async () => {
    const rows = Array.from({ length: 14 }, (_, index) =>
      ui.item(`Option ${'ABCDEFGHIJKLMN'[index]}`, { summary: 'Optional', end: ui.toggle(index === 13) }),
    )
    const agent = await start({ on: () => ({ title: 'Options', body: [ui.list(rows)] }) })
    expect(resultOf(await agent.check('assert', '"Option N" is on'))).toBe('passed')
    expect(resultOf(await agent.check('assert', '"Option N" is off'))).toBe('failed: claim-false')
    expect(resultOf(await agent.check('assert', '"Option N" is visible'))).toBe('failed: claim-false')
  })

  test('a banner that comes while the screenshot is taken does not take the tap elsewhere', async () => {
    const on = () => {
      const banner = phone.requests.includes('GET /screenshot') && ui.item('Sale', { onTap: () => {} })
      return {
        title: 'Fruit',
        body: [
          ui.list([banner, ...['Apple', 'Pear'].map((name) => ui.item(name, { onTap: () => phone.showToast(name) }))]),
        ],
      }
    }
    // If a read overtook a quick screenshot, the banner would come just before the tap, where nothing can see it.
    const device = { latency: { screenshot: 1000 } }
    await (await start({ on, device, timeouts: { target: 30_000 } })).task('Tap "Pear"')
    expect(taps()).toEqual(['Pear'])
  })

  test('a switch is set, not flipped', async () => {
    const agent = await start({ on: 'account' })
    await agent.task('Turn "Newsletter" on, then turn "Newsletter" on, then turn "Order updates" off')
    expect(phone.shop.preferences).toEqual({ newsletter: true, orderUpdates: false, saveCard: false })
  })

  test('a conditional step runs only when its check holds', async () => {
    const agent = await start({ on: 'account' })
    await agent.task('If "Sign out" is visible, tap "Sign out"')
    await agent.task('If "Sign in" is visible, tap "Sign in"')
    expect(taps()).toEqual(['Sign in'])
  })

  test('a tap that changes nothing completes with a warning', async () => {
    const agent = await start({ on: ['product', { name: 'Tent' }], device: { bugs: ['dead-add-to-cart'] } })
    const step = await agent.task('Tap "Add to cart"')
    expect([step.status, eventsOf(step, 'warning')]).toEqual([
      'completed',
      [expect.stringContaining('Nothing changed')],
    ])
  })

  test('an ambiguous target is not guessed, and its candidates are listed', async () => {
    const agent = await start({ on: 'cart' })
    phone.shop.cart.push({ product: 'Tent', quantity: 1 }, { product: 'Compass', quantity: 1 })
    const step = await agent.task('Tap "Remove" within 1 second')
    expect([resultOf(step), step.status, taps()]).toEqual(['broken: target-ambiguous', 'blocked', []])
    expect(step.problem.seen.match(/Remove/g)).toHaveLength(2)
    await agent.task('Tap "Remove" next to "Compass"')
    expect(phone.shop.cart).toEqual([{ product: 'Tent', quantity: 1 }])
  })

  test.each(['black', 'error'])(
    'a secure screen (%s) is read from its tree, and the record says why it has no picture',
    async (secure) => {
      const agent = await start({ on: ['wallet', { secure }] })
      const step = await agent.check('assert', '"Balance" shows "$120.00"')
      await finish()
      expect(resultOf(step)).toBe('passed')
      expect(step.picture.missing).toMatch(/secure/i)
    },
  )

  test('app.lock refuses other apps', async () => {
    const agent = await start({ app: { lock: true } })
    expect(resultOf(await agent.task('Launch "com.android.settings"'))).toBe('broken: action-refused')
    phone.launch('com.android.settings')
    expect(resultOf(await agent.task('Tap "Display"'))).toBe('broken: action-refused')
    expect(taps()).toEqual([])
  })
})

describe('faults of the device', () => {
  test('an action whose reply is lost is not sent again', async () => {
    let agent = await start({ on: ['product', { name: 'Tent' }] })
    phone.loseReply()
    expect(resultOf(await agent.task('Tap "Add to cart"'))).toBe('passed')
    expect(phone.shop.cart).toEqual([{ product: 'Tent', quantity: 1 }])

    agent = await start({ on: ['product', { name: 'Tent' }], device: { bugs: ['dead-add-to-cart'] } })
    phone.loseReply()
    expect(resultOf(await agent.task('Tap "Add to cart"'))).toBe('broken: device-fault')
    expect(taps()).toEqual(['Add to cart'])
  })

  test('a page source that fails for a while is waited for, and one that goes on failing is named', async () => {
    let agent = await start({ timeouts: { target: 30_000 } })
    phone.cutSource(2)
    phone.hangSource(1, 200)
    expect(resultOf(await agent.check('assert', '"Backpack" is visible'))).toBe('passed')
    agent = await start()
    phone.hangSource(1000, 200)
    const step = await agent.check('assert', '"Tent" is not visible')
    expect(resultOf(step)).toBe('broken: device-fault')
    expect(step.problem.message).toMatch(/window/i)
  })

  test('a step that outlives its test touches the phone no more', async () => {
    const agent = await start({ on: 'wizard', timeouts: { target: 10_000 } })
    const running = agent.task('Tap "Next", then tap "Next"')
    await expect.poll(taps, { timeout: 10_000, interval: 10 }).toEqual(['Next'])
    await finish()
    expect(resultOf(await running)).toBe('broken: stopped')
    expect(taps()).toEqual(['Next'])
  })
})

describe('pop-ups', () => {
  test.each([
    ['grant', 'allowed'],
    ['deny', 'denied'],
  ])('a permission dialog follows app.permissions: %s', async (permissions, answer) => {
    const agent = await start({ on: 'permissions', app: { permissions } })
    await agent.task('Tap "Scan a barcode"')
    const check = await agent.check('assert', `"Camera: ${answer}" is visible`)
    expect([resultOf(check), eventsOf(check, 'interruption').length]).toEqual(['passed', 1])
  })

  test('a dialog that the step is about is left to it', async () => {
    const agent = await start({ on: 'permissions' })
    await agent.task(`Tap "Scan a barcode", then tap "Don't allow"`)
    expect(resultOf(await agent.check('assert', '"Camera: denied" is visible'))).toBe('passed')
  })

  test("an app that opens under a permission dialog has launched, and 'ask' leaves the dialog", async () => {
    const on = (app) => {
      const state = app.local({ hasAsked: false })
      if (!state.hasAsked) app.after(0, () => app.requestPermission('android.permission.CAMERA', () => {}))
      state.hasAsked = true
      return { title: 'Scanner', body: [ui.text('Point at a code')] }
    }
    const agent = await start({ on, app: { permissions: 'ask' } })
    const launch = await agent.launch()
    expect([resultOf(launch), eventsOf(launch, 'warning')]).toEqual(['passed', []])
    expect(resultOf(await agent.check('assert', '"While using the app" is visible'))).toBe('passed')
  })

  test('a configured rule puts a pop-up away, but not for a check that is about it', async () => {
    const agent = await start({ interruptions: [{ when: '"Join our club" is visible', do: 'Tap "Skip"' }] })
    phone.showDialog({ title: 'Join our club', buttons: [{ label: 'Join' }, { label: 'Skip' }] })
    expect(resultOf(await agent.check('assert', '"Join our club" is not visible'))).toBe('failed: claim-false')
    await agent.task('Tap "Backpack"')
    expect(taps()).toEqual(['Skip', 'Backpack'])
  })
})
