import { encode } from '@jridgewell/sourcemap-codec'
import type { SpecNode, Spec, Statement, TestOptions } from './format.ts'

/** How a test runner wants a module written. */
export interface Dialect {
  /** Brings `describe`, `test`, `load` and our calls into scope. */
  imports: string[]
  /** The code before a test's body and after it. `name` is quoted. */
  test(name: string, options: TestOptions): [open: string, close: string]
}

export interface SpecModule {
  code: string
  map: { version: 3; names: string[]; sources: string[]; sourcesContent: string[]; mappings: string }
}

/** Writes a spec as a test file, whose source map leads back to the spec's own lines. */
export function moduleOf({ entries, prelude = [], sources }: Spec, dialect: Dialect): SpecModule {
  const emit = (entry: SpecNode): Statement[] => {
    const { place } = entry
    const name = literal(entry.name)
    if ('entries' in entry) return [[`describe(${name}, () => {`, place], ...entry.entries.flatMap(emit), ['})']]
    if (entry.body.length === 0) return [[`test.todo(${name})`, place]]
    const [open, close] = dialect.test(name, entry)
    return [[open, place], ...entry.body, [close]]
  }
  const statements = [...dialect.imports.map((line): Statement => [line]), ...prelude, ...entries.flatMap(emit)]
  const files = [...sources.keys()]
  const mappings = encode(
    statements.map(([, place]) => (place ? [[0, files.indexOf(place.file), place.line - 1, 0]] : [])),
  )
  return {
    code: statements.map(([code]) => code).join('\n'),
    map: { version: 3, names: [], sources: files, sourcesContent: [...sources.values()], mappings },
  }
}

export function emitThrow(message: string): string {
  return `throw Object.assign(new Error(${literal(message)}), { name: 'UsageError' })`
}

/** JSON, with those characters escaped that later transforms search a module's text for, as in `vi.mock(` or `//#`. */
export function literal(value: unknown): string {
  return JSON.stringify(value).replace(
    /[./@\u2028\u2029]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
}
