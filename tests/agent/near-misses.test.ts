// Ways to a green test or a wrong touch that the nine rules do not name.
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { ui } from '../../fixtures/index.ts'
import { outcomeOfLateProblem } from '../../src/trace/explain.ts'
import { redact, secret } from '../../src/core/secrets.ts'
import { act, done, fails, last, numberOf, passes, tap } from '../support/brain.ts'
import { resultOf, useRig } from '../support/rig.ts'

const { phone, start, finish, taps, recording } = useRig()

const UNCLEAR = 'inconclusive: unclear-evidence'
const TENT = ['product', { name: 'Tent' }]
const page =
  (...body) =>
  () => ({ title: 'Inbox', body })

test('a secret that is an ordinary word hides nothing from a check or a tap', async () => {
  secret('walrus')
  const agent = await start({
    on: page(
      ui.text('Wrong walrus', { id: 'walrus_note' }),
      ui.button('Feed the walrus', () => phone.showToast('Fed')),
    ),
  })
  for (const claim of [
    '"Wrong walrus" is not visible',
    'the screen does not contain "Wrong walrus"',
    '#walrus_note is not visible',
  ]) {
    expect(resultOf(await agent.check('assert', claim, { timeout: 0 }))).toBe('failed: claim-false')
  }
  await agent.task('Tap "Feed the walrus"')
  expect(taps()).toEqual(['Feed the walrus'])
})

test.each([
  ['5551234567', '(555) 123-4567'],
  ['AB12-CD34', 'ab12cd34'],
  ['key🔑\nring', 'key&#55357;&#56593;&#10;ring'],
])('the secret %j is masked as %s', (value, shown) => {
  const { mask } = secret(value)
  expect(redact(shown).replace('(', '')).toBe(mask)
})

test('what a field makes of a secret is masked too', async () => {
  const agent = await start({ on: page(ui.field('token', { hint: 'Token', maxLength: 8 })) })
  const step = await agent.task('Type "{token}" into "Token"', { params: { token: secret('zq81xv73kp55') } })
  expect([resultOf(step), redact('zq81xv73')]).toEqual(['broken: text-not-taken', expect.stringContaining('secret')])
})

test('a secret that is longer than a line of logcat may be leaves no start of itself there', async () => {
  const token = Array.from({ length: 300 }, (_, index) => `t${index}`).join('')
  secret(token)
  const agent = await start({
    on: (app) => ({ title: 'Log', body: [ui.button('Log', () => (app.log(`token=${token}`), app.toast('Logged')))] }),
  })
  await agent.task('Tap "Log"', { assert: ['"Nothing" is visible'] })
  const [logcat] = (await finish()).attachments
  expect(readFileSync(logcat.path, 'utf8')).toMatch(/token=‹secret \d+›$/m)
})

test('a phone that is lost before the end is a fault, and no verdict on the app', async () => {
  await (await start()).task('Tap "Backpack"')
  phone.killServer()
  expect(outcomeOfLateProblem((await finish()).crash)).toBe('broken')
})

test('extract does not return a value that is not on the screen', async () => {
  const extract = (request) => ({
    evidence: 'Shown.',
    isShown: true,
    json: '53.98',
    citations: [{ element: numberOf(request, '#price'), text: '$149.00' }],
    fields: [{ path: '', id: 'price', as: 'number' }],
  })
  const { step, value } = await (await start({ on: TENT, answers: { extract } })).extract('the price', z.number())
  expect([resultOf(step), value]).toEqual([UNCLEAR, undefined])
})

test.each([
  [
    'its own predicate is false',
    'the quantity is 3',
    passes(['#quantity'], [{ is: 'shows', id: 'quantity', value: '3' }]),
  ],
  [
    'a colour word is all that makes it visual',
    'the green tent costs $5.00',
    passes([], [], { about: 'pixels', region: [0, 0, 700, 1500] }),
  ],
])('a pass does not stand when %s', async (_, claim, check) => {
  expect(resultOf(await (await start({ on: TENT, answers: { check } })).check('assert', claim, { timeout: 0 }))).toBe(
    UNCLEAR,
  )
})

test('a review proves no absence on a page that is still loading', async () => {
  const agent = await start({
    on: page(ui.spinner()),
    profile: 'flash',
    answers: { flash: done(), review: passes(['Inbox'], [], { about: 'absence' }) },
  })
  expect(resultOf(await agent.task('Delete the note so that it is gone'))).toBe(UNCLEAR)
})

test('running out of model calls does not erase a failure', async () => {
  let status = 'Sending'
  const check = (request) => ((status = 'Stuck'), fails(['Sending'])(request))
  const agent = await start({
    on: () => ({ title: 'Mail', body: [ui.text(status)] }),
    budget: { modelCalls: 1 },
    answers: { check },
  })
  expect(resultOf(await agent.check('assert', 'the mail has gone out'))).toBe('failed: claim-false')
})

