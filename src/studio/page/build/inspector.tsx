import {
  CircleDot,
  Image,
  type LucideIcon,
  MousePointerClick,
  PinOff,
  RectangleHorizontal,
  SlidersHorizontal,
  Square,
  SquareCheck,
  TextCursorInput,
  ToggleRight,
  Type,
} from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { encloses } from '../../../screen/geometry.ts'
import type { ElementView } from '../../protocol.ts'
import { usePointing } from '../phone/pointing.tsx'
import { IconButton } from '../ui/button.tsx'
import { Empty } from '../ui/empty.tsx'
import { VirtualList } from '../ui/virtual-list.tsx'
import { Offers } from './offers.tsx'
import { SearchBox } from '../ui/search-box.tsx'

const ROLE_ICONS: Record<string, LucideIcon> = {
  button: RectangleHorizontal,
  text: Type,
  input: TextCursorInput,
  switch: ToggleRight,
  checkbox: SquareCheck,
  radio: CircleDot,
  slider: SlidersHorizontal,
  image: Image,
}

function isTextOf(control: ElementView | undefined, { label, id, bounds }: ElementView): boolean {
  return control?.isControl === true && control.label === label && id === '' && encloses(control.bounds, bounds)
}

/** The sentences for the chosen element, and every element as a list, which is how a keyboard points. */
export function Inspector(): ReactNode {
  const { frame, chosen, isPinned, choose, hover } = usePointing()
  const [filter, setFilter] = useState('')
  const wanted = filter.trim().toLowerCase()
  const elements = (frame?.elements ?? [])
    .filter(({ label, id }) => `${label} #${id}`.toLowerCase().includes(wanted))
    .sort((a, b) => a.index - b.index)
    // A control's own text would only repeat it.
    .filter((one, place, all) => one === chosen || one.isControl || !isTextOf(all[place - 1], one))
  return (
    <section className="pane inspector" aria-label="Elements">
      <header>
        <h2 className="grow clip">{chosen ? <bdi>{chosen.label || chosen.id || 'No label'}</bdi> : 'Element'}</h2>
        {chosen && <span className="tag">{chosen.role}</span>}
        {isPinned && (
          <IconButton label="Follow the pointer again" Icon={PinOff} onClick={() => choose(chosen, false)} />
        )}
      </header>
      <div className="offers">
        {chosen && frame ? (
          <Offers key={`${chosen.index} ${chosen.id} ${chosen.label}`} element={chosen} read={frame.read} />
        ) : (
          <Empty Icon={MousePointerClick} title="Point at the screen">
            <p>Rest on an element to get sentences that name it. A right click keeps it chosen.</p>
          </Empty>
        )}
      </div>
      <div className="filter">
        <SearchBox label="Find an element" value={filter} onChange={setFilter} />
      </div>
      <VirtualList
        label="On this screen"
        items={elements}
        size={30}
        selected={chosen ? elements.indexOf(chosen) : -1}
        onSelect={(element) => choose(element, true)}
        onHover={hover}
      >
        {({ role, label, id }) => {
          const Icon = ROLE_ICONS[role] ?? Square
          return (
            <>
              <Icon className="muted" aria-label={role} />
              <bdi className="grow clip">{label || <span className="muted">No label</span>}</bdi>
              {id && <code className="muted clip">#{id}</code>}
            </>
          )
        }}
      </VirtualList>
    </section>
  )
}
