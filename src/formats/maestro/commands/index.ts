import { closest } from 'fastest-levenshtein'
import type { CodeLine } from '../code.ts'
import { refuseFakerIn } from '../faker.ts'
import { CompileError } from '../problem.ts'
import { APP } from './app.ts'
import { CHECKS } from './checks.ts'
import type { Compile, FlowScope } from './command.ts'
import { CONTROL } from './control.ts'
import { GESTURES } from './gestures.ts'
import { PHONE } from './phone.ts'
import { TYPING } from './typing.ts'

const COMMANDS = new Map<string, Compile>(
  Object.entries({
    ...APP,
    ...CHECKS,
    ...CONTROL,
    ...GESTURES,
    ...PHONE,
    ...TYPING,
    'hide keyboard': TYPING.hideKeyboard,
  }),
)

/** An item of a list of commands is a name, or a name with a value. `action: back` is an old way to write `back`. */
export function nameOf(item: unknown): string {
  if (typeof item === 'string') return item
  const [name = '', value] = Object.entries(item ?? {})[0] ?? []
  return name === 'action' ? String(value) : name
}

export function compileCommand(item: unknown, scope: FlowScope): CodeLine[] {
  const name = nameOf(item)
  const compile = COMMANDS.get(name)
  if (name === '') throw new CompileError('no command follows the "-"')
  if (!compile) {
    const nearest = closest(name.slice(0, 50), [...COMMANDS.keys()])
    throw new CompileError(`there is no such command. The nearest is ${nearest}`)
  }
  const fields = typeof item === 'object' ? (item as Record<string, unknown>) : {}
  const [, stray] = Object.keys(fields)
  if (stray) throw new CompileError(`"${stray}" must be indented under it, or begin a command of its own with "- "`)
  refuseFakerIn(fields[name])
  return compile(fields[name], scope)
}
