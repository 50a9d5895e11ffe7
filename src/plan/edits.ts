import { type Item, isComplete, isContinuous, type Milestone, type Plan } from './plan.ts'

export const EDITS = ['start', 'complete', 'add', 'reword', 'drop'] as const

/** The only way in which the Operator changes a plan. No edit can name a check. */
export interface PlanEdit {
  edit: (typeof EDITS)[number]
  /** The item's id. For `add`: the parent milestone, or empty for a new milestone. */
  id: string
  text?: string
}

interface Edited {
  plan: Plan
  /** Why some edits were left out. People may read these too, so they give no advice. */
  refusals: string[]
}

export function applyEdits(plan: Plan, edits: PlanEdit[], isLoopReleased: boolean): Edited {
  const edited: Edited = { plan, refusals: [] }
  for (const edit of edits) {
    const draft = structuredClone(edited.plan)
    const refusal = apply(draft, edit) ?? breachOf(edited.plan, draft, isLoopReleased)
    if (refusal) edited.refusals.push(`The edit "${edit.edit} ${edit.id}" was refused: ${refusal}.`)
    else edited.plan = draft
  }
  return edited
}

/** The Operator says that the goal is reached: everything that is left counts as done. */
export function completeAll(plan: Plan, isLoopReleased: boolean): Edited {
  const draft = structuredClone(plan)
  for (const item of itemsOf(draft)) item.status = 'done'
  const refusal = breachOf(plan, draft, isLoopReleased)
  return refusal ? { plan, refusals: [`The task cannot end yet: ${refusal}.`] } : { plan: draft, refusals: [] }
}

/** Makes the named milestones active again, or the last one when none of them exists. */
export function reopen(plan: Plan, ids: string[]): Plan {
  const draft = structuredClone(plan)
  const named = draft.milestones.filter(({ id }) => ids.includes(id))
  for (const milestone of named.length > 0 ? named : draft.milestones.slice(-1)) milestone.status = 'active'
  return draft
}

function itemsOf(plan: Plan): Item[] {
  return plan.milestones.flatMap((milestone) => [milestone, ...milestone.children])
}

function apply(plan: Plan, { edit, id, text = '' }: PlanEdit): string | undefined {
  const wording = text.replace(/\s+/g, ' ').trim()
  if ((edit === 'add' || edit === 'reword') && !wording) return 'it has no text'
  if (edit === 'add') return add(plan, id, wording)
  const item = itemsOf(plan).find((candidate) => candidate.id === id)
  if (!item) return 'there is no such item'
  if (edit === 'drop') {
    plan.milestones = plan.milestones.filter((milestone) => milestone !== item)
    for (const milestone of plan.milestones) milestone.children = milestone.children.filter((child) => child !== item)
  } else if (edit === 'reword') item.text = wording
  else item.status = edit === 'start' ? 'active' : 'done'
  return undefined
}

function add(plan: Plan, parentId: string, text: string): string | undefined {
  if (parentId === '') {
    plan.milestones.push({ id: String(nextNumber(plan.milestones)), text, status: 'pending', children: [] })
    return undefined
  }
  const parent = plan.milestones.find(({ id }) => id === parentId)
  parent?.children.push({ id: `${parent.id}.${nextNumber(parent.children)}`, text, status: 'pending' })
  return parent ? undefined : 'there is no such milestone'
}

function nextNumber(siblings: Item[]): number {
  return Math.max(0, ...siblings.map(({ id }) => Number(id.split('.').at(-1)))) + 1
}

function breachOf(before: Plan, after: Plan, isLoopReleased: boolean): string | undefined {
  const isRunningLoop = (milestone: Milestone): boolean => isContinuous(milestone) && milestone.status !== 'done'
  const hasMilestone = (id: string): boolean => after.milestones.some((milestone) => milestone.id === id)
  if (after.milestones.length === 0) return 'a plan needs a milestone'
  if (after.checks.some(({ milestone }) => milestone && !hasMilestone(milestone))) return 'that milestone is required'
  if (!isLoopReleased && before.milestones.some(isRunningLoop) && !after.milestones.some(isRunningLoop)) {
    return 'a continuous loop ends only when the user releases it'
  }
  if (isComplete(after) && itemsOf(after).some(({ status }) => status !== 'done')) return 'a sub-step is still open'
  return undefined
}
