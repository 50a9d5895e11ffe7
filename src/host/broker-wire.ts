import type { Socket } from 'node:net'
import { ModelError } from '../model/model.ts'
import { RecordingError } from '../recording/entry.ts'
import { messageOf, UsageError } from '../core/errors.ts'

// A connection carries lines: first the token, then one JSON message a line.

export interface BrokerAddress {
  port: number
  token: string
}

/** Each call takes one JSON value and gives one back. */
export type Calls = Record<string, (input: never, signal: AbortSignal) => unknown>

export type Request = { id: number; call: string; input: unknown } | { id: number; abort: true }
export type Reply = { id: number; output: unknown } | { id: number; error: WireError }

interface WireError {
  name: string
  message: string
  code?: unknown
  kind?: ModelError['kind']
}

export function send(socket: Socket, message: Request | Reply): void {
  if (socket.writable) socket.write(`${JSON.stringify(message)}\n`)
}

/** Unlike `node:readline`, this splits at line feeds alone: JSON leaves other line separators unescaped. */
export function onLines(socket: Socket, handle: (line: string) => void): void {
  let unfinished = ''
  socket.setEncoding('utf8').on('data', (chunk: string) => {
    const lines = chunk.split('\n')
    lines[0] = unfinished + lines[0]
    unfinished = lines.pop() ?? ''
    for (const line of lines) {
      if (!socket.destroyed) handle(line)
    }
  })
}

export function toWire(error: unknown): WireError {
  return {
    name: error instanceof Error ? error.name : 'Error',
    message: messageOf(error),
    code: error instanceof Error && 'code' in error ? error.code : undefined,
    kind: error instanceof ModelError ? error.kind : undefined,
  }
}

export function fromWire({ name, message, code, kind }: WireError): Error {
  if (kind) return new ModelError(kind, message)
  if (name === 'UsageError') return new UsageError(message)
  if (name === 'RecordingError') return new RecordingError(message)
  return Object.assign(new Error(message), { name, code })
}
