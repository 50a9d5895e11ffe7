import { afterAll, beforeAll, expect, test } from 'vitest'
import { startScriptedModel } from '../../fixtures/scripted-model.ts'
import { SPEC } from './shop.ts'
import { brain, last, numberOf, passes, type } from '../support/brain.ts'
import { config, createProject } from '../support/inline.ts'

const TOKEN = 'p@ss w0rd=1'
const BASIC = Buffer.from(`ada:${TOKEN}`).toString('base64')

const files = {
  'vitest.config.ts': config({
    head: `import { BaseSequencer } from 'vitest/node'
      import { ui } from 'vitest-android/virtual'
      class ByName extends BaseSequencer {
        async sort(files) { return files.toSorted((a, b) => a.moduleId.localeCompare(b.moduleId)) }
      }
      const log = (app) => {
        app.log('form p%40ss+w0rd%3D1 gson p@ss w0rd\\\\u003d1 Authorization: Basic ${BASIC} other a%40b')
        app.toast('Logged')
      }
      const main = (app) => ({
        title: 'Bank',
        body: [
          ui.row([ui.text('Total'), ui.text('$' + '1234', { id: 'total' })]),
          ui.text('Voucher ' + process.env.VOUCHER),
          ui.row([...'7058'].map((digit) => ui.text(digit, { width: 52 })), { gap: 8 }),
          ui.field('user', { hint: 'User' }),
          ui.field('kennwort', { hint: 'Kennwort', password: true }),
          ui.button('Log', () => log(app)),
        ],
      })
      const phone = virtualPhone({ transition: 0 })
      phone.install({ package: 'com.example.bank', name: 'Bank', screens: { main } })`,
    options: `devices: [phone], app: { package: 'com.example.bank', reset: 'none' }, timeouts: { check: 0, target: 1000, dwell: 0 }`,
    test: `pool: 'threads', isolate: false, maxWorkers: 1, sequence: { sequencer: ByName }`,
  }),

  '1.spec.md': `---
secrets:
  voucher: $VOUCHER
  pin: $PIN
  total: $TOTAL
---
# Markdown
## red before the step
- assert: "70x" is visible
## uses it
- assert: "Voucher {voucher}" is visible
`,

  '2.spec.ts': `${SPEC}
    secret('12' + '34')
    secret(process.env.TOKEN)
    test('another amount', () => assert('"Total" shows "$12' + '.34"'))
    test('the same amount', () => assert('"Total" shows "$12' + '34"'))
    test('a model passes another amount', () => assert('the total is $12' + '.34'))
    test('a model passes the same amount', () => assert('the total is $12' + '34'))
    test('a pass for another amount', async () => {
      await verify('"Total" shows "$12' + '.34"').catch(() => {})
      await verify('"Total" shows "$12' + '34"')
    })
    test('logs', async () => {
      process.stdout.write('raw ' + process.env.TOKEN + '\\n')
      await mobile.task('Tap "Log"')
      await assert(FALSE)
    })
    test('a plain password', async () => {
      await mobile.task('Type {user} into "User", then type {password} into "Kennwort"', { params: { user: 'grace', password: 'hunter2' } })
      await assert(FALSE)
    })
    test('a password in the sentence', () => mobile.task('Type "spelled' + 'out5" into "Kennwort"'))
    test('before it is typed', () => assert('"{word}" is visible', { params: { word: process.env.PLAIN } }))
    test('signs in with ' + process.env.PLAIN, async () => {
      await mobile.task('Type "' + process.env.PLAIN + '" into "Kennwort"')
    })
    test('an unquoted secret is absent', () => assert(secret('$12' + '34') + ' is not visible'))
    test('an unquoted secret is there', () => assert(secret('$12' + '34') + ' is visible'))
    test('attaches', ({ annotate }) => annotate('sent', { contentType: 'text/plain', body: Buffer.from('pw ' + process.env.TOKEN) }).then(() => {}))
    test('a plain password that is never typed', () =>
      mobile.task('Type {code} into "{field}"', { params: { code: 'never' + 'typed9', field: 'Missing' } }))
    test('a plain password for a model', () =>
      mobile.task('Sign in with {kennwort}', { params: { kennwort: 'open' + 'sesame7' } }))`,
}

