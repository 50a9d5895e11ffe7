import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import { ui } from '../../fixtures/index.ts'
import { secret } from '../../src/core/secrets.ts'
import { act, done, fails, last, numberOf, passes, tap, type } from '../support/brain.ts'
import { slowTheClock } from '../support/clock.ts'
import { eventsOf, resultOf, useRig } from '../support/rig.ts'

const { phone, start, taps, requests, purposes } = useRig()

const TENT = ['product', { name: 'Tent' }]
const addTwoBackpacks = {
  act: [tap('Backpack'), tap('Increase quantity'), last(tap('Add to cart'))],
  review: passes(['#cart_badge']),
}

describe('a task', () => {
  test.each(['anthropic', 'google', 'openai'])(
    'of N actions takes N + 2 calls, with only a key for %s',
    async (provider) => {
      const agent = await start({ answers: addTwoBackpacks, providers: [provider] })
      const step = await agent.task('Put two backpacks in the cart')
      expect([resultOf(step), step.status, step.source]).toEqual(['passed', 'completed', 'live'])
      expect(phone.shop.cart).toEqual([{ product: 'Backpack', quantity: 2 }])
      expect(purposes()).toEqual(['plan', 'act', 'act', 'act', 'review'])
      expect(step.plan).toBe('- [x] Reach the goal')
    },
  )

  test('in Flash has no plan, and is still reviewed', async () => {
    const agent = await start({
      answers: {
        flash: [last(tap('Backpack')), last(tap('Add to cart'))],
        review: [fails(['#name']), passes(['#cart_badge'])],
      },
    })
    expect(resultOf(await agent.task('Buy a backpack', { profile: 'flash' }))).toBe('passed')
    expect(purposes()).toEqual(['flash', 'review', 'flash', 'review'])
  })

  test('is given back by its review, and is blocked after the last one', async () => {
    const agent = await start({ answers: { act: done(), review: fails(['Shop']) } })
    const step = await agent.task('Buy a backpack')
    expect([resultOf(step), step.status, requests('review').length]).toEqual(['broken: goal-not-met', 'blocked', 3])
    expect(requests('act')[1].text).toContain('The reviewer says: Scripted: failed')
  })

  test('can give up', async () => {
    const agent = await start({ answers: { act: act({ do: 'giveUp', reason: 'The shop sells no kayak.' }) } })
    const step = await agent.task('Buy a kayak', { assert: ['"Cart" is visible'] })
    expect([resultOf(step), step.status, step.checks.map(resultOf)]).toEqual([
      'broken: gave-up',
      'blocked',
      ['unchecked: not-reached'],
    ])
  })

  test('that repeats what changes nothing is stopped within a few turns', async () => {
    const agent = await start({
      on: TENT,
      device: { bugs: ['dead-add-to-cart'] },
      answers: { act: tap('Add to cart') },
    })
    const step = await agent.task('Buy the tent')
    expect([resultOf(step), step.status, taps().length]).toEqual(['broken: going-in-circles', 'blocked', 3])
    expect(step.problem.message).toContain('Add to cart')
  })

  test.each([
    [{ maxActions: 2 }, {}],
    [{}, { budget: { modelCalls: 3 } }],
    [{ timeout: 300 }, {}],
  ])('stops at its budget: %j %j', async (taskOptions, options) => {
    const agent = await start({ on: TENT, answers: { act: tap('Increase quantity') }, ...options })
    const step = await agent.task('Buy very many tents', taskOptions)
    expect([resultOf(step), step.status]).toEqual(['broken: out-of-budget', 'partial'])
    expect(taps().length).toBeLessThanOrEqual(2)
  })

  test('with no model and no recording is unchecked, and touches nothing', async () => {
    const agent = await start()
    expect([resultOf(await agent.task('Buy a backpack')), taps()]).toEqual(['unchecked: no-model', []])
  })

  test('types a secret that the model never sees', async () => {
    const agent = await start({
      on: 'sign-in',
      answers: {
        act: [type('#email', '{email}'), type('#password', '{password}'), last(tap('#submit'))],
        review: passes(['#status']),
      },
    })
    const params = { email: secret('ada@example.com'), password: secret('correct-horse-42') }
    expect(resultOf(await agent.task('Sign in as {email} with {password}', { params }))).toBe('passed')
    expect(phone.shop.user).toBe('ada@example.com')
    expect(JSON.stringify(requests())).not.toMatch(/correct-horse|ada@example/)
  })

  test('crosses into another app', async () => {
    const agent = await start({
      answers: {
        act: [
          act({ do: 'listApps' }),
          act({ do: 'launch', package: 'com.android.settings' }),
          tap('Network & internet'),
          last(tap('Airplane mode')),
        ],
        review: passes(['Airplane mode']),
      },
    })
    expect(resultOf(await agent.task('Turn on airplane mode'))).toBe('passed')
    expect(requests('act')[1].text).toContain('com.android.settings')
    expect(phone.settings.get('global/airplane_mode_on')).toBe('1')
  })

  test('keeps its notes in view, and gets advice on a changed plan', async () => {
    const edits = {
      notes: [{ key: 'price', text: 'was $29.99' }],
      planEdits: [{ edit: 'reword', id: '1', text: 'Do less' }],
    }
    const agent = await start({
      answers: {
        act: [tap('Backpack', edits), done()],
        planReview: { objection: 'It drops the cart.' },
        review: passes(['#name']),
      },
    })
    expect(resultOf(await agent.task('Look at the backpack'))).toBe('passed')
    expect(requests('act')[1].text).toMatch(/\(1\) Do less[^]*price: was \$29.99[^]*It drops the cart/)
  })

  test('has the goal as its plan when the Planner writes only prose', async () => {
    const agent = await start({ answers: { plan: { plan: 'It is easy.' }, act: [last(tap('Backpack'))] } })
    const step = await agent.task('Look at the backpack', { verification: 'off' })
    expect([step.plan, taps(), purposes()]).toEqual(['- [x] Look at the backpack', ['Backpack'], ['plan', 'act']])
  })

  test('with a continuous loop ends only when the user releases it', async () => {
    let agent
    const instruct = (request) => (agent.instruct('Stop at three', {}), tap('Increase quantity')(request))
    const release = (request) => (agent.instruct(' ', { releaseLoop: true }), tap('Increase quantity')(request))
    const plan = { plan: '- [ ] [Loop:continuous] Keep adding' }
    agent = await start({
      on: TENT,
      answers: { plan, act: [done(), instruct, release, done()], review: passes(['#quantity']) },
    })
    expect(resultOf(await agent.task('Keep adding tents until told to stop'))).toBe('passed')
    expect(requests('act')[1].text).toContain('ends only when the user releases it')
    expect(requests('act')[2].text).toContain('Stop at three')
    expect(requests('review')[0].text).toContain('Stop at three')
  })

  test('asks the model which of several things a literal sentence means', async () => {
    const agent = await start({
      on: 'cart',
      answers: { act: last(tap('Remove', { after: 'Compass' })), review: passes(['Tent']) },
    })
    phone.shop.cart.push({ product: 'Tent', quantity: 1 }, { product: 'Compass', quantity: 1 })
    const step = await agent.task('Tap "Remove" within 1 second')
    expect([resultOf(step), step.source, phone.shop.cart.length]).toEqual(['passed', 'live', 1])
  })

  test('reaches a control that vanishes with a burst', async () => {
    const agent = await start({
      on: 'video',
      answers: { act: last(tap('Video player', { burst: ['Pause'] })), review: passes(['Paused']) },
    })
    slowTheClock()
    expect(resultOf(await agent.task('Pause the video'))).toBe('passed')
    expect(phone.shop.events).toEqual(['video: pause'])
  })
})

