import { join } from 'node:path'
import { createJiti } from 'jiti'
import { expect, onTestFinished, test } from 'vitest'
import { newcomersProject } from './command.ts'

const WITH_JEST = '{ "devDependencies": { "jest": "30" } }'

async function init(files) {
  const project = newcomersProject({ 'package.json': WITH_JEST, ...files })
  onTestFinished(() => project.remove())
  const { stdout } = await project.cli(['init', '--app', 'com.example.notes', '--json'])
  const load = (name) =>
    createJiti(project.root, { fsCache: false }).import(join(project.root, name), { default: true })
  return { ...project, ...JSON.parse(stdout), load }
}

test.for([
  ['jest.config.js', "'use strict';\r\n/** @type {object} */\r\nmodule.exports = {\r\n  verbose: true,\r\n};\r\n"],
  ['jest.config.mjs', 'export default { verbose: true }'],
  [
    'jest.config.ts',
    "import type { Config } from 'jest'\nconst config: Config = {\n  // runner: 'x',\n  verbose: true }\nexport default config",
  ],
])('android() is added to %s, whose own settings stay', async ([name, text]) => {
  const project = await init({ [name]: text })
  expect(project).toMatchObject({ changed: [name], created: ['specs/first.spec.md', '.gitignore'] })
  expect(await project.load(name)).toMatchObject({ verbose: true, runner: expect.stringContaining('runner.mjs') })
  expect(JSON.parse((await project.cli(['init', '--json'])).stdout)).toMatchObject({ changed: [], created: [] })
})

test('settings in package.json move into the new config', async () => {
  const project = await init({ 'package.json': '{\n\t"name": "app",\n\t"jest": { "verbose": true }\n}\n' })
  expect(project.read('package.json')).toBe('{\n\t"name": "app"\n}\n')
  expect(await project.load('jest.config.js')).toMatchObject({ verbose: true, id: expect.any(String) })
})

test.each([
  ['jest.config.js', "module.exports = { projects: ['a', 'b'] }"],
  ['jest.config.js', 'module.exports = async () => ({})'],
  ['jest.config.json', '{}'],
])('%s is kept when it says %s, and the lines to add are given', async (name, text) => {
  const project = await init({ [name]: text })
  expect(project.read(name)).toBe(text)
  expect(project.advice).toContain("...android({\n    app: { package: 'com.example.notes' },")
})

test('a project that has Vitest too gets a Vitest config', async () => {
  const { created } = await init({ 'package.json': '{ "devDependencies": { "jest": "30", "vitest": "4" } }' })
  expect(created).toContain('vitest.config.mts')
})
