import type { Part as GeminiPart, GenerateContentResponse } from '@google/genai'
import type { Part } from './model.ts'
import { isClosed, type JsonSchema, mapSchema, restrict } from './schema.ts'
import type { Service } from './service.ts'

// `maxItems` is allowed too, but on nested lists it soon makes a schema too complex to serve.
const CONSTRAINTS = new Set(['format', 'minItems', 'minimum', 'maximum'])

/** Gemini. It caches a repeated prefix by itself. */
export const google: Service = {
  keyVariables: ['GOOGLE_API_KEY', 'GEMINI_API_KEY'],
  urlVariable: 'GOOGLE_GEMINI_BASE_URL',
  defaultUrl: 'https://generativelanguage.googleapis.com',
  defaultId: 'gemini-3.8-flash',
  pointsInThousandths: true,

  enforceable(schema) {
    return isClosed(schema) ? restrict(mapSchema(schema, constToEnum), accepts) : undefined
  },

  async send({ id, system, parts, schema }, { key, baseUrl }, signal) {
    const { GoogleGenAI } = await import('@google/genai')
    // Both are spelled out because the SDK's defaults vary with the environment and with its version.
    const client = new GoogleGenAI({ apiKey: key, vertexai: false, httpOptions: { baseUrl, apiVersion: 'v1beta' } })
    const response = await client.models.generateContent({
      model: id,
      contents: [{ role: 'user', parts: parts.map(toGeminiPart) }],
      config: {
        systemInstruction: system,
        responseMimeType: 'application/json',
        responseJsonSchema: schema,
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
  },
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
