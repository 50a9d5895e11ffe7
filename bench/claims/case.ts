import { parse } from 'yaml'
import { z } from 'zod'

const nodeNumber = z.int().nonnegative()
const line = z.string().regex(/^.+$/, 'Write one line.')
const bounds = z
  .tuple([z.int(), z.int(), z.int(), z.int()])
  .refine(([left, top, right, bottom]) => left < right && top < bottom, 'Bounds are [left, top, right, bottom].')
const offset = z.tuple([z.int(), z.int()])
const axis = z.enum(['x', 'y'])

const fields = {
  text: z.string().optional(),
  desc: z.string().optional(),
  id: z.string().optional(),
  bounds: bounds.optional(),
  clickable: z.boolean().optional(),
  checked: z.boolean().optional(),
  selected: z.boolean().optional(),
  enabled: z.boolean().optional(),
  attrs: z.record(z.string(), z.union([z.string(), z.boolean()])).optional(),
  drawn: z.union([z.string(), z.literal(false)]).optional(),
}
const change = z.strictObject(fields)

const newLeaf = change.extend({ bounds, class: z.string().optional(), opaque: z.boolean().optional() })
const newNode: z.ZodType<NewNode> = newLeaf.extend({ children: z.lazy(() => z.array(newNode)).optional() })

const place = { before: nodeNumber.optional(), after: nodeNumber.optional(), into: nodeNumber.optional() }

const operation = z.union([
  z.strictObject({ set: nodeNumber, ...fields }),
  z.strictObject({ remove: z.union([nodeNumber, z.array(nodeNumber).min(1)]), shift: axis.optional() }),
  z.strictObject({ insert: newNode, ...place, shift: axis.optional() }),
  z.strictObject({
    copy: nodeNumber,
    ...place,
    by: offset.optional(),
    shift: axis.optional(),
    with: z.record(z.string().regex(/^\d+$/), change).optional(),
  }),
  z.strictObject({ move: nodeNumber, by: offset }),
  z.strictObject({ reorder: nodeNumber, before: place.before, after: place.after }),
  z.strictObject({ swap: z.tuple([nodeNumber, nodeNumber]) }),
  z.strictObject({ wrap: nodeNumber }),
  z.strictObject({ ids: z.enum(['rename', 'strip']), under: nodeNumber.optional() }),
  z.strictObject({ dialog: newNode }),
])

const edit = z.strictObject({ kind: line, why: line, ops: z.array(operation).min(1) })

const caseSchema = z.strictObject({
  id: z.string().regex(/^[a-z0-9-]+$/, 'Use small letters, digits and hyphens.'),
  capture: line,
  language: line,
  claim: line,
  kind: line,
  translation: z.record(z.string(), z.string()).optional(),
  breaking: z.array(edit).min(1),
  harmless: z.array(edit).min(1),
})

export type Case = z.infer<typeof caseSchema>
export type Edit = z.infer<typeof edit>
export type Operation = z.infer<typeof operation>
export type Change = z.infer<typeof change>
export type NewNode = z.infer<typeof newLeaf> & { children?: NewNode[] }
export type Axis = z.infer<typeof axis>

/** Reads the text of a case file. Throws with the place of each mistake. */
export function parseCases(yaml: string): Case[] {
  const result = z.array(caseSchema).min(1).safeParse(parse(yaml))
  if (!result.success) throw new Error(z.prettifyError(result.error))
  return result.data
}
