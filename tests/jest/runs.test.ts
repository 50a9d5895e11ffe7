// What is particular to Jest.
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { QUICK } from '../vitest/shop.ts'
import { jestConfig, jestProject, SPEC } from './project.ts'

const START = 'beforeAll(async () => { await assert(TRUE, PATIENT) })'
/** Passes only if the other file has a phone at the same time. */
const meet = (own, other) => `test('${own} meets ${other}', async () => {
  require('node:fs').writeFileSync('${own}', String(mobile.device.index))
  while (!require('node:fs').existsSync('${other}')) await sleep(50)
}, 90_000)`

describe('on two devices', () => {
  const project = jestProject({
    'jest.config.js': jestConfig({
      options: `${QUICK}, devices: [virtualPhone(), virtualPhone()]`,
      jest: 'verbose: true',
    }),
    'a.spec.js': `${SPEC}
      const { step } = require('allure-js-commons')
      const { $ } = require('@wdio/globals')
      ${START}
      ${meet('a', 'b')}
      test('unchecked', async () => { await assert(FREE); await assert(TRUE) })
      test('inconclusive', () => assert(UNCLEAR))
      test('longer than five seconds', () => sleep(5100))
      test('done', (done) => { assert(TRUE).then(() => done(), done) })
      test('fake timers', async () => { jest.useFakeTimers(); await assert(TRUE); jest.useRealTimers() })
      test.concurrent('one of two', () => assert(TRUE))
      test.concurrent('two of two', () => assert(TRUE))
      test.failing('expected', () => assert(FALSE))
      test.failing('expected and caught', () => assert(FALSE).catch(() => {}))
      test.failing('expected, but passes', () => assert(TRUE))
      test.failing('expected, but broken', () => mobile.task('Buy a hat', { maxActions: 0 }))
      test('own step', () => step('Look', () => assert(TRUE)))
      test('webdriver', async () => { expect(await $('//*[@text="Backpack"]').getText()).toBe('Backpack') })
      test('times out', async () => { await sleep(600); await mobile.task('Tap "Cart"') }, 300)
      test('after a time-out', async () => { await sleep(1000); await assert(TRUE) })
      describe('set up', () => {
        beforeAll(() => assert(FALSE).catch(() => {}))
        test('after a red beforeAll', () => {})
      })`,
    'b.spec.js': `${SPEC}
      jest.retryTimes(1)
      let tries = 0, others = 0
      ${START}
      ${meet('b', 'a')}
      test('flaky', () => assert(tries++ ? TRUE : FALSE))
      test('fails, and is then unchecked', () => assert(others++ ? FREE : FALSE))
      test('secret', () => { secret('hunter2-x'); console.log('pin hunter2-x'); expect('hunter2-x').toBe('') })
      afterAll(() => assert.soft(FALSE))`,
    'typo.spec.md': '# Typo\n- Go\n- asert: it went\n',
    'unit.test.js': `test('unit', () => { expect(1).toBe(1) })`,
  })
  let run
  beforeAll(async () => (run = await project.jest()), 240_000)
  afterAll(() => project.remove())

  test.each([
    ['a meets b', 'passed'],
    ['b meets a', 'passed'],
    ['unchecked', 'pending'],
    ['inconclusive', 'failed', /^InconclusiveError/],
    ['longer than five seconds', 'passed'],
    ['done', 'passed'],
    ['fake timers', 'passed'],
    ['one of two', 'passed'],
    ['two of two', 'passed'],
    ['expected', 'passed'],
    ['expected and caught', 'passed'],
    ['expected, but passes', 'failed', /supposed to fail/],
    ['expected, but broken', 'failed', /"maxActions" of mobile.task\(\) must be/],
    ['webdriver', 'passed'],
    ['times out', 'failed', /Exceeded timeout/],
    ['after a time-out', 'passed'],
    ['after a red beforeAll', 'failed', /Nothing like it/],
    ['flaky', 'passed'],
    ['fails, and is then unchecked', 'failed', /^UncheckedError/],
    ['unit', 'passed'],
  ])('%s: %s', (name, status, message) => {
    expect(run.test(name)).toMatchObject({ status, failureMessages: message ? [expect.stringMatching(message)] : [] })
    expect(run.allureOf(name).status).toMatch({ passed: 'passed', pending: 'skipped', failed: /failed|broken/ }[status])
  })

  test('each file has a device of its own', () => {
    expect([project.read('a'), project.read('b')].toSorted()).toEqual(['0', '1'])
  })

  test('the summary names what was flaky, and what needs a model', () => {
    expect(run.output).toMatch(/Flaky +b.spec.js > flaky: passed on attempt 2/)
    expect(run.output).toContain('a.spec.js > unchecked: assert: the shop looks inviting (no model and no recording)')
  })

  test('Allure shows one result a test, with its earlier attempt, and sentences inside a step of its own', () => {
    expect(run.allure.filter(({ name }) => name === 'flaky')).toHaveLength(1)
    expect(run.allureOf('flaky').steps[0].name).toBe('Attempt 1 of 2: failed')
    expect(run.allureOf('own step').steps).toMatchObject([{ name: 'Look', steps: [{ name: /Backpack/ }] }])
  })

  test('a red afterAll and a mistake in Markdown fail their files, in Allure too', () => {
    expect(run.allureOf('b.spec.js').statusDetails.message).toContain('Nothing like it')
    expect(run.allureOf('typo.spec.md').statusDetails.message).toContain('typo.spec.md:3: "asert" is not a keyword')
  })

  test('a secret is in nothing that is printed or written', () => {
    const written = project.files().filter((path) => /^(allure-results|jest\.json)/.test(path))
    expect([run.output, ...written.map(project.read)].join('\n')).not.toContain('hunter2')
    expect(run.output).toContain('pin ‹secret')
  })
})

describe('with a recording', () => {
  const RECORDING = '__recordings__/a.spec.js.yaml'
  const OLD = 'version: 1\ntests:\n  - test: gone\n    entries:\n      - task: Old\n        steps: []\n'
  const project = jestProject({
    'jest.config.js': jestConfig({ options: `${QUICK}, timeouts: { check: 0, target: 20_000, dwell: 0 }` }),
    'a.spec.js': `${SPEC}
      test('taps', async () => { await mobile.task('Tap "Search products"'); if (process.env.FREE) await assert(FREE) })`,
    [RECORDING]: OLD,
  })
  afterAll(() => project.remove())

  test('--ci writes none and fails an unchecked test, also with --bail', async () => {
    const run = await project.jest(['--ci', '--bail'], { FREE: '1' })
    expect(run.output).toContain('UncheckedError')
    expect(run.output).toContain('`jest -u` removes it')
    expect(run.allure.map(({ name }) => name)).toEqual(['taps'])
    expect([run.exitCode, project.read(RECORDING)]).toEqual([1, OLD])
  })

  test('a run that checked nothing fails, also with --forceExit', async () => {
    const run = await project.jest(['--forceExit'], { FREE: '1' })
    expect([run.test('taps').status, run.exitCode]).toEqual(['pending', 1])
    expect(run.output).toContain('every phone test was unchecked')
  })

  test('-u records anew and removes what is obsolete', async () => {
    expect((await project.jest(['-u'])).exitCode).toBe(0)
    expect(project.read(RECORDING).match(/- test: .*/g)).toEqual(['- test: taps'])
  })
})
