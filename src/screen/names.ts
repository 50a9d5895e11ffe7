import { cached } from './cached.ts'
import { sizeOf } from './geometry.ts'
import type { Element } from './screen.ts'
import { foldText, hasLabel, withLines } from './text.ts'
import { isControl } from './tree.ts'

/** The id of the text that names a row. */
export const TITLE_ID = /(^|_)(title|name)$|[a-z](Title|Name)$/

const PRICE = /\p{Sc}|\d[.,]\d\d(?!\d)|\b(USD|EUR|GBP|CHF|INR|JPY)\b/u
const LONGEST_PHRASE = 48
/** A whole number and the word after it, whose ending may change with the number. */
const COUNT = String.raw`\p{Nd}[\p{Nd},.]{0,12}\+? ?(\p{L}{1,3})[\p{L}\p{M}]*`
/** Set apart from the name, as in "Cart, 2 items" and "Inbox (3)". */
const BADGE = new RegExp(String.raw`(?<=[^\p{Nd}][,،、，] ?)${COUNT}|\(\p{Nd}+\+?\)$`, 'gu')
const COUNT_IN_PHRASE = new RegExp(String.raw`(?<=^| )${COUNT}`, 'u')
const LARGE_AND_NOT_ROUND = /\d[,.]?\d[1-9] /
/** A switch that is no wider than this many times its height has no room for a label. */
const WIDEST_BARE_SWITCH = 3

/** Words that say what a thing is, rather than an amount that will be another one tomorrow. */
export function isName(label: string): boolean {
  return /\p{L}{2}|\p{Lo}/u.test(label) && !PRICE.test(label)
}

/** The folded label with its count blanked: "Cart, 1 item" and "Cart, 2 items" give the same. */
export function withoutCounts(label: string): string {
  return foldText(label).replace(hasBadge(label) ? BADGE : COUNT_IN_PHRASE, '#$1')
}

export function hasBadge(label: string): boolean {
  return foldText(label).search(BADGE) >= 0
}

/**
 * Whether the element is still the same one with another count in its label. "Snooze 5 minutes" is built like "Show 5
 * results", so a count within a phrase may vary only where an id says what the element is, or where the number is not one
 * that an app would offer as a choice.
 */
export function isCountedPhrase(label: string, hasId: boolean): boolean {
  const rest = withoutCounts(label).replace(/#\p{L}*/gu, '')
  const isOneCount = (hasId ? /\p{Nd}/u : LARGE_AND_NOT_ROUND).test(label) && !/\p{Nd}/u.test(rest)
  return (hasBadge(label) || isOneCount) && label.length <= LONGEST_PHRASE && isName(rest) && !PRICE.test(label)
}

/** Android gives a switch with no label the text "On" or "Off", in the phone's language. */
function showsItsState({ className, bounds }: Element): boolean {
  const { width, height } = sizeOf(bounds)
  return /Switch(Compat|Material)?$/.test(className) && width <= height * WIDEST_BARE_SWITCH
}

/**
 * The labels that tell which element this is, best first: never a field's value or a switch's "On". Of several lines
 * the first that is a name leads, because the rest is a summary. A control with no label goes by the text that it holds.
 */
export const namesOf: (element: Element) => string[] = cached((element) => {
  const own = ownNames(element)
  const holder = isControl(element) ? innerNameHolder(element) : undefined
  const inner = holder ? ownNames(holder) : []
  const [name] = inner
  // "Home Wi-Fi, Connected, Signal full" sums up a row, whose title outlasts the rest.
  // So does a tab's "Account, 1 new notification".
  const isBadged = own[0]?.startsWith(`${name}, `) === true && hasBadge(own[0])
  const sumsUp =
    name !== undefined && own[0]?.startsWith(name) && (TITLE_ID.test(holder?.id ?? '') || !isName(own[0]) || isBadged)
  return own.length === 0 || sumsUp ? [...new Set([...inner, ...own])] : own
})

function ownNames(element: Element): string[] {
  const hasValue = ['input', 'slider', 'progress', 'webview'].includes(element.role) || showsItsState(element)
  const labels = hasValue ? [element.hint, element.description] : [element.text, element.description, element.hint]
  const names = labels.flatMap((label) => {
    const [whole, ...lines] = withLines([label])
    if (!whole) return []
    return [lines.find(isName) ?? whole, whole]
  })
  return [...new Set([...names.filter(isName), ...names])]
}

function innerNameHolder(control: Element): Element | undefined {
  const holders: Element[] = []
  function visit(element: Element): void {
    if (element.clickable || element.role === 'list' || element.role === 'webview') return
    if (hasLabel(element)) holders.push(element)
    element.children.forEach(visit)
  }
  control.children.forEach(visit)
  const named = holders.filter((holder) => ownNames(holder).some(isName))
  return named.find(({ id }) => TITLE_ID.test(id)) ?? named[0] ?? holders[0]
}
