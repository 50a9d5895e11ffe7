import { expect, onTestFinished, test, vi } from 'vitest'
import { virtualPhone } from '../../fixtures/index.ts'
import { startScriptedModel } from '../../fixtures/scripted-model.ts'
import { config, createProject } from '../support/inline.ts'
import { QUICK, SPEC } from './shop.ts'

const SOON = { timeout: 100_000, interval: 100 }

function projectOf(files) {
  const project = createProject(files)
  onTestFinished(() => project.remove())
  return project
}

/** A virtual phone that leaves a file named `stopped` once it has been stopped. */
const WATCHED_PHONE = {
  head: `import { writeFileSync } from 'node:fs'
    const watched = {
      async start() {
        const started = await virtualPhone().start()
        return { ...started, stop: () => started.stop().then(() => writeFileSync('stopped', '')) }
      },
    }`,
  options: `${QUICK}, devices: [watched]`,
}

test('files spread over two devices at once, and a dead worker frees its device', async () => {
  // Each file waits for the other, so they can pass only side by side.
  const meeting = (mine, other) => `${SPEC}
    import { existsSync, writeFileSync } from 'node:fs'
    test('${mine}', async ({ task }) => {
      task.meta.device = mobile.device
      writeFileSync('${mine}', '')
      await expect.poll(() => existsSync('${other}'), { timeout: 90_000 }).toBe(true)
    })`
  const project = projectOf({
    'vitest.config.ts': config({
      head: `import { BaseSequencer } from 'vitest/node'
        class ByName extends BaseSequencer {
          async sort(files) { return files.toSorted((a, b) => a.moduleId.localeCompare(b.moduleId)) }
        }`,
      options: `${QUICK}, devices: [virtualPhone(), virtualPhone()]`,
      test: 'sequence: { sequencer: ByName }',
    }),
    '1-dies.spec.ts': `${SPEC}\ntest('dies', () => process.kill(process.pid, 'SIGKILL'))`,
    '2-left.spec.ts': meeting('left', 'right'),
    '3-right.spec.ts': meeting('right', 'left'),
  })
  const run = await project.run()

  const both = [run.test('left'), run.test('right')]
  expect(both.map(({ state }) => state)).toEqual(['passed', 'passed'])
  expect(both.map(({ meta }) => meta.device.index).toSorted((a, b) => a - b)).toEqual([0, 1])
  expect(run.exitCode).toBe(1)
})

test('a run in which every phone test was unchecked fails, and stops its device', async () => {
  const project = projectOf({
    'vitest.config.ts': config(WATCHED_PHONE),
    'a.spec.ts': `${SPEC}\ntest('unchecked', () => mobile.task('Buy a hat'))\ntest('skips', ({ skip }) => skip())`,
    'unit.test.ts': `import { test } from 'vitest'\ntest('unit', () => {})`,
  })
  const run = await project.run()

  expect([run.test('unchecked').state, run.test('unit').state, run.exitCode]).toEqual(['skipped', 'passed', 1])
  expect(run.output).toContain('every phone test was unchecked')
  expect(project.exists('stopped')).toBe(true)
})

test('Ctrl-C stops what the run started', async () => {
  const project = projectOf({
    'vitest.config.ts': config(WATCHED_PHONE),
    'a.spec.ts': `${SPEC}
      import { driver } from '@wdio/globals'
      test('hangs', async () => {
        console.log('Appium is on port', driver.options.port, 'now')
        await assert(FALSE, { timeout: 200_000 })
      })`,
  })
  const running = project.start()
  const port = await vi.waitUntil(() => /Appium is on port (\d+) now/.exec(running.output())?.[1], SOON)
  running.child.kill('SIGINT')

  expect((await running.done).exitCode).toBe(130)
  expect(project.exists('stopped')).toBe(true)
  await expect(fetch(`http://127.0.0.1:${port}/status`)).rejects.toThrow('fetch failed')
})

