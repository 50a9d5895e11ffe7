import { Document, isCollection, isNode, isScalar, LineCounter, parseDocument, Scalar, visit } from 'yaml'
import { runner } from '../core/runner.ts'
import { RecordingError } from './entry.ts'
import { FORMAT_VERSION, type FileFormat } from './format.ts'

const HEADER = '# Recorded by vitest-android. Commit this file, and review it like a snapshot.'

// The lists that get a line for each item. Whatever else is nested stays on one line.
const LISTS = new Set<unknown>(['tests', 'entries', 'rules', 'steps', 'effect', 'predicates', 'fields', 'asserts'])
const ONE_LINE_ITEMS = new Set<unknown>(['effect', 'predicates', 'fields'])

// Escaped, so that a reviewer sees them and no editor or checkout changes them.
const INVISIBLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\uFFFE\uFFFF]/u
const INVISIBLE_BAR_LINE_FEED = new RegExp(`(?!\\n)${INVISIBLE.source}`, 'gu')

const CONFLICT_MARKER = /^(<{7}|>{7})( |$)/m

/** Renders the versions of one file. A test or rule that the last version had is not rendered again. */
export class Renderer {
  private byJson = new Map<string, string>()

  render<T>(format: FileFormat<T>, content: T): string {
    const earlier = this.byJson
    this.byJson = new Map()
    const fields = Object.entries<unknown>({ version: FORMAT_VERSION, ...format.toData(content) }).map(
      ([name, value]) => {
        if (!Array.isArray(value)) return toYaml({ [name]: value })
        const items = value.map((item: unknown) => {
          const json = JSON.stringify(item)
          const text = earlier.get(json) ?? toYaml({ [name]: [item] }).slice(`${name}:\n`.length)
          this.byJson.set(json, text)
          return text
        })
        // A blank line sets each test or rule apart.
        return [`${name}:\n`, ...items].join('\n')
      },
    )
    return `${HEADER}\n${fields.join('')}`
  }
}

function toYaml(data: object): string {
  const document = new Document(data, { aliasDuplicateObjects: false })
  visit(document, {
    Pair(_, { key, value }) {
      const name = isScalar(key) ? key.value : undefined
      if (!isCollection(value)) return
      value.flow = !LISTS.has(name)
      if (!ONE_LINE_ITEMS.has(name)) return
      for (const item of value.items) {
        if (isCollection(item)) item.flow = true
      }
    },
    Scalar(_, node) {
      if (typeof node.value === 'string' && INVISIBLE.test(node.value)) node.type = Scalar.QUOTE_DOUBLE
    },
  })
  const yaml = document.toString({ lineWidth: 0, blockQuote: false, doubleQuotedAsJSON: true })
  return yaml.replace(INVISIBLE_BAR_LINE_FEED, toEscape)
}

function toEscape(character: string): string {
  const code = character.codePointAt(0) ?? 0
  return code > 0xffff ? `\\U${code.toString(16).padStart(8, '0')}` : `\\u${code.toString(16).padStart(4, '0')}`
}

/** @throws RecordingError that names the path, the line and the cure */
export function parse<T>(format: FileFormat<T>, text: string, path: string): T {
  const lineCounter = new LineCounter()
  const document = parseDocument(text, { lineCounter, prettyErrors: false })
  const at = (offset = 0): string => `${path}:${lineCounter.linePos(offset).line || 1}`

  const conflict = text.search(CONFLICT_MARKER)
  if (conflict >= 0) throw unusable(at(conflict), 'has a merge conflict', 'Resolve it')
  const version = document.get('version')
  if (typeof version === 'number' && version > FORMAT_VERSION) {
    throw unusable(path, `has format ${version}, and this release reads ${FORMAT_VERSION}`, 'Upgrade vitest-android')
  }
  const [mistake] = document.errors
  if (mistake) throw damaged(at(mistake.pos[0]), mistake.message)

  const result = format.schema.safeParse(document.toJS())
  if (result.success) return result.data
  const { path: keys = [], message = '' } = result.error.issues[0] ?? {}
  // A missing field has no line, so the nearest thing around it stands in.
  const node = keys.map((_, dropped) => document.getIn(keys.slice(0, keys.length - dropped), true)).find(isNode)
  const field = keys.findLast((key) => typeof key === 'string')
  throw damaged(at(node?.range?.[0]), field ? `${field}: ${message}` : message)
}

export function damaged(place: string, detail: string): RecordingError {
  return unusable(place, `is damaged (${detail})`, 'Mend it or restore it from git')
}

export function unusable(place: string, problem: string, cure: string): RecordingError {
  return new RecordingError(
    `The recording ${place} ${problem}. ${cure}, or delete it and record again with \`${runner.name} -u\`.`,
  )
}
