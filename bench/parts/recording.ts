import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { mock } from 'node:test'
import type { Entry } from '../../src/recording/entry.ts'
import { SPEC_FORMAT } from '../../src/recording/format.ts'
import { RecordingStore } from '../../src/recording/store.ts'
import { parse } from '../../src/recording/yaml.ts'
import type { PartResult } from '../figure.ts'
import { REPO } from '../project.ts'

const SAMPLE = join(REPO, 'specs/__recordings__/cart.spec.ts.yaml')
const TEST_MS = 1000

/** The processor time that the store takes over one spec file whose tests all learn something. */
export async function recording(): Promise<PartResult> {
  // Compiling would be counted against the smaller run, and flatter the ratio.
  await cpuMsOf(300)
  const before = await cpuMsOf(200)
  const many = await cpuMsOf(2000)
  const few = (before + (await cpuMsOf(200))) / 2
  return {
    figures: [
      {
        key: 'recordingRatio',
        label: 'Recording 2,000 tests in one file against 200',
        value: many / few,
        target: { atMost: 12 },
      },
      { key: 'recording200Ms', label: '  processor time for 200', value: few, unit: 'ms' },
      { key: 'recording2000Ms', label: '  for 2,000', value: many, unit: 'ms' },
    ],
  }
}

async function cpuMsOf(count: number): Promise<number> {
  const samples = [...parse(SPEC_FORMAT, readFileSync(SAMPLE, 'utf8'), SAMPLE).values()]
    .flat()
    .map(({ entry }) => entry)
    .toSorted((a, b) => JSON.stringify(a).length - JSON.stringify(b).length)
  const [task, check] = ['task', 'check'].map((kind) => samples.find((entry) => entry.kind === kind))
  if (!task || !check) throw new Error(`${SAMPLE} lacks a task or a check.`)
  const root = mkdtempSync(join(tmpdir(), 'vitest-android-bench-'))
  const file = join(root, 'many.spec.ts')
  writeFileSync(file, '')
  const tests = Array.from({ length: count }, (_, index) => `test ${index}`)
  // A large file is written on a timer, which tests that took no time would never let run out.
  mock.timers.enable({ apis: ['setTimeout'] })
  try {
    const start = process.cpuUsage()
    const store = new RecordingStore({ root, mode: 'auto' })
    for (const test of tests) {
      await record(store, { file, test }, [task, { ...check, sentence: `${check.sentence} in ${test}` }])
      mock.timers.tick(TEST_MS)
    }
    const summary = await store.finishRun([{ file, tests }])
    const { user, system } = process.cpuUsage(start)
    const stored = await store.recordedTests(file)
    if (stored.size !== count) throw new Error(`Only ${stored.size} tests were recorded. ${summary.join(' ')}`)
    return (user + system) / 1000
  } finally {
    mock.timers.reset()
    rmSync(root, { recursive: true })
  }
}

/** What the agent asks of the store in one test. */
async function record(store: RecordingStore, key: { file: string; test: string }, entries: Entry[]): Promise<void> {
  const steps = entries.map((learned) => ({ kind: learned.kind, sentence: learned.sentence, occurrence: 1, learned }))
  await store.rules()
  for (const step of steps) await store.lookup({ ...key, ...step })
  await store.save({ ...key, steps, rules: [], complete: true })
}
