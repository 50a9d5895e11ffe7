import { connect, type Socket } from 'node:net'
import { type BrokerAddress, type Calls, fromWire, onLines, type Reply, send } from './broker-wire.ts'

const GONE = "Vitest's main process no longer answers, so the run is over."

/** A worker's line to the broker. Closing it gives back whatever the worker still holds. */
export class BrokerClient<Served extends Calls> {
  private readonly socket: Socket
  private readonly waiting = new Map<number, { resolve: (output: unknown) => void; reject: (error: unknown) => void }>()
  private lastId = 0

  constructor({ port, token }: BrokerAddress) {
    this.socket = connect({ host: '127.0.0.1', port, noDelay: true })
    this.socket.write(`${token}\n`)
    onLines(this.socket, (line) => {
      const reply = JSON.parse(line) as Reply
      if ('error' in reply) this.waiting.get(reply.id)?.reject(fromWire(reply.error))
      else this.waiting.get(reply.id)?.resolve(reply.output)
    })
    let cause: unknown
    this.socket.on('error', (error) => (cause = error))
    this.socket.on('close', () => {
      for (const { reject } of this.waiting.values()) reject(new Error(GONE, { cause }))
    })
  }

  /** Aborting `signal` rejects at once, and aborts the work at the other end. */
  async call<Name extends keyof Served & string>(
    name: Name,
    input: Parameters<Served[Name]>[0],
    signal?: AbortSignal,
  ): Promise<Awaited<ReturnType<Served[Name]>>> {
    signal?.throwIfAborted()
    if (!this.socket.writable) throw new Error(GONE)
    const id = ++this.lastId
    const abort = (): void => {
      send(this.socket, { id, abort: true })
      this.waiting.get(id)?.reject(signal?.reason)
    }
    signal?.addEventListener('abort', abort)
    try {
      const output = await new Promise((resolve, reject) => {
        this.waiting.set(id, { resolve, reject })
        send(this.socket, { id, call: name, input })
      })
      return output as Awaited<ReturnType<Served[Name]>>
    } finally {
      this.waiting.delete(id)
      signal?.removeEventListener('abort', abort)
    }
  }

  close(): void {
    this.socket.end()
  }
}
