// In a Maestro flow, a text or an id is also a regular expression, which must match the whole value, case aside.
import { createContext, Script } from 'node:vm'
import { UsageError } from '../core/errors.ts'
import { fromJava, isValid } from './java-pattern.ts'
import { loadRe2 } from './regex.ts'

const HAS_SYNTAX = /[\\.*+?|^$()[{]/
/** RE2 takes these, and means something else by them: a class in a class, "&&", `\v` and `(?U)`. */
const DIFFERS_IN_RE2 = /\[[^\]]*(\[|&&)|\\v|\(\?[a-z]*U/
/** No label has these by chance: look-around, flags and named classes. */
const IS_MEANT_AS_PATTERN = /\(\?(<?[=!]|[imsduxU-]+[:)])|\\[pP]\{|\\k</
const BACKTRACKING_MS = 1000

type Test = (value: string) => boolean

const tests = new Map<string, Test | undefined>()

export function isRegex(pattern: string): boolean {
  return re2Of(pattern) !== undefined
}

/** Text that is no valid expression, such as "Price (net", matches nothing here. */
export function matchesAsRegex(value: string, pattern: string): boolean {
  // To Java, "C++" is a pattern that matches "C".
  if (!HAS_SYNTAX.test(pattern.replaceAll('++', ''))) return false
  if (!tests.has(pattern)) tests.set(pattern, re2Of(pattern) ?? backtrackingOf(pattern))
  return tests.get(pattern)?.(value) ?? false
}

function re2Of(pattern: string): Test | undefined {
  if (DIFFERS_IN_RE2.test(pattern)) return undefined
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
  const refuse = (why: string): UsageError => new UsageError(`The pattern /${pattern}/ ${why}.`)
  const source = fromJava(pattern)
  if (!isValid(source)) {
    // Were it to match nothing, every check of its absence would pass.
    if (IS_MEANT_AS_PATTERN.test(pattern))
      throw refuse("is not valid, or has a part of Java's syntax that is not supported")
    return undefined
  }
  const context = createContext({ expression: new RegExp(`(?<![^])(?:${source})(?![^])`, 'imsu'), value: '' })
  const script = new Script('expression.test(value)')
  return (value) => {
    try {
      return script.runInContext(Object.assign(context, { value }), { timeout: BACKTRACKING_MS }) === true
    } catch {
      throw refuse(`took over ${BACKTRACKING_MS} ms on one text`)
    }
  }
}
