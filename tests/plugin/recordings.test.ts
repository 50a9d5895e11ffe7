import { expect, onTestFinished, test } from 'vitest'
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

const recordingOf = (tests) =>
  `version: 1\ntests:\n${Object.entries(tests)
    .map(([name, sentence]) => `  - test: ${name}\n    entries:\n      - task: ${sentence}\n        steps: []\n`)
    .join('')}`

test('-u replaces a file that has a merge conflict only when no test loses its entries', async () => {
  const conflicted = `${recordingOf({ one: 'Old', two: 'Old' })}<<<<<<< HEAD\n=======\n>>>>>>> main\n`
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
    [RECORDING]: recordingOf({ deleted: 'Old', shared: 'Old' }),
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
