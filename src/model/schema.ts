/** A JSON Schema, with the keywords that lead to other schemas typed. */
export interface JsonSchema {
  [keyword: string]: unknown
  type?: string | string[]
  description?: string
  properties?: Record<string, JsonSchema>
  required?: string[]
  additionalProperties?: JsonSchema | boolean
  items?: JsonSchema | boolean
  prefixItems?: JsonSchema[]
  anyOf?: JsonSchema[]
  oneOf?: JsonSchema[]
  allOf?: JsonSchema[]
  $defs?: Record<string, JsonSchema>
  $ref?: string
}

const STRUCTURE = new Set(['type', 'title', 'description', 'properties', 'required', 'items', 'anyOf', '$defs', '$ref'])

/** A copy in which `change` has been applied to every schema, the innermost first. */
export function mapSchema(schema: JsonSchema, change: (node: JsonSchema) => JsonSchema): JsonSchema {
  const node = { ...schema }
  for (const keyword of ['properties', '$defs'] as const) {
    const named = schema[keyword]
    if (!named) continue
    node[keyword] = Object.fromEntries(Object.entries(named).map(([name, child]) => [name, mapSchema(child, change)]))
  }
  for (const keyword of ['anyOf', 'oneOf', 'allOf', 'prefixItems'] as const) {
    const listed = schema[keyword]
    if (listed) node[keyword] = listed.map((child) => mapSchema(child, change))
  }
  for (const keyword of ['items', 'additionalProperties'] as const) {
    const child = schema[keyword]
    if (typeof child === 'object') node[keyword] = mapSchema(child, change)
  }
  return change(node)
}

export function nodesOf(schema: JsonSchema): JsonSchema[] {
  const nodes: JsonSchema[] = []
  mapSchema(schema, (node) => {
    nodes.push(node)
    return node
  })
  return nodes
}

export function optionalPropertiesOf(node: JsonSchema): string[] {
  return Object.keys(node.properties ?? {}).filter((name) => !node.required?.includes(name))
}

/** Drops what tells a model nothing, and writes unions as `anyOf`, the one form that every service takes. */
export function simplify(schema: JsonSchema): JsonSchema {
  return mapSchema(schema, ({ $schema: _dialect, oneOf, ...node }) => {
    if (node.properties) node.properties = requiredFirst(node.properties, node.required)
    // Zod gives every integer these bounds.
    if (node.minimum === Number.MIN_SAFE_INTEGER) delete node.minimum
    if (node.maximum === Number.MAX_SAFE_INTEGER) delete node.maximum
    return oneOf ? { ...node, anyOf: oneOf } : node
  })
}

/** Held to a schema, Claude writes fields in its order, and cannot go back for an optional one that it passed. */
function requiredFirst(properties: Record<string, JsonSchema>, required: string[] = []): Record<string, JsonSchema> {
  const rank = (name: string): number => (required.includes(name) ? 0 : 1)
  return Object.fromEntries(Object.entries(properties).sort(([a], [b]) => rank(a) - rank(b)))
}

/**
 * Whether constrained decoding can express the schema: an object of typed, named fields, with no recursion.
 * Forcing a record or an `any` into that shape would leave the model only empty answers.
 */
export function isClosed(schema: JsonSchema): boolean {
  const isClosedNode = (node: JsonSchema): boolean => {
    if (node.allOf || node.prefixItems) return false
    if ([node.type].flat().includes('object')) return node.additionalProperties === false
    return ['type', 'anyOf', 'enum', 'const', '$ref'].some((keyword) => keyword in node)
  }
  return schema.type === 'object' && nodesOf(schema).every(isClosedNode) && !isRecursive(schema, schema, ['#'])
}

function isRecursive(root: JsonSchema, schema: JsonSchema, path: string[]): boolean {
  return nodesOf({ ...schema, $defs: undefined }).some(({ $ref }) => {
    if (!$ref) return false
    const target = root.$defs?.[$ref.replace('#/$defs/', '')]
    return !target || path.includes($ref) || isRecursive(root, target, [...path, $ref])
  })
}

/** Moves each constraint that a service would reject into the description. The caller still checks the answer. */
export function restrict(schema: JsonSchema, accepts: (keyword: string, value: unknown) => boolean): JsonSchema {
  return mapSchema(schema, (node) => {
    if (node.$ref) return { $ref: node.$ref }
    const kept: JsonSchema = {}
    const described: string[] = []
    for (const [keyword, value] of Object.entries(node)) {
      if (STRUCTURE.has(keyword) || keyword === 'additionalProperties' || accepts(keyword, value)) kept[keyword] = value
      else described.push(`${keyword}: ${JSON.stringify(value)}`)
    }
    if (described.length > 0) kept.description = `${node.description ?? ''} (${described.join(', ')})`.trim()
    return kept
  })
}
