import { useVirtualizer } from '@tanstack/react-virtual'
import { type KeyboardEvent, type ReactNode, useEffect, useId, useRef } from 'react'
import { classes } from '../format.ts'

interface Props<Item> {
  label: string
  items: Item[]
  /** Of each item, in pixels along the list. */
  size: number
  horizontal?: boolean
  className?: string
  /** An index, or -1. */
  selected: number
  onSelect: (item: Item, index: number) => void
  onHover?: (item: Item | undefined) => void
  children: (item: Item) => ReactNode
}

/** A list box of any length, which renders only what is in view. The arrow keys, Home and End move through it. */
export function VirtualList<Item>(props: Props<Item>): ReactNode {
  const { label, items, size, horizontal = false, className, selected, onSelect, onHover, children } = props
  const id = useId()
  const scroller = useRef<HTMLDivElement>(null)
  const list = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => size,
    horizontal,
    overscan: 6,
    useFlushSync: false,
  })
  useEffect(() => {
    if (selected >= 0) list.scrollToIndex(selected)
  }, [list, selected])

  const onKeyDown = (event: KeyboardEvent): void => {
    const [back, on] = horizontal ? ['ArrowLeft', 'ArrowRight'] : ['ArrowUp', 'ArrowDown']
    const index = { [back]: selected - 1, [on]: selected + 1, Home: 0, End: items.length - 1 }[event.key]
    if (index === undefined) return
    event.preventDefault()
    const item = items[index]
    if (item !== undefined) onSelect(item, index)
  }
  const [length, offset] = horizontal ? ['width', 'left'] : ['height', 'top']
  return (
    <div
      ref={scroller}
      className={classes('virtual-list', horizontal && 'horizontal', className)}
      role="listbox"
      tabIndex={0}
      aria-label={label}
      aria-orientation={horizontal ? 'horizontal' : 'vertical'}
      aria-activedescendant={selected >= 0 ? `${id}-${selected}` : undefined}
      onKeyDown={onKeyDown}
      onPointerLeave={() => onHover?.(undefined)}
    >
      <div style={{ [length]: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ index, start }) => {
          const item = items[index] as Item
          return (
            <div
              key={index}
              id={`${id}-${index}`}
              role="option"
              aria-selected={index === selected}
              aria-setsize={items.length}
              aria-posinset={index + 1}
              style={{ [length]: size, [offset]: start }}
              onClick={() => onSelect(item, index)}
              onPointerEnter={() => onHover?.(item)}
            >
              {children(item)}
            </div>
          )
        })}
      </div>
    </div>
  )
}
