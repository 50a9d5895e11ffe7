import { existsSync } from 'node:fs'
import { mkdir, rename, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { x } from 'tinyexec'
import { ui, type VirtualPhone, virtualPhone } from '../../fixtures/index.ts'
import { median, type PartResult } from '../figure.ts'
import { createFolder, LATENCY, REPO } from '../project.ts'

/** Version 0.1.0. */
const RELEASE = '1d744c4'
const RUNS = 7
const APP = 'com.example.start'
const SPEC = `import { test } from 'vitest'
import { mobile } from 'vitest-android'

test('a tap', () => mobile.task('Tap "Go"'))
`

type Connection = Awaited<ReturnType<VirtualPhone['start']>>

/** From `vitest run` to the first tap, with this code and with the release, in turns on one phone. */
export async function start(): Promise<PartResult> {
  const release = await buildRelease()
  const phone = virtualPhone({ latency: LATENCY, transition: 0 })
  let tappedAt: number | undefined
  const button = (): ReturnType<typeof ui.button> =>
    ui.button(tappedAt ? 'Gone' : 'Go', () => void (tappedAt ??= performance.now()))
  phone.install({ package: APP, name: 'Start', screens: { main: () => ({ title: 'Start', body: [button()] }) } })
  const connection = await phone.start()
  const roots = { now: await projectOn(REPO, connection), release: await projectOn(release, connection) }

  async function msToTap(root: string): Promise<number> {
    tappedAt = undefined
    const began = performance.now()
    const nodeOptions = { cwd: root, env: connection.env }
    await x(process.execPath, ['node_modules/vitest/vitest.mjs', 'run'], { nodeOptions, throwOnError: true })
    if (tappedAt === undefined) throw new Error('The run was green with no tap.')
    return tappedAt - began
  }

  try {
    // The first run installs Appium's apps on the phone.
    await msToTap(roots.now)
    const times = { now: [] as number[], release: [] as number[] }
    for (let run = 0; run < RUNS; run++)
      for (const name of ['release', 'now'] as const) times[name].push(await msToTap(roots[name]))
    const [now, then] = [median(times.now), median(times.release)]
    const label = 'From `vitest run` to the first action, against version 0.1.0'
    return {
      figures: [
        { key: 'startRatio', label, value: now / then, target: { atMost: 0.7 } },
        { key: 'startMs', label: '  now', value: now, unit: 'ms' },
        { key: 'releaseStartMs', label: '  version 0.1.0', value: then, unit: 'ms' },
      ],
      details: times,
    }
  } finally {
    await connection.stop()
    await Promise.all(Object.values(roots).map((root) => rm(root, { recursive: true, force: true })))
  }
}

async function projectOn(plugin: string, { serial }: Connection): Promise<string> {
  const root = await createFolder(plugin)
  const options = { app: { package: APP }, devices: [serial], model: false, recordings: 'off' }
  const config = `import { android } from 'vitest-android/plugin'
export default { plugins: [android(${JSON.stringify(options)})], test: { include: ['start.spec.ts'] } }
`
  await writeFile(join(root, 'vitest.config.ts'), config)
  await writeFile(join(root, 'start.spec.ts'), SPEC)
  return root
}

/** It runs on today's Vitest and Appium, so only our own code differs. */
async function buildRelease(): Promise<string> {
  const folder = join(REPO, 'node_modules/.cache', `release-${RELEASE}`)
  if (existsSync(folder)) return folder
  const draft = `${folder}.draft`
  await rm(draft, { recursive: true, force: true })
  await mkdir(draft, { recursive: true })
  const run = (command: string, ...args: string[]): PromiseLike<unknown> =>
    x(command, args, { nodeOptions: { cwd: draft }, throwOnError: true })
  await run('git', '-C', REPO, 'archive', '--output', join(draft, 'source.tar'), RELEASE)
  await run('tar', '-xf', 'source.tar')
  await run(join(REPO, 'node_modules/.bin/tsc'), '-p', 'tsconfig.build.json', '--noCheck')
  await rename(draft, folder)
  return folder
}
