import { stat } from 'node:fs/promises'
import { join } from 'node:path'
import { buildReport } from '../../reporters/allure/build.ts'
import type { PartResult } from '../figure.ts'
import { androidMetaOf, measuredBy, type Project, withProject } from '../project.ts'

/** One test of 500 taps. The phone has no delays, so pictures pile up as fast as they ever could. */
export function long(): Promise<PartResult> {
  return withProject({ beforeTest: (phone) => phone.set({ transition: 0 }) }, async (project) => {
    const few = await runOf(project, 10)
    const many = await runOf(project, 500)
    const reportKb = (many.reportBytes - few.reportBytes) / (many.pictures - few.pictures) / 1000
    return {
      figures: [
        {
          key: 'workerMb',
          label: "A worker's peak memory through 500 actions",
          value: many.peakMb,
          unit: 'MB',
          target: { atMost: 300 },
        },
        { key: 'workerMbAfterTen', label: '  through 10', value: few.peakMb, unit: 'MB' },
        {
          key: 'reportKb',
          label: 'What a step adds to the one-page report',
          value: reportKb,
          unit: 'KB',
          target: { atMost: 100 },
        },
        { key: 'picturesDropped', label: '  steps whose picture was dropped', value: 500 - many.pictures },
      ],
    }
  })
}

async function runOf(
  project: Project,
  actions: number,
): Promise<Record<'peakMb' | 'reportBytes' | 'pictures', number>> {
  const tests = await project.runGreen([{ file: 'long.spec.ts', tests: [`${actions} actions`] }])
  const resultsDirs = [join(project.root, 'allure-results')]
  const report = await buildReport({ resultsDirs, outputDir: join(project.root, 'allure-report') })
  const events = tests
    .flatMap((test) => androidMetaOf(test).attempts)
    .flatMap(({ steps }) => steps.flatMap((step) => step.events))
  return {
    peakMb: measuredBy(tests[0], 'peakBytes') / 1e6,
    reportBytes: (await stat(report)).size,
    pictures: events.filter(({ picture }) => picture && 'path' in picture).length,
  }
}
