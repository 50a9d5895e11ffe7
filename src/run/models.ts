import { resolve } from 'node:path'
import { anthropic } from '../model/anthropic.ts'
import { guardModel } from '../model/custom.ts'
import { google } from '../model/google.ts'
import { HostedModel } from '../model/hosted.ts'
import { MODEL_ROLES, type Model, type ModelRole, type Models } from '../model/model.ts'
import { openai } from '../model/openai.ts'
import { RelayModel } from '../model/relay.ts'
import { Router } from '../model/router.ts'
import { type Env, keyOf } from '../model/service.ts'
import { UsageError } from '../trace/errors.ts'

/** `'anthropic/<id>'`, `'google/<id>'`, `'openai/<id>'`, `'relay'`, a model of your own, or `false` for none. */
export type ModelChoice = string | Model | false

interface ModelOptions {
  model?: ModelChoice
  models?: Partial<Record<ModelRole | 'fallback', ModelChoice>>
  /** The run's budget. */
  tokens: number
  /** For one attempt at a request, in ms. */
  timeout?: number
  relayDir: string
  env: Env
  notice(text: string): void
}

// With several keys set, the first wins.
const SERVICES = new Map(Object.entries({ anthropic, google, openai }))
const POINTING_MODEL = 'google/gemini-robotics-er-2-preview'

const DEFAULT_TIMEOUT = 120_000
const RELAY_TIMEOUT = 30 * 60_000

// Anything shorter is a dummy for a local server, and hiding it would garble messages.
const SHORTEST_KEY = 4

/** The run's models. No SDK is loaded, and no key is tried, before the first request. */
export function createModels(options: ModelOptions): Models {
  const { env, models = {} } = options
  const made = new Map<ModelChoice, Model>()
  const modelFor = (choice: ModelChoice | undefined): Model | undefined => {
    if (choice === undefined || choice === false) return undefined
    if (!made.has(choice)) made.set(choice, createModel(choice, options))
    return made.get(choice)
  }

  const main = options.model ?? defaultChoice(env)
  // Whoever chose no service must not have screenshots sent to one because a key happens to be set.
  const usesService = typeof main === 'string' && main !== 'relay'
  const isLocatorOurChoice = models.locator === undefined && usesService && keyOf(google, env) !== undefined
  const locator = isLocatorOurChoice ? POINTING_MODEL : main
  // A bad name is an error even when every role has a model of its own.
  modelFor(main)

  const byRole = new Map<ModelRole, Model>()
  for (const role of MODEL_ROLES) {
    const model = modelFor(models[role] ?? (role === 'locator' ? locator : main))
    if (model) byRole.set(role, model)
  }
  const keys = [...SERVICES.values()]
    .flatMap(({ keyVariables }) => keyVariables.map((variable) => env[variable]?.trim() ?? ''))
    .filter((key) => key.length >= SHORTEST_KEY)
  const notice = (text: string): void => options.notice(text)
  const fallback = modelFor(models.fallback)
  return new Router({ byRole, fallback, isLocatorOurChoice, tokens: options.tokens, keys, notice })
}

function defaultChoice(env: Env): string | undefined {
  for (const [provider, service] of SERVICES) {
    if (keyOf(service, env)) return `${provider}/${service.defaultId}`
  }
  return undefined
}

function createModel(choice: string | Model, options: ModelOptions): Model {
  const { env, timeout = DEFAULT_TIMEOUT } = options
  if (typeof choice !== 'string') return guardModel(choice, timeout)
  if (choice === 'relay') {
    const dir = resolve(env.VITEST_ANDROID_RELAY_DIR || options.relayDir)
    return new RelayModel(dir, Math.max(timeout, RELAY_TIMEOUT), (text) => options.notice(text))
  }
  // The id may have slashes of its own, as at a gateway.
  const [, provider = '', id = ''] = /^(\w+)\/(\S+)$/.exec(choice.trim()) ?? []
  const service = SERVICES.get(provider.toLowerCase())
  if (!service) {
    throw new UsageError(
      `"${choice}" is not a model name. Use 'anthropic/<id>', 'google/<id>', 'openai/<id>' (also for Ollama and ` +
        `other compatible servers, with OPENAI_BASE_URL), 'relay', a Model object, or false.`,
    )
  }
  return new HostedModel(choice.trim(), id, service, env, timeout)
}
