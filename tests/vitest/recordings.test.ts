import { expect, onTestFinished, test } from 'vitest'
import { parse } from 'yaml'
import { config, createProject } from '../support/inline.ts'
import { QUICK, SPEC } from './shop.ts'

const RECORDING = '__recordings__/a.spec.ts.yaml'
const OPTIONS = `${QUICK}, timeouts: { check: 0, target: 20_000, dwell: 0 }`

function projectWith(files) {
  const project = createProject({ 'vitest.config.ts': config({ options: OPTIONS }), ...files })
  onTestFinished(() => project.remove())
  const outline = () => [...project.read(RECORDING).matchAll(/- (?:test|task): (.*)/g)].map(([, name]) => name)
  return { project, outline }
}

const recordingOf = (...names) =>
  `version: 1\ntests:\n${names
    .map((name) => `  - test: ${name}\n    entries:\n      - task: Old\n        steps: []\n`)
    .join('')}`

test('-u replaces a file that has a merge conflict only when no test loses its entries', async () => {
  const conflicted = `${recordingOf('one', 'two')}<<<<<<< HEAD\n=======\n>>>>>>> main\n`
  const { project, outline } = projectWith({
    [RECORDING]: conflicted,
    'a.spec.ts': `${SPEC}
      beforeAll(() => {})
      beforeAll(() => () => mobile.task('Tap "Search products"'))
      test('one', () => mobile.task('Tap "Search products"'))
      test('two', () => mobile.task('Tap "Search products"'))`,
  })

  const filtered = await project.run(['-u', '-t', 'one'])
  expect(filtered.test('one').state).toBe('passed')
  expect(project.read(RECORDING)).toBe(conflicted)
  expect(filtered.output).toContain('"two" did not run to a pass, and would lose its entries')

  const whole = await project.run(['-u'])
  expect(whole.exitCode).toBe(0)
  expect(outline()).toEqual(['afterAll', 'one', 'two'].flatMap((name) => [name, 'Tap "Search products"']))
})

test('projects that share a spec keep the entries of each other, and lose those that none uses', async () => {
  const { project, outline } = projectWith({
    [RECORDING]: recordingOf('deleted', 'shared'),
    'vitest.config.ts': `
      import { android } from 'vitest-android/plugin'
      import { virtualPhone } from 'vitest-android/virtual'
      const project = (name) => ({
        plugins: [android({ ...{ ${OPTIONS} }, devices: [virtualPhone()] })],
        test: { name, env: { WHO: name } },
      })
      export default { test: { projects: [project('phone'), project('tablet')] } }`,
    'a.spec.ts': `${SPEC}
      beforeAll(() => {})
      const verb = process.env.WHO === 'phone' ? 'Tap' : 'Click'
      test('shared', () => mobile.task(verb + ' "Search products"'))
      test(process.env.WHO, () => mobile.task('Tap "Search products"'))`,
  })
  const ALL = ['Click "Search products"', ...Array(3).fill('Tap "Search products"'), 'phone', 'shared', 'tablet']

  expect((await project.run(['-u'])).exitCode).toBe(0)
  expect(outline().sort()).toEqual(ALL)

  expect((await project.run(['-u', '--project=phone'])).exitCode).toBe(0)
  expect(outline().sort()).toEqual(ALL)
})

test('projects that test different apps keep an entry each for one sentence, also when they run apart', async () => {
  const { project } = projectWith({
    'vitest.config.ts': `
      import { android } from 'vitest-android/plugin'
      import { virtualPhone } from 'vitest-android/virtual'
      const project = (name) => ({
        plugins: [android({ app: { package: name }, devices: [virtualPhone()], timeouts: { dwell: 0, target: 20_000 } })],
        test: { name },
      })
      export default { test: { projects: [project('com.example.shop'), project('com.android.settings')] } }`,
    'settings.config.ts': config({
      options: `app: { package: 'com.android.settings' }, timeouts: { dwell: 0, target: 20_000 }`,
    }),
    [RECORDING]: `version: 2
tests:
  - test: searches
    entries:
      - task: Hide the keyboard
        steps: [{ action: { do: hideKeyboard }, screen: { package: com.example.shop, anchors: [] } }]`,
    'a.spec.ts': `${SPEC}\ntest('searches', () => mobile.task('Hide the keyboard'))`,
  })

  const recorded = () =>
    parse(project.read(RECORDING)).tests.map(({ test, entries }) => [test, entries[0].steps[0].screen.package])
  const SETTINGS = ['searches [com.android.settings]', 'com.android.settings']

  // The shop's entry is from a run that knew of no other app, and so is this run.
  expect((await project.run(['-u', '--config=settings.config.ts'])).exitCode).toBe(0)
  expect(recorded()).toEqual([['searches', 'com.example.shop'], SETTINGS])

  expect((await project.run(['-u'])).exitCode).toBe(0)
  expect(recorded()).toEqual([SETTINGS, ['searches [com.example.shop]', 'com.example.shop']])
})
