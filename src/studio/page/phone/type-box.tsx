import { CornerDownLeft, Lock, X } from 'lucide-react'
import type { FormEvent, ReactNode } from 'react'
import { act } from '../api.ts'
import { IconButton } from '../ui/button.tsx'
import { toast } from '../ui/toasts.tsx'
import { findAgain, usePointing } from './pointing.tsx'

/** Gathers a field's whole text, so that it becomes one step. */
export function TypeBox(): ReactNode {
  const { frame, typing, type, keeps } = usePointing()
  if (!typing || !frame) return null
  const { field, text } = typing
  const send = (event: FormEvent): void => {
    event.preventDefault()
    // A tap on a search box may have opened a page with a field of its own.
    const now = findAgain(frame, field) ?? frame.elements.find(({ isFocused, role }) => isFocused && role === 'input')
    if (field && !now) return toast('That field has left the screen.')
    type(undefined)
    void act('gesture', { read: frame.read, gesture: { is: 'type', text, into: now?.index }, keep: keeps })
  }
  return (
    <form className="type-box" onSubmit={send} onKeyDown={({ key }) => key === 'Escape' && type(undefined)}>
      <label htmlFor="typed" className="clip">
        {field ? `Type into ${field.label || 'the field'}` : 'Type at the cursor'}
      </label>
      <div className="line">
        <input
          id="typed"
          key={field?.index}
          className="grow"
          type={field?.isPassword ? 'password' : 'text'}
          autoFocus
          autoComplete="off"
          value={text}
          onChange={({ target }) => type({ field, text: target.value })}
        />
        <IconButton type="submit" label="Type it" Icon={CornerDownLeft} disabled={text === ''} />
        <IconButton label="Type nothing" Icon={X} onClick={() => type(undefined)} />
      </div>
      {field?.isPassword && (
        <p className="line muted">
          <Lock /> It becomes a secret, and is never saved.
        </p>
      )}
    </form>
  )
}
