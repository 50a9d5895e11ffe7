// Models read a task's language, and say where its values come from. Code keeps what they state.
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import { ui } from '../../fixtures/index.ts'
import { act, done, fails, last, numberOf, passes, tap, type } from '../support/brain.ts'
import { resultOf, useRig } from '../support/rig.ts'

const { phone, start, finish, taps, requests, purposes, recording, recordingPath } = useRig()

const fields = () => phone.app('com.example.custom').fields
const visible = (label) => passes([label], [{ is: 'visible', label }])
const outcomes = ({ checks }) => checks.map(({ source, outcome }) => `${source} ${outcome}`)

describe('an expectation in a free sentence', () => {
  const letter = (signed) => (app) => {
    const state = app.local({ stage: 'Entwurf' })
    const button = (name, stage) => ui.button(name, () => (state.stage = stage))
    const body = [ui.text(state.stage), state.stage === 'Fertig' && ui.text(signed, { id: 'seal' })]
    return { title: 'Brief', body: [...body, button('Signieren', 'Fertig'), button('Senden', 'Gesendet')] }
  }
  const SENTENCE = 'Unterschreibe, das Siegel sollte {seal} zeigen, und schick den Brief ab'
  const params = { seal: 'Gültig' }
  const sealed = passes(['#seal'], [{ is: 'shows', id: 'seal', value: '{seal}' }])
  const split = { goalWithoutExpectations: 'Unterschreibe', rest: 'schick den Brief ab' }

  test('is judged at its moment, unseen by the Operator, and replays', async () => {
    const plan = [{ plan: '- [ ] Sign\n- assert@end: das Siegel zeigt {seal}', ...split }, { plan: '- [ ] Send' }]
    const answers = {
      plan,
      act: [last(tap('Signieren')), last(tap('Senden'))],
      review: [visible('Fertig'), visible('Gesendet')],
      check: sealed,
    }
    let step = await (await start({ on: letter('Gültig'), answers })).task(SENTENCE, { params })
    expect([step.status, outcomes(step), step.needsModel]).toEqual(['completed', ['live passed'], undefined])
    expect(requests('act').filter(({ text }) => text.includes('Siegel'))).toEqual([])

    step = await (await start({ on: letter('Echt') })).task(SENTENCE, { params: { seal: 'Echt' } })
    expect([step.status, outcomes(step), taps()]).toEqual(['completed', ['replayed passed'], ['Signieren', 'Senden']])
    step = await (await start({ on: letter('Falsch') })).task(SENTENCE, { params })
    expect([step.status, outcomes(step), taps()]).toEqual(['partial', ['replayed failed'], ['Signieren']])
  })

  test('is split off under Flash too, by a turn whose action is not made', async () => {
    const opening = tap('Senden', { expectations: ['das Siegel zeigt {seal}'], ...split })
    const answers = { flash: [opening, last(tap('Signieren'))], check: fails(['#seal']) }
    const agent = await start({ on: letter('Falsch'), profile: 'flash', verification: 'off', answers })
    const step = await agent.task(SENTENCE, { params })
    expect([outcomes(step), taps()]).toEqual([['live failed'], ['Signieren']])
    expect(requests('flash')[1].text).not.toContain('Siegel')
  })

  test('cannot lose its parameter', async () => {
    const plan = { plan: '- [ ] Sign\n- assert@end: das Siegel zeigt Gültig', ...split }
    const step = await (await start({ on: letter('Gültig'), answers: { plan } })).task(SENTENCE, { params })
    expect([resultOf(step), taps()]).toEqual(['broken: model-fault', []])
    expect(requests('plan')[1].text).toContain('{seal} must stay in braces')
  })

  test.each([
    ['a bare statement', '信已经发出', { plan: '- assert@end: 信已经发出' }],
    ['a check that the Planner overlooks', 'Check that the letter has gone', { plan: '- [ ] Send it' }],
  ])('as %s is judged, and never made true', async (_, sentence, plan) => {
    const step = await (await start({ on: letter(), answers: { plan, check: fails(['Entwurf']) } })).task(sentence)
    expect([outcomes(step), purposes(), taps()]).toEqual([['live failed'], ['plan', 'check'], []])
  })

  test.each([
    [
      'drops half of a check',
      'Check that the letter is signed and the seal is whole',
      { plan: '- assert@end: the letter is signed' },
      'the seal is whole',
    ],
    [
      'cuts one off and gives none',
      'Unterschreibe, das Siegel sollte halten',
      { plan: '- [ ] Sign', goalWithoutExpectations: 'Unterschreibe' },
      'leaves out',
    ],
  ])('is not lost by a Planner that %s', async (_, sentence, plan, complaint) => {
    const step = await (await start({ on: letter(), answers: { plan } })).task(sentence)
    expect([resultOf(step), taps()]).toEqual(['broken: model-fault', []])
    expect(requests('plan')[1].text.split('</screen>').at(-1)).toContain(complaint)
  })

  test('is kept in halves by a Planner that keeps both', async () => {
    const plan = { plan: '- assert@end: the letter is a draft\n- assert@end: it can be sent' }
    const agent = await start({ on: letter(), recordings: 'off', answers: { plan, check: passes(['Entwurf']) } })
    const step = await agent.task('Check that the letter is a draft and can be sent')
    expect(outcomes(step)).toEqual(['live passed', 'live passed'])
  })

  test('is not found in text that is to be typed', async () => {
    const on = () => ({ title: 'Notes', body: [ui.field('note', { hint: 'Note' })] })
    const answers = { act: last(type('#note', 'we should meet at noon')), review: passes(['#note']) }
    const agent = await start({ on, answers, recordings: 'off' })
    const step = await agent.task('Write a note saying we should meet at noon')
    expect([step.status, step.checks, fields()]).toEqual(['completed', [], { note: 'we should meet at noon' }])
    expect(purposes()).toEqual(['plan', 'act', 'review'])
  })

  test('that a format 1 file holds as a check is still judged, and without it nothing is green', async () => {
    const screen = '{ package: com.example.custom, anchors: [{ label: Brief }] }'
    const task = `
      - task: Sign it
        steps: [{ action: { do: tap, target: { label: Signieren } }, screen: ${screen} }]
        effect: [{ is: visible, target: { label: Fertig } }]
        screen: ${screen}`
    const check = `
      - check: The seal should be Valid
        screen: ${screen}
        predicates: [{ is: shows, target: { id: seal }, text: Valid }]`
    const run = async (entries, seal) => {
      await finish()
      mkdirSync(dirname(recordingPath()), { recursive: true })
      writeFileSync(recordingPath(), `version: 1\ntests:\n  - test: a test\n    entries:${entries}\n`)
      const step = await (await start({ on: letter(seal) })).task('Sign it. The seal should be Valid.')
      return [resultOf(step), ...outcomes(step)]
    }
    expect(await run(task + check, 'Valid')).toEqual(['passed', 'replayed passed'])
    expect(await run(task + check, 'Void')).toEqual(['passed', 'replayed failed'])
    expect(await run(task, 'Valid')).toEqual(['unchecked: no-model'])
  })
})

