import { describeEvent, type Picture, type TraceEvent } from '../../../core/events.ts'
import type { StepRecord } from '../../../trace/record.ts'
import type { TraceView } from '../../protocol.ts'
import { type Status, statusOf } from '../ui/mark.tsx'

/** One line of a trace: a step, something that happened in it, or a command that the test sent itself. */
export interface TraceRow {
  title: string
  kind?: StepRecord['kind']
  depth: number
  status?: Status
  start: number
  stop: number
  step?: StepRecord
  event?: TraceEvent
  error?: string
  /** The picture that this very row took. */
  own?: Picture
  /** With the target boxed. For a check, the screen that was judged. */
  before?: Picture
  after?: Picture
}

export function rowsOf({ steps, commands = [], picture: last, status, stop: end = 0 }: TraceView): TraceRow[] {
  const sent = commands.map(({ title, times, error, start, stop }): TraceRow[] => [
    {
      title: times > 1 ? `${title} (${times} times)` : title,
      depth: 0,
      status: error ? 'broken' : undefined,
      error,
      start,
      stop,
    },
  ])
  const groups = [...steps.map((step) => rowsOfStep(step, 0)), ...sent]
  const rows = groups.sort(([a], [b]) => (a?.start ?? 0) - (b?.start ?? 0)).flat()
  if (last) rows.push({ title: 'The last screen', depth: 0, start: end, stop: end, own: last, before: last })
  const underWay = rows.findLast(({ step }) => step === steps.at(-1))
  if (status === 'running' && underWay?.status === 'unchecked' && !underWay.step?.problem) underWay.status = 'running'

  // What an action led to is the next picture that anything took. A task that stopped took its own last of all.
  const shots = rows
    .flatMap(({ own, event, stop, start }) => (own ? [{ own, at: event ? start : stop }] : []))
    .sort((a, b) => a.at - b.at)
  for (const row of rows) {
    const isAction = row.event ? row.event.kind === 'action' : row.kind === 'task' || row.kind === 'launch'
    if (!isAction) continue
    const doneAt = row.event ? row.start : (row.step?.events.at(-1)?.start ?? row.start)
    row.after = shots.find(({ own, at }) => at >= doneAt && own !== row.before && !isOwnAction(row, own))?.own
  }
  return rows
}

function isOwnAction({ event, step }: TraceRow, picture: Picture): boolean {
  return !event && step?.events.some((one) => one.picture === picture) === true
}

function rowsOfStep(step: StepRecord, depth: number): TraceRow[] {
  const { sentence: title, kind, start, stop, picture, events, checks } = step
  const isTask = kind === 'task' || kind === 'launch'
  const before = isTask ? events.find((event) => event.picture)?.picture : picture
  const row: TraceRow = { title, kind, depth, status: statusOf(step), start, stop, step, own: picture, before }
  const [only, second] = events
  // A literal sentence of one action would be told twice.
  if (only?.kind === 'action' && !second && step.source === 'literal' && !picture) {
    return [{ ...row, event: only, own: only.picture }, ...checks.flatMap((check) => rowsOfStep(check, depth + 1))]
  }
  const inner = events.map(
    (event): TraceRow => ({
      title: describeEvent(event),
      depth: depth + 1,
      start: event.start,
      stop: event.stop,
      event,
      own: event.picture,
      before: event.picture,
    }),
  )
  return [row, ...inner, ...checks.flatMap((check) => rowsOfStep(check, depth + 1))]
}
