import { chmodSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { httpError, startScriptedModel } from '../../fixtures/scripted-model.ts'
import { specText } from '../../src/host/standalone/spec-text.ts'
import { UsageError } from '../../src/core/errors.ts'
import { callsOf } from '../formats/calls.ts'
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
  [['run', 'Go', '--assert', ''], 'The sentence is blank'],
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

test('doctor --fix reconnects an offline device, and waits for it', async () => {
  // As with the real adb, a device is not back yet when `reconnect` returns.
  project.write({
    'sdk/state': 'offline',
    'sdk/platform-tools/adb': `#!/bin/sh
state="$ANDROID_HOME/state"
case "$*" in
  devices) printf 'A\\t%s\\n' "$(cat "$state")" ;;
  'reconnect offline') echo connecting > "$state" ;;
  '-s A wait-for-device') grep -q connecting "$state" && echo device > "$state" ;;
esac`,
  })
  chmodSync(join(project.root, 'sdk/platform-tools/adb'), 0o755)
  const doctor = (...flags) => project.cli(['doctor', ...flags], { ANDROID_HOME: join(project.root, 'sdk') })

  expect(await doctor()).toMatchObject({ exitCode: 1, stdout: expect.stringContaining('✗ Devices  A is offline') })
  const { stdout, exitCode } = await doctor('--fix')
  expect([exitCode, stdout]).toEqual([0, expect.stringMatching(/✓ Devices {2}A is online[^]*Asked adb to reconnect A/)])
})

test('doctor calls the model only with --verify-key, and tells a refused key', async () => {
  const model = await startScriptedModel(() => ({ ok: true }))
  onTestFinished(() => model.stop())
  const modelCheck = async (...flags) => {
    const { stdout } = await project.cli(['doctor', '--json', ...flags], { ...NO_ADB, ...model.env.anthropic })
    return JSON.parse(stdout).checks.at(-1)
  }
  expect([(await modelCheck()).detail, model.requests]).toEqual([expect.stringContaining('not called'), []])
  expect(await modelCheck('--verify-key')).toMatchObject({ status: 'ok', detail: expect.stringContaining('answered') })
  model.answerWith(() => httpError(401))
  expect(await modelCheck('--verify-key')).toMatchObject({
    status: 'error',
    fix: expect.stringContaining('ANTHROPIC_API_KEY'),
  })
})

test('init overwrites nothing, and writes no config that would shadow one', async () => {
  const own = { 'vite.config.js': 'export default {}', 'specs/first.spec.md': 'mine', '.gitignore': 'mine' }
  const other = newcomersProject(own)
  const { stdout, exitCode } = await other.cli(['init', '--app', 'com.example.notes'])
  expect([exitCode, other.exists('vitest.config.mts')]).toEqual([0, false])
  expect(Object.keys(own).map(other.read)).toEqual(Object.values(own))
  expect(stdout).toContain("app: { package: 'com.example.notes' }")
  expect(stdout).toContain('npx vitest-android doctor\n')
  other.remove()
})

test('init offers the skill, and writes it where it is asked to', async () => {
  const other = newcomersProject()
  onTestFinished(() => other.remove())
  expect((await other.cli(['init', '--demo'])).stdout).toContain('--skill')
  const { created } = JSON.parse((await other.cli(['init', '--demo', '--skill', 'guides', '--json'])).stdout)
  expect(created).toEqual(['guides/vitest-android/SKILL.md'])
  expect(other.read(created[0])).toMatch(/^---\nname: vitest-android\n/)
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
        const steps = [
          { kind: 'task', sentence: goal },
          { kind: 'assert', sentence: 'it is so' },
        ]
        text = specText({ name: 'Saved', steps, params: {}, secrets: {} }, 'a.spec.md')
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
