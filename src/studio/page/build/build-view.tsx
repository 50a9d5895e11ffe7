import type { ReactNode } from 'react'
import './build.css'
import { Composer } from './composer.tsx'
import { Inspector } from './inspector.tsx'
import { Steps } from './steps.tsx'

export function BuildView(): ReactNode {
  return (
    <>
      <Inspector />
      <section className="pane" aria-label="Steps">
        <Steps />
        <Composer />
      </section>
    </>
  )
}
