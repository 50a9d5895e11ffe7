import type { Part as GeminiPart, GenerateContentResponse, GoogleGenAI, ThinkingLevel } from '@google/genai'
import type { Part } from './model.ts'
import { isClosed, type JsonSchema, mapSchema, restrict } from './schema.ts'
import type { Send, Service } from './service.ts'

// `maxItems` is allowed too, but on nested lists it soon makes a schema too complex to serve.
const CONSTRAINTS = new Set(['format', 'minItems', 'minimum', 'maximum'])

/** Gemini. It caches a repeated prefix by itself. */
export const google: Service = {
  keyVariables: ['GOOGLE_API_KEY', 'GEMINI_API_KEY'],
  urlVariable: 'GOOGLE_GEMINI_BASE_URL',
  defaultUrl: 'https://generativelanguage.googleapis.com',
  pointsInThousandths: true,

  enforceable(schema) {
    return isClosed(schema) ? restrict(mapSchema(schema, constToEnum), accepts) : undefined
  },

  async connect({ key, baseUrl, fetch }) {
    const { GoogleGenAI } = await import('@google/genai')
    // Both are spelled out because the SDK's defaults vary with the environment and with its version.
    const httpOptions = { baseUrl, fetch, apiVersion: 'v1beta' }
    return sendToGemini(new GoogleGenAI({ apiKey: key, vertexai: false, httpOptions }))
  },
}

export function sendToGemini(client: GoogleGenAI): Send {
  return async ({ id, system, parts, schema, effort }, signal) => {
    const response = await client.models.generateContent({
      model: id,
      contents: [{ role: 'user', parts: parts.map(toGeminiPart) }],
      config: {
        systemInstruction: system,
        responseMimeType: 'application/json',
        responseJsonSchema: schema,
        thinkingConfig: effort && { thinkingLevel: effort.toUpperCase() as ThinkingLevel },
        abortSignal: signal,
      },
    })
    const answer = response.candidates?.[0]?.content?.parts?.filter((part) => !part.thought) ?? []
    const usage = response.usageMetadata
    return {
      text: answer.map((part) => part.text ?? '').join(''),
      flaw: flawOf(response),
      inputTokens: usage?.promptTokenCount ?? 0,
      outputTokens: (usage?.candidatesTokenCount ?? 0) + (usage?.thoughtsTokenCount ?? 0),
    }
  }
}

function constToEnum({ const: only, ...node }: JsonSchema): JsonSchema {
  return only === undefined ? node : { ...node, enum: [only] }
}

function accepts(keyword: string, value: unknown): boolean {
  if (keyword !== 'enum') return CONSTRAINTS.has(keyword)
  return Array.isArray(value) && value.every((item) => typeof item === 'string' || typeof item === 'number')
}

function toGeminiPart(part: Part): GeminiPart {
  return part.type === 'text' ? { text: part.text } : { inlineData: { mimeType: part.mediaType, data: part.base64 } }
}

function flawOf({ promptFeedback, candidates }: GenerateContentResponse): string | undefined {
  const reason: string | undefined = promptFeedback?.blockReason ?? candidates?.[0]?.finishReason
  if (reason === 'STOP') return undefined
  return reason === 'MAX_TOKENS' ? `was cut off (${reason})` : `refused to answer (${reason ?? 'no reason given'})`
}
