import { fetchFor } from '../core/proxy.ts'
import { messageOf } from '../core/errors.ts'
import { parseAnswer } from './answer.ts'
import { TimedOut } from '../core/deadline.ts'
import { Enforcement } from './enforcement.ts'
import {
  type Effort,
  type Model,
  ModelError,
  type ModelReply,
  type ModelRequest,
  type ModelRole,
  type Pointing,
} from './model.ts'
import { statusOf } from './retry.ts'
import { type JsonSchema, simplify } from './schema.ts'
import { type Env, keyOf, type Send, type Service, type ServiceReply } from './service.ts'

export interface HostedOptions {
  env: Env
  /** For one attempt at a request, in ms. */
  timeout: number
  effort?: Effort | Partial<Record<ModelRole, Effort>>
}

/** It was paid for, so its tokens count against the budget. */
export class UnusableAnswer extends ModelError {
  constructor(
    message: string,
    readonly tokens: number,
  ) {
    super('bad-answer', message)
  }
}

/** A model behind one of the services. */
export class HostedModel implements Model {
  readonly pointing: Pointing
  private readonly key: ReturnType<typeof keyOf>
  private readonly baseUrl?: string
  private readonly isLookalike: boolean
  private readonly enforcement: Enforcement
  private connected?: Promise<Send>
  /** Once set, every later request fails at once. */
  private setupError?: ModelError

  constructor(
    readonly name: string,
    private readonly id: string,
    private readonly service: Service,
    private readonly options: HostedOptions,
  ) {
    const { env, timeout } = options
    this.pointing = service.pointsInThousandths ? 'thousandths' : 'pixels'
    this.key = keyOf(service, env)
    this.baseUrl = env[service.urlVariable]?.trim() || service.defaultUrl
    this.isLookalike = service.hasLookalikes === true && this.baseUrl !== service.defaultUrl
    this.enforcement = new Enforcement(timeout)
    this.setupError = this.checkSetup()
  }

  async ask(request: ModelRequest, signal: AbortSignal): Promise<ModelReply> {
    if (this.setupError) throw this.setupError
    const schema = { ...simplify(request.schema), title: request.purpose }
    const reply = await this.send(request, schema, signal).catch((error) => {
      signal.throwIfAborted()
      throw this.explain(error)
    })
    const { text, flaw, inputTokens, outputTokens, droppedSchema } = reply
    if (flaw) throw new UnusableAnswer(`${this.name} ${flaw}.`, inputTokens + outputTokens)
    const warning =
      droppedSchema &&
      `${this.name} ${droppedSchema} the schema of "${request.purpose}", which it now gets as an instruction.`
    try {
      return { answer: parseAnswer(text, schema), inputTokens, outputTokens, warning }
    } catch {
      throw new UnusableAnswer(
        `${this.name} did not answer in JSON: ${JSON.stringify(text)}`,
        inputTokens + outputTokens,
      )
    }
  }

  private async send(request: ModelRequest, schema: JsonSchema, signal: AbortSignal): ReturnType<Enforcement['ask']> {
    const { env, effort: efforts } = this.options
    this.connected ??= this.service.connect({ key: this.key?.value, baseUrl: this.baseUrl, env, fetch: fetchFor(env) })
    const send = await this.connected
    const described = `${request.system}\n\nAnswer with JSON alone, to this JSON Schema:\n${JSON.stringify(schema)}`
    // Services reject an empty text part.
    const parts = request.parts.filter((part) => part.type !== 'text' || part.text.trim() !== '')
    const effort = typeof efforts === 'object' ? efforts[request.role] : efforts
    const attempt = (enforced: JsonSchema | undefined, stop: AbortSignal): Promise<ServiceReply> => {
      const system = enforced && !this.isLookalike ? request.system : described
      return send({ id: this.id, system, parts, schema: enforced, effort }, stop)
    }
    return this.enforcement.ask(this.service.enforceable(schema), attempt, signal)
  }

  private checkSetup(): ModelError | undefined {
    const { keyVariables, urlVariable, hasLookalikes, requiredVariables = [], ownCredentials } = this.service
    const missing = requiredVariables.filter((variable) => !this.options.env[variable]?.trim())
    if (missing.length > 0) return new ModelError('bad-request', `${this.name} needs ${missing.join(' and ')}.`)
    if (this.baseUrl && (!/^https?:\/\//i.test(this.baseUrl) || !URL.canParse(this.baseUrl))) {
      return new ModelError('bad-request', `${urlVariable} must be a URL that starts with http:// or https://.`)
    }
    if (this.key && /[^ -~]/.test(this.key.value)) {
      return new ModelError('auth', `${this.key.variable} holds a line break or another character that no key has.`)
    }
    if (this.key || this.isLookalike || ownCredentials) return undefined
    const local = hasLookalikes ? `, or ${urlVariable} for a server of your own` : ''
    return new ModelError('auth', `${this.name} needs a key. Set ${keyVariables.join(' or ')}${local}.`)
  }

  /** The SDK's error is not kept as the cause: it may hold the key. */
  private explain(error: unknown): ModelError {
    const { keyVariables, urlVariable, ownCredentials } = this.service
    const credentials = this.key?.variable ?? ownCredentials
    const status = statusOf(error)
    const said = messageOf(error)
    const at = this.baseUrl ? ` at ${new URL(this.baseUrl).origin}` : ''
    // Gemini answers a bad key with 400.
    if (status === 401 || (status === 400 && /API_KEY_INVALID/.test(said))) {
      const cure = credentials ? `rejected the key. Check ${credentials}` : `needs a key. Set ${keyVariables[0]}`
      // What the service said may quote part of the key.
      this.setupError = new ModelError('auth', `${this.name} ${cure}.`)
      return this.setupError
    }
    // Not remembered: a firewall or a gateway may forbid one request and let the next one through.
    if (status === 403) {
      const cure = `Check that ${credentials ?? keyVariables[0]} may use this model.`
      return new ModelError('auth', `${this.name} forbade the request (HTTP 403). ${cure} It said: ${said}`)
    }
    if (error instanceof TimedOut) {
      return new ModelError('unavailable', `${this.name} gave ${said}. If it is just slow, raise timeouts.model.`)
    }
    if (status === undefined) {
      const cure = `Check the network, HTTPS_PROXY and ${(!this.key && ownCredentials) || urlVariable}.`
      return new ModelError('unavailable', `${this.name} gave no usable reply${at}. ${cure} (${rootCauseOf(error)})`)
    }
    if (status === 408 || status === 429 || status >= 500) {
      return new ModelError('unavailable', `${this.name} is unavailable (HTTP ${status}): ${said}`)
    }
    if (status === 404) {
      const cure = `Check the model's name and ${urlVariable}.`
      return new ModelError('bad-request', `${this.name} is not known${at}. ${cure} (${said})`)
    }
    return new ModelError('bad-request', `${this.name} rejected the request (HTTP ${status}): ${said}`)
  }
}

/** The SDKs say only "Connection error", above an unknown host, a refused connection or a proxy's certificate. */
function rootCauseOf(error: unknown): string {
  if (!(error instanceof Error)) return messageOf(error)
  if (error.cause instanceof Error) return rootCauseOf(error.cause)
  // With several addresses tried, Node's error has a code and no message.
  return error.message || String((error as NodeJS.ErrnoException).code)
}
