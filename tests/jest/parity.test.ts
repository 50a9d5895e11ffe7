// One suite and one set of options, under both runners.
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { startScriptedModel } from '../../fixtures/scripted-model.ts'
import { brain, last, passes, tap } from '../support/brain.ts'
import { config } from '../support/inline.ts'
import { QUICK } from '../vitest/shop.ts'
import { jestConfig, jestProject, SPEC } from './project.ts'

const RECORDING = '__recordings__/cart.spec.js.yaml'
const options = `${QUICK}, onInconclusive: 'skip', maestro: 'flows'`

const project = jestProject({
  'jest.config.js': jestConfig({ options, jest: 'maxWorkers: 1' }),
  'vitest.config.mts': config({ options, test: 'globals: true, maxWorkers: 1' }),
  'verdicts.spec.js': `${SPEC}
    beforeAll(async () => { await assert(TRUE, PATIENT) })
    test('passed', async () => { await assert(TRUE) })
    test('failed', async () => { await assert(FALSE); await assert(TRUE) })
    test('inconclusive', async () => { await assert(UNCLEAR) })
    test('broken', async () => { await mobile.task('Tap "Nothing like it"') })
    test('soft', async () => { await assert.soft(FALSE); await assert(TRUE) })
    test('caught', async () => { await assert(FALSE).catch(() => {}) })
    test('caught verify', async () => { await verify(FALSE).catch(() => {}); await verify(TRUE) })
    test('sees', async () => { expect(await mobile.sees(FALSE)).toBe(false) })
    test('own failure', async () => { await assert(TRUE); expect(1).toBe(2) })
    test('not awaited', async () => { assert(TRUE); await sleep(4000) })
    test.skip('skipped', () => assert(FALSE))
    describe('after each', () => {
      afterEach(() => assert(FALSE))
      test('fails in its hook', () => assert(TRUE))
    })`,
  'cart.spec.js': `${SPEC}
    describe('cart', () => {
      beforeAll(async () => { await assert(TRUE, PATIENT) })
      afterAll(async () => { await mobile.launch(); await assert(TRUE, PATIENT) })
      test('recorded', async () => {
        await mobile.task('Open the cart')
        await assert('the cart has nothing in it', PATIENT)
      })
    })`,
  'shop.spec.md': `---\ntags: [smoke]\n---\n# Shop\n## markdown passes\n- do: [Look](./steps.md#look)\n## markdown fails\n- assert: "Nothing like it" is visible\n`,
  'steps.md': '# Look\n- verify: "Backpack" is visible\n- assert: "Backpack" is visible\n',
  'flows/home.yaml': 'appId: com.example.shop\nname: a flow\n---\n- assertVisible: Back.*\n',
})
let model, jest, vitest, byJest, byVitest

beforeAll(async () => {
  const empty = passes(['Your cart is empty'], [{ is: 'visible', label: 'Your cart is empty' }])
  const unclear = passes([], [], { verdict: 'inconclusive' })
  model = await startScriptedModel(
    brain({
      act: last(tap('Cart')),
      review: empty,
      check: (request) => (request.text.includes('nothing in it') ? empty : unclear)(request),
    }),
  )
  jest = await project.jest([], model.env.anthropic)
  byJest = project.read(RECORDING)
  rmSync(join(project.root, '__recordings__'), { recursive: true })
  vitest = await project.run([], model.env.anthropic)
  byVitest = project.read(RECORDING)
}, 240_000)
afterAll(() => model?.stop())
afterAll(() => project.remove())

const VERDICTS = {
  passed: 'passed',
  failed: 'failed',
  inconclusive: 'skipped',
  broken: 'failed',
  soft: 'failed',
  caught: 'failed',
  'caught verify': 'failed',
  sees: 'passed',
  'own failure': 'failed',
  'not awaited': 'failed',
  skipped: 'skipped',
  'fails in its hook': 'failed',
  recorded: 'passed',
  'markdown passes': 'passed',
  'markdown fails': 'failed',
  'a flow': 'passed',
}

test('both give the same verdicts', () => {
  const stateOf = ({ status }) => (status === 'pending' ? 'skipped' : status)
  expect(Object.fromEntries(jest.tests.map((one) => [one.title, stateOf(one)])), jest.output).toEqual(VERDICTS)
  expect(Object.fromEntries(vitest.tests.map((one) => [one.name, one.state]))).toEqual(VERDICTS)
  expect(jest.test('soft').meta.android.checks).toEqual(vitest.test('soft').meta.android.checks)
  expect([jest.exitCode, vitest.exitCode]).toEqual([1, 1])
})

test('both give the same Allure results, step by step', () => {
  const outline = ({ name, status, steps, attachments }) => ({
    name,
    status,
    steps: steps.map(outline),
    attachments: attachments.map((one) => one.name),
  })
  const resultsOf = (run) =>
    vitest.allure.map(({ name }) => ({
      ...outline(run.allureOf(name)),
      labels: run.allureOf(name).labels.filter((label) => ['tag', 'reason'].includes(label.name)),
    }))
  expect(resultsOf(jest)).toEqual(resultsOf(vitest))
  expect([jest.allure.length, vitest.allure.length]).toEqual([15, 15])
  expect(jest.allureOf('soft').steps.map(({ status }) => status)).toEqual(['failed', 'passed'])
})

test('both close with the same summary', () => {
  const summaryOf = ({ output }) => output.match(/^ +(Checks|Steps|Recordings written).*/gm)
  expect(summaryOf(jest)).toEqual(summaryOf(vitest))
  expect(summaryOf(jest)).toHaveLength(3)
  expect(jest.output).toContain('Skipped: verdicts.spec.js > inconclusive: assert inconclusive')
})

test('Jest points at the line of the spec, in Markdown too', () => {
  expect(jest.test('failed').failureMessages).toEqual([
    expect.stringMatching(/^AssertionError: [^]*\n\s+at .*verdicts.spec.js:4:/),
  ])
  expect(jest.output).toMatch(/> 8 \| - assert: "Nothing like it" is visible/)
})

test("both write the same recording, and Jest replays Vitest's with no model", async () => {
  expect(byJest).toBe(byVitest)
  const replay = await project.jest(['cart.spec', '--ci'])
  expect(replay.exitCode, replay.output).toBe(0)
  expect(replay.allureOf('recorded').steps.map(({ name }) => name)).toEqual([
    'Open the cart [replayed]',
    'assert: the cart has nothing in it [replayed]',
  ])
})
