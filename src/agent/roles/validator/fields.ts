// Finding a text field again while it is being filled.
import { isSameRect, sizeOf } from '../../../screen/geometry.ts'
import { identify } from '../../../screen/identify.ts'
import { isOnScreen, markScreen } from '../../../screen/mark.ts'
import { locateOne } from '../../../screen/match.ts'
import { mentions } from '../../../screen/occurrence.ts'
import type { Element, Screen } from '../../../screen/screen.ts'
import { foldText } from '../../../screen/text.ts'
import { linesOf, webViewOf } from '../../../screen/tree.ts'
import { significant } from './formats.ts'

/** A box holds one digit of a code, or one group of a card number. */
const LONGEST_BOX = 4

export type Finder = (screen: Screen) => Element | undefined

export interface FieldOnScreen {
  screen: Screen
  field: Element
}

export function focusedField(screen: Screen): Element | undefined {
  return screen.elements.findLast(({ role, focused }) => role === 'input' && focused)
}

export function finderFor(before: Screen, field: Element): Finder {
  const selector = identify(before, field, 'type')
  const mark = markScreen(before)
  const boxIndex = boxesAround(before, field).indexOf(field)
  return (screen) => {
    const named = locateOne(screen, selector, 'type')
    if (named) return named
    // Filling a field can take away the hint that named it. But the next page may have another field in the same place.
    if (!isOnScreen(screen, mark)) return undefined
    const alike = screen.elements.filter(
      ({ role, id, password, hint }) =>
        role === 'input' && id === field.id && password === field.password && ['', field.hint].includes(hint),
    )
    const inPlace = alike.find(({ bounds }) => isSameRect(bounds, field.bounds))
    const focused = alike.find((other) => other.focused)
    const boxes = focused ? boxesAround(screen, focused) : []
    // The focus moves from box to box.
    return inPlace ?? (boxes.length > 1 ? boxes[boxIndex] : focused)
  }
}

/** The boxes over which one value is spread, in its order. For any other field, that field alone. */
export function boxesAround(screen: Screen, field: Element): Element[] {
  const { width } = sizeOf(field.bounds)
  const isBox = field.maxLength ? field.maxLength <= LONGEST_BOX : width < screen.size.width / 5
  if (!isBox) return [field]
  const alike = screen.elements.filter(
    ({ role, maxLength, bounds }) =>
      role === 'input' && maxLength === field.maxLength && Math.abs(sizeOf(bounds).width - width) <= width * 0.2,
  )
  const line = linesOf(alike).find((members) => members.includes(field)) ?? [field]
  // Digits run from the left on most right-to-left pages too, and the tree has them in the order that they run.
  return alike.filter((box) => line.includes(box))
}

/** The field and the boxes after it. */
export function boxesFrom(screen: Screen, field: Element): Element[] {
  const boxes = boxesAround(screen, field)
  return boxes.slice(boxes.indexOf(field))
}

/** How many characters the field and the boxes after it can hold. */
export function capacityFrom(screen: Screen, field: Element): number {
  return boxesFrom(screen, field).length * (field.maxLength ?? Infinity)
}

export function textOf(boxes: Element[]): string {
  return boxes.map(({ text }) => text).join('')
}

/** A native field that stands alone. Its own text says whether it took what was typed. */
export function isPlainField(screen: Screen, field: Element): boolean {
  return field.role === 'input' && !webViewOf(field) && boxesAround(screen, field).length === 1
}

/** Whether a plain field that was typed into is still in its place, with the focus and with a text. */
export function keepsText(before: Screen, field: Element, after: Screen): boolean {
  const now = finderFor(before, field)(after)
  return isPlainField(before, field) && now?.focused === true && now.text !== '' && isSameRect(now.bounds, field.bounds)
}

/** How many labels outside fields are this very text. */
export function timesShown(screen: Screen, text: string): number {
  const wanted = foldText(text)
  return screen.elements.filter(
    (element) => element.role !== 'input' && [element.text, element.description].map(foldText).includes(wanted),
  ).length
}

/** How many elements, fields among them, have this text as a whole part of theirs. */
export function timesMentioned(screen: Screen, text: string): number {
  return screen.elements.filter((element) => [element.text, element.description].some((own) => mentions(own, text)))
    .length
}

/** How often the elements' texts, read one after another, have the letters and digits of this text. */
export function timesSpelled(elements: Element[], text: string): number {
  const wanted = significant(text)
  return wanted === '' ? 0 : significant(textOf(elements)).split(wanted).length - 1
}
