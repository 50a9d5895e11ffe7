import type { TestProject } from 'vitest/node'
import type { RanSpec, RecordingStore } from '../recording/store.ts'

export interface RecordedProject {
  project: TestProject
  store: RecordingStore
  /** The recording names of each file that has asked for a phone in this run. */
  files: ReadonlyMap<string, string[]>
}

/** Ends the run for the recordings of all projects, and gives the lines for the closing summary. */
export async function finishRecordings(all: RecordedProject[]): Promise<string[]> {
  // All are gathered first, because a store forgets its run when it finishes.
  const runs = all.filter(({ files }) => files.size > 0).map((one) => ({ ...one, specs: specsOf(one, all) }))
  await Promise.all(runs.map(({ store }) => store.flush()))
  const lines: string[] = []
  for (const { project, store, specs } of runs) {
    // Vitest drops the projects that --project leaves out before a plugin can see them.
    const hidesProjects = project.vitest.config.project.length > 0
    lines.push(...(await store.finishRun(specs, { hidesProjects })))
  }
  return [...new Set(lines)]
}

function specsOf(own: RecordedProject, all: RecordedProject[]): RanSpec[] {
  return [...own.files].map(([file, tests]) => {
    const sharesFile = ({ project, store, files }: RecordedProject): boolean =>
      store !== own.store &&
      store.pathOf(file) === own.store.pathOf(file) &&
      (files.has(file) || project.matchesTestGlob(file))
    const others = all
      .filter(sharesFile)
      .map(({ store, files }) => store.coverageOf({ file, tests: files.get(file) ?? [] }))
    return { file, tests, others }
  })
}