test('an expectation that the Planner puts in its own words is still an assert', async () => {
  const plan = {
    plan: '- [ ] Pay\n- assert@end: A message about the declined payment is displayed',
    goalWithoutExpectations: 'Pay by card',
  }
  const agent = await start({ verification: 'off', answers: { plan, act: done(), check: fails(['Shop']) } })
  expect((await agent.task('Pay by card and get turned down')).checks.map(resultOf)).toEqual(['failed: claim-false'])
})

test.each([
  ['is an error', 'Sending failed', [done()], true],
  ['was met by a task that then failed', 'Join our club', [act({ do: 'giveUp', reason: 'Lost.' })], false],
])('no rule is learned for a pop-up that %s', async (_, title, rest, reportsProblem) => {
  const popup = { concernsStep: false, reportsProblem, titleTellsKind: false }
  const agent = await start({
    answers: { act: [tap('OK', { dismissesPopup: true }), ...rest], review: passes(['Shop']), popup },
  })
  phone.showDialog({ title, buttons: [{ label: 'OK' }] })
  await agent.task('Look around')
  await finish()
  expect(taps()).toEqual(['OK'])
  expect(() => recording('interruptions.yaml')).toThrow(/ENOENT/)
})

test('a toast that comes while a task waits for its target is not its own', async () => {
  const on = (app) => {
    const state = app.local({ stage: 0 })
    const save = () => {
      state.stage = 1
      app.after(800, () => app.toast('Saved'))
      app.after(1600, () => (state.stage = 2))
    }
    return {
      title: 'Notes',
      body: [
        state.stage === 0 && ui.button('Save', save),
        state.stage === 2 && ui.button('Again', () => state.stage++),
        ui.text('Draft'),
      ],
    }
  }
  const agent = await start({ on, timeouts: { target: 5000 } })
  await agent.task('Tap "Save"')
  await agent.task('Tap "Again"')
  expect((await agent.check('assert', 'a toast says "Saved"')).outcome).toBe('failed')
})

test('a replayed task is not green beside a new error, nor when its switch springs back', async () => {
  const alerts = (fault) => (app) => {
    const state = app.local({ isOn: false })
    const flip = () => {
      state.isOn = true
      if (fault === 'springs') app.after(2000, () => (state.isOn = false))
    }
    return {
      title: 'Alerts',
      body: [
        ui.item('Sound', { end: ui.toggle(state.isOn, flip) }),
        fault === 'error' && state.isOn && ui.text('Could not save'),
      ],
    }
  }
  const answers = {
    act: last((request) => act({ do: 'tap', target: Number(/\[(\d+)\] switch/.exec(request.text)[1]) })(request)),
    review: passes(['Sound'], [{ is: 'state', label: 'Sound', value: 'on' }], { cues: ['could not'] }),
  }
  await (await start({ on: alerts(), answers })).task('Switch the sound on')
  expect(resultOf(await (await start({ on: alerts('error') })).task('Switch the sound on'))).toBe(UNCLEAR)
  await (await start({ on: alerts('springs'), timeouts: { dwell: 2500 } })).task('Switch the sound on')
  expect((await finish()).crash?.message).toContain('off')
})

test("a code that submits itself is not typed into the next page's field", async () => {
  const on = (app) => {
    const state = app.local({ isVerified: false })
    const field = (key, behaviour) => ui.field(key, behaviour, { id: undefined, key })
    if (state.isVerified) return { title: 'Profile', body: [field('name', {})] }
    return {
      title: 'Verify',
      body: [field('code', { hint: 'Code', onChange: (text) => (state.isVerified = text.length === 6) })],
    }
  }
  await (await start({ on })).task('Type "918273" into "Code"')
  expect(phone.app('com.example.custom').fields).toEqual({ code: '918273' })
})

test('"Next" is not tapped again while its page says that it is busy', async () => {
  const on = (app) => {
    const state = app.local({ page: 1, isSaving: false })
    const next = () => {
      phone.shop.events.push(`page ${state.page}`)
      state.isSaving = true
      app.after(1000, () => Object.assign(state, { page: state.page + 1, isSaving: false }))
    }
    return { title: `Page ${state.page}`, body: [ui.button('Next', next), state.isSaving && ui.text('Saving…')] }
  }
  await (await start({ on, timeouts: { target: 5000 } })).task('Tap "Next", then tap "Next"')
  expect(phone.shop.events).toEqual(['page 1', 'page 2'])
})

test('typing with no field in focus stops the task', async () => {
  expect(resultOf(await (await start()).task('Type "tent"'))).toBe('broken: text-not-taken')
})
