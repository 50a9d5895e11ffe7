// A page that does not draw what its tree says. Each case has a twin that does.
import { expect, test } from 'vitest'
import { DISPLAY } from '../../bench/apps/stage.ts'
import { resultOf, useRig } from '../support/rig.ts'
import { useWeb } from '../support/web.ts'

const rig = useRig()
const web = useWeb()

async function open(page) {
  const timeouts = { check: 300, target: 300, dwell: 0 }
  const agent = await rig.start({ on: web.page(page), device: { display: DISPLAY }, timeouts })
  return {
    task: async (sentence) => resultOf(await agent.task(sentence)),
    check: async (claim) => (await agent.check('assert', claim)).outcome,
  }
}

const covered = (html, colour) =>
  `<div style="position: relative; margin: 20px">${html}<div style="position: absolute; inset: -4px; background: ${colour}"></div></div>`

test('a frame, or a part of a merged text, does not make the words visible', async () => {
  const button = (name, colour) =>
    `<button style="width: 160px; height: 48px; border: 3px solid; border-color: red; border-radius: 24px; color: ${colour}">${name}</button>`
  const cell = (name, opacity) => `<tr><td><div style="opacity: ${opacity}">${name}</div><div>integer</div><td>-`
  const { check } = await open(`${button('Keep', 'black')}${button('Drop', 'transparent')}
    <table><tr><th>Name<th>Value${cell('limit', 1)}${cell('offset', 0)}</table>`)
  expect(await check('"Keep" is visible')).toBe('passed')
  expect(await check('"Drop" is visible')).toBe('failed')
  expect(await check('"limit integer" is visible')).toBe('passed')
  expect(await check('"offset integer" is visible')).toBe('inconclusive')
})

test('a box that is named by its id is not seen when the texts in it are not drawn', async () => {
  const boxes = (name, opacity) =>
    `<p><span id="${name}-count" style="opacity: ${opacity}"><strong>2</strong> items left</span></p>
    <p><span id="${name}-price"><strong style="opacity: ${opacity}">7</strong> euros</span></p>
    <section id="${name}-card" style="opacity: ${opacity}"><h2>Thanks</h2><p>We have your order</section>`
  const { check, task } = await open(boxes('on', 1) + boxes('off', 0))
  const claims = ['count shows "2 items left"', 'count is visible', 'price shows "7 euros"', 'card is visible']
  for (const claim of claims) {
    expect(await check(`#on-${claim}`), claim).toBe('passed')
    expect(await check(`#off-${claim}`), claim).not.toBe('passed')
  }
  expect(await task('Tap #off-card')).toBe('broken: target-covered')
  expect(await task('Tap #off-count')).toBe('broken: target-covered')
  expect(await task('Tap #on-count')).toBe('passed')
})

test('a control or a swiped text whose words are not drawn is not touched', async () => {
  const link = (id, opacity) =>
    `<a id="${id}" href="#" style="display: block; padding: 20px; border: 4px solid"><p style="opacity: ${opacity}">Go ${id}</p></a>`
  const { task } = await open(`${link('on', 1)}${link('off', 0)}
    <div style="position: relative; padding: 20px; border: 4px solid">${covered('<span>Small</span>', 'teal')}
      <select id="size" style="position: absolute; inset: 0; opacity: 0"><option>Small</select></div>
    <p style="opacity: 0">Old mail<p>New mail`)
  for (const sentence of ['Tap #off', 'Tap #size', 'Swipe left on "Old mail"']) {
    expect(await task(sentence), sentence).toBe('broken: target-covered')
  }
  expect(rig.phone.inputs).toEqual([])
  expect(await task('Tap #on')).toBe('passed')
})

test('a covered field takes no text, and an empty one with no border does', async () => {
  const { task } = await open(`${covered('<input id="a" placeholder="Amount">', 'white')}
    ${covered('<input id="b">', 'gold')}
    <p><label>City <input id="c" style="border: 0"></label><p><input id="d" aria-label="Street">`)
  expect(await task('Type "1" into #a')).toBe('broken: target-covered')
  expect(rig.phone.inputs).toEqual([])
  expect(await task('Type "2" into #b')).toMatch(/text-not-taken/)
  expect(await task('Type "3" into #c')).toBe('passed')
  expect(await task('Type "4" into #d')).toBe('passed')
  expect(await web.evaluate('[a.value, b.value, c.value, d.value]')).toEqual(['', '', '3', '4'])
})

