import { EyeOff } from 'lucide-react'
import {
  type CSSProperties,
  type KeyboardEvent,
  type MouseEvent,
  type PointerEvent,
  type ReactNode,
  useEffect,
  useRef,
  type WheelEvent,
} from 'react'
import { areaOf, distance, holdsPoint, type Point, type Rect } from '../../../screen/geometry.ts'
import type { ElementView, Frame, Gesture } from '../../protocol.ts'
import { act } from '../api.ts'
import { classes } from '../format.ts'
import { useRoute } from '../route.ts'
import { Empty } from '../ui/empty.tsx'
import { usePointing } from './pointing.tsx'

const LONG_PRESS = 600
/** The pointer must rest this long on an element to choose it, so that it can cross others on its way to the sentences. */
const REST = 160
/** As a share of the screen's width. */
const SHORTEST_SWIPE = 0.06

/** The phone's picture. With `isPicking`, a click pins an element instead of tapping it. */
export function Screen({ serial, frame, isPicking }: { serial: string; frame: Frame; isPicking: boolean }): ReactNode {
  const { hovered, hover, chosen, isPinned, choose, type, keeps } = usePointing()
  const { view } = useRoute()
  const press = useRef<{ at: Point; time: number; read: number }>(undefined)
  const rest = useRef<number>(undefined)
  const isScrolling = useRef(false)
  useEffect(() => () => clearTimeout(rest.current), [])
  const { width, height } = frame.size

  const pointOf = ({ currentTarget, clientX, clientY }: MouseEvent): Point => {
    const box = currentTarget.getBoundingClientRect()
    return {
      x: Math.round(((clientX - box.left) / box.width) * width),
      y: Math.round(((clientY - box.top) / box.height) * height),
    }
  }
  const send = (gesture: Gesture, read = frame.read): Promise<unknown> => act('gesture', { read, gesture, keep: keeps })
  const startTyping = (text: string): void =>
    type({ field: frame.elements.find(({ isFocused, role }) => isFocused && role === 'input'), text })

  const onPointerMove = (event: PointerEvent): void => {
    const element = elementAt(frame, pointOf(event))
    hover(element)
    clearTimeout(rest.current)
    if (element && !isPinned) rest.current = window.setTimeout(() => choose(element, false), REST)
  }
  const onPointerLeave = (): void => {
    clearTimeout(rest.current)
    hover(undefined)
  }
  const pin = (event: MouseEvent): void => {
    event.preventDefault()
    clearTimeout(rest.current)
    choose(elementAt(frame, pointOf(event)), true)
  }
  const onPointerDown = (event: PointerEvent): void => {
    if (event.button !== 0 || event.ctrlKey) return
    if (isPicking || event.shiftKey) return pin(event)
    event.currentTarget.setPointerCapture(event.pointerId)
    press.current = { at: pointOf(event), time: event.timeStamp, read: frame.read }
  }
  const onPointerUp = (event: PointerEvent): void => {
    if (!press.current) return
    const { at, time, read } = press.current
    press.current = undefined
    const to = pointOf(event)
    if (distance(at, to) > width * SHORTEST_SWIPE) return void send({ is: 'swipe', from: at, to }, read)
    if (frame.keyboard && holdsPoint(frame.keyboard, at)) return startTyping('')
    const is = event.timeStamp - time > LONG_PRESS ? 'longPress' : 'tap'
    const field = elementAt(frame, at)
    type(is === 'tap' && field?.role === 'input' ? { field, text: '' } : undefined)
    void send({ is, at }, read)
  }
  // A wheel sends many events for one flick.
  const onWheel = (event: WheelEvent): void => {
    if (isScrolling.current || Math.abs(event.deltaY) < 10) return
    isScrolling.current = true
    const from = pointOf(event)
    const to = { x: from.x, y: from.y - (Math.sign(event.deltaY) * height) / 3 }
    void send({ is: 'swipe', from, to }).finally(() => (isScrolling.current = false))
  }
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Escape') choose(undefined, false)
    if (event.key.length !== 1 || event.ctrlKey || event.metaKey) return
    event.preventDefault()
    startTyping(event.key)
  }

  const placeOf = ({ left, top, right, bottom }: Rect): CSSProperties => ({
    left: `${(100 * left) / width}%`,
    top: `${(100 * top) / height}%`,
    width: `${(100 * (right - left)) / width}%`,
    height: `${(100 * (bottom - top)) / height}%`,
  })
  return (
    <div
      className={classes('screen', isPicking && 'picking')}
      style={{ '--ratio': width / height } as CSSProperties}
      role="application"
      aria-label="The phone's screen"
      tabIndex={0}
      onContextMenu={pin}
      onPaste={({ clipboardData }) => startTyping(clipboardData.getData('text'))}
      {...{ onPointerMove, onPointerLeave, onPointerDown, onPointerUp, onWheel, onKeyDown }}
    >
      {frame.picture ? (
        <img src={`picture?serial=${encodeURIComponent(serial)}&number=${frame.picture}`} alt="" draggable={false} />
      ) : (
        <Empty Icon={EyeOff} title="The app forbids screenshots">
          <p>Its elements can still be chosen from the list.</p>
        </Empty>
      )}
      {chosen && view === 'build' && <div className="outline chosen" style={placeOf(chosen.bounds)} />}
      {hovered && <div className="outline" style={placeOf(hovered.bounds)} />}
    </div>
  )
}

/** The smallest at the point, so that a price can be chosen apart from its row. */
function elementAt({ elements, keyboard }: Frame, point: Point): ElementView | undefined {
  if (keyboard && holdsPoint(keyboard, point)) return undefined
  return elements
    .filter(({ bounds }) => holdsPoint(bounds, point))
    .reduce<ElementView | undefined>(
      (best, one) => (best && areaOf(best.bounds) < areaOf(one.bounds) ? best : one),
      undefined,
    )
}
