import { redact } from '../core/secrets.ts'
import { UnusableAnswer } from './hosted.ts'
import { type Model, ModelError, type ModelReply, type ModelRequest, type ModelRole, type Models } from './model.ts'

// After this many outages in a row, the fallback takes a model's requests for a while.
const OUTAGES_BEFORE_REST = 3
const REST = 60_000

// A proxy's error page, or a model's ramble, must not fill the terminal.
const LONGEST_MESSAGE = 600

interface RouterOptions {
  byRole: Map<ModelRole, Model>
  fallback?: Model
  /** The user did not ask for the locator's model, so no fault of it may fail a test. */
  isLocatorOurChoice: boolean
  /** For the whole run, input and output together. */
  tokens: number
  /** The API keys that no message may show. */
  keys: string[]
  notice(text: string): void
}

/** Sends each request to its role's model, or to the fallback, while the run's tokens last. */
export class Router implements Models {
  readonly roles: Models['roles'] = {}
  private spent = 0
  private readonly outages = new Map<Model, { inARow: number; last: number }>()
  private readonly announced = new Set<Model>()
  private locatorWithdrawn?: ModelError

  constructor(private readonly options: RouterOptions) {
    for (const [role, { name, pointing = 'pixels' }] of options.byRole) this.roles[role] = { name, pointing }
  }

  async ask(request: ModelRequest, signal: AbortSignal): Promise<ModelReply> {
    const model = this.options.byRole.get(request.role)
    if (!model) throw new ModelError('auth', `No model is set for the ${request.role}. Set an API key, or \`model\`.`)
    if (request.role === 'locator' && this.options.isLocatorOurChoice) return this.tryLocator(model, request, signal)
    const fallback = this.fallbackFor(model, request.role)
    if (fallback && this.isResting(model)) return this.call(fallback, request, signal)
    try {
      return await this.call(model, request, signal)
    } catch (error) {
      // A bad request is a mistake in the set-up, which a fallback would hide.
      if (!fallback || !(error instanceof ModelError) || error.kind === 'bad-request' || error.kind === 'budget') {
        throw error
      }
      if (!this.announced.has(model)) this.options.notice(`Falling back to ${fallback.name}: ${error.message}`)
      this.announced.add(model)
      return this.call(fallback, request, signal).catch((second: unknown) => {
        if (!(second instanceof ModelError)) throw second
        throw new ModelError(second.kind, `${error.message}\nThe fallback failed too: ${second.message}`)
      })
    }
  }

  /** The request cannot be passed on from here, as it asks for points in this model's way. */
  private async tryLocator(model: Model, request: ModelRequest, signal: AbortSignal): Promise<ModelReply> {
    if (this.locatorWithdrawn) throw this.locatorWithdrawn
    try {
      return await this.call(model, request, signal)
    } catch (error) {
      if (!(error instanceof ModelError) || error.kind === 'bad-answer' || error.kind === 'budget') throw error
      if (!this.locatorWithdrawn) this.options.notice(`The operator's model will point from now on: ${error.message}`)
      this.locatorWithdrawn = new ModelError('withdrawn', error.message)
      throw this.locatorWithdrawn
    }
  }

  private fallbackFor(model: Model, role: ModelRole): Model | undefined {
    const { fallback } = this.options
    if (fallback === model) return undefined
    // The request asks for points in the first model's way, and a model that points otherwise would miss.
    const pointsAlike = (fallback?.pointing ?? 'pixels') === (model.pointing ?? 'pixels')
    return role !== 'locator' || pointsAlike ? fallback : undefined
  }

  private isResting(model: Model): boolean {
    const outage = this.outages.get(model)
    return outage !== undefined && outage.inARow >= OUTAGES_BEFORE_REST && Date.now() - outage.last < REST
  }

  private async call(model: Model, request: ModelRequest, signal: AbortSignal): Promise<ModelReply> {
    const { tokens } = this.options
    if (this.spent >= tokens) {
      throw new ModelError('budget', `The run has used ${this.spent} of its ${tokens} tokens. Raise budget.tokens.`)
    }
    try {
      const reply = await model.ask(request, signal)
      this.spent += reply.inputTokens + reply.outputTokens
      this.outages.delete(model)
      if (reply.warning) this.options.notice(reply.warning)
      return reply
    } catch (error) {
      if (!(error instanceof ModelError)) throw error
      if (error instanceof UnusableAnswer) this.spent += error.tokens
      if (error.kind === 'unavailable') {
        this.outages.set(model, { inARow: (this.outages.get(model)?.inARow ?? 0) + 1, last: Date.now() })
      }
      throw new ModelError(error.kind, this.fitToShow(error.message))
    }
  }

  private fitToShow(message: string): string {
    const withoutKeys = this.options.keys.reduce((text, key) => text.replaceAll(key, '‹API key›'), message)
    const safe = redact(withoutKeys).replace(/\/\/[^\s/@]+@/g, '//')
    return safe.length > LONGEST_MESSAGE ? `${safe.slice(0, LONGEST_MESSAGE)}…` : safe
  }
}
