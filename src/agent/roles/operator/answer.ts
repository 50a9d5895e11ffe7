import { z } from 'zod'
import { EDITS } from '../../../plan/edits.ts'
import { DIRECTIONS, KEYS } from '../../../plan/script.ts'

const target = z.int().describe("An element's number in the current list.")

const source = z.enum(['goal', 'screen', 'invented']).default('goal')

const intent = z.discriminatedUnion('do', [
  z.object({ do: z.enum(['tap', 'doubleTap', 'longPress']), target }),
  z.object({ do: z.literal('type'), target: target.optional(), text: z.string(), source }),
  z.object({ do: z.literal('turn'), target, on: z.boolean() }),
  z.object({ do: z.enum(['scroll', 'swipe']), direction: z.enum(DIRECTIONS), target: target.optional() }),
  z.object({ do: z.literal('press'), key: z.enum(KEYS) }),
  z.object({ do: z.enum(['launch', 'stop']), package: z.string() }),
  z.object({ do: z.literal('openLink'), url: z.string() }),
  z.object({ do: z.literal('wait'), seconds: z.number().min(0).max(60) }),
  z.object({ do: z.enum(['explore', 'searchHistory']), query: z.string() }),
  z.object({ do: z.literal('replaySteps'), from: z.int(), to: z.int() }),
  z.object({ do: z.literal('hideKeyboard') }),
  z.object({ do: z.enum(['listApps', 'done']) }),
  z.object({ do: z.literal('giveUp'), reason: z.string() }),
])

export const flashAnswer = z.object({
  explanation: z.string().describe('What the last action did, and why this one comes next. Two sentences at most.'),
  reads: z.array(z.object({ name: z.string(), element: target, value: z.string().min(1) })).default([]),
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

export type Intent = z.infer<typeof intent>
export type TextSource = z.infer<typeof source>
export type OpeningAnswer = z.infer<typeof openingAnswer>
export type OperatorAnswer = z.infer<typeof proAnswer>