describe('a parameter', () => {
  const booking = (app) => {
    const state = app.local({ room: '' })
    const rooms = ['Room 2', 'Room 3'].map((name) => ui.button(name, () => (state.room = name)))
    const people = [ui.field('adults', { hint: 'Adults' }), ui.field('children', { hint: 'Children' })]
    return { title: 'Hotel', body: [...people, ...rooms, state.room && ui.text('Booked')] }
  }
  async function replay(sentence, turns, recorded, replayed) {
    const answers = { act: turns, review: visible('Booked') }
    const live = await (await start({ on: booking, answers })).task(sentence, { params: recorded })
    expect([resultOf(live), live.needsModel]).toEqual(['passed', undefined])
    const step = await (await start({ on: booking })).task(sentence, { params: replayed })
    return [resultOf(step), fields(), taps().filter((label) => label.startsWith('Room'))]
  }
  const BOOK = 'Book for {adults} adults and {children} children'

  test('is not taken for another that has the same value', async () => {
    const turns = [type('#adults', '{adults}'), type('#children', '{children}'), last(tap('Room 2'))]
    expect(await replay(BOOK, turns, { adults: 2, children: 2 }, { adults: 3, children: 2 })).toEqual([
      'passed',
      { adults: '3', children: '2' },
      ['Room 2'],
    ])
  })

  test('picks a target when the model says so', async () => {
    const turns = [last(tap('Room 2', { targetBy: ['room'] }))]
    expect(await replay('Réserve la chambre {room}', turns, { room: 2 }, { room: 3 })).toEqual([
      'passed',
      {},
      ['Room 3'],
    ])
  })

  test('is not seen in a title that has its value by chance', async () => {
    const on = () => ({ title: 'Tea house', body: [ui.field('drink', { hint: 'Drink' })] })
    const review = passes(['#drink'], [{ is: 'shows', id: 'drink', value: '{drink}' }])
    const order = async (drink, answers) =>
      (await start({ on, answers })).task('Ask for {drink}', { params: { drink } })
    await order('Tea', { act: last(type('#drink', '{drink}')), review })
    expect([resultOf(await order('Milk')), fields()]).toEqual(['passed', { drink: 'Milk' }])
  })

  test.each([
    ['picks the row of an extract when the model says so', ['n'], 90],
    ['that the model does not name holds an extract to its value', [], undefined],
  ])('%s', async (_, targetBy, expected) => {
    const row = (name, price) => ui.row([ui.text(name), ui.text(price, { id: 'price' })])
    const on = () => ({ title: 'Hotel', body: [row('Room 2', '$70'), row('Room 3', '$90')] })
    const extract = (request) => ({
      evidence: 'Shown.',
      isShown: true,
      json: '70',
      citations: [{ element: numberOf(request, '$70'), text: '$70' }],
      fields: [{ path: '', id: 'price', nextTo: 'Room 2', as: 'number', targetBy }],
    })
    const read = async (n, answers) =>
      (await (await start({ on, answers })).extract('the price for {n}', z.number(), { params: { n } })).value
    expect([await read(2, { extract }), await read(3)]).toEqual([70, expected])
  })

  test('that the model does not name holds the recording to its value', async () => {
    const turns = [type('#adults', '2'), last(tap('Room 3'))]
    expect(await replay('Book for {n}', turns, { n: 2 }, { n: 3 })).toEqual(['unchecked: no-model', {}, []])
  })
})

