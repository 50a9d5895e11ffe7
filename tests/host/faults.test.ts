import { afterAll, beforeAll, expect, test } from 'vitest'
import { startCues } from '../../bench/soak/cues.ts'
import { appiumsOf, locksOf } from '../../bench/soak/locks.ts'
import { virtualPhone } from '../../fixtures/index.ts'
import { hang, httpError, startScriptedModel } from '../../fixtures/scripted-model.ts'
import { brain, passes } from '../support/brain.ts'
import { config, createProject } from '../support/inline.ts'

const phones = new Map()
const taps = {}
let model, cues, project, vitest, run

const OPEN_CART = `await mobile.task('Tap "Cart"'); await assert('"Your cart is empty" is visible')`
const ASK_MODEL = `await assert('the shop sells a backpack (' + task.name + ')')`
const seesBackpack = passes(['Backpack'])

/** Each strikes in the middle of a test, which then goes on to `steps`. With no `cause`, the test must recover. */
const FAULTS = {
  'a lost reply': { strike: (phone) => phone.loseReply() },
  'a lost reply with nothing to show for it': {
    strike: (phone) => phone.loseReply(),
    steps: `await mobile.task('Tap #count')`,
    cause: /reply to the action was lost.*not sent again/,
  },
  'a page source that is cut off once': { strike: (phone) => phone.cutSource() },
  'a page source that stays cut off': { strike: (phone) => phone.cutSource(Infinity), cause: /page source/i },
  'a page source that hangs once': { strike: (phone) => phone.hangSource(1, 300) },
  'a page source that keeps hanging': { strike: (phone) => phone.hangSource(Infinity, 300), cause: /no active window/ },
  'a 429 that passes': {
    strike: () => model.answerWith(brain({ check: [httpError(429), seesBackpack] })),
    steps: ASK_MODEL,
  },
  'a 429 that stays': { strike: () => model.answerWith(() => httpError(429)), steps: ASK_MODEL, cause: /429/ },
  'a 500': { strike: () => model.answerWith(() => httpError(500)), steps: ASK_MODEL, cause: /500/ },
  'a model that hangs': { strike: () => model.answerWith(hang), steps: ASK_MODEL, cause: /within|timed out/i },
  'a dead on-device server': { strike: (phone) => phone.killServer(), cause: /UiAutomator2 server/ },
  'a dead Appium': { strike: () => process.kill(appiumsOf(vitest.child.pid)[0], 'SIGKILL'), cause: /Appium/ },
  'a device that goes offline': { strike: (phone) => phone.goOffline(), cause: /offline/ },
}

const specOf = (name, { steps = OPEN_CART }) => `
test('${name}', async ({ task }) => {
  await assert('"Backpack" is visible')
  await cue('strike', task.name, mobile.device.serial)
  // Until then, the last read of the screen would be used again.
  await new Promise((resolve) => setTimeout(resolve, 300))
  ${steps}
})
test('after ${name}', async () => { ${OPEN_CART} })`

beforeAll(async () => {
  let env
  for (const phone of [virtualPhone({ transition: 0 }), virtualPhone({ transition: 0 })]) {
    const plugged = await phone.start()
    phones.set(plugged.serial, phone)
    env = plugged.env
  }
  model = await startScriptedModel(brain({}))
  cues = await startCues({
    strike: (name, serial) => FAULTS[name].strike(phones.get(serial)),
    mend(name, serial) {
      const phone = phones.get(serial)
      taps[name] = phone.inputs.filter(({ kind }) => kind === 'tap').map(({ target }) => target?.label)
      phone.reset()
    },
  })
  project = createProject({
    'vitest.config.ts': config({
      options: `devices: ${JSON.stringify([...phones.keys()])}, timeouts: { target: 2000, dwell: 0, model: 2500 }`,
    }),
    'faults.spec.ts': `
      import { afterEach, test } from 'vitest'
      import { assert, mobile } from 'vitest-android'
      ${cues.client}
      afterEach(({ task }) => cue('mend', task.name, mobile.device.serial))
      ${Object.entries(FAULTS)
        .map(([name, fault]) => specOf(name, fault))
        .join('\n')}`,
  })
  vitest = project.start(['run'], { ...env, ...model.env.anthropic })
  run = await vitest.done
}, 400_000)

afterAll(async () => {
  cues?.stop()
  await Promise.all([model?.stop(), ...[...phones.values()].map((phone) => phone.stop())])
  project?.remove()
})

const resultOf = (name) => [run.test(name).state, run.allureOf(name).status, run.test(name).errors[0]?.message]
const GREEN = ['passed', 'passed', undefined]
const names = Object.keys(FAULTS)

test.each(names.filter((name) => !FAULTS[name].cause))('a test recovers from %s', (name) => {
  expect(resultOf(name)).toEqual(GREEN)
})

test.each(names.filter((name) => FAULTS[name].cause))('%s leaves its test broken, with the cause', (name) => {
  expect(resultOf(name)).toEqual(['failed', 'broken', expect.stringMatching(FAULTS[name].cause)])
})

test.each(names)('the test after %s is green', (name) => {
  expect([...resultOf(`after ${name}`), taps[`after ${name}`]]).toEqual([...GREEN, ['Cart']])
})

test('a tap whose reply was lost lands once', () => {
  expect(taps['a lost reply']).toEqual(['Cart'])
  expect(taps['a lost reply with nothing to show for it']).toHaveLength(1)
})

test('a file goes on with another device when its own is lost', () => {
  const serialOf = (name) => run.test(name).meta.android.attempts[0].device.serial
  expect([serialOf('a device that goes offline'), serialOf('after a device that goes offline')]).toEqual([
    ...phones.keys(),
  ])
})

test('a red test has logcat and the page source, and a green one has neither', () => {
  const attached = (name) => JSON.stringify(run.allureOf(name)).match(/"name":"(Logcat|Page source)"/g) ?? []
  expect(attached('a 500')).toEqual(['"name":"Logcat"', '"name":"Page source"'])
  expect(attached('a lost reply')).toEqual([])
})

test('the run ends red, with no unhandled error and no lock left', () => {
  expect([run.exitCode, run.unhandled, locksOf(vitest.child.pid)]).toEqual([1, [], []])
})
