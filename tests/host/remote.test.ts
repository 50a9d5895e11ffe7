// Two shards drive one phone through someone else's Appium, from a machine that has no adb.
import { readFileSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import sharp from 'sharp'
import { x } from 'tinyexec'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { startCues } from '../../bench/soak/cues.ts'
import { virtualPhone } from '../../fixtures/index.ts'
import { httpError, startScriptedModel } from '../../fixtures/scripted-model.ts'
import { parseScreen } from '../../src/screen/parse.ts'
import { bin } from '../cli/command.ts'
import { startAppium } from '../fixtures/appium.ts'
import { brain, last, passes, tap, type } from '../support/brain.ts'
import { config, createProject } from '../support/inline.ts'

const PASSWORD = 'correct-horse-42'
const ACCESS_KEY = 'zq8-cloud-access-key'
// As wide and as narrow as text gets, so that two pictures of them are alike only under a mask.
const WIDE = 'WMWMWMWMWMWMWMWM'
const NARROW = 'ililililililil'

const phone = virtualPhone({ transition: 0 })
const truth = {}
let appium, model, cues, project, shards, apiKey

const head = () => `
import { test } from 'vitest'
import { assert, mobile, secret } from 'vitest-android'
import { driver } from '@wdio/globals'
${cues.client}
const password = secret(process.env.SHOP_PASSWORD)
const openSignIn = () => mobile.task('Open the link "shop://sign-in"')`

const SIGN_IN = `
test('signs in', async ({ task }) => {
  await openSignIn()
  await mobile.task('Sign in as ada@example.com with {password}', { params: { password } })
  await cue('look', task.name)
  console.log('Signed in with', driver.capabilities['vendor:options'])
})
test('has its key repeated by the service', () => assert('the shop looks inviting'))
test('crashes', async () => {
  await openSignIn()
  await mobile.task('Type {password} into "Email"', { params: { password } })
  await cue('crash')
  await assert('"Email" is visible')
})`

const SHOW = `
const texts = { wide: secret(process.env.WIDE), narrow: secret(process.env.NARROW), plain: 'ada@example.com' }
test.for(Object.keys(texts))('shows %s', async (name, { task }) => {
  await openSignIn()
  await mobile.task('Type {text} into "Email"', { params: { text: texts[name] } })
  await cue('look', task.name)
  await assert('the form has a heading, beside ' + name + ' text')
})`

beforeAll(async () => {
  const { serial, env } = await phone.start()
  project = createProject({})
  appium = await startAppium(env, ['--log', join(project.root, 'appium.log'), '--log-level', 'debug'])
  const answers = brain({
    act: [type('#email', 'ada@example.com'), type('#password', '{password}'), last(tap('#submit'))],
    review: passes(['Hello, Ada'], [{ is: 'visible', label: 'Hello, Ada' }]),
    check: passes(['#submit']),
  })
  model = await startScriptedModel((request) =>
    request.text.includes('inviting')
      ? httpError(400, { message: `No credit is left on ${apiKey}.` })
      : answers(request),
  )
  apiKey = model.env.anthropic.ANTHROPIC_API_KEY
  cues = await startCues({
    look: (name) => (truth[name] = { user: phone.shop.user, screen: parseScreen(phone.source()) }),
    crash: () => phone.crash('com.example.shop', 'java', `Cannot parse ${PASSWORD} for ${ACCESS_KEY}`),
  })
  const capabilities = { ...(await appium.capabilitiesFor(serial)), 'vendor:options': { accessKey: ACCESS_KEY } }
  const server = { url: appium.url, capabilities }
  project.write({
    'vitest.config.ts': config({
      options: `devices: undefined, server: ${JSON.stringify(server)}, timeouts: { check: 0, dwell: 0 }`,
    }),
    'sign-in.spec.ts': head() + SIGN_IN,
    'show.spec.ts': head() + SHOW,
  })

  const machine = {
    ...model.env.anthropic,
    PATH: join(project.root, 'no-tools'),
    SHOP_PASSWORD: PASSWORD,
    WIDE,
    NARROW,
  }
  shards = []
  for (const index of [1, 2]) {
    const junit = ['--reporter=junit', `--outputFile.junit=junit-${index}.xml`]
    shards.push(await project.run([`--shard=${index}/2`, ...junit], machine))
    renameSync(join(project.root, 'allure-results'), join(project.root, `shard-${index}`))
  }
}, 400_000)

afterAll(async () => {
  cues?.stop()
  await Promise.all([appium?.stop(), model?.stop(), phone.stop()])
  project?.remove()
})

const runOf = (name) => shards.find(({ tests }) => tests.some((each) => each.name === name)) ?? shards[0]
const testOf = (name) => runOf(name).test(name)
const attachment = (name, title) =>
  readFileSync(testOf(name).meta.android.attempts[0].attachments.find((each) => each.name === title).path, 'utf8')

test('server.url needs no local adb', () => {
  expect([testOf('signs in').errors, truth['signs in']?.user]).toEqual([[], 'ada@example.com'])
})

test('a crash is found through the server, and comes with logcat and the page source', () => {
  expect(runOf('crashes').allureOf('crashes').status).toBe('failed')
  expect(testOf('crashes').errors[0].message).toContain('Cannot parse ‹secret 1› for ‹secret 2›')
  expect(attachment('crashes', 'Logcat')).toContain('FATAL EXCEPTION')
  expect(attachment('crashes', 'Page source')).toContain('<hierarchy')
})

test('the shards merge into one report', async () => {
  expect(shards.map(({ allure }) => allure.length)).toEqual([3, 3])
  await x(process.execPath, [bin, 'report', 'shard-1', 'shard-2', '--json'], {
    throwOnError: true,
    nodeOptions: { cwd: project.root },
  })
  // The page carries its data as base64.
  const [, statistic] = /"widgets\/statistic\.json",\s*"([^"]+)"/.exec(project.read('allure-report/index.html'))
  expect(JSON.parse(atob(statistic))).toMatchObject({ total: 6, passed: 4, failed: 1, broken: 1 })
})

