import { once } from 'node:events'
import { createServer, request } from 'node:http'
import { onTestFinished } from 'vitest'

/** The same server under a name that is not known for loopback, so that a proxy applies to it. */
export const elsewhere = (url) => url.replace('127.0.0.1', '0.0.0.0')

/** A company's proxy: it wants a password, forwards plain HTTP, and notes but refuses each tunnel. */
export async function startProxy() {
  const seen = []
  const server = createServer((incoming, response) => {
    if (incoming.headers['proxy-authorization'] !== `Basic ${btoa('me:proxy-pass')}`)
      return response.writeHead(407).end()
    const { port, pathname, search } = new URL(incoming.url)
    seen.push(`${incoming.method} ${pathname}`)
    const { method, headers } = incoming
    const onward = request({ host: '127.0.0.1', port, path: pathname + search, method, headers }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
    )
    incoming.pipe(onward.on('error', () => response.destroy()))
  })
  server.on('connect', ({ url }, socket) => {
    seen.push(`CONNECT ${url}`)
    socket.end('HTTP/1.1 403 Forbidden\r\n\r\n')
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return { url: `http://me:proxy-pass@127.0.0.1:${server.address().port}`, seen }
}
