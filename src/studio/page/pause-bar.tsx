import { CirclePause, Play } from 'lucide-react'
import type { ReactNode } from 'react'
import { act } from './api.ts'
import { useStudio } from './state.ts'
import { Button } from './ui/button.tsx'

export function PauseBar(): ReactNode {
  const { pause } = useStudio()
  if (!pause) return null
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
