import { chmodSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { x } from 'tinyexec'
import { expect, onTestFinished, test } from 'vitest'
import { createProject } from '../support/inline.ts'

const configWith = (options) => `
import { writeFileSync } from 'node:fs'
import { android } from 'vitest-android/plugin'
const phone = { async start() { writeFileSync('asked', ''); throw new Error('There is no phone.') } }
export default { plugins: [android({ devices: [phone] })], test: { ${options} } }
`
const SPEC = `
import { existsSync, writeFileSync } from 'node:fs'
import { test } from 'vitest'
import { assert } from 'vitest-android'
writeFileSync('was-asked', String(existsSync('asked')))
test('on the phone', () => assert('"Shop" is visible'))
`

test.each([
  ['before its spec is loaded', '', 'true'],
  ['not before a global setup, which may build the app', `globalSetup: './setup.ts'`, 'false'],
])('a phone is asked for %s, and its test is told why there is none', async (_, options, wasAsked) => {
  const files = { 'vitest.config.ts': configWith(options), 'setup.ts': 'export default () => {}', 'a.spec.ts': SPEC }
  const project = createProject(files)
  onTestFinished(() => project.remove())
  const result = await project.run()
  expect(project.read('was-asked')).toBe(wasAsked)
  expect(result.test('on the phone').errors[0].message).toContain('There is no phone.')
})

test.each([
  ['before the run where all specs want a phone', {}, 1],
  ['not before the run beside a unit test', { 'unit.test.ts': `test('unit', () => {})` }, 0],
])('Appium starts %s, and leaves nothing behind', async (_, more, count) => {
  const project = createProject({
    'vitest.config.ts': `
      import { readdirSync, writeFileSync } from 'node:fs'
      import { android } from 'vitest-android/plugin'
      const onInit = () => writeFileSync('at-init', JSON.stringify(readdirSync('tmp')))
      export default { plugins: [android(), { name: 'spy', configureVitest: ({ vitest }) => vitest.config.reporters.push({ onInit }) }] }`,
    'sdk/platform-tools/adb': '#!/bin/sh\necho "List of devices attached"',
    'tmp/keep': '',
    'a.spec.ts': SPEC,
    ...more,
  })
  onTestFinished(() => project.remove())
  const [sdk, tmp] = ['sdk', 'tmp'].map((name) => join(project.root, name))
  chmodSync(join(sdk, 'platform-tools/adb'), 0o755)
  const result = await project.run([], { ANDROID_HOME: sdk, TMPDIR: tmp })

  const homesIn = (names) => names.filter((name) => name.startsWith('vitest-android-appium-'))
  expect(homesIn(JSON.parse(project.read('at-init')))).toHaveLength(count)
  expect(result.test('on the phone').errors[0].message).toContain('No Android device is connected.')
  expect(homesIn(readdirSync(tmp))).toEqual([])
})

test('the plugin and a session load nothing that only some runs need', async () => {
  const hook = `import { writeSync } from 'node:fs'
    export const load = (url, context, next) => (writeSync(1, url + '\\n'), next(url, context))`
  const entries = ['vitest/node/index.js', 'vitest/node/project-run.js', 'session/phone-file.js'].map(
    (path) => pathToFileURL(join(import.meta.dirname, '../../dist/src', path)).href,
  )
  const script = `(await import('node:module')).register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(hook)}`)})
    for (const entry of ${JSON.stringify(entries)}) await import(entry)`
  const { stdout } = await x(process.execPath, ['--input-type=module', '-e', script], { throwOnError: true })
  const loaded = stdout.split('\n')
  expect(loaded).toEqual(expect.arrayContaining(entries))
  const optional =
    /\/src\/(formats\/maestro|studio|mcp)\/|\/node_modules\/[^?]*(quickjs|re2js|pixelmatch|tesseract|webdriverio|openai)/
  expect(loaded.filter((url) => optional.test(url))).toEqual([])
})
