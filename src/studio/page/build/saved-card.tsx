import { ListPlus, Play } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Saved } from '../../protocol.ts'
import { act } from '../api.ts'
import { linkTo } from '../route.ts'
import { useStudio } from '../state.ts'
import { Button } from '../ui/button.tsx'
import { Mark } from '../ui/mark.tsx'

export function SavedCard({ saved }: { saved: Saved }): ReactNode {
  const { draft, project, pause } = useStudio()
  const { file, also, notes } = saved
  const run = (): void => {
    location.hash = linkTo('specs', file)
    void act('runSpec', { file })
  }
  const beginAnother = (): void => {
    void act('removeSteps', { ids: draft.steps.map(({ id }) => id) })
    if (project.app && !pause) void act('restartApp', {})
  }
  return (
    <div className="saved" role="status" aria-label="Saved">
      <h3 className="line">
        <Mark status="passed" /> Passed, and saved
      </h3>
      <ul>
        {[file, ...also].map((written) => (
          <li key={written}>
            <code>{written}</code>
          </li>
        ))}
      </ul>
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
      <p className="muted">
        From now on it runs with <code>npx {project.runner}</code>.
      </p>
      <div className="line">
        {!pause && (
          <Button kind="primary" Icon={Play} onClick={run}>
            Run the spec
          </Button>
        )}
        <Button Icon={ListPlus} onClick={beginAnother}>
          Begin another
        </Button>
      </div>
    </div>
  )
}
