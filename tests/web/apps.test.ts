// Replays the third-party apps' specs from their recordings, which a model made.
import { afterAll, beforeAll, expect, test } from 'vitest'
import { TESTS } from '../../bench/apps/specs/index.ts'
import { Stage } from '../../bench/apps/stage.ts'
import { Browser } from '../../fixtures/web/browser.ts'

let browser, stage

beforeAll(async () => {
  browser = await Browser.start()
  stage = await Stage.start([browser], { model: false, recordings: 'frozen' })
})
afterAll(async () => {
  await stage?.stop()
  await browser?.stop()
})

test.for(TESTS)('$id', async (spec) => {
  const verdict = await stage.play(stage.lanes[0], spec, await spec.site(), { dwell: 300 })
  expect(verdict).toEqual({ outcome: 'passed', wrongTaps: [], modelCalls: 0, unrecorded: [] })
})
