import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { x } from 'tinyexec'
import { type VirtualPhone, virtualPhone } from '../../fixtures/index.ts'
import { launchBrowser, StudioPage } from '../../tests/studio/browser.ts'
import { writeReleasedTrace } from '../../tests/studio/released-trace.ts'
import { type Figure, median, type PartResult, timeOf } from '../figure.ts'
import { LATENCY, REPO } from '../project.ts'

const BIN = join(REPO, 'dist/src/cli/bin.js')
const SHOP = 'com.example.shop'
const ROUNDS = 4
const CHANGES = 8
/** Two frames at 60 Hz. */
const SMOOTH = 34
/** With the usual delays it starts at once. In public Appium logs of real devices it takes 2.4 to 5.2 s. */
const SERVER_START = 2000

/** The built command, real Chromium and a phone with the usual delays. Times in the page are taken by the page. */
export async function studio(): Promise<PartResult> {
  const root = await mkdtemp(join(tmpdir(), 'vitest-android-bench-'))
  const phone = virtualPhone({ latency: LATENCY })
  const { serial, env } = await phone.start()
  const options = { cwd: root, env: { ...process.env, ...env } }
  const flags = ['--app', SHOP, '--device', serial, '--json']
  const run = async (...more: string[]): Promise<unknown> =>
    x(process.execPath, [BIN, 'run', 'Tap "Account"', ...flags, ...more], { nodeOptions: options, throwOnError: true })
  const browser = await launchBrowser()
  try {
    // The first session installs Appium's helper apps.
    await run('--standalone')
    const standalone = await medianTimeOf(() => run('--standalone'))
    phone.set({ latency: { ...LATENCY, server: SERVER_START } })
    const slowStandalone = await medianTimeOf(() => run('--standalone'))
    const server = spawn(process.execPath, [BIN, 'studio', ...flags], options)
    const closed = once(server, 'close')
    try {
      const { url } = JSON.parse(String((await once(server.stdout, 'data'))[0])) as { url: string }
      // It waits in the queue until the session is open.
      await run()
      const queued = await medianTimeOf(run)
      const ui = await StudioPage.open(browser, 'about:blank')
      const opening = await timeOf(async () => {
        await ui.page.goto(url)
        await ui.page.locator('.screen img').evaluate((image: HTMLImageElement) => image.decode())
      })
      const figures: Figure[] = [
        {
          key: 'studioOpenMs',
          label: 'The page opens, with the phone on it',
          value: opening,
          unit: 'ms',
          target: { atMost: 2000 },
        },
        ...(await tries(ui)),
        {
          key: 'studioPictureMs',
          label: 'The picture follows a change, at worst',
          value: await pictureLag(ui, phone),
          unit: 'ms',
          target: { atMost: 500 },
        },
        {
          key: 'studioScrollFrameMs',
          label: 'A frame while 500 steps scroll, 95th percentile',
          value: await scrolling(ui, root),
          unit: 'ms',
          target: { atMost: SMOOTH },
        },
        {
          key: 'queuedRunRatio',
          label: 'A queued `run` against a standalone one',
          value: queued / standalone,
          target: { atMost: 0.5 },
        },
        { key: 'queuedRunSeconds', label: '  queued', value: queued / 1000, unit: 's' },
        { key: 'standaloneRunSeconds', label: '  standalone', value: standalone / 1000, unit: 's' },
        {
          key: 'queuedRunRatioSlowServer',
          label: `  the ratio if the on-device server takes ${SERVER_START} ms to start`,
          value: queued / slowStandalone,
        },
      ]
      return { figures }
    } finally {
      server.kill()
      await closed
    }
  } finally {
    await browser.close()
    await phone.stop()
    await rm(root, { recursive: true, force: true })
  }
}

async function medianTimeOf(work: () => unknown): Promise<number> {
  return median([await timeOf(work), await timeOf(work), await timeOf(work)])
}

/** From the Enter key until the sentence stands in the list of steps, which only one that passed does. */
async function tries(ui: StudioPage): Promise<Figure[]> {
  const times: Record<'Tap' | 'Check' | 'Type', number[]> = { Tap: [], Check: [], Type: [] }
  async function timed(kind: keyof typeof times, sentence: string): Promise<void> {
    await ui.box.fill(sentence)
    // A person needs longer than this to write the next sentence.
    await sleep(700 + 53 * times[kind].length)
    await ui.page.evaluate(`void (window.tried = new Promise((resolve, reject) => {
      const count = () => document.querySelectorAll('.step').length
      const before = count()
      setTimeout(() => reject(new Error('The sentence did not pass.')), 30000)
      addEventListener('keydown', ({ timeStamp }) => {
        new MutationObserver(() => count() > before && resolve(performance.now() - timeStamp))
          .observe(document.body, { childList: true, subtree: true })
      }, { once: true, capture: true })
    }))`)
    await ui.box.press('Enter')
    times[kind].push(await ui.page.evaluate<number>('window.tried'))
  }
  for (let round = 0; round < ROUNDS; round++) {
    await timed('Tap', 'Tap "Products"')
    await timed('Check', '"Sort" is visible')
    await timed('Tap', 'Tap "Account"')
  }
  await ui.try('Tap "Products"')
  for (let round = 0; round < ROUNDS; round++) await timed('Type', `Type "tent ${round}" into "Search products"`)
  await ui.try('Restart the app')
  return Object.entries(times).map(([kind, all]) => ({
    key: `studio${kind}Ms`,
    label: `A literal sentence is tried: ${kind.toLowerCase()}`,
    value: median(all),
    unit: 'ms',
    target: { atMost: 1000 },
  }))
}

/** The phone changes by itself, at any moment between two screenshots. */
async function pictureLag({ page }: StudioPage, phone: VirtualPhone): Promise<number> {
  const lags: number[] = []
  for (let change = 0; change < CHANGES; change++) {
    await sleep(1300 + 27 * change)
    await page.evaluate(`void (window.shown = new Promise((resolve) => {
      document.querySelector('.screen img').addEventListener('load', () => resolve(Date.now()), { once: true })
    }))`)
    const start = Date.now()
    phone.launch(SHOP, change % 2 === 0 ? 'cart' : 'account')
    lags.push((await page.evaluate<number>('window.shown')) - start)
  }
  return Math.max(...lags)
}

/** The list of steps and the filmstrip both go from end to end, a little on each frame. */
async function scrolling(ui: StudioPage, root: string): Promise<number> {
  await writeReleasedTrace(root, 500)
  await ui.show('Traces')
  await ui.page.getByRole('searchbox', { name: 'Find a trace' }).fill('first release')
  await ui.option('Traces', 'From the first release').click()
  await ui.option('Steps of the trace', '"Row 1"').waitFor()
  const gaps = await ui.page.evaluate<number[]>(`(async () => {
    const [film, list] = document.querySelectorAll('.viewer .virtual-list')
    const frames = 300
    const times = []
    for (let frame = 1; frame <= frames; frame++) {
      times.push(await new Promise(requestAnimationFrame))
      list.scrollTop = (list.scrollHeight * frame) / frames
      film.scrollLeft = (film.scrollWidth * frame) / frames
    }
    return times.slice(1).map((time, index) => time - times[index])
  })()`)
  await ui.option('Steps of the trace', '"Row 500"').waitFor()
  return gaps.toSorted((a, b) => a - b)[Math.floor(gaps.length * 0.95)] ?? Number.NaN
}
