import { CornerDownRight } from 'lucide-react'
import type { ReactNode } from 'react'
import { describeEvent } from '../../../core/events.ts'
import type { Problem, StepRecord } from '../../../trace/record.ts'
import { Mark, statusOf } from './mark.tsx'
import { SentenceText } from './sentence-text.tsx'

/** A step's plan, what it did and its verdict, as far as they are known. */
export function StepReport({ record, isRunning = false }: { record: StepRecord; isRunning?: boolean }): ReactNode {
  const events = record.events.filter(({ title }) => title !== record.sentence)
  return (
    <div className="report">
      {record.plan && <Plan markdown={record.plan} />}
      {events.length > 0 && (
        <ol className="events" aria-label="What it did">
          {events.map((event, index) => (
            <li key={index}>
              <CornerDownRight />
              <div>
                <SentenceText text={describeEvent(event)} />
                {event.detail && <p className="muted">{event.detail}</p>}
              </div>
            </li>
          ))}
        </ol>
      )}
      {!isRunning && <Verdict record={record} />}
      {!isRunning &&
        record.checks.map((check, index) => (
          <div key={index} className="report">
            <div className="line">
              <Mark status={statusOf(check)} />
              <SentenceText kind={check.kind} text={check.sentence} />
            </div>
            <Verdict record={check} />
          </div>
        ))}
    </div>
  )
}

export function Verdict({ record }: { record: StepRecord }): ReactNode {
  const { problem, evidence, needsModel } = record
  if (problem?.reason === 'stopped') return <p className="muted">It was stopped.</p>
  if (problem) return <ProblemText problem={problem} />
  return (
    <Facts
      facts={[
        ['Seen', evidence],
        ['Needs a model', needsModel],
      ]}
    />
  )
}

export function ProblemText({ problem }: { problem: Problem }): ReactNode {
  const { message, expected, seen, hint, stack } = problem
  return (
    <div className="problem">
      <p>{message}</p>
      <Facts
        facts={[
          ['Expected', expected],
          ['Seen', seen],
          ['Next', hint],
        ]}
      />
      {stack && <pre>{stack}</pre>}
    </div>
  )
}

/** Those with no value are left out. */
export function Facts({ facts }: { facts: [name: string, value: string | undefined][] }): ReactNode {
  const known = facts.filter(([, value]) => value)
  if (known.length === 0) return null
  return (
    <dl className="facts">
      {known.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  )
}

const PLAN_ITEM = /^(\s*)- (?:\[(.)\] )?(.*)$/

export function Plan({ markdown }: { markdown: string }): ReactNode {
  const lines = markdown.split('\n').filter((line) => line.trim() !== '')
  return (
    <ul className="plan" aria-label="Plan">
      {lines.map((line, index) => {
        const [, indent = '', box, text = line] = PLAN_ITEM.exec(line) ?? []
        return (
          <li key={index} className="line" style={{ paddingLeft: indent.length * 11 }}>
            {box && <Mark status={box === 'x' ? 'passed' : box === '!' ? 'broken' : 'not run'} />}
            <span className={box ? undefined : 'muted'}>{text}</span>
          </li>
        )
      })}
    </ul>
  )
}
