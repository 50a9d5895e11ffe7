import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { getRequestListener } from '@hono/node-server'
import { UsageError } from '../../core/errors.ts'
import { appOf } from './http.ts'
import type { Studio } from './studio.ts'

interface PageAddress {
  port: number
  token: string
}

export function urlOf({ port, token }: PageAddress): string {
  return `http://127.0.0.1:${port}/${token}/`
}

interface Served {
  address: PageAddress
  /** Closes the studio too. */
  close(): Promise<void>
}

/** Serves the page on loopback, and begins to look for phones. */
export async function serve(studio: Studio, { port, token }: PageAddress): Promise<Served> {
  // The model SDKs share this process, and need Node's own Request and Response.
  const listener = getRequestListener(appOf(studio, token).fetch, { overrideGlobalObjects: false })
  const server = createServer((request, response) => void listener(request, response))
  await once(server.listen(port, '127.0.0.1'), 'listening').catch((cause: NodeJS.ErrnoException) => {
    const why = cause.code === 'EADDRINUSE' ? 'is in use' : `cannot be used (${cause.code})`
    throw new UsageError(`Port ${port} ${why}. Choose another with --port, or leave that flag out.`, { cause })
  })
  studio.phones.watch()
  const { port: given } = server.address() as AddressInfo
  return {
    address: { port: given, token },
    async close() {
      server.close()
      const closed = studio.close()
      server.closeAllConnections()
      await closed
    },
  }
}
