import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { x } from 'tinyexec'
import { expect, onTestFinished, test, vi } from 'vitest'
import { createProject } from '../support/inline.ts'

const plugin = pathToFileURL(resolve(import.meta.dirname, '../../dist/src/vitest/node/formats.js')).href

// Collecting, filtering and watching are the same with any phone, so the steps here only print, and throw on "Fail".
const FILES = {
  'vitest.config.ts': `
import { specFormats } from '${plugin}'
export default {
  plugins: [specFormats()],
  resolve: { alias: { 'vitest-android': '/steps.js' } },
  test: { include: ['specs/**/*.spec.ts'] },
}`,
  'steps.js': `
export async function assert(sentence) {
  console.log('did: ' + sentence)
  if (sentence !== 'Fail') return
  const error = new Error('It failed')
  Error.captureStackTrace(error, assert)
  throw error
}
export const mobile = { task: assert }`,
  'specs/shop.spec.md': '# Shop\n## Own\n- Go\n\n  - assert: Fail\n## Shared\n- do: [Pay](../shared/pay.md#pay)\n',
  'specs/tagged.spec.md': '---\ntags: [smoke]\n---\n# Tagged\n- Go\n',
  'specs/typo.spec.md': '# Typo\n- Go\n- asert: it went\n',
  'shared/pay.md': '# Steps\n\n## Pay\n- Go\n- Fail\n',
  'elsewhere/ignored.spec.md': '# Ignored\n- Go\n',
}

function project() {
  const made = createProject(FILES)
  onTestFinished(() => made.remove())
  return made
}

const ranIn = ({ tests }) =>
  tests
    .filter(({ state }) => state !== 'skipped')
    .map(({ name }) => name)
    .sort()

test('Vitest collects specs where it looks for tests, and a failure points at the Markdown line', async () => {
  const result = await project().run()
  const topFrame = ({ errors }) =>
    `${errors[0].stacks[0].file.split('/').slice(-2).join('/')}:${errors[0].stacks[0].line}`
  expect(ranIn(result)).toEqual(['Own', 'Shared', 'Tagged'])
  expect(topFrame(result.test('Own'))).toBe('specs/shop.spec.md:5')
  expect(topFrame(result.test('Shared'))).toBe('shared/pay.md:5')
  expect(result.output).toContain('specs/typo.spec.md:3: "asert" is not a keyword')
  expect(result.output).toContain('3| - asert: it went')
})

test('line and tag filters choose tests', async () => {
  const { run } = project()
  expect(ranIn(await run(['specs/shop.spec.md:6']))).toEqual(['Shared'])
  expect(ranIn(await run(['--tags-filter=smoke']))).toEqual(['Tagged'])
})

test('--changed runs the specs whose shared steps changed', async () => {
  const changed = project()
  const git = (...args) => x('git', args, { throwOnError: true, nodeOptions: { cwd: changed.root } })
  changed.write({ 'shared/pay.md': '## Pay\n- do: [Card](./card.md#card)\n', 'shared/card.md': '## Card\n- Go\n' })
  await git('init')
  await git('add', '.')
  await git(
    '-c',
    'user.name=a',
    '-c',
    'user.email=a@example.com',
    '-c',
    'commit.gpgsign=false',
    'commit',
    '-m',
    'Specs',
  )
  changed.write({ 'shared/card.md': '## Card\n- Pay by card\n' })
  expect(ranIn(await changed.run(['--changed']))).toEqual(['Own', 'Shared'])
})

test.each([
  ['at the root', (config) => config],
  ['in a project', (config) => config.replace(/export default (.*)/s, 'export default { test: { projects: [$1] } }')],
])('%s, watch mode follows shared steps, those that are written later too, and new tags', async (_, place) => {
  const watched = project()
  watched.write({
    'vitest.config.ts': place(FILES['vitest.config.ts']),
    'specs/early.spec.md': '# Early\n- do: [Later](../later/steps.md)\n',
  })
  const { child, output, done } = watched.start(['--watch'])
  const printed = (text) => vi.waitFor(() => expect(output()).toMatch(text), { timeout: 60_000 })
  try {
    await printed('Watching for file changes')
    watched.write({ 'shared/pay.md': '## Pay\n- Pay by card\n' })
    await printed(/did: Pay by card[\s\S]*Watching for file changes/)
    watched.write({ 'later/steps.md': '# Later\n- Go at last\n' })
    await printed(/did: Go at last[\s\S]*(Waiting|Watching) for file changes/)
    watched.write({ 'specs/tagged.spec.md': '---\ntags: [brand-new]\n---\n# Tagged\n- Go again\n' })
    await printed('did: Go again')
  } finally {
    child.kill()
    await done
  }
})
