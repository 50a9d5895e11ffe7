import type { AppiumSession } from '../device/session.ts'
import { connectionTo, loadWebdriverIO } from '../run/devices/open-session.ts'
import { current } from './current.ts'
import { refusal } from './turn.ts'

/** Binds `driver`, `$`, `$$` and `expect` of `@wdio/globals` to the session that the agent uses. */
export async function bindWebdriver(session: AppiumSession, waitforTimeout: number): Promise<void> {
  // WebdriverIO reads this as it loads. By default it logs every command, with the text that it types.
  process.env.WDIO_LOG_LEVEL ??= 'silent'
  const [{ attach }, { _setGlobal }, { expect }] = await Promise.all([
    loadWebdriverIO(),
    import('@wdio/globals'),
    import('expect-webdriverio'),
  ])
  const options = {
    ...connectionTo(session.url),
    // A tap whose reply was lost must not be sent again.
    connectionRetryCount: 0,
    waitforTimeout,
    waitforInterval: 100,
    beforeCommand: openTurn,
    transformRequest: admit,
    transformResponse: noted,
  }
  const { sessionId, capabilities } = session
  const driver = await attach({ ...options, options, sessionId, capabilities })
  const globals = { browser: driver, driver, $: driver.$.bind(driver), $$: driver.$$.bind(driver), expect }
  for (const [name, value] of Object.entries(globals)) _setGlobal(name as keyof typeof globals, value, false)
}

/** A hook's turn opens on first use, which is when the app is started for it. */
async function openTurn(): Promise<void> {
  const turn = current.getStore()?.turn
  if (turn && !turn.isOver) await turn.open()
}

function admit<Request extends { method?: string }>(request: Request): Request {
  const { file, turn } = current.getStore() ?? {}
  if (!file?.hasPhone || turn?.isOver) throw refusal('A WebdriverIO command')
  return noted(request, request)
}

function noted<Message>(message: Message, request: { method?: string }): Message {
  current.getStore()?.turn?.noteOutsideCommand({ isRead: request.method === 'GET' })
  return message
}
