import { z } from 'zod'
import { ROLES } from '../screen/screen.ts'
import { COLUMNS, type Selector } from '../screen/selector.ts'

const text = z.string().optional()

/** Strict, because a misspelt `nextTo`, if ignored, would loosen a selector and tap another row. */
export const selector: z.ZodType<Selector> = z.lazy(() =>
  z.strictObject({
    label: text,
    containing: text,
    pattern: text,
    id: text,
    role: z.enum(ROLES).optional(),
    path: text,
    nextTo: selector.optional(),
    inside: selector.optional(),
    near: selector.optional(),
    after: selector.optional(),
    before: selector.optional(),
    column: z.enum(COLUMNS).optional(),
    nth: z
      .int()
      .refine((nth) => nth !== 0, 'Count from 1, or from -1 for the last')
      .optional(),
    countVaries: z.boolean().optional(),
    withoutId: selector.optional(),
  } satisfies Record<keyof Selector, z.ZodType>),
)
