// What a test has typed into a field is in the tree like any label, but it is not the app that says it.
import { namesOf } from './names.ts'
import { matchesPattern } from './pattern.ts'
import { labelMatches } from './regex.ts'
import type { Element } from './screen.ts'
import type { Selector } from './selector.ts'
import { foldText, withLines } from './text.ts'

const SEARCHES = /search|query/i
const SEARCH_PROMPT = /^search\b/i

/** The field matches only through what has been typed into it. */
export function matchesByValue(element: Element, selector: Selector): boolean {
  const { label, containing, pattern, textMatching, or } = selector
  // A flow checks what it typed by looking for that text.
  if (selector.inFlow) return false
  if (or && matchesByValue(element, or)) return true
  const wanted = label ?? containing ?? pattern ?? textMatching
  if (element.role !== 'input' || wanted === undefined) return false
  const fits = (own: string): boolean => {
    if (label !== undefined) return foldText(own) === foldText(wanted)
    if (containing !== undefined) return foldText(own).includes(foldText(wanted))
    return pattern === undefined ? labelMatches(own, wanted) : matchesPattern(foldText(own), wanted)
  }
  const names = [...withLines([element.hint, element.description, element.error]), ...namesOf(element)]
  return withLines([element.text]).some(fits) && !names.some(fits)
}

/** After "Socks" is typed, `Tap "Socks"` means the result, also while only the field has the word. */
export function isQuery(element: Element, selector: Selector): boolean {
  if (selector.nth !== undefined || !matchesByValue(element, selector)) return false
  if (element.focused) return true
  // With no hint, a placeholder such as Chrome's "Search or type web address" arrives as the text.
  if (element.hint === '' && SEARCH_PROMPT.test(element.text)) return false
  return [element.id, element.hint, element.description].some((name) => SEARCHES.test(name))
}

/** Whether a match rests on nothing but what was typed into a field that the selector does not name. */
export function isTypedMatch(element: Element, selector: Selector): boolean {
  return selector.id === undefined && selector.role !== 'input' && matchesByValue(element, selector)
}
