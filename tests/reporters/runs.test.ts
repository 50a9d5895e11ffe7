import { resolve } from 'node:path'
import { x } from 'tinyexec'
import { expect, onTestFinished, test } from 'vitest'
import { moduleUrl, reportersConfig, reportersProject, resultsIn } from './project.ts'

const specOf = (name) => `
import { test } from 'vitest'
import { attempt, picture, record, step } from './records.js'
test('${name}', ({ task }) => record(task, 'passed', [attempt([step('assert', 'fine', { picture })])]))`

function projectWith(files) {
  const project = reportersProject({ 'a.test.js': specOf('a'), ...files })
  onTestFinished(() => project.remove())
  const vitest = (...args) =>
    x(process.execPath, ['node_modules/vitest/vitest.mjs', 'run', ...args], { nodeOptions: { cwd: project.root } })
  const names = () =>
    resultsIn(project)
      .map(({ name }) => name)
      .sort()
  return { project, vitest, names }
}

test("a run replaces the last one's results, and keeps other shards and other people's files", async () => {
  const theirs = { 'results/theirs-result.json': '{ "name": "theirs" }', 'results/notes.txt': 'keep me' }
  const { project, vitest, names } = projectWith({ 'b.test.js': specOf('b'), 'old.test.js': specOf('old'), ...theirs })
  await vitest('old')
  expect(names()).toEqual(['old', 'theirs'])

  await vitest('--exclude=old*', '--shard=1/2')
  await vitest('--exclude=old*', '--shard=2/2')
  expect(names()).toEqual(['a', 'b', 'theirs'])

  await vitest('a.test')
  expect(names()).toEqual(['a', 'b', 'theirs'])
  expect(project.files().filter((path) => path.endsWith('-attachment.jpg'))).toHaveLength(2)
  expect(project.read('results/notes.txt')).toBe('keep me')
})

const REPORTER = 'node_modules/allure-vitest/dist/reporter.js'
const OWN = "{ resultsDir: 'results', globalLabels: { team: 'ours' } }"

test.each([
  [
    'by name',
    { test: `reporters: ['json', [${JSON.stringify(resolve(import.meta.dirname, '../..', REPORTER))}, ${OWN}]]` },
  ],
  [
    'as an object',
    { head: `import Allure from ${moduleUrl(REPORTER)}`, test: `reporters: ['json', new Allure(${OWN})]` },
  ],
])(
  "the user's own Allure reporter, given %s, writes each result once, and JSON on stdout stays JSON",
  async (_, config) => {
    const { project, vitest } = projectWith({
      'vitest.config.ts': reportersConfig({ ...config, allure: "{ resultsDir: 'unused' }" }),
    })
    const { stdout, stderr } = await vitest()
    expect(JSON.parse(stdout).numPassedTests).toBe(1)
    expect(stderr).toContain('0 model calls')
    expect(resultsIn(project)).toMatchObject([
      {
        steps: [{ name: 'assert: fine [literal]' }],
        labels: expect.arrayContaining([{ name: 'team', value: 'ours' }]),
      },
    ])
    expect(project.exists('unused')).toBe(false)
  },
)
