// The page of a paused test is in page/sharing.ts.
import { expect, onTestFinished, test } from 'vitest'
import { jestConfig, jestProject, SPEC } from '../jest/project.ts'
import { config, createProject } from '../support/inline.ts'
import { messagesOf, QUICK, SPEC as VITEST_SPEC } from '../vitest/shop.ts'

// A person, who is slower than the limit, and calls Studio as its page does.
const PERSON = `
  const call = (url, name, input) => fetch(url + 'api/' + name, { method: 'POST', body: JSON.stringify(input) })
  for (const stream of [process.stdout, process.stderr]) {
    const write = stream.write.bind(stream)
    stream.write = (text, ...rest) => {
      const [, url] = /Studio is at (http\\S+)/.exec(text) ?? []
      if (url && !text.includes('a limit that stays')) setTimeout(async () => {
        if (text.includes('opens the cart')) await call(url, 'try', { kind: 'task', sentence: 'Tap "Cart"', keep: false })
        await call(url, 'resume', { stepping: false })
      }, 200)
      return write(text, ...rest)
    }
  }`
const SETUP = { head: PERSON, options: `${QUICK}, timeouts: { target: 20_000 }` }
const TESTS = `
  describe('hooks', () => {
    beforeAll(() => look(), 100)
    afterEach(() => look(), 100)
    test('has hooks that pause', () => {})
  })
  test('opens the cart', async () => {
    await look()
    await assert('"Your cart is empty" is visible', PATIENT)
  }, 100)
  test('fails later', async () => {
    await look()
    throw new Error('its own error')
  }, 100)
  test('hangs', () => new Promise(() => {}), 100)`

test('under Vitest, a pause in a helper lifts the time limit of its test or hook, and no other', async () => {
  const project = createProject({
    'vitest.config.ts': config(SETUP),
    'look.ts': `import { mobile } from 'vitest-android'; export const look = async () => { await mobile.pause() }`,
    'a.spec.ts': `${VITEST_SPEC}; import { look } from './look.ts'
      ${TESTS}
      let isCleanedUp = false
      describe('a cleanup', () => {
        beforeEach(() => look().then(() => () => void (isCleanedUp = true)), 100)
        test('has a beforeEach that pauses', ({ onTestFinished }) => onTestFinished(look, 100))
      })
      test('keeps its own timers', { timeout: 0 }, async () => {
        expect(isCleanedUp).toBe(true)
        await Promise.all([sleep(50), look()])
      })
      describe('a limit that stays', () => {
        beforeEach(() => look, 100)
        test('pauses in a cleanup', () => {})
      })`,
  })
  onTestFinished(project.remove)
  const run = await project.run()
  const failed = run.tests.filter(({ state }) => state !== 'passed')
  expect(Object.fromEntries(failed.map((one) => [one.name, messagesOf(one).sort()])), run.output).toEqual({
    'fails later': ['its own error'],
    hangs: ['Test timed out in 100ms.'],
    'pauses in a cleanup': ['Hook timed out in 100ms.', expect.stringContaining('could not lift the time limit')],
  })
})

test('under Jest, a pause in a helper lifts the time limit of its test or hook, and no other', async () => {
  const project = jestProject({
    'jest.config.js': jestConfig(SETUP),
    'look.js': `exports.look = async () => { await require('vitest-android').mobile.pause() }`,
    'a.spec.js': `${SPEC}; const { look } = require('./look.js')
      ${TESTS}`,
  })
  onTestFinished(project.remove)
  const run = await project.jest()
  for (const name of ['has hooks that pause', 'opens the cart'])
    expect(run.test(name).status, run.output).toBe('passed')
  expect(run.test('fails later').failureMessages).toEqual([expect.stringContaining('its own error')])
  expect(run.test('hangs').failureMessages).toEqual([expect.stringContaining('Exceeded timeout of 100 ms')])
})
