import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import { ui } from '../../fixtures/index.ts'
import { httpError } from '../../fixtures/scripted-model.ts'
import { secret } from '../../src/core/secrets.ts'
import { act, fails, last, numberOf, passes, tap, type } from '../support/brain.ts'
import { slowTheClock } from '../support/clock.ts'
import { eventsOf, resultOf, useRig } from '../support/rig.ts'

const { phone, start, finish, taps, requests, recording } = useRig()

const BUY = 'Put a backpack in the cart and open it'
const inCart = passes(['Backpack'], [{ is: 'shows', id: 'quantity', nextTo: 'Backpack', value: 'Qty: 1' }])
const buying = { act: [tap('Backpack'), tap('Add to cart'), last(tap('Cart'))], review: inCart }

async function learn(goal, options, taskOptions) {
  const agent = await start(options)
  const step = await agent.task(goal, taskOptions)
  expect([resultOf(step), step.needsModel]).toEqual(['passed', undefined])
  return agent
}

describe('a recorded task', () => {
  test('replays with no model and one read an action, also under another name and on another screen size', async () => {
    await learn(BUY, { answers: buying, device: { transition: 0 } })
    const agent = await start({ device: { transition: 0 } })
    const restoreClock = slowTheClock()
    let step = await agent.task(BUY)
    restoreClock()
    expect([resultOf(step), step.source, taps()]).toEqual(['passed', 'replayed', ['Backpack', 'Add to cart', 'Cart']])
    // Two before the first tap, which no touch of ours has led to, and one after each.
    expect(phone.requests.filter((request) => request === 'GET /source').length).toBeLessThanOrEqual(5)

    const display = { width: 720, height: 1440, density: 280 }
    step = await (
      await start({
        name: 'renamed',
        device: { display, changes: ['row-order', 'slow-loading'] },
        timeouts: { target: 5000 },
      })
    ).task(BUY)
    expect([resultOf(step), taps()]).toEqual(['passed', ['Backpack', 'Add to cart', 'Cart']])
    await finish()
    expect(recording()).toContain('renamed')
  })

  test('fails when its tap does nothing, and no model works around that', async () => {
    await learn(BUY, { answers: buying })
    const step = await (
      await start({ device: { bugs: ['dead-add-to-cart'] }, answers: { review: fails(['Your cart is empty']) } })
    ).task(BUY)
    expect([resultOf(step), requests('act')]).toEqual(['failed: no-effect', []])
    expect(resultOf(await (await start({ device: { bugs: ['dead-add-to-cart'] } })).task(BUY))).toBe(
      'failed: no-effect',
    )
  })

  test('is stored without its detours, waits and scrolls, and scrolls as far as it needs', async () => {
    const scroll = act({ do: 'scroll', direction: 'down' })
    const turns = [
      tap('Backpack'),
      act({ do: 'press', key: 'back' }),
      act({ do: 'wait', seconds: 0.1 }),
      scroll,
      last(tap('Wool Socks')),
    ]
    const review = passes(
      ['#name'],
      [
        { is: 'shows', id: 'name', value: 'Wool Socks' },
        { is: 'visible', label: 'Add to cart' },
      ],
      { detours: [1, 2] },
    )
    await learn('Open the socks', { answers: { act: turns, review } })
    await (await start()).task('Open the socks')
    expect(taps()).toEqual(['Wool Socks'])
    expect(recording()).not.toMatch(/Backpack|press|wait/)
  })

  test('keeps a step that the Checker calls a detour when it changed something', async () => {
    await learn(BUY, { answers: { ...buying, review: (request) => ({ ...inCart(request), detours: [2] }) } })
    expect(resultOf(await (await start()).task(BUY))).toBe('passed')
  })

  test('replays whether or not a pop-up that it met comes again', async () => {
    const offer = { title: 'Join our club', buttons: [{ label: 'Join' }, { label: 'Skip' }] }
    let agent = await start({ answers: { ...buying, act: [tap('Skip', { dismissesPopup: true }), ...buying.act] } })
    phone.showDialog(offer)
    await agent.task(BUY)
    expect(resultOf(await (await start()).task(BUY))).toBe('passed')
    expect([recording().includes('Skip'), recording('interruptions.yaml').includes('Skip')]).toEqual([false, true])
    agent = await start()
    phone.showDialog(offer)
    const step = await agent.task(BUY)
    expect([resultOf(step), eventsOf(step, 'interruption').length]).toEqual(['passed', 1])
  })

  test('replays past a rating prompt that it never met, and stops at an error', async () => {
    await learn(BUY, { answers: buying })
    expect(resultOf(await (await start({ device: { changes: ['rating-prompt'] } })).task(BUY))).toBe('passed')
    const agent = await start()
    phone.showDialog({ title: "What's new", message: 'Something went wrong', buttons: [{ label: 'OK' }] })
    expect([resultOf(await agent.task(BUY)), taps()]).toEqual(['broken: wrong-screen', []])
  })

  test('puts the keyboard away when it has pushed the title off a short screen', async () => {
    const form = () => ({
      title: 'Address',
      body: [ui.column([], { height: 260 }), ui.field('city', { hint: 'City' }), ui.field('zip', { hint: 'ZIP' })],
    })
    const goal = 'Live in Bath'
    const review = passes(['#zip'], [{ is: 'shows', id: 'zip', value: '12' }])
    await learn(goal, { on: form, answers: { act: [type('City', 'Bath'), last(type('ZIP', '12'))], review } })
    const step = await (
      await start({ on: form, device: { display: { width: 1080, height: 1400, density: 420 } } })
    ).task(goal)
    expect([resultOf(step), eventsOf(step, 'action')]).toEqual([
      'passed',
      expect.arrayContaining([expect.stringContaining('keyboard')]),
    ])
  })

  test('replays when the ids have gone', async () => {
    await learn(BUY, { answers: buying })
    expect(resultOf(await (await start({ device: { changes: ['no-ids'] } })).task(BUY))).toBe('passed')
  })

  test('finds a web field by its caption', async () => {
    const typeName = act((request) => ({ do: 'type', target: numberOf(request, 'Your name') + 1, text: 'Ada' }))
    const review = passes(['Your name'], [{ is: 'shows', id: 'name', value: 'Ada' }])
    await learn('Give the name Ada', { on: 'contact', answers: { act: last(typeName), review } })
    await finish()
    expect(recording()).toContain('do: type, text: Ada, target: { label: Your name }')
  })

  test('takes a new parameter each run, and stores no secret', async () => {
    const goal = 'Try to sign in as {email} with {password}'
    const turns = [type('#email', '{email}'), type('#password', '{password}'), last(tap('#submit'))]
    const review = passes(['#form_error'], [{ is: 'visible', label: 'Wrong email or password' }])
    await learn(
      goal,
      { on: 'sign-in', answers: { act: turns, review } },
      { params: { email: 'one@example.com', password: secret('first-guess') } },
    )
    const step = await (await start({ on: 'sign-in' })).task(goal, {
      params: { email: 'two@example.com', password: secret('second-guess') },
    })
    expect([resultOf(step), phone.app('com.example.shop').fields]).toEqual([
      'passed',
      { email: 'two@example.com', password: 'second-guess' },
    ])
    expect(recording()).not.toMatch(/one@|guess|secret/)
  })

  test('holds for one value of a parameter that is in none of its actions', async () => {
    const on = ['product', { name: 'Tent' }]
    const review = passes(['#quantity'], [{ is: 'shows', id: 'quantity', value: '2' }])
    await learn(
      'Choose {n} tents',
      { on, answers: { act: last(tap('Increase quantity')), review } },
      { params: { n: 2 } },
    )
    expect(resultOf(await (await start({ on })).task('Choose {n} tents', { params: { n: 2 } }))).toBe('passed')
    expect([resultOf(await (await start({ on })).task('Choose {n} tents', { params: { n: 5 } })), taps()]).toEqual([
      'unchecked: no-model',
      [],
    ])
  })

  test("taps its own row's button after the rows move, and no other when its row is gone", async () => {
    const fill = (...names) => phone.shop.cart.push(...names.map((product) => ({ product, quantity: 1 })))
    const review = passes(['Tent'], [{ is: 'gone', label: 'Compass' }])
    const agent = await start({ on: 'cart', answers: { act: last(tap('Remove', { after: 'Compass' })), review } })
    fill('Tent', 'Compass', 'Umbrella')
    expect((await agent.task('Take the compass out')).needsModel).toBeUndefined()

    let replay = await start({ on: 'cart' })
    fill('Compass', 'Umbrella', 'Tent')
    expect(resultOf(await replay.task('Take the compass out'))).toBe('passed')
    expect(phone.shop.cart.map(({ product }) => product)).toEqual(['Umbrella', 'Tent'])

    replay = await start({ on: 'cart' })
    fill('Tent')
    expect([resultOf(await replay.task('Take the compass out')), taps()]).toEqual(['broken: row-gone', []])
  })

  test('taps "Next" once on each of two pages', async () => {
    const review = passes(['#step'], [{ is: 'visible', label: 'Your gift is ready' }])
    await learn('Finish the wizard', { on: 'wizard', answers: { act: [tap('Next'), last(tap('Next'))], review } })
    expect(resultOf(await (await start({ on: 'wizard' })).task('Finish the wizard'))).toBe('passed')
    expect(phone.shop.events).toEqual(['wizard: next on step 1', 'wizard: next on step 2'])
  })

  test('replays an expectation that the Planner found in its sentence', async () => {
    const goal = 'Open the backpack, which is in stock'
    const plan = {
      plan: '- [ ] Open it\n- assert@end: the backpack is in stock',
      goalWithoutExpectations: 'Open the backpack',
    }
    const review = passes(['#name'], [{ is: 'visible', label: 'Add to cart' }])
    const check = passes(
      ['#stock'],
      [
        { is: 'visible', label: 'In stock' },
        { is: 'visible', label: 'Backpack' },
      ],
    )
    await learn(goal, { answers: { plan, act: last(tap('Backpack')), review, check } })
    const { checks } = await (await start()).task(goal)
    expect(checks.map(({ source, outcome }) => [source, outcome])).toEqual([['replayed', 'passed']])
  })
})

