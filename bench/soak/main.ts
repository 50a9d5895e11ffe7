// Runs many tests on virtual phones under random faults, and holds the results against the phones' true state.
import '../../tests/support/isolate.ts'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, openSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import { z } from 'zod'
import { virtualPhone } from '../../fixtures/index.ts'
import { startScriptedModel } from '../../fixtures/scripted-model.ts'
import { startCues } from './cues.ts'
import { judge } from './judge.ts'
import { findLeaks, holdsPassword, PASSWORD } from './leaks.ts'
import { appiumsOf, locksOf } from './locks.ts'
import { type Sample, trendOf } from './memory.ts'
import { shopper } from './model.ts'
import { planCases, type Runner } from './plan.ts'
import { Family } from './processes.ts'
import { filesOf, writeProject } from './project.ts'
import { describeChanges, personalise, settingsOf } from './settings.ts'
import { Stage } from './stage.ts'
import { findUnmeasured } from './unmeasured.ts'

const WATCH_INTERVAL = 2000
const PROGRESS_INTERVAL = 30_000
const COMMANDS: Record<Runner, string[]> = {
  Vitest: ['node_modules/vitest/vitest.mjs', 'run'],
  Jest: ['node_modules/jest/bin/jest.js', '--no-watchman', '--json', `--outputFile=${filesOf('Jest').results}`],
}

const { values } = parseArgs({
  options: { seed: { type: 'string' }, tests: { type: 'string' }, phones: { type: 'string' } },
})
const count = z.coerce.number().int().positive()
// One phone may be offline at any time.
const chosen = z
  .object({ seed: count.default(1), tests: count.default(300), phones: count.min(2).default(3) })
  .parse(values)
const { seed, tests } = chosen
const cases = planCases(seed, tests)

const phones = Array.from({ length: chosen.phones }, () => virtualPhone())
phones.forEach(personalise)
const plugged = await Promise.all(phones.map(async (phone) => ({ phone, ...(await phone.start()) })))
const stage = new Stage(cases, new Map(plugged.map(({ serial, phone }) => [serial, phone])), killAppium)
const script = shopper(cases, (name, fault) => stage.noteFault(name, `model ${fault}`))
const leaksToModel: string[] = []
const model = await startScriptedModel((request) => {
  if (holdsPassword(request.text)) leaksToModel.push(`A request to the model, to ${request.purpose}`)
  return script(request)
})

const mainHeap: Sample[] = []
const workerHeaps = { Vitest: new Map<string, Sample[]>(), Jest: new Map<string, Sample[]>() }
const appiumHeaps = new Map<number, Sample[]>()
const cues = await startCues({
  begin: (name: string, serial: string) => stage.begin(name, serial),
  step: (name: string, step: number) => stage.step(name, step),
  end: (name: string) => stage.end(name),
  mainHeap: (memory: number) => mainHeap.push({ tests: stage.truths.size, memory }),
  workerHeap(runner: Runner, file: string, memory: number) {
    const samples = workerHeaps[runner].get(file) ?? []
    workerHeaps[runner].set(file, [...samples, { tests: samples.length, memory }])
  },
  appiumHeap(pid: number, memory: number) {
    appiumHeaps.set(pid, [...(appiumHeaps.get(pid) ?? []), { tests: stage.truths.size, memory }])
  },
})

const serials = plugged.map(({ serial }) => serial)
const root = writeProject(cases, serials, cues.client)
console.log(`Soak: ${tests} tests on ${phones.length} phones, seed ${seed}, in ${root}`)
const startedAt = Date.now()
const seconds = (): number => Math.round((Date.now() - startedAt) / 1000)
const progress = setInterval(() => {
  console.log(
    `${seconds()} s: ${stage.truths.size} of ${tests} tests begun, ${stage.leftChanged.length} settings left changed`,
  )
}, PROGRESS_INTERVAL)
const leftovers = { processes: [] as string[], locks: [] as string[], settings: [] as string[] }
let running: { pid: number | undefined; family: Family } | undefined
for (const runner of new Set(cases.map((each) => each.runner))) await run(runner)
clearInterval(progress)

