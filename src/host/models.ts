import { resolve } from 'node:path'
import { anthropic } from '../model/anthropic.ts'
import { azure, bedrock, vertexClaude, vertexGemini } from '../model/clouds.ts'
import { guardModel } from '../model/custom.ts'
import { google } from '../model/google.ts'
import { HostedModel, type HostedOptions } from '../model/hosted.ts'
import { MODEL_ROLES, type Model, type ModelRole, type Models } from '../model/model.ts'
import { openai } from '../model/openai.ts'
import { RelayModel } from '../model/relay.ts'
import { Router } from '../model/router.ts'
import { type Env, keyOf, type Service } from '../model/service.ts'
import { UsageError } from '../core/errors.ts'

/** `'<service>/<id>'`, as in `'anthropic/claude-sonnet-5-5'`; `'relay'`; a model of your own, or `false` for none. */
export type ModelChoice = string | Model | false

interface ModelOptions {
  model?: ModelChoice
  models?: Partial<Record<ModelRole | 'fallback', ModelChoice>>
  /** The run's budget. */
  tokens: number
  /** For one attempt at a request, in ms. */
  timeout?: number
  effort?: HostedOptions['effort']
  relayDir: string
  env: Env
  notice(text: string): void
}

const SERVICES = new Map(Object.entries({ anthropic, google, openai, bedrock, vertex: vertexGemini, azure }))
/** The model that a key alone selects. With several keys set, the first wins. */
const DEFAULTS: [Service, string][] = [
  [anthropic, 'anthropic/claude-sonnet-5-5'],
  [google, 'google/gemini-3.8-flash'],
  [openai, 'openai/gpt-5.6-terra'],
]
const POINTING_MODEL = 'google/gemini-robotics-er-2-preview'

const DEFAULT_TIMEOUT = 120_000
const RELAY_TIMEOUT = 30 * 60_000

// Anything shorter is a dummy for a local server, and hiding it would garble messages.
const SHORTEST_KEY = 4
// AWS quotes the request that it could not verify.
const SIGNING_VARIABLES = ['AWS_SECRET_ACCESS_KEY', 'AWS_SESSION_TOKEN']

/** The run's models. No SDK is loaded, and no key is tried, before the first request. */
export function createModels(options: ModelOptions): Models {
  const { env, models = {} } = options
  const made = new Map<ModelChoice, Model>()
  const modelFor = (choice: ModelChoice | undefined): Model | undefined => {
    if (choice === undefined || choice === false) return undefined
    if (!made.has(choice)) made.set(choice, createModel(choice, options))
    return made.get(choice)
  }

  const main = options.model ?? DEFAULTS.find(([service]) => keyOf(service, env))?.[1]
  // Screenshots go to no second service just because its key happens to be set.
  const isLocatorOurChoice = models.locator === undefined && typeof main === 'string' && /^\s*google\//i.test(main)
  const locator = isLocatorOurChoice ? POINTING_MODEL : main
  // A bad name is an error even when every role has a model of its own.
  modelFor(main)

  const byRole = new Map<ModelRole, Model>()
  for (const role of MODEL_ROLES) {
    const model = modelFor(models[role] ?? (role === 'locator' ? locator : main))
    if (model) byRole.set(role, model)
  }
  const keys = [...[...SERVICES.values()].flatMap(({ keyVariables }) => keyVariables), ...SIGNING_VARIABLES]
    .map((variable) => env[variable]?.trim() ?? '')
    .filter((key) => key.length >= SHORTEST_KEY)
  const notice = (text: string): void => options.notice(text)
  const fallback = modelFor(models.fallback)
  return new Router({ byRole, fallback, isLocatorOurChoice, tokens: options.tokens, keys, notice })
}

function createModel(choice: string | Model, options: ModelOptions): Model {
  const { env, effort, timeout = DEFAULT_TIMEOUT } = options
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
        `other compatible servers, with OPENAI_BASE_URL), 'bedrock/<id>', 'vertex/<id>', 'azure/<deployment>', ` +
        `'relay', a Model object, or false.`,
    )
  }
  const isClaudeOnVertex = service === vertexGemini && id.startsWith('claude')
  return new HostedModel(choice.trim(), id, isClaudeOnVertex ? vertexClaude : service, { env, timeout, effort })
}
