import { closest } from 'fastest-levenshtein'
import type { Line } from '../code.ts'
import { Refusal } from '../problem.ts'
import { APP } from './app.ts'
import { CHECKS } from './checks.ts'
import type { Compile, Scope } from './command.ts'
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

export function compileCommand(item: unknown, scope: Scope): Line[] {
  const name = nameOf(item)
  const compile = COMMANDS.get(name)
  if (!compile) {
    const nearest = closest(name.slice(0, 50), [...COMMANDS.keys()])
    throw new Refusal(`there is no such command. The nearest is ${nearest}`)
  }
  const fields = typeof item === 'object' ? (item as Record<string, unknown>) : {}
  const [, stray] = Object.keys(fields)
  if (stray) throw new Refusal(`"${stray}" must be indented under it, or begin a command of its own with "- "`)
  return compile(fields[name], scope)
}