const { statuses, ...mistakes } = judge(root, cases, stage)
const memory = {
  'Vitest, heap': trendOf([mainHeap]),
  'a worker of Vitest, heap': trendOf([...workerHeaps.Vitest.values()]),
  'a worker of Jest, heap': trendOf([...workerHeaps.Jest.values()]),
  'Appium, heap': trendOf([...appiumHeaps.values()]),
}
const truths = [...stage.truths.values()]
const findings = {
  ...mistakes,
  leakedSecrets: [...findLeaks(root), ...leaksToModel],
  settingsLeftChanged: [...stage.leftChanged, ...leftovers.settings],
  leftoverProcesses: leftovers.processes,
  leftoverLocks: leftovers.locks,
  leftoverFiles: readdirSync(join(root, 'tmp')).filter((name) => name.startsWith('vitest-android')),
  growingMemory: Object.entries(memory).flatMap(([name, { isGrowing }]) => (isGrowing ? name : [])),
  notMeasured: [
    ...findUnmeasured(memory, statuses),
    ...(truths.some(({ typedSecret }) => typedSecret) ? [] : ['No test typed a secret']),
    ...(truths.some(({ changed }) => changed?.length) ? [] : ['No test changed its phone']),
  ],
}
cues.stop()
await Promise.all([model.stop(), ...phones.map((phone) => phone.stop())])

console.log(`\nSeed ${seed}: ${tests} tests in ${seconds()} s`)
console.table(statuses, ['passed', 'failed', 'broken'])
for (const [name, { peak, growth }] of Object.entries(memory)) {
  const trend = growth === undefined ? 'too few samples for a trend' : `${Math.round(growth * 1024)} KB a test`
  console.log(`${name}: at most ${Math.round(peak)} MB, ${trend}`)
}
for (const [name, found] of Object.entries(findings)) console.log([`${name}: ${found.length}`, ...found].join('\n  '))
if (Object.values(findings).flat().length === 0) {
  rmSync(root, { recursive: true })
} else {
  console.log(
    `The soak failed. Its results are in ${root}. To repeat it: npm run soak -- --seed ${seed} --tests ${tests} --phones ${phones.length}`,
  )
  process.exitCode = 1
}

/** Runs one runner's share of the tests, and notes what it leaves behind. */
async function run(runner: Runner): Promise<void> {
  const files = filesOf(runner)
  console.log(`${runner} starts. Its output is in ${join(root, files.output)}`)
  const before = phones.map(settingsOf)
  const output = openSync(join(root, files.output), 'w')
  const env = { ...process.env, ...plugged[0]?.env, ...model.env.anthropic }
  const child = spawn(process.execPath, COMMANDS[runner], {
    cwd: root,
    env: { ...env, TMPDIR: join(root, 'tmp'), SHOP_PASSWORD: PASSWORD },
    stdio: ['ignore', output, output],
  })
  const family = new Family(child.pid)
  running = { pid: child.pid, family }
  // Each look teaches the family its members, so that it still knows them once they are orphaned.
  const watching = setInterval(() => void family.living(), WATCH_INTERVAL)
  await once(child, 'exit')
  if (!existsSync(join(root, files.results))) {
    throw new Error(`${runner} ended with no results.\n${readFileSync(join(root, files.output), 'utf8')}`)
  }
  leftovers.locks.push(...locksOf(child.pid).map((lock) => JSON.stringify(lock)))
  clearInterval(watching)
  await stage.settle()
  // A process that has been killed may take a moment to go.
  await sleep(1000)
  leftovers.processes.push(...(await family.living()).map(({ pid, command }) => `${pid} ${command}`))
  leftovers.settings.push(
    ...phones.flatMap((phone, index) =>
      describeChanges(before[index] ?? {}, settingsOf(phone), `After ${runner}, on ${serials[index]}`),
    ),
  )
}

async function killAppium(): Promise<void> {
  const named = appiumsOf(running?.pid)
  for (const { pid } of (await running?.family.living()) ?? []) if (named.includes(pid)) process.kill(pid, 'SIGKILL')
}
