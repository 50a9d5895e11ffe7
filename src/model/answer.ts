import { type JsonSchema, nodesOf, optionalPropertiesOf } from './schema.ts'

const THINKING = /^<think>[\s\S]*?<\/think>/
// No line of JSON starts or ends with a fence, so one inside a string is left alone.
const FENCED = /^[ \t]*```[\w-]*([\s\S]*?)```[ \t]*$/gm

/**
 * Reads the JSON in a model's text, which may come in a code fence or after its thinking.
 * JSON amid bare prose is no answer: the model may be quoting the screen.
 * @throws SyntaxError when there is none, or more than one
 */
export function parseAnswer(text: string, schema: JsonSchema): unknown {
  const leftOut = namesWhereNullMeansAbsent(schema)
  return JSON.parse(jsonIn(text), (name, value: unknown) => (value === null && leftOut.has(name) ? undefined : value))
}

function jsonIn(text: string): string {
  const body = text.trim().replace(THINKING, '').trim()
  const [only, second] = body.matchAll(FENCED)
  return only && !second ? (only[1] ?? '') : body
}

/** A model that is not held to the schema often writes null for a field that it should leave out. */
function namesWhereNullMeansAbsent(schema: JsonSchema): Set<string> {
  const nodes = nodesOf(schema)
  const names = new Set(nodes.flatMap(optionalPropertiesOf))
  for (const [name, property] of nodes.flatMap((node) => Object.entries(node.properties ?? {}))) {
    if (mayBeNull(property, schema)) names.delete(name)
  }
  return names
}

function mayBeNull(node: JsonSchema, root: JsonSchema): boolean {
  const target = node.$ref && (root.$defs?.[node.$ref.replace('#/$defs/', '')] ?? root)
  if (target) return target.$ref !== undefined || mayBeNull(target, root)
  const variants = node.anyOf ?? node.oneOf
  if (variants) return variants.some((variant) => mayBeNull(variant, root))
  return node.type === undefined || [node.type].flat().includes('null')
}
