import { inputOf } from './fields.ts'
import { checkableOf, isEnabled, selectionOf } from './rows.ts'
import type { Element, Screen } from './screen.ts'
import type { TargetState } from './selector.ts'
import { closest, isControl } from './tree.ts'

/** A label has the state of its control. What has no switch is neither on nor off, and OCR reads no state. */
export function hasState(screen: Screen, element: Element, state: TargetState): boolean {
  if (element.ocr) return false
  const checkable = checkableOf(element)
  const field = element.role === 'input' ? element : inputOf(screen, element)
  const control = closest(element, isControl) ?? field ?? checkable ?? element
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
    case 'not focused':
      return (element.focused || control.focused) === (state === 'focused')
    case 'empty':
    case 'not empty':
      return field !== undefined && (field.text === '') === (state === 'empty')
  }
}
