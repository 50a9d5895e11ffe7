import { mkdirSync, mkdtempSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import type { Case, Step } from './plan.ts'

export const SHOP = 'com.example.shop'
const TESTS_IN_A_FILE = 50
const REPO = resolve(import.meta.dirname, '../..')

/** Source text for a process's live heap, in MB. */
const HEAP = `
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
setFlagsFromString('--expose-gc')
const collectGarbage = runInNewContext('gc')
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

/** Writes a user's project that runs these cases, and gives its folder. */
export function writeProject(cases: Case[], serials: string[], cueClient: string): string {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'soak-')))
  mkdirSync(join(root, 'node_modules'))
  mkdirSync(join(root, 'tmp'))
  symlinkSync(REPO, join(root, 'node_modules/vitest-android'))
  symlinkSync(join(REPO, 'node_modules/vitest'), join(root, 'node_modules/vitest'))
  writeFileSync(join(root, 'package.json'), '{ "type": "module" }')
  symlinkSync(process.execPath, join(root, 'node'))
  writeFileSync(join(root, 'node-with-gauge'), NODE_WITH_GAUGE, { mode: 0o755 })
  writeFileSync(join(root, 'appium-gauge.js'), appiumGaugeText(cueClient))
  writeFileSync(join(root, 'vitest.config.js'), configText(serials, cueClient))
  for (let first = 0; first < cases.length; first += TESTS_IN_A_FILE) {
    const text = specText(cases.slice(first, first + TESTS_IN_A_FILE), cueClient)
    writeFileSync(join(root, `from-${first + 1}.spec.js`), text)
  }
  return root
}

function appiumGaugeText(cueClient: string): string {
  return `
${HEAP}
${cueClient}
setInterval(() => cue('appiumHeap', process.pid, heap()), 5000).unref()`
}

function configText(serials: string[], cueClient: string): string {
  const options = {
    app: { package: SHOP, reset: 'clear' },
    devices: serials,
    timeouts: { check: 2000, target: 4000, dwell: 200, model: 5000 },
  }
  return `
import { android } from 'vitest-android/plugin'
${HEAP}
${cueClient}
process.execPath = process.cwd() + '/node-with-gauge'
let ended = 0
const gauge = { onTestCaseResult: () => (++ended % 5 === 0 ? cue('mainHeap', heap()) : undefined) }
export default {
  plugins: [android(${JSON.stringify(options)})],
  test: { reporters: ['dot', ['json', { outputFile: 'results.json' }], gauge] },
}`
}

function specText(cases: Case[], cueClient: string): string {
  const stepText = ({ call, sentence }: Step, index: number): string => `
  await cue('step', task.name, ${index})
  await ${call === 'task' ? 'mobile.task' : call}(${JSON.stringify(sentence)})`
  const tests = cases.map(
    ({ name, steps }) => `test(${JSON.stringify(name)}, async ({ task }) => {${steps.map(stepText).join('')}\n})`,
  )
  return `
import { afterEach, beforeEach, test } from 'vitest'
import { assert, mobile } from 'vitest-android'
${HEAP}
${cueClient}
beforeEach(async ({ task }) => {
  // Here no screenshot is on its way to the disk.
  await cue('workerHeap', task.file.name, heap())
  await cue('begin', task.name, mobile.device.serial)
})
afterEach(({ task }) => cue('end', task.name))
${tests.join('\n')}`
}