describe('the safety net', () => {
  /** The app changes while the model is choosing its first tap. */
  async function tapWhileChanging(before, after) {
    let hasChanged = false
    const choose = (request) => ((hasChanged = true), tap('OK')(request))
    const on = () => ({ title: 'Files', body: [ui.stack(hasChanged ? after : before, { grow: true })] })
    const agent = await start({
      on,
      answers: { act: [choose, act({ do: 'hideKeyboard' }), done()] },
      verification: 'off',
    })
    return agent.task('Confirm')
  }
  const button = (label, y, more) =>
    ui.button(label, () => phone.showToast(label), { id: 'confirm', at: [0.5, y], width: 200, ...more })

  test('heals a small drift', async () => {
    await tapWhileChanging([button('OK', 0.5)], [button('OK', 0.54)])
    expect(taps()).toEqual(['OK'])
  })

  test.each([
    ['shifted', [button('OK', 0.9)]],
    ['occupied', [button('Delete', 0.5)]],
    ['disappeared', []],
  ])('reports a target that has %s, and taps nothing', async (kind, after) => {
    const step = await tapWhileChanging([button('OK', 0.5)], after)
    expect([taps(), eventsOf(step, 'incident')]).toEqual([[], [expect.stringContaining(`Target ${kind}`)]])
    expect(requests('act')[1].text).toContain(`Open incident: Target ${kind}`)
    expect(requests('act')[2].text).toContain('The incident is closed')
  })

  test('does not tap through a blank clickable that has come to cover the target', async () => {
    await tapWhileChanging([button('OK', 0.5)], [button('OK', 0.5), ui.column([], { onTap: () => {} })])
    expect(taps()).toEqual([])
  })

  test('does not take a label on a full-screen root for the target', async () => {
    const step = await tapWhileChanging([button('OK', 0.5)], [ui.column([], { description: 'OK', onTap: () => {} })])
    expect([taps(), eventsOf(step, 'incident')]).toEqual([[], [expect.stringContaining('Target disappeared')]])
  })
})

