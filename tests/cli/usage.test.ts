import { join } from 'node:path'
import fc from 'fast-check'
import { afterAll, expect, test } from 'vitest'
import { specText } from '../../src/cli/spec-text.ts'
import { UsageError } from '../../src/trace/errors.ts'
import { callsOf } from '../markdown/calls.ts'
import { newcomersProject } from './command.ts'

const project = newcomersProject({ 'taken.spec.md': 'mine' })
afterAll(() => project.remove())

// An SDK folder with no adb in it, so that no command here can reach a real adb server.
const NO_ADB = { ANDROID_HOME: join(project.root, 'no-sdk') }

test('--help lists the commands and the exit codes', async () => {
  const { stdout, exitCode } = await project.cli(['--help'])
  expect(exitCode).toBe(0)
  expect(stdout).toMatch(/init[\s\S]+doctor[\s\S]+run[\s\S]+report[\s\S]+mcp[\s\S]+Exit codes/)
})

test.each([
  [['docter'], 'Did you mean doctor?'],
  [['run', 'Go', '--profile', 'fast'], 'pro, flash'],
  [['run', 'Go as {who}'], '{who} has no value'],
  [['run', 'Go', '--save', 'taken.spec.md'], 'taken.spec.md exists'],
  [['run', 'Go', '--secret', 'pin=hunter2'], 'for --secret pin is not set'],
  [['run', 'Go', '--model', 'gpt'], '"gpt" is not a model name'],
  [['run', 'Go'], 'platform-tools'],
  [['init', '--apk', 'shop.apk'], '--app'],
  [['report'], 'Run `npx vitest run` first'],
])('%j is refused with exit code 2', async (args, message) => {
  const { stdout, stderr, exitCode } = await project.cli([...args, '--json'], NO_ADB)
  expect([exitCode, JSON.parse(stdout).error]).toEqual([2, expect.stringContaining(message)])
  expect(stdout + stderr).not.toContain('hunter2')
  expect(project.read('taken.spec.md')).toBe('mine')
})

test('doctor gives a fix for each thing that is missing', async () => {
  const { stdout, exitCode } = await project.cli(['doctor', '--json'], NO_ADB)
  const { status, checks } = JSON.parse(stdout)
  expect([exitCode, status]).toEqual([1, 'blocked'])
  expect(checks.map((check) => [check.name, check.status, 'fix' in check])).toEqual([
    ['Node', 'ok', false],
    ['SDK', 'error', true],
    ['adb', 'error', true],
    ['Devices', 'error', true],
    ['Appium', 'ok', false],
    ['Model', 'warning', true],
  ])
})

test('init overwrites nothing, and writes no config that would shadow one', async () => {
  const own = { 'vite.config.js': 'export default {}', 'specs/first.spec.md': 'mine', '.gitignore': 'mine' }
  const other = newcomersProject(own)
  const { stdout, exitCode } = await other.cli(['init', '--app', 'com.example.notes'])
  expect([exitCode, other.exists('vitest.config.mts')]).toEqual([0, false])
  expect(Object.keys(own).map(other.read)).toEqual(Object.values(own))
  expect(stdout).toContain("app: { package: 'com.example.notes' }")
  other.remove()
})

test('a saved Markdown spec runs the very sentence that was typed, or is refused', async () => {
  const word = fc.constantFrom(
    'Tap',
    'Verify',
    '"a*b*"',
    '*x*',
    '#id',
    'assert:',
    '1.',
    '-',
    '\n',
    '<!--',
    '[a](b.md)',
    "it's",
    '|',
  )
  let saved = 0
  await fc.assert(
    fc.asyncProperty(fc.array(word, { minLength: 1, maxLength: 4 }), async (words) => {
      const goal = words.join(' ')
      let text
      try {
        text = specText({ name: 'Saved', goal, verify: [], assert: ['it is so'], params: {}, secrets: {} }, 'a.spec.md')
      } catch (error) {
        expect(error).toBeInstanceOf(UsageError)
        return
      }
      saved += 1
      expect(await callsOf(text)).toEqual([
        ['task', goal],
        ['assert', 'it is so'],
      ])
    }),
    { seed: 6, numRuns: 200 },
  )
  expect(saved).toBeGreaterThan(50)
})
