import http from 'node:http'
import https from 'node:https'
import { fetchFor, isLoopback } from '../core/proxy.ts'

interface Request {
  method: string
  headers: Record<string, string>
  signal: AbortSignal
  body?: string
}

export interface Answer {
  status: number
  text: string
}

/** One request to a WebDriver server. It fails with the system's own error, such as ECONNREFUSED. */
export function exchange(url: string, request: Request): Promise<Answer> {
  const headers = { ...request.headers, 'content-type': 'application/json; charset=utf-8' }
  return (isLoopback(url) ? onThisMachine : overTheNetwork)(url, { ...request, headers })
}

/** Not `fetch`, whose web streams cost more time for each screenshot than all our work on it. */
function onThisMachine(url: string, { body, ...options }: Request): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const request = (url.startsWith('https:') ? https : http).request(url, options, (response) => {
      const chunks: Buffer[] = []
      response.on('data', (chunk: Buffer) => chunks.push(chunk)).on('error', reject)
      response.on('end', () => resolve({ status: response.statusCode ?? 0, text: Buffer.concat(chunks).toString() }))
    })
    request.on('error', reject).end(body)
  })
}

async function overTheNetwork(url: string, request: Request): Promise<Answer> {
  try {
    const response = await fetchFor(process.env)(url, request)
    return { status: response.status, text: await response.text() }
  } catch (error) {
    throw error instanceof Error && error.cause instanceof Error ? error.cause : error
  }
}

export function parseReply(text: string): { value: unknown } | undefined {
  try {
    const reply: unknown = JSON.parse(text)
    return typeof reply === 'object' && reply !== null && 'value' in reply ? reply : undefined
  } catch {
    return undefined
  }
}
