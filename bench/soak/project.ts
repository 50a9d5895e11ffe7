import { mkdirSync, mkdtempSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import type { Case, Runner } from './plan.ts'
import type { Step } from './scenarios.ts'

export const SHOP = 'com.example.shop'
const TESTS_IN_A_FILE = 50
const REPO = resolve(import.meta.dirname, '../..')

/** Source text for a process's live heap, in MB. */
const HEAP = `
process.getBuiltinModule('v8').setFlagsFromString('--expose-gc')
const collectGarbage = process.getBuiltinModule('vm').runInNewContext('gc')
function heap() {
  collectGarbage()
  // Buffers are freed in the background, which the next collection waits for.
  collectGarbage()
  const { heapUsed, external } = process.memoryUsage()
  return (heapUsed + external) / 2 ** 20
}`

/** Stands in for Node. Appium, the one child that is started with `-e`, gets no NODE_OPTIONS to load a gauge by. */
const NODE_WITH_GAUGE = `#!/bin/sh
if [ "$1" = -e ]; then set -- --import "$(dirname "$0")/appium-gauge.js" "$@"; fi
exec "$(dirname "$0")/node" "$@"`

/** What a runner writes, from the project's folder. */
export function filesOf(runner: Runner): { results: string; allure: string; output: string } {
  const name = runner.toLowerCase()
  return { results: `${name}-results.json`, allure: `${name}-allure`, output: `${name}.log` }
}

/** Writes a user's project that runs these cases, and gives its folder. */
export function writeProject(cases: Case[], serials: string[], cueClient: string): string {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'soak-')))
  mkdirSync(join(root, 'node_modules'))
  mkdirSync(join(root, 'tmp'))
  symlinkSync(REPO, join(root, 'node_modules/vitest-android'))
  for (const name of ['vitest', 'jest']) symlinkSync(join(REPO, 'node_modules', name), join(root, 'node_modules', name))
  writeFileSync(join(root, 'package.json'), '{ "type": "module" }')
  symlinkSync(process.execPath, join(root, 'node'))
  writeFileSync(join(root, 'node-with-gauge'), NODE_WITH_GAUGE, { mode: 0o755 })
  writeFileSync(join(root, 'appium-gauge.js'), appiumGaugeText(cueClient))
  writeFileSync(join(root, 'vitest.config.js'), vitestConfigText(serials, cueClient))
  writeFileSync(join(root, 'jest.config.cjs'), jestConfigText(serials))
  for (const [runner, extension] of [
    ['Vitest', 'js'],
    ['Jest', 'cjs'],
  ] as const) {
    const own = cases.filter((each) => each.runner === runner)
    const size = Math.ceil(own.length / countFiles(own.length, serials.length))
    for (let first = 0; first < own.length; first += size) {
      const text = specText(runner, own.slice(first, first + size), cueClient)
      writeFileSync(join(root, `from-${first + 1}.spec.${extension}`), text)
    }
  }
  return root
}

/** As many for each phone, as far as each file can still be long enough to show a trend in its worker's heap. */
function countFiles(tests: number, phones: number): number {
  const most = Math.floor(tests / TESTS_IN_A_FILE) || phones
  return most > phones ? most - (most % phones) : most
}

function appiumGaugeText(cueClient: string): string {
  return `
${HEAP}
${cueClient}
setInterval(() => cue('appiumHeap', process.pid, heap()), 5000).unref()`
}

function optionsText(runner: Runner, serials: string[]): string {
  return JSON.stringify({
    app: { package: SHOP, reset: 'clear' },
    devices: serials,
    timeouts: { check: 2000, target: 4000, dwell: 200, model: 5000 },
    allure: { resultsDir: filesOf(runner).allure },
  })
}

function vitestConfigText(serials: string[], cueClient: string): string {
  return `
import { android } from 'vitest-android/plugin'
${HEAP}
${cueClient}
process.execPath = process.cwd() + '/node-with-gauge'
let ended = 0
const gauge = { onTestCaseResult: () => (++ended % 5 === 0 ? cue('mainHeap', heap()) : undefined) }
export default {
  plugins: [android(${optionsText('Vitest', serials)})],
  test: {
    include: ['*.spec.js'],
    reporters: ['default', ['json', { outputFile: '${filesOf('Vitest').results}' }], gauge],
  },
}`
}

function jestConfigText(serials: string[]): string {
  return `
const { android } = require('vitest-android/jest')
process.execPath = process.cwd() + '/node-with-gauge'
module.exports = { ...android(${optionsText('Jest', serials)}), testMatch: ['**/*.spec.cjs'], transform: {} }`
}

const SPEC_HEADS: Record<Runner, string> = {
  Vitest: `
import { afterEach, beforeEach, expect, test } from 'vitest'
import { assert, mobile, secret } from 'vitest-android'`,
  Jest: `const { assert, mobile, secret } = require('vitest-android')`,
}

function stepText({ call, sentence }: Step, index: number): string {
  const isSecret = sentence.includes('{password}')
  const options = isSecret ? ', { params: { password: secret(process.env.SHOP_PASSWORD) } }' : ''
  return `
  await cue('step', name(), ${index})
  await ${call === 'task' ? 'mobile.task' : call}(${JSON.stringify(sentence)}${options})
  ${isSecret ? `console.log('Typed', process.env.SHOP_PASSWORD)` : ''}`.trimEnd()
}

function specText(runner: Runner, cases: Case[], cueClient: string): string {
  const tests = cases.map(
    ({ name, steps }) => `test(${JSON.stringify(name)}, async () => {${steps.map(stepText).join('')}\n})`,
  )
  return `
${SPEC_HEADS[runner]}
${HEAP}
${cueClient}
const name = () => expect.getState().currentTestName
beforeEach(async () => {
  // Here no screenshot is on its way to the disk.
  await cue('workerHeap', '${runner}', expect.getState().testPath, heap())
  await cue('begin', name(), mobile.device.serial)
})
afterEach(() => cue('end', name()))
${tests.join('\n')}`
}
