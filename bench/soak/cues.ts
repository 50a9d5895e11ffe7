import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'

export interface Cues {
  /** Source text that defines `cue(name, ...args)` in a spec or a config. */
  client: string
  /** Takes a POST of `[name, ...args]` as JSON. */
  url: string
  stop(): void
}

/** Lets a spawned Vitest call back into the process that holds its phones, to break them or to look at them. */
export async function startCues(handlers: Record<string, (...args: never[]) => unknown>): Promise<Cues> {
  const server = createServer((request, response) => {
    json(request)
      .then((body) => {
        const [name, ...args] = body as [string, ...never[]]
        const handler = handlers[name]
        if (!handler) throw new Error(`There is no cue named "${name}".`)
        return handler(...args)
      })
      .then(
        () => response.end(),
        (error: unknown) => response.writeHead(500).end(String(error)),
      )
  })
  // A busy worker could otherwise reuse a connection just as it is being closed.
  server.keepAliveTimeout = 0
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address() as AddressInfo
  const url = `http://127.0.0.1:${port}`
  return {
    url,
    client: `async function cue(...call) {
      const response = await fetch('${url}', { method: 'POST', body: JSON.stringify(call) })
      const problem = await response.text()
      if (!response.ok) throw new Error(problem)
    }`,
    stop: () => server.close().closeAllConnections(),
  }
}
