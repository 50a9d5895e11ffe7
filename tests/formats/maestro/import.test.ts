import { compileFunction } from 'node:vm'
import { expect, onTestFinished, test } from 'vitest'
import { readWorkspace } from '../../../src/formats/maestro/workspace.ts'
import { newcomersProject } from '../../cli/command.ts'
import { flowOf, folderOf } from './support.ts'

const FLOWS = {
  '.maestro/good.yaml': flowOf('- runFlow: steps/back.yaml'),
  '.maestro/bad.yaml': flowOf('- back\n- runFlow: steps/shake.yaml'),
  '.maestro/steps/back.yaml': flowOf('- back'),
  '.maestro/steps/shake.yaml': flowOf('- shake'),
  '.maestro/users.yaml': 'admins:\n  - ada\n',
}

function projectOf(files) {
  const project = newcomersProject(files)
  onTestFinished(project.remove)
  return project
}

test('--check --json has a row for each flow and sub-flow, and writes nothing', async () => {
  const project = projectOf(FLOWS)
  const before = project.files()
  const { stdout, exitCode } = await project.cli(['import', '.maestro', '--check', '--json'])
  const problem = (line, command, reason) => [{ line, command, reason: expect.stringContaining(reason) }]
  expect(JSON.parse(stdout).flows).toEqual([
    { file: '.maestro/bad.yaml', ok: false, unsupported: problem(5, 'runFlow', '.maestro/steps/shake.yaml:4: shake') },
    { file: '.maestro/good.yaml', ok: true, unsupported: [] },
    { file: '.maestro/steps/back.yaml', ok: true, unsupported: [] },
    { file: '.maestro/steps/shake.yaml', ok: false, unsupported: problem(4, 'shake', 'no such command') },
  ])
  expect([exitCode, project.files()]).toEqual([1, before])
})

test('a spec that lacks a command is red, and a spec that was edited is never overwritten', async () => {
  const project = projectOf(FLOWS)
  await project.cli(['import', '.maestro'])
  expect(project.read('specs/bad.spec.ts')).toContain("expect.fail('Not imported: steps/shake.yaml:4: shake:")
  expect(project.read('specs/good.spec.ts')).not.toContain('expect')

  project.write({ 'specs/good.spec.ts': '// mine', '.maestro/new.yaml': flowOf('- back') })
  const { stderr, exitCode } = await project.cli(['import', '.maestro'])
  expect(stderr).toContain('Nothing was written, because these files exist: specs/good.spec.ts.')
  expect([exitCode, project.read('specs/good.spec.ts'), project.exists('specs/new.spec.ts')]).toEqual([
    2,
    '// mine',
    false,
  ])
})

test.each([
  ['', ['a', 'b']],
  ['flows: "**"', ['a', 'b', 'c']],
  ['flows: ["**.yaml", "!a.yaml"]', ['b', 'c']],
  ['flows: ["*", "more/*"]\nincludeTags: [smoke]\nexcludeTags: slow', ['a']],
])('config.yaml %j selects %j', (config, names) => {
  const folder = folderOf({
    'config.yaml': config,
    'a.yaml': flowOf('- back', 'tags: [smoke]'),
    'b.yaml': flowOf('- back'),
    'more/c.yaml': flowOf('- back', 'tags: [smoke, slow]'),
    '__recordings__/a.yaml.yaml': flowOf('- back'),
  })
  expect(readWorkspace(folder).flows.map(({ name }) => name)).toEqual(names)
})

test('a flow whose tags cannot be read does not drop out, and an order with a gap is refused', () => {
  const files = { 'a.yaml': flowOf('- back', 'tags: [smoke'), 'b.yaml': flowOf('- back') }
  expect(readWorkspace(folderOf(files), { includeTags: ['smoke'] }).flows).toMatchObject([{ name: 'a' }])
  const config = 'executionOrder:\n  flowsOrder: [c, b]'
  expect(() => readWorkspace(folderOf({ ...files, 'config.yaml': config }))).toThrow('flowsOrder names "c"')
})

test('a Jest project gets specs that it can require', async () => {
  const project = projectOf({ ...FLOWS, 'package.json': '{ "devDependencies": { "jest": "30" } }' })
  await project.cli(['import', '.maestro/good.yaml'])
  const sentences = []
  const library = { mobile: { task: async (sentence) => sentences.push(sentence) }, flow: (_, steps) => steps() }
  let body
  const load = (path) => {
    if (path.startsWith('vitest-android')) return library
    const exports = {}
    compileFunction(project.read(`specs/${path}`), ['require', 'exports', 'test'])(
      load,
      exports,
      (_, run) => (body = run),
    )
    return exports
  }
  load('good.spec.js')
  await body()
  expect(sentences).toEqual(['Press back'])
})
