import { messageOf } from '../trace/errors.ts'
import { parseAnswer } from './answer.ts'
import { TimedOut, within } from './deadline.ts'
import { type Model, ModelError, type ModelReply, type ModelRequest, type Pointing } from './model.ts'
import { statusOf, withRetries } from './retry.ts'
import { type JsonSchema, simplify } from './schema.ts'
import { type Env, keyOf, type Service, type ServiceReply } from './service.ts'

const ABOUT_THE_SCHEMA = /schema|grammar|response_format|output_config|invalid argument/i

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
  private readonly baseUrl: string
  private readonly isLookalike: boolean
  /** Once set, every later request fails at once. */
  private setupError?: ModelError
  /** Services have limits on a schema's size that they do not publish, so we learn which ones they turn down. */
  private readonly rejectedSchemas = new Set<string>()

  constructor(
    readonly name: string,
    private readonly id: string,
    private readonly service: Service,
    env: Env,
    private readonly timeout: number,
  ) {
    this.pointing = service.pointsInThousandths ? 'thousandths' : 'pixels'
    this.key = keyOf(service, env)
    this.baseUrl = env[service.urlVariable]?.trim() || service.defaultUrl
    this.isLookalike = service.hasLookalikes === true && this.baseUrl !== service.defaultUrl
    this.setupError = this.checkSetup()
  }

  async ask(request: ModelRequest, signal: AbortSignal): Promise<ModelReply> {
    if (this.setupError) throw this.setupError
    const schema = { ...simplify(request.schema), title: request.purpose }
    const { text, flaw, inputTokens, outputTokens } = await this.send(request, schema, signal).catch((error) => {
      signal.throwIfAborted()
      throw this.explain(error)
    })
    if (flaw) throw new UnusableAnswer(`${this.name} ${flaw}.`, inputTokens + outputTokens)
    try {
      return { answer: parseAnswer(text, schema), inputTokens, outputTokens }
    } catch {
      throw new UnusableAnswer(
        `${this.name} did not answer in JSON: ${JSON.stringify(text)}`,
        inputTokens + outputTokens,
      )
    }
  }

  /** Has the service enforce the schema where it can, and else gives the schema as an instruction. */
  private async send(request: ModelRequest, schema: JsonSchema, signal: AbortSignal): Promise<ServiceReply> {
    const schemaText = JSON.stringify(schema)
    const described = `${request.system}\n\nAnswer with JSON alone, to this JSON Schema:\n${schemaText}`
    const connection = { key: this.key?.value, baseUrl: this.baseUrl }
    // Services reject an empty text part.
    const parts = request.parts.filter((part) => part.type !== 'text' || part.text.trim() !== '')
    const call = (system: string, enforced?: JsonSchema): Promise<ServiceReply> => {
      const attempt = (stop: AbortSignal): Promise<ServiceReply> =>
        this.service.send({ id: this.id, system, parts, schema: enforced }, connection, stop)
      return withRetries(() => within(this.timeout, signal, attempt), signal)
    }

    const enforced = this.rejectedSchemas.has(schemaText) ? undefined : this.service.enforceable(schema)
    if (!enforced) return call(described)
    try {
      return await call(this.isLookalike ? described : request.system, enforced)
    } catch (error) {
      const status = statusOf(error)
      if ((status !== 400 && status !== 422) || !ABOUT_THE_SCHEMA.test(messageOf(error))) throw error
      const reply = await call(described)
      this.rejectedSchemas.add(schemaText)
      return reply
    }
  }

  private checkSetup(): ModelError | undefined {
    const { keyVariables, urlVariable, hasLookalikes } = this.service
    if (!/^https?:\/\//i.test(this.baseUrl) || !URL.canParse(this.baseUrl)) {
      return new ModelError('bad-request', `${urlVariable} must be a URL that starts with http:// or https://.`)
    }
    if (this.key && /[^ -~]/.test(this.key.value)) {
      return new ModelError('auth', `${this.key.variable} holds a line break or another character that no key has.`)
    }
    if (this.key || this.isLookalike) return undefined
    const local = hasLookalikes ? `, or ${urlVariable} for a server of your own` : ''
    return new ModelError('auth', `${this.name} needs a key. Set ${keyVariables.join(' or ')}${local}.`)
  }

  /** The SDK's error is not kept as the cause: it may hold the key. */
  private explain(error: unknown): ModelError {
    const { keyVariables, urlVariable } = this.service
    const status = statusOf(error)
    const said = messageOf(error)
    const { origin } = new URL(this.baseUrl)
    // Gemini answers a bad key with 400.
    if (status === 401 || (status === 400 && /API_KEY_INVALID/.test(said))) {
      const cure = this.key ? `rejected the key. Check ${this.key.variable}` : `needs a key. Set ${keyVariables[0]}`
      // What the service said may quote part of the key.
      this.setupError = new ModelError('auth', `${this.name} ${cure}.`)
      return this.setupError
    }
    // Not remembered: a firewall or a gateway may forbid one request and let the next one through.
    if (status === 403) {
      const cure = `Check that ${this.key?.variable ?? keyVariables[0]} may use this model.`
      return new ModelError('auth', `${this.name} forbade the request (HTTP 403). ${cure} It said: ${said}`)
    }
    if (error instanceof TimedOut) {
      return new ModelError('unavailable', `${this.name} gave ${said}. If it is just slow, raise timeouts.model.`)
    }
    if (status === undefined) {
      const cure = `Check the network and ${urlVariable}.`
      return new ModelError(
        'unavailable',
        `${this.name} gave no usable reply at ${origin}. ${cure} (${rootCauseOf(error)})`,
      )
    }
    if (status === 408 || status === 429 || status >= 500) {
      return new ModelError('unavailable', `${this.name} is unavailable (HTTP ${status}): ${said}`)
    }
    if (status === 404) {
      const cure = `Check the model's name and ${urlVariable}.`
      return new ModelError('bad-request', `${this.name} is not known at ${origin}. ${cure} (${said})`)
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
