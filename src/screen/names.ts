import { cached } from './cached.ts'
import type { Element } from './screen.ts'
import { foldText, labelsOf, withLines } from './text.ts'
import { isControl } from './tree.ts'

/** The id of the text that names a row. */
export const TITLE_ID = /(^|_)(title|name)$|[a-z](Title|Name)$/

const PRICE = /\p{Sc}|\d[.,]\d\d(?!\d)|\b(USD|EUR|GBP|CHF|INR|JPY)\b/u
const STATE_WORD = /^(on|off|checked|unchecked|selected|not selected|enabled|disabled)$/
const LONGEST_PHRASE = 48
const COUNTED = 'item|result|product|message|notification|review|rating|comment|match|tab|unread|new'
const COUNT = new RegExp(`(?<![\\w.,:/#-])\\d[\\d,.]{0,12}\\+? (${COUNTED})(?:e?s)?\\b|\\(\\d+\\+?\\)$`, 'g')

/** Words that say what a thing is, rather than an amount or a state that will be another one tomorrow. */
export function isName(label: string): boolean {
  const hasWord = /\p{L}{2}|\p{Lo}/u.test(label)
  return hasWord && !PRICE.test(label) && !isStateWord(label)
}

export function isStateWord(label: string): boolean {
  return label.length < 20 && STATE_WORD.test(foldText(label))
}

/** The folded label with its counts blanked: "Cart, 1 item" and "Cart, 2 items" give the same. */
export function withoutCounts(label: string): string {
  return foldText(label).replace(COUNT, '#$1')
}

export function hasCount(label: string): boolean {
  return withoutCounts(label) !== foldText(label)
}

/** The label is a phrase with a count in it, and still says what it is without the count. */
export function isCountedPhrase(label: string): boolean {
  const folded = foldText(label)
  const rest = folded.replace(COUNT, '')
  return rest !== folded && label.length <= LONGEST_PHRASE && isName(rest) && !PRICE.test(label)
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
  const isBadged = own[0]?.startsWith(`${name}, `) === true && hasCount(own[0])
  const sumsUp =
    name !== undefined && own[0]?.startsWith(name) && (TITLE_ID.test(holder?.id ?? '') || !isName(own[0]) || isBadged)
  return own.length === 0 || sumsUp ? [...new Set([...inner, ...own])] : own
})

function ownNames(element: Element): string[] {
  const hasValue = ['input', 'slider', 'progress', 'webview'].includes(element.role)
  const labels = hasValue ? [element.hint, element.description] : [element.text, element.description, element.hint]
  const names = labels.flatMap((label) => {
    const [whole, ...lines] = withLines([label])
    if (!whole || (element.checkable && isStateWord(whole))) return []
    return [lines.find(isName) ?? whole, whole]
  })
  return [...new Set([...names.filter(isName), ...names])]
}

function innerNameHolder(control: Element): Element | undefined {
  const holders: Element[] = []
  function visit(element: Element): void {
    if (element.clickable || element.role === 'list' || element.role === 'webview') return
    if (labelsOf(element).length > 0) holders.push(element)
    element.children.forEach(visit)
  }
  control.children.forEach(visit)
  const named = holders.filter((holder) => ownNames(holder).some(isName))
  return named.find(({ id }) => TITLE_ID.test(id)) ?? named[0] ?? holders[0]
}
