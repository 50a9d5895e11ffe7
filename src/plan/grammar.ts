import type { CheckKind } from '../trace/record.ts'
import { type Item, type ItemStatus, MARKS, type Milestone, type Plan, type PlanCheck } from './plan.ts'

const BULLET = /^([ \t]*)(?:[-*+]|\d+[.)])[ \t]+(\S.*)$/
const ITEM = /^\[([ /x!])\][ \t]*(\S.*)$/i
const CHECK = /^(?:\[.\] )?\**(verify|assert) ?(@end)?\** ?:\**[ \t]*(\S.*)$/i

/** Reads the Planner's Markdown. Only the markers count; prose between them is ignored. */
export function parsePlan(markdown: string): Plan {
  const milestones: Milestone[] = []
  const checks: PlanCheck[] = []
  for (const line of markdown.split(/\r?\n/)) {
    const [, indent, content = ''] = BULLET.exec(line.trimEnd()) ?? []
    const parent = indent ? milestones.at(-1) : undefined
    const [, kind, atEnd, claim] = CHECK.exec(content) ?? []
    const [, mark, text] = ITEM.exec(content) ?? []
    if (kind && claim) {
      const timing = parent && !atEnd ? { milestone: parent.id } : {}
      checks.push({ id: `c${checks.length + 1}`, kind: kind.toLowerCase() as CheckKind, claim, ...timing })
    } else if (mark && text && parent) {
      parent.children.push({ id: `${parent.id}.${parent.children.length + 1}`, text, status: statusOf(mark) })
    } else if (mark && text) {
      milestones.push({ id: String(milestones.length + 1), text, status: statusOf(mark), children: [] })
    }
  }
  return { milestones, checks }
}

function statusOf(mark: string): ItemStatus {
  const statuses = Object.keys(MARKS) as ItemStatus[]
  return statuses.find((status) => MARKS[status] === mark.toLowerCase()) ?? 'pending'
}

interface Rendering {
  withIds?: boolean
  /** Lines to put under a check, such as its verdict. */
  remarksOn?: (check: PlanCheck) => string[]
}

export function renderPlan(plan: Plan, { withIds, remarksOn }: Rendering = {}): string {
  const itemLine = ({ id, status, text }: Item): string => `- [${MARKS[status]}] ${withIds ? `(${id}) ` : ''}${text}`
  const checkLines = (milestone: string | undefined): string[] =>
    plan.checks
      .filter((check) => check.milestone === milestone)
      .flatMap((check) => [
        `- ${check.kind}${milestone ? '' : '@end'}: ${check.claim}`,
        ...(remarksOn?.(check) ?? []).map((remark) => `  - ${remark}`),
      ])
  const milestoneLines = plan.milestones.flatMap((milestone) => [
    itemLine(milestone),
    ...[...milestone.children.map(itemLine), ...checkLines(milestone.id)].map((line) => `  ${line}`),
  ])
  return [...milestoneLines, ...checkLines(undefined)].join('\n')
}
