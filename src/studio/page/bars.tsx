import { CircleAlert, CirclePause, Play, RotateCcw } from 'lucide-react'
import type { ReactNode } from 'react'
import type { StudioState } from '../protocol.ts'
import { act } from './api.ts'
import { useStudio } from './state.ts'
import { Button } from './ui/button.tsx'

/** What needs the user, whichever view is open. */
export function Bars(): ReactNode {
  const { pause, project } = useStudio()
  return (
    <>
      {project.appProblem && <AppBar problem={project.appProblem} />}
      {pause && <PauseBar pause={pause} />}
    </>
  )
}

function AppBar({ problem }: { problem: string }): ReactNode {
  return (
    <div className="bar bad" role="alert">
      <CircleAlert />
      <span className="grow">{problem}</span>
      <Button Icon={RotateCcw} onClick={() => void act('restartApp', {})}>
        Try again
      </Button>
    </div>
  )
}

function PauseBar({ pause }: { pause: NonNullable<StudioState['pause']> }): ReactNode {
  return (
    <div className="bar warn" role="status">
      <CirclePause />
      <span className="grow clip">
        <strong>{pause.test}</strong> is paused
        {pause.place && (
          <>
            {' '}
            at <code>{pause.place}</code>
          </>
        )}
        . Try what you like on its phone.
      </span>
      <Button kind="primary" Icon={Play} onClick={() => void act('resume', { stepping: false })}>
        Resume the test
      </Button>
    </div>
  )
}
