import { stripVTControlCharacters } from 'node:util'
import type { Heading } from 'mdast'
import { type FrontMatter, parseFrontMatter } from './front-matter.ts'
import { checkLikeIn } from './keywords.ts'
import { type MarkdownLine, linesOf, placeOf, type TableRow, refuseHiddenChecks, rowsOf } from './lines.ts'
import { type Place, SpecError } from '../place.ts'
import { type Step, stepsOf } from './step.ts'
import { parseMarkdown, plainText, sourceOf } from './text.ts'

/** A heading with all that is under it. The file itself is a section with no title. */
export interface Section {
  title: string
  level: number
  place: Place
  steps: Step[]
  /** Each with its header row first. */
  tables: TableRow[][]
  sections: Section[]
}

export interface Outline {
  frontMatter: FrontMatter
  root: Section
}

const MAX_LENGTH = 200_000
const MAX_LINE_LENGTH = 4000

export function parseOutline(content: string, file: string): Outline {
  refuseUnreadable(content, file)
  // Blank lines above the front matter would turn it into a rule and a heading.
  const whole = tidy(content)
  const source = whole.replace(/^\s*\n(?=---)/, '')
  const top = { file, line: whole.split('\n').length - source.split('\n').length + 1 }

  const root: Section = { title: '', level: 0, place: top, steps: [], tables: [], sections: [] }
  const open = [root]
  let frontMatter = parseFrontMatter('', file, top.line)
  let current = root
  let lines: MarkdownLine[] = []
  for (const node of parseMarkdown(source).children) {
    if (node.type === 'yaml') frontMatter = parseFrontMatter(node.value, file, top.line)
    else if (node.type === 'table') {
      refuseHiddenChecks(node, source, top)
      current.tables.push(rowsOf(node, source, top))
    } else if (node.type === 'heading') {
      current.steps = stepsOf(lines)
      lines = []
      current = sectionOf(node, source, top)
      while ((open.at(-1)?.level ?? 0) >= node.depth) open.pop()
      open.at(-1)?.sections.push(current)
      open.push(current)
    } else lines.push(...linesOf(node, source, top))
  }
  current.steps = stepsOf(lines)
  return { frontMatter, root }
}

function sectionOf(heading: Heading, source: string, top: Place): Section {
  const place = placeOf(heading, top)
  const { children } = heading
  const markdown = source.slice(children[0]?.position?.start.offset ?? 0, children.at(-1)?.position?.end.offset ?? 0)
  const isUnderlined = sourceOf(heading, source).includes('\n')
  if (isUnderlined && (checkLikeIn(markdown) || /\n|^(?:tags|retry|reset|params|secrets)\s*:/.test(markdown))) {
    const message =
      'The line of dashes below makes this a heading. Put a blank line above the dashes; front matter goes at the very top.'
    throw new SpecError(place, message)
  }
  const title = plainText(markdown.replace(/<!--.*?-->/g, ''))
  if (title === '') throw new SpecError(place, 'This heading has no text.')
  return { title, level: heading.depth, place, steps: [], tables: [], sections: [] }
}

/** Evens out what editors and word processors do to the start and end of a line. */
function tidy(content: string): string {
  return stripVTControlCharacters(content)
    .replace(/\r\n?/g, '\n')
    .replace(/(?<=^|\n)[\u{FEFF}\u{200B}]+/gu, '')
    .replace(/(?<=^|\n)(?:[^\S\n]|[-*+#]|\d+[.)])+/g, (start) => start.replace(/[^\S\t]/g, ' '))
    .replace(/(?<=^|\n)(#{2,6}(?=[^#\s])|#(?=\p{Lu}))/gu, '$1 ')
}

function refuseUnreadable(content: string, file: string): void {
  if (content.length > MAX_LENGTH) {
    throw new SpecError(
      { file, line: 1 },
      `A spec may have ${MAX_LENGTH} characters. Split this one into several files.`,
    )
  }
  for (const [index, text] of content.split(/\r\n?|\n/).entries()) {
    const place = { file, line: index + 1 }
    if (text.includes('\u{FFFD}')) throw new SpecError(place, 'This file is not UTF-8. Save it as UTF-8.')
    if (text.includes('\0'))
      throw new SpecError(place, 'This line holds a NUL character, as UTF-16 does. Save the file as plain UTF-8.')
    if (text.length > MAX_LINE_LENGTH) throw new SpecError(place, `A line may have ${MAX_LINE_LENGTH} characters.`)
  }
}
