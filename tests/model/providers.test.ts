import { inspect } from 'node:util'
import getPort from 'get-port'
import { afterAll, beforeEach, describe, expect, test, vi } from 'vitest'
import { z } from 'zod'
import { schemasIn } from '../../fixtures/model-wire/format.ts'
import {
  cutOff,
  disconnect,
  hang,
  httpError,
  rawText,
  refusal,
  startScriptedModel,
} from '../../fixtures/scripted-model.ts'
import { checkAnswer, restatement, reviewAnswer } from '../../src/agent/roles/checker/answer.ts'
import { questionFor } from '../../src/agent/roles/explorer/question.ts'
import { flashAnswer, proAnswer } from '../../src/agent/roles/operator/answer.ts'
import { MODEL_ROLES } from '../../src/model/model.ts'
import { failureOf, modelsWith, never, picture, question } from './support.ts'

const server = await startScriptedModel(() => ({ ok: true }))
afterAll(() => server.stop())
beforeEach(() => {
  server.requests.length = 0
  server.rejections.length = 0
  server.answerWith(() => ({ ok: true }))
})

function inTurn(...answers) {
  server.answerWith(() => answers.shift())
}

const named = z.object({ label: z.string() }).meta({ id: 'Target' })
const tree = z.object({
  name: z.string(),
  get children() {
    return z.array(tree)
  },
})

const ENFORCEABLE = {
  'a discriminated union': [
    z.object({
      action: z.discriminatedUnion('do', [
        z.object({ do: z.literal('tap'), index: z.int().min(1).max(99), last: z.literal(true) }),
        z.object({ do: z.enum(['type', 'clear']), text: z.string().min(1).max(20).nullable() }),
      ]),
    }),
    { action: { do: 'type', text: null } },
  ],
  'optional fields and bounded lists': [
    z.object({ point: z.array(z.number().positive()).length(2), note: z.string().optional(), n: z.int().default(1) }),
    { point: [1, 2], n: 1 },
  ],
  'formats and patterns': [
    z.object({ value: z.object({ email: z.email(), code: z.string().regex(/^(?=A)\w+$/), day: z.iso.date() }) }),
    { value: { email: 'a@example.com', code: 'A1', day: '2026-01-02' } },
  ],
  'shared definitions': [
    z.object({ from: named.describe('Where from'), to: named }),
    { from: { label: 'a' }, to: { label: 'b' } },
  ],
  'fields named like keywords': [
    z.object({ minimum: z.string(), oneOf: z.string(), const: z.string(), $schema: z.string() }),
    { minimum: 'a', oneOf: 'b', const: 'c', $schema: 'd' },
  ],
}

const UNENFORCEABLE = {
  'a record': [z.object({ value: z.record(z.string(), z.number()) }), { value: { tea: 2 } }],
  'a tuple': [z.object({ value: z.tuple([z.string(), z.number()]) }), { value: ['tea', 2] }],
  anything: [z.object({ value: z.unknown() }), { value: [{ a: 1 }] }],
  recursion: [z.object({ value: tree }), { value: { name: 'a', children: [{ name: 'b', children: [] }] } }],
  'a list at the top': [z.array(z.string()), ['a']],
}

