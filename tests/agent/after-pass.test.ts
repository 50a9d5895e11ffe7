// What a claim's predicates do not look at: the moments after it, and what stands beside its values.
import { expect, test } from 'vitest'
import { z } from 'zod'
import { ui } from '../../fixtures/index.ts'
import { numberOf, passes } from '../support/brain.ts'
import { eventsOf, resultOf, useRig } from '../support/rig.ts'

const { start, finish, recording } = useRig()

const UNCLEAR = 'inconclusive: unclear-evidence'
const page =
  (...body) =>
  () => ({ title: 'Product', body })

/** "Save" sets the status, which goes back to what it was when `undo` is called. */
function editor() {
  const state = { status: 'Draft' }
  const on = () => ({
    title: 'Editor',
    body: [ui.text(state.status, { id: 'status' }), ui.button('Save', () => (state.status = 'Saved'))],
  })
  return { on, undo: () => (state.status = 'Draft') }
}

const saved = passes(['#status'], [{ is: 'shows', id: 'status', value: 'Saved' }])

async function saveAndUndo({ isUndone, answers }) {
  const { on, undo } = editor()
  const agent = await start({ on, answers: answers?.(undo), timeouts: { dwell: 1500 } })
  await agent.task('Tap "Save"')
  const step = await agent.check('assert', 'the note is saved')
  if (isUndone) undo()
  return { step, crash: (await finish()).crash }
}

test('a recorded claim that the app takes back fails the test', async () => {
  await saveAndUndo({ answers: () => ({ check: saved }) })
  const { step, crash } = await saveAndUndo({ isUndone: true })
  expect([resultOf(step), step.source, crash.message]).toEqual([
    'passed',
    'replayed',
    expect.stringContaining('"Draft"'),
  ])
})

test('a claim that was fleeting when it was recorded need not last', async () => {
  const first = await saveAndUndo({ answers: (undo) => ({ check: (request) => (undo(), saved(request)) }) })
  expect(eventsOf(first.step, 'warning')).toEqual(['The claim held only for a moment'])
  const { step, crash } = await saveAndUndo({ isUndone: true })
  expect([resultOf(step), step.source, crash]).toEqual(['passed', 'replayed', undefined])
})

test('a banner that flickers is not absent', async () => {
  // Each round begins with a look at the phone, so that slow reads cannot all fall into the gaps.
  let shownAt = 0
  const on = () => {
    if (Date.now() - shownAt >= 800) shownAt = Date.now()
    return { title: 'Feed', body: [ui.text('Posts'), Date.now() - shownAt < 400 && ui.text('Offline')] }
  }
  const agent = await start({ on, timeouts: { dwell: 2000 } })
  agent.noteOutsideCommand()
  shownAt = Date.now() - 400
  expect(resultOf(await agent.check('assert', '"Offline" is not visible', { timeout: 2500 }))).toBe(
    'failed: claim-false',
  )
})

test('an amount is not read once another has come beside it', async () => {
  const price = ui.text('$149', { id: 'price' })
  const onSale = page(ui.row([price, ui.text('$119', { id: 'sale' })], { gap: 8 }))
  const extract = (request) => ({
    evidence: 'Shown.',
    isShown: true,
    json: '149',
    citations: [{ element: numberOf(request, '#price'), text: '$149' }],
    fields: [{ path: '', id: 'price', as: 'number' }],
  })
  const read = async (options) => resultOf((await (await start(options)).extract('the price', z.number())).step)
  await read({ on: page(price), answers: { extract } })
  expect(await read({ on: onSale })).toBe(UNCLEAR)
  expect(await read({ on: page(ui.row([price, ui.text('.99', { id: 'cents' })])) })).toBe(UNCLEAR)

  await read({ on: onSale, answers: { extract } })
  expect([await read({ on: onSale }), recording()]).toEqual(['passed', expect.stringContaining('amountsBeside: 1')])
})

test("a value is not taken from another product's card, and may keep the caption that it was recorded with", async () => {
  const [name, stock] = [ui.text('Hammock', { id: 'name' }), ui.text('Sold out', { id: 'stock' })]
  const filler = ['One', 'Two', 'Three'].map((words) => ui.text(words))
  const beside = (words) => page(name, ...filler, ui.row([ui.text(words), stock], { gap: 8 }))
  const check = passes(
    ['#name', '#stock'],
    [
      { is: 'shows', id: 'name', value: 'Hammock' },
      { is: 'shows', id: 'stock', value: 'Sold out' },
    ],
  )
  const judge = async (options) => resultOf(await (await start(options)).check('assert', 'the hammock is sold out'))
  await judge({ on: page(name, ...filler, stock), answers: { check } })
  expect(await judge({ on: beside('Stove') })).toBe(UNCLEAR)
  await judge({ on: beside('Availability'), answers: { check } })
  expect(await judge({ on: beside('Availability') })).toBe('passed')
})
