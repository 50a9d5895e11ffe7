// Runs many tests on three virtual phones under random faults, and holds the results against the phones' true state.
import '../../tests/support/isolate.ts'
import { type ChildProcess, spawn } from 'node:child_process'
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
import { appiumsOf, locksOf } from './locks.ts'
import { type Sample, trendOf } from './memory.ts'
import { shopper } from './model.ts'
import { planCases } from './plan.ts'
import { Family } from './processes.ts'
import { writeProject } from './project.ts'
import { Stage } from './stage.ts'
import { findUnmeasured } from './unmeasured.ts'

const PHONES = 3
const WATCH_INTERVAL = 2000

const { values } = parseArgs({ options: { seed: { type: 'string' }, tests: { type: 'string' } } })
const count = z.coerce.number().int().positive()
const { seed, tests } = z.object({ seed: count.default(1), tests: count.default(300) }).parse(values)
const cases = planCases(seed, tests)

const phones = Array.from({ length: PHONES }, () => virtualPhone())
const plugged = await Promise.all(phones.map(async (phone) => ({ phone, ...(await phone.start()) })))
const stage = new Stage(cases, new Map(plugged.map(({ serial, phone }) => [serial, phone])), killAppium)
const model = await startScriptedModel(shopper(cases, (name, fault) => stage.noteFault(name, `model ${fault}`)))

const mainHeap: Sample[] = []
const workerHeaps = new Map<string, Sample[]>()
const appiumHeaps = new Map<number, Sample[]>()
const cues = await startCues({
  begin: (name: string, serial: string) => stage.begin(name, serial),
  step: (name: string, step: number) => stage.step(name, step),
  end: (name: string) => stage.end(name),
  mainHeap: (memory: number) => mainHeap.push({ tests: stage.truths.size, memory }),
  workerHeap(file: string, memory: number) {
    const samples = workerHeaps.get(file) ?? []
    workerHeaps.set(file, [...samples, { tests: samples.length, memory }])
  },
  appiumHeap(pid: number, memory: number) {
    appiumHeaps.set(pid, [...(appiumHeaps.get(pid) ?? []), { tests: stage.truths.size, memory }])
  },
})

const serials = plugged.map(({ serial }) => serial)
const root = writeProject(cases, serials, cues.client)
console.log(`Soak: ${tests} tests on ${PHONES} phones, seed ${seed}, in ${root}`)
const startedAt = Date.now()
const vitest = startVitest()
const family = new Family(vitest.pid)
// Each look teaches the family its members, so that it still knows them once they are orphaned.
const watching = setInterval(() => void family.living(), WATCH_INTERVAL)
await once(vitest, 'exit')
if (!existsSync(join(root, 'results.json'))) {
  throw new Error(`Vitest ended with no results.\n${readFileSync(join(root, 'errors.log'), 'utf8')}`)
}
const locks = locksOf(vitest.pid)
clearInterval(watching)
await stage.settle()
// A process that has been killed may take a moment to go.
await sleep(1000)

const { statuses, ...mistakes } = judge(root, cases, stage)
const memory = {
  'Vitest, heap': trendOf([mainHeap]),
  'a worker, heap': trendOf([...workerHeaps.values()]),
  'Appium, heap': trendOf([...appiumHeaps.values()]),
}
const findings = {
  ...mistakes,
  leftoverProcesses: (await family.living()).map(({ pid, command }) => `${pid} ${command}`),
  leftoverLocks: locks.map((lock) => JSON.stringify(lock)),
  leftoverFiles: readdirSync(join(root, 'tmp')).filter((name) => name.startsWith('vitest-android')),
  growingMemory: Object.entries(memory).flatMap(([name, { isGrowing }]) => (isGrowing ? name : [])),
  notMeasured: findUnmeasured(memory, statuses),
}
cues.stop()
await Promise.all([model.stop(), ...phones.map((phone) => phone.stop())])

console.log(`\nSeed ${seed}: ${tests} tests in ${Math.round((Date.now() - startedAt) / 1000)} s`)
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
    `The soak failed. Its results are in ${root}. To repeat it: npm run soak -- --seed ${seed} --tests ${tests}`,
  )
  process.exitCode = 1
}

function startVitest(): ChildProcess {
  return spawn(process.execPath, ['node_modules/vitest/vitest.mjs', 'run', '--silent'], {
    cwd: root,
    env: { ...process.env, ...plugged[0]?.env, ...model.env.anthropic, TMPDIR: join(root, 'tmp') },
    // Its errors are mostly the planned red tests, a hundred or so.
    stdio: ['ignore', 'inherit', openSync(join(root, 'errors.log'), 'w')],
  })
}

async function killAppium(): Promise<void> {
  const named = appiumsOf(vitest.pid)
  for (const { pid } of await family.living()) if (named.includes(pid)) process.kill(pid, 'SIGKILL')
}
