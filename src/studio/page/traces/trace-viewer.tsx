import { CornerDownRight, FileQuestion } from 'lucide-react'
import { type ReactNode, useEffect, useMemo, useState } from 'react'
import type { TraceSummary } from '../../protocol.ts'
import { fileUrl, useAnswer } from '../api.ts'
import { count, durationOf } from '../format.ts'
import { Empty } from '../ui/empty.tsx'
import { Mark, type Status } from '../ui/mark.tsx'
import { SentenceText } from '../ui/sentence-text.tsx'
import { VirtualList } from '../ui/virtual-list.tsx'
import { RowDetail } from './row-detail.tsx'
import { rowsOf } from './rows.ts'

/** A picture that scrolls past in less time than this is never fetched. */
const PASSING = 250

export function statusOfTrace({ status, outcome = 'broken' }: TraceSummary): Status {
  return status === 'running' ? status : status === 'cancelled' ? 'stopped' : outcome
}

export function TraceViewer({ id, revision }: { id: string; revision: unknown }): ReactNode {
  const { answer: trace, error } = useAnswer('trace', { id }, revision)
  const rows = useMemo(() => (trace ? rowsOf(trace) : []), [trace])
  const frames = useMemo(
    () =>
      rows.flatMap(({ own, title, status }, index) =>
        own && 'path' in own ? [{ path: own.path, title, status, index }] : [],
      ),
    [rows],
  )
  const [chosen, setChosen] = useState<number>()
  if (error)
    return (
      <Empty Icon={FileQuestion} title="This trace cannot be opened">
        <p>{error}</p>
      </Empty>
    )
  if (!trace) return null

  // A red trace opens on its failure.
  const selected =
    chosen ??
    Math.max(
      0,
      rows.findIndex(({ step }) => step?.problem && step.kind !== 'sees'),
    )
  const { device, usage } = trace
  const facts = [
    trace.from,
    device?.serial,
    trace.stop && durationOf(trace),
    usage && count(usage.modelCalls, 'model call'),
  ]
  return (
    <section className="pane viewer" aria-label="Trace">
      <header>
        <Mark status={statusOfTrace(trace)} />
        <h2 className="grow clip">{trace.title}</h2>
        <span className="muted clip">{facts.filter(Boolean).join(' · ')}</span>
      </header>
      {frames.length > 0 && (
        <VirtualList
          label="Filmstrip"
          className="filmstrip"
          horizontal
          items={frames}
          size={56}
          selected={frames.findIndex(({ index }) => index >= selected)}
          onSelect={({ index }) => setChosen(index)}
        >
          {({ path, title, status }) => <Thumbnail key={path} {...{ path, title, status }} />}
        </VirtualList>
      )}
      <div className="body">
        <VirtualList
          label="Steps of the trace"
          items={rows}
          size={32}
          selected={selected}
          onSelect={(_, index) => setChosen(index)}
        >
          {(row) => (
            <>
              <span className="line" style={{ marginLeft: row.depth * 14 }}>
                {row.status ? <Mark status={row.status} /> : <CornerDownRight className="muted" />}
              </span>
              <span className="grow clip" title={row.title}>
                <SentenceText kind={row.kind} text={row.title} />
              </span>
              {row.stop > row.start && <span className="muted small nowrap">{durationOf(row)}</span>}
            </>
          )}
        </VirtualList>
        <RowDetail trace={trace} row={rows[selected]} />
      </div>
    </section>
  )
}

function Thumbnail({ path, title, status }: { path: string; title: string; status?: Status }): ReactNode {
  const [hasStayed, setStayed] = useState(false)
  useEffect(() => {
    const timer = setTimeout(() => setStayed(true), PASSING)
    return () => clearTimeout(timer)
  }, [])
  if (!hasStayed) return <div className="unloaded" />
  return <img src={fileUrl(path)} alt={title} title={title} data-status={status} decoding="async" />
}
