import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { config, createProject } from '../support/inline.ts'
import { codesOf, messagesOf, QUICK, SPEC, START } from './shop.ts'

const VERDICTS = `${SPEC}
${START}
test('passed', async () => { await assert(TRUE) })
test('failed', async ({ task }) => { await assert(FALSE); task.meta.wentOn = true })
test('inconclusive', async ({ task }) => { await assert(UNCLEAR); task.meta.wentOn = true })
test('unchecked', async ({ task }) => { await assert(FREE); await assert(TRUE); task.meta.wentOn = true })
test('broken', async () => { await mobile.task('Tap "Nothing like it"') })
test('free task', async ({ task }) => { await mobile.task('Buy a hat'); task.meta.wentOn = true })

test('caught assert', async ({ task, onTestFailed }) => {
  onTestFailed(() => void (task.meta.heardOfIt = true))
  await assert(FALSE).catch(() => {})
})
test('caught verify', async () => { await verify(FALSE).catch(() => {}); await verify(TRUE) })
test('caught inconclusive', async () => { await assert(UNCLEAR).catch(() => {}) })
test('caught free task', async () => { await mobile.task('Buy a hat').catch(() => {}) })
test('caught broken task', async ({ task }) => {
  task.meta.result = await mobile.task('Tap "Nothing like it"').catch((error) => error.result)
})
test('soft', async ({ task }) => {
  await assert.soft(FALSE)
  await assert.soft('"Nor this" is visible')
  task.meta.wentOn = true
})
test('skip after a failure', async ({ skip }) => { await assert.soft(FALSE); skip() })
test('unchecked, then failed', async () => { await assert(FREE); await assert(FALSE) })
test('unchecked, then expect', async () => { await assert(FREE); expect(1).toBe(2) })
test('failed, then unchecked on retry', { retry: 1 }, async ({ task }) => { await assert(task.result.retryCount ? FREE : FALSE) })
test('flaky', { retry: 1 }, async ({ task }) => { await assert(task.result.retryCount ? TRUE : FALSE) })
test('skips itself', ({ skip }) => skip('not today'))
test.fails('fails as expected', async () => { await assert(FALSE) })
test.fails('broken, not failed', async () => { await mobile.task('Tap "Nothing like it"') })

test('sees', async () => { expect([await mobile.sees(TRUE), await mobile.sees(FALSE)]).toEqual([true, false]) })
test('sees cannot tell', async () => { await mobile.sees(UNCLEAR) })
test('extract with no model', async ({ task }) => {
  await mobile.extract('What is the first price?', (await import('zod')).z.number())
  task.meta.wentOn = true
})
test('misspelt option', async () => { await mobile.task('Scroll up', { asserts: [FALSE] }) })

test('await missing in the middle', async () => {
  assert(TRUE)
  await assert(TRUE)
})
test('await missing at the end', async () => { assert('"Nothing like it" is visible', PATIENT) })
test('await missing on a helper', async () => {
  const helper = async () => { await assert(FALSE, PATIENT).catch(() => {}) }
  helper()
  await sleep(50)
})
let late
test('times out', { timeout: 1500 }, async () => {
  await assert(FALSE, PATIENT).catch(() => {})
  late = mobile.task(OPEN_CART).then(() => 'went through', (error) => error.message)
})
test('after a time-out', async () => { expect(await late).toMatch(/timed out or ended/); await assert(TRUE) })

test('verify cleared', async () => {
  await verify(IN_CART).catch(() => {})
  await mobile.task(OPEN_CART)
  await verify(IN_CART, PATIENT)
})
test('assert not cleared', FRESH, async () => {
  await assert(IN_CART).catch(() => {})
  await assert(TRUE, PATIENT)
  await mobile.task(OPEN_CART)
  await assert(IN_CART, PATIENT)
})
test('task with checks', async ({ task }) => { task.meta.result = await mobile.task('Hide the keyboard', { assert: [IN_CART] }) })
test('task with a failed assert', async ({ task }) => {
  task.meta.result = await mobile.task('Hide the keyboard', { assert: [FALSE] }).catch((error) => error.result)
})

test('crash after the last check', async () => {
  await assert(IN_CART)
  const { existsSync, writeFileSync } = await import('node:fs')
  writeFileSync('crash', '')
  await expect.poll(() => existsSync('crash'), PATIENT).toBe(false)
})

describe('caught in beforeAll', () => {
  beforeAll(() => assert(FALSE).catch(() => {}))
  test('never runs', () => {})
})
describe('soft in afterAll', () => {
  afterAll(async () => { await assert.soft(FALSE) })
  test('runs', () => {})
})
`

const FLIPPED = `${SPEC}
${START}
test('inconclusive', async ({ task }) => { await assert(UNCLEAR); task.meta.wentOn = true })
test('caught inconclusive', async () => { await assert(UNCLEAR).catch(() => {}) })
test('failed, then inconclusive', async () => { await assert.soft(FALSE); await assert(UNCLEAR) })
test('unchecked', async ({ task }) => { await assert(FREE); task.meta.wentOn = true })
test('free task', async () => { await mobile.task('Buy a hat') })
test('true in other quotes', async () => {
  for (const quoted of ['»Backpack«', '‚Backpack‘', '『Backpack』', '＂Backpack＂']) await assert(quoted + ' is visible')
})
test('false in other quotes', async () => { await assert('»Nothing like it« is visible') })
test('a tap in other quotes', async () => { await mobile.task('Tap »Cart«'); await assert(IN_CART, PATIENT) })
`

