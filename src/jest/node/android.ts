import { parse } from 'node:path'
import { fileURLToPath } from 'node:url'
import { noteFailedStart } from '../../../reporters/allure/folder.ts'
import { escapeRegExp } from '../../core/params.ts'
import { formatsOf } from '../../formats/index.ts'
import { type AndroidOptions, type ResolvedOptions, resolveOptions } from '../../host/options.ts'
import { declareOptions } from '../../host/project-config.ts'

// Jest's own defaults, which a config that names either option replaces.
const TEST_MATCH = ['**/__tests__/**/*.?([mc])[jt]s?(x)', '**/?(*.)+(spec|test).?([mc])[jt]s?(x)']
const EXTENSIONS = ['js', 'mjs', 'cjs', 'jsx', 'ts', 'mts', 'cts', 'tsx', 'json', 'node']

/** Options may hold live objects, so a config carries only an id for them. Jest runs its runner in the config's process. */
export const optionsById = new Map<string, AndroidOptions>()

interface JestOptions {
  id: string
  runner: string
  testMatch: string[]
  moduleFileExtensions: string[]
  watchPathIgnorePatterns: string[]
}

/**
 * What Jest's config needs. With `projects`, it goes inside the project that holds the phone specs.
 *
 * @example
 * export default { ...android({ app: { package: 'com.example.shop' } }) }
 */
export function android(options: AndroidOptions = {}): JestOptions {
  const { allure } = resolveOrEndRun(options)
  declareOptions(options)
  const id = `vitest-android-${optionsById.size + 1}`
  optionsById.set(id, options)
  const formats = formatsOf(options, process.cwd())
  const written = ['.vitest-android', '__recordings__', 'allure-report', ...(allure ? [allure.resultsDir] : [])]
  return {
    id,
    runner: fileURLToPath(new URL('./runner.mjs', import.meta.url)),
    // Jest matches a file's whole path.
    testMatch: formats
      .reduce((globs, format) => format.include(globs, parse(process.cwd()).root), TEST_MATCH)
      .map((glob) => (glob.startsWith('**/') ? glob : `**/${glob}`)),
    moduleFileExtensions: [...EXTENSIONS, ...formats.flatMap(({ extensions }) => extensions)],
    // Or each run would start the next.
    watchPathIgnorePatterns: written.map((folder) => `${escapeRegExp(folder.replace(/^(\.\.?\/)+|\/$/g, ''))}/`),
  }
}

function resolveOrEndRun(options: AndroidOptions): ResolvedOptions {
  try {
    return resolveOptions(options, { ci: false, update: false })
  } catch (error) {
    // Editors and our own command line load a config too.
    if (/\bjest(\.js)?$/.test(process.argv[1] ?? '')) noteFailedStart(options)
    throw error
  }
}
