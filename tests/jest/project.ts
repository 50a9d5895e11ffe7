import { existsSync, readdirSync, rmSync, symlinkSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { x } from 'tinyexec'
import { createProject } from '../support/inline.ts'

const modules = resolve(import.meta.dirname, '../../node_modules')

/** A config for the shop on a virtual phone. `options` go into `android()` and `jest` after it, as source text. */
export function jestConfig({ options = '', jest = '', head = '' } = {}) {
  return `
const { android } = require('vitest-android/jest')
const { virtualPhone } = require('vitest-android/virtual')
${head}
module.exports = { ...android({ ...{ app: { package: 'com.example.shop' }, devices: [virtualPhone()] }, ${options} }), ${jest} }`
}

/** The top of a spec that either runner can load, on one line. */
export const SPEC = [
  `const { assert, mobile, secret, verify } = require('vitest-android')`,
  `const PATIENT = { timeout: 20_000 }`,
  `const TRUE = '"Backpack" is visible'`,
  `const FALSE = '"Nothing like it" is visible'`,
  `const UNCLEAR = '"Fleece" is visible'`,
  `const FREE = 'the shop looks inviting'`,
  `const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms))`,
].join('; ')

/** A CommonJS project with Jest. `jest(args, env)` runs it, and `run` still runs Vitest. */
export function jestProject(files) {
  const project = createProject({ 'package.json': '{}' })
  rmSync(join(project.root, 'vitest.config.ts'))
  project.write(files)
  for (const name of ['jest', 'allure-js-commons', 'allure-jest'])
    symlinkSync(join(modules, name), join(project.root, 'node_modules', name))
  const read = (path) => JSON.parse(project.read(path))

  async function jest(args = [], env = {}) {
    rmSync(join(project.root, 'jest.json'), { force: true })
    const own = ['--json', '--outputFile=jest.json', '--cacheDirectory=node_modules/.cache', '--no-watchman']
    const { exitCode, stdout, stderr } = await x(
      process.execPath,
      [join(modules, 'jest/bin/jest.js'), ...args, ...own],
      {
        nodePath: false,
        nodeOptions: { cwd: project.root, env: { FORCE_COLOR: '0', NODE_ENV: undefined, VITEST: undefined, ...env } },
      },
    )
    const output = stdout + stderr
    const files = project.exists('jest.json') ? read('jest.json').testResults : []
    const tests = files.flatMap((file) => file.assertionResults)
    const results = join(project.root, 'allure-results')
    const allure = (existsSync(results) ? readdirSync(results) : [])
      .filter((name) => name.endsWith('-result.json'))
      .map((name) => read(`allure-results/${name}`))
    const find = (items, field, name) => {
      const found = items.find((item) => item[field] === name)
      if (!found) throw new Error(`The run has no result named "${name}". It printed:\n${output}`)
      return found
    }
    const test = (name) => find(tests, 'title', name)
    return { exitCode, output, files, tests, allure, test, allureOf: (name) => find(allure, 'name', name) }
  }
  return { ...project, jest }
}