describe('a value from the screen', () => {
  const TASK = 'Gib den angezeigten Code ein'
  const gate = (code, message) => (app) => {
    const state = app.local({ isAsked: false, isRight: false })
    if (!state.isAsked)
      return { title: 'Code', body: [ui.text(message), ui.button('Weiter', () => (state.isAsked = true))] }
    const onChange = (text) => (state.isRight = text === code)
    return {
      title: 'Eingabe',
      body: [ui.field('code', { hint: 'Code', onChange }), state.isRight && ui.text('Richtig')],
    }
  }

  test.each([
    ['in a sentence', (code, left) => `Ihr Code ${code} gilt noch ${left} s`, '4821', '907733'],
    ['that stands alone', (code) => code, 'aB-7x', 'Zq-90'],
  ])('%s is read again on replay', async (_, say, first, second) => {
    const reading = (request) => {
      const reads = [{ name: 'code', element: numberOf(request, say(first, 59)), value: first }]
      return tap('Weiter', { reads })(request)
    }
    const review = passes(['#code'], [{ is: 'shows', id: 'code', value: '{code}' }])
    const answers = { act: [reading, last(type('#code', '{code}'))], review }
    const live = await (await start({ on: gate(first, say(first, 59)), answers })).task(TASK)
    expect([live.needsModel, purposes()]).toEqual([undefined, ['plan', 'act', 'act', 'review']])
    const step = await (await start({ on: gate(second, say(second, 8)) })).task(TASK)
    expect([resultOf(step), fields()]).toEqual(['passed', { code: second }])
    expect(recording()).not.toContain(first)
  })

  test.each([
    ['copied', '4821', 'goal'],
    ['worked out', '16', 'screen'],
  ])('that is %s with no read is not recorded', async (_, code, source) => {
    const typing = act((request) => ({ do: 'type', target: numberOf(request, '#code'), text: code, source }))
    const answers = { act: [tap('Weiter'), last(typing)], review: visible('Richtig') }
    const step = await (await start({ on: gate(code, 'Code: 4821'), answers })).task(TASK)
    expect([resultOf(step), step.needsModel]).toEqual(['passed', expect.stringContaining('came from the screen')])
  })
})

