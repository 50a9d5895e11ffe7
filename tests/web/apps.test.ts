// Replays the third-party apps' specs from their recordings, which a model made.
import { afterAll, beforeAll, expect, test } from 'vitest'
import { mutated } from '../../bench/apps/mutants.ts'
import { CANVAS_TESTS, TESTS } from '../../bench/apps/specs/index.ts'
import { Stage } from '../../bench/apps/stage.ts'
import { Browser } from '../../fixtures/web/browser.ts'
import { fileOf } from '../../fixtures/web/site.ts'

let browser, stage

beforeAll(async () => {
  browser = await Browser.start()
  stage = await Stage.start([browser], { model: false, recordings: 'frozen' })
})
afterAll(async () => {
  await stage?.stop()
  await browser?.stop()
})

test.for([...TESTS, ...CANVAS_TESTS])('$id', async (spec) => {
  const verdict = await stage.play(stage.lanes[0], spec, await spec.site(), { dwell: 300 })
  expect(verdict).toEqual({ outcome: 'passed', wrongTaps: [], modelCalls: 0, unrecorded: [] })
})

test.for([
  [
    'canvas: leaves its menu and goes back to it',
    'uiSystem.js',
    'uiMenu.visible = false',
    'uiMenu.visible = true',
    /OCR.*"Exit Menu"/,
  ],
  ['canvas: starts its timer', 'timers.js', "'Stop'", "'Stopx'", /Seen: .*"Stopx"/],
])('%s is red on a mutant', async ([id, file, old, text, why]) => {
  const spec = CANVAS_TESTS.find((each) => each.id === id)
  const [site, path] = [await spec.site(), `/examples/shorts/${file}`]
  const start = String(await fileOf(site, path)).indexOf(old)
  const mutant = await mutated(site, { kind: 'changed constant', path, start, old, text })
  const { outcome, stop, modelCalls } = await stage.play(stage.lanes[0], spec, mutant, { check: 300, dwell: 0 })
  expect([outcome, modelCalls]).toEqual([expect.stringMatching(/failed|inconclusive/), 0])
  expect(stop.message).toMatch(why)
})

test('a tile that grows under a message at opacity 0 does not make the message visible', async () => {
  const spec = TESTS.find(({ id }) => id === 'game: is won at 2048')
  const steps = spec.steps.map((step) => ({ ...step, sentence: step.sentence.replace('20 seconds', '2 seconds') }))
  const unseen = { kind: 'hidden element', selector: '.game-message', style: 'opacity: 0' } as const
  const growing = {
    kind: 'hidden element',
    selector: '.tile-inner',
    style: 'animation: appear 200ms 100ms backwards',
  } as const
  const site = await mutated(await mutated(await spec.site(), unseen), growing)
  const { stop } = await stage.play(stage.lanes[0], { ...spec, steps }, site, { dwell: 300 })
  expect(stop?.step).toBe(1)
})
