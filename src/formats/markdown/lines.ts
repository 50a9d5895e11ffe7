import type { Nodes, Table } from 'mdast'
import { quotesIn } from '../../screen/quotes.ts'
import { checkLikeIn, startsWithKeyword } from './keywords.ts'
import { type Place, SpecError } from '../place.ts'
import { parseMarkdown, plainText, sourceOf } from './text.ts'

/** A list item or a paragraph, with its wrapped lines joined. */
export interface MarkdownLine {
  place: Place
  markdown: string
  isItem: boolean
  /** How many lists it is inside. */
  depth: number
}

export interface TableRow {
  place: Place
  cells: string[]
}

// What people and word processors begin an item with, and the parser does not take for one.
const LOOSE_BULLET =
  /^(?:[•◦▪▫■●○‣⁃·–—・☐☑✓✔]\s*|[-+]\s*(?=[\p{L}\p{Quotation_Mark}#[*_`])|\*\s+|\*(?=[^*]+$)|\(?\d+(?:\.\d+)*[.)、．）](?!\d)\s*|\d+(?:\.\d+)+\s+(?=\p{Lu})|\(?[a-z][.)]\s+)/u
const CHECKBOX = /^\[[ xX✓]?\]\s*(?!\()/u
const TABLE_RULE = /^\|[-:| ]+$/
const TABLE_IN_LIST = 'This table is part of the text above it. Start it at the left edge, after a blank line.'

/** The lines of a block that may be steps. A block that would hide a step is refused. */
export function linesOf(node: Nodes, source: string, top: Place, depth = 0): MarkdownLine[] {
  const place = placeOf(node, top)
  // oxlint-disable-next-line typescript/switch-exhaustiveness-check -- no other kind of node can hold a step
  switch (node.type) {
    case 'root':
    case 'list':
      return node.children.flatMap((child) => linesOf(child, source, top, depth))
    case 'listItem': {
      const lines = node.children.flatMap((child) => linesOf(child, source, top, depth + 1))
      const [first] = lines
      if (first?.depth === depth + 1) first.isItem = true
      return lines
    }
    case 'paragraph':
    case 'definition':
      return split(sourceOf(node, source), place, depth)
    case 'code':
      // A list that is indented too far parses as code.
      if (!/^\s*(```|~~~)/.test(sourceOf(node, source)))
        return linesOf(parseMarkdown(node.value), node.value, place, depth)
      if (!/\n\s*(```|~~~)+[`~\s]*$/.test(sourceOf(node, source))) {
        throw new SpecError(place, 'This code block is never closed, so it hides the rest of the spec.')
      }
      return []
    case 'html': {
      const rest = withoutComments(node.value)
      if (rest.includes('<!--'))
        throw new SpecError(place, 'This comment is never closed, so it hides the rest of the spec.')
      return split(
        rest.replace(/^\s*(?:<\/?\w[^<>\n]*>\s*?)+/, (tags) => tags.replace(/[^\n]/g, '')),
        place,
        depth,
      )
    }
    case 'table':
      throw new SpecError(place, TABLE_IN_LIST)
    case 'heading':
      throw new SpecError(place, 'This heading is inside a list or indented. Start it at the left edge.')
    default:
      refuseHiddenChecks(node, source, top)
      return []
  }
}

export function rowsOf(table: Table, source: string, top: Place): TableRow[] {
  return table.children.map((row) => ({
    place: placeOf(row, top),
    cells: row.children.map(({ children }) => {
      const [only] = children
      if (children.length === 1 && only?.type === 'inlineCode') return only.value
      // A cell is data, such as a password with stars in it, so it stays as it was typed.
      const typed = source.slice(only?.position?.start.offset ?? 0, children.at(-1)?.position?.end.offset ?? 0)
      return typed.replace(/\\([|*_])/g, '$1')
    }),
  }))
}

export function placeOf(node: Nodes, top: Place): Place {
  return { file: top.file, line: top.line + (node.position?.start.line ?? 1) - 1 }
}

export function refuseHiddenChecks(node: Nodes, source: string, top: Place): void {
  const { file, line } = placeOf(node, top)
  const index = sourceOf(node, source).split('\n').findIndex(checkLikeIn)
  if (index < 0) return
  const where = node.type === 'table' ? 'table' : 'quotation'
  throw new SpecError({ file, line: line + index }, `A check in a ${where} would never run. Make it a list item.`)
}

/** Each line that has a bullet or a keyword of its own starts a step; any other continues the one before. */
function split(paragraph: string, { file, line }: Place, depth: number): MarkdownLine[] {
  const lines: MarkdownLine[] = []
  for (const [index, raw] of withoutComments(paragraph).split('\n').entries()) {
    const text = raw.trim().replace(/(?<!\\)\\$|<br\s*\/?>$/, '')
    const unbulleted = text.replace(LOOSE_BULLET, '')
    const markdown = unbulleted.replace(CHECKBOX, '')
    const last = lines.at(-1)
    const isItem = unbulleted !== text
    if (markdown === '') continue
    const place = { file, line: line + index }
    if (TABLE_RULE.test(text)) throw new SpecError(place, TABLE_IN_LIST)
    if (!last || isItem || startsWithKeyword(plainText(markdown))) lines.push({ place, markdown, isItem, depth })
    else if (depth > 0 && isCheckWithoutColon(markdown, last)) lines.push({ place, markdown, isItem: true, depth })
    else last.markdown += ` ${markdown}`
  }
  return lines
}

/** As opposed to the wrapped end of "… and verify that …". */
function isCheckWithoutColon(markdown: string, before: MarkdownLine): boolean {
  return /^[*_`]*(?:assert|verify)\b/i.test(markdown) && !/(?:,|\b(?:and|then|to))$/i.test(before.markdown)
}

/** Keeps the line breaks, so that what follows keeps its line number. Inside a quote, `<!--` is text. */
function withoutComments(text: string): string {
  let kept = ''
  let rest = text
  for (let opening = rest.indexOf('<!--'); opening >= 0; opening = rest.indexOf('<!--')) {
    const lineStart = rest.lastIndexOf('\n', opening) + 1
    const [line = ''] = rest.slice(lineStart).split('\n', 1)
    const column = opening - lineStart
    const quote = quotesIn(line).find(({ start, end }) => start < column && column < end)
    if (quote) {
      kept += rest.slice(0, lineStart + quote.end)
      rest = rest.slice(lineStart + quote.end)
      continue
    }
    const closing = rest.indexOf('-->', opening + '<!--'.length)
    if (closing < 0) break
    kept += rest.slice(0, opening) + rest.slice(opening, closing).replace(/[^\n]/g, '')
    rest = rest.slice(closing + '-->'.length)
  }
  return kept + rest
}
