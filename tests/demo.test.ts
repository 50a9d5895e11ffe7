import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { createProject } from './support/inline.ts'

const repo = resolve(import.meta.dirname, '..')

/** A copy, so that the checkout's own results and recordings stay as they are. */
function copyOfDemo() {
  const project = createProject({})
  for (const path of ['vitest.config.ts', 'specs', 'examples/bugs'])
    cpSync(join(repo, path), join(project.root, path), { recursive: true })
  onTestFinished(() => project.remove())
  return project
}

function recordingsIn(root) {
  const dir = join(root, 'specs/__recordings__')
  return readdirSync(dir).map((name) => readFileSync(join(dir, name), 'utf8'))
}

test('the demo replays every spec with no model call, even with a key set, and changes no recording', {
  timeout: 400_000,
}, async () => {
  const project = copyOfDemo()
  const { tests, output, exitCode } = await project.run([], {
    ANTHROPIC_API_KEY: 'unused',
    ANTHROPIC_BASE_URL: 'http://127.0.0.1:9',
  })
  expect(exitCode, output).toBe(0)
  expect(tests.length).toBeGreaterThanOrEqual(12)
  expect(new Set(tests.map(({ state, meta }) => `${state}, ${meta.android.modelCalls} calls`))).toEqual(
    new Set(['passed, 0 calls']),
  )
  expect(recordingsIn(project.root)).toEqual(recordingsIn(repo))
})

test('on a shop with bugs, the same recordings go red, and the report has all four verdicts', {
  timeout: 400_000,
}, async () => {
  const { tests, allure, output } = await copyOfDemo().run(['--config', 'examples/bugs/vitest.config.ts'])
  const verdicts = tests.flatMap(({ meta }) => meta.android.checks.map(({ verdict }) => verdict))
  expect(new Set(verdicts), output).toEqual(new Set(['passed', 'failed', 'inconclusive', 'unchecked']))
  expect(new Set(allure.map(({ status }) => status))).toEqual(new Set(['passed', 'failed', 'broken', 'skipped']))
  expect(output).toMatch(/Expected: .*\$53\.98.*\n\s*Seen: .*\$59\.98/)
  expect(output).toContain('(no-effect)')
})
