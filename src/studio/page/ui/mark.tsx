import {
  Circle,
  CircleAlert,
  CircleCheck,
  CircleHelp,
  CircleMinus,
  CirclePause,
  CircleX,
  LoaderCircle,
} from 'lucide-react'
import type { ReactNode } from 'react'
import { outcomeOf } from '../../../trace/explain.ts'
import type { StepRecord } from '../../../trace/record.ts'

const MARKS = {
  passed: CircleCheck,
  failed: CircleX,
  broken: CircleAlert,
  inconclusive: CircleHelp,
  unchecked: CircleMinus,
  skipped: CircleMinus,
  stopped: CircleMinus,
  running: LoaderCircle,
  paused: CirclePause,
  'not run': Circle,
}

export type Status = keyof typeof MARKS

export function statusOf(record: StepRecord | undefined, isRunning = false): Status {
  if (isRunning) return 'running'
  if (record?.problem?.reason === 'stopped') return 'stopped'
  return record ? outcomeOf(record) : 'not run'
}

/** Each status has a shape of its own, so that none is told by colour alone. */
export function Mark({ status }: { status: Status }): ReactNode {
  const Icon = MARKS[status]
  return (
    <span className="mark" data-status={status} role="img" aria-label={status} title={status}>
      <Icon />
    </span>
  )
}
