import { relative } from 'node:path'
import type { SpecNode, Spec, Statement } from '../format.ts'
import { emitThrow, literal } from '../module.ts'
import { SpecError } from '../place.ts'
import type { FrontMatter, Param } from './front-matter.ts'
import { type BoundSentence, Library } from './shared.ts'
import { entriesOf, type Heading } from './suite.ts'

export function readSpec(content: string, file: string, root: string): Spec {
  const library = new Library()
  let read: Pick<Spec, 'entries' | 'prelude'>
  try {
    const outline = library.add(file, content)
    const entries = entriesOf(outline, library).map((heading) => entryOf(heading, outline.frontMatter))
    read = { entries, prelude: emitSecrets(library.params()) }
  } catch (error) {
    if (!(error instanceof SpecError)) throw error
    const { place, message } = error
    const shown = `${relative(root, place.file).replaceAll('\\', '/')}:${place.line}: ${message}`
    read = { entries: [], prelude: [[emitThrow(shown), place]] }
  }
  return { ...read, sources: library.sources, missing: [...library.missing] }
}

/** The screen may show a secret before the step that uses it. A variable that is not set fails only that step. */
function emitSecrets(params: Param[]): Statement[] {
  return params.flatMap((param): Statement[] => {
    if ('text' in param || !param.isSecret) return []
    const value = `process.env[${literal(param.variable)}]`
    return [[`if (${value}?.trim()) secret(${value})`]]
  })
}

function entryOf(heading: Heading, frontMatter: FrontMatter): SpecNode {
  if ('entries' in heading) return { ...heading, entries: heading.entries.map((inner) => entryOf(inner, frontMatter)) }
  const { tags, retry, reset } = frontMatter
  return { name: heading.name, place: heading.place, body: heading.calls.map(emitCall), tags, retry, reset }
}

function emitCall({ kind, text, params, atEnd, place }: BoundSentence): Statement {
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
