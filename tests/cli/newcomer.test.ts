import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, expect, test, vi } from 'vitest'
import { hang, startScriptedModel } from '../../fixtures/scripted-model.ts'
import { brain, last, passes, tap } from '../support/brain.ts'
import { bin, newcomersProject } from './command.ts'

const PASSWORD = 'correct-horse-42'
const project = newcomersProject()
const model = await startScriptedModel(() => hang())
const withModel = { ...model.env.anthropic, SHOP_PASSWORD: PASSWORD }
afterAll(async () => {
  await model.stop()
  project.remove()
})

test('init --demo, a saved task, vitest run and report take a newcomer to a green report', async () => {
  expect((await project.cli(['init', '--demo'])).exitCode).toBe(0)
  const again = await project.cli(['init', '--demo', '--typescript', '--json'])
  expect(JSON.parse(again.stdout).created).toEqual(['specs/first.spec.ts'])

  model.answerWith(
    brain({
      act: [last(tap('Account'))],
      review: passes(['Your account'], [{ is: 'visible', label: 'Your account' }]),
    }),
  )
  const flags = ['--demo', '--assert', '"Newsletter" is visible', '--save', 'specs/account.spec.md', '--json']
  const run = await project.cli(['run', 'Open my account', ...flags], withModel)
  expect(JSON.parse(run.stdout)).toMatchObject({ status: 'completed', model_calls: 3, checks: [{ verdict: 'passed' }] })
  expect([run.exitCode, run.stderr]).toEqual([0, expect.stringContaining('Tap "Account"')])
  expect(project.read('specs/account.spec.md')).toBe(
    '# Open my account\n\n- Open my account\n  - assert: "Newsletter" is visible\n',
  )

  const vitest = await project.run()
  expect([vitest.exitCode, vitest.tests.map(({ state }) => state)]).toEqual([0, ['passed', 'passed', 'passed']])
  expect(vitest.allureOf('Open my account').steps[0].name).toBe('Open my account [replayed]')
  expect(vitest.output).toContain('0 model calls')

  const report = await project.cli(['report', '--json'])
  expect(JSON.parse(report.stdout).report).toBe(`${project.root}/allure-report/index.html`)
  expect(project.read('allure-report/index.html')).toContain('.jpg')
})

test('a task that fails exits with 1, saves no spec, and leaves its secret nowhere', async () => {
  const goal = 'Type "{password}" into "Search products"'
  const flags = [
    '--demo',
    '--secret',
    'password=SHOP_PASSWORD',
    '--assert',
    '#count shows "9 products" within 1 second',
    '--save',
    'red.spec.ts',
  ]
  const { stdout, stderr, exitCode } = await project.cli(['run', goal, ...flags], { SHOP_PASSWORD: PASSWORD })
  expect([exitCode, project.exists('red.spec.ts'), project.exists('__recordings__')]).toEqual([1, false, false])
  expect(stderr).toMatch(/Expected:.*9 products[\s\S]*Seen:.*0 products/)
  const written = project
    .files()
    .filter((path) => path.startsWith('.vitest-android/traces/'))
    .map(project.read)
  expect(written.join()).toContain('‹secret 1›')
  expect([stdout, stderr, ...written].join()).not.toContain(PASSWORD)
})

test('a --param that goes into a password field is in no output, trace or saved spec', async () => {
  const goal = 'Open the link "shop://sign-in", then type {email} into "Email", then type {word} into "Password"'
  const params = ['--param', 'email=ada@example.com', '--param', 'word=hunter2']
  const { exitCode, stdout, stderr } = await project.cli(['run', goal, '--demo', ...params, '--save', 'plain.spec.ts'])
  expect([exitCode, stdout]).toEqual([0, expect.stringContaining('ada@example.com')])
  expect(project.read('plain.spec.ts')).toContain('secret(process.env.APP_WORD)')
  expect([stdout, stderr, ...project.files().map(project.read)].join()).not.toContain('hunter2')
})

test('a recording that cannot be saved is told of', async () => {
  project.write({ 'linked/first.txt': '' })
  symlinkSync('nowhere', join(project.root, 'linked/__recordings__'))
  const { stderr } = await project.cli(['run', 'Tap "Cart"', '--demo', '--save', 'linked/cart.spec.ts'])
  rmSync(join(project.root, 'linked'), { recursive: true })
  expect(stderr).toContain('cart.spec.ts.yaml was not written')
})

test('Ctrl-C stops a task, which is then cancelled', async () => {
  model.answerWith(() => hang())
  const asked = model.requests.length
  const child = spawn(process.execPath, [bin, 'run', 'Think it over', '--demo', '--json'], {
    cwd: project.root,
    env: { ...process.env, ...withModel },
  })
  let stdout = ''
  child.stdout.on('data', (text) => (stdout += text))
  await vi.waitFor(() => expect(model.requests.length).toBeGreaterThan(asked), { timeout: 90_000 })
  child.kill('SIGINT')
  const [exitCode] = await once(child, 'close')
  expect([exitCode, JSON.parse(stdout).status]).toEqual([130, 'cancelled'])
})
