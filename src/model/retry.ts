import { setTimeout as sleep } from 'node:timers/promises'
import { messageOf } from '../core/errors.ts'
import { TimedOut } from '../core/deadline.ts'

/** In ms. Each later pause is twice as long. */
const POLICIES = {
  rateLimit: { attempts: 4, firstPause: 5000 },
  serverError: { attempts: 4, firstPause: 1000 },
  connection: { attempts: 3, firstPause: 500 },
  timeout: { attempts: 2, firstPause: 0 },
  final: { attempts: 1, firstPause: 0 },
}

// A service that asks for more has run out of quota, and a test should not sit that out.
const LONGEST_PAUSE = 60_000

/** A 429 that no pause will cure: no credit at OpenAI, or at Gemini no quota for this model, or none left today. */
const QUOTA_SPENT = /insufficient_quota|\blimit: 0\b|"quotaId":\s*"\w*PerDay/

/** The HTTP status of an error from any of the SDKs. */
export function statusOf(error: unknown): number | undefined {
  return error instanceof Error && 'status' in error && typeof error.status === 'number' ? error.status : undefined
}

/** Repeats `attempt` while its error may pass, and then throws the last one. */
export async function withRetries<T>(attempt: () => Promise<T>, signal: AbortSignal): Promise<T> {
  for (let made = 1; ; made++) {
    try {
      return await attempt()
    } catch (error) {
      const { attempts, firstPause } = POLICIES[classify(error)]
      // The jitter keeps parallel workers from coming back together.
      const pause = requestedPause(error) ?? firstPause * 2 ** (made - 1) * (1 - Math.random() / 4)
      if (made >= attempts || pause > LONGEST_PAUSE) throw error
      await sleep(pause, undefined, { signal })
    }
  }
}

function classify(error: unknown): keyof typeof POLICIES {
  if (error instanceof TimedOut) return 'timeout'
  const status = statusOf(error)
  if (status === undefined) return 'connection'
  if (status === 429) return isQuotaSpent(error) ? 'final' : 'rateLimit'
  return status >= 500 || status === 408 ? 'serverError' : 'final'
}

function isQuotaSpent(error: unknown): boolean {
  const code = error instanceof Error && 'code' in error ? String(error.code) : ''
  return QUOTA_SPENT.test(`${code} ${messageOf(error)}`)
}

function requestedPause(error: unknown): number | undefined {
  const header = (error as { headers?: Partial<Headers> } | undefined)?.headers?.get?.('retry-after')
  // Gemini gives it in the error's body.
  const seconds = Number.parseFloat(header ?? /"retryDelay":\s*"([\d.]+)s"/.exec(messageOf(error))?.[1] ?? '')
  return Number.isNaN(seconds) ? undefined : seconds * 1000
}
