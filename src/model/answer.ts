import { type JsonSchema, optionalPropertiesOf } from './schema.ts'

const THINKING = /^<think>[\s\S]*?<\/think>/
// No line of JSON starts or ends with a fence, so one inside a string is left alone.
const FENCED = /^[ \t]*```[\w-]*([\s\S]*?)```[ \t]*$/gm

/**
 * Reads the JSON in a model's text, which may come in a code fence or after its thinking.
 * JSON amid bare prose is no answer: the model may be quoting the screen.
 * @throws SyntaxError when there is none, or more than one
 */
export function parseAnswer(text: string, schema: JsonSchema): unknown {
  return tidy(JSON.parse(jsonIn(text)), [schema], schema)
}

function jsonIn(text: string): string {
  const body = text.trim().replace(THINKING, '').trim()
  const [only, second] = body.matchAll(FENCED)
  return only && !second ? (only[1] ?? '') : body
}

/** Mends two slips whose meaning is plain: null for a field that should be left out, and a choice in other capitals. */
function tidy(value: unknown, schemas: JsonSchema[], root: JsonSchema): unknown {
  const variants = variantsOf(schemas, root)
  if (typeof value === 'string') return asListed(value, variants)
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) {
    const items = variants.flatMap(({ items }) => (typeof items === 'object' ? [items] : []))
    return value.map((item) => tidy(item, items, root))
  }
  const properties = variants.flatMap((variant) => Object.entries(variant.properties ?? {}))
  const optional = variants.flatMap(optionalPropertiesOf)
  const entries = Object.entries(value).flatMap(([name, field]) => {
    const described = properties.filter(([other]) => other === name).map(([, schema]) => schema)
    const mayBeNull = variantsOf(described, root).some((variant) => takes(variant, 'null'))
    return field === null && optional.includes(name) && !mayBeNull ? [] : [[name, tidy(field, described, root)]]
  })
  return Object.fromEntries(entries)
}

/** Claude does not promise the capitals of an enum's value, even when it is held to the schema. */
function asListed(text: string, variants: JsonSchema[]): string {
  const choicesOf = (variant: JsonSchema): unknown[] => [variant.enum ?? variant.const ?? []].flat()
  if (variants.some((variant) => takes(variant, 'string') && choicesOf(variant).length === 0)) return text
  const choices = new Set(variants.flatMap(choicesOf).filter((choice) => typeof choice === 'string'))
  const [only, second] = [...choices].filter((choice) => choice.toLowerCase() === text.toLowerCase())
  return only !== undefined && second === undefined ? only : text
}

function takes({ type }: JsonSchema, wanted: string): boolean {
  return type === undefined || [type].flat().includes(wanted)
}

/** The schemas with their references followed and their unions taken apart. */
function variantsOf(schemas: JsonSchema[], root: JsonSchema, seen = new Set<JsonSchema>()): JsonSchema[] {
  return schemas.flatMap((schema) => {
    if (seen.has(schema)) return []
    seen.add(schema)
    const target = schema.$ref && (root.$defs?.[schema.$ref.replace('#/$defs/', '')] ?? root)
    const inner = target ? [target] : (schema.anyOf ?? schema.oneOf)
    return inner ? variantsOf(inner, root, seen) : [schema]
  })
}
