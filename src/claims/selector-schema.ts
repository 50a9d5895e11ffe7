import { z } from 'zod'
import { ROLES } from '../screen/screen.ts'
import { COLUMNS, type Selector, TARGET_STATES } from '../screen/selector.ts'

const text = z.string().optional()

export const point = z.strictObject({ x: z.number().min(0), y: z.number().min(0), inPixels: z.boolean().optional() })

/** Strict, because a misspelt `nextTo`, if ignored, would loosen a selector and tap another row. */
export const selector: z.ZodType<Selector> = z.lazy(() =>
  z.strictObject({
    label: text,
    containing: text,
    pattern: text,
    id: text,
    textMatching: text,
    idMatching: text,
    role: z.enum(ROLES).optional(),
    states: z.array(z.enum(TARGET_STATES)).optional(),
    path: text,
    nextTo: selector.optional(),
    inside: selector.optional(),
    size: z
      .strictObject({ width: z.number(), height: z.number(), tolerance: z.number(), isSquare: z.boolean() })
      .partial()
      .optional(),
    child: selector.optional(),
    holds: z.array(selector).optional(),
    above: selector.optional(),
    below: selector.optional(),
    leftOf: selector.optional(),
    rightOf: selector.optional(),
    near: selector.optional(),
    after: selector.optional(),
    before: selector.optional(),
    column: z.enum(COLUMNS).optional(),
    nth: z
      .int()
      .refine((nth) => nth !== 0, 'Count from 1, or from -1 for the last')
      .optional(),
    inView: z.boolean().optional(),
    countVaries: z.boolean().optional(),
    withoutId: selector.optional(),
    or: selector.optional(),
    point: point.optional(),
    inFlow: z.boolean().optional(),
  } satisfies Record<keyof Selector, z.ZodType>),
)
