import { describe, expect, test } from 'vitest'
import { ui } from '../../fixtures/index.ts'
import { redact, secret } from '../../src/core/secrets.ts'
import { resultOf, useRig } from '../support/rig.ts'

const { phone, start } = useRig()

const NOT_TAKEN = 'broken: text-not-taken'
const UNCLEAR = 'broken: unclear-evidence'
const form =
  (...body) =>
  () => ({ title: 'Form', body })
const fields = () => phone.app('com.example.custom').fields
const texts = () => phone.inputs.filter(({ kind }) => kind === 'text').map(({ text }) => text)

describe('a field that takes text only once it has the focus', () => {
  const flutter = (focusDelay) => form(ui.field('#email', { hint: 'Email', focusDelay }))

  test('is waited for', async () => {
    const step = await (await start({ on: flutter(800) })).task('Type "ana@example.com" into "Email"')
    expect([resultOf(step), fields()]).toEqual(['passed', { '#email': 'ana@example.com' }])
  })

  test('stops the task if the focus never comes', async () => {
    const step = await (await start({ on: flutter(600_000) })).task('Type "ana@example.com" into "Email"')
    expect([resultOf(step), step.problem.seen]).toEqual([NOT_TAKEN, expect.stringContaining('focus')])
  })
})

describe('one box for each digit', () => {
  test.each([
    ['Type "482913" into #digit1', {}],
    ['Tap #digit1, then type "482913"', {}],
    ['Type "482913" into #digit1', { passesFocus: false, password: true }],
  ])('%s, with %o', async (sentence, behaviour) => {
    const step = await (await start({ on: form(ui.codeBoxes(6, behaviour)) })).task(sentence)
    expect([resultOf(step), Object.values(fields())]).toEqual(['passed', ['4', '8', '2', '9', '1', '3']])
  })

  test('a code that is too long is not typed at all', async () => {
    const step = await (await start({ on: form(ui.codeBoxes(4)) })).task('Type "482913" into #digit1')
    expect([resultOf(step), fields()]).toEqual([NOT_TAKEN, {}])
  })

  test('a box that changes its digit is an incident, which gives no part of a secret away', async () => {
    const agent = await start({ on: form(ui.codeBoxes(5, { format: (text) => text.replace('5', '0') })) })
    const step = await agent.task('Type "{pin}" into #digit1', { params: { pin: secret('75319') } })
    expect(resultOf(step)).toBe(NOT_TAKEN)
    expect(JSON.stringify(step.problem)).not.toContain('319')
  })
})

describe('masks', () => {
  const mask = (text) => text.replace(/^(\d{3})(\d{3})(\d{0,4}).*/, '+1 ($1) $2-$3')

  test('a prefix and separators are allowed, and a lost digit is not', async () => {
    const agent = await start({ on: form(ui.field('phone', { hint: 'Phone', format: mask })) })
    expect(resultOf(await agent.task('Type "2025550147" into "Phone"'))).toBe('passed')
    expect(fields().phone).toBe('+1 (202) 555-0147')
    expect(resultOf(await agent.task('Type "20255501479" into "Phone"'))).toBe(NOT_TAKEN)
  })
})

describe('a field that is empty again at once', () => {
  const todos = (adds) => (app) => {
    const { items } = app.local({ items: [] })
    const onChange = (text) => (adds && items.push(text), app.setField('new', ''))
    return {
      title: 'todos',
      body: [ui.field('new', { hint: 'What to do?', onChange }), ...items.map((item) => ui.text(item))],
    }
  }

  test.each([
    [true, 'passed'],
    [false, NOT_TAKEN],
  ])('gets the text once; with an item added: %s', async (adds, result) => {
    const step = await (await start({ on: todos(adds) })).task('Type "Buy milk" into "What to do?"')
    expect([resultOf(step), phone.inputs.filter(({ kind }) => kind === 'text').length]).toEqual([result, 1])
  })
})

