import { describe, expect, test } from 'vitest'
import { ui } from '../../fixtures/index.ts'
import { act, last, numberOf, passes, tap } from '../support/brain.ts'
import { resultOf, useRig } from '../support/rig.ts'

const { phone, finish, taps, recording, ...rig } = useRig()
const start = (options) => rig.start({ device: { instantGestures: true, transition: 0 }, ...options })

const numbered = (name, count, from = 1) =>
  Array.from({ length: count }, (_, index) => `${name} ${from + index}`.trim())
const rowsOf = (names, more) =>
  names.map((name) => ui.item(name, { height: 61, onTap: () => phone.showToast(name), ...more }))
const chipsOf = (names, more) =>
  ui.list(
    names.map((name) => ui.textButton(name, () => phone.showToast(name), { width: 107 })),
    { id: 'chips', direction: 'row', grow: false, height: 53, ...more },
  )
const page =
  (...body) =>
  () => ({ title: 'Shop', body })
const swipes = () => phone.inputs.filter(({ kind }) => kind === 'swipe')
const DIETS = ['All', 'New', 'Sale', 'Fresh', 'Frozen', 'Local', 'Bio', 'Vegan', 'Halal']

describe('which list scrolls', () => {
  const twoLists = page(
    ui.row(
      [
        ui.list(rowsOf(numbered('Aisle', 25)), { id: 'aisles', grow: false, width: 130, height: 780 }),
        ui.list(rowsOf(numbered('Product', 16)), { id: 'products', height: 780 }),
      ],
      { grow: true },
    ),
  )

  test('a target in the smaller of two lists is found, and the larger is put back', async () => {
    const agent = await start({ on: twoLists })
    const step = await agent.task('Scroll to "Aisle 22", then tap "Aisle 22", then tap "Product 1"')
    expect([resultOf(step), taps()]).toEqual(['passed', ['Aisle 22', 'Product 1']])
  })

  test('`in` keeps the search to one list', async () => {
    const agent = await start({ on: twoLists, timeouts: { target: 300 } })
    expect(resultOf(await agent.task('Scroll to "Aisle 22" in #products'))).toBe('broken: target-missing')
    expect(new Set(swipes().map(({ target }) => target.key))).toEqual(new Set(['products']))
  })

  test('chips are scrolled sideways, and the rows under them are not', async () => {
    const on = page(chipsOf(DIETS), ui.list(rowsOf(numbered('Dish', 13), { onSwipe: () => {} }), { id: 'dishes' }))
    const step = await (await start({ on })).task('Scroll to "Vegan", then tap "Vegan"')
    expect([resultOf(step), taps()]).toEqual(['passed', ['Vegan']])
    const sideways = swipes().filter(({ direction }) => direction === 'left' || direction === 'right')
    expect(new Set(sideways.map(({ target }) => target.key))).toEqual(new Set(['chips']))
  })

  test('a carousel below the fold is searched too', async () => {
    const on = page(ui.list([...rowsOf(numbered('Dish', 13)), chipsOf(DIETS), ...rowsOf(['Other'])]))
    const step = await (await start({ on })).task('Scroll to "Bio", then tap "Bio"')
    expect([resultOf(step), taps()]).toEqual(['passed', ['Bio']])
  })

  test('`Scroll right` does not swipe a row away where nothing scrolls sideways', async () => {
    const agent = await start({ on: page(ui.list(rowsOf(numbered('Dish', 20), { onSwipe: () => {} }))) })
    expect([resultOf(await agent.task('Scroll right')), swipes()]).toEqual(['broken: action-refused', []])
  })

  test('the rest of a card that is cut off is brought into view', async () => {
    const added = []
    const card = (name, actions) =>
      ui.column([ui.text(name), ui.column([], { grow: true }), ...actions], { row: name, height: 232, padding: 8 })
    const cards = ['Tent', 'Stove', 'Rope', 'Lantern', 'Map', 'Flask'].map((name) =>
      card(name, name === 'Map' ? [] : [ui.button('Add', () => (added.push(name), phone.showToast(name)))]),
    )
    const agent = await start({ on: page(ui.list(cards)), timeouts: { target: 1000 } })
    expect(resultOf(await agent.task('Scroll to "Lantern", then tap "Add" next to "Lantern"'))).toBe('passed')
    expect(resultOf(await agent.task('Scroll to "Map", then tap "Add" next to "Map"'))).toBe('broken: target-missing')
    expect(added).toEqual(['Lantern'])
  })
})