describe.each([
  ['anthropic', 'ANTHROPIC_API_KEY', 'ANTHROPIC_BASE_URL'],
  ['google', 'GEMINI_API_KEY', 'GOOGLE_GEMINI_BASE_URL'],
  ['openai', 'OPENAI_API_KEY', 'OPENAI_BASE_URL'],
])('%s', (provider, keyVariable, urlVariable) => {
  const env = server.env[provider]
  const ask = (request = question(), options = {}) => modelsWith({ env, ...options }).ask(request, never)
  const isEnforced = (request) => request.isEnforced

  test('sends the instructions, text and picture, and counts tokens', async () => {
    const parts = [
      { type: 'text', text: 'Before' },
      picture,
      { type: 'text', text: '' },
      { type: 'text', text: 'After' },
    ]
    const reply = await ask(question(undefined, { parts }), { model: `${provider}/some-model` })

    expect(reply).toEqual({ answer: { ok: true }, inputTokens: expect.any(Number), outputTokens: 3 })
    expect(reply.inputTokens).toBeGreaterThan(1500)
    expect(server.requests).toMatchObject([
      {
        provider,
        model: 'some-model',
        purpose: 'check',
        system: expect.stringMatching(/^You judge claims\./),
        text: 'Before\n\nAfter',
        images: [{ mediaType: 'image/png', base64: picture.base64 }],
      },
    ])
  })

  test.each(Object.entries(ENFORCEABLE))('has the service enforce %s', async (_, [schema, answer]) => {
    inTurn(answer)
    expect((await ask(question(schema))).answer).toEqual(answer)
    expect(server.rejections).toEqual([])
    expect(isEnforced(server.requests[0])).toBe(true)
    expect(Object.keys(server.requests[0].schema.properties).sort()).toEqual(Object.keys(schema.shape).sort())
  })

  test("enforces the agent's own schemas, with no optional field before a required one", async () => {
    for (const schema of [
      proAnswer,
      flashAnswer,
      checkAnswer,
      reviewAnswer,
      restatement,
      questionFor('ultra').schema,
    ]) {
      await ask(question(schema))
    }
    expect(server.rejections).toEqual([])
    expect(server.requests.map(isEnforced)).toEqual(Array(6).fill(true))
    for (const { properties = {}, required = [] } of server.requests.flatMap(({ schema }) => schemasIn(schema))) {
      expect(Object.keys(properties).slice(0, required.length)).toEqual(required)
      expect(Object.keys(properties).join()).not.toMatch(/reasoning|thinking/)
    }
  })

  test.each(Object.entries(UNENFORCEABLE))('describes %s in the instructions', async (_, [schema, answer]) => {
    inTurn(answer)
    expect((await ask(question(schema))).answer).toEqual(answer)
    expect(server.rejections).toEqual([])
    expect(isEnforced(server.requests[0])).toBe(false)
    expect(server.requests[0].purpose).toBe('check')
  })

  test('describes a schema that the service turns down, and remembers it', async () => {
    inTurn(httpError(400, { message: 'The compiled grammar is too large' }), { ok: true }, { ok: false })
    const models = modelsWith({ env })

    expect((await models.ask(question(), never)).answer).toEqual({ ok: true })
    expect((await models.ask(question(), never)).answer).toEqual({ ok: false })
    expect(server.requests.map(isEnforced)).toEqual([true, false, false])
  })

  test('gets past a rate limit and server errors', async () => {
    inTurn(httpError(429), httpError(500), httpError(529), { ok: true })
    expect((await ask()).answer).toEqual({ ok: true })
  })

  test('gets past a dropped connection', async () => {
    inTurn(disconnect(), { ok: true })
    expect((await ask()).answer).toEqual({ ok: true })
  })

  test.each([
    ['a lasting outage', httpError(503), 'unavailable', /HTTP 503/, 4],
    ['a rate limit that would take an hour', httpError(429, { retryAfter: 3600 }), 'unavailable', /HTTP 429/, 1],
    ['an account with no credit', httpError(429, { message: 'insufficient_quota' }), 'unavailable', /quota/, 1],
    ['a model outside the plan', httpError(429, { message: 'Quota exceeded, limit: 0' }), 'unavailable', /Quota/, 1],
    ['an unknown model', httpError(404), 'bad-request', /Check the model's name/, 1],
    ['a bad request', httpError(400, { message: 'Too long' }), 'bad-request', /Too long/, 1],
    ['a refusal', refusal(), 'bad-answer', /refused/, 1],
    ['a cut-off answer, even one that parses', cutOff('{"ok":true}'), 'bad-answer', /cut off/, 1],
    ['prose', rawText('It looks fine to me.'), 'bad-answer', /did not answer in JSON/, 1],
  ])('names %s', async (_, fault, kind, message, attempts) => {
    server.answerWith(() => fault)
    expect(await failureOf(ask())).toMatchObject({ name: 'ModelError', kind, message: expect.stringMatching(message) })
    expect(server.requests).toHaveLength(attempts)
  })

  test('asks again after a request that was forbidden', async () => {
    inTurn(httpError(403, { message: 'Blocked by the firewall' }), { ok: true })
    const models = modelsWith({ env })
    const error = await failureOf(models.ask(question(), never))
    expect(error).toMatchObject({ kind: 'auth', message: expect.stringMatching(`${keyVariable}.*the firewall`) })
    expect((await models.ask(question(), never)).answer).toEqual({ ok: true })
  })

  test('gives up on a service that hangs', async ({ onTestFinished }) => {
    // A request that timed out may still arrive, so it must not go to the shared server.
    const hanging = await startScriptedModel(hang)
    onTestFinished(() => hanging.stop())
    const error = await failureOf(ask(question(), { env: hanging.env[provider], timeout: 80 }))
    expect(error).toMatchObject({ kind: 'unavailable', message: expect.stringContaining('timeouts.model') })
  })

  test("stops with the step's own reason when the step ends", async () => {
    const step = new AbortController()
    const reason = new Error('The test ended')
    server.answerWith(() => {
      step.abort(reason)
      return hang()
    })
    expect(await failureOf(modelsWith({ env }).ask(question(), step.signal))).toBe(reason)
  })

  test('tries a bad key once a run, and names its variable but not its value', async () => {
    const models = modelsWith({ env: { ...env, [keyVariable]: 'sk-wrong-123456' } })
    for (const role of ['checker', 'planner']) {
      const error = await failureOf(models.ask(question(undefined, { role }), never))
      expect(error).toMatchObject({ kind: 'auth', message: expect.stringContaining(keyVariable) })
      expect(inspect(error, { depth: null })).not.toContain('sk-wrong')
    }
    expect(server.rejections).toHaveLength(1)
  })

  test('hides a key that an error echoes', async () => {
    server.answerWith(() => httpError(400, { message: `Bad header ${env[keyVariable]} ${'x'.repeat(5000)}` }))
    const error = await failureOf(ask())
    expect(error.message).toContain('Bad header ‹API key›')
    expect(error.message.length).toBeLessThan(1000)
    expect(inspect(error, { depth: null })).not.toContain(env[keyVariable])
  })

  test('takes a key pasted with a line end, and refuses one broken in two', async () => {
    const withKey = (key) => ask(question(), { env: { ...env, [keyVariable]: key } })
    expect((await withKey(` ${env[keyVariable]}\r\n`)).answer).toEqual({ ok: true })
    expect((await failureOf(withKey('first\nsecond'))).message).toMatch(`${keyVariable} holds a line break`)
  })

  test('names a base URL that is none', async () => {
    const error = await failureOf(ask(question(), { env: { ...env, [urlVariable]: '127.0.0.1:1' } }))
    expect(error.message).toMatch(`${urlVariable} must be a URL`)
  })
})

test('with only an Anthropic key, Claude serves every role', async () => {
  const models = modelsWith({ env: server.env.anthropic })
  for (const role of MODEL_ROLES) await models.ask(question(undefined, { role }), never)
  expect(server.requests.map(({ provider }) => provider)).toEqual(MODEL_ROLES.map(() => 'anthropic'))
  expect(models.roles.locator.pointing).toBe('pixels')
})

test("marks Claude's instructions for caching, and tells it the limits that it cannot enforce", async () => {
  await modelsWith({ env: server.env.anthropic }).ask(question(z.object({ n: z.int().min(1) })), never)
  const [{ raw, schema }] = server.requests
  expect(raw.system).toEqual([{ type: 'text', text: 'You judge claims.', cache_control: { type: 'ephemeral' } }])
  expect(schema.properties.n).toEqual({ type: 'integer', description: '(minimum: 1)' })
})

test.each([
  ['optional fields', z.string().optional()],
  ['unions', z.string().nullable()],
])('does not send Claude more %s than it takes', async (_, field) => {
  const shape = Object.fromEntries(Array.from({ length: 25 }, (_, index) => [`field${index}`, field]))
  await modelsWith({ env: server.env.anthropic }).ask(question(z.object(shape)), never)
  expect(server.rejections).toEqual([])
  expect(server.requests[0].system).toContain('field24')
})

test('says why Claude refused', async () => {
  server.answerWith(refusal)
  const error = await failureOf(modelsWith({ env: server.env.anthropic }).ask(question(), never))
  expect(error.message).toContain('refused to answer (cyber)')
})

test('says why there was no connection', async () => {
  const env = { ...server.env.anthropic, ANTHROPIC_BASE_URL: `http://127.0.0.1:${await getPort()}` }
  expect((await failureOf(modelsWith({ env }).ask(question(), never))).message).toContain('ECONNREFUSED')
})

test('waits before it tries again', async () => {
  const times = []
  server.answerWith(() => (times.push(performance.now()) === 1 ? httpError(500, { retryAfter: false }) : { ok: true }))
  await modelsWith({ env: server.env.anthropic }).ask(question(), never)
  expect(times[1] - times[0]).toBeGreaterThan(500)
})

test('a local server needs no key, is shown the schema, and may fence its answer', async ({ onTestFinished }) => {
  const local = await startScriptedModel(() => rawText('Sure!\n```json\n{"ok": true}\n```\n'), { keyless: true })
  onTestFinished(() => local.stop())
  const env = { OPENAI_BASE_URL: local.env.openai.OPENAI_BASE_URL }
  // Only the environment that was passed in counts.
  vi.stubEnv('OPENAI_API_KEY', 'from-the-process')
  onTestFinished(() => void vi.unstubAllEnvs())

  const reply = await modelsWith({ env, model: 'openai/qwen/qwen3-vl:8b' }).ask(question(), never)

  expect(reply.answer).toEqual({ ok: true })
  expect(local.requests).toMatchObject([{ model: 'qwen/qwen3-vl:8b', system: expect.stringContaining('"ok"') }])
})

test('a named model with no key says which variable to set', async () => {
  const env = { ANTHROPIC_BASE_URL: server.env.anthropic.ANTHROPIC_BASE_URL }
  const error = await failureOf(modelsWith({ env, model: 'anthropic/claude-opus-5-5' }).ask(question(), never))
  expect(error).toMatchObject({ kind: 'auth', message: expect.stringContaining('Set ANTHROPIC_API_KEY') })
  expect(server.rejections).toEqual([])
})

test.each([
  ['a sampling parameter', { temperature: 0 }],
  ['a forced tool', { tool_choice: { type: 'any' } }],
  ['oneOf', { output_config: { format: { type: 'json_schema', schema: { oneOf: [] } } } }],
  ['a minimum', { output_config: { format: { type: 'json_schema', schema: { type: 'number', minimum: 1 } } } }],
])('the scripted Claude turns down %s', async (_, extra) => {
  const { ANTHROPIC_API_KEY, ANTHROPIC_BASE_URL } = server.env.anthropic
  await modelsWith({ env: server.env.anthropic }).ask(question(), never)
  const response = await fetch(`${ANTHROPIC_BASE_URL}/v1/messages`, {
    method: 'POST',
    headers: { authorization: `Bearer ${ANTHROPIC_API_KEY}` },
    body: JSON.stringify({ ...server.requests[0].raw, ...extra }),
  })
  expect(response.status).toBe(400)
})
