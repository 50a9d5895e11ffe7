import { closestCenter, DndContext, type DragEndEvent, PointerSensor, useSensor, useSensors } from '@dnd-kit/core'
import { SortableContext, verticalListSortingStrategy } from '@dnd-kit/sortable'
import { Braces, Play, Save, Trash2, Undo2 } from 'lucide-react'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { act } from '../api.ts'
import { useStudio } from '../state.ts'
import { Button, IconButton } from '../ui/button.tsx'
import { Guide } from './guide.tsx'
import { SaveDialog } from './save-dialog.tsx'
import { SavedCard } from './saved-card.tsx'
import { StepRow } from './step-row.tsx'
import { ValuesDialog } from './values-dialog.tsx'

const ACCESSIBILITY = { screenReaderInstructions: { draggable: 'The up and down arrow keys move this step.' } }

export function Steps(): ReactNode {
  const { draft, project } = useStudio()
  const { steps, isRunning, clearsData, saved } = draft
  const [dialog, setDialog] = useState<'save' | 'values'>()
  const sensors = useSensors(useSensor(PointerSensor))
  const end = useRef<HTMLDivElement>(null)
  useEffect(() => {
    end.current?.scrollIntoView({ block: 'nearest' })
  }, [steps.length, saved?.file])

  const ids = steps.map(({ id }) => id)
  const move = (id: number, to: number): void => {
    if (!isRunning && ids[to] !== undefined && ids[to] !== id) void act('moveStep', { id, to })
  }
  const drop = ({ active, over }: DragEndEvent): void => move(Number(active.id), ids.indexOf(Number(over?.id)))
  const isIdle = steps.length > 0 && !isRunning
  const close = (): void => setDialog(undefined)
  return (
    <>
      <header>
        <h2 className="grow">Steps</h2>
        <IconButton
          label="Undo"
          Icon={Undo2}
          disabled={isRunning || !draft.canUndo}
          onClick={() => void act('undo', {})}
        />
        <IconButton
          label="Remove all steps"
          Icon={Trash2}
          disabled={!isIdle}
          onClick={() => void act('removeSteps', { ids })}
        />
        <IconButton label="Values" Icon={Braces} onClick={() => setDialog('values')} />
        <Button Icon={Play} disabled={!isIdle} onClick={() => void act('runSteps', {})}>
          Run all
        </Button>
        <Button kind="primary" Icon={Save} disabled={!isIdle} onClick={() => setDialog('save')}>
          Save
        </Button>
      </header>
      <div className="steps">
        {project.app && steps.length > 0 && (
          <label className="line muted start">
            <input
              type="checkbox"
              checked={clearsData}
              disabled={isRunning}
              onChange={({ target }) => void act('setClearsData', { clearsData: target.checked })}
            />
            Start with the app's data cleared
          </label>
        )}
        <DndContext sensors={sensors} collisionDetection={closestCenter} accessibility={ACCESSIBILITY} onDragEnd={drop}>
          <SortableContext items={ids} strategy={verticalListSortingStrategy} disabled={isRunning}>
            <ol aria-label="Steps">
              {steps.map((step, index) => (
                <StepRow key={step.id} step={step} isLocked={isRunning} onMove={(by) => move(step.id, index + by)} />
              ))}
            </ol>
          </SortableContext>
        </DndContext>
        {saved ? <SavedCard saved={saved} /> : !isRunning && <Guide />}
        <div ref={end} />
      </div>
      {dialog === 'save' && <SaveDialog onClose={close} />}
      {dialog === 'values' && <ValuesDialog onClose={close} />}
    </>
  )
}