describe('a pop-up', () => {
  const on = () => ({ title: 'Start', body: [ui.button('Los', () => phone.showToast('Los'))] })
  const reading = { concernsStep: false, reportsProblem: false, titleTellsKind: false }

  test.each([
    [true, 'failed: claim-false', []],
    [false, 'passed', ['Not now']],
  ])('stays for a free claim if a model says that it is about it: %s', async (concernsStep, result, tapped) => {
    const check = concernsStep ? fails(['Enjoying Shop?']) : passes(['Start'])
    const agent = await start({ on, recordings: 'off', answers: { popup: { ...reading, concernsStep }, check } })
    phone.showDialog({ title: 'Enjoying Shop?', buttons: [{ label: 'Not now' }] })
    const step = await agent.check('assert', 'niemand bittet um eine Bewertung', { timeout: 0 })
    expect([resultOf(step), taps()]).toEqual([result, tapped])
  })

  /** What a literal step taps, with no model, while this dialog is up. */
  async function tapsUnder(title, message, button) {
    const agent = await start({ on, timeouts: { target: 300 } })
    phone.showDialog({ title, message, buttons: [{ label: button }] })
    await agent.task('Tap "Los"')
    return taps().slice(0, 1)
  }

  test.each([
    ['Update available', 'The download failed.', 'Later', []],
    ['What’s new', 'Something went wrong.', 'OK', []],
    ['What’s new', 'Faster search.', 'OK', ['OK']],
    ["Delete What's new?", 'It will be gone.', 'OK', []],
  ])('headed %j that says %j is left to the built-in rules', async (title, message, button, tapped) => {
    expect(await tapsUnder(title, message, button)).toEqual(tapped)
  })

  test('stays if a model that is asked about it sees a problem', async () => {
    const answers = { popup: { ...reading, reportsProblem: true }, check: fails(['Update available']) }
    const agent = await start({ on, recordings: 'off', answers })
    phone.showDialog({ title: 'Update available', message: 'Your data is lost.', buttons: [{ label: 'Later' }] })
    await agent.check('assert', 'the start page is open', { timeout: 0 })
    expect(taps()).toEqual([])
  })

  test('that a format 1 rule knows stays when it holds an error', async () => {
    mkdirSync(dirname(recordingPath()), { recursive: true })
    const when = '{ package: com.example.custom, anchors: [{ label: Notice }] }'
    const rule = `{ name: Notice, when: ${when}, steps: [{ action: { do: tap, target: { label: OK } } }] }`
    writeFileSync(join(dirname(recordingPath()), 'interruptions.yaml'), `version: 1\nrules: [${rule}]\n`)
    expect(await tapsUnder('Notice', 'Sale today', 'OK')).toEqual(['OK'])
    expect(await tapsUnder('Notice', 'Payment failed', 'OK')).toEqual([])
  })

  test('that was learned by its title stays when it shows a cue', async () => {
    const popup = { ...reading, titleTellsKind: true, cues: ['fehlgeschlagen', 'Tipp'] }
    const answers = { act: [tap('OK', { dismissesPopup: true }), done()], popup }
    const agent = await start({ on, verification: 'off', answers })
    phone.showDialog({ title: 'Tipp des Tages', message: 'Trink Wasser', buttons: [{ label: 'OK' }] })
    await agent.task('Schau dich um')
    expect(await tapsUnder('Tipp des Tages', 'Geh spazieren', 'OK')).toEqual(['OK'])
    expect(await tapsUnder('Tipp des Tages', 'Laden fehlgeschlagen', 'OK')).toEqual([])
  })

  test('that was learned under a bare title is put away only while it says the same', async () => {
    const notice = (message) => phone.showDialog({ title: 'Hinweis', message, buttons: [{ label: 'OK' }] })
    const answers = { act: [tap('OK', { dismissesPopup: true }), done()] }
    const agent = await start({ on, verification: 'off', answers })
    notice('Noch 3 Tage Rabatt')
    await agent.task('Schau dich um')
    for (const [message, tapped] of [
      ['Noch 12 Tage Rabatt', ['OK', 'Los']],
      ['Zahlung fehlgeschlagen', []],
    ]) {
      const replay = await start({ on, timeouts: { target: 600 } })
      notice(message)
      await replay.task('Tap "Los"')
      expect(taps()).toEqual(tapped)
    }
  })
})

test.each([
  ['a drawing', [40, 500, 200, 700], 'passed'],
  ['text', [0, 0, 2000, 2000], 'inconclusive: unclear-evidence'],
])("a milestone's review gets its screenshot, and cites a region with %s", async (_, region, result) => {
  const plan = { plan: '- [ ] Draw\n  - verify: a circle is drawn\n- [ ] Look' }
  const criteria = [{ id: 'c1', verdict: 'passed', evidence: 'A circle.', citations: [], region }]
  const answers = {
    plan,
    act: done({ planEdits: [{ edit: 'complete', id: '1' }] }),
    review: passes(['Sketch'], [], { criteria }),
  }
  const agent = await start({ on: () => ({ title: 'Sketch', body: [ui.text('Pen')] }), recordings: 'off', answers })
  expect(resultOf(await agent.task('Draw a circle'))).toBe(result)
  expect(requests('review')[0].images).toHaveLength(2)
})
