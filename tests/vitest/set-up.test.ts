import { chmodSync } from 'node:fs'
import { describe, expect, onTestFinished, test } from 'vitest'
import { createProject } from '../support/inline.ts'

function run(files, args = [], env = {}) {
  const project = createProject(files)
  onTestFinished(() => project.remove())
  return project.run(args, env)
}

const HEAD = `
import { defineConfig } from 'vitest/config'
import { android } from 'vitest-android/plugin'
`
const config = ({ options = '', test = '' }) =>
  `${HEAD} export default defineConfig({ plugins: [android({ ${options} })], test: { ${test} } })`
const UNIT = `
import { test } from 'vitest'
test('unit', ({ task }) => void (task.meta.timeout = task.timeout))
`
const SPEC = `
import { test } from 'vitest'
import { assert } from 'vitest-android'
test('on the phone', () => assert('"Shop" is visible'))
`
const NEVER_STARTS = `devices: [{ start() { throw new Error('a phone was asked for') } }]`

test("a unit test starts nothing, and the user's settings, setup files and reporters stay", async () => {
  const project = createProject({
    'vitest.config.ts': config({ options: NEVER_STARTS, test: `setupFiles: './setup.ts', testTimeout: 7777` }),
    'setup.ts': `globalThis.wasSetUp = true`,
    'unit.test.ts': `${UNIT}
      import { expect } from 'vitest'
      test('is set up', () => expect(globalThis.wasSetUp).toBe(true))
      let release
      test.concurrent('waits for its sibling', () => new Promise((resolve) => (release = resolve)))
      test.concurrent('runs beside it', () => new Promise((resolve) => setTimeout(resolve, 50)).then(() => release()))`,
  })
  onTestFinished(() => project.remove())
  const result = await project.run(['--reporter=junit', '--outputFile.junit=junit.xml'])

  expect(result.tests.map(({ state }) => state)).toEqual(['passed', 'passed', 'passed', 'passed'])
  expect(result.exitCode).toBe(0)
  expect(result.test('unit').meta.timeout).toBe(7777)
  expect(result.test('unit').meta.android).toBeUndefined()
  expect(project.read('junit.xml')).toContain('name="is set up"')
  expect(project.exists('.vitest-android')).toBe(false)
})

test('inside projects, only its own project changes; elsewhere a call says what to do', async () => {
  const result = await run({
    'vitest.config.ts': `${HEAD}
      export default defineConfig({ test: { projects: [
        { test: { name: 'plain', include: ['plain/*.test.ts'] } },
        { plugins: [android({ model: 'relay', ${NEVER_STARTS} })], test: { name: 'phone', include: ['phone/*.test.ts'] } },
      ] } })`,
    'plain/unit.test.ts': UNIT.replace(`'unit'`, `'plain unit'`),
    'plain/stray.test.ts': SPEC,
    'phone/unit.test.ts': UNIT,
    'phone/top-level.test.ts': `import { mobile } from 'vitest-android'\nawait mobile.task('Press back')`,
  })

  expect(result.test('plain unit').meta.timeout).toBe(5000)
  expect(result.test('unit').meta.timeout).toBe(6 * 3_600_000)
  expect(result.test('on the phone').errors[0].message).toMatch(/plugins: \[android\(.*inside the project/s)
  const [error] = result.modules.find(({ file }) => file === 'phone/top-level.test.ts').errors
  expect(error.message).toMatch(/mobile\.task\(\) was called outside a test\. Move it into test\(\)/)
})

test('at the root of projects that inherit it, it works in them', async () => {
  const result = await run({
    'vitest.config.ts': config({
      options: NEVER_STARTS,
      test: `projects: [{ extends: true, test: { name: 'heir' } }]`,
    }),
    'a.spec.ts': SPEC,
    'unit.test.ts': UNIT,
  })
  expect(result.test('on the phone').errors[0].message).toContain('a phone was asked for')
  expect(result.test('unit').meta.timeout).toBe(900_000)
})

test('at the root of projects that do not inherit it, it says so', async () => {
  const { exitCode, output } = await run({
    'vitest.config.ts': `${HEAD}
      export default defineConfig({ plugins: [android()], test: { projects: ['specs'] } })`,
    'specs/a.spec.ts': SPEC,
  })
  expect(exitCode).toBe(1)
  expect(output).toContain('Move it into the `plugins` of the project')
})

test('there is a worker a device, beside other projects too, unless the user chose a number', async () => {
  const files = (root) => ({
    'vitest.config.ts': `${HEAD}
      const devices = Array.from({ length: 500 }, (_, index) => 'serial-' + index)
      const show = { name: 'show', configureVitest({ vitest, project }) {
        const onTestRunEnd = () => console.log('workers:', project.config.maxWorkers ?? vitest.config.maxWorkers)
        vitest.config.reporters.push({ onTestRunEnd })
      } }
      export default defineConfig({ test: { ${root}, projects: [
        { test: { name: 'plain' } },
        { plugins: [android({ devices }), show], test: { name: 'phone' } },
      ] } })`,
    'unit.test.ts': UNIT,
  })
  const [usual, oneAtATime] = await Promise.all([run(files('allowOnly: false')), run(files('maxWorkers: 1'))])

  expect(usual.output).toContain('workers: 500\n')
  expect(usual.exitCode).toBe(0)
  expect(oneAtATime.output).toContain('workers: 1\n')
})

describe('a message says what to do', () => {
  test('for a bad option', async () => {
    const { exitCode, output } = await run({
      'vitest.config.ts': config({ options: `profile: 'fast'` }),
      'a.spec.ts': SPEC,
    })
    expect(exitCode).toBe(1)
    expect(output).toMatch(/profile: .*"pro"\|"flash"/)
  })

  test('with no device', async () => {
    const project = createProject({
      'vitest.config.ts': config({}),
      'a.spec.ts': SPEC,
      'sdk/platform-tools/adb': '#!/bin/sh\necho "List of devices attached"',
    })
    onTestFinished(() => project.remove())
    chmodSync(`${project.root}/sdk/platform-tools/adb`, 0o755)
    const result = await project.run([], { ANDROID_HOME: `${project.root}/sdk` })

    expect(result.test('on the phone').errors[0].message).toMatch(/^No Android device is connected\. Start an emulator/)
  })

  test('with no adb, in each phone test, while unit tests pass', async () => {
    const files = {
      'vitest.config.ts': config({}),
      'a.spec.ts': `${SPEC}\ntest.fails('expected to fail', () => assert('"Nothing" is visible'))`,
      'unit.test.ts': UNIT,
    }
    const result = await run(files, [], { PATH: '' })

    expect(result.test('on the phone').errors).toMatchObject([
      { code: 'ANDROID_USAGE', message: expect.stringContaining('adb was not found. Install') },
    ])
    expect(result.allureOf('on the phone').status).toBe('broken')
    expect(result.test('expected to fail').state).toBe('failed')
    expect(result.test('unit').state).toBe('passed')
  })
})
