// Targets that are named by their size, or by what they hold.
import { sizeOf } from './geometry.ts'
import type { Element } from './screen.ts'
import type { Selector, TargetSize } from './selector.ts'
import { ancestorsOf } from './tree.ts'

/** By how much of its height a square's width may be off. */
const SQUARE_WITHIN = 0.03

export function keepByStructure(
  elements: Element[],
  { size, child, holds = [] }: Selector,
  find: (other: Selector) => Element[],
): Element[] {
  const holders = holds.map((other) => new Set(find(other).flatMap((one) => ancestorsOf(one))))
  if (child) holders.push(new Set(find(child).flatMap(({ parent }) => parent ?? [])))
  return elements.filter((element) => (!size || hasSize(element, size)) && holders.every((all) => all.has(element)))
}

export function hasSize({ bounds }: Element, { width, height, tolerance = 0, isSquare }: TargetSize): boolean {
  const own = sizeOf(bounds)
  const isNear = (length: number, wanted = length): boolean => Math.abs(length - wanted) <= tolerance
  const isOblong = Math.abs(1 - own.width / own.height) >= SQUARE_WITHIN
  return isNear(own.width, width) && isNear(own.height, height) && !(isSquare && isOblong)
}

/** What follows a target's name in a sentence. */
export function describeStructure(
  { size = {}, child, holds = [] }: Selector,
  describe: (other: Selector) => string,
): string[] {
  const give = size.tolerance ? ` give or take ${size.tolerance}` : ''
  return [
    size.width !== undefined && `that is ${size.width} pixels wide${give}`,
    size.height !== undefined && `that is ${size.height} pixels high${give}`,
    size.isSquare && 'that is square',
    child && `with the child (${describe(child)})`,
    ...holds.map((other) => `that holds (${describe(other)})`),
  ].filter((words) => typeof words === 'string')
}
