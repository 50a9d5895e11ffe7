import type { ContentBlockParam, Message, MessageCreateParamsNonStreaming } from '@anthropic-ai/sdk/resources/messages'
import type { Part } from './model.ts'
import { isClosed, nodesOf, optionalPropertiesOf, restrict } from './schema.ts'
import { type Send, type Service, stoppedBy } from './service.ts'

// Thinking counts against it.
const MAX_TOKENS = 16_000

// The service's limits for one request's schema.
const MAX_OPTIONAL_FIELDS = 24
const MAX_UNIONS = 16
const FORMATS = new Set<unknown>(['date-time', 'time', 'date', 'duration', 'email', 'hostname', 'uri', 'uuid'])

/** Claude. Its current models reject sampling parameters and a forced tool, so the answer is a JSON output. */
export const anthropic: Service = {
  keyVariables: ['ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN'],
  urlVariable: 'ANTHROPIC_BASE_URL',
  defaultUrl: 'https://api.anthropic.com',

  enforceable(schema) {
    const nodes = nodesOf(schema)
    const unions = nodes.filter((node) => node.anyOf || Array.isArray(node.type))
    const isTooComplex = nodes.flatMap(optionalPropertiesOf).length > MAX_OPTIONAL_FIELDS || unions.length > MAX_UNIONS
    return isTooComplex || !isClosed(schema) ? undefined : restrict(schema, accepts)
  },

  async connect({ key, baseUrl, fetch }) {
    const { Anthropic } = await import('@anthropic-ai/sdk')
    // A key and a token travel alike, as a bearer token.
    return sendToClaude(new Anthropic({ apiKey: key, authToken: null, baseURL: baseUrl, fetch, maxRetries: 0 }))
  },
}

/** What the clients of Anthropic, Bedrock and Vertex have in common. */
interface ClaudeClient {
  messages: { create(body: MessageCreateParamsNonStreaming, options: ReturnType<typeof stoppedBy>): Promise<Message> }
}

export function sendToClaude(client: ClaudeClient): Send {
  return async ({ id, system, parts, schema, effort }, signal) => {
    const format = schema && ({ type: 'json_schema', schema } as const)
    const message = await client.messages.create(
      {
        model: id,
        max_tokens: MAX_TOKENS,
        system: [{ type: 'text', text: system, cache_control: { type: 'ephemeral' } }],
        messages: [{ role: 'user', content: parts.map(toBlock) }],
        output_config: format || effort ? { format, effort } : undefined,
      },
      stoppedBy(signal),
    )
    const { content, usage } = message
    return {
      text: content.map((block) => (block.type === 'text' ? block.text : '')).join(''),
      flaw: flawOf(message),
      brokeSchema: message.stop_reason === 'schema_enforcement_failed',
      inputTokens: usage.input_tokens + (usage.cache_creation_input_tokens ?? 0) + (usage.cache_read_input_tokens ?? 0),
      outputTokens: usage.output_tokens,
    }
  }
}

function accepts(keyword: string, value: unknown): boolean {
  if (keyword === 'format') return FORMATS.has(value)
  if (keyword === 'minItems') return value === 0 || value === 1
  return keyword === 'enum' || keyword === 'const'
}

function toBlock(part: Part): ContentBlockParam {
  if (part.type === 'text') return { type: 'text', text: part.text }
  return { type: 'image', source: { type: 'base64', media_type: part.mediaType, data: part.base64 } }
}

function flawOf({ stop_reason, stop_details }: Message): string | undefined {
  if (stop_reason === 'end_turn') return undefined
  if (stop_reason !== 'refusal') return `was cut off (${stop_reason})`
  const why = [stop_details?.category, stop_details?.explanation].filter(Boolean).join(': ')
  return `refused to answer (${why || 'no reason given'})`
}
