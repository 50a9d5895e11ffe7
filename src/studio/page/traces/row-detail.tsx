import { ImageOff } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { Picture } from '../../../core/events.ts'
import type { TraceView } from '../../protocol.ts'
import { fileUrl } from '../api.ts'
import { Choice } from '../ui/button.tsx'
import { SentenceText } from '../ui/sentence-text.tsx'
import { Facts, Plan, ProblemText, Verdict } from '../ui/step-report.tsx'
import { AttachmentView } from './attachment-view.tsx'
import { ModelCalls } from './model-calls.tsx'
import type { TraceRow } from './rows.ts'

export function RowDetail({ trace, row }: { trace: TraceView; row?: TraceRow }): ReactNode {
  const [tab, setTab] = useState('Step')
  const { attachments = [] } = trace
  const names = [...new Set(['Step', 'Model calls', 'Logcat', ...attachments.map(({ name }) => name)])]
  const attachment = attachments.find(({ name }) => name === tab)
  return (
    <div className="detail">
      <div className="line tabs">
        <Choice
          label="What to show"
          options={names.map((name) => ({ value: name, name }))}
          value={tab}
          onChange={setTab}
        />
      </div>
      {tab === 'Step' && <StepDetail trace={trace} row={row} />}
      {tab === 'Model calls' && <ModelCalls trace={trace} />}
      {attachment && <AttachmentView key={attachment.path} attachment={attachment} />}
      {tab === 'Logcat' && !attachment && (
        <p className="scroll muted">
          {trace.stop
            ? 'This trace has no logcat. A test keeps it only when it is red.'
            : 'Logcat is kept when the run ends.'}
        </p>
      )}
    </div>
  )
}

function StepDetail({ trace, row }: { trace: TraceView; row?: TraceRow }): ReactNode {
  const { step, event, before, after } = row ?? {}
  const isExplained =
    trace.crash !== undefined ||
    trace.steps.some((one) => one.kind !== 'sees' && [one, ...one.checks].some(({ problem }) => problem))
  const isCheck = step !== undefined && step.kind !== 'task' && step.kind !== 'launch'
  return (
    <div className="scroll step-detail" role="region" aria-label="Step" tabIndex={0}>
      <div className="report">
        {trace.error && !isExplained && <pre className="problem">{trace.error}</pre>}
        {trace.crash && trace.crash.message !== step?.problem?.message && <ProblemText problem={trace.crash} />}
        {row && (
          <h3>
            <SentenceText kind={row.kind} text={row.title} />
          </h3>
        )}
        {row?.error && <pre className="problem">{row.error}</pre>}
        {step && <Verdict record={step} />}
        <Facts
          facts={[
            ['Source', step?.source],
            [event?.kind === 'action' ? 'Why' : 'Details', event?.detail],
          ]}
        />
        {step?.plan && <Plan markdown={step.plan} />}
      </div>
      <div className="shots">
        {before && <Shot name={isCheck ? 'Judged screen' : step || event ? 'Before' : 'At the end'} picture={before} />}
        {after && <Shot name="After" picture={after} />}
      </div>
    </div>
  )
}

function Shot({ name, picture }: { name: string; picture: Picture }): ReactNode {
  const [lost, setLost] = useState<string>()
  return (
    <figure>
      <figcaption>{name}</figcaption>
      {'path' in picture && picture.path !== lost ? (
        <a href={fileUrl(picture.path)} target="_blank" rel="noreferrer">
          <img src={fileUrl(picture.path)} alt={name} onError={() => setLost(picture.path)} />
        </a>
      ) : (
        <p className="line muted">
          <ImageOff /> {'missing' in picture ? picture.missing : 'The picture is gone.'}
        </p>
      )}
    </figure>
  )
}
