// A guard of one path to a pass must hold on the others too. Each broken app has a healthy twin.
import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import { ui } from '../../fixtures/index.ts'
import { last, numberOf, passes, tap } from '../support/brain.ts'
import { resultOf, useRig } from '../support/rig.ts'

const { phone, start, finish } = useRig()

const APP = 'com.example.custom'
const UNCLEAR = 'inconclusive: unclear-evidence'
const CUES = { cues: ['could not'] }
/** Long enough that the pass comes within it on a busy machine. */
const timeouts = { dwell: 2000 }

function editor() {
  const state = { status: 'Draft', isShared: false }
  const on = () => ({
    title: 'Editor',
    body: [
      ui.text(state.status, { id: 'status' }),
      ui.button('Save', () => (state.status = 'Saved')),
      ui.item('Share', { end: ui.toggle(state.isShared, (isOn) => (state.isShared = isOn), { id: 'share' }) }),
      state.banner && ui.text(state.banner),
    ],
  })
  return { on, state }
}

const saved = passes(['#status'], [{ is: 'shows', id: 'status', value: 'Saved' }], CUES)

describe('a toast just after the last pass', () => {
  test.each([
    ['Could not save', APP, 'claim-false'],
    ['Synced', APP, undefined],
    ['Could not update', 'com.android.vending', undefined],
  ])('%j of %s', async (toast, owner, reason) => {
    const check = (request) => (phone.showToast(toast, owner), saved(request))
    const agent = await start({ on: editor().on, answers: { check }, timeouts, recordings: 'off' })
    await agent.task('Tap "Save"')
    expect(resultOf(await agent.check('assert', 'the note is saved'))).toBe('passed')
    expect((await finish()).crash?.reason).toBe(reason)
  })

  test('is expected if a later check passed on it', async () => {
    const check = (request) => (phone.showToast('Could not sync', APP), saved(request))
    const agent = await start({ on: editor().on, answers: { check }, timeouts, recordings: 'off' })
    await agent.task('Tap "Save"')
    await agent.check('assert', 'the note is saved')
    expect(resultOf(await agent.check('assert', 'a toast says "Could not sync"'))).toBe('passed')
    expect((await finish()).crash).toBeUndefined()
  })
})

describe('a task that a model has reviewed is watched like a replayed one', () => {
  const shared = passes(['#share'], [{ is: 'state', id: 'share', value: 'on' }], { about: 'state', ...CUES })
  test.each([
    ['a failure message', 'Save', saved, { banner: 'Could not save' }, 'claim-false'],
    ['a switch that springs back', '#share', shared, { isShared: false }, 'claim-false'],
    ['a switch that stays, and another message', '#share', shared, { banner: 'Synced' }, undefined],
  ])('%s', async (_, target, review, late, reason) => {
    const { on, state } = editor()
    const agent = await start({ on, answers: { act: last(tap(target)), review }, timeouts })
    expect(resultOf(await agent.task('Keep the note'))).toBe('passed')
    Object.assign(state, late)
    expect((await finish()).crash?.reason).toBe(reason)
  })
})

describe('a web text that is in the tree, but not drawn', () => {
  const page = (isDrawn) => (app) => ({
    title: 'Order',
    body: [
      ui.webView([
        ui.text('Your basket'),
        ui.text('Order 1042 placed', { id: 'done', background: '#ffffff', color: isDrawn ? '#000000' : '#ffffff' }),
      ]),
      ui.button('Pay', () => app.toast('Paid')),
    ],
  })

  test.each([
    [false, UNCLEAR],
    [true, 'passed'],
  ])('is no evidence for a review (drawn: %s)', async (isDrawn, result) => {
    const answers = { act: { explanation: '', isLast: true, action: { do: 'done' } }, review: passes(['#done']) }
    const agent = await start({ on: page(isDrawn), answers, timeouts: { check: 0 } })
    expect(resultOf(await agent.task('Place the order'))).toBe(result)
  })

  test.each([
    [false, UNCLEAR],
    [true, 'passed'],
  ])('nor for an expectation on the way (drawn: %s)', async (isDrawn, result) => {
    const plan = { plan: '- [ ] Look\n  - assert: the order is placed\n- [ ] Pay', goalWithoutExpectations: 'Pay' }
    const act = last(tap('Pay', { planEdits: [{ edit: 'complete', id: '1' }] }))
    const answers = { plan, act, check: passes(['#done']) }
    const agent = await start({ on: page(isDrawn), answers, verification: 'off' })
    expect((await agent.task('Pay (first, the order is placed)')).checks.map(resultOf)).toEqual([result])
  })

  test.each([
    [false, undefined],
    [true, 'Order 1042 placed'],
  ])('is not read (drawn: %s)', async (isDrawn, text) => {
    const agent = await start({ on: page(isDrawn) })
    expect((await agent.read('#done', { timeout: isDrawn ? 10_000 : 0 })).value).toBe(text)
  })

  test('is not extracted, by a model or by a recording', async () => {
    const extract = (request) => ({
      evidence: 'Shown.',
      isShown: true,
      json: '"Order 1042 placed"',
      citations: [{ element: numberOf(request, '#done'), text: '' }],
      fields: [{ path: '', id: 'done', as: 'text' }],
    })
    const read = async (isDrawn, answers) => {
      const { step } = await (await start({ on: page(isDrawn), answers })).extract('the message', z.string())
      return `${step.source} ${resultOf(step)}`
    }
    expect(await read(false, { extract })).toBe(`live ${UNCLEAR}`)
    expect(await read(true, { extract })).toBe('live passed')
    expect(await read(false)).toBe(`replayed ${UNCLEAR}`)
    expect(await read(true)).toBe('replayed passed')
  })
})

