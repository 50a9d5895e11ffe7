import { startOf } from '../core/secrets.ts'
import type { Element } from './screen.ts'
import { isBarePoint, type Selector, type TargetPoint } from './selector.ts'
import { SIDE_WORDS, SIDES } from './sides.ts'
import { describeStructure } from './structure.ts'
import { foldSpacing, labelOf, quote } from './text.ts'

export const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth']
const LONGEST_LABEL = 80

/** The selector as a literal sentence writes it: `"Remove" next to "Backpack"`. */
export function describeSelector(selector: Selector): string {
  const { point, ...element } = selector
  if (point)
    return `the point ${describePoint(point)}${isBarePoint(selector) ? '' : ` of ${describeSelector(element)}`}`
  const { nth, states = [], nextTo, inside, near, after, before, or } = selector
  const words = [describeSubject(selector, nth !== undefined), ...states.map((state) => `that is ${state}`)]
  words.push(...describeStructure(selector, describeSelector))
  if (nth !== undefined) words.unshift(`the ${ordinal(nth)}${selector.inView ? ' visible' : ''}`)
  if (nextTo) words.push(`next to ${describeAnchor(nextTo)}`)
  if (inside) words.push(`in ${describeAnchor(inside)}`)
  for (const side of SIDES)
    if (selector[side]) words.push(`${SIDE_WORDS[side]} ${describeAnchor(selector[side], true)}`)
  if (near) words.push(`near ${describeSelector(near)}`)
  if (after) words.push(`after ${describeSelector(after)}`)
  if (before) words.push(`before ${describeSelector(before)}`)
  if (or) words.push(`or ${describeSelector(or)}`)
  return words.join(' ')
}

/** In parentheses where its own relations would be read as the target's. */
function describeAnchor(anchor: Selector, isBeside = false): string {
  const isCompound = anchor.or ?? SIDES.some((side) => anchor[side])
  return isCompound || (isBeside && (anchor.nextTo ?? anchor.inside))
    ? `(${describeSelector(anchor)})`
    : describeSelector(anchor)
}

function describeSubject(selector: Selector, hasArticle: boolean): string {
  const { label, containing, pattern, textMatching, id, idMatching, role, path, withoutId } = selector
  const byId = id === undefined ? idMatching && `id matching ${idMatching}` : describeId(id)
  // What code has chosen has a role or a fallback, and its label says enough.
  const prefix = byId && !role && !withoutId ? `${byId} with ` : ''
  if (label !== undefined) return `${prefix && `${prefix}text `}${quote(label)}`
  if (containing !== undefined) return `${prefix}text containing ${quote(containing)}`
  if (textMatching !== undefined) return `${prefix}text matching ${textMatching}`
  if (pattern !== undefined) return `text like ${quote(pattern)}`
  return byId ?? `${hasArticle ? '' : 'the '}${role ?? path ?? 'element'}`
}

export function describePoint({ x, y, inPixels }: TargetPoint): string {
  return inPixels ? `${x}, ${y}` : `${x}%, ${y}%`
}

function ordinal(nth: number): string {
  if (nth < 0) return nth === -1 ? 'last' : `${ordinal(-nth)} last`
  const suffixes: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' }
  return ORDINALS[nth - 1] ?? `${nth}${suffixes[new Intl.PluralRules('en', { type: 'ordinal' }).select(nth)] ?? 'th'}`
}

/** A web page or a test tag can make an id of any text, so an odd one is quoted. */
export function describeId(id: string): string {
  return /^[\w.:/-]+$/.test(id) ? `#${id}` : `#${quote(id)}`
}

/** For messages: `button "Apply" #apply`. */
export function describeElement(element: Element): string {
  const label = foldSpacing(labelOf(element))
  const words: string[] = [element.role]
  if (label) words.push(quote(label.length > LONGEST_LABEL ? `${startOf(label, LONGEST_LABEL)}…` : label))
  if (element.id) words.push(describeId(element.id))
  if (element.ocr) words.push('(read by OCR)')
  return words.join(' ')
}
