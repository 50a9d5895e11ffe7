import { useEffect, useState } from 'react'
import type { Calls } from '../protocol.ts'
import { toast } from './ui/toasts.tsx'

type Input<Name extends keyof Calls> = Parameters<Calls[Name]>[0]
type Output<Name extends keyof Calls> = ReturnType<Calls[Name]>

export async function call<Name extends keyof Calls>(
  name: Name,
  input: Input<Name>,
  signal?: AbortSignal,
): Promise<Output<Name>> {
  const response = await fetch(`api/${name}`, { method: 'POST', body: JSON.stringify(input), signal }).catch(() => {
    throw new Error('Studio does not answer.')
  })
  const reply = (await response.json().catch(() => ({}))) as { result: Output<Name>; error?: string }
  if (!response.ok) throw new Error(reply.error ?? `Studio answered with status ${response.status}.`)
  return reply.result
}

/** A call that the user asked for. If it is refused, they are told why, and it gives nothing. */
export function act<Name extends keyof Calls>(name: Name, input: Input<Name>): Promise<Output<Name> | undefined> {
  return call(name, input).catch((error: Error) => {
    toast(error.message)
    return undefined
  })
}

/** The answer to a call. It is asked again when `revision` changes, and the old answer stays until then. */
export function useAnswer<Name extends keyof Calls>(
  name: Name,
  input: Input<Name>,
  revision?: unknown,
): { answer?: Output<Name>; error?: string } {
  const key = JSON.stringify(input)
  const [result, setResult] = useState<{ key: string; answer?: Output<Name>; error?: string }>()
  useEffect(() => {
    const stale = new AbortController()
    call(name, JSON.parse(key) as Input<Name>, stale.signal).then(
      (answer) => stale.signal.aborted || setResult({ key, answer }),
      (error: Error) => stale.signal.aborted || setResult({ key, error: error.message }),
    )
    return () => stale.abort()
  }, [name, key, revision])
  return result?.key === key ? result : {}
}

export function fileUrl(path: string): string {
  return `file?${new URLSearchParams({ path }).toString()}`
}