test('two runs take turns on one device, and watch mode lets go of it between runs', async () => {
  const phone = await virtualPhone().start()
  onTestFinished(() => phone.stop())
  const env = { ...phone.env, ANDROID_SERIAL: phone.serial }
  const options = `${QUICK}, devices: undefined`
  const watched = projectOf({
    // This is what the `u` key calls.
    'vitest.config.ts': config({ options, head: 'let runs = 0' }).replace(
      'plugins: [',
      `plugins: [{ name: 'press-u', configureVitest({ vitest }) {
        vitest.config.reporters.push({ onWatcherStart() { if (++runs === 1) setTimeout(() => vitest.updateSnapshot()) } })
      } }, `,
    ),
    '__recordings__/a.spec.ts.yaml': '<<<<<<< HEAD',
    'a.spec.ts': `${SPEC}
      import { existsSync } from 'node:fs'
      test('first', async () => {
        console.log('has the phone')
        await expect.poll(() => existsSync('go-on'), { timeout: 100_000 }).toBe(true)
        await mobile.task('Hide the keyboard')
      })`,
  })
  const first = watched.start(['--watch'], env)
  onTestFinished(() => first.child.kill() && first.done)
  await vi.waitUntil(() => first.output().includes('has the phone'), SOON)

  const second = projectOf({
    'vitest.config.ts': config({ options }),
    'a.spec.ts': `${SPEC}\ntest('second', { timeout: 30_000 }, () => assert(TRUE, PATIENT))`,
  }).start(['run'], env)
  await vi.waitUntil(() => second.output().includes(`in use by vitest in ${watched.root}`), SOON)
  watched.write({ 'go-on': '' })

  expect((await second.done).test('second').state).toBe('passed')
  await vi.waitUntil(() => first.output().includes('Recordings written'), SOON)
  expect(first.output()).toContain('bad-recording')
  expect(watched.read('__recordings__/a.spec.ts.yaml')).toContain('Hide the keyboard')
})

test('projects share a device, a config may hold a live model, and a missing app or a bad key says what to do', async () => {
  const model = await startScriptedModel(() => ({}))
  onTestFinished(() => model.stop())
  const project = projectOf({
    'vitest.config.ts': `
      import { android } from 'vitest-android/plugin'
      import { virtualPhone } from 'vitest-android/virtual'
      const devices = [virtualPhone()]
      const checker = {
        name: 'mine',
        async ask({ parts }) {
          const element = Number(/\\[(\\d+)\\].*28 products/.exec(parts.map((part) => part.text).join(''))[1])
          const citations = [{ element, text: '28 products' }]
          const answer = { evidence: 'Above the list.', isShown: true, json: '28', citations, fields: [] }
          return { answer, inputTokens: 1, outputTokens: 1 }
        },
      }
      const project = (name, app) => ({ plugins: [android({ app, devices, models: { checker } })], test: { name, include: [name + '.spec.ts'] } })
      export default { test: { projects: [
        project('key', { package: 'com.example.shop' }),
        project('missing', { package: 'com.example.shoq' }),
      ] } }`,
    'key.spec.ts': `${SPEC}
      import { z } from 'zod'
      test('bad key', () => mobile.task('Buy a hat'))
      test('extract', async () => expect(await mobile.extract('How many products are there?', z.number())).toBe(28))`,
    'missing.spec.ts': `${SPEC}\ntest('missing app', () => assert(TRUE))`,
  })
  const run = await project.run([], { ...model.env.anthropic, ANTHROPIC_API_KEY: 'sk-not-the-key' })

  expect(run.test('extract')).toMatchObject({ state: 'passed', meta: { android: { modelCalls: 1 } } })
  expect(run.test('missing app').errors[0].message).toMatch(/com\.example\.shoq is not installed.*`app\.apk`/)
  expect(run.test('bad key').errors[0].message).toMatch(/^task broken: Buy a hat.*ANTHROPIC_API_KEY/s)
  expect(run.allureOf('bad key').status).toBe('broken')
  expect(run.output).not.toContain('sk-not-the-key')
})
