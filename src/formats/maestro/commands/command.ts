import type { z } from 'zod'
import { callWith, comments, type CodeLine, literal, object } from '../code.ts'
import { type Command, parse } from '../schema.ts'
import { SentenceBuilder } from '../sentence.ts'

/** What a command may ask of the flow that it stands in. */
export interface FlowScope {
  compile(commands: Command[]): CodeLine[]
  /** The name of the function that runs this sub-flow. */
  subFlow(path: string): string
  /** An expression for the path of a file that the flow names. */
  file(path: string): string
  /** The text of a script. */
  read(path: string): string
  /** The app that a command is about, unless it is "the app" of the flow. */
  otherApp(appId: string | undefined): string | undefined
}

export interface Tools {
  scope: FlowScope
  /** For the command's sentence. A second one takes a `new Sentence()`. */
  say: SentenceBuilder
}

export type Compile = (value: unknown, scope: FlowScope) => CodeLine[]

/** Checks a command's options, and sees to `label` and `optional`. */
export function command<Options extends { label?: string; optional?: boolean }>(
  schema: z.ZodType<Options>,
  compile: (options: Options, tools: Tools) => CodeLine[],
): Compile {
  return (value, scope) => {
    const options = parse(schema, value)
    const lines = compile(options, { scope, say: new SentenceBuilder() })
    return [...comments(options.label), ...(isOptional(options) ? callWith('optional(', lines) : lines)]
  }
}

/** Maestro also takes the word from the selector of `element`, `from`, `visible` or `notVisible`. */
function isOptional(options: { optional?: boolean }): boolean {
  const { element, from, visible, notVisible } = options as Record<string, { optional?: boolean } | undefined>
  return options.optional === true || (element ?? from ?? visible ?? notVisible)?.optional === true
}

/** Runs the lines with this app as "the app". */
export function forApp(scope: FlowScope, appId: string | undefined, lines: CodeLine[]): CodeLine[] {
  const other = scope.otherApp(appId)
  return other === undefined ? lines : callWith(`flow(${object({ appId: literal(other) })}, `, lines)
}

/** Says which of a command's options only tune how Maestro waits or moves, and so have no counterpart. */
export function notNeeded<Options>(options: Options, ...names: (keyof Options & string)[]): CodeLine[] {
  const given = names.filter((name) => options[name] !== undefined && options[name] !== false)
  return given.length > 0 ? comments(`Without Maestro's ${given.join(', ')}.`) : []
}
