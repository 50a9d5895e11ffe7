// The shapes that commands share. Every scalar arrives as text.
import { z } from 'zod'
import { CompileError } from './problem.ts'
import { number } from './words.ts'

/** One item of a list of commands, as it was written. */
export class Command {
  constructor(
    readonly value: unknown,
    readonly line: number,
    /** The YAML comment above it. */
    readonly comment: string,
  ) {}
}

export const text = z.string({ error: ({ input }) => (input == null ? 'a value is needed' : 'expected text') })
export const flag = z.stringbool({ truthy: ['true', 'yes', 'on'], falsy: ['false', 'no', 'off'] })
export const whole = text.regex(/^-?\d[\d_]*$/, 'expected a whole number').transform(number)
export const list = z.union([z.array(text), text.transform((one) => [one])])
export const textsByName = z.record(z.string(), text)
export const commandList = z.array(z.instanceof(Command), { error: 'expected a list of commands' })

/** One of the words, in any case. */
export function oneOf<const Word extends string>(...words: Word[]): z.ZodType<Word> {
  return text.toLowerCase().pipe(z.enum(words))
}

/** What every command takes. */
export const common = { label: text.optional(), optional: flag.optional() }

/**
 * A command's options.
 * @param short the option that a value stands for, as in `inputText: Ada`
 */
export function options<Shape extends z.ZodRawShape>(shape: Shape, short?: keyof Shape) {
  const expand = (value: unknown): unknown =>
    short && (typeof value === 'string' || Array.isArray(value)) ? { [short]: value } : (value ?? {})
  return z.preprocess(expand, z.strictObject({ ...shape, ...common }))
}

export function parse<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  const parsed = schema.safeParse(value)
  if (parsed.success) return parsed.data
  const reasons = parsed.error.issues.map((issue) => {
    const message = issue.code === 'unrecognized_keys' ? `unknown option "${issue.keys.join('", "')}"` : issue.message
    return [z.core.toDotPath(issue.path), message].filter(Boolean).join(': ')
  })
  throw new CompileError(reasons.join('; '))
}
