import { SendHorizontal, Square } from 'lucide-react'
import { type FormEvent, type ReactNode, useState } from 'react'
import type { TurnView } from '../../protocol.ts'
import { act } from '../api.ts'
import { Button, IconButton } from './button.tsx'

export function StopButton({ turn }: { turn: TurnView }): ReactNode {
  return (
    <Button kind="danger" Icon={Square} onClick={() => void act('stop', { id: turn.id })}>
      {turn.isRunning ? 'Stop' : 'Cancel'}
    </Button>
  )
}

/** Tells a running task something, which its model reads at its next turn. */
export function InstructionBox({ turn }: { turn: TurnView }): ReactNode {
  const [text, setText] = useState('')
  if (!turn.takesInstructions) return null
  const send = (event: FormEvent): void => {
    event.preventDefault()
    void act('instruct', { id: turn.id, text })
    setText('')
  }
  return (
    <form className="line" onSubmit={send}>
      <input
        className="grow"
        aria-label="Instruction"
        placeholder="Give the task an instruction"
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <IconButton type="submit" label="Send the instruction" Icon={SendHorizontal} disabled={text.trim() === ''} />
    </form>
  )
}
