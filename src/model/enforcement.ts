import { messageOf } from '../core/errors.ts'
import { TimedOut, within } from '../core/deadline.ts'
import { statusOf, withRetries } from './retry.ts'
import type { JsonSchema } from './schema.ts'
import type { ServiceReply } from './service.ts'

const ABOUT_THE_SCHEMA = /schema|grammar|response_format|output_config|invalid argument/i
/** Claude works on a schema for up to three minutes, and may then answer with a plain server error. */
const LONG_COMPILATION = 60_000
const TRIES_AT_A_BROKEN_SCHEMA = 2

/** With no schema, the attempt must describe it in its instructions. */
type SendOnce = (enforced: JsonSchema | undefined, signal: AbortSignal) => Promise<ServiceReply>

type Trouble = 'turned down' | 'was too slow over'

/**
 * Has a service enforce a schema where it will, and else describes the schema to the model.
 * Services have limits on a schema's size that they do not publish, so this learns which ones they take.
 */
export class Enforcement {
  private readonly taken = new Set<string>()
  private readonly dropped = new Set<string>()

  constructor(private readonly timeout: number) {}

  /** `droppedSchema` is set on the one reply that shows that the service does better without this schema. */
  async ask(
    schema: JsonSchema | undefined,
    attempt: SendOnce,
    signal: AbortSignal,
  ): Promise<ServiceReply & { droppedSchema?: Trouble }> {
    const key = JSON.stringify(schema)
    const spent = { inputTokens: 0, outputTokens: 0 }
    let trouble: Trouble | undefined
    let breaks = 0

    const once = async (): Promise<ServiceReply> => {
      const mayEnforce = !trouble && breaks < TRIES_AT_A_BROKEN_SCHEMA && !this.dropped.has(key)
      const enforced = mayEnforce ? schema : undefined
      const start = Date.now()
      let reply: ServiceReply
      try {
        reply = await within(this.timeout, signal, (stop) => attempt(enforced, stop))
      } catch (error) {
        if (!enforced || signal.aborted) throw error
        if (isAboutTheSchema(error)) {
          trouble = 'turned down'
          return once()
        }
        const wasSlow = error instanceof TimedOut || Date.now() - start > LONG_COMPILATION
        if (wasSlow && !this.taken.has(key)) trouble = 'was too slow over'
        throw error
      }
      spent.inputTokens += reply.inputTokens
      spent.outputTokens += reply.outputTokens
      if (enforced) this.taken.add(key)
      if (!enforced || !reply.brokeSchema) return reply
      breaks += 1
      return once()
    }

    const reply = { ...(await withRetries(once, signal)), ...spent }
    if (!trouble || this.dropped.has(key)) return reply
    this.dropped.add(key)
    return { ...reply, droppedSchema: trouble }
  }
}

function isAboutTheSchema(error: unknown): boolean {
  const status = statusOf(error)
  return (status === 400 || status === 422) && ABOUT_THE_SCHEMA.test(messageOf(error))
}
