// What stands between a team and a model: its cloud, its proxy, and the service's limits on a schema.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest'
import { brokenSchema, hang, httpError, startScriptedModel } from '../../fixtures/scripted-model.ts'
import { QUESTIONS } from '../../src/agent/roles/questions.ts'
import { resolveOptions } from '../../src/host/options.ts'
import { tryQuestions } from '../../src/host/standalone/try-questions.ts'
import { startRun } from '../../src/host/start.ts'
import { elsewhere, startProxy } from '../support/proxy.ts'
import { failureOf, modelsWith, never, picture, question } from './support.ts'

const OK = { ok: true }
const server = await startScriptedModel(() => OK)
afterAll(() => server.stop())
beforeEach(() => {
  server.requests.length = 0
  server.answerWith(() => OK)
})

const enforced = () => server.requests.map(({ isEnforced }) => isEnforced)
const moved = (env) => Object.fromEntries(Object.entries(env).map(([name, value]) => [name, elsewhere(value)]))

describe.each([
  ['anthropic', 'anthropic/claude-sonnet-5-5', '"effort":"low"'],
  ['google', 'google/gemini-3.8-flash', '"thinkingLevel":"LOW"'],
  ['openai', 'openai/gpt-5.6-terra', '"reasoning_effort":"low"'],
  ['bedrock', 'bedrock/eu.anthropic.claude-sonnet-4-5-20250929-v1:0', '"effort":"low"'],
  ['vertexClaude', 'vertex/claude-sonnet-4-5@20250929', '"effort":"low"'],
  ['vertexGemini', 'vertex/gemini-3.8-flash', '"thinkingLevel":"LOW"'],
  ['azure', 'azure/my-deployment', '"reasoning_effort":"low"'],
])('%s', (provider, model, lowEffort) => {
  const env = server.env[provider]

  test('answers, and thinks as long as `effort` says for that role', async () => {
    const options = resolveOptions({ model, effort: { checker: 'low' } }, { ci: false, update: false })
    const { models } = startRun(options, { root: '.', env, owner: 'a test', notice() {} })
    expect((await models.ask(question(undefined, { parts: [picture] }), never)).answer).toEqual(OK)
    await models.ask(question(undefined, { role: 'planner' }), never)

    const [checker, planner] = server.requests
    expect(checker).toMatchObject({ provider, model: model.split('/')[1], isEnforced: true, images: [{}] })
    expect(JSON.stringify(checker.raw)).toContain(lowEffort)
    expect(JSON.stringify(planner.raw)).not.toMatch(/effort|thinking/i)
  })

  test('is reached through the proxy, unless NO_PROXY names it or it is on this machine', async () => {
    const proxy = await startProxy()
    const ask = (variables) => modelsWith({ model, env: variables }).ask(question(), never)
    await ask({ ...env, HTTP_PROXY: proxy.url })
    await ask({ ...moved(env), HTTP_PROXY: proxy.url, NO_PROXY: 'example.com, 0.0.0.0' })
    expect(proxy.seen).toEqual([])
    await ask({ ...moved(env), http_proxy: proxy.url.replace('http://', '') })
    expect([proxy.seen.length, server.requests.length]).toEqual([1, 3])
  })

  test('names the variable whose key it turns down', async () => {
    const variable = Object.keys(env)[0]
    const error = await failureOf(
      modelsWith({ model, env: { ...env, [variable]: 'wrong-key' } }).ask(question(), never),
    )
    expect(error).toMatchObject({ kind: 'auth', message: expect.stringContaining(variable) })
  })
})

test("HTTPS asks HTTPS_PROXY for a tunnel, and a refusal is told without the proxy's password", async () => {
  const proxy = await startProxy()
  const url = elsewhere(server.env.anthropic.ANTHROPIC_BASE_URL).replace('http:', 'https:')
  const env = { ...server.env.anthropic, ANTHROPIC_BASE_URL: url, HTTPS_PROXY: proxy.url }
  const { message } = await failureOf(modelsWith({ env }).ask(question(), never))
  expect(proxy.seen[0]).toBe(`CONNECT ${new URL(url).host}`)
  expect(message).toMatch(/^(?!.*proxy-pass).*HTTPS_PROXY.*403/)
})

