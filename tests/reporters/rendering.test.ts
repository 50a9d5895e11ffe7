import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { buildReport } from '../../reporters/allure/build.ts'
import { allureApi, reportersProject, resultsIn } from './project.ts'

const SPEC = `
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import * as allure from ${allureApi}
import { attempt, event, ours, picture, record, step } from './records.js'

const bad = (outcome, reason) => step('assert', 'the total is 5', { outcome, problem: { reason, message: 'No.', expected: '5', seen: '6' } })
const log = { name: 'Logcat', path: picture.path, contentType: 'text/plain' }

test('rich', async ({ task }) => {
  await allure.owner('checkout team')
  let inside
  await allure.step('Own step', async () => {
    await sleep(5)
    inside = step('task', 'Inside')
  })
  await sleep(5)
  const events = [
    event('action', 'Tap "<img src=x>\\x1b[31m"', { picture, detail: 'It pays.' }),
    event('action', 'Press back', { picture: { missing: 'the app forbids screenshots' } }),
    event('incident', 'The target moved'),
    event('warning', 'Nothing \\x1b]0;owned\\x07changed\\r'),
  ]
  const checks = [step('assert', 'it is red', { source: 'live', evidence: 'A red button', picture, needsModel: 'a colour' })]
  const usage = { modelCalls: 3, inputTokens: 1200, outputTokens: 80, byPurpose: {} }
  const steps = [inside, step('task', 'Pay', { source: 'healed', plan: '- [x] Pay', events, checks }), step('sees', 'a banner', { outcome: 'failed' })]
  record(task, 'passed', [attempt(steps, { usage })], { healed: true })
})
test('failed', ({ task }) => {
  record(task, 'failed', [attempt([bad('failed', 'claim-false')], { attachments: [log, { ...log, name: 'Video', path: '/gone.mp4' }] })])
  throw ours('no telling word: the total is 5')
})
test('inconclusive', ({ task }) => {
  record(task, 'inconclusive', [attempt([bad('inconclusive', 'unclear-evidence')])])
  throw ours('assert inconclusive: the total is 5')
})
test('unchecked', ({ task, skip }) => {
  record(task, 'unchecked', [attempt([bad('unchecked', 'no-model')])], { note: 'needs a model' })
  skip()
})
test('unchecked and refused', ({ task }) => {
  record(task, 'unchecked', [attempt([bad('unchecked', 'no-model')])])
  throw ours('assert unchecked: the total is 5')
})
test('own expectation', ({ task }) => {
  record(task, 'unchecked', [attempt([bad('unchecked', 'no-model')])])
  expect(1).toBe(2)
})
test('own mistake', ({ task }) => {
  record(task, 'passed', [attempt([])])
  throw new TypeError('assert is not a function')
})
test('crashed', ({ task }) => {
  record(task, 'failed', [attempt([], { crash: { reason: 'app-crashed', message: 'It crashed', stack: 'at Cart.java:1' } })])
  throw ours('It crashed')
})
test('worse on the retry', { retry: 1 }, ({ task }) => {
  record(task, 'failed', [attempt([bad('inconclusive', 'unclear-evidence')]), attempt([bad('failed', 'claim-false')])])
  throw ours(task.result.retryCount + ': the total is 5')
})
test('flaky', ({ task }) => {
  record(task, 'passed', [attempt([bad('failed', 'claim-false')], { attachments: [log] }), attempt([step('assert', 'fine')])], { flaky: true })
})
test('twin', () => expect(1).toBe(2))
test('twin', () => {})
`

const project = reportersProject({ 'all.test.js': SPEC, 'unloadable.test.js': 'throw new Error("Cannot load")' })
let output
let results
const resultOf = (name) => results.find((result) => result.name === name)
const factsOf = ({ parameters }) => Object.fromEntries(parameters.map(({ name, value }) => [name, value]))
const labelsOf = ({ labels }, name) => labels.filter((label) => label.name === name).map(({ value }) => value)
const namesOf = (items) => items.map(({ name }) => name)

beforeAll(async () => {
  const run = project.start()
  let raw = ''
  run.child.stdout.on('data', (text) => (raw += text))
  await run.done
  output = raw
  results = resultsIn(project)
})
afterAll(() => project.remove())

