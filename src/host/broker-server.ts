import { randomBytes, timingSafeEqual } from 'node:crypto'
import { once } from 'node:events'
import { type AddressInfo, createServer, type Socket } from 'node:net'
import { type BrokerAddress, type Calls, onLines, type Request, send, toWire } from './broker-wire.ts'

interface Broker {
  address: BrokerAddress
  stop(): void
}

/**
 * Serves a run's workers on loopback. `callsFor` is asked once a connection, and its signal tells when that
 * connection has closed, which is also how a worker's death shows.
 */
export async function startBroker(callsFor: (closed: AbortSignal) => Calls): Promise<Broker> {
  const token = randomBytes(24).toString('hex')
  const sockets = new Set<Socket>()
  const server = createServer({ noDelay: true }, (socket) => {
    sockets.add(socket)
    socket.on('close', () => sockets.delete(socket))
    serve(socket, token, callsFor)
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

function serve(socket: Socket, token: string, callsFor: (closed: AbortSignal) => Calls): void {
  const connection = new AbortController()
  const running = new Map<number, AbortController>()
  let calls: Calls | undefined

  async function answer(request: Request, known: Calls): Promise<void> {
    const { id } = request
    if ('abort' in request) return running.get(id)?.abort()
    const call = new AbortController()
    running.set(id, call)
    try {
      send(socket, { id, output: await known[request.call]?.(request.input as never, call.signal) })
    } catch (error) {
      send(socket, { id, error: toWire(error) })
    } finally {
      running.delete(id)
    }
  }

  onLines(socket, (line) => {
    if (calls) void answer(JSON.parse(line) as Request, calls)
    else if (isSame(line, token)) calls = callsFor(connection.signal)
    else socket.destroy()
  })
  socket.on('data', () => {
    if (!calls && socket.bytesRead > token.length) socket.destroy()
  })
  // A worker that is killed resets its connection; 'close' follows.
  socket.on('error', () => {})
  socket.on('close', () => {
    for (const call of running.values()) call.abort()
    connection.abort()
  })
}

function isSame(given: string, token: string): boolean {
  const bytes = Buffer.from(given)
  return bytes.length === token.length && timingSafeEqual(bytes, Buffer.from(token))
}
