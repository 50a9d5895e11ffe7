import { inputOf } from './fields.ts'
import { areaOf } from './geometry.ts'
import { checkableOf, isEnabled, selectionOf } from './rows.ts'
import type { Element, Screen } from './screen.ts'
import type { TargetState } from './selector.ts'
import { hasLabel } from './text.ts'
import { closest, isControl, isWithin, subtreesOf } from './tree.ts'

/** A clickable box of several parts that takes more than this share of the screen is a page, not a button. */
const LARGEST_CONTROL = 1 / 3

/** The control that the element is, lies in or labels. A page may take taps too, to put the keyboard away, and is no label's control. */
export function controlOf(screen: Screen, element: Element): Element | undefined {
  const isPage = ({ bounds, children }: Element): boolean =>
    areaOf(bounds) > screen.size.width * screen.size.height * LARGEST_CONTROL &&
    subtreesOf(children).filter((node) => hasLabel(node) || isControl(node)).length > 1
  const around = closest(element, isControl)
  return around && (around === element || !isPage(around)) ? around : (inputOf(screen, element) ?? checkableOf(element))
}

/** A label has the state of its control. What has no switch is neither on nor off, and OCR reads no state. */
export function hasState(screen: Screen, element: Element, state: TargetState): boolean {
  if (element.ocr) return false
  const checkable = checkableOf(element)
  const field = element.role === 'input' ? element : inputOf(screen, element)
  const control = controlOf(screen, element) ?? element
  switch (state) {
    case 'enabled':
    case 'disabled':
      return (isEnabled(element) && isEnabled(control)) === (state === 'enabled')
    case 'on':
    case 'off':
      return checkable?.checked === (state === 'on')
    case 'selected':
    case 'not selected':
      return (checkable ? checkable.checked : selectionOf(element) !== undefined) === (state === 'selected')
    case 'focused':
    case 'not focused': {
      const isFieldFocused = field?.focused === true && isWithin(field, control)
      return (element.focused || control.focused || isFieldFocused) === (state === 'focused')
    }
    case 'empty':
    case 'not empty':
      return field !== undefined && (field.text === '') === (state === 'empty')
  }
}

/** Plain text is always enabled, so a title must not answer for a disabled button of its name. */
export function keepByState(screen: Screen, elements: Element[], state: TargetState): Element[] {
  const isOfControl = (element: Element): boolean => !isEnabled(element) || controlOf(screen, element) !== undefined
  const controls = state === 'enabled' ? elements.filter(isOfControl) : []
  return (controls.length > 0 ? controls : elements).filter((element) => hasState(screen, element, state))
}
