// A connection carries lines: first the token, then one of birpc's messages a line, as JSON.
import { randomBytes, timingSafeEqual } from 'node:crypto'
import { once } from 'node:events'
import { type AddressInfo, connect, createServer, type Socket } from 'node:net'
import { type BirpcReturn, createBirpc } from 'birpc'
import { raceSignal } from 'race-signal'
import split from 'split2'
import { messageOf, UsageError } from '../core/errors.ts'
import { ModelError } from '../model/model.ts'
import { RecordingError } from '../recording/entry.ts'

export interface BrokerAddress {
  port: number
  token: string
}

/** `$close()` gives back whatever the caller still holds. */
export type BrokerClient<Calls extends object> = BirpcReturn<Calls, object>

const GONE = "The run's main process no longer answers, so the run is over."

/**
 * Serves calls on loopback. Each takes JSON values, and perhaps an `AbortSignal` after them. `callsFor` is asked once a
 * connection, and its signal tells when that connection has closed, which is also how a worker's death shows.
 */
export async function startBroker(
  callsFor: (closed: AbortSignal) => object,
): Promise<{ address: BrokerAddress; stop(): void }> {
  const token = randomBytes(24).toString('hex')
  const sockets = new Set<Socket>()
  const server = createServer({ noDelay: true }, (socket) => {
    sockets.add(socket.on('close', () => sockets.delete(socket)))
    let receive: ((line: string) => void) | undefined
    onLines(socket, (line) => {
      if (receive) receive(line)
      else if (isSame(line, token)) serve(socket, callsFor, (listener) => (receive = listener))
      else socket.destroy()
    })
    socket.on('data', () => !receive && socket.bytesRead > token.length && socket.destroy())
  })
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  return {
    address: { port: (server.address() as AddressInfo).port, token },
    stop() {
      server.close()
      for (const socket of sockets) socket.destroy()
    },
  }
}

/** Aborting a call's signal rejects it at once, and aborts the work at the other end. */
export function connectBroker<Calls extends object>({ port, token }: BrokerAddress): BrokerClient<Calls> {
  const socket = connect({ host: '127.0.0.1', port, noDelay: true })
  socket.write(`${token}\n`)
  const client = createBirpc<Calls, object>(
    {},
    {
      timeout: -1,
      on: (receive) => onLines(socket, receive),
      off: () => socket.end(),
      post: (message) => send(socket, message) || Promise.reject(new Error(GONE)),
      deserialize(line) {
        const reply = JSON.parse(line)
        return { ...reply, e: reply.e && fromWire(reply.e) }
      },
      async onRequest(request, next) {
        const signal: unknown = request.a.at(-1)
        if (!(signal instanceof AbortSignal)) return next()
        signal.throwIfAborted()
        const abortable = { ...request, a: request.a.slice(0, -1), hasSignal: true }
        await raceSignal(next(abortable), signal).finally(
          () => signal.aborted && send(socket, { t: 'q', m: 'abort', a: [request.i] }),
        )
      },
    },
  )
  socket.on('close', () => client.$rejectPendingCalls(({ reject }) => reject(new Error(GONE))))
  return client
}

function serve(
  socket: Socket,
  callsFor: (closed: AbortSignal) => object,
  on: (receive: (line: string) => void) => void,
): void {
  const connection = new AbortController()
  const running = new Map<string, AbortController>()
  socket.on('close', () => [...running.values(), connection].forEach((one) => one.abort()))
  const calls = { ...callsFor(connection.signal), abort: (id: string) => running.get(id)?.abort() }
  createBirpc(calls, {
    on,
    deserialize(line) {
      const request = JSON.parse(line)
      if (request.hasSignal) request.a.push(running.set(request.i, new AbortController()).get(request.i)?.signal)
      return request
    },
    post(reply) {
      running.delete(reply.i)
      send(socket, { ...reply, e: reply.e && toWire(reply.e) })
    },
  })
}

function send(socket: Socket, message: object): boolean {
  if (socket.writable) socket.write(`${JSON.stringify(message)}\n`)
  return socket.writable
}

/** Not `node:readline`, which also splits at the line separators that JSON leaves unescaped. */
function onLines(socket: Socket, handle: (line: string) => void): void {
  // A process that is killed resets its connection; 'close' follows.
  socket.on('error', () => {})
  socket.pipe(split('\n')).on('data', (line: string) => socket.destroyed || handle(line))
}

function isSame(given: string, token: string): boolean {
  const bytes = Buffer.from(given)
  return bytes.length === token.length && timingSafeEqual(bytes, Buffer.from(token))
}

interface WireError {
  name: string
  message: string
  code?: unknown
  kind?: ModelError['kind']
}

function toWire(error: unknown): WireError {
  const { name = 'Error', code } = Object(error)
  return { name, code, message: messageOf(error), kind: error instanceof ModelError ? error.kind : undefined }
}

function fromWire({ name, message, code, kind }: WireError): Error {
  if (kind) return new ModelError(kind, message)
  if (name === 'UsageError') return new UsageError(message)
  if (name === 'RecordingError') return new RecordingError(message)
  return Object.assign(new Error(message), { name, code })
}
