import { CST, isMap, isSeq, Lexer, LineCounter, parseDocument } from 'yaml'

/** A test, an entry or a rule, and the lines that it takes up. */
interface Block {
  /** What tells it from the others in any version of the file. */
  id: string
  first: number
  last: number
}

interface Comment {
  text: string
  line: number
}

const LISTS = ['tests', 'entries', 'rules']
const NAMING_FIELDS = ['test', 'task', 'check', 'extract', 'occurrence', 'name']

/**
 * Puts the comments of a file's last version into its new one, each above the line that it stood at. If that line has
 * changed, the comment goes above its entry or test; if those are gone, to the end of the file.
 */
export function withCommentsOf(oldText: string, text: string): string {
  const lines = text.split('\n')
  // Lexing is slow, and most files have no comment but their first line. An id such as "#total" is quoted.
  if (!/(^|\s)#/.test(oldText.replace(lines[0] ?? '', ''))) return text
  const comments = commentsIn(oldText).filter((comment) => comment.text !== lines[0])
  if (comments.length === 0) return text

  const oldLines = oldText.split('\n')
  for (const { text: comment, line } of comments) oldLines[line] = oldLines[line]?.slice(0, -comment.length) ?? ''
  const oldBlocks = blocksIn(oldText)
  const blocks = new Map(blocksIn(text).map((block) => [block.id, block]))
  const placeOf = ({ line }: Comment): number => {
    const at = oldLines.findIndex((other, index) => index >= line && other.trim() !== '')
    const around = oldBlocks.filter(({ first, last }) => first <= at && at <= last)
    const whole = around.length === 0 && at >= 0 ? { first: 1, last: lines.length } : undefined
    const block = around.map(({ id }) => blocks.get(id)).findLast(Boolean) ?? whole
    if (!block) return lines.length - 1
    const same = lines.slice(block.first, block.last + 1).findIndex((other) => other.trim() === oldLines[at]?.trim())
    return block.first + Math.max(same, 0)
  }
  const above = lines.map(() => '')
  for (const comment of comments) {
    const place = placeOf(comment)
    above[place] += `${/^ */.exec(lines[place] ?? '')?.[0]}${comment.text}\n`
  }
  return lines.map((line, index) => above[index] + line).join('\n')
}

function commentsIn(text: string): Comment[] {
  const comments: Comment[] = []
  let line = 0
  let isScalar = false
  for (const token of new Lexer().lex(text)) {
    if (!isScalar && CST.tokenType(token) === 'comment') comments.push({ text: token, line })
    isScalar = token === CST.SCALAR
    line += token.split('\n').length - 1
  }
  return comments
}

/** Each block comes before those inside it. */
function blocksIn(text: string): Block[] {
  const lineCounter = new LineCounter()
  const lineAt = (offset = 0): number => lineCounter.linePos(offset).line - 1
  const inside = (node: unknown, outer: string): Block[] => {
    const list = isMap(node) ? LISTS.map((name) => node.get(name)).find(isSeq) : undefined
    return (list?.items ?? []).filter(isMap).flatMap((item) => {
      const id = outer + JSON.stringify(NAMING_FIELDS.map((name) => item.get(name)))
      const [start, end = 1] = item.range ?? []
      return [{ id, first: lineAt(start), last: lineAt(end - 1) }, ...inside(item, id)]
    })
  }
  return inside(parseDocument(text, { lineCounter }).contents, '')
}
