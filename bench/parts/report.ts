import { randomUUID } from 'node:crypto'
import { linkSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { x } from 'tinyexec'
import { openScreenshotOf, withReportPage } from '../../tests/support/report-page.ts'
import { type PartResult, sum } from '../figure.ts'
import { REPO, withProject } from '../project.ts'

const TESTS = 5000
const TESTS_IN_A_FILE = 20
const RED_EVERY = 50

const SPEC = `import { test } from 'vitest'
import { assert, mobile } from 'vitest-android'
import { ROUND_OF_TAPS } from './scenarios.ts'
test.for(['Search products', 'Nothing like it'])('%s', async (label) => {
  for (const { literal } of ROUND_OF_TAPS) await mobile.task(literal)
  await assert('"{label}" is visible', { params: { label } })
})`

// Loaded into the command and into Allure, which it starts. Node's own `maxRSS` would count the parent's memory at the fork.
const NOTE_PEAK = `import { appendFileSync, readFileSync } from 'node:fs'
const peak = () => parseInt(readFileSync('/proc/self/status', 'utf8').split('VmHWM:')[1])
process.on('exit', () => appendFileSync(new URL('peaks', import.meta.url), peak() + ' '))`

/** `vitest-android report` on copies of the results of a green and a red test of ten taps, and its page in Chromium. */
export function report(): Promise<PartResult> {
  return withProject({ beforeTest: (phone) => phone.set({ transition: 0 }) }, async (project) => {
    const { root } = project
    writeFileSync(join(root, 'sample.spec.ts'), SPEC)
    await project.run([{ file: 'sample.spec.ts' }])
    const resultsBytes = multiply(join(root, 'allure-results'), join(root, 'many'))

    const peakBytes = await peakOfBuild(root)
    const page = join(root, 'allure-report/index.html')
    const start = performance.now()
    const { listedMs, pictures } = await withReportPage(page, async (tab) => {
      await tab.getByTestId('tree-section-title').first().waitFor()
      const listed = performance.now() - start
      const widths: number[] = []
      for (const index of [0, TESTS - 1]) widths.push(await openScreenshotOf(tab, fileOf(index), nameOf(index)))
      return { listedMs: listed, pictures: widths.filter((width) => width > 0).length }
    })
    return {
      figures: [
        {
          key: 'reportBuildMb',
          label: 'Peak memory to build the report of 5,000 tests',
          value: peakBytes / 1e6,
          unit: 'MB',
          target: { atMost: 1000 },
        },
        { key: 'reportResultsMb', label: '  their results', value: resultsBytes / 1e6, unit: 'MB' },
        { key: 'reportPageMb', label: '  the page', value: statSync(page).size / 1e6, unit: 'MB' },
        { key: 'reportOpenMs', label: '  until Chromium lists the tests', value: listedMs, unit: 'ms' },
        {
          key: 'reportPictures',
          label: '  screenshots that open, of a red and a green test',
          value: pictures,
          target: { atLeast: 2 },
        },
      ],
    }
  })
}

function fileOf(index: number): string {
  return `${Math.floor(index / TESTS_IN_A_FILE)}.spec.ts`
}

function nameOf(index: number): string {
  return `case-${String(index).padStart(4, '0')}`
}

/** Gives the size of the copies. Each has attachments of its own, which are links so as to spare the disk. */
function multiply(from: string, into: string): number {
  const samples = readdirSync(from).flatMap((name) =>
    name.endsWith('-result.json') ? readFileSync(join(from, name), 'utf8') : [],
  )
  const [green, red] = ['passed', 'failed'].map((status) => samples.find((text) => JSON.parse(text).status === status))
  if (!green || !red) throw new Error('The sample spec must have a green test and a red one.')
  mkdirSync(into)
  for (let index = 0; index < TESTS; index++) {
    const text = (index % RED_EVERY === 0 ? red : green).replace(
      /[\da-f-]{36}(-attachment\.\w+)/g,
      (source, ending: string) => {
        const copy = randomUUID() + ending
        linkSync(join(from, source), join(into, copy))
        return copy
      },
    )
    const [uuid, name] = [randomUUID(), nameOf(index)]
    const identity = { uuid, name, fullName: name, historyId: uuid, testCaseId: uuid, titlePath: [fileOf(index)] }
    writeFileSync(join(into, `${uuid}-result.json`), JSON.stringify({ ...JSON.parse(text), ...identity }))
  }
  return sum(readdirSync(into).map((name) => statSync(join(into, name)).size))
}

/** The sum of each process's own peak, which is no less than they ever held together. */
async function peakOfBuild(root: string): Promise<number> {
  writeFileSync(join(root, 'peak.mjs'), NOTE_PEAK)
  const env = { NODE_OPTIONS: `--import=${pathToFileURL(join(root, 'peak.mjs')).href}` }
  const args = [join(REPO, 'dist/src/cli/bin.js'), 'report', 'many', '--no-open']
  await x(process.execPath, args, { throwOnError: true, nodeOptions: { cwd: root, env } })
  const kilobytes = readFileSync(join(root, 'peaks'), 'utf8').trim().split(' ').map(Number)
  if (kilobytes.length < 2) throw new Error("Allure's own memory was not measured.")
  return sum(kilobytes) * 1024
}
