import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'

/** Stands where there is nothing to show, and says what to do. */
export function Empty({ Icon, title, children }: { Icon: LucideIcon; title: string; children?: ReactNode }): ReactNode {
  return (
    <div className="empty">
      <Icon />
      <h3>{title}</h3>
      {children}
    </div>
  )
}
