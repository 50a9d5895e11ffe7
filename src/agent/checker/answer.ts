import { z } from 'zod'
import { COMPARISONS, PROBES, type Predicate, STATES } from '../../screen/predicate.ts'
import type { Selector } from '../../screen/selector.ts'

// Flat objects with few unions, because strict structured output limits those.

export const namedTarget = z.object({
  label: z.string().optional(),
  containing: z.string().optional(),
  id: z.string().optional(),
  nextTo: z.string().optional().describe('The label of another element in the same row.'),
})

const probe = z.object({ name: z.enum(PROBES), argument: z.string().optional() })

const KINDS = [
  'visible',
  'notVisible',
  'gone',
  'state',
  'shows',
  'number',
  'count',
  'every',
  'before',
  'sorted',
  'screenContains',
  'screenLacks',
  'toast',
  'probe',
] as const

const proposal = namedTarget.extend({
  is: z.enum(KINDS),
  value: z.string().optional(),
  compare: z.enum(COMPARISONS).optional(),
  probe: probe.optional(),
})

export const citation = z.object({
  element: z
    .int()
    .optional()
    .describe('Its number in the list. Leave it out for a toast, a probe or a row beyond the screen.'),
  text: z.string().describe('Its text, copied exactly; empty if it has none.'),
})

export const judgement = z.object({
  evidence: z.string().describe('What you see that decides it, in a sentence or two.'),
  citations: z.array(citation),
  verdict: z.enum(['passed', 'failed', 'inconclusive']),
})

const lookUp = z.object({
  tool: z.enum(['probe', 'searchHistory', 'replaySteps']),
  argument: z
    .string()
    .describe(
      'probe: its name, then a space and its argument if it takes one. searchHistory: words. replaySteps: "3-5".',
    ),
})

export const checkAnswer = z.object({
  about: z.enum(['presence', 'absence', 'state', 'wholeList', 'pixels']),
  ...judgement.shape,
  region: z.array(z.number()).length(4).optional().describe('[left, top, right, bottom] in pixels of the screenshot.'),
  predicates: z.array(proposal),
  lookUp: lookUp.optional(),
})

export const reviewAnswer = checkAnswer.extend({
  criteria: z.array(z.object({ id: z.string(), ...judgement.shape })).optional(),
  unmetMilestones: z.array(z.string()).optional(),
  detours: z.array(z.int()).optional(),
})

export const restatement = z.object({ predicates: z.array(proposal) })

export type Citation = z.infer<typeof citation>
export type Judgement = z.infer<typeof judgement>
export type CheckAnswer = z.infer<typeof checkAnswer>
export type ReviewAnswer = z.infer<typeof reviewAnswer>
type Proposal = z.infer<typeof proposal>

export function selectorOf({ label, containing, id, nextTo }: z.infer<typeof namedTarget>): Selector {
  return {
    ...(label && { label }),
    ...(containing && { containing }),
    ...(id && { id: id.replace(/^#/, '') }),
    ...(nextTo && { nextTo: { label: nextTo } }),
  }
}

/** All of the proposals, or none: a part of them would check less than the claim says. */
export function predicatesOf(proposals: Proposal[]): Predicate[] {
  const predicates = proposals.map(predicateOf)
  return predicates.every((predicate) => predicate !== undefined) ? predicates : []
}

function predicateOf(proposed: Proposal): Predicate | undefined {
  const { is, value, compare = '=' } = proposed
  if (is === 'screenContains' || is === 'screenLacks' || is === 'toast') return value ? { is, text: value } : undefined
  if (is === 'probe') return value && proposed.probe ? { is, probe: proposed.probe, text: value } : undefined
  const target = selectorOf(proposed)
  if (!target.label && !target.containing && !target.id) return undefined
  if (is === 'visible' || is === 'notVisible' || is === 'gone') return { is, target }
  if (value === undefined) return undefined
  switch (is) {
    case 'state': {
      const state = STATES.find((name) => name === value)
      return state && { is, target, state }
    }
    case 'shows':
    case 'every':
      return { is, target, text: value }
    case 'number':
    case 'count':
      return { is, target, compare, value }
    case 'before':
      return { is, target, other: { label: value } }
    case 'sorted':
      return value === 'ascending' || value === 'descending' ? { is, target, order: value } : undefined
  }
}
