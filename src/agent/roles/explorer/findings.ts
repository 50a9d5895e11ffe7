import { areaOf, centreOf, distance, type Point, type Rect } from '../../../screen/geometry.ts'
import { elementAt, tapPoint } from '../../../screen/hit.ts'
import type { ReadText } from '../../../screen/pictures/ocr.ts'
import type { Element, Role, Screen } from '../../../screen/screen.ts'

/** Something on the screen that may be what is sought. */
export interface Finding {
  label: string
  point: Point
  /** The node that is this very thing. A canvas that merely lies under the point is not. */
  element?: Element
  /** What to outline. */
  bounds: Rect
  source: 'text search' | 'hit test' | 'detector' | 'OCR' | 'colour' | 'memory'
}

const LABEL_LENGTH = 120
/** Half a fingertip, as a share of the screen's short side. */
const REACH = 0.04
/** Of the screen's area. */
const CONTROL_AT_MOST = 0.08
const ALIKE_ALL_OVER: Role[] = ['input', 'switch', 'checkbox', 'radio']

/** Undefined when the element is covered. */
export function findingOfElement(screen: Screen, element: Element, label: string): Finding | undefined {
  const tap = tapPoint(screen, element)
  if (!('point' in tap)) return undefined
  return { label: shorten(label), point: tap.point, element, bounds: element.bounds, source: 'text search' }
}

export function findingOfText(screen: Screen, { text, bounds }: ReadText): Finding {
  return { ...findingAt(screen, centreOf(bounds), text, 'OCR'), bounds }
}

export function findingAt(screen: Screen, point: Point, label: string, source: Finding['source']): Finding {
  const reach = reachOn(screen)
  const bounds = { left: point.x - reach, top: point.y - reach, right: point.x + reach, bottom: point.y + reach }
  const element = elementAt(screen, point)
  const finding = { label: shorten(label), point, bounds, source }
  return element && standsFor(element, point, screen) ? { ...finding, element } : finding
}

/** Whether a tap on the element does what a tap on the point does. On a map, a slider or a drawn keypad it does not. */
function standsFor(element: Element, point: Point, screen: Screen): boolean {
  if (areaOf(element.bounds) > CONTROL_AT_MOST * screen.size.width * screen.size.height) return false
  if (ALIKE_ALL_OVER.includes(element.role) || (element.role === 'button' && element.text !== '')) return true
  const isFingerSized = areaOf(element.bounds) <= (5 * reachOn(screen)) ** 2
  return (isFingerSized || element.text !== '') && distance(centreOf(element.bounds), point) <= 1.5 * reachOn(screen)
}

/** Adds the findings that are not there yet, so that each thing is listed once, as it was first found. */
export function withNew(known: Finding[], found: Finding[], screen: Screen): Finding[] {
  const all = [...known]
  for (const finding of found) {
    if (!all.some((other) => isSame(other, finding, screen))) all.push(finding)
  }
  return all
}

export function isSame(a: Finding, b: Finding, screen: Screen): boolean {
  return a.element && b.element ? a.element === b.element : distance(a.point, b.point) < reachOn(screen) / 4
}

function reachOn({ size }: Screen): number {
  return REACH * Math.min(size.width, size.height)
}

export function shorten(label: string, length = LABEL_LENGTH): string {
  const letters = Array.from(label.replace(/\s+/g, ' ').trim())
  return letters.length > length ? `${letters.slice(0, length).join('')}…` : letters.join('')
}
