import { z } from 'zod'
import { DECIMAL_MARKS } from '../../../claims/amounts.ts'
import { proposal } from '../../../claims/proposals.ts'

// Flat objects with few unions and few optional fields, because strict structured output limits those.

export const citation = z.object({
  element: z
    .int()
    .optional()
    .describe('Its number in the list. Leave it out for a toast, a probe or a row beyond the screen.'),
  text: z.string().describe('Its text, copied exactly; empty if it has none.'),
})

const citedVerdict = z.object({
  evidence: z.string().describe('What you see that decides it, in a sentence or two.'),
  citations: z.array(citation),
  verdict: z.enum(['passed', 'failed', 'inconclusive']),
})

const lookUp = z.object({
  tool: z.enum(['probe', 'searchHistory', 'replaySteps', 'screenshot']),
  argument: z
    .string()
    .describe(
      'probe: its name, then a space and its argument if it takes one. searchHistory: words. replaySteps: "3-5". screenshot: "3 before", "3 after" or "3 action".',
    ),
})

export const region = z
  .array(z.number())
  .length(4)
  .optional()
  .describe('[left, top, right, bottom] in pixels of the screenshot.')

export const checkAnswer = z.object({
  orders: z.array(z.int()).default([]),
  about: z.enum(['presence', 'absence', 'state', 'wholeList', 'pixels']),
  ...citedVerdict.shape,
  notShown: z.array(z.string()).default([]),
  predicates: z.array(proposal),
  decimalMark: z.enum([...DECIMAL_MARKS, 'unknown']).default('unknown'),
  cues: z.array(z.string()).default([]),
  selfContained: z.boolean().default(false),
  region,
  lookUp: lookUp.optional(),
})

export const reviewAnswer = checkAnswer.extend({
  criteria: z.array(z.object({ id: z.string(), ...citedVerdict.shape, region })).optional(),
  unmetMilestones: z.array(z.string()).default([]),
  detours: z.array(z.int()).default([]),
})

export const restatement = z.object({ predicates: z.array(proposal) })

export type Citation = z.infer<typeof citation>
export type CitedVerdict = z.infer<typeof citedVerdict>
export type CheckAnswer = z.infer<typeof checkAnswer>
export type ReviewAnswer = z.infer<typeof reviewAnswer>
