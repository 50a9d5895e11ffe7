import type { z } from 'zod'
import type { ModelCall } from '../../core/events.ts'
import { ModelError, type ModelRole, type Models, type Part, type Pointing } from '../../model/model.ts'
import type { Usage } from '../../trace/record.ts'
import { maskForModel, unmask } from '../../core/secrets.ts'

const ABOUT_MASKS =
  'Masks hide private text. Equal masks hide equal texts. A mask with "form" hides a different text from the plain mask of that number: ' +
  'its case, punctuation or encoding differs, so as an amount it may be another one. A mask with "part" hides one piece of it. Copy masks as they are.'

/** One kind of thing that the agent asks a model. */
export interface Question<T> {
  role: ModelRole
  purpose: string
  system: string
  /** Claude may refuse a field that asks for its reasoning or thinking. A short explanation is all that we need. */
  schema: z.ZodType<T>
}

export function text(...paragraphs: (string | false | undefined)[]): Part {
  return { type: 'text', text: paragraphs.filter(Boolean).join('\n\n') }
}

/** The only way from the agent to a model: it masks secrets and puts them back, checks answers and counts calls. */
export class Asker {
  constructor(
    private readonly models: Models,
    private readonly signal: AbortSignal,
    readonly usage: Usage = { modelCalls: 0, inputTokens: 0, outputTokens: 0, byPurpose: {} },
    private readonly lastCall = Number.POSITIVE_INFINITY,
    private readonly onCall?: (call: ModelCall) => void,
  ) {}

  /** An asker for one step, which shares this one's count. */
  forStep(signal: AbortSignal, calls: number, onCall: (call: ModelCall) => void): Asker {
    return new Asker(this.models, signal, this.usage, this.usage.modelCalls + calls, onCall)
  }

  withSignal(signal: AbortSignal): Asker {
    return new Asker(this.models, signal, this.usage, this.lastCall, this.onCall)
  }

  has(role: ModelRole): boolean {
    return this.models.roles[role] !== undefined
  }

  pointing(role: ModelRole): Pointing {
    return this.models.roles[role]?.pointing ?? 'pixels'
  }

  /** An answer that does not fit the schema is sent back once, with what was wrong. */
  async ask<T>(question: Question<T>, parts: Part[]): Promise<T> {
    const first = question.schema.safeParse(await this.send(question, parts))
    if (first.success) return first.data
    const correction = text(`Your last answer did not fit the schema: ${summarise(first.error)}. Answer again.`)
    const second = question.schema.safeParse(await this.send(question, [...parts, correction]))
    if (second.success) return second.data
    const message = `The ${question.role} model twice gave an answer that does not fit: ${summarise(second.error)}`
    throw new ModelError('bad-answer', message)
  }

  /** For a question that the step can do without. */
  tryAsk<T>(question: Question<T>, parts: Part[]): Promise<T | undefined> {
    return this.ask(question, parts).catch((error: unknown) => {
      if (error instanceof ModelError) return undefined
      throw error
    })
  }

  private async send({ role, purpose, system, schema }: Question<unknown>, parts: Part[]): Promise<unknown> {
    this.signal.throwIfAborted()
    const { usage } = this
    if (usage.modelCalls >= this.lastCall) {
      throw new ModelError('budget', 'The step has used up its model calls. Split it, or raise budget.modelCalls.')
    }
    usage.modelCalls += 1
    usage.byPurpose[purpose] = (usage.byPurpose[purpose] ?? 0) + 1
    const masked = parts.map((part) => (part.type === 'text' ? { ...part, text: maskForModel(part.text) } : part))
    if (masked.some((part) => part.type === 'text' && /‹secret \d+ (form|part) /.test(part.text)))
      masked.push(text(ABOUT_MASKS))
    const start = Date.now()
    const request = { role, purpose, system, parts: masked, schema: schema.toJSONSchema() }
    const { answer, inputTokens, outputTokens } = await this.models.ask(request, this.signal)
    usage.inputTokens += inputTokens
    usage.outputTokens += outputTokens
    const json = JSON.stringify(answer ?? null)
    this.onCall?.({ role, purpose, inputTokens, outputTokens, answer: json, start, stop: Date.now() })
    return unmasked(answer, role)
  }
}

/** An answer is tested against the clear screen. What the Operator types keeps its masks: its task knows which it may use. */
function unmasked(data: unknown, role: ModelRole, field = ''): unknown {
  if (typeof data === 'string') {
    if (field === 'json') return data.replace(/‹[^‹›]*›/g, (mask) => JSON.stringify(unmask(mask)).slice(1, -1))
    return role === 'operator' && (field === 'text' || field === 'url') ? data : unmask(data)
  }
  if (Array.isArray(data)) return data.map((item) => unmasked(item, role))
  if (typeof data !== 'object' || data === null) return data
  return Object.fromEntries(Object.entries(data).map(([name, value]) => [name, unmasked(value, role, name)]))
}

function summarise(error: z.ZodError): string {
  return error.issues
    .slice(0, 3)
    .map(({ path, message }) => `${path.join('.') || 'answer'}: ${message}`)
    .join('; ')
}
