import { afterAll, beforeAll, expect, test } from 'vitest'
import { config, createProject } from '../support/inline.ts'
import { codesOf, SPEC } from './shop.ts'

// Longer than `expect` prints, with characters that formats escape.
const PASSWORD = 'Xq7-wombat "trellis" & 0123456789-0123456789-0123456789'

const files = {
  'vitest.config.ts': config({
    head: `import { BaseSequencer } from 'vitest/node'
      class ByName extends BaseSequencer {
        async sort(files) { return files.toSorted((a, b) => a.moduleId.localeCompare(b.moduleId)) }
      }`,
    options: 'timeouts: { dwell: 0 }',
    test: `pool: 'threads', isolate: false, maxWorkers: 1, sequence: { sequencer: ByName }`,
  }),

  'helper.ts': `export * from 'vitest-android'`,

  '1-hooks.spec.ts': `${SPEC.replace(`'vitest-android'`, `'./helper.ts'`)}
    const seen = []
    beforeAll(async () => {
      seen.push(mobile.device)
      await mobile.task(OPEN_CART)
      await assert(IN_CART)
      return () => assert(TRUE)
    })
    beforeEach(async () => { await assert(TRUE) })
    test('is reset after beforeAll', async () => {
      expect(await mobile.read('text matching /^{start}pack$/', { params: { start: 'Back' } })).toBe('Backpack')
      expect(seen).toEqual([{ serial: expect.any(String), index: 0 }])
      expect('_wdioGlobals' in globalThis).toBe(false)
    })
    describe.concurrent('concurrent', { meta: { androidReset: 'none' } }, () => {
      let running = 0
      beforeEach(() => mobile.task('Hide the keyboard').then(() => {}))
      test.each([1, 2, 3])('twin', { timeout: 2000 }, async () => {
        expect(++running).toBe(1)
        await sleep(700)
        running--
      })
    })`,

  '2-webdriver.spec.ts': `
    import { beforeAll, test } from 'vitest'
    import { $, $$, driver, expect } from '@wdio/globals'
    beforeAll(() => $('~Cart').waitForExist())
    test('WebdriverIO alone', async () => {
      await expect($('~Cart')).toBeDisplayed()
      await expect($$('~Cart')).toBeElementsArrayOfSize(1)
      expect(driver.options.connectionRetryCount).toBe(0)
    })`,

  '3-both.spec.ts': `${SPEC}
    import { $, driver } from '@wdio/globals'
    let late, firstSession
    test('the agent sees what WebdriverIO did', async () => {
      await assert(TRUE)
      await $('~Cart').click()
      await assert(IN_CART)
      late = new Promise((resolve) => (globalThis.goOn = resolve)).then(() => driver.back()).catch((error) => error.message)
    })
    test('a command after its test is refused', { meta: { androidReset: 'none' } }, async () => {
      globalThis.goOn()
      expect(await late).toMatch(/timed out or ended/)
      await assert(IN_CART)
    })
    test('loses its session', async () => {
      firstSession = driver.sessionId
      await driver.deleteSession()
      await assert(TRUE)
    })
    test('both get the new session', async () => {
      expect(driver.sessionId).not.toBe(firstSession)
      await $('~Cart').click()
      await assert(IN_CART)
    })`,

  '4-unit.test.ts': `import { test } from 'vitest'\ntest('a unit test in the same worker', () => {})`,

  '5-markdown.spec.md': `# Shop\n## In Markdown\n- Hide the keyboard\n  - assert: "Backpack" is visible\n`,

  '6-secrets.spec.ts': `${SPEC}
    const password = secret(process.env.SHOP_PASSWORD)
    test('types a secret', async () => {
      await mobile.task('Open the link "shop://sign-in", then type "{password}" into "Email"', { params: { password } })
      console.log('logged', process.env.SHOP_PASSWORD, { nested: process.env.SHOP_PASSWORD })
      expect.soft(process.env.SHOP_PASSWORD).toBe('Xq8')
      expect.soft({ password: process.env.SHOP_PASSWORD }).toEqual({})
      await assert('"{password} and more" is visible', { params: { password }, timeout: 0 })
    })
    describe('a hook', () => {
      beforeAll(() => { throw new Error('outer', { cause: new Error(process.env.SHOP_PASSWORD) }) })
      test('never runs', () => {})
    })`,
}

let project
let run
beforeAll(async () => {
  project = createProject(files)
  run = await project.run(['--reporter=junit', '--outputFile.junit=junit.xml'], { SHOP_PASSWORD: PASSWORD })
}, 300_000)
afterAll(() => project.remove())

test.each([
  'is reset after beforeAll',
  'WebdriverIO alone',
  'the agent sees what WebdriverIO did',
  'a command after its test is refused',
  'both get the new session',
  'In Markdown',
])('%s', (name) => {
  const { state, errors, meta } = run.test(name)
  expect([state, errors, meta.android.outcome]).toEqual(['passed', [], 'passed'])
})

test('hooks and their clean-ups have the phone, through a helper module too', () => {
  expect(run.modules.find(({ file }) => file === '1-hooks.spec.ts')).toMatchObject({ state: 'passed', errors: [] })
})

test('concurrent tests take turns, and the wait is not part of their time-out', () => {
  expect(run.tests.filter(({ name }) => name === 'twin').map(({ state }) => state)).toEqual([
    'passed',
    'passed',
    'passed',
  ])
})

test('tests with one name are recorded apart, and so is a hook', () => {
  const recordings = project.read('__recordings__/1-hooks.spec.ts.yaml')
  for (const name of ['beforeAll', 'twin', 'twin (2)', 'twin (3)']) expect(recordings).toContain(`${name}\n`)
})

test('a lost session breaks only its own test', () => {
  expect(codesOf(run.test('loses its session'))).toEqual(['ANDROID_BROKEN'])
})

test('a unit test gets no phone, even in a worker that has loaded the package', () => {
  expect(run.test('a unit test in the same worker')).toMatchObject({ state: 'passed' })
  expect(run.test('a unit test in the same worker').meta.android).toBeUndefined()
})

test('a secret is in no output and no file', () => {
  expect(codesOf(run.test('types a secret'))).toEqual(['ANDROID_FAILED', 'AssertionError', 'AssertionError'])
  expect(run.output).toContain('logged ‹secret 1›')
  expect(run.output).toContain('Caused by: Error: ‹secret 1›')
  expect(run.output).not.toContain('wombat')
  expect(project.files().filter((path) => project.read(path).includes('wombat'))).toEqual([])
})
