import { raceSignal } from 'race-signal'
import { z } from 'zod'
import { parseAnswer } from '../model/answer.ts'
import type { Model, ModelReply, ModelRequest } from '../model/model.ts'
import { messageOf, UsageError } from '../core/errors.ts'

interface PendingRequest {
  id: number
  request: ModelRequest
}

/** The calling assistant as the model: a request waits here until a tool call answers it. */
export class AssistantModel implements Model {
  readonly name = 'assistant'
  private readonly waiting = new Map<number, { request: ModelRequest; reply(reply: ModelReply): void }>()
  private requests = 0

  /** The oldest request that waits. */
  get pending(): PendingRequest | undefined {
    const [first] = this.waiting
    return first && { id: first[0], request: first[1].request }
  }

  async ask(request: ModelRequest, signal: AbortSignal): Promise<ModelReply> {
    const id = ++this.requests
    const answered = new Promise<ModelReply>((reply) => this.waiting.set(id, { request, reply }))
    return raceSignal(answered, signal).finally(() => this.waiting.delete(id))
  }

  /** An answer that does not fit is refused, and its request goes on waiting. */
  answer(id: number, given: unknown): void {
    const waiting = this.waiting.get(id)
    if (!waiting)
      throw new UsageError(`No request ${id} waits for an answer. Ask for the status to see which one does.`)
    const { schema } = waiting.request
    let answer: unknown
    try {
      answer = parseAnswer(typeof given === 'string' ? given : JSON.stringify(given), schema)
    } catch (error) {
      throw new UsageError(`The answer is not JSON (${messageOf(error)}). Request ${id} is still waiting.`)
    }
    const { error } = z.fromJSONSchema(schema).safeParse(answer)
    if (error)
      throw new UsageError(
        `The answer does not fit the schema. Request ${id} is still waiting.\n${z.prettifyError(error)}`,
      )
    this.waiting.delete(id)
    waiting.reply({ answer, inputTokens: 0, outputTokens: 0 })
  }
}
