import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { glob } from 'tinyglobby'
import { UsageError } from '../../core/errors.ts'
import { SpecError } from '../../formats/place.ts'
import { Library } from '../../formats/markdown/shared.ts'
import { type Heading, entriesOf } from '../../formats/markdown/suite.ts'
import { RecordingPaths } from '../../recording/paths.ts'
import { RecordingStore } from '../../recording/store.ts'
import type { SpecSummary, SpecView } from '../protocol.ts'

const SPEC_FILES = ['**/*.spec.md', '**/*.{spec,test}.{js,mjs,cjs,jsx,ts,mts,cts,tsx}']

/** The project's phone specs: all in Markdown, and those in code that import this package or have a recording. */
export async function listSpecs(root: string, variant?: string): Promise<SpecSummary[]> {
  const files = await glob(SPEC_FILES, { cwd: root, ignore: ['**/node_modules/**'], followSymbolicLinks: false })
  const paths = new RecordingPaths(root, variant)
  return files
    .sort()
    .map((file) => ({ file, isRecorded: existsSync(paths.of(join(root, file))) }))
    .filter(
      ({ file, isRecorded }) =>
        isRecorded || file.endsWith('.md') || /['"]vitest-android['"]/.test(readFileSync(join(root, file), 'utf8')),
    )
}

export async function readSpec(root: string, file: string, variant?: string): Promise<SpecView> {
  const summary = (await listSpecs(root, variant)).find((spec) => spec.file === file)
  if (!summary) throw new UsageError(`There is no spec ${file} in this project.`)
  const path = join(root, file)
  const source = readFileSync(path, 'utf8')
  if (!file.endsWith('.md')) {
    const recorded = await new RecordingStore({ root, mode: 'read-only', variant }).recordedTests(path)
    return { ...summary, source, tests: [...recorded.keys()].map((name) => ({ name })) }
  }
  try {
    const library = new Library()
    return { ...summary, source, tests: testsOf(entriesOf(library.add(path, source), library), []) }
  } catch (error) {
    if (!(error instanceof SpecError)) throw error
    return { ...summary, source, tests: [], problem: `Line ${error.place.line}: ${error.message}` }
  }
}

function testsOf(entries: Heading[], suites: string[]): SpecView['tests'] {
  return entries.flatMap((entry) => {
    const names = [...suites, entry.name]
    if ('entries' in entry) return testsOf(entry.entries, names)
    const steps = entry.calls.map(
      ({ kind, text }) => ({ kind: kind === 'assert.soft' ? 'assert' : kind, sentence: text }) as const,
    )
    return [{ name: names.join(' > '), steps }]
  })
}
