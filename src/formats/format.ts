import type { ResetMode } from '../agent/settings.ts'
import type { Place } from './place.ts'

/** A kind of file that holds tests and is not code. */
export interface Format {
  /** With no dot. */
  extensions: string[]
  isSpec(file: string): boolean
  /** The globs that find its files too, given those that find the project's other tests, from the folder `base`. */
  include(testGlobs: string[], base: string): string[]
  /** A file's tags, where they can be had for less than `read` costs. */
  tagsOf?(file: string): string[]
  read(content: string, file: string, root: string): Promise<Spec>
}

/**
 * A line of JavaScript, and the line that it came from. It may use `mobile`, `assert`, `verify` and `secret`. In a
 * test's body, `await load(url)` gives a module of this package, from outside the runner's sandbox.
 */
export type Statement = [code: string, place?: Place]

export interface TestOptions {
  tags: string[]
  retry?: number
  reset?: ResetMode
  /** The file that its recordings belong to, if that is not the one that holds it. */
  spec?: string
}

/** A suite, or a test. A test with no body is yet to be written. */
export type SpecNode = { name: string; place: Place } & (
  | { entries: SpecNode[] }
  | ({ body: Statement[] } & TestOptions)
)

export interface Spec {
  entries: SpecNode[]
  /** Runs as the file loads. A spec with a mistake throws from here. */
  prelude?: Statement[]
  /** The text of the file, and of each one that it takes steps from, by path. */
  sources: Map<string, string>
  /** The files that it names and that are not there. */
  missing: string[]
}

export function testsOf(entries: SpecNode[]): TestOptions[] {
  return entries.flatMap((entry) => ('entries' in entry ? testsOf(entry.entries) : [entry]))
}
