import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { median, type PartResult, timeOf } from '../figure.ts'
import { LATENCY, type Project, withProject } from '../project.ts'

const FILES = 5
/** A small difference of two long times varies much from one round to the next. */
const ROUNDS = 3
const HEAD = "import { test } from 'vitest'\nimport { assert } from 'vitest-android'\n"

/** The same tests in one file and in a file each: the difference is what a file adds, Vitest's own worker included. */
export function files(): Promise<PartResult> {
  return withProject({ beforeTest: (phone) => phone.set({ latency: LATENCY }) }, async (project) => {
    await timeSuite(project, 'warm-up', [HEAD + testNumber(0)])
    const plain = await medianAdded(project, 'plain', HEAD)
    const webdriver = await medianAdded(project, 'webdriver', `${HEAD}import '@wdio/globals'\n`)
    return {
      figures: [
        { key: 'specFileMs', label: 'What a spec file adds', value: plain, unit: 'ms', target: { atMost: 1000 } },
        { key: 'webdriverSpecFileMs', label: '  one that also loads WebdriverIO', value: webdriver, unit: 'ms' },
      ],
    }
  })
}

function testNumber(index: number): string {
  return `test('test ${index}', () => assert('"Search products" is visible'))\n`
}

async function medianAdded(project: Project, name: string, head: string): Promise<number> {
  const added: number[] = []
  for (let round = 0; round < ROUNDS; round++) added.push(await addedByFile(project, `${name}-${round}`, head))
  return median(added)
}

async function addedByFile(project: Project, name: string, head: string): Promise<number> {
  const tests = Array.from({ length: FILES }, (_, index) => testNumber(index))
  const together = await timeSuite(project, `${name}-together`, [head + tests.join('')])
  const apart = await timeSuite(
    project,
    `${name}-apart`,
    tests.map((test) => head + test),
  )
  return (apart - together) / (FILES - 1)
}

async function timeSuite(project: Project, name: string, sources: string[]): Promise<number> {
  const specs = sources.map((source, index) => ({ file: `${name}-${index}.spec.ts`, source }))
  for (const { file, source } of specs) await writeFile(join(project.root, file), source)
  return timeOf(() => project.runGreen(specs))
}
