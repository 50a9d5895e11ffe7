// In a Maestro flow, a text or an id is also a regular expression, which must match the whole value, case aside.
import { createContext, Script } from 'node:vm'
import { UsageError } from '../core/errors.ts'
import { loadRe2 } from './regex.ts'

const HAS_SYNTAX = /[\\.*+?|^$()[{]/
/** What Java has and RE2 lacks: look-around and back-references. */
const NEEDS_BACKTRACKING = /\(\?<?[=!]|\\[1-9]|\\k</
const BACKTRACKING_MS = 1000

type Test = (value: string) => boolean

const tests = new Map<string, Test | undefined>()

export function isRegex(pattern: string): boolean {
  return re2Of(pattern) !== undefined
}

/** Text that is no valid expression, such as "Price (net", matches nothing here. */
export function matchesAsRegex(value: string, pattern: string): boolean {
  if (!HAS_SYNTAX.test(pattern)) return false
  if (!tests.has(pattern)) tests.set(pattern, re2Of(pattern) ?? backtrackingOf(pattern))
  return tests.get(pattern)?.(value) ?? false
}

function re2Of(pattern: string): Test | undefined {
  const re2 = loadRe2()
  try {
    const source = pattern.replace(/\\(?:u([\da-f]{4})|.)/gis, (whole, hex) => (hex ? `\\x{${hex}}` : whole))
    const expression = re2.compile(source, re2.CASE_INSENSITIVE | re2.DOTALL | re2.MULTILINE)
    return (value) => expression.matches(value)
  } catch {
    return undefined
  }
}

/** JavaScript's engine can take for ever, so it runs where it can be stopped. */
function backtrackingOf(pattern: string): Test | undefined {
  if (!NEEDS_BACKTRACKING.test(pattern)) return undefined
  const refuse = (why: string): UsageError => new UsageError(`The pattern /${pattern}/ ${why}.`)
  const context = createContext({ source: `(?:${pattern.replace(/^\(\?[ims]+\)/, '')})$(?![^])`, value: '' })
  const script = new Script("new RegExp(source, 'imsy').test(value)")
  return (value) => {
    try {
      return script.runInContext(Object.assign(context, { value }), { timeout: BACKTRACKING_MS }) === true
    } catch (error) {
      const isSlow = Object(error).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT'
      throw refuse(isSlow ? `took over ${BACKTRACKING_MS} ms on one text` : 'is not a valid regular expression')
    }
  }
}