describe('secrets and the API key', () => {
  const leaksIn = (text) => [PASSWORD, WIDE, NARROW, apiKey].filter((value) => text.includes(value))

  test('are in no model request', () => {
    const sent = JSON.stringify(model.requests.map(({ raw }) => raw))
    expect(sent).toContain('{password}')
    expect(leaksIn(sent)).toEqual([])
  })

  test('are in no terminal line', () => {
    const printed = shards.map(({ output }) => output).join()
    expect(printed).toContain('No credit is left')
    expect(leaksIn(printed)).toEqual([])
  })

  test("are in no recording, artifact or result, nor in the server's debug log", () => {
    expect(project.read('__recordings__/sign-in.spec.ts.yaml')).toContain('{password}')
    expect(project.read('appium.log')).toContain('/execute/sync')
    // Appium logs the start of each reply whatever it is asked, and this app wrote the password to logcat itself.
    const textOf = (path) => project.read(path).replaceAll(/Responding to client with driver\.getLog\(\).*/g, '')
    const leaks = project.files().flatMap((path) => leaksIn(textOf(path)).map((value) => `${value} in ${path}`))
    expect(leaks).toEqual([])
  })

  test('like a key among the capabilities, which only the config and the server know', () => {
    const printed = shards.map(({ output }) => output).join()
    expect(printed).toContain("accessKey: '‹secret")
    expect(printed).not.toContain(ACCESS_KEY)
    const holders = project.files().filter((path) => project.read(path).includes(ACCESS_KEY))
    expect(holders.sort()).toEqual(['appium.log', 'vitest.config.ts'])
  })

  test.each([
    [
      'the model',
      (name) =>
        Buffer.from(model.requests.find(({ text }) => text.includes(`beside ${name}`)).images[0].base64, 'base64'),
    ],
    ['the report', (name) => readFileSync(testOf(`shows ${name}`).meta.android.attempts[0].steps.at(-1).picture.path)],
  ])('are masked in the screenshots for %s', async (_, pictureOf) => {
    const [wide, narrow, plain] = await Promise.all(
      ['wide', 'narrow', 'plain'].map((name) => emailField(pictureOf(name))),
    )
    expect(differingPixels(wide, narrow)).toBe(0)
    expect(differingPixels(wide, plain)).toBeGreaterThan(1000)
  })
})

async function emailField(picture) {
  const { elements } = truth['shows plain'].screen
  const { left, top, right, bottom } = elements.find(({ resourceId }) => resourceId.endsWith('/email')).bounds
  const region = { left, top, width: right - left, height: bottom - top }
  return sharp(picture).resize(1080, 2400, { fit: 'fill' }).extract(region).greyscale().raw().toBuffer()
}

/** Smaller differences are JPEG's noise. */
function differingPixels(a, b) {
  return a.filter((value, index) => Math.abs(value - b[index]) > 48).length
}
