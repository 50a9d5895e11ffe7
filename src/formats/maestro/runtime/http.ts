// A script's `http` object, on our side of the border.
import { z } from 'zod'
import { messageOf } from '../../../core/errors.ts'
import { fetchFor } from '../../../core/proxy.ts'
import { parse } from '../schema.ts'

/** Maestro's own. */
const TIMEOUT_MS = 5 * 60_000

const asText = z.union([z.string(), z.number(), z.boolean()]).transform(String)
const schema = z.object({
  url: z.url({ protocol: /^https?$/, error: 'expected an http or https URL' }),
  method: z.string(),
  headers: z.record(z.string(), asText).nullish(),
  body: z.string({ error: 'expected text, such as JSON.stringify(data)' }).nullish(),
  multipartForm: z.record(z.string(), z.unknown()).nullish(),
})

/** Takes and gives JSON. A request that could not be made gives `{ error }`. */
export async function request(asked: string, signal: AbortSignal): Promise<string> {
  try {
    const { url, method, headers, body, multipartForm } = parse(schema, JSON.parse(asked))
    const response = await fetchFor(process.env)(url, {
      method,
      ...(await contentOf(headers ?? {}, body, multipartForm)),
      signal: AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]),
    })
    const { ok, status } = response
    return JSON.stringify({ ok, status, body: await response.text(), headers: Object.fromEntries(response.headers) })
  } catch (error) {
    const causes = [error, Object(error).cause].filter(Boolean).map(messageOf)
    return JSON.stringify({ error: `The request failed: ${causes.join(': ')}` })
  }
}

async function contentOf(
  headers: Record<string, string>,
  body?: string | null,
  fields?: Record<string, unknown> | null,
): Promise<RequestInit> {
  if (!fields) return { headers, body: typeof body === 'string' ? Buffer.from(body) : undefined }
  const form = new FormData()
  for (const [name, value] of Object.entries(fields)) {
    if (Object(value).filePath) throw new Error(`multipartForm.${name} names a file, and scripts cannot read the disk`)
    form.append(name, String(value))
  }
  const encoded = new Response(form)
  const type = encoded.headers.get('content-type') ?? ''
  const others = Object.entries(headers).filter(([name]) => name.toLowerCase() !== 'content-type')
  return { headers: [...others, ['content-type', type]], body: Buffer.from(await encoded.arrayBuffer()) }
}
