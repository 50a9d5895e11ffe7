import { Film } from 'lucide-react'
import { type ReactNode, useEffect, useState } from 'react'
import { useAnswer } from '../api.ts'
import { timeOf } from '../format.ts'
import { linkTo } from '../route.ts'
import { useStudio } from '../state.ts'
import { Empty } from '../ui/empty.tsx'
import { Mark } from '../ui/mark.tsx'
import { SearchBox } from '../ui/search-box.tsx'
import { VirtualList } from '../ui/virtual-list.tsx'
import { statusOfTrace, TraceViewer } from './trace-viewer.tsx'
import './traces.css'

/** Other processes write traces too, and tell no one. */
const LOOK_EVERY = 2000

export function TracesView({ id }: { id?: string }): ReactNode {
  const { revision } = useStudio()
  const [looks, setLooks] = useState(0)
  useEffect(() => {
    const timer = setInterval(() => setLooks((earlier) => earlier + 1), LOOK_EVERY)
    return () => clearInterval(timer)
  }, [])
  const { answer: all } = useAnswer('traces', {}, `${revision} ${looks}`)
  const newest = all?.[0]?.id
  useEffect(() => {
    if (!id && newest) location.replace(linkTo('traces', newest))
  }, [id, newest])
  const [filter, setFilter] = useState('')
  const wanted = filter.trim().toLowerCase()
  const traces =
    all?.filter((trace) => `${trace.title} ${trace.from} ${statusOfTrace(trace)}`.toLowerCase().includes(wanted)) ?? []

  if (all?.length === 0) {
    return (
      <Empty Icon={Film} title="No traces yet">
        <p>Each test, each task from the command line or MCP, and what you try here leaves one.</p>
      </Empty>
    )
  }
  const status = all?.find((trace) => trace.id === id)?.status
  return (
    <div className="traces">
      <section className="pane" aria-label="Runs">
        <header>
          <SearchBox label="Find a trace" value={filter} onChange={setFilter} />
        </header>
        <VirtualList
          label="Traces"
          items={traces}
          size={48}
          selected={traces.findIndex((trace) => trace.id === id)}
          onSelect={(trace) => location.replace(linkTo('traces', trace.id))}
        >
          {(trace) => (
            <>
              <Mark status={statusOfTrace(trace)} />
              <div className="grow">
                <div className="clip">{trace.title}</div>
                <div className="clip muted small">{[timeOf(trace.start), trace.from].filter(Boolean).join(' · ')}</div>
              </div>
            </>
          )}
        </VirtualList>
      </section>
      {id && all && <TraceViewer key={id} id={id} revision={status === 'running' ? `${revision} ${looks}` : status} />}
    </div>
  )
}
