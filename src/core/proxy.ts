import type { Dispatcher } from 'undici'

type Env = Readonly<Record<string, string | undefined>>

/** A proxy on another machine would reach its own loopback, not ours. */
const LOOPBACK = ['localhost', '127.0.0.1', '[::1]']

const dispatchers = new Map<string, Dispatcher>()

export function isLoopback(url: string): boolean {
  return LOOPBACK.includes(new URL(url).hostname)
}

/** A `fetch` that obeys HTTPS_PROXY, HTTP_PROXY and NO_PROXY, which Node's own does not. The caller sets the time limit. */
export function fetchFor(env: Env): typeof fetch {
  const read = (name: string): string => (env[name.toLowerCase()] || env[name] || '').trim()
  const route = {
    httpProxy: withScheme(read('HTTP_PROXY')),
    httpsProxy: withScheme(read('HTTPS_PROXY')),
    noProxy: read('NO_PROXY') === '*' ? '*' : [read('NO_PROXY'), ...LOOPBACK].join(),
  }
  const key = JSON.stringify(route)
  return async (input, init) => {
    const undici = await import('undici')
    // Many proxies tunnel only to port 443, so plain HTTP is not tunnelled.
    const settings = { ...route, proxyTunnel: false, headersTimeout: 0, bodyTimeout: 0 }
    const dispatcher = dispatchers.get(key) ?? new undici.EnvHttpProxyAgent(settings)
    dispatchers.set(key, dispatcher)
    return (undici.fetch as unknown as typeof fetch)(input, { ...init, dispatcher } as RequestInit)
  }
}

/** As curl does, this takes `proxy.example.com:3128`. */
function withScheme(proxy: string): string {
  return proxy === '' || proxy.includes('://') ? proxy : `http://${proxy}`
}