describe("a model's pass must agree with its own predicate about a change", () => {
  const counter = (step) => (app) => {
    const state = app.local({ count: 3 })
    const add = ui.button('Add', () => ((state.count += step), app.toast('Added')))
    return { title: 'Cart', body: [ui.text(String(state.count), { id: 'count' }), add] }
  }
  const upByOne = passes(['#count'], [{ is: 'changed', id: 'count', compare: '=', value: '1' }])

  test.each([
    [2, UNCLEAR],
    [1, 'passed'],
  ])('when the count goes up by %i', async (step, result) => {
    const agent = await start({ on: counter(step), answers: { check: upByOne } })
    await agent.task('Tap "Add"')
    expect(resultOf(await agent.check('assert', 'the count has gone up by one', { timeout: 0 }))).toBe(result)
  })
})

describe('a spinner', () => {
  const wheel = { class: 'android.widget.ProgressBar', control: 'spinner', width: 48, height: 48 }
  const results = (isLoading) => () => ({
    title: 'Results',
    body: [ui.list([ui.item('Errors in print'), ui.item('Tarp'), ui.item('Tent'), isLoading && ui.row([wheel])])],
  })
  const title = { is: 'visible', label: 'Results' }

  test.each([
    [true, UNCLEAR],
    [false, 'passed'],
  ])('at the end of a short list stops a count, as it does in a long one (%s)', async (isLoading, result) => {
    const count = { is: 'count', id: 'android:id/title', value: '3' }
    const check = passes(['Tent'], [count], { about: 'wholeList' })
    const agent = await start({ on: results(isLoading), answers: { check } })
    expect(resultOf(await agent.check('assert', 'the search finds three things', { timeout: 0 }))).toBe(result)
  })

  test.each([
    [true, UNCLEAR],
    [false, 'passed'],
  ])('stops a literal absence that goes to a model, whatever its predicates (%s)', async (isLoading, result) => {
    const agent = await start({
      on: results(isLoading),
      answers: { check: passes(['Results'], [title], { about: 'absence', notShown: ['Error'] }) },
    })
    const step = await agent.check('assert', '"Error" is not visible', { timeout: 0 })
    expect([step.source, resultOf(step)]).toEqual(['live', result])
  })
})

describe('a word that is only in a field', () => {
  const list = () => ({
    title: 'Shopping',
    body: [ui.field('item', { hint: 'New item' }), ui.field('note', { hint: 'Note' })],
  })
  const check = passes(['#item'], [], { notShown: ['Milk'] })
  const judged = async (agent, claim) => {
    const step = await agent.check('assert', claim, { timeout: 0 })
    return `${step.source} ${resultOf(step)}`
  }

  test('is not handed to a model when the test has just typed it', async () => {
    const agent = await start({ on: list, answers: { check }, recordings: 'off' })
    await agent.task('Type "Milk" into "New item"')
    expect(await judged(agent, '"Milk" is visible')).toBe(`literal ${UNCLEAR}`)
    expect(await judged(agent, 'the screen contains "Milk"')).toBe(`literal ${UNCLEAR}`)
    expect(await judged(agent, '"Milk" is not visible')).toMatch(/^live/)
  })

  test('is left to a model once the focus is elsewhere, as in a form that the app has filled in', async () => {
    const agent = await start({ on: list, answers: { check }, recordings: 'off' })
    await agent.task('Type "Milk" into "New item", then type "Cold" into "Note"')
    expect(await judged(agent, '"Milk" is visible')).toBe('live passed')
  })
})
