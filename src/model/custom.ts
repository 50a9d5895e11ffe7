import { messageOf } from '../core/errors.ts'
import { TimedOut, within } from '../core/deadline.ts'
import { type Model, ModelError, type ModelReply } from './model.ts'

/** Holds a user's own model to what the run relies on: it ends in time, and fails only with a ModelError. */
export function guardModel(model: Model, timeout: number): Model {
  return {
    name: model.name,
    pointing: model.pointing,
    async ask(request, signal) {
      let reply: Partial<ModelReply> | undefined
      try {
        reply = await within(timeout, signal, async (stop) => model.ask(request, stop))
      } catch (error) {
        signal.throwIfAborted()
        if (error instanceof ModelError) throw error
        const cure = error instanceof TimedOut ? '. If it is just slow, raise timeouts.model.' : ''
        throw new ModelError('unavailable', `The model ${model.name} failed: ${messageOf(error)}${cure}`)
      }
      if (reply?.answer === undefined) {
        throw new ModelError('bad-answer', `The model ${model.name} must return { answer, inputTokens, outputTokens }.`)
      }
      return { answer: reply.answer, inputTokens: count(reply.inputTokens), outputTokens: count(reply.outputTokens) }
    },
  }
}

/** One NaN would switch the run's budget off. */
function count(tokens: number | undefined): number {
  return typeof tokens === 'number' && tokens > 0 ? tokens : 0
}
