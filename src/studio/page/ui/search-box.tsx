import type { ReactNode } from 'react'

interface Props {
  /** Also its placeholder. */
  label: string
  value: string
  onChange: (value: string) => void
}

export function SearchBox({ label, value, onChange }: Props): ReactNode {
  return (
    <input
      className="grow"
      type="search"
      aria-label={label}
      placeholder={label}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  )
}
