import { describeElement } from '../screen/describe.ts'
import { holdsCentre, sizeOf } from '../screen/geometry.ts'
import { isEnabled, ownerOf, rowmatesOf } from '../screen/rows.ts'
import type { Element, Screen } from '../screen/screen.ts'
import { liesOn } from '../screen/sides.ts'
import { closest, isWithin, subtreesOf } from '../screen/tree.ts'
import type { ActionRefusal } from './kind.ts'

/** The control that a sentence means by this element: itself, the only one in it or in its row, or the one right under its caption. */
export function controlFor(
  screen: Screen,
  element: Element,
  isWanted: (node: Element) => boolean,
): Element | undefined {
  const own = closest(element, isWanted)
  if (own) return own
  const isUnder = (node: Element): boolean =>
    liesOn('below', node, element) &&
    node.bounds.top - element.bounds.bottom < 1.5 * sizeOf(element.bounds).height &&
    node.bounds.left < element.bounds.right &&
    element.bounds.left < node.bounds.right &&
    // Another label in between would be its caption.
    !screen.elements.some((other) => other.text && liesOn('below', other, element) && liesOn('above', other, node))
  // A video player is one row, in which "Mute" is a button and no caption of the seek bar.
  const owner = ownerOf(element)
  const mayBeCaptioned = (node: Element): boolean => !owner || isWithin(node, owner)
  const near = [rowmatesOf(element), screen.elements.filter(isUnder)].map((nodes) => nodes.filter(mayBeCaptioned))
  const places = [subtreesOf(element.children), ...near]
  const [control, second] = places.map((nodes) => nodes.filter(isWanted)).find(({ length }) => length > 0) ?? []
  return second ? undefined : control
}

/** The same control in a later read. Its label is its value, so it is known by its kind and its place. */
export function controlAgain(screen: Screen, control: Element): Element | undefined {
  const alike = screen.elements.filter(({ className, id }) => className === control.className && id === control.id)
  const inPlace = alike.findLast(({ bounds }) => holdsCentre(bounds, control.bounds))
  return inPlace ?? (control.id && alike.length === 1 ? alike[0] : undefined)
}

/** A target of another kind counts as ambiguous, so that a model may say what else `Set` means there. */
export function whyUnusable(control: Element | undefined, kind: string): ActionRefusal | undefined {
  if (!control) {
    const message = `The target is not ${kind}, and does not have exactly one beside or under it. For a field, write Type "…" into it.`
    return { reason: 'target-ambiguous', message }
  }
  return isEnabled(control)
    ? undefined
    : { reason: 'target-disabled', message: `${describeElement(control)} is disabled.` }
}
