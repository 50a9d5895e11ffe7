import type { CheckKind } from '../trace/record.ts'

export const MARKS = { pending: ' ', active: '/', done: 'x', blocked: '!' } as const
export type ItemStatus = keyof typeof MARKS

export interface Item {
  /** `2` for a milestone, `2.1` for its first sub-step. It never changes, whatever is added or dropped. */
  id: string
  text: string
  status: ItemStatus
}

export interface Milestone extends Item {
  children: Item[]
}

export interface PlanCheck {
  id: string
  kind: CheckKind
  claim: string
  /** The milestone at whose completion it is judged; absent for a check that is judged at the end. */
  milestone?: string
}

export interface Plan {
  milestones: Milestone[]
  checks: readonly PlanCheck[]
}

export function planOfOne(text: string): Plan {
  return { milestones: [{ id: '1', text, status: 'pending', children: [] }], checks: [] }
}

export function isLoop({ text }: Item): boolean {
  return /\[loop(?::\s*continuous)?\]/i.test(text)
}

/** It ends only when the user releases it. */
export function isContinuous({ text }: Item): boolean {
  return /\[loop:\s*continuous\]/i.test(text)
}

export function currentMilestone({ milestones }: Plan): Milestone | undefined {
  return milestones.find(({ status }) => status === 'active') ?? milestones.find(({ status }) => status !== 'done')
}

export function isComplete(plan: Plan): boolean {
  return plan.milestones.every(({ status }) => status === 'done')
}