describe('Allure', () => {
  test.each([
    ['rich', 'passed', [], undefined],
    ['failed', 'failed', ['claim-false'], 'no telling word: the total is 5'],
    ['inconclusive', 'broken', ['unclear-evidence'], 'assert inconclusive: the total is 5'],
    ['unchecked', 'skipped', ['no-model'], 'needs a model'],
    ['unchecked and refused', 'broken', ['no-model'], 'assert unchecked: the total is 5'],
    ['own expectation', 'failed', [], expect.stringContaining('expected 1 to be 2')],
    ['own mistake', 'broken', [], 'assert is not a function'],
    ['crashed', 'failed', ['app-crashed'], 'It crashed'],
    ['worse on the retry', 'failed', ['claim-false'], '1: the total is 5'],
    ['unloadable.test.js', 'broken', [], 'Cannot load'],
  ])('shows "%s" as %s', (name, status, reasons, message) => {
    const result = resultOf(name)
    expect([result.status, labelsOf(result, 'reason'), result.statusDetails.message]).toEqual([
      status,
      reasons,
      message,
    ])
  })

  test("has a step a sentence, among the test's own steps and labels", () => {
    const rich = resultOf('rich')
    const [own, pay, sees] = rich.steps
    expect(namesOf(rich.steps)).toEqual(['Own step', 'Pay [healed]', 'sees: a banner [literal]'])
    expect(namesOf(own.steps)).toEqual(['Inside [literal]'])
    expect([labelsOf(rich, 'owner'), labelsOf(rich, 'tag')]).toEqual([['checkout team'], ['healed']])
    expect(factsOf(rich)).toEqual({
      device: 'Pixel 8, Android 15',
      serial: 'emulator-5554',
      model: '3 model calls, 1,200 tokens in, 80 out',
    })
    expect([sees.status, factsOf(sees)]).toEqual(['passed', { verdict: 'false' }])
    expect(project.read(`results/${pay.attachments[0].source}`)).toBe('- [x] Pay')
  })

  test('nests actions and checks, each with its picture or why there is none', () => {
    const [tap, back, incident, , check] = resultOf('rich').steps[1].steps
    expect([tap.name, factsOf(tap)]).toEqual(['Tap "<img src=x>"', { why: 'It pays.' }])
    expect(project.read(`results/${tap.attachments[0].source}`)).toBe('a picture')
    expect(factsOf(back)).toEqual({ Screenshot: 'none: the app forbids screenshots' })
    expect(incident.name).toBe('Incident: The target moved')
    expect(factsOf(check)).toEqual({ verdict: 'passed', evidence: 'A red button', 'needs a model': 'a colour' })
    expect(namesOf(check.attachments)).toEqual(['Screen that was judged'])
  })

  test('gives a red test its evidence', () => {
    const failed = resultOf('failed')
    expect(factsOf(failed.steps[0])).toEqual({ verdict: 'failed' })
    expect(failed.steps[0].statusDetails.message).toBe('No.\nExpected: 5\nSeen:     6')
    expect(namesOf(failed.attachments)).toEqual(['Logcat'])
    expect(factsOf(failed).Video).toBe('none: /gone.mp4 is gone')
    expect(resultOf('crashed').steps[0].statusDetails.trace).toBe('at Cart.java:1')
  })

  test("marks a pass on retry as flaky, and keeps the first attempt's evidence", () => {
    const { status, statusDetails, steps } = resultOf('flaky')
    expect([status, statusDetails.flaky]).toEqual(['passed', true])
    expect(namesOf(steps)).toEqual(['Attempt 1 of 2: failed', 'assert: fine [literal]'])
    expect([steps[0].steps[0].status, namesOf(steps[0].attachments)]).toEqual(['failed', ['Logcat']])
  })

  test('builds one offline page, with failure categories, in which a namesake hides no failure', async () => {
    const outputDir = join(project.root, 'report [1]')
    const page = readFileSync(await buildReport({ resultsDirs: [join(project.root, 'results')], outputDir }), 'utf8')
    const data = (name) => Buffer.from(new RegExp(`${name}['"],\\s*['"]([\\w+/=]+)`).exec(page)[1], 'base64').toString()
    expect(page).not.toMatch(/(src|href)="https?:|googletagmanager|<img src=x>/)
    expect(page).toContain('Content-Security-Policy')
    expect(JSON.parse(data('widgets/statistic.json'))).toMatchObject({ total: 13, failed: 5, broken: 4, flaky: 1 })
    for (const category of ['The app is wrong', 'The app crashed', 'Inconclusive', 'Unchecked', 'Flaky']) {
      expect(data('widgets/categories.json')).toContain(`"${category}"`)
    }
  })
})

describe('the terminal', () => {
  test('closes with verdicts, sources, model use and what needs a look', () => {
    expect(output.slice(output.indexOf('     Checks')).trimEnd()).toMatchInlineSnapshot(`
      "     Checks  2 failed | 1 inconclusive | 3 unchecked | 1 passed
            Steps  6 literal | 1 healed | 1 live
            Model  3 model calls, 1,200 tokens in, 80 out
           Healed  all.test.js > rich: Pay
            Flaky  all.test.js > flaky: passed on attempt 2
         Warnings  all.test.js > rich: Nothing changed
      Needs model  all.test.js > rich: assert: it is red (a colour)
                   all.test.js > unchecked: assert: the total is 5 (no model and no recording)
                   all.test.js > unchecked and refused: assert: the total is 5 (no model and no recording)
                   all.test.js > own expectation: assert: the total is 5 (no model and no recording)
       Files seen: 2"
    `)
  })

  test('shows notices, and lets no control code through', () => {
    expect(output).toContain('android Waiting for "Pay"')
    expect(output).not.toMatch(/[^\P{Cc}\n]/u)
  })
})
