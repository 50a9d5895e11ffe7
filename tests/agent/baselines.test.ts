// `looks like`, through the agent, on a phone that shows one drawn screen.
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import sharp from 'sharp'
import { beforeEach, expect, test } from 'vitest'
import { stillPhone } from '../../bench/claims/still-phone.ts'
import { Agent } from '../../src/agent/agent.ts'
import { resolveOptions } from '../../src/host/options.ts'
import { RecordingStore } from '../../src/recording/store.ts'
import { explain } from '../../src/trace/explain.ts'
import { button, node, text } from '../screen/build.ts'

const HOME = 'the screen looks like "home"'
let root
let runs = 0
beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'vitest-android-baselines-'))
  return () => rmSync(root, { recursive: true, force: true })
})

async function phone({ clock = '#111', logo = '#06c', body = '#ccc', height = 400, page = '#fff' } = {}) {
  const box = (fill, x, y, width, tall) => `<rect fill="${fill}" x="${x}" y="${y}" width="${width}" height="${tall}"/>`
  const shapes = [
    box(page, 0, 0, 200, height),
    box(clock, 5, 2, 30, 12),
    box(logo, 20, 60, 60, 40),
    box(body, 20, 200, 20, 20),
  ]
  const picture = Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="200" height="${height}">${shapes.join('')}</svg>`,
  )
  const bar = node('FrameLayout', [0, 0, 200, 16], { package: 'com.android.systemui' })
  const content = [
    button('Logo', [20, 60, 80, 100]),
    text('Hello', [20, 200, 180, 220]),
    text('Welcome back', [20, 240, 180, 260]),
  ]
  const xml = `<hierarchy width="200" height="${height}">${bar}${node('FrameLayout', [0, 0, 200, height], {}, content)}</hierarchy>`
  return { xml, screenshot: await sharp(picture).png().toBuffer() }
}

async function check(claim, shown, { device, ci = false, update = false, run = ++runs, timeout = 0, params } = {}) {
  const agent = new Agent({
    settings: resolveOptions({ timeouts: { check: timeout, dwell: 0 } }, { ci, update }),
    device: device ?? stillPhone(await (shown ?? phone())),
    details: { serial: 'drawn', index: 0 },
    models: { roles: {} },
    recordings: new RecordingStore({ root, mode: 'off' }),
    test: { file: join(root, 'a.spec.ts'), test: 'a test' },
    artifactsDir: join(root, `run-${run}`, 'attempt'),
  })
  const step = await agent.check('assert', claim, { params })
  await agent.finish({ passed: true })
  return { ...step, result: step.problem?.reason ?? step.outcome }
}

const baseline = (name = 'home.png', size = '200x400') => join(root, '__screenshots__', 'a.spec.ts', size, name)

test('a missing baseline is written, and is green only in a later run', async () => {
  const first = await check(HOME, phone(), { run: 'first' })
  expect([first.outcome, first.result, existsSync(baseline())]).toEqual(['inconclusive', 'no-baseline', true])
  expect((await check(HOME, phone(), { run: 'first' })).result).toBe('no-baseline')
  expect((await check(HOME)).result).toBe('passed')
})

test.each([false, true])('CI writes none, with -u: %s', async (update) => {
  const { result, problem } = await check(HOME, phone(), { ci: true, update })
  expect([result, existsSync(baseline())]).toEqual(['no-baseline', false])
  expect(problem.seen).toMatch(/there is no .*200x400.home\.png/)
})

test('a change fails with three pictures and keeps the baseline, until -u rewrites it', async () => {
  await check(HOME)
  const before = readFileSync(baseline())
  const step = await check(HOME, phone({ body: '#c00' }))
  expect([step.outcome, step.evidence]).toEqual(['failed', expect.stringMatching(/^400 pixels \(0.5%\) differ/)])
  expect(step.events.map(({ title, picture }) => [title, existsSync(picture.path)])).toEqual(
    ['Expected', 'Seen', 'Difference'].map((title) => [title, true]),
  )
  expect(explain(step)).toContain(`Difference: ${step.events[2].picture.path}`)
  expect(readFileSync(baseline()).equals(before)).toBe(true)
  expect((await check(HOME, phone({ body: '#c00' }), { update: true })).result).toBe('passed')
  expect([(await check(HOME, phone({ body: '#c00' }))).result, (await check(HOME)).result]).toEqual([
    'passed',
    'claim-false',
  ])
})

test('the system bars are left out, and a share of the pixels may differ if the check says so', async () => {
  await check(HOME)
  const results = [
    await check(HOME, phone({ clock: '#e00' })),
    await check(`${HOME} to 99%`, phone({ body: '#c00' })),
    await check(`${HOME} to 99.9%`, phone({ body: '#c00' })),
  ]
  expect(results.map(({ result }) => result)).toEqual(['passed', 'passed', 'claim-false'])
  await expect(check(`${HOME} to 0%`)).rejects.toThrow(/more than 0%/)
})

test('each screen size has its own set', async () => {
  await check(HOME)
  expect((await check(HOME, phone({ height: 420 }))).result).toBe('no-baseline')
  expect(readdirSync(join(baseline(), '..', '..'))).toEqual(['200x400', '200x420'])
})

test("an element's baseline is of that element alone", async () => {
  const claim = '"Logo" looks like "logo"'
  await check(claim)
  expect(await sharp(baseline('logo.png')).metadata()).toMatchObject({ width: 60, height: 40 })
  const steps = [
    await check(claim, phone({ body: '#c00' })),
    await check(claim, phone({ logo: '#0c6' })),
    await check('"Banner" looks like "logo"'),
  ]
  expect(steps.map(({ outcome }) => outcome)).toEqual(['passed', 'failed', 'failed'])
})

test('it waits for the picture to come right, and writes none that is black', async () => {
  await check(HOME)
  const shots = await Promise.all([phone({ body: '#c00' }), phone()].map(async (one) => (await one).screenshot))
  const late = Object.create(stillPhone(await phone()), {
    screenshot: { value: async () => (shots.length > 1 ? shots.shift() : shots[0]) },
  })
  expect((await check(HOME, undefined, { device: late, timeout: 10_000 })).result).toBe('passed')
  const secure = phone({ page: '#000', logo: '#000', body: '#000' })
  expect([
    (await check('the screen looks like "pay"', secure, { update: true })).result,
    existsSync(baseline('pay.png')),
  ]).toEqual(['unclear-evidence', false])
})

test('a damaged baseline is named, and replaced only under -u', async () => {
  await check(HOME)
  writeFileSync(baseline(), 'version https://git-lfs.github.com/spec/v1')
  expect((await check(HOME)).problem.seen).toMatch(/home\.png is not a picture/)
  await check(HOME, phone(), { update: true })
  expect((await check(HOME)).result).toBe('passed')
})

test('a name stays a name', async () => {
  await check('the screen looks like {name}', phone(), { params: { name: '../../über/uns.png' } })
  expect(readdirSync(join(baseline(), '..'))).toEqual(['..%2f..%2füber%2funs.png'])
})

test('a file is compared with the bars in it, and is never written', async () => {
  const claim = 'the screen looks like the file "shot.png"'
  expect([(await check(claim, phone(), { update: true })).result, existsSync(join(root, 'shot.png'))]).toEqual([
    'no-baseline',
    false,
  ])
  writeFileSync(join(root, 'shot.png'), (await phone()).screenshot)
  const steps = [
    await check(claim),
    await check(claim, phone({ clock: '#e00' }), { update: true }),
    await check(claim, phone({ height: 420 })),
  ]
  expect(steps.map(({ outcome }) => outcome)).toEqual(['passed', 'failed', 'failed'])
  expect(steps[2].evidence).toMatch(/it is 200x420 px, and .* is 200x400/)
})