describe('a field that leaves as it is filled', () => {
  const leaving =
    (behaviour, next, length = 0) =>
    (app) => {
      const state = app.local({ text: undefined })
      if (state.text?.length >= length) return { title: 'Next', body: next(state.text) }
      const onChange = (text) => (state.text = text)
      return { title: 'Form', body: [ui.field('entry', { hint: 'Entry', onChange, ...behaviour })] }
    }
  const welcome = () => [ui.text('Welcome')]
  const results = (text) => [ui.text(`Results for ${text}`)]
  const drops = { format: () => '' }

  test.each([
    ['a code that submits itself', '482913', leaving({}, welcome, 6), 'passed'],
    ['a hidden code that submits itself', 'a1b2c3', leaving({ password: true }, welcome, 6), 'passed'],
    ['a word that fills its field', 'otter', leaving({ maxLength: 5 }, welcome, 5), 'passed'],
    ['a code that was dropped', 'abc123', leaving(drops, welcome), UNCLEAR],
    [
      'a word that would fill its field, and was dropped',
      'otter',
      leaving({ maxLength: 5, ...drops }, welcome),
      UNCLEAR,
    ],
    ['a code that is longer than the app waits for', '4829137', leaving({}, welcome, 6), UNCLEAR],
    ['a code that loses its first digit', '482913', leaving({ format: (text) => text.slice(1) }, welcome, 5), UNCLEAR],
    ['a query that the next page shows', 'rain coat', leaving({}, results), 'passed'],
    ['a query that was dropped', 'rain coat', leaving(drops, results), UNCLEAR],
    ['a code that was cut short', '482913', leaving({ maxLength: 4 }, welcome, 4), NOT_TAKEN],
  ])('%s', async (_, text, on, result) => {
    expect(resultOf(await (await start({ on })).task(`Type "${text}" into "Entry"`))).toBe(result)
  })

  test.each([
    ['keeps the code', {}, 'passed'],
    ['stays empty', drops, NOT_TAKEN],
  ])('a field that %s, on a page that leaves a little later', async (_, behaviour, result) => {
    const on = (app) => {
      // By renders and not by time, so that a slow machine too reads the field before it leaves.
      const state = app.local({ rendersLeft: Infinity })
      const onChange = () => (state.rendersLeft = texts().length === 2 ? 8 : Infinity)
      if (state.rendersLeft-- < 0) return { title: 'Next', body: welcome() }
      return { title: 'Form', body: [ui.field('entry', { hint: 'Entry', onChange, ...behaviour })] }
    }
    expect(resultOf(await (await start({ on })).task('Type "482913" into "Entry"'))).toBe(result)
  })

  test.each([
    ['type "ana@example.com"', leaving(drops, welcome), UNCLEAR],
    ['type "482913"', leaving(drops, welcome), UNCLEAR],
    ['type "482913"', leaving({}, welcome, 6), 'passed'],
    ['type "48291", then type "3"', leaving({}, welcome, 6), 'passed'],
  ])('at the cursor: %s (%#)', async (typing, on, result) => {
    expect(resultOf(await (await start({ on })).task(`Tap "Entry", then ${typing}`))).toBe(result)
  })

  test.each([
    [4, 'passed'],
    [2, NOT_TAKEN],
    [1, UNCLEAR],
  ])('four boxes that leave at digit %i', async (last, result) => {
    const on = (app) => {
      const state = app.local({ digits: 0 })
      const body = state.digits < last ? [ui.codeBoxes(4, { onChange: () => (state.digits += 1) })] : welcome()
      return { title: state.digits < last ? 'Form' : 'Next', body }
    }
    expect(resultOf(await (await start({ on })).task('Type "4829" into #digit1'))).toBe(result)
  })

  test.each([
    ['Type "{code}" into "Entry"', '640275', ['6', '640275']],
    ['Tap "Entry", then type "{code}"', '751386', ['7', '51386']],
  ])('a secret code is sent in no part that would give it away: %s', async (sentence, code, parts) => {
    const agent = await start({ on: leaving({}, welcome, 6) })
    const step = await agent.task(sentence, { params: { code: secret(code) } })
    expect([resultOf(step), texts()]).toEqual(['passed', parts])
    expect(redact(parts[1])).toMatch(/^‹secret \d+›$/)
  })

  test('only a code that completes its form is sent in two parts, and not once its field is known to stay', async () => {
    const on = form(ui.field('zip', { hint: 'ZIP' }), ui.field('coupon', { hint: 'Coupon' }))
    const sentence = 'Type "94016" into "ZIP", then type "SAVE10" into "Coupon"'
    await (await start({ on })).task(sentence)
    expect(texts()).toEqual(['94016', 'SAVE1', 'SAVE10'])
    await (await start({ on })).task(sentence)
    expect(texts()).toEqual(['94016', 'SAVE10'])
  })
})

test('a keyboard that was put away to reach a button does not pass for one that the app hid', async () => {
  const agent = await start({
    on: (app) => ({
      title: 'Form',
      body: [
        ui.field('name', { hint: 'Name' }),
        ui.text('Notes', { height: 560 }),
        ui.button('Save', () => app.toast('Saved')),
      ],
    }),
  })
  const isHidden = async () => resultOf(await agent.check('assert', 'the keyboard is hidden'))
  await agent.task('Type "Ada" into "Name", then tap "Save"')
  expect(await isHidden()).toBe('inconclusive: unclear-evidence')
  await agent.task('Tap "Name", then press back')
  expect(await isHidden()).toBe('passed')
})
