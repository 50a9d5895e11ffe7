import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { describe, expect, test } from 'vitest'
import { ui } from '../../fixtures/index.ts'
import { outcomeOf } from '../../src/trace/explain.ts'
import { resultOf, useRig } from '../support/rig.ts'

const { start, taps, requests, phone, recordingPath } = useRig()

/** A page with a count, which "More" raises and "Less" lowers. */
function counter(count) {
  const state = { count }
  const on = () => ({
    title: 'Basket',
    body: [
      ui.row([
        ui.text('Count', { grow: true }),
        ui.text(String(state.count), { id: 'count' }),
        ui.image('check', { id: 'mark' }),
      ]),
      ui.button('More', () => state.count++),
      state.count > 0 && ui.button('Less', () => state.count--),
      ui.field('note', { hint: 'Note' }),
      ui.field('pin', { hint: 'PIN', password: true }),
    ],
  })
  return { state, on }
}

describe('loops', () => {
  test('Repeat and While govern the rest of their sentence', async () => {
    const { state, on } = counter(0)
    const agent = await start({ on })
    const step = await agent.task('Repeat 2 times: tap "More". While "Less" is visible, tap "Less". Tap "More"')
    expect([resultOf(step), taps(), state.count]).toEqual(['passed', ['More', 'More', 'Less', 'Less', 'More'], 1])
  })

  test('one that cannot end in the budget says so', async () => {
    const agent = await start({ on: counter(0).on })
    const tooMany = await agent.task('Repeat 1000000 times: tap "More"')
    expect([resultOf(tooMany), taps()]).toEqual(['broken: out-of-budget', []])
    for (const body of ['tap "More"', 'if "Nothing" is visible, tap "More"']) {
      const { problem } = await agent.task(`While "More" is visible, ${body}`, { maxActions: 2 })
      expect(problem.message).toMatch(/"While "More" is visible" has not ended after 2 rounds/)
    }
  })
})

test('Wait until passes when the check comes true, and fails when it does not', async () => {
  const { state, on } = counter(0)
  const agent = await start({ on })
  const never = await agent.task('Wait until "Less" is visible within 200 ms, then tap "More"')
  expect([resultOf(never), taps()]).toEqual(['failed: claim-false', []])
  setTimeout(() => state.count++, 600)
  expect(resultOf(await agent.task('Wait until #count shows "1" within 20 seconds'))).toBe('passed')
})

describe('Remember', () => {
  test('gives a value to its own sentence and to later steps', async () => {
    const agent = await start({ on: counter(41).on })
    const step = await agent.task(
      'Remember "Count" as {n}, tap "More", type {n} into "Note", check that "Note" shows {n}',
    )
    expect([outcomeOf(step), step.checks[0].sentence]).toEqual(['passed', '"Note" shows 41'])
    expect(resultOf(await agent.check('assert', '#count shows {n}', { timeout: 0 }))).toBe('failed: claim-false')
    await agent.task('Remember #count as {n}')
    expect(resultOf(await agent.check('assert', '#count shows {n}'))).toBe('passed')
  })

  test('gives a number for later checks to compare with', async () => {
    const agent = await start({ on: counter(41).on })
    const step = await agent.task('Remember #count as {n}, tap "More", check that #count shows {n} plus 1')
    expect(outcomeOf(step)).toBe('passed')
    const expected = {
      'more than {n}': 'passed',
      'less than {n}': 'failed',
      '{n} minus 1': 'failed',
      'at least {n} plus 1': 'passed',
    }
    for (const [words, outcome] of Object.entries(expected))
      expect((await agent.check('assert', `"Count" shows ${words}`, { timeout: 0 })).outcome, words).toBe(outcome)
  })

  test('that has not run gives no value', async () => {
    const agent = await start({ on: counter(0).on })
    await expect(agent.task('If "Less" is visible, remember #count as {n}. Type {n} into "Note"')).rejects.toThrow(
      /\{n\} has no value/,
    )
  })

  test('is never left to a model', async () => {
    const agent = await start({ on: counter(1).on, answers: {}, timeouts: { target: 100 } })
    const step = await agent.task('Remember text matching /More|Less/ as {n}')
    expect([resultOf(step), requests()]).toEqual(['broken: target-ambiguous', []])
  })
})

test('read gives a text with no model, or says why it cannot', async () => {
  const agent = await start({ on: counter(7).on })
  const read = async (target) => {
    const { step, value } = await agent.read(target, { timeout: 0, params: { id: 'count' } })
    return value ?? resultOf(step)
  }
  const expected = {
    '#{id}': '7',
    '"Count"': '7',
    'text containing "Mor"': 'broken: unclear-evidence',
    'text matching /^Mo/': 'More',
    '"Note"': '',
    '#mark': '',
    '"PIN"': 'broken: unclear-evidence',
    '#total': 'broken: target-missing',
  }
  for (const [target, text] of Object.entries(expected)) expect([target, await read(target)]).toEqual([target, text])
  await expect(agent.read('the count')).rejects.toThrow(/is not a target/)
})

test('a slip of the pen gets a hint, and no tap', async () => {
  const agent = await start({ on: counter(0).on, timeouts: { target: 100 } })
  expect((await agent.task('Tap "Mord"')).problem.hint).toBe('Did you mean "More"?')
  expect((await agent.task('Tap "Checkout"')).problem.hint).toBeUndefined()
  expect((await agent.task('Tap More')).problem.hint).toMatch(/The closest is: Tap "More"$/)
  expect(taps()).toEqual([])
})

test("a pop-up rule's If chooses what is tapped, with no model", async () => {
  const rule = {
    when: '"Offer" is visible',
    do: 'If "Never" is visible, tap "Skip". If "Later" is visible, tap "Later"',
  }
  const agent = await start({ on: counter(0).on, interruptions: [rule] })
  phone.showDialog({ title: 'Offer', buttons: [{ label: 'Skip' }, { label: 'Later' }] })
  expect(resultOf(await agent.task('Tap "More" within 20 seconds'))).toBe('passed')
  expect(taps()).toEqual(['Later', 'More'])
})

test('a keyboard that a check has put away does not count as hidden by the app', async () => {
  const agent = await start({ on: counter(0).on })
  const outcomeFor = async (claim) => (await agent.check('assert', claim)).outcome
  await agent.task('Tap "Note"')
  expect(await outcomeFor('"Error" is not visible')).toBe('passed')
  expect(await outcomeFor('the keyboard is hidden')).toBe('inconclusive')
  await agent.task('Tap "More"')
  expect(await outcomeFor('the keyboard is hidden')).toBe('inconclusive')
  await agent.task('Tap "Note", then press back')
  expect(await outcomeFor('the keyboard is hidden')).toBe('passed')
})

test.each(['Go back', 'Stop the app'])('"%s" means what a format 1 recording says', async (sentence) => {
  mkdirSync(dirname(recordingPath()))
  const step = { action: { do: 'tap', target: { label: 'More', role: 'button' } } }
  const entry = { task: sentence, steps: [step], effect: [{ is: 'visible', target: { label: 'Less' } }] }
  writeFileSync(recordingPath(), JSON.stringify({ version: 1, tests: [{ test: 'a test', entries: [entry] }] }))
  const record = await (await start({ on: counter(0).on })).task(sentence)
  expect([resultOf(record), record.source, taps()]).toEqual(['passed', 'replayed', ['More']])
})
