import { relative } from 'node:path'
import { encode } from '@jridgewell/sourcemap-codec'
import type { FrontMatter, Param } from './front-matter.ts'
import { type Place, SpecError } from './place.ts'
import { type Call, Library } from './shared.ts'
import { type Entry, entriesOf } from './suite.ts'

interface CompiledSpec {
  code: string
  /** The files of its shared steps. */
  shared: string[]
  /** Those that it links to and that are not there. */
  missing: string[]
  map: { version: 3; names: string[]; sources: string[]; sourcesContent: string[]; mappings: string }
}

/** A line of the module, and the line of Markdown that it came from. */
type Statement = [code: string, place?: Place]

/** Compiles a spec to a Vitest module. A spec with a mistake gives a module that throws from the mistake's line. */
export function compileSpec(content: string, file: string, root: string): CompiledSpec {
  const library = new Library()
  let statements: Statement[]
  try {
    const outline = library.add(file, content)
    const tests = entriesOf(outline, library).flatMap((entry) => emitEntry(entry, outline.frontMatter))
    statements = [
      [`import { describe, test } from 'vitest'`],
      [`import { assert, mobile, secret, verify } from 'vitest-android'`],
      ...emitSecrets(library.params()),
      ...tests,
    ]
  } catch (error) {
    if (!(error instanceof SpecError)) throw error
    const { place, message } = error
    statements = [[emitThrow(`${relative(root, place.file).replaceAll('\\', '/')}:${place.line}: ${message}`), place]]
  }
  const sources = [...library.sources.keys()]
  const shared = sources.filter((source) => source !== file)
  // Never called. Imports are all that `vitest --changed` and `vitest related` follow.
  statements.push(...shared.map((source): Statement => [`;() => import(${literal(source)})`]))
  const mappings = encode(
    statements.map(([, place]) => (place ? [[0, sources.indexOf(place.file), place.line - 1, 0]] : [])),
  )
  return {
    code: statements.map(([code]) => code).join('\n'),
    shared,
    missing: [...library.missing],
    map: { version: 3, names: [], sources, sourcesContent: [...library.sources.values()], mappings },
  }
}

/** The screen may show a secret before the step that uses it. A variable that is not set fails only that step. */
function emitSecrets(params: Param[]): Statement[] {
  return params.flatMap((param): Statement[] => {
    if ('text' in param || !param.isSecret) return []
    const value = `process.env[${literal(param.variable)}]`
    return [[`if (${value}?.trim()) secret(${value})`]]
  })
}

function emitEntry(entry: Entry, frontMatter: FrontMatter): Statement[] {
  const { place } = entry
  const name = literal(entry.name)
  if ('entries' in entry) {
    return [
      [`describe(${name}, () => {`, place],
      ...entry.entries.flatMap((inner) => emitEntry(inner, frontMatter)),
      ['})'],
    ]
  }
  if (entry.calls.length === 0) return [[`test.todo(${name})`, place]]
  const { tags, retry, reset } = frontMatter
  const options = literal({ tags, retry, meta: reset && { androidReset: reset } })
  return [[`test(${name}, ${options}, async () => {`, place], ...entry.calls.map(emitCall), ['})']]
}

function emitCall({ kind, text, params, atEnd, place }: Call): Statement {
  const values = [...params].map(([name, param]) => `[${literal(name)}]: ${emitParam(name, param)}`)
  // By the end, the task before the check is no longer the one that it is about.
  const repair = atEnd && kind === 'verify' ? ', repair: false' : ''
  return [
    `await ${kind === 'task' ? 'mobile.task' : kind}(${literal(text)}, { params: { ${values.join(', ')} }${repair} })`,
    place,
  ]
}

function emitParam(name: string, param: Param): string {
  if ('text' in param) return literal(param.text)
  const missing = emitThrow(`{${name}} comes from the environment variable ${param.variable}, which is not set.`)
  const value = `process.env[${literal(param.variable)}] || (() => { ${missing} })()`
  return param.isSecret ? `secret(${value})` : value
}

function emitThrow(message: string): string {
  return `throw Object.assign(new Error(${literal(message)}), { name: 'UsageError' })`
}

/** JSON, with those characters escaped that later transforms search a module's text for, as in `vi.mock(` or `//#`. */
function literal(value: unknown): string {
  return JSON.stringify(value).replace(
    /[./@\u2028\u2029]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
}
