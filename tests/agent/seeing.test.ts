import { expect, test } from 'vitest'
import { ui } from '../../fixtures/index.ts'
import { fails, passes } from '../support/brain.ts'
import { eventsOf, resultOf, useRig } from '../support/rig.ts'

const { phone, start, taps } = useRig()
const SMALL = { display: { width: 540, height: 1200, density: 210 } }
const UNCLEAR = 'inconclusive: unclear-evidence'
const open = (on, device = {}) => start({ on, device: { ...SMALL, ...device } })
const checked = async (agent, claim) => resultOf(await agent.check('assert', claim))
const nothing = () => {}
/** A page that answers after a moment, but not before it has been read, however late that is. */
const isLoading = (app) => app.elapsed < 900 || phone.requests.filter((one) => one === 'GET /source').length < 2

test('suggestions in a window with no focus can be tapped, and the keyboard has no texts', async () => {
  const agent = await open((app) => {
    const choose = (city) => ui.text(city, { height: 48, onTap: () => app.setField('city', city) })
    const content = ui.column(['Bergen', 'Berlin', 'Bern'].map(choose))
    return {
      body: [ui.field('city', { hint: 'City' }), ui.button('Clear', nothing)],
      dropDown: app.field('city') === 'Ber' ? { under: 'city', content, onDismiss: nothing } : undefined,
    }
  })
  await agent.task('Tap "City", then type "Ber" into "City"')
  expect(await checked(agent, '"Search" is visible')).toBe('failed: claim-false')
  expect(resultOf(await agent.task('Tap "Berlin"'))).toBe('passed')
  expect(phone.app('com.example.custom').fields.city).toBe('Berlin')
})

test('an absence, a value and a text are judged with the keyboard put away', async () => {
  const agent = await open(() => ({
    body: [ui.field('again', { hint: 'Repeat' })],
    footer: [ui.row([ui.text('Strength', { grow: true }), ui.text('Weak')]), ui.text('Passwords do not match')],
  }))
  const results = []
  for (const claim of [
    '"Passwords do not match" is not visible',
    '"Too short" is not visible',
    '"Strength" shows "Weak"',
    '"Passwords do not match" is visible',
    '"Too short" is visible',
  ]) {
    await agent.task('Tap "Repeat"')
    expect(phone.source()).not.toContain('Passwords do not match')
    results.push(await checked(agent, claim))
  }
  expect(results).toEqual(['failed: claim-false', 'passed', 'passed', 'passed', 'failed: claim-false'])
})

test('a dialog proves no absence from the page behind it, and is left open', async () => {
  const agent = await open(() => ({ body: [ui.text('Payment failed')] }))
  phone.showDialog({ title: 'Save this card?', buttons: [{ label: 'Save' }] })
  const { problem } = await agent.check('assert', '"Payment failed" is not visible')
  expect(problem).toMatchObject({ reason: 'unclear-evidence', seen: expect.stringContaining('page behind it') })
  expect(await checked(agent, '"Save this card?" is visible')).toBe('passed')
})

test.each(['portrait', 'landscape'])(
  'a tap misses the navigation bar that the app draws under, in %s',
  async (orientation) => {
    const footer = [ui.row([ui.text('', { grow: true }), ui.button('Continue', nothing, { width: 80, height: 72 })])]
    const agent = await open(() => ({ body: [ui.text('Welcome')], footer, edgeToEdge: true }), {
      navigation: 'buttons',
      orientation,
    })
    await agent.task('Tap "Continue"')
    expect(taps()).toEqual(['Continue'])
  },
)

test('a tap waits for the snackbar over its target', async () => {
  const agent = await open((app) => {
    const state = app.local({ isDone: false })
    const snackbar = ui.stack([ui.text('Item removed')], { background: '#333', swallowsTouches: true })
    const checkout = ui.button(state.isDone ? 'Paid' : 'Checkout', () => (state.isDone = true))
    return { body: [ui.text('Cart')], footer: [ui.stack([checkout, app.elapsed < 1200 && snackbar])] }
  })
  expect(resultOf(await agent.task('Tap "Checkout" within 10 seconds'))).toBe('passed')
  expect(taps()).toEqual(['Checkout'])
})

test.each([
  ['clear', undefined, 'passed', ['Top up']],
  ['opaque', '#FFFFFF', UNCLEAR, []],
  ['dimming', '#00000080', UNCLEAR, []],
])('the screenshot tells what a %s panel leaves to be seen and tapped', async (_, background, result, tapped) => {
  const agent = await start({
    device: SMALL,
    timeouts: { target: 600 },
    on: (app) => {
      const state = app.local({ label: 'Top up' })
      const balance = ui.row([ui.text('Balance', { grow: true }), ui.text('$40')], { height: 120 })
      const account = ui.column([balance, ui.text(state.label, { onTap: () => (state.label = 'Done') })], {
        padding: 40,
      })
      const panel = ui.stack([ui.text('Enter your PIN', { at: [0.5, 0.5] })], { background })
      return { body: [ui.stack([account, panel], { grow: true })] }
    },
  })
  expect(await checked(agent, '"Balance" shows "$40"')).toBe(result)
  await agent.task('Tap "Top up"')
  expect(taps()).toEqual(tapped)
})

test.each([
  ['Suche läuft', 'Backpack', 'failed: claim-false'],
  ['Suche läuft', 'Keine Treffer', 'passed'],
  ['Suche läuft…', 'Suche läuft…', UNCLEAR],
  ['Bitte warten', 'Bitte warten', UNCLEAR],
])('an absence waits while the page has only "%s", which becomes "%s"', async (first, then, result) => {
  const on = (app) => ({ title: 'Suche', body: [ui.text(isLoading(app) ? first : then)] })
  const agent = await start({ on, device: SMALL, timeouts: { check: 2500 } })
  expect(await checked(agent, '"Backpack" is not visible')).toBe(result)
})

