import { readFileSync, rmSync } from 'node:fs'
import { join, resolve } from 'node:path'
import sharp from 'sharp'
import { x } from 'tinyexec'
import { expect, onTestFinished, test } from 'vitest'
import { buildReport } from '../../reporters/allure/build.ts'
import { openScreenshotOf, withReportPage } from '../support/report-page.ts'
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

  rmSync(join(project.root, 'b.test.js'))
  project.write({
    'a.test.js': `${specOf('a')}
      import { beforeAll } from 'vitest'
      beforeAll(({}, suite) => record(suite, 'passed', [attempt([step('task', 'Sign in', { start: 1 })])]))`,
  })
  await vitest('a.test')
  expect(names()).toEqual(['a', 'theirs'])
  const groups = project.files().filter((path) => path.endsWith('-container.json'))
  expect(groups.map((path) => JSON.parse(project.read(path)))).toMatchObject([
    {
      children: [resultsIn(project).find(({ name }) => name === 'a').uuid],
      befores: [{ steps: [{ name: 'Sign in [literal]' }] }],
    },
  ])
})

const report = (project, ...args) =>
  x(process.execPath, [resolve(import.meta.dirname, '../../dist/src/cli/bin.js'), 'report', 'results', ...args], {
    nodeOptions: { cwd: project.root },
  })

test('the green results of the last run do not stand for a run that was killed, or that never got going', async () => {
  const { project, vitest, names } = projectWith({
    'vitest.config.ts': reportersConfig({ test: `globalSetup: './setup.js'` }),
    'setup.js': 'export function setup() {}',
  })
  await vitest()
  expect(names()).toEqual(['a'])

  project.write({ 'setup.js': `export const setup = () => process.kill(process.pid, 'SIGKILL')` })
  await vitest()
  expect(names()).toEqual(['The run did not end'])
  const { exitCode, stderr } = await report(project)
  expect([exitCode, stderr]).toEqual([1, expect.stringContaining('The run did not end')])

  project.write({ 'setup.js': `export function setup() { throw new Error('no server') }` })
  await vitest()
  expect(names()).toEqual(['The run did not end'])

  project.write({ 'setup.js': 'export function setup() {}' })
  await vitest()
  expect(names()).toEqual(['a'])
})

test('a disk that is full fails the run with the name of the file, and leaves no green report', async () => {
  const { project, names } = projectWith({ 'screen.jpg': 'x'.repeat(3_000_000) })
  // A limit on the size of files cuts a write short, as a full disk does.
  const limited = ['-c', 'ulimit -f 2000 && exec "$0" node_modules/vitest/vitest.mjs run', process.execPath]
  const { exitCode, stderr } = await x('sh', limited, { nodeOptions: { cwd: project.root } })
  expect(stderr).toMatch(/Could not write \S+results.\S+-attachment.jpg: EFBIG/)
  expect([exitCode, names()]).toEqual([1, ['The run did not end', 'a']])
})

test('a report too large for one page opens, with its red tests in the page and a lost result among them', async () => {
  const picture = await sharp({ create: { width: 40, height: 80, channels: 3, background: 'red' } })
    .jpeg()
    .toBuffer()
  const { project, vitest } = projectWith({
    'screen.jpg': Buffer.concat([picture, Buffer.alloc(100_000)]),
    'red.test.js': specOf('red').replace(/\)$/, ' ?? task.nothing())'),
    'lost.test.js': specOf('lost'),
  })
  await vitest()
  rmSync(join(project.root, `results/${resultsIn(project).find(({ name }) => name === 'lost').uuid}-result.json`))
  const options = {
    resultsDirs: [join(project.root, 'results')],
    outputDir: join(project.root, 'out'),
    pageBytes: 150_000,
  }
  const path = await buildReport(options)

  await withReportPage(path, async (page) => {
    await page.getByText('A result is lost').waitFor()
    expect(await openScreenshotOf(page, 'a.test.js', 'a')).toBe(40)
    expect(readFileSync(path, 'utf8').match(/reportFile\("data.attachments/g)).toHaveLength(1)
    rmSync(join(project.root, 'out/vitest-android-files'), { recursive: true })
    expect(await openScreenshotOf(page, 'red.test.js', 'red')).toBe(40)
  })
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

test('the green results of the last run do not stand for a config that does not load', async () => {
  const withOptions = (options) => `import { android } from 'vitest-android/plugin'
    import './helper.js'
    export default { plugins: [android({ allure: { resultsDir: 'results' }, ${options} })] }`
  const { project, vitest, names } = projectWith({ 'vitest.config.ts': withOptions(''), 'helper.js': '' })
  await vitest()

  project.write({ 'helper.js': '// An edit that does no harm' })
  expect((await report(project)).exitCode).toBe(0)
  project.write({ 'helper.js': 'export {{' })
  expect(await report(project)).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('config does not load') })

  project.write({ 'vitest.config.ts': withOptions(`profile: 'fast'`), 'helper.js': '' })
  await vitest()
  expect(names()).toEqual(['The run did not end'])
})