/** Crashes the shop when a spec writes a file named `crash`. */
const CRASHING_PHONE = {
  head: `import { existsSync, rmSync } from 'node:fs'
    const phone = virtualPhone()
    setInterval(() => {
      if (!existsSync('crash')) return
      phone.crash('com.example.shop', 'java', 'The cart fell over')
      rmSync('crash')
    }, 50).unref()`,
  options: `${QUICK}, devices: [phone]`,
}

const lineOf = (text) => VERDICTS.split('\n').findIndex((line) => line.includes(text)) + 1

describe('by default', () => {
  let project
  let run
  beforeAll(async () => {
    project = createProject({ 'vitest.config.ts': config(CRASHING_PHONE), 'a.spec.ts': VERDICTS })
    run = await project.run(['--reporter=junit', '--outputFile.junit=junit.xml', '--reporter=github-actions'])
  }, 300_000)
  afterAll(() => project.remove())

  test.each([
    ['passed', 'passed', 'passed', []],
    ['failed', 'failed', 'failed', ['ANDROID_FAILED']],
    ['inconclusive', 'failed', 'broken', ['ANDROID_INCONCLUSIVE']],
    ['unchecked', 'skipped', 'skipped', []],
    ['broken', 'failed', 'broken', ['ANDROID_BROKEN']],
    ['free task', 'skipped', 'skipped', []],
    ['caught assert', 'failed', 'failed', ['ANDROID_FAILED']],
    ['caught verify', 'failed', 'failed', ['ANDROID_FAILED']],
    ['caught inconclusive', 'failed', 'broken', ['ANDROID_INCONCLUSIVE']],
    ['caught free task', 'skipped', 'skipped', []],
    ['caught broken task', 'failed', 'broken', ['ANDROID_BROKEN']],
    ['soft', 'failed', 'failed', ['ANDROID_FAILED', 'ANDROID_FAILED']],
    ['skip after a failure', 'failed', 'failed', ['ANDROID_FAILED']],
    ['unchecked, then failed', 'failed', 'failed', ['ANDROID_FAILED']],
    ['unchecked, then expect', 'failed', 'failed', ['AssertionError']],
    [
      'failed, then unchecked on retry',
      'failed',
      expect.stringMatching(/failed|broken/),
      ['ANDROID_FAILED', 'ANDROID_UNCHECKED'],
    ],
    ['skips itself', 'skipped', 'skipped', []],
    ['fails as expected', 'passed', 'passed', []],
    ['broken, not failed', 'failed', 'broken', ['ANDROID_BROKEN']],
    ['sees', 'passed', 'passed', []],
    ['sees cannot tell', 'failed', 'broken', ['ANDROID_INCONCLUSIVE']],
    ['extract with no model', 'skipped', 'skipped', []],
    ['misspelt option', 'failed', 'broken', ['ANDROID_USAGE']],
    ['await missing in the middle', 'failed', 'broken', ['ANDROID_USAGE']],
    ['await missing at the end', 'failed', 'broken', ['ANDROID_USAGE']],
    ['await missing on a helper', 'failed', 'broken', ['ANDROID_USAGE']],
    ['after a time-out', 'passed', 'passed', []],
    ['verify cleared', 'passed', 'passed', []],
    ['assert not cleared', 'failed', 'failed', ['ANDROID_FAILED']],
    ['crash after the last check', 'failed', 'failed', ['ANDROID_FAILED']],
    ['task with checks', 'passed', 'passed', []],
    ['task with a failed assert', 'failed', 'failed', ['ANDROID_FAILED']],
  ])('"%s" is %s in Vitest', (name, state, status, codes) => {
    const result = run.test(name)
    expect([result.state, run.allureOf(name).status, codesOf(result)]).toEqual([state, status, codes])
  })

  test('the run fails, with no unhandled error', () => {
    expect([run.exitCode, run.unhandled]).toEqual([1, []])
  })

  test('only an unchecked or a soft check lets the test go on', () => {
    expect(run.tests.filter(({ meta }) => meta.wentOn).map(({ name }) => name)).toEqual(['unchecked', 'soft'])
  })

  test("a failure is explained, and points at the spec's own line", () => {
    const [error] = run.test('failed').errors
    expect(error.message).toMatch(
      /^assert failed: "Nothing like it" is visible\n\nWhy: .*Screenshot: .*\.vitest-android/s,
    )
    expect(error.stacks[0]).toMatchObject({ file: `${project.root}/a.spec.ts`, line: lineOf("test('failed',") })
    expect(run.test('caught assert').errors[0].stacks[0].line).toBe(lineOf("test('caught assert'") + 2)
  })

  test('onTestFailed hears of a caught failure', () => {
    expect(run.test('caught assert').meta.heardOfIt).toBe(true)
  })

  test('a skip says what was not checked', () => {
    expect(run.test('unchecked').note).toMatch(/^assert unchecked: the shop looks inviting \(.*no model/)
    expect(run.test('skips itself').note).toBe('not today')
  })

  test('meta.android lists the checks', () => {
    expect(run.test('unchecked').meta.android).toMatchObject({
      modelCalls: 0,
      outcome: 'unchecked',
      flaky: false,
      checks: [
        { kind: 'assert', claim: 'the shop looks inviting', verdict: 'unchecked' },
        { kind: 'assert', verdict: 'passed', evidence: expect.stringMatching(/\w/) },
      ],
    })
  })

  test("a pass on retry is flaky, and keeps the first attempt's evidence", () => {
    const { state, flaky, meta } = run.test('flaky')
    expect([state, flaky, meta.android.flaky]).toEqual(['passed', true, true])
    expect(meta.android.attempts.map(({ steps }) => steps[0].outcome)).toEqual(['failed', 'passed'])
    expect(project.exists(meta.android.attempts[0].steps[0].picture.path.replace(project.root, ''))).toBe(true)
  })

  test("a task's status and its checks are separate facts", () => {
    const resultOf = (name) => run.test(name).meta.result
    expect(resultOf('task with checks')).toMatchObject({ status: 'completed', checks: [{ verdict: 'passed' }] })
    expect(resultOf('task with a failed assert')).toMatchObject({
      status: 'completed',
      checks: [{ verdict: 'failed' }],
    })
    expect(resultOf('caught broken task')).toEqual({ status: 'blocked', checks: [] })
  })

  test('a misspelt option lists the valid ones', () => {
    expect(messagesOf(run.test('misspelt option'))[0]).toMatch(/no option "asserts".*verify, assert/)
  })

  test('a forgotten await gets the corrected line, without waiting for the step', () => {
    const last = run.test('await missing at the end')
    expect(last.errors[0].message).toContain(`await assert('"Nothing like it" is visible', …)`)
    expect(last.duration).toBeLessThan(20_000)
    expect(run.test('await missing in the middle').errors[0].stacks[0].line).toBe(lineOf('in the middle') + 1)
    expect(messagesOf(run.test('await missing on a helper'))[0]).toMatch(/still running when its test ended/)
  })

  test("a crash comes with the app's stack", () => {
    expect(run.test('crash after the last check').errors[0].message).toMatch(/The cart fell over.*\sat com\.example/s)
  })

  test('a time-out names the step that was running', () => {
    expect(messagesOf(run.test('times out'))).toEqual([
      'assert broken: "Nothing like it" is visible',
      'Test timed out in 1500ms.',
    ])
  })

  test('failures in beforeAll and afterAll are red, caught or soft', () => {
    expect(run.modules[0].errors.map(({ code }) => code)).toEqual(['ANDROID_FAILED', 'ANDROID_FAILED'])
    expect([run.test('never runs').state, run.test('runs').state]).toEqual(['skipped', 'passed'])
  })

  test('JUnit and GitHub show the verdicts', () => {
    expect(project.read('junit.xml')).toMatch(
      /<property name="warning" value="assert unchecked: the shop looks inviting/,
    )
    expect(run.output).toMatch(
      new RegExp(`::notice file=.*a.spec.ts,line=${lineOf("test('passed'")},.*::assert passed`),
    )
    expect(run.output).toMatch(
      new RegExp(`::warning file=.*a.spec.ts,line=${lineOf("test('failed',")},.*::assert failed`),
    )
  })
})

describe("on a CI service that does not set CI, with onInconclusive: 'skip'", () => {
  let run
  beforeAll(async () => {
    const options = `${QUICK}, onInconclusive: 'skip'`
    const project = createProject({ 'vitest.config.ts': config({ options }), 'a.spec.ts': FLIPPED })
    run = await project.run([], { TF_BUILD: 'True' })
    project.remove()
  }, 300_000)

  test.each([
    ['inconclusive', 'skipped', 'skipped', []],
    ['caught inconclusive', 'skipped', 'skipped', []],
    ['failed, then inconclusive', 'failed', 'failed', ['ANDROID_FAILED']],
    ['unchecked', 'failed', 'broken', ['ANDROID_UNCHECKED']],
    ['free task', 'failed', 'broken', ['ANDROID_UNCHECKED']],
    ['true in other quotes', 'passed', 'passed', []],
    ['false in other quotes', 'failed', 'failed', ['ANDROID_FAILED']],
    ['a tap in other quotes', 'passed', 'passed', []],
  ])('"%s" is %s in Vitest', (name, state, status, codes) => {
    const result = run.test(name)
    expect([result.state, run.allureOf(name).status, codesOf(result)]).toEqual([state, status, codes])
  })

  test('an inconclusive check still stops its test, and an unchecked one does not', () => {
    expect(run.tests.filter(({ meta }) => meta.wentOn).map(({ name }) => name)).toEqual(['unchecked'])
  })
})