describe('a stale step', () => {
  const form = (label) => (app) => {
    const state = app.local({ stage: 'Draft' })
    const button = (name, stage) => ui.button(name, () => (state.stage = stage))
    return { title: 'Letter', body: [ui.text(state.stage), button('Sign', 'Signed'), button(label, 'Sent')] }
  }
  const review = passes(['Sent'], [{ is: 'visible', label: 'Sent' }])
  const learnLetter = () =>
    learn('Sign and send', { on: form('Send'), answers: { act: [tap('Sign'), last(tap('Send'))], review } })

  test('never settles for a similar label, and says how to record again', async () => {
    await learnLetter()
    const step = await (await start({ on: form('Send later'), answers: {}, heal: false })).task('Sign and send')
    expect([step.outcome, taps(), requests()]).toEqual(['broken', ['Sign'], []])
    expect(step.problem).toMatchObject({
      seen: expect.stringContaining('Send later'),
      hint: expect.stringContaining(' -u'),
    })
  })

  test('is handed to the model in mid-task, marked as healed, and recorded anew', async () => {
    await learnLetter()
    const step = await (await start({ on: form('Post it'), answers: { act: last(tap('Post it')), review } })).task(
      'Sign and send',
    )
    expect([resultOf(step), step.source, taps()]).toEqual(['passed', 'healed', ['Sign', 'Post it']])
    expect(requests('act')[0].text).toMatch(/Tap[^\n]*"Sign"/)
    expect((await (await start({ on: form('Post it') })).task('Sign and send')).source).toBe('replayed')
  })

  test('keeps its recording when the model is down', async () => {
    await learnLetter()
    await finish()
    const before = recording()
    const step = await (await start({ on: form('Send'), recordings: 'update', answers: () => httpError(500) })).task(
      'Sign and send',
    )
    await finish()
    expect([resultOf(step), recording()]).toEqual(['broken: model-fault', before])
  })

  test('that is literal is just resolved again', async () => {
    await learn('Tap "Sign"', { on: form('Send') })
    const moved = () => ({
      title: 'Contract',
      body: [ui.button('Cancel', () => {}), ui.button('Sign', () => phone.showToast('Signed'))],
    })
    expect([resultOf(await (await start({ on: moved })).task('Tap "Sign"')), taps()]).toEqual(['passed', ['Sign']])
  })
})

