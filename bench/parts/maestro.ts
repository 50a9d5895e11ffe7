import { mkdir, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { TestCase } from 'vitest/node'
import { x } from 'tinyexec'
import { median, type PartResult, timeOf } from '../figure.ts'
import { androidMetaOf, createFolder, LATENCY, REPO, withProject } from '../project.ts'

const FLOWS = 500
const RUNS = 3
const TABS = ['Orders', 'Account', 'More', 'Products', 'Account', 'Orders', 'Products', 'More']
const CONFIG = `import { android } from 'vitest-android/plugin'
export default { plugins: [android({ maestro: '.maestro' })] }`

export async function maestro(): Promise<PartResult> {
  const collectMs = await timeCollecting()
  const { flow, literal } = await raceTaps()
  return {
    figures: [
      {
        key: 'flowsCollectedMs',
        label: `Collecting ${FLOWS} flows`,
        value: collectMs,
        unit: 'ms',
        target: { atMost: 3000 },
      },
      {
        key: 'flowTapRequests',
        label: "Requests for a flow's tap, against a literal one",
        value: flow.requests / literal.requests,
        target: { atMost: 1 },
      },
      // Two runs of the same test differ by a few per cent.
      {
        key: 'flowTapRatio',
        label: 'Its time, against a literal one',
        value: flow.ms / literal.ms,
        target: { atMost: 1.05 },
      },
      { key: 'flowTapRatio.flow', label: "  a flow's tap", value: flow.ms, unit: 'ms' },
      { key: 'flowTapRatio.literal', label: '  a literal tap', value: literal.ms, unit: 'ms' },
    ],
  }
}

/** The whole of `vitest list`, from the start of its process. */
async function timeCollecting(): Promise<number> {
  const root = await createFolder()
  try {
    await mkdir(join(root, '.maestro/steps'), { recursive: true })
    await writeFile(join(root, 'vitest.config.js'), CONFIG)
    await writeFile(join(root, '.maestro/steps/start.yaml'), 'appId: com.example.shop\n---\n- launchApp\n')
    for (let index = 0; index < FLOWS; index++) {
      const header = `appId: com.example.shop\nname: Flow ${index}\ntags: [group-${index % 10}]\n---\n`
      const steps = TABS.map((tab) => `- tapOn: ${tab}\n- assertVisible:\n    text: ${tab} ${index}\n`)
      await writeFile(join(root, `.maestro/${index}.yaml`), `${header}- runFlow: steps/start.yaml\n${steps.join('')}`)
    }
    const list = async (): Promise<void> => {
      const command = [join(REPO, 'node_modules/vitest/vitest.mjs'), 'list', '.maestro']
      const { stdout, stderr } = await x(process.execPath, command, { nodeOptions: { cwd: root } })
      if (stdout.match(/> Flow \d+/g)?.length !== FLOWS) throw new Error(`Not every flow was listed.\n${stderr}`)
    }
    const times: number[] = []
    for (let run = 0; run < RUNS; run++) times.push(await timeOf(list))
    return median(times)
  } finally {
    await rm(root, { recursive: true, force: true })
  }
}

/** The same taps as a flow and as literal sentences, on one phone, once each has its recording. */
async function raceTaps(): Promise<Record<'flow' | 'literal', { ms: number; requests: number }>> {
  const flow = `appId: com.example.shop\n---\n- launchApp\n${TABS.map((tab) => `- tapOn: ${tab}\n`).join('')}`
  const spec = `import { test } from 'vitest'
import { mobile } from 'vitest-android'
test('literal', { meta: { androidReset: 'none' } }, async () => {
  await mobile.launch()
  for (const tab of ${JSON.stringify(TABS)}) await mobile.task('Tap "' + tab + '"')
})`
  const requests: Record<string, number[]> = { flow: [], literal: [] }
  return withProject(
    {
      files: { 'flow.yaml': flow, 'literal.spec.ts': spec },
      android: { maestro: 'flow.yaml' },
      beforeTest: (phone) => phone.set({ latency: LATENCY, transition: 0 }),
      afterTest: (phone, { name }) => requests[name]?.push(phone.requests.length),
    },
    async (project) => {
      const tests: TestCase[] = []
      for (let run = 0; run <= RUNS; run++) {
        const ran = await project.runGreen([{ file: 'flow.yaml' }, { file: 'literal.spec.ts' }])
        if (run > 0) tests.push(...ran)
      }
      const resultOf = (form: string): { ms: number; requests: number } => ({
        ms: median(tests.filter(({ name }) => name === form).map(tapTimeOf)),
        requests: median(requests[form]?.slice(1) ?? []),
      })
      return { flow: resultOf('flow'), literal: resultOf('literal') }
    },
  )
}

/** From the start of the first tap to the end of the last, so that what lies between them counts. */
function tapTimeOf(test: TestCase): number {
  const taps = androidMetaOf(test).attempts.flatMap(({ steps }) => steps.filter(({ kind }) => kind === 'task'))
  return ((taps.at(-1)?.stop ?? Number.NaN) - (taps[0]?.start ?? 0)) / taps.length
}
