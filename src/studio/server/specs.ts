import { existsSync, readFileSync } from 'node:fs'
import { join, relative, resolve } from 'node:path'
import { glob } from 'tinyglobby'
import { UsageError } from '../../core/errors.ts'
import { type Listed, readWorkspace } from '../../formats/maestro/workspace.ts'
import { SpecError } from '../../formats/place.ts'
import { Library } from '../../formats/markdown/shared.ts'
import { type Heading, entriesOf } from '../../formats/markdown/suite.ts'
import type { ResolvedOptions } from '../../host/options.ts'
import { RecordingPaths } from '../../recording/paths.ts'
import { RecordingStore } from '../../recording/store.ts'
import type { SpecSummary, SpecView } from '../protocol.ts'

const SPEC_FILES = ['**/*.spec.md', '**/*.{spec,test}.{js,mjs,cjs,jsx,ts,mts,cts,tsx}']

type Options = Pick<ResolvedOptions, 'variant' | 'maestro'>

/**
 * The project's phone specs: all in Markdown, those in code that import this package or have a recording, and the
 * Maestro flows that its runner runs.
 */
export async function listSpecs(root: string, options: Options): Promise<SpecSummary[]> {
  const files = await glob(SPEC_FILES, { cwd: root, ignore: ['**/node_modules/**'], followSymbolicLinks: false })
  const paths = new RecordingPaths(root, options.variant)
  const hasRecording = (path: string): boolean => existsSync(paths.of(path))
  const specs = files
    .sort()
    .map((file) => ({ file, isRecorded: hasRecording(join(root, file)) }))
    .filter(
      ({ file, isRecorded }) =>
        isRecorded || file.endsWith('.md') || /['"]vitest-android['"]/.test(readFileSync(join(root, file), 'utf8')),
    )
  const flows = [...flowsByFile(root, options)].map(([file, held]) => ({
    file,
    isRecorded: held.some((flow) => hasRecording(flow.file)),
    isFlow: true,
  }))
  return [...specs, ...flows]
}

export async function readSpec(root: string, file: string, options: Options): Promise<SpecView> {
  const { variant } = options
  const summary = (await listSpecs(root, options)).find((spec) => spec.file === file)
  if (!summary) throw new UsageError(`There is no spec ${file} in this project.`)
  const path = join(root, file)
  const source = readFileSync(path, 'utf8')
  const flows = flowsByFile(root, options).get(file)
  if (flows) return { ...summary, source, tests: flows.map(({ name }) => ({ name })) }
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

/** By the file that runs them, which for the flows of an `executionOrder` is the workspace's config.yaml. */
function flowsByFile(root: string, { maestro }: Options): Map<string, Listed[]> {
  if (maestro.flows === undefined) return new Map()
  const { flows, sequence, config } = readWorkspace(resolve(root, maestro.flows), maestro)
  const files = flows.map((flow): [string, Listed[]] => [flow.file, [flow]])
  if (config && sequence.length > 0) files.unshift([config, sequence])
  return new Map(files.map(([file, held]) => [relative(root, file).replaceAll('\\', '/'), held]))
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
