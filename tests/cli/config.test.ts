import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { optionsOf } from '../../src/cli/flags.ts'
import { newcomersProject } from './command.ts'

const OPTIONS = `{
  app: { package: 'com.example.notes', apk: 'notes.apk', reset: 'clear' },
  devices: ['emulator-5556'],
  model: 'openai/large',
  models: { checker: 'openai/small' },
  profile: 'flash',
  timeouts: { check: 123 },
}`
const configOf = (exported) => `import { android } from 'vitest-android/plugin'\nexport default ${exported}`

function projectWith(files) {
  const project = newcomersProject(files)
  onTestFinished(() => project.remove())
  return project
}

test.each([
  ['vitest.config.ts', `{ plugins: [android(${OPTIONS})] } as object`, '.'],
  ['vite.config.mjs', `async () => ({ root: 'e2e', plugins: [android(${OPTIONS})] })`, 'e2e'],
  ['vitest.config.mts', `{ test: { projects: [{ plugins: [android(${OPTIONS})] }] } }`, '.'],
])('the options come from %s', async (name, exported, folder) => {
  const { root } = projectWith({ [name]: configOf(exported) })
  expect(await optionsOf({}, root)).toMatchObject({
    app: { package: 'com.example.notes', apk: join(root, folder, 'notes.apk'), reset: 'clear' },
    devices: ['emulator-5556'],
    profile: 'flash',
    timeouts: { check: 123 },
  })
})

test("the options come from Jest's config", async () => {
  const { root } = projectWith({
    'jest.config.js': `module.exports = require('vitest-android/jest').android(${OPTIONS})`,
  })
  expect(await optionsOf({}, root)).toMatchObject({ app: { apk: join(root, 'notes.apk') }, profile: 'flash' })
})

test.each([
  [
    { profile: 'pro', device: 'A' },
    { profile: 'pro', devices: ['A'], model: 'openai/large' },
  ],
  [{ reset: 'none' }, { app: { package: 'com.example.notes', apk: expect.any(String), reset: 'none' } }],
  [{ app: 'com.example.bank' }, { app: { package: 'com.example.bank' } }],
  [{ demo: true }, { app: { package: 'com.example.shop' }, devices: [expect.any(Object)] }],
  [{ model: 'none' }, { model: false, models: undefined }],
  [{ config: false }, { app: {} }],
])('the flags %j win', async (flags, expected) => {
  const { root } = projectWith({ 'vitest.config.ts': configOf(`{ plugins: [android(${OPTIONS})] }`) })
  expect(await optionsOf(flags, root)).toEqual(expect.objectContaining(expected))
})

test('a config that is broken, missing or without the plugin is named', async () => {
  const { cli } = projectWith({ 'vitest.config.ts': 'export default {', 'unit.config.js': 'module.exports = {}' })
  const errorOf = async (...flags) => JSON.parse((await cli(['run', 'Press back', '--json', ...flags])).stdout).error
  expect(await errorOf()).toMatch(/vitest\.config\.ts could not be loaded.*--no-config/)
  expect(await errorOf('--config', 'e2e.config.ts')).toContain('There is no config at')
  expect(await errorOf('--config', 'unit.config.js')).toContain('does not call android()')
})
