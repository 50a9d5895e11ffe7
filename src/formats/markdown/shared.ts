import { readFileSync } from 'node:fs'
import { basename, dirname, resolve } from 'node:path'
import { unescape } from 'node:querystring'
import { fillText, placeholdersOf } from '../../core/params.ts'
import { rememberedIn } from '../../literal/expectations.ts'
import type { Param } from './front-matter.ts'
import { type Outline, parseOutline, type Section } from './outline.ts'
import { SpecError } from '../place.ts'
import type { Sentence, SharedSteps, Step } from './step.ts'

export type Scope = ReadonlyMap<string, Param>

/** A sentence, with the parameters that it names. */
export interface BoundSentence extends Sentence {
  params: Scope
}

const MAX_CALLS = 1000

/** The Markdown files that one spec is made of. */
export class Library {
  /** By path, with the text of each. */
  readonly sources = new Map<string, string>()
  /** Files that a link names and that could not be read. */
  readonly missing = new Set<string>()
  private readonly outlines = new Map<string, Outline>()

  add(file: string, content: string): Outline {
    this.sources.set(file, content)
    const outline = parseOutline(content, file)
    this.outlines.set(file, outline)
    return outline
  }

  /** The front matter's parameters, of the spec and of the shared steps that it has been found to use. */
  params(): Param[] {
    return [...this.outlines.values()].flatMap(({ frontMatter }) => [...frontMatter.params.values()])
  }

  /** Replaces each `do:` with the steps that it links to. */
  expand(steps: Step[], scope: Scope, callers: Section[] = [], remembered = new Set<string>()): BoundSentence[] {
    const calls: BoundSentence[] = []
    for (const step of steps) {
      if (step.kind === 'task') for (const name of rememberedIn(step.text)) remembered.add(name)
      if (step.kind === 'do') calls.push(...this.expandShared(step, scope, callers, remembered))
      else {
        const names = placeholdersOf(step.text).filter((name) => !remembered.has(name))
        calls.push({ ...step, params: new Map(names.map((name) => [name, lookUp(name, scope, step)])) })
      }
      if (calls.length > MAX_CALLS) throw new SpecError(step.place, `A test may have ${MAX_CALLS} steps.`)
    }
    return calls
  }

  private expandShared(step: SharedSteps, scope: Scope, callers: Section[], remembered: Set<string>): BoundSentence[] {
    const [path = '', anchor] = step.url.split('#').map((part) => unescape(part))
    const file = path === '' ? step.place.file : resolve(dirname(step.place.file), path.replaceAll('\\', '/'))
    const { frontMatter, root } = this.outlines.get(file) ?? this.add(file, this.read(file, step))
    const section = findSection(root, anchor, step)
    if (callers.includes(section)) {
      const circle = [...callers.slice(callers.indexOf(section)), section].map(
        ({ title, place }) => title || basename(place.file),
      )
      throw new SpecError(step.place, `These shared steps go round in a circle: ${circle.join(' → ')}.`)
    }
    const given = [...step.values].map(([name, value]): [string, Param] => [name, paramOf(value, scope, step)])
    const inScope = new Map([...frontMatter.params, ...scope, ...given])
    const calls = this.expand(section.steps, inScope, [...callers, section], remembered)
    const named = new Set(
      section.steps.flatMap((inner) => (inner.kind === 'do' ? [...inner.values.values()].flatMap(placeholdersOf) : [])),
    )
    const unused = given.find(([name]) => !named.has(name) && !calls.some(({ params }) => params.has(name)))
    if (unused) throw new SpecError(step.place, `These shared steps have no {${unused[0]}}.`)
    return calls
  }

  private read(file: string, { place, url }: SharedSteps): string {
    if (!/\.(md|markdown)$/i.test(file) || /^\w+:\/\//.test(url)) {
      throw new SpecError(place, `Shared steps come from a Markdown file of the project, and "${url}" is not one.`)
    }
    try {
      return readFileSync(file, 'utf8')
    } catch {
      this.missing.add(file)
      throw new SpecError(place, `Cannot read the shared steps in ${file}. The link is relative to this file.`)
    }
  }
}

function lookUp(name: string, scope: Scope, { place }: Step): Param {
  const param = scope.get(name)
  if (param) return param
  const known = [...scope.keys()].join(', ') || 'none'
  const fix = `Give it under params or secrets in the front matter or in a table, or write {{${name}}} for the braces themselves.`
  throw new SpecError(place, `{${name}} has no value (there are: ${known}). ${fix}`)
}

/** A value that is just `{name}` hands that parameter on, so that a secret stays one. */
function paramOf(value: string, scope: Scope, step: SharedSteps): Param {
  const names = placeholdersOf(value)
  const [first] = names
  if (first && value === `{${first}}`) return lookUp(first, scope, step)
  const texts = names.map((name) => {
    const param = lookUp(name, scope, step)
    if ('text' in param) return [name, param.text] as const
    throw new SpecError(step.place, `{${name}} comes from the environment, so it must be the whole value.`)
  })
  return { text: fillText(value, Object.fromEntries(texts)) }
}

function findSection(root: Section, anchor: string | undefined, { place, url }: SharedSteps): Section {
  const flatten = (section: Section): Section[] => [section, ...section.sections.flatMap(flatten)]
  // Editors and sites make anchors in different ways, and all of them keep the letters and digits.
  const fold = (text: string): string =>
    text
      .normalize()
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, '')
  const withSteps = flatten(root).filter(({ steps }) => steps.length > 0)
  const [found, another] = anchor ? withSteps.filter(({ title }) => fold(title) === fold(anchor)) : withSteps
  if (found && !another) {
    const inner = flatten(found).find((section) => section !== found && section.steps.length > 0)
    if (inner)
      throw new SpecError(inner.place, `These steps would never run: "${url}" runs only those right under its heading.`)
    return found
  }
  const titles = withSteps.map(({ title }) => `"${title}"`).join(', ') || 'none'
  throw new SpecError(
    place,
    `"${url}" names ${found ? 'several headings' : 'no heading'} with steps. The file has: ${titles}.`,
  )
}
