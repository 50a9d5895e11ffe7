import { CircleAlert, X } from 'lucide-react'
import { type ReactNode, useEffect, useState } from 'react'
import { IconButton } from './button.tsx'

const SHOWN_FOR = 9000

const messages = new EventTarget()

/** Tells the user why something was not done. */
export function toast(text: string): void {
  messages.dispatchEvent(new CustomEvent('message', { detail: text }))
}

export function Toasts(): ReactNode {
  const [shown, setShown] = useState<{ text: string }>()
  useEffect(() => {
    const show = (event: Event): void => setShown({ text: (event as CustomEvent<string>).detail })
    messages.addEventListener('message', show)
    return () => messages.removeEventListener('message', show)
  }, [])
  useEffect(() => {
    const timer = setTimeout(() => setShown(undefined), SHOWN_FOR)
    return () => clearTimeout(timer)
  }, [shown])
  if (!shown) return null
  return (
    <div className="toast" role="alert">
      <CircleAlert />
      <p>{shown.text}</p>
      <IconButton label="Dismiss" Icon={X} onClick={() => setShown(undefined)} />
    </div>
  )
}
