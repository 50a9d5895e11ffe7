import { isMap, isScalar, LineCounter, parseDocument } from 'yaml'
import { z } from 'zod'
import { SpecError } from '../place.ts'
import { type ResetMode, RESET_MODES } from '../../agent/settings.ts'

/** A parameter's value, or the environment variable that holds it when the test runs. */
export type Param = { text: string } | { variable: string; isSecret: boolean }

export interface FrontMatter {
  tags: string[]
  retry?: number
  reset?: ResetMode
  params: Map<string, Param>
}

export const PARAM_NAME = /^[\p{L}_][\p{L}\p{N}_]*$/u
const VARIABLE = /^\$(?:([A-Za-z_]\w*)|\{([A-Za-z_]\w*)\})$/

const name = z.string().regex(PARAM_NAME)
const tag = z.string().regex(/^(?!(?:and|or|not)$)[^\s!()*|&]+$/i)

// YAML's failsafe schema reads every value as text, so that 007 and 1.50 stay as they were typed.
const Fields = z.strictObject({
  tags: z
    .preprocess((tags) => (typeof tags === 'string' ? tags.split(/[,\s]+/).filter(Boolean) : tags), z.array(tag))
    .default([]),
  retry: z
    .string()
    .regex(/^\d{1,2}$/)
    .transform(Number)
    .optional(),
  reset: z.string().toLowerCase().pipe(z.enum(RESET_MODES)).optional(),
  params: z.record(name, z.string()).default({}),
  secrets: z.record(name, z.string().regex(VARIABLE)).default({}),
})

const EXPECTED: Record<string, string> = {
  tags: 'a list of single words, such as [smoke, checkout]',
  retry: 'a whole number from 0 to 99',
  reset: 'relaunch, clear or none',
  params: 'lines of "name: value" or "name: $VARIABLE"',
  secrets: 'lines of "name: $VARIABLE"; a secret itself never goes in a spec',
}

/** Reads the YAML between the `---` lines, the first of which is at `line`. */
export function parseFrontMatter(yaml: string, file: string, line: number): FrontMatter {
  const lineCounter = new LineCounter()
  const document = parseDocument(yaml, { schema: 'failsafe', lineCounter, prettyErrors: false })
  const refuse = (offset: number, message: string): SpecError =>
    new SpecError({ file, line: line + lineCounter.linePos(offset).line }, message)

  const [error] = document.errors
  if (error) throw refuse(error.pos[0], `The front matter is not valid YAML: ${error.message}`)
  const { contents } = document
  if (contents && !isMap(contents)) throw refuse(0, 'The front matter must be lines of "key: value".')

  const keys = (contents?.items ?? []).flatMap(({ key }) => (isScalar(key) ? [key] : []))
  for (const key of keys) key.value = String(key.value).toLowerCase()
  const result = Fields.safeParse(document.toJS() ?? {})
  if (!result.success) {
    const [issue] = result.error.issues
    const key = String(issue?.code === 'unrecognized_keys' ? issue.keys[0] : issue?.path[0])
    const message = Object.hasOwn(EXPECTED, key)
      ? `"${key}" must be ${EXPECTED[key]}.`
      : `The front matter has no key "${key}". Its keys are ${Object.keys(EXPECTED).join(', ')}.`
    throw refuse(keys.find(({ value }) => value === key)?.range?.[0] ?? 0, message)
  }

  const { params, secrets, ...rest } = result.data
  return { ...rest, params: new Map([...paramsOf(params, false), ...paramsOf(secrets, true)]) }
}

function paramsOf(values: Record<string, string>, isSecret: boolean): [string, Param][] {
  return Object.entries(values).map(([name, text]) => {
    const [, plain, braced] = VARIABLE.exec(text) ?? []
    const variable = plain ?? braced
    return [name, variable ? { variable, isSecret } : { text }]
  })
}
