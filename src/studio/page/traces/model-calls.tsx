import type { ReactNode } from 'react'
import { withChecks } from '../../../trace/explain.ts'
import type { TraceView } from '../../protocol.ts'
import { count, durationOf } from '../format.ts'
import { SentenceText } from '../ui/sentence-text.tsx'

/** A long answer is kept only in part, and is then no JSON. */
function indented(answer: string): string {
  try {
    return JSON.stringify(JSON.parse(answer), undefined, 2)
  } catch {
    return answer
  }
}

export function ModelCalls({ trace: { steps, usage } }: { trace: TraceView }): ReactNode {
  const asking = withChecks(steps).filter(({ modelCalls }) => modelCalls > 0)
  if (asking.length === 0 && !usage?.modelCalls) return <p className="scroll muted">No model was called.</p>
  const purposes = Object.entries(usage?.byPurpose ?? {}).map(([purpose, calls]) => `${calls} ${purpose}`)
  return (
    <div className="scroll report" role="region" aria-label="Model calls">
      {usage && (
        <p className="muted">
          {count(usage.modelCalls, 'call')} ({purposes.join(', ')}), {count(usage.inputTokens, 'token')} in and{' '}
          {usage.outputTokens.toLocaleString('en')} out
        </p>
      )}
      {asking.map(({ kind, sentence, modelCalls, calls = [] }, index) => (
        <article key={index} className="card">
          <header>
            <h3 className="grow">
              <SentenceText kind={kind} text={sentence} />
            </h3>
            <span className="muted nowrap">{count(modelCalls, 'call')}</span>
          </header>
          {calls.map((call, place) => (
            <details key={place}>
              <summary>
                {call.purpose}{' '}
                <span className="muted">
                  {call.role} · {durationOf(call)} · {count(call.inputTokens + call.outputTokens, 'token')}
                </span>
              </summary>
              <pre>{indented(call.answer)}</pre>
            </details>
          ))}
        </article>
      ))}
    </div>
  )
}
