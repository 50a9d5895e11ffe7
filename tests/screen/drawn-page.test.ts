// Pages with no tree, on the virtual phone. A third-party canvas app is in tests/web/apps.test.ts.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import sharp from 'sharp'
import { expect, test } from 'vitest'
import { ui } from '../../fixtures/index.ts'
import { unpacked } from '../../fixtures/web/packages.ts'
import { resolveOptions } from '../../src/host/options.ts'
import { drawingSurfaceOn, withDrawnTexts } from '../../src/screen/drawn-page.ts'
import { evaluate } from '../../src/claims/predicate.ts'
import { fingerprint } from '../../src/screen/change.ts'
import { listElements } from '../../src/screen/listing.ts'
import { readLines } from '../../src/screen/pictures/read-lines.ts'
import { resultOf, useRig } from '../support/rig.ts'
import { button, node, screenOf, text } from './build.ts'

const { start, taps } = useRig()
const SMALL = { display: { width: 720, height: 1600, density: 320 } }
const UNCLEAR = 'inconclusive: unclear-evidence'
const checked = async (agent, claim) => resultOf(await agent.check('assert', claim))

const PAGE = [0, 300, 1080, 2000]
const surface = node('SurfaceView', PAGE, { desc: 'Game view' })
const lines = (count) =>
  Array.from({ length: count }, (_, at) => text(`Line ${at}`, [0, 400 + at * 90, 500, 480 + at * 90]))

test.each([
  ['a game', [surface], true],
  ['a view that draws itself', [node('View', PAGE)], true],
  ['a web canvas', [node('WebView', PAGE, {}, node('Image', [0, 600, 1080, 1300]))], true],
  ['a game with a button of its own', [surface, button('Pause', [800, 400, 1000, 500])], true],
  ['a map behind a form', [surface, ...lines(3)], false],
  ['a line on a background', [node('View', PAGE), ...lines(1)], false],
  ['a spinner', [surface, node('ProgressBar', [500, 1000, 600, 1100])], false],
  ['an empty layout', [node('FrameLayout', PAGE)], false],
  ['an empty WebView', [node('WebView', PAGE)], false],
])('whether OCR runs on %s', (_, nodes, runs) => {
  expect(drawingSurfaceOn(screenOf(...nodes)) !== undefined).toBe(runs)
})

function game(readings, before?) {
  const screen = screenOf(surface)
  const texts = readings.map(([words, isSure, left = 100], at) => ({
    text: words,
    isSure,
    bounds: { left, top: 600 + at * 200, right: left + 300, bottom: 660 + at * 200 },
  }))
  return withDrawnTexts(screen, drawingSurfaceOn(screen), texts, before)
}

