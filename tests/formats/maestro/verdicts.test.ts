// The same flows, run as YAML and as the specs that `import` writes, through real Vitest and Appium.
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { virtualPhone } from '../../../fixtures/index.ts'
import { todoMvc, withScript } from '../../../fixtures/web/sites.ts'
import { newcomersProject } from '../../cli/command.ts'
import { useWeb } from '../../support/web.ts'

const CONFIG = `
import { android } from 'vitest-android/plugin'
const maestro = { flows: '.maestro', env: { APP: 'com.example.shop' }, timeouts: { element: Number(process.env.WAIT), optional: 200 } }
export default { plugins: [android({ maestro, timeouts: { dwell: 200 }, model: false })], test: { maxWorkers: 1, isolate: false } }`

const phone = virtualPhone({
  transition: 0,
  instantGestures: true,
  display: { width: 720, height: 1600, density: 320 },
})
const web = useWeb()
const project = newcomersProject({ 'package.json': '{ "type": "module" }', 'vitest.config.ts': CONFIG })
let device

beforeAll(async () => {
  cpSync(join(import.meta.dirname, 'flows'), join(project.root, '.maestro'), { recursive: true })
  expect((await project.cli(['import', '.maestro'])).exitCode).toBe(0)
  device = await phone.start()
})
afterAll(async () => {
  await device?.stop()
  project.remove()
})

async function run(args, wait) {
  const results = await project.run(args, { ...device.env, MAESTRO_EMAIL: 'ada@example.com', WAIT: wait })
  const ran = results.tests.filter(({ state }) => state !== 'skipped')
  const of = (ending) => ran.filter(({ file }) => file.endsWith(ending))
  const verdicts = (tests) =>
    Object.fromEntries(tests.map(({ name, meta, state }) => [name, `${state}: ${meta.android.outcome}`]))
  expect(verdicts(of('.spec.ts')), results.output).toEqual(verdicts(of('.yaml')))
  const lineOf = (name) =>
    /\.maestro\/(\S+:\d+):/.exec(of('.yaml').find((one) => one.name === name).errors[0].stack)?.[1]
  return { ...results, verdicts: verdicts(of('.yaml')), lineOf }
}

test('with intact apps, only the flow that crashes its app is red', async () => {
  phone.install(web.app(await todoMvc('vanillajs')))
  const { verdicts, output, lineOf, test } = await run([], '8000')

  expect(verdicts, output).toEqual({
    'A coupon lowers the total': 'passed: passed',
    'A wrong password is refused': 'passed: passed',
    'Optional steps and conditions': 'passed: passed',
    'A crash is never optional': 'failed: failed',
    'An item is added and counted': 'passed: passed',
  })
  expect(test('A crash is never optional').errors[0].message).toContain('com.example.shop crashed')
  expect(lineOf('A crash is never optional')).toMatch(/^crash.yaml:(9|10)$/)
  expect(output).toMatch(/An optional step did not pass: .*Skip the tour/)
  expect(output).toContain('Try 1 did not pass')
}, 300_000)

test('with broken apps, each flow is red at the line that shows it', async () => {
  phone.set({ bugs: ['wrong-total', 'any-password-accepted'] })
  phone.install(
    web.app(
      withScript(
        await todoMvc('vanillajs'),
        "addEventListener('hashchange', (event) => event.stopImmediatePropagation())",
      ),
    ),
  )
  const { verdicts, output, lineOf } = await run(['coupon', 'sign-in', 'todo'], '2500')

  expect(Object.values(verdicts), output).toEqual(Array(3).fill('failed: failed'))
  expect(new Set(Object.keys(verdicts).map(lineOf))).toEqual(
    new Set(['coupon.yaml:22', 'sign-in.yaml:16', 'todo.yaml:10']),
  )
  expect(output).toContain('cleaned up')
}, 300_000)