describe('a canvas', () => {
  const tapFound = act((request) => ({
    do: 'tap',
    target: Number(/Added to the list, best first:\n\[(\d+)\]/.exec(request.text)[1]),
  }))
  const explore = act({ do: 'explore', query: 'the Old Town pin' })

  /** Points as a model would: it finds the pin's colour in the picture that it was sent. */
  async function pointAtPin(request) {
    const { default: sharp } = await import('sharp')
    const { data, info } = await sharp(Buffer.from(request.images[0].base64, 'base64'))
      .raw()
      .toBuffer({ resolveWithObject: true })
    const hits = []
    for (let at = 0; at < data.length; at += info.channels) {
      if (Math.hypot(data[at] - 0xad, data[at + 1] - 0x14, data[at + 2] - 0x57) < 15) hits.push(at / info.channels)
    }
    const mean = (of) => hits.reduce((sum, pixel) => sum + of(pixel), 0) / hits.length
    const [x, y] = [mean((pixel) => pixel % info.width), mean((pixel) => Math.floor(pixel / info.width))]
    const point = request.provider === 'google' ? [(1000 * y) / info.height, (1000 * x) / info.width] : [x, y]
    return { points: [{ label: 'Old Town', point: point.map(Math.round) }] }
  }

  test.each([
    ['portrait', ['anthropic']],
    ['landscape', ['google']],
  ])('has its control found in %s (%j), and again with no model', async (orientation, providers) => {
    const on = ['map', { orientation }]
    const review = passes(['#selected_store'], [{ is: 'visible', label: 'Selected store: Old Town' }])
    let agent = await start({
      on,
      providers,
      explorer: 'flash',
      answers: { act: [explore, last(tapFound)], detect: pointAtPin, review },
    })
    const step = await agent.task('Pick Old Town')
    expect([resultOf(step), step.needsModel, phone.shop.events]).toEqual(['passed', undefined, ['map: Old Town']])

    agent = await start({ on })
    expect([resultOf(await agent.task('Pick Old Town')), phone.shop.events]).toEqual(['passed', ['map: Old Town']])
  })

  test.each([
    ['says no', { explanation: 'Another pin is there.', isPresent: false, confidence: 0.9 }],
    ['is unsure', { explanation: 'Perhaps.', isPresent: true, confidence: 0.4 }],
    ['errors', undefined],
  ])('is not tapped when it has changed and the pixel check %s', async (_, pixelCheck) => {
    let label = 'Old Town'
    const pin = () =>
      ui.button(label, () => {}, { background: label === 'Old Town' ? '#AD1457' : '#00695C', at: [0.5, 0.5] })
    const on = () => ({ title: 'Map', body: [ui.canvas([pin()])], footer: [ui.text('Pick a store', { padding: 16 })] })
    const tapLate = (request) => ((label = 'Delete all'), tapFound(request))
    const agent = await start({
      on,
      explorer: 'flash',
      verification: 'off',
      answers: { act: [explore, tapLate, done()], detect: pointAtPin, pixelCheck },
    })
    const step = await agent.task('Pick Old Town')
    expect([taps(), eventsOf(step, 'incident')]).toEqual([[], [expect.stringContaining('pixel check')]])
  })
})

