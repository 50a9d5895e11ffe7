// None of these needs a phone.
import { expect, onTestFinished, test } from 'vitest'
import { jestConfig, jestProject, SPEC } from './project.ts'

const PHONE_SPEC = { 'a.spec.js': `${SPEC}\ntest('a', () => assert(TRUE))` }
const UNIT = { 'unit.test.js': `test('unit', () => {})` }

function projectWith(files) {
  const project = jestProject(files)
  onTestFinished(() => project.remove())
  return project
}

test.each([
  ['no android()', 'module.exports = {}', "const { android } = require('vitest-android/jest')"],
  ['a runner after it', jestConfig({ jest: `runner: 'jest-runner'` }), 'remove any `runner` after it'],
  ['an id after it', jestConfig({ jest: `id: 'mine'` }), 'Remove the line that sets `id`'],
  ['a misspelt option', jestConfig({ options: 'devics: []' }), 'unknown option "devics"'],
  [
    'a device that is not there',
    jestConfig({ options: `devices: [{ start() { throw new Error('No phone here') } }]` }),
    'No phone here',
  ],
])('a config with %s says what to do', async (_, config, message) => {
  const run = await projectWith({ 'jest.config.js': config, ...PHONE_SPEC }).jest()
  expect(run.output).toContain(message)
  expect(run.exitCode).toBe(1)
})

test('a testMatch that hides Markdown specs is named', async () => {
  const config = jestConfig({ jest: `testMatch: ['**/*.test.js']` })
  const run = await projectWith({ 'jest.config.js': config, 'a.spec.md': '# A\n- Go', ...UNIT }).jest()
  expect(run.output).toContain("Jest does not find a.spec.md. To run Markdown specs, add '**/*.spec.md' to testMatch.")
  expect(run.exitCode).toBe(0)
})

test("it goes into a project of an ES module config, beside the user's own Allure environment", async () => {
  const run = await projectWith({
    'jest.config.mjs': `import { android } from 'vitest-android/jest'
      export default { projects: [{ ...android(), displayName: 'phone', testEnvironment: 'allure-jest/node' }] }`,
    ...UNIT,
    'outside.test.mjs': `import { mobile } from 'vitest-android'\nawait mobile.task('Go')`,
  }).jest([], { NODE_OPTIONS: '--experimental-vm-modules' })
  expect(run.output).toContain('mobile.task() was called outside a test')
  expect(run.output).not.toContain('Validation Warning')
  expect(run.allure.map(({ name, status }) => `${name} ${status}`).toSorted()).toEqual([
    'outside.test.mjs broken',
    'unit passed',
  ])
})