test('a stroke must leave a mark on a canvas, and a tick on a check box', async () => {
  const pad = (id, opacity) => `<div id="${id}" style="border: 1px solid"><canvas style="opacity: ${opacity}"
    ontouchmove="this.getContext('2d').fillRect(20, 20, 200, 4)"></canvas></div>`
  const { task } = await open(`${pad('shown', 1)}${pad('hidden', 0)}
    <p><input type="checkbox" id="stuck" style="appearance: none; width: 24px; height: 24px; border: 4px solid">
    <p><input type="checkbox" id="plain">`)
  expect(await task('Swipe right on #hidden')).toBe('failed: no-effect')
  expect(await task('Swipe right on #shown')).toBe('passed')
  expect(await task('Tap #stuck')).toBe('failed: no-effect')
  expect(await task('Tap #plain')).toBe('passed')
})

test('text that is typed into a field that has the focus must show in it', async () => {
  const field = '<input id="a" autofocus style="border: 0; outline: 0">'
  const boxes = `<input id="a" autofocus style="opacity: 0" oninput="code.innerHTML = [...value].map((digit) => '<p>' + digit).join('')"><div id="code"></div>`
  const hidden = await open(`<p>Note${covered(field, 'teal')}`)
  expect(await hidden.task('Type "Milk" into #a')).toMatch(/text-not-taken/)
  expect(await hidden.check('#a shows "Milk"')).toBe('inconclusive')
  const lined = (style) =>
    `<p>Note<p style="background: repeating-linear-gradient(90deg, red 0 1px, white 1px 40px)"><input id="a" autofocus style="border: 0; outline: 0; background: none; caret-color: transparent; ${style}">`
  expect(await (await open(lined('opacity: 0'))).task('Type "Milk" into #a')).toMatch(/text-not-taken/)
  expect(await (await open(lined(''))).task('Type "1" into #a')).toBe('passed')
  for (const page of [field, boxes])
    expect(await (await open(`<p>Note<p>${page}`)).task('Type "4821" into #a')).toBe('passed')
})

test('an unseen field does not pass because the keyboard came up, or the page changed elsewhere', async () => {
  const lined = (style, oninput = '') =>
    `<p id="note">Note<p style="background: repeating-linear-gradient(90deg, red 0 1px, white 1px 40px)">
    <input id="a" style="border: 0; outline: 0; background: none; ${style}" oninput="${oninput}">`
  const movesDown = "note.style.paddingTop = '64px'"
  const drawsDots = "note.textContent = '•'.repeat(value.length)"
  for (const [page, sentence, result] of [
    [lined('opacity: 0'), 'Type "Milk" into #a', 'broken: text-not-taken'],
    [lined('opacity: 0', movesDown), 'Type "Milk" into #a', 'broken: text-not-taken'],
    [lined('opacity: 0'), 'Tap #a, then type "Milk"', 'broken: text-not-taken'],
    [lined('', movesDown), 'Type "Milk" into #a', 'passed'],
    [lined('opacity: 0', drawsDots), 'Type "4821" into #a', 'passed'],
  ])
    expect(await (await open(page)).task(sentence), `${sentence} on ${page}`).toBe(result)
})

test('a code is handed to a web page once, whether the page keeps it or moves on', async () => {
  const list = await open(
    `<p>Jobs<p><input id="a" onchange="jobs.innerHTML += '<li>' + value; value = ''"><ul id="jobs"></ul>`,
  )
  expect(await list.task('Type "A113" into #a')).toBe('passed')
  expect(await web.evaluate('jobs.innerText')).toBe('A113')
  const gate = await open(
    `<p>Code<p><input id="a" oninput="if (value.length === 6) document.body.innerHTML = '<h1>Welcome</h1>'">`,
  )
  expect(await gate.task('Type "482913" into #a')).toBe('passed')
})

test("a check box is not tapped if its box has only others' lines in it, or its row's name is not drawn", async () => {
  const row = (id, name, boxStyle, nameStyle) => `<li style="border-bottom: 1px dotted; height: 40px">
    <input type="checkbox" id="${id}" style="width: 44px; height: 44px; margin: 0; float: left; ${boxStyle}"><p style="margin: 0; ${nameStyle}">${name}`
  const { task } =
    await open(`<ul style="margin-top: 100px; padding: 0; list-style: none; background: linear-gradient(90deg, white 30px, red 30px 32px, white 32px)">
    ${row('a', 'Milk', 'opacity: 0', '')}<li style="height: 30px">${row('b', 'Rent', '', 'opacity: 0')}<li style="height: 30px">${row('c', 'Dog', '', '')}</ul>`)
  expect(await task('Tap #a')).toBe('broken: target-covered')
  expect(await task('Tap #b next to "Rent"')).toBe('broken: target-covered')
  expect(rig.phone.inputs).toEqual([])
  expect(await task('Tap #c next to "Dog"')).toBe('passed')
})

