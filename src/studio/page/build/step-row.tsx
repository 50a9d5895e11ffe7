import { useSortable } from '@dnd-kit/sortable'
import { GripVertical, Play, X } from 'lucide-react'
import { type FormEvent, type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react'
import type { StepView } from '../../protocol.ts'
import { act } from '../api.ts'
import { classes } from '../format.ts'
import { IconButton } from '../ui/button.tsx'
import { Mark, statusOf } from '../ui/mark.tsx'
import { SentenceText } from '../ui/sentence-text.tsx'

interface Props {
  step: StepView
  isLocked: boolean
  onMove: (by: -1 | 1) => void
}

export function StepRow({ step, isLocked, onMove }: Props): ReactNode {
  const { id, kind, sentence, record, isRunning } = step
  const { setNodeRef, setActivatorNodeRef, attributes, listeners, transform, transition, isDragging } = useSortable({
    id,
  })
  const [text, setText] = useState<string>()
  const shown = useRef<HTMLButtonElement>(null)
  const returnsFocus = useRef(false)
  useEffect(() => {
    if (text === undefined && returnsFocus.current) shown.current?.focus()
    returnsFocus.current = false
  }, [text])

  // It is edited as a line of a Markdown spec, so its keyword can be changed too.
  const keep = (): void => {
    if (text?.trim() && !returnsFocus.current) void act('editStep', { id, kind: 'task', sentence: text })
    setText(undefined)
  }
  const leave = (): void => {
    returnsFocus.current = true
    setText(undefined)
  }
  const submit = (event: FormEvent): void => {
    event.preventDefault()
    keep()
    leave()
  }
  const moveByKey = (event: KeyboardEvent): void => {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return
    event.preventDefault()
    onMove(event.key === 'ArrowUp' ? -1 : 1)
  }
  return (
    <li
      ref={setNodeRef}
      className={classes('step', isDragging && 'dragged')}
      style={{ translate: `0 ${transform?.y ?? 0}px`, transition: transition?.replace('transform', 'translate') }}
    >
      <IconButton
        ref={setActivatorNodeRef}
        className="grip"
        label="Move"
        Icon={GripVertical}
        {...attributes}
        {...listeners}
        onKeyDown={moveByKey}
      />
      <Mark status={statusOf(record, isRunning)} />
      {text === undefined ? (
        <button
          ref={shown}
          type="button"
          className="text grow"
          title="Edit"
          disabled={isLocked}
          onClick={() => setText(kind === 'task' ? sentence : `${kind}: ${sentence}`)}
        >
          <SentenceText kind={kind} text={sentence} />
        </button>
      ) : (
        <form className="grow" onSubmit={submit}>
          <input
            aria-label="Step"
            autoFocus
            spellCheck={false}
            value={text}
            onChange={({ target }) => setText(target.value)}
            onBlur={keep}
            onKeyDown={({ key }) => key === 'Escape' && leave()}
          />
        </form>
      )}
      {record && record.source !== 'literal' && <span className="tag">{record.source}</span>}
      <IconButton
        label="Run this step"
        Icon={Play}
        disabled={isLocked}
        onClick={() => void act('runSteps', { only: id })}
      />
      <IconButton label="Remove" Icon={X} disabled={isLocked} onClick={() => void act('removeSteps', { ids: [id] })} />
    </li>
  )
}
