import { holdsCentre } from '../screen/geometry.ts'
import { itemOf } from '../screen/layout.ts'
import { hasSlots, MOST_TEXT_SLOTS } from '../screen/pattern.ts'
import { axisOf, rowmatesOf } from '../screen/rows.ts'
import type { Element } from '../screen/screen.ts'
import type { Selector } from '../screen/selector.ts'
import { foldSpacing, labelOf } from '../screen/text.ts'
import { areNested, closest, isControl, isWithin } from '../screen/tree.ts'
import { literally } from './candidates.ts'

/** What a model says of one target. Texts may be patterns, and may hold `{parameters}`; each is empty if not given. */
export interface Pointer {
  elements: Element[]
  label: string
  /** For what is not on the screen to be pointed at. */
  id: string
  nextTo: string
}

/** No selector says what the model meant. The message tells it what to mend. */
export class NamingError extends Error {
  override readonly name = 'NamingError'
}

export function wordsOf(text: string): Selector | undefined {
  if (foldSpacing(text) === '') return undefined
  if (text.split('<or>').some((choice) => choice.split(/<text>|<words>/).length > MOST_TEXT_SLOTS + 1)) {
    throw new NamingError(`A pattern may have at most ${MOST_TEXT_SLOTS} <text> or <words> slots.`)
  }
  return hasSlots(text) ? { pattern: text } : { label: text }
}

/** The button that a badge sits on. A badge's number means nothing without it. */
export function hostOf(badge: Element): Selector | undefined {
  if (isControl(badge) || /\p{L}/u.test(labelOf(badge))) return undefined
  const host = rowmatesOf(badge).find(
    (mate) => isControl(mate) && !isWithin(badge, mate) && holdsCentre(mate.bounds, badge.bounds),
  )
  return host && labelOf(host) !== '' ? wordsOf(shapeOf(labelOf(host))) : undefined
}

export function idOf({ id }: Pointer): Selector {
  return id ? { id } : {}
}

export function shapeOf(label: string): string {
  return literally(label).replace(/[-+]?\p{Nd}+(?:[.,:' \u00a0\u202f]\p{Nd}+)*/gu, '<n>')
}

export function isAtEdge(element: Element): boolean {
  const { top, bottom, right } = (itemOf(element) ?? element).bounds
  const list = closest(element, ({ scrollable }) => scrollable)
  if (!list) return false
  return axisOf(list) === 'horizontal'
    ? right >= list.bounds.right
    : bottom >= list.bounds.bottom || top <= list.bounds.top
}

/** A button and its label are one thing to a model. */
export function isSame(a: Element, b: Element): boolean {
  return areNested(a, b) || (a.pieces?.some((piece) => isSame(piece, b)) ?? false)
}

export function isSameSet(found: Element[], cells: Element[]): boolean {
  return found.length === cells.length && cells.every((cell) => found.some((one) => isSame(one, cell)))
}

/** Each of the places, for an element that also has these words. */
export function worded(words: Selector | undefined, places: Selector[]): Selector[] {
  return places.map((place) => ({ ...words, ...place }))
}