test('with no API key, a request to Bedrock is signed with the AWS credentials', async ({ onTestFinished }) => {
  const { AWS_BEARER_TOKEN_BEDROCK: key, ...env } = server.env.bedrock
  vi.stubEnv('AWS_ACCESS_KEY_ID', key).stubEnv('AWS_SECRET_ACCESS_KEY', 'signing-secret')
  onTestFinished(() => void vi.unstubAllEnvs())
  expect((await modelsWith({ env, model: 'bedrock/claude' }).ask(question(), never)).answer).toEqual(OK)
})

test('a model that its SDK takes for too slow is asked all the same', async () => {
  const models = modelsWith({ model: 'vertex/claude-opus-4-1@20250805', env: server.env.vertexClaude })
  expect((await models.ask(question(), never)).answer).toEqual(OK)
})

test.each([
  ['bedrock/claude', 'AWS_REGION'],
  ['vertex/gemini', 'GOOGLE_CLOUD_PROJECT'],
  ['azure/mine', 'AZURE_OPENAI_ENDPOINT'],
])('%s says that it needs %s', async (model, variable) => {
  const env = { ...server.env.bedrock, ...server.env.vertexGemini, ...server.env.azure, [variable]: ' ' }
  expect((await failureOf(modelsWith({ model, env }).ask(question(), never))).message).toBe(
    `${model} needs ${variable}.`,
  )
})

describe('a schema that Claude cannot cope with', () => {
  const env = server.env.anthropic
  // The SDK is loaded by now, so that the short time limit is spent on the request.
  beforeAll(() => modelsWith({ env }).ask(question(), never))

  test('is described once the service has been too slow over it, and from then on', async () => {
    server.answerWith(({ isEnforced }) => (isEnforced ? hang() : OK))
    const notices = []
    const models = modelsWith({ env, timeout: 2000, notice: (text) => notices.push(text) })
    expect((await models.ask(question(), never)).answer).toEqual(OK)
    await models.ask(question(), never)
    expect(enforced()).toEqual([true, false, false])
    expect(notices).toEqual([expect.stringContaining('too slow over the schema of "check"')])
  })

  test('is not blamed for a slow answer once the service has taken it', async () => {
    const answers = [OK, hang(), OK]
    server.answerWith(() => answers.shift())
    const models = modelsWith({ env, timeout: 2000 })
    await models.ask(question(), never)
    await models.ask(question(), never)
    expect(enforced()).toEqual([true, true, true])
  })

  test.each([
    [1, [true, true]],
    [2, [true, true, false]],
  ])('is asked for again after %i failures to enforce it, each of them paid for', async (failures, expected) => {
    server.answerWith(() => (server.requests.length <= failures ? brokenSchema() : OK))
    expect(await modelsWith({ env }).ask(question(), never)).toMatchObject({ answer: OK, outputTokens: 3 + failures })
    expect(enforced()).toEqual(expected)
  })
})

describe("doctor's questions", () => {
  const env = { ...server.env.anthropic, ...server.env.openai }

  test("are all of the agent's, bar the one whose schema is the user's", () => {
    const folder = join(import.meta.dirname, '../../src/agent')
    const sources = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith('.ts'))
    const purposes = sources.flatMap((path) =>
      Array.from(readFileSync(join(folder, path), 'utf8').matchAll(/\bpurpose: '(\w+)'/g), ([, purpose]) => purpose),
    )
    expect(new Set([...QUESTIONS.map(({ purpose }) => purpose), 'extract'])).toEqual(new Set(purposes))
  })

  test("go to each role's model with their real schemas", async () => {
    const { warnings } = await tryQuestions(modelsWith({ env, models: { planner: 'openai/other' } }))
    expect([warnings, server.requests.length]).toEqual([[], QUESTIONS.length])
    const sent = (wanted) => server.requests.find(({ purpose }) => purpose === wanted)
    expect([sent('plan').provider, sent('act').provider]).toEqual(['openai', 'anthropic'])
    expect(JSON.stringify(sent('act').schema)).toContain('longPress')
  })

  test('show which schema the service turns down', async () => {
    const tooComplex = httpError(400, { message: 'Schema is too complex for compilation.' })
    server.answerWith(({ purpose, isEnforced }) => (purpose === 'act' && isEnforced ? tooComplex : OK))
    const { warnings } = await tryQuestions(modelsWith({ env }))
    expect(warnings).toEqual([expect.stringContaining('turned down the schema of "act"')])
  })
})
