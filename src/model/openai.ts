import type { OpenAI } from 'openai'
import type { ChatCompletion, ChatCompletionContentPart } from 'openai/resources/chat/completions'
import type { ResponseFormatJSONSchema } from 'openai/resources/shared'
import type { Part } from './model.ts'
import { isClosed, type JsonSchema, nodesOf, optionalPropertiesOf, restrict } from './schema.ts'
import { type Send, type Service, stoppedBy } from './service.ts'

const CONSTRAINTS = new Set(['enum', 'const', 'minimum', 'maximum', 'minItems', 'maxItems'])

/** OpenAI, and whatever speaks its chat completions: Ollama, llama.cpp, vLLM, gateways. */
export const openai: Service = {
  keyVariables: ['OPENAI_API_KEY'],
  urlVariable: 'OPENAI_BASE_URL',
  defaultUrl: 'https://api.openai.com/v1',
  hasLookalikes: true,

  enforceable(schema) {
    return isClosed(schema) ? restrict(schema, (keyword) => CONSTRAINTS.has(keyword)) : undefined
  },

  async connect({ key, baseUrl, fetch }) {
    const { OpenAI } = await import('openai')
    // The SDK insists on a key, but lets its header be taken off again.
    const credentials = key ? { apiKey: key } : { apiKey: 'none', defaultHeaders: { Authorization: null } }
    return sendToChat(new OpenAI({ ...credentials, adminAPIKey: null, baseURL: baseUrl, fetch, maxRetries: 0 }))
  },
}

function sendToChat(client: OpenAI): Send {
  return async ({ id, system, parts, schema, effort }, signal) => {
    const { choices, usage } = await client.chat.completions.create(
      {
        model: id,
        messages: [
          { role: 'system', content: system },
          { role: 'user', content: parts.map(toContentPart) },
        ],
        response_format: schema && formatOf(schema),
        reasoning_effort: effort,
      },
      stoppedBy(signal),
    )
    return {
      text: choices[0]?.message.content ?? '',
      flaw: choices[0] && flawOf(choices[0]),
      inputTokens: usage?.prompt_tokens ?? 0,
      outputTokens: usage?.completion_tokens ?? 0,
    }
  }
}

function formatOf(schema: JsonSchema): ResponseFormatJSONSchema {
  // Strict mode has no optional fields.
  const strict = nodesOf(schema).flatMap(optionalPropertiesOf).length === 0
  return { type: 'json_schema', json_schema: { name: 'answer', schema, strict } }
}

function toContentPart(part: Part): ChatCompletionContentPart {
  if (part.type === 'text') return { type: 'text', text: part.text }
  return { type: 'image_url', image_url: { url: `data:${part.mediaType};base64,${part.base64}` } }
}

function flawOf({ message, finish_reason }: ChatCompletion.Choice): string | undefined {
  if (message.refusal || finish_reason === 'content_filter') return 'refused to answer'
  return finish_reason === 'length' ? 'was cut off (length)' : undefined
}