describe('a recorded check', () => {
  const CLAIM = 'the total is $53.98'
  const total = passes(['Total', '#total'], [{ is: 'shows', label: 'Total', value: '$53.98' }])
  async function onCart(options) {
    const agent = await start({ on: 'cart', ...options })
    Object.assign(phone.shop, { cart: [{ product: 'Backpack', quantity: 2 }], coupon: 'SAVE10' })
    return agent
  }

  test('passes and fails with no model, and a model cannot overrule it', async () => {
    await (await onCart({ answers: { check: total } })).check('assert', CLAIM)
    let step = await (await onCart()).check('assert', CLAIM)
    expect([resultOf(step), step.source]).toEqual(['passed', 'replayed'])
    step = await (await onCart({ device: { bugs: ['wrong-total'] }, answers: { check: total } })).check('assert', CLAIM)
    expect([resultOf(step), requests()]).toEqual(['failed: claim-false', []])
    expect(step.problem).toMatchObject({
      expected: expect.stringContaining('$53.98'),
      seen: expect.stringContaining('$59.98'),
    })
  })

  test('whose subject is missing fails on its screen, and is inconclusive on another', async () => {
    await (await onCart({ answers: { check: total } })).check('assert', CLAIM)
    expect((await (await start({ on: 'cart' })).check('assert', CLAIM)).outcome).toBe('failed')
    expect(resultOf(await (await onCart({ on: 'account' })).check('assert', CLAIM))).toBe('inconclusive: wrong-screen')
    const step = await (await onCart({ on: 'account', answers: { check: fails(['Your account']) } })).check(
      'assert',
      CLAIM,
    )
    expect([step.source, step.outcome]).toEqual(['healed', 'failed'])
  })

  test('is not stored from a predicate that cannot fail, and the Checker gets one more try', async () => {
    const lazy = passes(['Total', '#total'], [{ is: 'visible', label: 'Total' }])
    let step = await (await onCart({ answers: { check: lazy } })).check('assert', CLAIM)
    expect([resultOf(step), step.needsModel]).toEqual(['passed', expect.stringContaining('53.98')])
    const restate = { predicates: [{ is: 'shows', label: 'Total', value: '$53.98' }] }
    step = await (await onCart({ answers: { check: lazy, restate } })).check('assert', CLAIM)
    expect(step.needsModel).toBeUndefined()
  })

  test('about part of a word in every row is recorded, and fails on a row without it', async () => {
    const claim = 'every product has "pack" in its name'
    const listing =
      (...names) =>
      () => ({ title: 'Results', body: [ui.list(names.map((name) => ui.item(name)))] })
    const check = passes(['Backpack'], [{ is: 'every', id: 'title', value: '<text>pack<text>' }])
    await (await start({ on: listing('Backpack', 'Ice pack'), answers: { check } })).check('assert', claim)
    expect(resultOf(await (await start({ on: listing('Daypack', 'Backpack') })).check('assert', claim))).toBe('passed')
    expect(resultOf(await (await start({ on: listing('Daypack', 'Tent') })).check('assert', claim))).toBe(
      'failed: claim-false',
    )
  })

  test('is not green beside a new error, also one that comes just after it', async () => {
    const mail = (errorAfter) => (app) => {
      const state = app.local({ isSent: false, hasFailed: false })
      const send = () => {
        state.isSent = true
        if (errorAfter !== undefined) app.after(errorAfter, () => (state.hasFailed = true))
      }
      const body = [
        ui.button('Send', send),
        state.isSent && ui.text('Message sent'),
        state.hasFailed && ui.text('Error 500'),
      ]
      return { title: 'Mail', body }
    }
    async function send(errorAfter, answers) {
      const agent = await start({ on: mail(errorAfter), answers, timeouts: { dwell: 2500 } })
      await agent.task('Tap "Send"')
      const { outcome } = await agent.check('assert', 'the message was sent')
      return (await finish()).crash?.message ?? outcome
    }
    await send(undefined, {
      check: passes(['Message sent'], [{ is: 'visible', label: 'Message sent' }], { cues: ['error'] }),
    })
    expect(await send(0)).toMatch(/inconclusive|Error 500/)
    expect(await send(2000)).toContain('Error 500')
  })

  test('draws a warning when it was true before its task', async () => {
    const agent = await onCart({ answers: { check: total } })
    await agent.task('Type "X" into "Coupon"')
    expect(eventsOf(await agent.check('assert', CLAIM), 'warning')).toEqual([expect.stringContaining('already true')])
  })
})

test('a recorded extract follows the screen', async () => {
  const schema = z.object({ name: z.string(), price: z.number() })
  const fields = [
    { path: 'name', id: 'name', as: 'text' },
    { path: 'price', id: 'price', as: 'number' },
  ]
  const extract = (request) => ({
    evidence: 'Shown.',
    isShown: true,
    json: '{"name":"Tent","price":149}',
    citations: [{ element: numberOf(request, '#price'), text: '$149.00' }],
    fields,
  })
  await (await start({ on: ['product', { name: 'Tent' }], answers: { extract } })).extract('the product', schema)
  const { step, value } = await (await start({ on: ['product', { name: 'Compass' }] })).extract('the product', schema)
  expect([step.source, value]).toEqual(['replayed', { name: 'Compass', price: 13.25 }])
})