describe('milestones', () => {
  const plan = { plan: '- [ ] Open the backpack\n  - verify: the backpack is shown\n- [ ] Add it' }
  const complete = (id) => ({ planEdits: [{ edit: 'complete', id }] })
  /** A checkpoint runs beside the task, so this turn waits for it to be asked, and for its answer to get back. */
  const afterCheckpoint = (count, turn) => async (request) => {
    await expect.poll(() => requests('check').length).toBeGreaterThanOrEqual(count)
    await new Promise((resolve) => setTimeout(resolve, 1000))
    return turn(request)
  }
  const criterion = (verdict, text) => ({ criteria: [{ id: 'c1', verdict, evidence: verdict, citations: [{ text }] }] })

  test('are judged in the closing review on their own screen, at no extra call', async () => {
    const review = passes(['Your cart'], [], criterion('passed', 'Product details'))
    const agent = await start({
      answers: { plan, act: [tap('Backpack'), tap('Add to cart', complete('1')), last(tap('Cart'))], review },
    })
    const step = await agent.task('Buy a backpack')
    expect([resultOf(step), requests().length]).toEqual(['passed', 5])
    expect(step.plan).toContain('passed: passed')
  })

  test('are not passed on what only the last screen shows', async () => {
    const review = passes(['Your cart'], [], criterion('passed', 'Subtotal'))
    const agent = await start({
      answers: { plan, act: [tap('Backpack'), tap('Add to cart', complete('1')), last(tap('Cart'))], review },
    })
    expect(resultOf(await agent.task('Buy a backpack'))).toBe('inconclusive: unclear-evidence')
  })

  test('are reopened by a failed checkpoint, whose finding shows until it passes', async () => {
    const agent = await start({
      verification: 'checkpoints',
      answers: {
        plan,
        act: [
          tap('Backpack', complete('1')),
          afterCheckpoint(1, tap('Add to cart')),
          tap('Increase quantity', complete('1')),
          afterCheckpoint(2, tap('Add to cart')),
          done(),
        ],
        check: [fails(['Shop']), passes(['#name'])],
        review: passes(['#cart_badge']),
      },
    })
    const step = await agent.task('Buy two backpacks')
    expect([resultOf(step), eventsOf(step, 'repair').length]).toEqual(['passed', 1])
    expect(requests('act').map(({ text }) => text.includes('- finding:'))).toEqual([
      false,
      expect.any(Boolean),
      true,
      expect.any(Boolean),
      false,
    ])
  })

  test('queue a checkpoint only for their own checks, and not for those at the end', async () => {
    const many = { plan: '- [ ] A\n  - verify: a\n- [ ] B\n  - verify: b\n- [ ] C\n  - verify@end: c' }
    const planEdits = ['1', '2', '3'].map((id) => ({ edit: 'complete', id }))
    const review = passes(['Shop'], [], {
      criteria: [{ id: 'c3', verdict: 'passed', evidence: 'c', citations: [{ text: 'Shop' }] }],
    })
    const agent = await start({
      verification: 'checkpoints',
      answers: { plan: many, act: done({ planEdits }), check: passes(['Shop']), review },
    })
    expect(resultOf(await agent.task('Look around'))).toBe('passed')
    expect(requests('check').map(({ text }) => /Claim: (.*)/.exec(text)[1])).toEqual(expect.arrayContaining(['a', 'b']))
    expect(requests('check')).toHaveLength(2)
  })

  test('stay unchecked with verification off', async () => {
    const agent = await start({ verification: 'off', answers: { plan, act: [tap('Backpack'), done(complete('1'))] } })
    const step = await agent.task('Look at the backpack')
    expect([resultOf(step), purposes()]).toEqual(['passed', ['plan', 'act', 'act']])
    expect(step.plan).toContain('unchecked')
  })

  test('whose verify keeps failing block the task once the repairs are spent', async () => {
    const review = passes(['Shop'], [], criterion('failed', 'Shop'))
    const answers = { plan, act: done(complete('1')), check: fails(['Shop']), review }
    const step = await (await start({ verification: 'checkpoints', answers })).task('Look at the backpack')
    expect([resultOf(step), step.status]).toEqual(['broken: goal-not-met', 'blocked'])
  })

  test.each([
    ['off', 'completed', ['Backpack', 'Add to cart']],
    ['strict', 'blocked', ['Backpack']],
  ])(
    'carry an expectation from the sentence, which under %s leaves the task %s',
    async (verification, status, tapped) => {
      const expecting = {
        plan: '- [ ] Start\n  - assert: a sale banner is shown\n- [ ] Buy',
        goalWithoutExpectations: 'Buy a backpack',
      }
      const answers = {
        plan: expecting,
        act: [tap('Backpack', complete('1')), afterCheckpoint(1, last(tap('Add to cart')))],
        check: fails(['Shop']),
      }
      const step = await (await start({ verification, answers })).task('Buy a backpack (a sale banner is shown first)')
      expect([step.status, step.checks.map(resultOf), taps()]).toEqual([status, ['failed: claim-false'], tapped])
      expect(JSON.stringify(requests('act').map(({ text }) => text))).not.toContain('banner')
    },
  )
})

