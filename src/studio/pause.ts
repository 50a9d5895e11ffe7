import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import type { Pause } from '../host/project.ts'
import { openBrowser } from './open-browser.ts'
import { serve, urlOf } from './server/serve.ts'
import { Studio } from './server/studio.ts'
import type { PhoneSource } from './server/supply.ts'

/** Serves Studio on the phone of a test that has called `mobile.pause()`, until the user lets the test go on. */
export async function pauseInStudio(pause: Pause, signal: AbortSignal): Promise<void> {
  const { root, runner, options, host, lease, test, place, notice } = pause
  const supply: PhoneSource = {
    options,
    list: async () => ({ devices: [{ serial: lease.device.serial }] }),
    // The session is the test's, and only the test may replace it.
    hold: (_serial, _signal, use) => use(lease, async () => lease),
    waitingFor: () => [],
    host: () => host,
  }
  const resumed = new AbortController()
  const project = { root, runner, isDemo: false, configFile: () => undefined, addConfig: () => [] }
  // Not at once, or the server would close before it has answered the page.
  const resume = (): void => void setImmediate(() => resumed.abort())
  const studio = new Studio({ project, supply, pause: { test, place, resume } })
  const page = await serve(studio, { port: 0, token: randomBytes(24).toString('hex') })
  const url = urlOf(page.address)
  notice(`"${test}" is paused. Studio is at ${url}`)
  if (process.stdout.isTTY) void openBrowser(url)
  const over = AbortSignal.any([signal, resumed.signal])
  if (!over.aborted) await once(over, 'abort')
  await page.close()
}
