import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'

/** A device cloud's hub in front of an Appium. It has an older driver's commands, and refuses logcat with a bare 403. */
export async function startCloud(appiumUrl) {
  const cloud = { lacks: ['listWindows', 'listApps', 'shell'] }
  const server = createServer(async (request, response) => {
    const body = await text(request)
    if (request.url.endsWith('/log')) return response.writeHead(403).end('Device logs are not part of your plan')
    if (cloud.lacks.some((name) => body.includes(`"mobile: ${name}"`))) {
      return response.writeHead(404).end(JSON.stringify({ value: { error: 'unknown command', message: 'Unknown' } }))
    }
    const headers = { 'content-type': 'application/json' }
    try {
      const reply = await fetch(appiumUrl + request.url, { method: request.method, headers, body: body || undefined })
      response.writeHead(reply.status, headers).end(await reply.text())
    } catch {
      response.destroy()
    }
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const url = `http://127.0.0.1:${server.address().port}`
  return Object.assign(cloud, { url, stop: () => server.close().closeAllConnections() })
}
