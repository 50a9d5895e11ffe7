import { FileCode, FileText } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useAnswer } from '../api.ts'
import { linkTo } from '../route.ts'
import { useStudio } from '../state.ts'
import { Empty } from '../ui/empty.tsx'
import { Mark } from '../ui/mark.tsx'
import { SearchBox } from '../ui/search-box.tsx'
import { VirtualList } from '../ui/virtual-list.tsx'
import { SpecPane } from './spec-pane.tsx'
import './specs.css'

export function SpecsView({ file: asked }: { file?: string }): ReactNode {
  const { revision, specRun } = useStudio()
  const { answer: all, error } = useAnswer('specs', {}, revision)
  const [filter, setFilter] = useState('')
  const specs = all?.filter(({ file }) => file.toLowerCase().includes(filter.trim().toLowerCase())) ?? []
  const open = asked ?? specRun?.file ?? all?.[0]?.file
  return (
    <>
      <section className="pane" aria-label="Spec files">
        <header>
          <SearchBox label="Find a spec" value={filter} onChange={setFilter} />
        </header>
        {error && (
          <pre className="problem" role="alert">
            {error}
          </pre>
        )}
        <VirtualList
          label="Specs"
          items={specs}
          size={46}
          selected={specs.findIndex(({ file }) => file === open)}
          onSelect={({ file }) => location.replace(linkTo('specs', file))}
        >
          {({ file, isRecorded, isFlow }) => (
            <>
              {isFlow || file.endsWith('.md') ? <FileText className="muted" /> : <FileCode className="muted" />}
              <div className="grow">
                <div className="clip">{file.split('/').at(-1)}</div>
                <div className="clip muted small">
                  {[file.split('/').slice(0, -1).join('/'), isRecorded ? 'recorded' : 'no recording']
                    .filter(Boolean)
                    .join(' · ')}
                </div>
              </div>
              {specRun?.file === file && <Mark status={specRun.waitsAt ? 'paused' : specRun.status} />}
            </>
          )}
        </VirtualList>
      </section>
      <section className="pane" aria-label="Spec">
        {open ? (
          <SpecPane key={open} file={open} />
        ) : (
          all && (
            <Empty Icon={FileText} title="No specs yet">
              <p>
                Gather some steps under <a href={linkTo('build')}>Build</a>, and save them.
              </p>
            </Empty>
          )
        )}
      </section>
    </>
  )
}
