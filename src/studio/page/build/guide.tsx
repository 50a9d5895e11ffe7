import type { ReactNode } from 'react'
import { useStudio } from '../state.ts'

/** The way to a first spec. It shows the whole way at the start, and then only what comes next. */
export function Guide(): ReactNode {
  const { draft, project, pause } = useStudio()
  const { steps } = draft
  const { isDemo } = project
  const restarts = project.app && !pause ? 'Restart the app with the button above the phone, as a test would. ' : ''
  const firstMove = isDemo
    ? 'Tap, swipe and type on the phone: open the Backpack, say.'
    : `${restarts}Tap, swipe and type on the phone.`
  const stages = [
    {
      title: 'Use the app',
      text: `${firstMove} Each action becomes a step.`,
    },
    {
      title: 'Add a check',
      text: `Point at something that must be there${isDemo ? ', such as the price' : ''}, and choose a sentence under Check.`,
    },
    { title: 'Save', text: 'Studio runs the steps once more, and writes a spec that passes with no model.' },
  ]
  const last = steps.at(-1)
  const next = !last ? 0 : last.kind === 'task' ? 1 : 2
  return (
    <ol className="guide" aria-label="What to do">
      {stages.map(
        ({ title, text }, index) =>
          (!last || index === next) && (
            <li key={title} aria-current={index === next ? 'step' : undefined}>
              <span className="number">{index + 1}</span>
              <div>
                <h3>{title}</h3>
                <p className="muted">{text}</p>
              </div>
            </li>
          ),
      )}
    </ol>
  )
}
