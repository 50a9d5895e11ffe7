import { FileQuestion, Play, StepForward } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { SpecRunView } from '../../protocol.ts'
import { act, useAnswer } from '../api.ts'
import { count } from '../format.ts'
import { useStudio } from '../state.ts'
import { Button, Choice } from '../ui/button.tsx'
import { Empty } from '../ui/empty.tsx'
import { Mark } from '../ui/mark.tsx'
import { StopButton } from '../ui/turn-controls.tsx'
import { TestCard } from './test-card.tsx'

const TABS = [
  { value: 'tests' as const, name: 'Tests' },
  { value: 'source' as const, name: 'Source' },
  { value: 'output' as const, name: 'Output' },
]

export function SpecPane({ file }: { file: string }): ReactNode {
  const { specRun, revision, devices } = useStudio()
  const { answer: spec, error } = useAnswer('spec', { file }, revision)
  const [tab, setTab] = useState<(typeof TABS)[number]['value']>('tests')
  if (error) return <Empty Icon={FileQuestion} title={error} />
  if (!spec) return null
  const run = specRun?.file === file ? specRun : undefined
  const isBusy = specRun?.status === 'running'
  const turn = run && devices.flatMap(({ queue }) => queue).find(({ title }) => title === file)
  const names = [...new Set([...spec.tests, ...(run?.tests ?? [])].map(({ name }) => name))]
  return (
    <>
      <header>
        <h2 className="grow clip">{file.split('/').at(-1)}</h2>
        {run?.waitsAt && (
          <>
            <Button kind="primary" Icon={StepForward} onClick={() => void act('resume', { stepping: true })}>
              Next step
            </Button>
            <Button Icon={Play} onClick={() => void act('resume', { stepping: false })}>
              Resume
            </Button>
          </>
        )}
        {turn ? (
          <StopButton turn={turn} />
        ) : (
          <>
            <Button Icon={StepForward} disabled={isBusy} onClick={() => void act('runSpec', { file, stepping: true })}>
              Step through
            </Button>
            <Button kind="primary" Icon={Play} disabled={isBusy} onClick={() => void act('runSpec', { file })}>
              Run
            </Button>
          </>
        )}
      </header>
      <div className="line tabs">
        <Choice label="What to show" options={TABS} value={tab} onChange={setTab} />
        {run && (
          <span className="line" role="status" aria-label="Result">
            <Mark status={run.waitsAt ? 'paused' : run.status} /> {summaryOf(run)}
          </span>
        )}
      </div>
      <div className="scroll tests">
        {tab === 'source' && <pre>{spec.source}</pre>}
        {tab === 'output' &&
          (run?.output ? <pre>{run.output}</pre> : <p className="muted">What the test runner prints shows here.</p>)}
        {tab === 'tests' && (
          <>
            {[spec.problem, run?.error].map(
              (problem) =>
                problem && (
                  <pre key={problem} className="problem" role="alert">
                    {problem}
                  </pre>
                ),
            )}
            {names.map((name) => (
              <TestCard
                key={name}
                file={file}
                name={name}
                written={spec.tests.find((test) => test.name === name)?.steps}
                run={run}
              />
            ))}
            {names.length === 0 && !spec.problem && !run && (
              <p className="muted">This spec is code, so its tests show here once it runs.</p>
            )}
          </>
        )}
      </div>
    </>
  )
}

function summaryOf({ status, waitsAt, tests }: SpecRunView): string {
  if (waitsAt) return 'Paused'
  if (status === 'running') return tests.length > 0 ? 'Running' : 'Starting'
  if (status === 'stopped') return 'Stopped'
  const passed = tests.filter((test) => test.status === 'passed').length
  return status === 'passed'
    ? `${count(passed, 'test')} passed`
    : `Not passed${tests.length > 0 ? `: ${tests.length - passed} of ${tests.length}` : ''}`
}
