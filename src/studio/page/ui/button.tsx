import type { LucideIcon } from 'lucide-react'
import type { ComponentProps, ReactNode } from 'react'
import { classes } from '../format.ts'

type Props = ComponentProps<'button'>

export function Button({
  kind,
  Icon,
  children,
  ...rest
}: Props & { kind?: 'primary' | 'danger' | 'quiet'; Icon?: LucideIcon }): ReactNode {
  return (
    <button type="button" className={classes('button', kind)} {...rest}>
      {Icon && <Icon />}
      {children}
    </button>
  )
}

export function IconButton({
  label,
  Icon,
  className,
  ...rest
}: Props & { label: string; Icon: LucideIcon }): ReactNode {
  return (
    <button type="button" className={classes('icon-button', className)} aria-label={label} title={label} {...rest}>
      <Icon />
    </button>
  )
}

interface ChoiceProps<Value> {
  label: string
  options: { value: Value; name: string; Icon?: LucideIcon }[]
  value: Value
  onChange: (value: Value) => void
}

/** One of a few, side by side. */
export function Choice<Value extends string>({ label, options, value, onChange }: ChoiceProps<Value>): ReactNode {
  return (
    <div className="choice" role="group" aria-label={label}>
      {options.map(({ value: own, name, Icon }) => (
        <button key={own} type="button" aria-pressed={own === value} onClick={() => onChange(own)}>
          {Icon && <Icon />}
          {name}
        </button>
      ))}
    </div>
  )
}