test.each([
  ['Backpack', 'failed: claim-false'],
  ['Keine Treffer', 'passed'],
])('an absence waits on a line beside one button, which becomes "%s"', async (then, result) => {
  const on = (app) => ({
    title: 'Suche',
    body: [ui.text(isLoading(app) ? 'Suche läuft' : then), ui.button('Abbrechen', nothing)],
  })
  const agent = await start({ on, device: SMALL, timeouts: { check: 2500 } })
  expect(await checked(agent, '"Backpack" is not visible')).toBe(result)
})

test('a line that stays beside one button is read by a model once, and must then stay the same', async () => {
  const checkOn = async (line, check) => {
    const on = () => ({ title: 'Orders', body: [ui.text(line, { id: 'status' }), ui.button('Refresh', nothing)] })
    const agent = await start({ on, device: SMALL, answers: check && { check } })
    const step = await agent.check('assert', '"Backpack" is not visible')
    return `${step.source} ${resultOf(step)}`
  }
  const isLoading = fails(['#status'], { verdict: 'inconclusive' })
  const isEmpty = passes(['#status'], [{ is: 'notVisible', label: 'Backpack' }], { about: 'absence' })
  expect(await checkOn('No orders yet')).toBe('literal passed')
  expect(await checkOn('Loading your orders', isLoading)).toBe(`live ${UNCLEAR}`)
  expect(await checkOn('No orders yet', isEmpty)).toBe('live passed')
  expect(await checkOn('No orders yet')).toBe('replayed passed')
  expect(await checkOn('Loading your orders')).toBe(`replayed ${UNCLEAR}`)
})

test('a field that is filled in a moment after its page has opened is not empty', async () => {
  const on = (app) => {
    if (app.elapsed > 900 && app.field('name') === '') app.setField('name', 'Ada')
    return { title: 'New contact', body: [ui.field('name', { hint: 'Name' }), ui.field('city', { hint: 'City' })] }
  }
  const agent = await start({ on, device: SMALL, timeouts: { dwell: 1500 } })
  await agent.task('Tap "City"')
  expect([await checked(agent, '"Name" is empty'), await checked(agent, '"City" is empty')]).toEqual([
    'failed: claim-false',
    'passed',
  ])
})

test.each(['Keine Treffer', 'Loading your orders'])(
  'an absence passes on "%s" only once that is checked',
  async (line) => {
    const agent = await open(() => ({ title: 'Suche', body: [ui.text(line)] }))
    await checked(agent, '"Suche" is visible')
    expect(await checked(agent, '"Backpack" is not visible')).toBe(UNCLEAR)
    await checked(agent, `"${line}" is visible`)
    expect(await checked(agent, '"Backpack" is not visible')).toBe('passed')
  },
)

test.each([
  [['Backpack'], 'Dein Korb ist leer', 'passed'],
  [['Backpack', 'Socks'], 'Dein Korb wird geladen', UNCLEAR],
])('the rows %j give way to "%s" when the first is removed', async (names, line, result) => {
  const agent = await open((app) => {
    const state = app.local({ isRemoved: false })
    const row = (name) => ui.row([ui.text(name, { grow: true }), ui.button('Remove', () => (state.isRemoved = true))])
    return { title: 'Korb', body: [state.isRemoved ? ui.text(line) : ui.list(names.map(row))] }
  })
  await agent.task('Tap "Remove" next to "Backpack"')
  expect(await checked(agent, '"Backpack" is not visible')).toBe(result)
})

test('a code is typed into boxes that run from the left on a right-to-left page', async () => {
  const agent = await open(() => ({ title: 'رمز التحقق', body: [ui.text('أدخل الرمز'), ui.codeBoxes(3)] }))
  expect(resultOf(await agent.task('Type "482" into #digit1'))).toBe('passed')
  expect(phone.app('com.example.custom').fields).toEqual({ digit1: '4', digit2: '8', digit3: '2' })
})

test.each([
  ['ignores', () => {}, 'broken: target-ambiguous'],
  ['answers', (state) => (state.title = 'Danke'), 'passed'],
])('a merged card with its lines as text, and an icon of its own, %s a tap', async (_, onTap, result) => {
  const agent = await open((app) => {
    const state = app.local({ title: 'Konto' })
    const card = { class: 'android.view.View', text: 'Premium\nOhne Werbung\nUpgrade', height: 220 }
    const info = ui.iconButton('cart', 'Info', nothing, { at: [1, 0] })
    return { title: state.title, secure: 'error', body: [ui.stack([info], { ...card, onTap: () => onTap(state) })] }
  })
  expect(resultOf(await agent.task('Tap "Upgrade"'))).toBe(result)
})

test.each([
  ['com.example.custom', 'passed'],
  ['com.example.shop', 'failed: claim-false'],
])("a toast of %s, while the app's own is awaited", async (owner, result) => {
  const agent = await open((app) => {
    const state = app.local({ label: 'Save' })
    const save = () => ((state.label = 'Done'), phone.showToast('Saved', owner))
    return { body: [ui.text('Note'), ui.button(state.label, save)] }
  })
  await agent.task('Tap "Save"')
  expect(await checked(agent, 'a toast says "Saved"')).toBe(result)
})

test('a time that a tap sets is a change', async () => {
  const agent = await open((app) => {
    const state = app.local({ time: '7:30' })
    return { body: [ui.text(state.time), ui.button('+', () => (state.time = '10:30'))] }
  })
  expect(eventsOf(await agent.task('Tap "+"'), 'warning')).toEqual([])
})
