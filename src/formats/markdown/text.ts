import type { Nodes, Root } from 'mdast'
import { fromMarkdown } from 'mdast-util-from-markdown'
import { frontmatterFromMarkdown } from 'mdast-util-frontmatter'
import { gfmFromMarkdown } from 'mdast-util-gfm'
import { frontmatter } from 'micromark-extension-frontmatter'
import { gfm } from 'micromark-extension-gfm'
import { quotesIn } from '../../screen/quotes.ts'

const INVISIBLE = /[\u{AD}\u{200B}\u{200E}\u{200F}\u{2060}\u{FEFF}]/gu
const ESCAPED_MARK = /\\([*_[\]<>`~|#&])/g
// Stands in for a quoted text while the rest of a sentence is read as Markdown.
const HOLE = '\u{FFFC}'

export function parseMarkdown(source: string): Root {
  return fromMarkdown(source, {
    extensions: [frontmatter(), gfm()],
    mdastExtensions: [frontmatterFromMarkdown(), gfmFromMarkdown()],
  })
}

export function sourceOf(node: Nodes, source: string): string {
  return source.slice(node.position?.start.offset, node.position?.end.offset)
}

/** A line of Markdown as it reads, without bold, italics or backticks. Text in quotes stays as it was typed. */
export function plainText(markdown: string): string {
  const line = markdown.replaceAll(HOLE, '')
  const spans = quotesIn(line)
  const quotes = spans.map(({ start, end, text, isRegex }) =>
    isRegex ? text : line.slice(start, end).replace(ESCAPED_MARK, '$1'),
  )
  const hollow = spans.reduceRight((text, { start, end }) => text.slice(0, start) + HOLE + text.slice(end), line)
  // The leading word keeps a line such as "1. floor" or "> 5" from being read as a block.
  const source = `x ${hollow.replace(INVISIBLE, '')}`
  const text = textOf(fromMarkdown(source), source).slice(2)
  return text
    .replace(/\s+/g, ' ')
    .replaceAll(HOLE, () => quotes.shift() ?? '')
    .trim()
}

/** Where the first link in a line of Markdown leads, and the text after it. */
export function firstLink(markdown: string): { url: string; after: string } | undefined {
  const source = `x ${markdown}`
  const find = (node: Nodes): Nodes[] =>
    node.type === 'link' ? [node] : 'children' in node ? node.children.flatMap(find) : []
  const [link] = find(fromMarkdown(source))
  return link?.type === 'link' ? { url: link.url, after: source.slice(link.position?.end.offset) } : undefined
}

function textOf(node: Nodes, source: string): string {
  // The stars in 2*3*4 are not emphasis.
  const isInsideWord =
    node.type === 'emphasis' && /[\p{L}\p{N}]/u.test(source[(node.position?.start.offset ?? 0) - 1] ?? '')
  if (isInsideWord || node.type === 'image') return sourceOf(node, source)
  if ('children' in node) return node.children.map((child) => textOf(child, source)).join('')
  return 'value' in node ? node.value : ' '
}