test('each part of a row that is one button must be drawn, if the check is about it', async () => {
  const row = (path, summary) =>
    `<button style="width: 100%; padding: 12px; font-size: 16px; display: flex; gap: 30px"><b>GET ${path}</b> ${summary}</button>`
  const { check } = await open(
    row('/pets', '<span>List pets</span>') + row('/visits', '<span style="opacity: 0">Show calendar</span>'),
  )
  expect(await check('"GET /pets List pets" is visible')).toBe('passed')
  expect(await check('"GET /visits Show calendar" is visible')).toBe('inconclusive')
  expect(await check('text containing "Show calendar" is visible')).toBe('inconclusive')
  expect(await check('text containing "/visits" is visible')).toBe('passed')
})

test('a text is not visible under a veil, nor just before the veil fades in', async () => {
  const board = (colour) => `<button onclick="tile.textContent = 'Seven'; veil.style.display = 'block'">Play</button>
    <style>@keyframes fade { from { opacity: 0 } }</style>
    <div style="position: relative; height: 300px; font-size: 30px">
      <div id="veil" style="display: none; position: absolute; inset: 0; z-index: 1; background: ${colour}; animation: fade 0.1s 1s both"><p>Game over</p><p>Again?</p></div>
      <p id="tile" style="position: absolute; bottom: 20px; color: #666">One</div>`
  for (const [colour, outcome] of [
    ['#fffa', 'inconclusive'],
    ['transparent', 'passed'],
  ]) {
    const { task, check } = await open(board(colour))
    await task('Tap "Play"')
    expect(await check('"Seven" is visible'), colour).toBe(outcome)
  }
})

test('a number is not seen in a longer one that lies over it', async () => {
  const tile = (text) =>
    `<div style="position: absolute; top: 100px; width: 90px; font-size: 40px; text-align: center; background: tan">${text}</div>`
  const { check } = await open(tile(2) + tile(32))
  expect(await check('"2" is visible')).toBe('inconclusive')
  expect(await check('"32" is visible')).toBe('passed')
})

test('a check box whose label is not drawn is neither ticked nor read by it', async () => {
  const plain = (id, name, opacity) =>
    `<p><input type="checkbox" id="${id}"><label for="${id}" style="opacity: ${opacity}">${name}</label>`
  const { task, check } = await open(`${plain('a', 'Send news', 0)}${plain('b', 'Gift wrap', 1)}
    <p style="position: relative"><span onclick="c.click()" style="display: block; padding: 9px 40px; opacity: 0">Sign up</span>
      <input type="checkbox" id="c" style="position: absolute; top: 9px">`)
  for (const sentence of ['Turn on "Send news"', 'Tap "Sign up"'])
    expect(await task(sentence), sentence).toBe('broken: target-covered')
  expect(await check('"Sign up" is off')).toBe('inconclusive')
  expect(await task('Turn on "Gift wrap"')).toBe('passed')
  expect(await check('"Gift wrap" is on')).toBe('passed')
  expect(await web.evaluate('[a.checked, b.checked, c.checked]')).toEqual([false, true, false])
})

test('a label that is not drawn is noticed beside other things on its line', async () => {
  const box = (id, name, opacity = 1) =>
    `<input type="checkbox" id="${id}"><label for="${id}" style="opacity: ${opacity}">${name}</label>`
  const { check } = await open(`<p>${box('a', 'Send news', 0)} <a href="#">Details</a>
    <p>${box('b', 'Gift wrap')} ${box('c', 'Insure it', 0)}
    <p><label for="d">Express</label><input type="checkbox" id="d"> <label for="e">Signed for</label><input type="checkbox" id="e">
    <p><input type="checkbox" aria-label="Select the row"> Milk
    <p style="display: flex; justify-content: space-between"><span>Bread</span><input type="checkbox" aria-label="Done">`)
  for (const name of ['Send news', 'Insure it']) expect(await check(`"${name}" is visible`), name).toBe('failed')
  for (const name of ['Gift wrap', 'Express', 'Signed for', 'Select the row', 'Done'])
    expect(await check(`"${name}" is visible`), name).toBe('passed')
})

test('the tree alone does not prove a text absent from a canvas that lies among other content', async () => {
  const { task, check } = await open(`<h1>Chess</h1><p>White to move<p id="tip">Mind the queen</p>
    <canvas id="board" width="320" height="200"></canvas><p><button onclick="tip.remove(); draw()">Move</button>
    <script>const draw = () => Object.assign(board.getContext('2d'), { font: '28px sans-serif' }).fillText('Game over', 60, 100)</script>`)
  expect(await check('"Game over" is not visible')).toBe('passed')
  await task('Tap "Move"')
  expect(await check('"Game over" is not visible')).toBe('inconclusive')
  expect(await check('"Draw" is not visible')).toBe('inconclusive')
  expect(await check('"Mind the queen" is not visible')).toBe('passed')
  expect(await check('#result is not visible')).toBe('passed')
})
