import { addressOf } from '../device/address.ts'
import type { AppiumSession } from '../device/session.ts'
import { logPolicy } from '../device/wire.ts'
import { current } from './current.ts'
import { refusal } from './session.ts'

/** Binds `driver`, `$`, `$$` and `expect` of `@wdio/globals` to the session that the agent uses. */
export async function bindWebdriver(appium: AppiumSession, waitforTimeout: number): Promise<void> {
  // WebdriverIO reads this as it loads. By default it logs every command, with the text that it types.
  process.env.WDIO_LOG_LEVEL ??= 'silent'
  const [{ attach }, { _setGlobal }, { expect }] = await Promise.all([
    loadWebdriverIO(),
    import('@wdio/globals'),
    import('expect-webdriverio'),
  ])
  const options = {
    ...connectionTo(appium.url),
    // A tap whose reply was lost must not be sent again.
    connectionRetryCount: 0,
    waitforTimeout,
    waitforInterval: 100,
    beforeCommand,
    afterCommand,
    transformRequest: admit,
    transformResponse: noted,
  }
  const { sessionId, capabilities } = appium
  const driver = await attach({ ...options, options, sessionId, capabilities })
  const globals = { browser: driver, driver, $: driver.$.bind(driver), $$: driver.$$.bind(driver), expect }
  for (const [name, value] of Object.entries(globals)) _setGlobal(name as keyof typeof globals, value, false)
}

function loadWebdriverIO(): Promise<typeof import('webdriverio')> {
  // It reads these once, as it loads, only in capitals, and would send even loopback requests to the proxy.
  for (const name of ['HTTP_PROXY', 'HTTPS_PROXY', 'NO_PROXY']) {
    const value = process.env[name.toLowerCase()]
    if (value) process.env[name] ??= value
  }
  const { HTTP_PROXY, HTTPS_PROXY, NO_PROXY = '' } = process.env
  if ((HTTP_PROXY || HTTPS_PROXY) && !NO_PROXY.includes('127.0.0.1')) {
    process.env.NO_PROXY = [NO_PROXY, '127.0.0.1'].filter(Boolean).join(',')
  }
  return import('webdriverio')
}

/** A server's URL as the options that WebdriverIO takes. */
function connectionTo(serverUrl: string): Record<string, unknown> {
  const { base, headers } = addressOf(serverUrl)
  const url = new URL(base)
  return {
    protocol: url.protocol.replace(':', ''),
    hostname: url.hostname,
    port: Number(url.port || (url.protocol === 'https:' ? 443 : 80)),
    path: url.pathname,
    headers,
  }
}

/** A hook's session opens on first use, which is when the app is started for it. */
async function beforeCommand(this: { selector?: unknown }, name: string, args: unknown[]): Promise<void> {
  const session = current.getStore()?.session
  if (!session || session.isOver) return
  await session.open()
  session.commands.begin({ name, args, selector: this.selector })
}

function afterCommand(_name: string, args: unknown[], _result: unknown, error: unknown): void {
  current.getStore()?.session?.commands.end(args, error)
}

function admit(request: RequestInit): RequestInit {
  const { file, session } = current.getStore() ?? {}
  if (!file?.hasPhone || session?.isOver) throw refusal('A WebdriverIO command')
  const headers = new Headers([...new Headers(request.headers), ...Object.entries(logPolicy())])
  return noted({ ...request, headers }, request)
}

function noted<Message>(message: Message, request: { method?: string }): Message {
  current.getStore()?.session?.noteOutsideCommand({ isRead: request.method === 'GET' })
  return message
}
