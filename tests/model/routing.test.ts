import { describe, expect, test } from 'vitest'
import { refusal, startScriptedModel } from '../../fixtures/scripted-model.ts'
import { ModelError } from '../../src/model/model.ts'
import { failureOf, modelsWith, never, question } from './support.ts'

function own(name, ask = () => ({ answer: name, inputTokens: 60, outputTokens: 40 })) {
  const model = {
    name,
    calls: 0,
    ask(request, signal) {
      model.calls += 1
      return ask(request, signal)
    },
  }
  return model
}

const failing = (kind) => own('first', () => Promise.reject(new ModelError(kind, `It is ${kind}`)))

describe('choosing models', () => {
  test.each([
    [{}, undefined],
    [{ ANTHROPIC_API_KEY: ' ' }, undefined],
    [{ ANTHROPIC_AUTH_TOKEN: 'a' }, 'anthropic'],
    [{ GOOGLE_API_KEY: 'g' }, 'google'],
    [{ OPENAI_API_KEY: 'o' }, 'openai'],
    [{ OPENAI_API_KEY: 'o', GEMINI_API_KEY: 'g', ANTHROPIC_API_KEY: 'a' }, 'anthropic'],
  ])('with %o the default is %s', (env, provider) => {
    expect(modelsWith({ env }).roles.planner?.name.split('/')[0]).toBe(provider)
  })

  test('with Gemini as the model, Robotics-ER is the locator', () => {
    const { roles } = modelsWith({ env: { GEMINI_API_KEY: 'g' } })
    expect(roles.locator).toEqual({ name: 'google/gemini-robotics-er-2-preview', pointing: 'thousandths' })
  })

  test.each([
    [false, undefined],
    ['relay', 'relay'],
    [own('mine'), 'mine'],
    ['openai/local', 'openai/local'],
    [undefined, 'anthropic/claude-sonnet-5-5'],
  ])('with any other, a Gemini key sends no screenshot to Google (%#)', (model, locator) => {
    const env = { GEMINI_API_KEY: 'g', ANTHROPIC_API_KEY: 'a' }
    expect(modelsWith({ env, model }).roles.locator?.name).toBe(locator)
  })

  test('a role may have its own model, or none', async () => {
    const models = modelsWith({ model: own('main'), models: { checker: own('judge'), summarizer: false } })
    expect((await models.ask(question(), never)).answer).toBe('judge')
    expect((await models.ask(question(undefined, { role: 'planner' }), never)).answer).toBe('main')
    expect(Object.keys(models.roles)).toEqual(['planner', 'operator', 'checker', 'locator'])
  })

  test.each(['claude-sonnet-5-5', 'anthropic/', 'ollama/llava', 'constructor/x', ''])('"%s" is no name', (name) => {
    const error = expect.objectContaining({ name: 'UsageError', message: expect.stringContaining("'openai/<id>'") })
    expect(() => modelsWith({ model: name })).toThrow(error)
    expect(() => modelsWith({ models: { fallback: name } })).toThrow(error)
  })
})

describe('the fallback', () => {
  test.each(['auth', 'unavailable', 'bad-answer'])('takes over after %s, and says so once', async (kind) => {
    const notices = []
    const notice = (text) => notices.push(text)
    const models = modelsWith({ model: failing(kind), models: { fallback: own('second') }, notice })
    await models.ask(question(), never)
    expect((await models.ask(question(), never)).answer).toBe('second')
    expect(notices).toEqual([`Falling back to second: It is ${kind}`])
  })

  test('does not hide a bad request', async () => {
    const models = modelsWith({ model: failing('bad-request'), models: { fallback: own('second') } })
    expect((await failureOf(models.ask(question(), never))).kind).toBe('bad-request')
  })

  test('is asked directly after three outages', async () => {
    const model = failing('unavailable')
    const models = modelsWith({ model, models: { fallback: own('second') } })
    for (let call = 0; call < 5; call++) await models.ask(question(), never)
    expect(model.calls).toBe(3)
  })

  test('does not point for a model that points another way', async () => {
    const model = { ...failing('unavailable'), pointing: 'thousandths' }
    const models = modelsWith({ model, models: { fallback: own('second') } })
    expect((await failureOf(models.ask(question(undefined, { role: 'locator' }), never))).kind).toBe('unavailable')
  })

  test('that fails too leaves both causes', async () => {
    const models = modelsWith({ model: failing('auth'), models: { fallback: failing('unavailable') } })
    await expect(models.ask(question(), never)).rejects.toThrow(/It is auth\n.*It is unavailable/)
  })
})

describe('the budget', () => {
  test('stops requests once the tokens are spent', async () => {
    const model = own('main')
    const models = modelsWith({ model, models: { fallback: own('second') }, tokens: 200 })
    await models.ask(question(), never)
    await models.ask(question(), never)
    const error = await failureOf(models.ask(question(), never))
    expect(error).toMatchObject({ kind: 'budget', message: expect.stringContaining('budget.tokens') })
    expect(model.calls).toBe(2)
  })

  test('counts answers that could not be used', async ({ onTestFinished }) => {
    const server = await startScriptedModel(refusal)
    onTestFinished(() => server.stop())
    const models = modelsWith({ env: server.env.openai, tokens: 5 })
    expect((await failureOf(models.ask(question(), never))).kind).toBe('bad-answer')
    expect((await failureOf(models.ask(question(), never))).kind).toBe('budget')
  })
})

describe("a user's own model", () => {
  const throwing = () => {
    throw new Error('No luck with sk-my-own-key')
  }

  test.each([
    ['throws', throwing, 'unavailable', /mine failed: No luck with ‹API key›/],
    ['hangs', () => new Promise(() => {}), 'unavailable', /no answer within 0.02 s/],
    ['returns the bare answer', () => ({ ok: true }), 'bad-answer', /must return \{ answer/],
  ])('that %s gives a ModelError', async (_, ask, kind, message) => {
    const models = modelsWith({ model: own('mine', ask), timeout: 20, env: { OPENAI_API_KEY: 'sk-my-own-key' } })
    const error = await failureOf(models.ask(question(), never))
    expect(error).toMatchObject({ name: 'ModelError', kind, message: expect.stringMatching(message) })
  })

  test('need not count tokens', async () => {
    const models = modelsWith({ model: own('mine', () => ({ answer: 1, inputTokens: Number.NaN })) })
    expect(await models.ask(question(), never)).toEqual({ answer: 1, inputTokens: 0, outputTokens: 0 })
  })
})
