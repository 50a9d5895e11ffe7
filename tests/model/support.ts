import { z } from 'zod'
import type { ModelRequest } from '../../src/model/model.ts'
import { createModels } from '../../src/host/models.ts'

export const never = new AbortController().signal

export const picture = { type: 'image', mediaType: 'image/png', base64: 'aGVsbG8=', width: 7, height: 9 } as const

export function question(schema: z.ZodType = z.object({ ok: z.boolean() }), rest = {}): ModelRequest {
  return {
    role: 'checker',
    purpose: 'check',
    system: 'You judge claims.',
    parts: [{ type: 'text', text: 'Is the cart empty?' }],
    schema: schema.toJSONSchema(),
    ...rest,
  }
}

export function modelsWith(options: Partial<Parameters<typeof createModels>[0]>) {
  return createModels({ tokens: 1_000_000, relayDir: 'unused', env: {}, notice() {}, ...options })
}

export function failureOf(promise: Promise<unknown>) {
  return promise.then(
    (value) => Promise.reject(new Error(`Expected a failure, got ${JSON.stringify(value)}`)),
    (error) => error,
  )
}
