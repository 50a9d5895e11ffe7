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
