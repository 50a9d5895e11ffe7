import { Disc, Play, StepForward } from 'lucide-react'
import type { ReactNode } from 'react'
import type { DraftSentence, SpecRunView } from '../../protocol.ts'
import { act } from '../api.ts'
import { durationOf } from '../format.ts'
import { useStudio } from '../state.ts'
import { IconButton } from '../ui/button.tsx'
import { Mark, statusOf } from '../ui/mark.tsx'
import { SentenceText } from '../ui/sentence-text.tsx'
import { StepReport } from '../ui/step-report.tsx'

interface Props {
  file: string
  name: string
  /** The steps as a Markdown spec lists them. */
  written?: DraftSentence[]
  run?: SpecRunView
}

export function TestCard({ file, name, written = [], run }: Props): ReactNode {
  const isBusy = useStudio().specRun?.status === 'running'
  const result = run?.tests.find((test) => test.name === name)
  const done = result?.steps ?? []
  const waitsAt = run?.waitsAt?.test === name ? run.waitsAt.step : undefined
  const start = (how: { stepping?: boolean; recordAgain?: number }): void =>
    void act('runSpec', { file, test: name, ...how })
  const isExplained = done.some(({ record }) => record && statusOf(record) !== 'passed')
  return (
    <article className="card" aria-label={name}>
      <header>
        <Mark status={waitsAt === undefined ? (result?.status ?? 'not run') : 'paused'} />
        <h3 className="grow">{name}</h3>
        <IconButton
          label="Step through this test"
          Icon={StepForward}
          disabled={isBusy}
          onClick={() => start({ stepping: true })}
        />
        <IconButton label="Run this test" Icon={Play} disabled={isBusy} onClick={() => start({})} />
      </header>
      <ol>
        {Array.from({ length: Math.max(written.length, done.length) }, (_, index) => {
          const { record, sentence } = done[index] ?? {}
          const isRunning = result?.status === 'running' && index < done.length && !record
          const status = index === waitsAt ? 'paused' : statusOf(record, isRunning)
          return (
            <li key={index} aria-current={index === waitsAt ? 'step' : undefined}>
              <div className="line">
                <Mark status={status} />
                <span className="grow">
                  <SentenceText
                    kind={written[index]?.kind ?? record?.kind}
                    text={written[index]?.sentence ?? record?.sentence ?? sentence ?? ''}
                  />
                </span>
                {record && record.source !== 'literal' && <span className="tag">{record.source}</span>}
                {record && <span className="muted small nowrap">{durationOf(record)}</span>}
                <IconButton
                  label="Record this step again"
                  Icon={Disc}
                  disabled={isBusy}
                  onClick={() => start({ recordAgain: index })}
                />
              </div>
              {record && status !== 'passed' && <StepReport record={record} />}
            </li>
          )
        })}
      </ol>
      {!isExplained &&
        result?.errors.map((error) => (
          <pre key={error} className="problem">
            {error}
          </pre>
        ))}
    </article>
  )
}
