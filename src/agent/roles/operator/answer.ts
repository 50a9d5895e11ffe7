import { z } from 'zod'
import { EDITS } from '../../../plan/edits.ts'
import { MOMENTS } from '../summarizer/screenshots.ts'
import { ACTION_INTENTS, elementNumber } from './offers.ts'

const intent = z.discriminatedUnion('do', [
  z.object({ do: z.enum(['explore', 'searchHistory']), query: z.string() }),
  z.object({ do: z.literal('replaySteps'), from: z.int(), to: z.int() }),
  z.object({ do: z.literal('recallScreenshot'), step: z.int(), moment: z.enum(MOMENTS) }),
  z.object({ do: z.enum(['listApps', 'done']) }),
  z.object({ do: z.literal('giveUp'), reason: z.string() }),
  ...ACTION_INTENTS,
])

export const flashAnswer = z.object({
  explanation: z.string().describe('What the last action did, and why this one comes next. Two sentences at most.'),
  reads: z.array(z.object({ name: z.string(), element: elementNumber, value: z.string().min(1) })).default([]),
  action: intent,
  targetBy: z.array(z.string()).default([]),
  isLast: z.boolean().describe('This action completes the whole goal.'),
  dismissesPopup: z.boolean().optional(),
  burst: z.array(z.string()).max(3).optional(),
})

/** Flash has no Planner, so its first turn also says what the sentence expects. */
export const openingAnswer = z.object({
  expectations: z.array(z.string()).default([]),
  goalWithoutExpectations: z.string().default(''),
  rest: z.string().default(''),
  ...flashAnswer.shape,
})

export const proAnswer = flashAnswer.extend({
  planEdits: z.array(z.object({ edit: z.enum(EDITS), id: z.string(), text: z.string().optional() })).optional(),
  notes: z.array(z.object({ key: z.string().max(60), text: z.string().max(500) })).optional(),
})

export type OpeningAnswer = z.infer<typeof openingAnswer>
export type OperatorAnswer = z.infer<typeof proAnswer>
