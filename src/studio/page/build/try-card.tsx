import { Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import type { StepRecord } from '../../../trace/record.ts'
import { act } from '../api.ts'
import { count, durationOf } from '../format.ts'
import { useDevice, useStudio } from '../state.ts'
import { Button } from '../ui/button.tsx'
import { Mark, statusOf } from '../ui/mark.tsx'
import { SentenceText } from '../ui/sentence-text.tsx'
import { StepReport } from '../ui/step-report.tsx'
import { InstructionBox, StopButton } from '../ui/turn-controls.tsx'

/** The sentence that runs now, with its plan and its steps as they come; and then its verdict. */
export function TryCard(): ReactNode {
  const { latest, draft, project, pause, specRun } = useStudio()
  const queue = useDevice()?.queue ?? []
  const own = queue.find(({ from }) => from === 'Studio')
  const ahead =
    pause || specRun?.waitsAt ? undefined : queue.find(({ from, isRunning }) => isRunning && from !== 'Studio')
  const other = ahead ?? (latest?.isRunning ? undefined : own)
  if (other) {
    return (
      <div className="try-card" role="status">
        <div className="line">
          <Mark status="running" />
          <span className="grow clip">
            {ahead && <span className="muted">{ahead.from}: </span>}
            <SentenceText text={other.title} />
          </span>
          {ahead && own && <span className="tag">Yours is next</span>}
          <StopButton turn={other} />
        </div>
      </div>
    )
  }
  if (!latest || (draft.saved && !latest.isRunning)) return null
  const { kind, sentence, record, isRunning } = latest
  const status = statusOf(record, isRunning)
  const mayBeAdded = !isRunning && status !== 'passed' && !draft.steps.some((step) => step.sentence === sentence)
  return (
    <div className="try-card" role="status" aria-label="Latest try" data-status={status}>
      <div className="line">
        <Mark status={status} />
        <span className="grow">
          <SentenceText kind={kind} text={sentence} />
        </span>
        {isRunning
          ? own && <StopButton turn={own} />
          : record && <span className="muted nowrap">{costOf(record)}</span>}
      </div>
      {record && <StepReport record={record} isRunning={isRunning} />}
      {record?.problem?.reason === 'no-model' && !project.model && (
        <p className="muted">
          Free sentences need a model. Set <code>ANTHROPIC_API_KEY</code>, <code>GEMINI_API_KEY</code> or{' '}
          <code>OPENAI_API_KEY</code>, and start Studio again. The sentences that the screen and the box offer need
          none.
        </p>
      )}
      {isRunning && own && <InstructionBox turn={own} />}
      {mayBeAdded && (
        <Button kind="quiet" Icon={Plus} onClick={() => void act('addStep', { kind, sentence })}>
          Add it anyway
        </Button>
      )}
    </div>
  )
}

function costOf(record: StepRecord): string {
  return `${durationOf(record)}${record.modelCalls > 0 ? ` · ${count(record.modelCalls, 'model call')}` : ''}`
}
