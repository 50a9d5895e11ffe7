import { x } from 'tinyexec'
import { describe, expect, test } from 'vitest'
import { resolveOptions } from '../../src/host/options.ts'

const resolve = (options, { ci = false, update = false } = {}) => resolveOptions(options, { ci, update })

test('fills in the documented defaults', () => {
  expect(resolve({})).toEqual({
    app: { reset: 'relaunch', permissions: 'grant', lock: false },
    baselines: 'new',
    maestro: { env: {}, timeouts: { element: 17_000, optional: 7000, script: 30_000 } },
    profile: 'pro',
    explorer: 'pro',
    verification: 'final',
    recordings: 'auto',
    heal: true,
    interruptions: [],
    onInconclusive: 'fail',
    onUnchecked: 'skip',
    timeouts: { check: 5000, target: 10_000, dwell: 1000 },
    budget: { actions: 60, modelCalls: 100, time: 600_000, promptTokens: 24_000, tokens: 5_000_000 },
    video: false,
    allure: { resultsDir: 'allure-results' },
  })
})

test('CI changes three defaults, and none that the user chose', () => {
  expect(resolve({}, { ci: true })).toMatchObject({ recordings: 'read-only', heal: false, onUnchecked: 'fail' })
  const chosen = { recordings: 'auto', heal: true, onUnchecked: 'skip' }
  expect(resolve(chosen, { ci: true })).toMatchObject(chosen)
})

test.each([
  [undefined, 'update'],
  ['auto', 'update'],
  ['read-only', 'read-only'],
  ['frozen', 'frozen'],
  ['off', 'off'],
])('under -u, recordings: %s becomes %s', (recordings, expected) => {
  expect(resolve({ recordings }, { ci: true, update: true }).recordings).toBe(expected)
})

test('one value of a group leaves the defaults of the others', () => {
  expect(resolve({ timeouts: { check: 0 } }).timeouts).toEqual({ check: 0, target: 10_000, dwell: 1000 })
})

test('a relayed model gets hours for a task, unless the user set the time', () => {
  expect(resolve({ model: 'relay' }).budget.time).toBe(4 * 3_600_000)
  expect(resolve({ models: { checker: 'relay' } }).budget.time).toBe(4 * 3_600_000)
  expect(resolve({ model: 'relay', budget: { time: 1000 } }).budget.time).toBe(1000)
})

test('live objects are handed on, not copied', () => {
  const source = { start() {} }
  const model = { name: 'mine', ask() {} }
  const resolved = resolve({ devices: ['emulator-5554', source], model, models: { fallback: model } })
  expect(resolved.devices[1]).toBe(source)
  expect(resolved.model).toBe(model)
  expect(resolved.models.fallback).toBe(model)
})

describe('a mistake names its place and what is valid', () => {
  test.each([
    [{ profil: 'pro' }, /options: unknown option "profil"\. The valid ones are: app, devices, .*profile/],
    [{ app: { packge: 'a.b' } }, /app: unknown option "packge"\. The valid ones are: package, activity/],
    [{ app: 'com.example.shop' }, /app: expected an object with: package/],
    [{ app: { package: 'com.example.shop/.Main' } }, /app\.package: expected a package name/],
    [{ app: { reset: 'clear' } }, /app\.package: needed with/],
    [{ profile: 'fast' }, /profile: .*"pro"\|"flash"/],
    [{ recordings: true }, /recordings: .*"auto"\|"read-only"\|"update"\|"frozen"\|"off"/],
    [{ models: { judge: 'relay' } }, /models: unknown option "judge".*checker.*fallback/],
    [{ model: {} }, /model: expected 'anthropic\/<id>'/],
    [{ devices: 'emulator-5554' }, /devices: expected 'emulators', or a list/],
    [{ devices: [] }, /devices: expected 'emulators', or a list/],
    [{ server: { url: 'localhost:4723' } }, /server\.url: expected an http or https URL/],
    [{ interruptions: [{ when: 'x' }] }, /interruptions\[0\]\.do/],
    [{ timeouts: { check: '5s' } }, /timeouts\.check: .*number/],
    [{ budget: { time: Number.POSITIVE_INFINITY } }, /budget\.time/],
    [{ variant: '../de' }, /variant: expected letters/],
    [{ allure: { dir: 'out' } }, /allure: unknown option "dir".*resultsDir/],
    [{ allure: true }, /allure: expected an object with: resultsDir/],
  ])('%j', (options, message) => {
    expect(() => resolve(options)).toThrow(
      expect.objectContaining({ code: 'ANDROID_USAGE', message: expect.stringMatching(message) }),
    )
  })
})

test.each([
  [{ JENKINS_URL: 'http://127.0.0.1/' }, true],
  [{ TEAMCITY_VERSION: '2025.1' }, true],
  [{ JENKINS_URL: 'http://127.0.0.1/', CI: 'false' }, false],
  [{}, false],
])('with %j, the run is in CI: %s', async (env, isCI) => {
  const module = JSON.stringify(new URL('../../dist/src/core/ci.js', import.meta.url))
  const script = `import(${module}).then(({ IS_CI }) => process.stdout.write(String(IS_CI)))`
  expect((await x(process.execPath, ['-e', script], { nodeOptions: { env } })).stdout).toBe(String(isCI))
})