test('a shape in a mottled picture is no sure number, as the same shape on a gradient is', async () => {
  const size = { width: 300, height: 200 }
  const shape = Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="300" height="200"><g transform="translate(110 70) scale(5)" fill="none" stroke="#000" stroke-width="1.4">
      <path d="M0 1.5C2-1 5.6 0 5.6 2.4Q5.6 4.6 2.5 4.7Q6 4.8 6 7.4C6 10.4 1.5 10.8 0 8.5"/>
      <path transform="translate(9)" d="M0 2.5C0-1 6-1 6 2.5C6 5 2 7 0 10H6"/></g></svg>`,
  )
  async function readOn(levelAt) {
    const ground = Buffer.from(Array.from({ length: 300 * 200 * 3 }, (_, at) => levelAt((at / 3) % 300, at / 900)))
    const png = await sharp(ground, { raw: { ...size, channels: 3 } })
      .composite([{ input: shape }])
      .png()
      .toBuffer()
    const screen = { package: '', size, elements: [], cutOff: false }
    const lines = await readLines({ png, screen }, { left: 0, top: 0, right: 300, bottom: 200 })
    return lines.map((line) => [line.text, line.isSure])
  }
  expect(await readOn((_, y) => 250 - y / 2)).toEqual([['32', true]])
  expect(await readOn((x, y) => 195 + 55 * Math.sin(x / 11 + y / 14))).toEqual([['32', false]])
})

test('a text that OCR has read is in no state that a target can ask for', () => {
  const target = { label: 'Start', states: ['enabled'] }
  expect(evaluate({ is: 'visible', target }, { screen: game([['Start', true]]), toasts: [] }).outcome).toBe('unclear')
})

test('a doubtful reading does not make up a count', () => {
  const screen = game([
    ['Coin', true],
    ['Coin', false],
  ])
  const outcomeOf = (value) =>
    evaluate({ is: 'count', target: { label: 'Coin' }, compare: '>=', value, inView: true }, { screen, toasts: [] })
      .outcome
  expect(['1', '2'].map(outcomeOf)).toEqual(['holds', 'unclear'])
})

test('what OCR finds gives a least number, and no exact one', () => {
  const screen = game([['Coin', true]])
  const outcomeOf = (compare) =>
    evaluate({ is: 'count', target: { label: 'Coin' }, compare, value: '1', inView: true }, { screen, toasts: [] })
      .outcome
  expect(['>=', '=', '<='].map(outcomeOf)).toEqual(['holds', 'unclear', 'unclear'])
  expect(evaluate({ is: 'focused', target: { label: 'Coin' }, not: true }, { screen, toasts: [] }).outcome).toBe(
    'unclear',
  )
})

test('a doubtful reading is listed as one, and passes no check', () => {
  const screen = game([
    ['Level 3', true],
    ['Lives 8', false],
  ])
  expect(listElements(screen).text).toMatch(/text "Level 3" ocr @.*\n.*text "Lives 8" ocr-doubtful @/)
  const outcomesFor = (label) =>
    [
      { is: 'visible', target: { label } },
      { is: 'screenContains', text: label },
      { is: 'shows', target: { containing: label.slice(0, 5) }, text: label },
    ].map((predicate) => evaluate(predicate, { screen, toasts: [] }).outcome)
  expect(outcomesFor('Level 3')).toEqual(['holds', 'holds', 'holds'])
  expect(outcomesFor('Lives 8')).toEqual(['unclear', 'unclear', 'unclear'])
})

test('a page is at rest while only its pictures move, and not while a text does', () => {
  const first = game([['Play', true]])
  expect(
    fingerprint(
      game(
        [
          ['Play', true, 102],
          ['w~', false],
        ],
        first,
      ),
    ),
  ).toBe(fingerprint(first))
  expect(fingerprint(game([['Play', true, 140]], first))).not.toBe(fingerprint(first))
})

test('a canvas is tapped and checked by its texts, and proves no absence', async () => {
  const on = (app) => {
    const state = app.local({ score: 0 })
    const key = (points, x) =>
      ui.button(String(points), () => (state.score += points), { at: [x, 0.5], size: 24, height: 56 })
    const twin = (y) => ui.button('Buy', () => {}, { at: [0.5, y] })
    const texts = [
      ui.text(`Score: ${state.score}`, { at: [0.5, 0.1], size: 22 }),
      ui.text('Not saved', { at: [0.5, 0.25] }),
    ]
    return { body: [ui.canvas([...texts, key(4, 0.2), key(7, 0.8), twin(0.7), twin(0.85)], { onTap: () => {} })] }
  }
  const agent = await start({ on, device: SMALL, timeouts: { check: 0, dwell: 0 } })
  expect(resultOf(await agent.task('Tap "7", then tap "4"'))).toBe('passed')
  expect(await checked(agent, '"Score: 11" is visible')).toBe('passed')
  expect(await checked(agent, '"Score: 11" is not visible')).toBe('failed: claim-false')
  for (const claim of [
    '"Score: 1" is visible',
    '"saved" is visible',
    '"Game over" is not visible',
    'the screen does not contain "Error"',
    '"Buy" is enabled',
  ]) {
    expect(await checked(agent, claim), claim).toBe(UNCLEAR)
  }
  expect(resultOf(await agent.task('Tap "Buy"'))).toBe('broken: target-ambiguous')
  expect(taps()).toHaveLength(2)
})

test.each([
  ['Sold out', UNCLEAR],
  ['', 'passed'],
])("an absence beside an app's own view that draws %j", async (words, result) => {
  const chart = ui.canvas([ui.text(words, { at: [0.5, 0.5], size: 22 })], { grow: false, height: 200 })
  const on = () => ({ title: 'Stock', body: [ui.text('This week'), chart, ui.button('Order', () => {})] })
  const agent = await start({ on, device: SMALL, timeouts: { check: 0, dwell: 0 } })
  expect(await checked(agent, '"Sold out" is not visible')).toBe(result)
})

test('what a canvas draws behind its own dialog is neither visible nor tapped', async () => {
  const dialog = ui.column([ui.text('Quit now', { size: 22 })], { at: [0.5, 0.6], padding: 60, background: '#FFFFFF' })
  const behind = ui.text('Level complete', { at: [0.5, 0.2], size: 22, color: '#000000' })
  const on = () => ({ body: [ui.canvas([behind, dialog], { background: '#888888' })] })
  const agent = await start({ on, device: SMALL, timeouts: { check: 0, target: 300, dwell: 0 } })
  expect(await checked(agent, '"Quit now" is visible')).toBe('passed')
  expect((await agent.check('assert', '"Level complete" is visible')).problem.seen).toContain('dimmed')
  expect(resultOf(await agent.task('Tap "Level complete"'))).toBe('broken: target-covered')
})

test('a canvas is read in the languages that the options name', async () => {
  const french = join(await unpacked('@tesseract.js-data/fra@1.0.0'), '4.0.0_best_int/fra.traineddata.gz')
  const on = () => ({ body: [ui.canvas([ui.text('Leçon déjà prête', { at: [0.5, 0.5], size: 22 })])] })
  for (const [ocrLanguages, result] of [
    [undefined, UNCLEAR],
    [[french, 'eng'], 'passed'],
  ]) {
    const agent = await start({ on, device: SMALL, ocrLanguages, timeouts: { check: 0 } })
    expect(await checked(agent, '"Leçon déjà prête" is visible')).toBe(result)
  }
})

test.each([
  ['deu', 'npm install --save-dev @tesseract.js-data/deu'],
  ['German', 'expected a code such as "deu"'],
  ['data/deu.traineddata', 'there is no file'],
])('the OCR language %s is refused before any test runs', (language, message) => {
  expect(() => resolveOptions({ ocrLanguages: [language] }, { ci: false, update: false })).toThrow(message)
})

test('a file that is no OCR data is refused too', ({ onTestFinished }) => {
  const folder = mkdtempSync(join(tmpdir(), 'vitest-android-ocr-test-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const ocrLanguages = [join(folder, 'deu.traineddata')]
  writeFileSync(ocrLanguages[0], '<!doctype html>')
  expect(() => resolveOptions({ ocrLanguages }, { ci: false, update: false })).toThrow("is not Tesseract's data")
})