let project, run, model, everything

beforeAll(async () => {
  const maskIn = (request) => /Sign in with (\{.*?\}|‹.*?›)/.exec(request.text)[1]
  const typeIt = (request) => type('#kennwort', maskIn(request))(request)
  const check = (request) => ({
    ...passes([])(request),
    citations: [
      { element: numberOf(request, '#total'), text: /\$‹secret \d+›/.exec(request.text.split('<screen>')[1])[0] },
    ],
  })
  model = await startScriptedModel(brain({ check, act: last(typeIt), review: passes(['#kennwort']) }))
  project = createProject(files)
  run = await project.run(['--reporter=junit', '--outputFile=junit.xml'], {
    ...model.env.anthropic,
    PLAIN: 'from-env-8',
    TOKEN,
    VOUCHER: 'ZEBRA-9917',
    PIN: '7058',
    TOTAL: '1234',
  })
  const written = project.files().filter((path) => !(path in files) && !path.endsWith('.jpg'))
  everything = [run.output, ...model.requests.map(({ text }) => text), ...written.map(project.read)].join('\n')
})
afterAll(() => Promise.all([project?.remove(), model?.stop()]))

const attachment = (name, title) =>
  project.read(`allure-results/${run.allureOf(name).attachments.find((one) => one.name === title).source}`)
const linesWith = (pattern) => everything.split('\n').filter((line) => line.search(pattern) >= 0)

test('a secret changes no verdict', () => {
  const names = ['another amount', 'the same amount', 'a model passes another amount', 'a model passes the same amount']
  expect(names.map((name) => run.test(name).meta.android.outcome)).toEqual([
    'failed',
    'passed',
    'inconclusive',
    'passed',
  ])
  expect(run.test('a pass for another amount').state).toBe('failed')
  expect(linesWith(/\$12\.?34/)).toEqual([])
})

test('a secret is masked in the usual encodings', () => {
  expect(attachment('logs', 'Logcat')).toMatch(/form (‹secret \d›) gson \1 Authorization: Basic \w+\1=* other a%40b/)
  expect(run.output).toContain('raw ‹secret')
  expect(Buffer.from(run.test('attaches').annotations[0].attachment.body, 'base64').toString()).toMatch(
    /^pw ‹secret \d›$/,
  )
  expect(linesWith('w0rd')).toEqual([])
})

test("a Markdown spec's secrets are masked from its start", () => {
  expect(attachment('red before the step', 'Page source')).toContain('text="Voucher ‹secret 1›"')
  expect([run.test('uses it').state, linesWith('ZEBRA')]).toEqual(['passed', []])
})

test('a secret that is shown one digit to a box is masked', () => {
  expect(run.test('red before the step').errors[0].message).toMatch(/nearest labels are "‹secret 2›"/)
  expect(
    linesWith(/"[7058]\\?"|\| [7058] \|/).filter((line) => !/index=|drawing-order=|<testsuite/.test(line)),
  ).toEqual([])
  expect(attachment('red before the step', 'Page source')).not.toMatch(/text="\d"/)
})

test('a plain parameter that is a password is written nowhere, and others are', () => {
  expect(linesWith(/hunter2|nevertyped9|opensesame7/)).toEqual([])
  expect(JSON.stringify(run.allureOf('a password in the sentence').steps)).toMatch(/^(?!.*spelledout5).*‹secret/)
  expect(run.allureOf('a plain password').steps[0].name).toMatch(/Type grace into "User", then type ‹secret \d› into/)
  expect(run.allureOf('a plain password that is never typed').steps[0].name).toContain('Type {code} into "Missing"')
  expect(run.test('a plain password for a model')).toMatchObject({ state: 'passed', errors: [] })
})

test('a plain password is masked in test names and earlier results, and is not recorded', () => {
  expect(everything.match(/.{0,100}from-env-8/g)).toBeNull()
  expect(project.read('junit.xml')).toMatch(/name="signs in with ‹secret \d+›"/)
})

test('a secret in a template literal is its value, also with no quotes around it', () => {
  const outcomes = ['absent', 'there'].map((word) => run.test(`an unquoted secret is ${word}`).meta.android.outcome)
  expect(outcomes).toEqual(['failed', 'passed'])
})
