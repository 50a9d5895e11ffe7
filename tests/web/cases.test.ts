// Faults that were found on real pages. Each has a twin, so that refusing everything does not pass.
import { expect, test } from 'vitest'
import { DISPLAY } from '../../bench/apps/stage.ts'
import { game2048, jqueryMobile, swaggerUi, todoMvc, weUi, withScript, withStorage } from '../../fixtures/web/sites.ts'
import { resultOf, useRig } from '../support/rig.ts'
import { useWeb } from '../support/web.ts'

const rig = useRig()
const web = useWeb()

async function open(site) {
  const on = typeof site === 'string' ? web.page(site) : web.app(site)
  const agent = await rig.start({ on, device: { display: DISPLAY }, timeouts: { check: 8000, target: 10_000 } })
  return {
    agent,
    does: async (sentence) => expect(resultOf(await agent.task(sentence))).toBe('passed'),
    holds: async (claim) => {
      const step = await agent.check('assert', claim)
      expect(resultOf(step), step.problem?.seen).toBe('passed')
    },
    outcomeOf: async (claim) => (await agent.check('assert', claim, { timeout: 300 })).outcome,
  }
}

test("Swagger UI: the page behind a dialog is not visible, and the dialog's own text is", async () => {
  const { does, holds, outcomeOf } = await open(await swaggerUi())
  await holds('text containing "List pets" is visible')
  await does('Tap "Authorize"')
  await holds('"Available authorizations" is visible')
  expect(await outcomeOf('text containing "List pets" is visible')).not.toBe('passed')
})

test("Swagger UI: a dialog's button that shows other words than its name is tapped", async () => {
  const { does, holds } = await open(await swaggerUi())
  await does('Tap "Authorize"')
  await does('Type "abc123" into "Value:"')
  await does('Tap "Apply credentials"')
  await holds('"Authorized" is visible')
})

test('WeUI: a dialog that is left at opacity 0 is not visible until it is drawn', async () => {
  const style = `style = new CSSStyleSheet(); style.replaceSync('#iosDialog1 { opacity: 0 !important }')`
  const { does, holds, outcomeOf } = await open(
    withScript(await weUi('dialog'), `${style}; document.adoptedStyleSheets.push(style)`),
  )
  await does('Tap "样式一"')
  expect(await outcomeOf('"弹窗标题" is visible')).not.toBe('passed')
  expect(rig.phone.source()).toContain('弹窗标题')
  await web.evaluate('style.disabled = true')
  await holds('"弹窗标题" is visible')
})

test('a button outside a box that scrolls sideways is scrolled to, and one inside it is tapped at once', async () => {
  const button = (name) =>
    `<button style="width: 110px; height: 60px; flex: none" onclick="this.textContent += '!'">${name}</button>`
  const { does } = await open(`<div style="display: flex; width: 180px; overflow-x: auto">
    ${['One', 'Two', 'Three', 'Four'].map(button).join('')}</div>`)
  await does('Tap "One"')
  expect(rig.phone.inputs.map(({ kind }) => kind)).toEqual(['tap'])
  await does('Tap "Three"')
  expect(rig.taps()).toEqual(['One', 'Three'])
})

test('jQuery Mobile: the text of a pop-up is visible once it is open', async () => {
  const claim = '"This is a completely basic popup, no options set." is visible'
  const { does, holds, outcomeOf } = await open(await jqueryMobile('popup'))
  expect(await outcomeOf(claim)).not.toBe('passed')
  await does('Tap "Basic Popup"')
  await holds(claim)
})

test('TodoMVC in React: a count that is in several nodes is read as one text', async () => {
  const todos = ['Buy milk', 'Pay rent'].map((title) => ({ id: title, title, completed: false }))
  const { holds, outcomeOf } = await open(withStorage(await todoMvc('react'), { 'react-todos': todos }))
  await holds('"2 items left" is visible')
  await holds('#todo-count shows "2 items left"')
  expect(await outcomeOf('"2 items left" is not visible')).toBe('failed')
  expect(await outcomeOf('#todo-count shows "3 items left"')).toBe('failed')
  await holds('"3 items left" is not visible')
})

test('jQuery Mobile: a field is found by its caption, though its hint also holds its placeholder', async () => {
  const { does } = await open(await jqueryMobile('forms-gallery'))
  await does('Type "Ada" into "Text Input:"')
  const filled = `[...document.querySelectorAll('input, textarea')].filter(({ value }) => value === 'Ada').map(({ id }) => id)`
  expect(await web.evaluate(filled)).toEqual(['textinput-2'])
})

test('a field is found by the caption in the table cell beside it, and a row with no field takes no text', async () => {
  const { agent, does } = await open(`<table><tr><td>Name<td><input id="a"><tr><td>City<td><input id="b">
    <tr><td>Country<td>Peru</table>`)
  await does('Type "Lima" into "City"')
  expect((await agent.task('Type "Chile" into "Country" within 1 second')).outcome).not.toBe('passed')
  expect(await web.evaluate('[a.value, b.value]')).toEqual(['', 'Lima'])
})

test('TodoMVC in plain JavaScript: a field that hands its text on and empties itself has taken it, once', async () => {
  const { does } = await open(await todoMvc('vanillajs'))
  await does('Type "Buy milk" into "What needs to be done?"')
  expect(await web.evaluate(`[...document.querySelectorAll('#todo-list li')].map((li) => li.innerText)`)).toEqual([
    'Buy milk',
  ])
})

test('a field that only empties itself has not taken the text', async () => {
  const { agent } = await open(`<input placeholder="Note" onchange="this.value = ''">`)
  expect(resultOf(await agent.task('Type "Buy milk" into "Note"'))).toMatch(/text-not-taken/)
})

test('2048: a swipe that starts outside the board says where it went, and one on a tile moves it', async () => {
  const { agent, does } = await open(await game2048())
  const tiles = () => web.evaluate('localStorage.gameState')
  const step = await agent.task('Swipe up')
  const before = await tiles()
  expect(step.events[0].detail).toMatch(/went from \d+%, \d+% .* starting on text/)
  await does('Swipe up on the second "2"')
  expect(await tiles()).not.toBe(before)
})

test('jQuery Mobile: of two links that differ only in case, the exact one is tapped', async () => {
  const menu = await open(await jqueryMobile(''))
  await menu.does('Tap "Menu", then tap "Introduction"')
  expect(rig.taps()).toEqual(['Menu', 'Introduction'])
  const page = await open(await jqueryMobile(''))
  await page.does('Tap "introduction"')
  expect(rig.taps()).toEqual(['introduction'])
})

test('a control that nobody can see is not tapped, and its twin that is drawn is', async () => {
  const { agent, does } = await open(`<p><input type="checkbox" id="clear" style="opacity: 0">
    <p><input type="checkbox" id="drawn">
    <p style="position: relative; height: 30px"><a href="#" style="opacity: 0">Completed items</a>
      <button style="position: absolute; left: 95px">Remove all</button>`)
  for (const target of ['#clear', '"Completed items"']) {
    expect(resultOf(await agent.task(`Tap ${target} within 1 second`))).toBe('broken: target-covered')
  }
  await does('Tap #drawn')
  await web.evaluate(`document.querySelector('a').style.opacity = 1`)
  await does('Tap "Completed items"')
  expect(rig.phone.inputs.map(({ target }) => target.key)).toEqual(['drawn', 'Completed items'])
})
