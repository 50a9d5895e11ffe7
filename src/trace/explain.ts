import type { Picture, TraceEvent } from '../core/events.ts'
import type { Outcome, Problem, StepRecord } from './record.ts'

const WORST_FIRST: Outcome[] = ['failed', 'broken', 'inconclusive', 'unchecked']
const TRIED_LINES = 12

export function worstOf(outcomes: Outcome[]): Outcome {
  return WORST_FIRST.find((outcome) => outcomes.includes(outcome)) ?? 'passed'
}

/** The steps, each followed by the checks that came with it. */
export function withChecks(steps: StepRecord[]): StepRecord[] {
  return steps.flatMap((step) => [step, ...step.checks])
}

/** A step's outcome together with those of its checks. */
export function outcomeOf(step: StepRecord): Outcome {
  return worstOf([step.outcome, ...step.checks.map(outcomeOf)])
}

/** For an attempt's `crash`, which may also say that the phone could not be asked about one. */
export function outcomeOfLateProblem({ reason }: Problem): 'failed' | 'broken' {
  return reason === 'device-fault' ? 'broken' : 'failed'
}

/** Says why a step did not pass, in the one layout that every report uses. */
export function explain(step: StepRecord): string {
  const { problem, picture } = step
  const compared = step.events.filter(({ kind }) => kind === 'comparison')
  const tried = step.events.filter(({ kind }) => kind !== 'comparison')
  const rows: [string, string | undefined][] = [
    ['Why', problem && `${problem.message} (${problem.reason})`],
    ['Expected', problem?.expected],
    ['Seen', problem?.seen],
    ['Tried', foldRepeats(tried).slice(-TRIED_LINES).join('\n')],
    ['Screenshot', picture && placeOf(picture)],
    ['Compared', compared.map((event) => `${event.title}: ${event.picture && placeOf(event.picture)}`).join('\n')],
    ['Next', problem?.hint],
    ['App stack', problem?.stack],
  ]
  const body = rows.flatMap(([name, value]) =>
    value ? [`${name}:`.padEnd(12) + value.replaceAll('\n', `\n${' '.repeat(12)}`)] : [],
  )
  return [`${step.kind} ${step.outcome}: ${step.sentence}`, '', ...body].join('\n')
}

function placeOf(picture: Picture): string {
  return 'path' in picture ? picture.path : `none: ${picture.missing}`
}

function foldRepeats(events: TraceEvent[]): string[] {
  const runs: { title: string; times: number }[] = []
  for (const { title } of events) {
    const last = runs.at(-1)
    if (last?.title === title) last.times += 1
    else runs.push({ title, times: 1 })
  }
  return runs.map(({ title, times }) => (times > 1 ? `${title} (${times} times)` : title))
}
