import { distance } from 'fastest-levenshtein'
import { placeholdersOf } from '../../core/params.ts'
import { PARAM_NAME, type Param } from './front-matter.ts'
import { announcesChecks, mayBeCheck, startsWithKeyword } from './keywords.ts'
import type { TableRow } from './lines.ts'
import type { Outline, Section } from './outline.ts'
import { type Place, SpecError } from '../place.ts'
import type { BoundSentence, Library, Scope } from './shared.ts'
import type { Step } from './step.ts'
import { plainText } from './text.ts'

/** A suite, or a test. A test with no calls is yet to be written. */
export type Heading = { name: string; place: Place } & ({ entries: Heading[] } | { calls: BoundSentence[] })

interface Enclosing {
  library: Library
  scope: Scope
  /** The before-each steps of all the suites around, outermost first. */
  before: Step[]
}

/** Gives each heading its meaning: suite, test, before-each or examples. */
export function entriesOf({ root, frontMatter }: Outline, library: Library): Heading[] {
  const entries = entriesUnder(root, { library, scope: frontMatter.params, before: [] })
  if (entries.length === 0)
    throw new SpecError(root.place, 'This spec has no test. A test is a heading with a list of steps under it.')
  return entries
}

function entriesUnder(suite: Section, context: Enclosing): Heading[] {
  const [stray] = suite.steps
  if (stray) {
    const why = suite.level === 0 ? '' : `"${suite.title}" has headings under it, so it is a suite. `
    throw new SpecError(
      stray.place,
      `This step is outside any test. ${why}Put it under a heading of its own, or under "Before each".`,
    )
  }
  const hooks = suite.sections.filter(isBeforeEach)
  const others = suite.sections.filter((section) => !hooks.includes(section))
  for (const { place, sections } of hooks) {
    if (sections.length > 0)
      throw new SpecError(place, '"Before each" has headings under it. Give it the same level as its tests.')
    if (others.length === 0)
      throw new SpecError(place, 'There is no test beside this "Before each", so it would never run.')
  }
  const inner = { ...context, before: [...context.before, ...hooks.flatMap(({ steps }) => steps)] }
  const entries = others.flatMap((section): Heading[] => {
    const isTest = section.sections.every(isExamples)
    return isTest
      ? testsOf(section, inner)
      : [{ name: section.title, place: section.place, entries: entriesUnder(section, inner) }]
  })
  refuseNamesakes(entries)
  return entries
}

function isBeforeEach({ title, place }: Section): boolean {
  const folded = title
    .toLowerCase()
    .replace(/[^a-z]/g, '')
    .replace(/tests?$/, '')
  if (['beforeeach', 'beforeevery', 'background'].includes(folded)) return true
  if (distance(folded, 'beforeeach') <= 2 || /^(beforeall|afterall|aftereach)$/.test(folded)) {
    throw new SpecError(
      place,
      `"${title}" would run as a test. The only hook that a Markdown spec has is "Before each".`,
    )
  }
  return false
}

function isExamples({ title, steps, sections }: Section): boolean {
  return /^examples?\s*[:：]?$/i.test(title) && steps.length === 0 && sections.length === 0
}

function testsOf(section: Section, { library, scope, before }: Enclosing): Heading[] {
  const { title, place, steps } = section
  const tables = [section, ...section.sections].flatMap((part) => part.tables)
  if (announcesChecks(title)) {
    throw new SpecError(
      place,
      `"${title}" would be a test of its own. List the checks with their steps, after "assert:".`,
    )
  }
  if (steps.length === 0) {
    const header = tables[0]?.[0]
    if (header)
      throw new SpecError(header.place, 'A table holds examples, and this test has no list of steps to use them.')
    if (startsWithKeyword(title) && mayBeCheck(title))
      throw new SpecError(place, 'This check is a heading. Make it a list item.')
    return [{ name: title, place, calls: [] }]
  }
  const callsWith = (params: Scope): BoundSentence[] => {
    const calls = library.expand([...before, ...steps], params)
    return [...calls.filter(({ atEnd }) => !atEnd), ...calls.filter(({ atEnd }) => atEnd)]
  }
  if (tables.length === 0) return [{ name: title, place, calls: callsWith(scope) }]

  return tables.flatMap(examplesOf).map(({ values, place: rowPlace }) => {
    const row = new Map([...values].map(([name, text]): [string, Param] => [name, { text }]))
    const calls = callsWith(new Map([...scope, ...row]))
    const handedOn = steps.flatMap((step) =>
      step.kind === 'do' ? [...step.values.values()].flatMap(placeholdersOf) : [],
    )
    const used = [...placeholdersOf(title), ...handedOn, ...calls.flatMap(({ params }) => [...params.keys()])]
    const unused = [...values.keys()].find((name) => !used.includes(name))
    // It may be an expected result, and ignoring it would look like checking it.
    if (unused)
      throw new SpecError(
        rowPlace,
        `No step or heading uses the column "${unused}". Write {${unused}} in one, or remove the column.`,
      )
    return { name: nameOf(title, values), place, calls }
  })
}

function examplesOf([header, ...rows]: TableRow[]): { values: Map<string, string>; place: Place }[] {
  if (!header) return []
  const names = header.cells.map((cell) => plainText(cell).replace(/^\{(.*)\}$/, '$1'))
  const bad = names.find((name, index) => !PARAM_NAME.test(name) || names.indexOf(name) !== index)
  if (bad !== undefined) {
    throw new SpecError(
      header.place,
      `A table in a test holds its examples, and each column needs a one-word name of its own. "${bad}" is not one.`,
    )
  }
  const filled = rows.filter(({ cells }) => cells.some((cell) => cell !== ''))
  if (filled.length === 0) throw new SpecError(header.place, 'This table has no examples, so its test would never run.')
  return filled.map(({ cells, place }) => {
    if (cells.length !== names.length) {
      throw new SpecError(
        place,
        `This row has ${cells.length} cells, and the table ${names.length} columns. Write a | in a value as \\|.`,
      )
    }
    return { values: new Map(names.map((name, index) => [name, cells[index] ?? ''])), place: header.place }
  })
}

function nameOf(title: string, values: Map<string, string>): string {
  const filled = title.replace(/\{([^{}]+)\}/g, (whole, name: string) => values.get(name) ?? whole)
  return filled === title ? `${title} (${[...values.values()].join(', ')})` : filled
}

/** Recordings and filters go by a test's name. */
function refuseNamesakes(entries: Heading[]): void {
  const seen = new Set<string>()
  for (const { name, place } of entries) {
    if (seen.has(name))
      throw new SpecError(place, `Two tests or suites here are named "${name}". Give each a name of its own.`)
    seen.add(name)
  }
}
