// A flow file into its header and its commands, each with its line. What a command means is not known here.
import { type Document, isAlias, isMap, isScalar, isSeq, LineCounter, type Node, parseAllDocuments } from 'yaml'
import { z } from 'zod'
import { messageOf } from '../../core/errors.ts'
import { type FlowProblem, CompileError } from './problem.ts'
import { commandList, list, parse, Command, text, textsByName } from './schema.ts'
import { readText } from './text-file.ts'

/** Aliases can multiply a small file beyond any memory. */
const MAX_NODES = 100_000
const MAX_DEPTH = 100
const COMMAND_LISTS = ['commands', 'onFlowStart', 'onFlowComplete']

// Maestro ignores the keys that it does not know, such as those of its cloud.
const header = z.object({
  name: text.nullish(),
  appId: text.optional(),
  url: text.optional(),
  tags: list.nullish(),
  env: textsByName.nullish(),
  onFlowStart: commandList.nullish(),
  onFlowComplete: commandList.nullish(),
  jsEngine: text.optional(),
})

type Header = z.infer<typeof header>

export interface FlowFile {
  file: string
  source: string
  header: Header
  commands: Command[]
  /** Set when the file could not be read as a flow. It then has no commands. */
  problem?: FlowProblem
}

/** Never throws: what is wrong with the file is in its `problem`. */
export function readFlow(file: string, { headerOnly = false } = {}): FlowFile {
  const flow: FlowFile = { file, source: '', header: {}, commands: [] }
  const reader = new Reader()
  try {
    flow.source = readText(file)
    const [first, second] = reader.documentsOf(headerOnly ? headOf(flow.source) : flow.source)
    if (!isMap(first?.contents))
      throw new CompileError('A flow begins with its appId, then a line "---", then its commands.')
    flow.header = parse(header, reader.valueOf(first.contents, first))
    if (flow.header.appId === undefined && flow.header.url === undefined)
      throw new CompileError('The flow has no appId.')
    if (headerOnly) return flow
    if (!isSeq(second?.contents)) throw new CompileError('A line "---" and a list of commands must follow the appId.')
    flow.commands = reader.commandsOf(second.contents, second)
  } catch (error) {
    flow.problem = { file, line: reader.errorLine, command: '', reason: messageOf(error) }
  }
  return flow
}

/** Plain data, with every scalar as the text that was typed. */
export function readData(file: string): unknown {
  const reader = new Reader()
  try {
    const [document] = reader.documentsOf(readText(file))
    return document && reader.valueOf(document.contents, document)
  } catch (error) {
    throw new CompileError(`line ${reader.errorLine}: ${messageOf(error)}`)
  }
}

/** Up to the "---" that follows the first key. */
function headOf(source: string): string {
  const start = Math.max(0, source.search(/^[^\s#%-]/m))
  const end = source.slice(start).search(/^---/m)
  return end < 0 ? source : source.slice(0, start + end)
}

class Reader {
  errorLine = 1
  private readonly lines = new LineCounter()
  private nodes = 0

  documentsOf(source: string): Document[] {
    // Maestro takes the last of two equal keys.
    const all = parseAllDocuments(source, { lineCounter: this.lines, prettyErrors: false, uniqueKeys: false })
    // Maestro also takes a "#" right after a quote for a comment.
    const error = all.flatMap(({ errors }) => errors).find(({ message }) => !message.startsWith('Comments must be'))
    if (error) throw this.refusalAt(error.pos[0], `This is not valid YAML: ${error.message}`)
    const documents = all.filter(({ contents }) => contents && !(isScalar(contents) && contents.value === null))
    if (documents[2]) throw this.refusalAt(documents[2].range[0], 'A flow has one "---". What follows would not run.')
    return documents
  }

  /** `007` and `1.50` stay as typed, unless `isTyped` asks for numbers and booleans. */
  valueOf(given: unknown, document: Document, depth = 0, isTyped = false): unknown {
    const node = this.resolve(given, document, depth)
    if (isSeq(node)) return node.items.map((item) => this.valueOf(item, document, depth + 1, isTyped))
    if (isScalar(node)) return node.value === null || isTyped ? node.value : (node.source ?? node.value)
    if (!isMap(node)) return null
    this.refuseRepeats(node, (name) => COMMAND_LISTS.includes(name))
    const entries = node.items.map(({ key, value }) => {
      const name = String(this.valueOf(key, document, depth + 1))
      const inner = this.resolve(value, document, depth)
      if (COMMAND_LISTS.includes(name) && isSeq(inner)) return [name, this.commandsOf(inner, document, depth + 1)]
      return [name, this.valueOf(inner, document, depth + 1, name === 'arguments' || isTyped)]
    })
    return Object.fromEntries(entries)
  }

  commandsOf(commands: Node & { items: unknown[] }, document: Document, depth = 0): Command[] {
    return (commands.items as Node[]).map((item, index) => {
      const value = this.valueOf(item, document, depth + 1)
      this.refuseRepeats(this.resolve(item, document, depth), () => true)
      const before = [index === 0 && commands.commentBefore, item.commentBefore].filter(Boolean).join('\n')
      return new Command(value, this.lines.linePos(item.range?.[0] ?? 0).line, before)
    })
  }

  /** Where the key is a command or holds commands, taking the last of two would drop the first in silence. */
  private refuseRepeats(node: unknown, matters: (name: string) => boolean): void {
    const seen = new Set<string>()
    for (const { key } of isMap(node) ? node.items : []) {
      if (!isScalar(key) || !matters(String(key.value))) continue
      const name = String(key.value)
      const reason = `"${name}" stands twice, so the first would not run. Is a "- " missing?`
      if (seen.has(name)) throw this.refusalAt(key.range?.[0] ?? 0, reason)
      seen.add(name)
    }
  }

  private resolve(node: unknown, document: Document, depth: number): unknown {
    if (++this.nodes > MAX_NODES || depth > MAX_DEPTH)
      throw new CompileError('The file is too large or too deeply nested.')
    if (!isAlias(node)) return node
    const anchored = node.resolve(document)
    if (anchored) return anchored
    throw this.refusalAt(
      node.range?.[0] ?? 0,
      `*${node.source} names no anchor. Put text that begins with * in quotes.`,
    )
  }

  private refusalAt(offset: number, reason: string): CompileError {
    this.errorLine = this.lines.linePos(offset).line
    return new CompileError(reason)
  }
}