describe('a check', () => {
  test('takes one call, and asks again only when the screen has changed', async () => {
    let agent = await start({ answers: { check: fails(['Shop']) }, timeouts: { check: 800 } })
    expect([resultOf(await agent.check('assert', 'a sale is on')), requests().length]).toEqual([
      'failed: claim-false',
      1,
    ])

    let status = 'Sending'
    const later = (request) => ((status = 'Sent'), fails(['Sending'])(request))
    agent = await start({
      on: () => ({ title: 'Mail', body: [ui.text(status)] }),
      answers: { check: [later, passes(['Sent'])] },
    })
    expect([resultOf(await agent.check('assert', 'the mail has gone out')), requests().length]).toEqual(['passed', 2])
  })

  test('can probe the device', async () => {
    const lookUp = {
      about: 'state',
      evidence: 'Not on the screen.',
      citations: [],
      verdict: 'inconclusive',
      predicates: [],
      lookUp: { tool: 'probe', argument: 'battery' },
    }
    const agent = await start({
      answers: { check: [lookUp, { ...lookUp, lookUp: undefined, verdict: 'passed', citations: [{ text: '85' }] }] },
    })
    expect(resultOf(await agent.check('assert', 'the battery is well charged'))).toBe('passed')
  })

  test('as a verify reopens its task with the finding, and shows the repair', async () => {
    const agent = await start({
      on: TENT,
      answers: {
        act: last(tap('Add to cart')),
        review: passes(['#cart_badge']),
        check: [fails(['#cart_badge']), passes(['#cart_badge'])],
      },
    })
    await agent.task('Buy tents')
    const check = await agent.check('verify', 'the cart holds two tents')
    expect([resultOf(check), check.repaired, phone.shop.cart]).toEqual([
      'passed',
      true,
      [{ product: 'Tent', quantity: 2 }],
    ])
    expect(requests('act')[1].text).toContain('the cart holds two tents')
  })

  test.each([
    ['an assert', 'Buy tents', 'assert', {}],
    ['a verify with repair: false', 'Buy tents', 'verify', { repair: false }],
    ['a verify after a literal task', 'Tap "Add to cart"', 'verify', {}],
  ])('as %s is never repaired', async (_, goal, kind, options) => {
    const agent = await start({
      on: TENT,
      answers: { act: last(tap('Add to cart')), review: passes(['#cart_badge']), check: fails(['#cart_badge']) },
    })
    await agent.task(goal)
    expect([resultOf(await agent.check(kind, 'the cart holds two tents', options)), taps().length]).toEqual([
      'failed: claim-false',
      1,
    ])
  })

  test('that fails leaves its task completed', async () => {
    const agent = await start()
    const step = await agent.task('Tap "Backpack"', {
      verify: ['"Add to cart" is visible'],
      assert: ['"Sold out" is visible', '"In stock" is visible'],
    })
    expect([step.status, step.checks.map(({ outcome }) => outcome)]).toEqual([
      'completed',
      ['passed', 'failed', 'passed'],
    ])
  })
})

test('extract gives typed data, and an answer that does not fit is sent back once', async () => {
  const reading = (json) => (request) => ({
    evidence: 'Shown.',
    isShown: true,
    json,
    citations: [{ element: numberOf(request, '#price'), text: '$149.00' }],
    fields: [],
  })
  const agent = await start({ on: TENT, answers: { extract: [reading('{"price":"dear"}'), reading('{"price":149}')] } })
  const { value } = await agent.extract(
    'the price',
    z.object({ price: z.number().transform((dollars) => dollars * 100) }),
  )
  expect(value).toEqual({ price: 14_900 })
})

test('a rule in free sentences needs a model once', async () => {
  const offer = { title: 'Join our club', buttons: [{ label: 'Join' }, { label: 'Skip' }] }
  const interruptions = [{ when: 'the app invites us to its club', do: 'Decline' }]
  for (const answers of [{ check: passes(['Join our club']), flash: last(tap('Skip')) }, undefined]) {
    const agent = await start({ interruptions, answers })
    phone.showDialog(offer)
    expect([resultOf(await agent.task('Tap "Backpack"')), taps()]).toEqual(['passed', ['Skip', 'Backpack']])
  }
})

test.each([
  ['the discount is -$6.00', '#discount'],
  ['the discount is $6.00', '#discount'],
  ['a product has "pack" in its name', 'Backpack'],
])('a pass of %s is not doubted', async (claim, cited) => {
  const agent = await start({ on: 'cart', answers: { check: passes([cited]) } })
  Object.assign(phone.shop, { cart: [{ product: 'Backpack', quantity: 2 }], coupon: 'SAVE10' })
  expect(resultOf(await agent.check('assert', claim))).toBe('passed')
})