describe('the end of a list', () => {
  let kilobytes = 1000
  const downloads = () => ({
    title: 'Podcasts',
    body: [
      ui.text(`Downloaded ${(kilobytes += 7)} kB`),
      ui.list(
        rowsOf(numbered('Episode', 24)).map((row) => ({
          ...row,
          children: [...row.children, ui.text(`${kilobytes} kB`)],
        })),
      ),
    ],
  })

  test('text that keeps changing neither stops a scroll nor hides the end', async () => {
    const agent = await start({ on: downloads, timeouts: { target: 300 } })
    expect(resultOf(await agent.task('Scroll to "Episode 22"'))).toBe('passed')
    expect(resultOf(await agent.task('Scroll to "Episode 99"'))).toBe('broken: target-missing')
    expect(swipes().length).toBeLessThan(14)
  })

  test('a search that its limit stops says so', async () => {
    const feed = ui.list(rowsOf(numbered('Post', 80)), { id: 'feed', grow: false, height: 150 })
    const agent = await start({ on: page(feed), timeouts: { target: 300 } })
    const step = await agent.task('Scroll to "Post 80"')
    expect(resultOf(step)).toBe('broken: out-of-budget')
    expect(step.problem.message).toMatch(/limit of 40 screens, before the end of list.*#feed/)
  })

  test('a map that keeps a stroke to itself is not taken for the end', async () => {
    const map = ui.canvas([], { grow: false, height: 220, onSwipe: () => {} })
    const agent = await start({
      on: page(ui.list([...rowsOf(numbered('Stop', 8)), map, ...rowsOf(numbered('Shop', 4))])),
    })
    expect(resultOf(await agent.task('Scroll to "Shop 4"'))).toBe('passed')
  })

  test('a check does not take the limit for the end', async () => {
    const rows = numbered('Option', 80).map((name) => ui.item(name, { end: ui.toggle(true) }))
    const agent = await start({ on: page(ui.list(rows, { grow: false, height: 150 })) })
    const step = await agent.check('assert', '"Option 80" is on', { timeout: 0 })
    expect([resultOf(step), step.problem.seen]).toEqual([
      'inconclusive: unclear-evidence',
      expect.stringContaining('limit of 40 screens'),
    ])
  })

  test('reading a list to its ends does not pull it to refresh', async () => {
    const refreshes = []
    const rows = numbered('Option', 20).map((name) => ui.item(name, { end: ui.toggle(true) }))
    const agent = await start({ on: page(ui.list(rows, { onRefresh: () => refreshes.push('pulled') })) })
    expect([resultOf(await agent.check('assert', '"Option 20" is on')), refreshes]).toEqual(['passed', []])
    await agent.task('Scroll down')
    expect([resultOf(await agent.check('assert', '"Option 1" is on')), refreshes]).toEqual(['passed', []])
    await agent.task('Scroll up, then scroll up')
    expect(refreshes).toContain('pulled')
  })
})

describe('wheels', () => {
  const saved = []
  const scales = (widget) => (app) => {
    const state = app.local({ kilos: '70', tenths: '0' })
    const wheel = (id, values) => widget(id, { values, chosen: state[id], onChange: (value) => (state[id] = value) })
    const save = () => (saved.push(`${state.kilos}.${state.tenths}`), (state.isSaved = true))
    return {
      title: 'Weight',
      body: [
        ui.row([wheel('kilos', numbered('', 31, 60)), wheel('tenths', numbered('', 3, 0))]),
        ui.button('Save', save),
        state.isSaved && ui.text('Saved'),
      ],
    }
  }

  test.each([
    ['wheel', '74', ui.wheel],
    ['NumberPicker', '68', ui.numberPicker],
  ])('a %s is turned until %s is chosen, and no other wheel is', async (_, value, widget) => {
    const agent = await start({ on: scales(widget) })
    expect(resultOf(await agent.task(`Scroll to "${value}" in #kilos, then tap "Save"`))).toBe('passed')
    expect(saved.at(-1)).toBe(`${value}.0`)
  })

  test('a wheel that the page cuts off is scrolled past untouched, and brought into view when it is named', async () => {
    const state = { values: numbered('', 5), chosen: '1', onChange: (value) => (state.chosen = value) }
    const wheel = () => ui.wheel('size', state, { width: 379 })
    const on = () => ({
      title: 'Order',
      body: [...rowsOf(numbered('Dish', 8)), wheel(), ...rowsOf(numbered('Drink', 5))],
    })
    const agent = await start({ on })
    expect([resultOf(await agent.task('Scroll to "Drink 5", then scroll to "Dish 1"')), state.chosen]).toEqual([
      'passed',
      '1',
    ])
    const step = await agent.task('Scroll to "2" in #size')
    expect([resultOf(step), state.chosen]).toEqual(['passed', '2'])
    expect(step.events.length).toBeLessThan(4)
  })

  test('a wheel that the sentence does not name is never turned', async () => {
    const agent = await start({ on: scales(ui.wheel), timeouts: { target: 300 } })
    expect([resultOf(await agent.task('Scroll to "Help"')), swipes()]).toEqual(['broken: target-missing', []])
  })

  test("a model's turns of a wheel are recorded as the value that they chose", async () => {
    const turn = act((request) => ({ do: 'scroll', direction: 'down', target: numberOf(request, '#kilos') }))
    const review = passes(['Saved'], [{ is: 'visible', label: 'Saved' }])
    const agent = await start({
      on: scales(ui.numberPicker),
      answers: { act: [turn, turn, last(tap('Save'))], review },
    })
    const step = await agent.task('Save a weight of 72 kg')
    expect([resultOf(step), step.needsModel]).toEqual(['passed', undefined])
    await finish()
    expect(saved.at(-1)).toBe('72.0')
    expect(recording().match(/scroll.*/g)).toEqual([expect.stringMatching(/scrollTo.*"72".*kilos/)])
  })
})

describe('the last of a list that goes on below the screen', () => {
  const orders = (...more) => page(ui.list([...rowsOf(numbered('Order', 16)), ...more]))
  const LAST = 'the last text containing "Order"'

  test('is checked, read and tapped at the end of the list', async () => {
    const agent = await start({ on: orders() })
    const outcomeOf = async (claim) => (await agent.check('assert', claim, { timeout: 0 })).outcome
    const inView = phone
      .source()
      .match(/Order \d+/g)
      .at(-1)
    expect(inView).not.toBe('Order 16')
    expect(await outcomeOf(`${LAST} shows text matching /^${inView}$/`)).toBe('failed')
    expect(await outcomeOf(`${LAST} is visible`)).toBe('failed')
    expect((await agent.read('the last text matching /^Order/')).value).toBe('Order 16')
    expect(phone.source()).toContain('"Order 1"')
    await agent.task(`Tap ${LAST}`)
    expect(taps()).toEqual(['Order 16'])
    expect(await outcomeOf(`${LAST} is visible`)).toBe('passed')
  })

  test('is not known before "Load more"', async () => {
    const agent = await start({ on: orders(ui.button('Load more', () => {})) })
    expect([resultOf(await agent.task(`Tap ${LAST}`)), taps()]).toEqual(['broken: unclear-evidence', []])
  })
})

describe('the first of a list that has been scrolled', () => {
  const orders = page(ui.list(rowsOf(numbered('Order', 30))))
  const ORDER = 'text matching /^Order/'
  const topRow = () => /Order \d+/.exec(phone.source())[0]

  test('is checked and read at the start of the list, which is put back', async () => {
    const agent = await start({ on: orders })
    const outcomeOf = async (claim) => (await agent.check('assert', claim, { timeout: 0 })).outcome
    expect(await outcomeOf(`the first ${ORDER} is visible`)).toBe('passed')
    await agent.task('Scroll down')
    const top = topRow()
    expect(top).not.toBe('Order 1')
    expect(await outcomeOf(`the first visible ${ORDER} shows text matching /^${top}$/`)).toBe('passed')
    expect(await outcomeOf(`the first ${ORDER} shows text matching /^${top}$/`)).toBe('failed')
    expect(await outcomeOf(`the first ${ORDER} shows "Order 1"`)).toBe('passed')
    expect(await outcomeOf(`the first ${ORDER} is visible`)).toBe('failed')
    expect((await agent.read(`the second ${ORDER}`)).value).toBe('Order 2')
    expect(topRow()).not.toBe('Order 1')
  })

  test('is tapped among the rows in view, until the test scrolls to it', async () => {
    const agent = await start({ on: orders })
    await agent.task('Scroll down')
    const top = topRow()
    await agent.task(`Tap the first ${ORDER}, then tap the first ${ORDER}`)
    await agent.task(`Scroll to the first ${ORDER}, then tap the first ${ORDER}`)
    expect(taps()).toEqual([top, top, 'Order 1'])
  })

  test('a place that is more than a screen down is not counted from another row', async () => {
    const agent = await start({ on: orders })
    const inView = phone.source().match(/"Order \d+"/g).length
    const step = await agent.check('assert', `the ${inView + 1}th ${ORDER} shows text matching /\\d/`, { timeout: 0 })
    expect(resultOf(step)).toBe('inconclusive: unclear-evidence')
  })
})
