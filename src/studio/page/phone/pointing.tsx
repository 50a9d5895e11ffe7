import { createContext, type ReactNode, useContext, useState } from 'react'
import type { ElementView, Frame } from '../../protocol.ts'
import { useStudio } from '../state.ts'
import { useFrame } from './use-frame.ts'

/** What the live screen and the panes beside it share. */
interface Pointing {
  frame?: Frame
  /** Under the pointer. */
  hovered?: ElementView
  hover: (element: ElementView | undefined) => void
  /** The one whose sentences are offered. */
  chosen?: ElementView
  /** A pinned element stays chosen while the pointer moves on. */
  isPinned: boolean
  choose: (element: ElementView | undefined, isPinned: boolean) => void
  /** Set while the box for typing is open. With no field, the text goes to the phone's cursor. */
  typing?: { field?: ElementView; text: string }
  type: (typing: Pointing['typing']) => void
  /** Whether what passes is added to the steps. */
  keeps: boolean
  setKeeps: (keeps: boolean) => void
}

const PointingContext = createContext<Pointing | undefined>(undefined)

export function PointingProvider({ children }: { children: ReactNode }): ReactNode {
  const frame = useFrame(useStudio().selected)
  const [hovered, hover] = useState<ElementView>()
  const [choice, setChoice] = useState<{ element?: ElementView; isPinned: boolean }>({ isPinned: false })
  const [typing, type] = useState<Pointing['typing']>()
  const [keeps, setKeeps] = useState(true)
  const chosen = findAgain(frame, choice.element)
  const pointing: Pointing = {
    frame,
    hovered: findAgain(frame, hovered),
    hover,
    chosen,
    isPinned: chosen !== undefined && choice.isPinned,
    choose: (element, isPinned) => setChoice({ element, isPinned }),
    typing,
    type,
    keeps,
    setKeeps,
  }
  return <PointingContext value={pointing}>{children}</PointingContext>
}

export function usePointing(): Pointing {
  const pointing = useContext(PointingContext)
  if (!pointing) throw new Error('There is no live screen here.')
  return pointing
}

/** The element of an earlier frame in this one. It may have moved, as when the keyboard comes up. */
export function findAgain(frame: Frame | undefined, old: ElementView | undefined): ElementView | undefined {
  const alike =
    frame?.elements.filter(({ role, id, label }) => role === old?.role && id === old.id && label === old.label) ?? []
  return alike.length === 1
    ? alike[0]
    : alike.find(({ bounds }) => bounds.top === old?.bounds.top && bounds.left === old.bounds.left)
}
