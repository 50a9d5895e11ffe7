// An id stays the same when what stands around its value gives that value another meaning.
import { isPeer } from '../../screen/anchors.ts'
import { findAll } from '../../screen/find.ts'
import { holdsCentre, sizeOf } from '../../screen/geometry.ts'
import { isName } from '../../screen/names.ts'
import { rowmatesOf } from '../../screen/rows.ts'
import type { Element, Screen } from '../../screen/screen.ts'
import type { Selector } from '../../screen/selector.ts'
import { labelOf } from '../../screen/text.ts'
import { isControl, sharesLine } from '../../screen/tree.ts'
import { kindOf } from './shown-values.ts'

const CENTS = /^[.,]?\d\d$/

/** What else stands on the line of an amount that was read: a sale price, say, or its own cents in smaller type. */
export function amountsBeside(read: Element[]): Element[] {
  const isMoney = ({ text }: Element): boolean => kindOf(text) === 'money'
  const beside = read.filter(isMoney).flatMap((amount) => {
    const isItsCents = ({ text, bounds }: Element): boolean =>
      CENTS.test(text) && Math.abs(bounds.left - amount.bounds.right) < sizeOf(amount.bounds).height / 4
    return [...rowmatesOf(amount), ...(amount.parent?.children ?? [])].filter(
      (other) => other.role === 'text' && (isMoney(other) || isItsCents(other)) && sharesLine(amount, other),
    )
  })
  return [...new Set(beside)].filter((other) => !read.includes(other))
}

/** The labels in a value's row that could say whose value it is. */
export function namesBeside(value: Element): Element[] {
  return rowmatesOf(value).filter((mate) => isName(labelOf(mate)) && !/\d/.test(labelOf(mate)))
}

/** A toolbar is one row, but a badge in it belongs to the button that it sits on, not to the named one beside that. */
export function otherHostOf(screen: Screen, badge: Element, named: Selector): Element | undefined {
  const isUnder = ({ bounds }: Element): boolean => holdsCentre(bounds, badge.bounds)
  const anchors = findAll(screen, named)
  if (isControl(badge) || anchors.some(isUnder)) return undefined
  return rowmatesOf(badge).find(
    (mate) => isControl(mate) && isUnder(mate) && anchors.some((anchor) => isPeer(anchor, mate)),
  )
}
