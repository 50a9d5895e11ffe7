import { whyUnread } from '../../screen/absence.ts'
import { describeElement, describeSelector } from '../../screen/describe.ts'
import { findAll } from '../../screen/find.ts'
import { itemOf } from '../../screen/layout.ts'
import { locate, type Located, type Purpose } from '../../screen/match.ts'
import { mentions } from '../../screen/occurrence.ts'
import type { Element, Screen } from '../../screen/screen.ts'
import type { Selector } from '../../screen/selector.ts'
import { foldText, labelsWithin, quote } from '../../screen/text.ts'
import { isTypedMatch } from '../../screen/typed-text.ts'
import { startOf } from '../../core/secrets.ts'
import type { Evaluation } from '../evidence.ts'

/** An evaluation, less the words for what was expected. */
export type Observed = Omit<Evaluation, 'expected'>

const MAX_LISTED = 5
const MAX_QUOTED = 200

export function observed(outcome: Evaluation['outcome'], seen: string, cited: Element[] = []): Observed {
  return { outcome, seen, cited }
}

export function listTexts(texts: string[]): string {
  return listed(texts.map((text) => quote(text.length > MAX_QUOTED ? `${startOf(text, MAX_QUOTED)}…` : text)))
}

export function listElementNames(elements: Element[]): string {
  return listed(elements.map((element) => describeElement(element)))
}

function listed(items: string[]): string {
  const more = items.length - MAX_LISTED
  return items.slice(0, MAX_LISTED).join(', ') + (more > 0 ? ` and ${more} more` : '')
}

/** Not there, unless the screen is in no state to tell. */
export function notFound(screen: Screen, seen: string): Observed {
  const blindSpot = whyUnread(screen)
  if (blindSpot) return observed('unclear', blindSpot)
  return observed('missing', screen.keyboard ? `${seen}; the keyboard is up, and may hide it` : seen)
}

/** The one element that a value or a state is read from, or the reason why there is none. */
export function subjectOf(screen: Screen, selector: Selector, purpose: Purpose): Element | Observed {
  const subject = subjectOrFieldOf(screen, selector, purpose)
  if ('outcome' in subject) return subject
  if (isTypedMatch(subject, selector)) return onlyTyped([subject])
  // A check box is found through the text in its row. That may be a field only in a list whose rows can be edited.
  const matches = purpose === 'toggle' ? findAll(screen, selector) : []
  const isLeftInField = (match: Element): boolean => isTypedMatch(match, selector) && !itemOf(match)
  return matches.length > 0 && matches.every(isLeftInField) ? onlyTyped(matches) : subject
}

/** As `subjectOf`, for a claim that is about a field, which may go by the text in it. */
export function subjectOrFieldOf(screen: Screen, selector: Selector, purpose: Purpose): Element | Observed {
  const located = withoutTyped(byWholeWords(locate(screen, selector, purpose), selector), selector)
  const name = describeSelector(selector)
  switch (located.found) {
    case 'one':
      return located.element
    case 'several': {
      const { candidates } = located
      return observed(
        'unclear',
        `${candidates.length} elements match ${name}: ${listElementNames(candidates)}`,
        candidates,
      )
    }
    case 'partial':
      return onlyInPart(selector, located.candidates)
    case 'none': {
      const others = lookAlikesOf(screen, selector)
      if (others.length > 0)
        return notFound(screen, `the recorded element is not there; its words are only in ${listElementNames(others)}`)
      const nearest = located.nearest.length > 0 ? `; the nearest labels are ${listTexts(located.nearest)}` : ''
      const row = located.rowGone && selector.nextTo ? `no row with ${describeSelector(selector.nextTo)}` : undefined
      return notFound(screen, `${row ?? `nothing matches ${name}`}${nearest}`)
    }
  }
}

/** Those that fit all that a message says of the selector, which leaves out a recorded path or role. */
function lookAlikesOf(screen: Screen, selector: Selector): Element[] {
  const named = { ...selector, id: undefined, role: undefined, path: undefined }
  const isToldAlike = describeSelector(named) === describeSelector(selector)
  return isToldAlike && findAll(screen, selector).length === 0 ? findAll(screen, named) : []
}

/** Text that was left in a field is no twin of the app's own label. */
function withoutTyped(located: Located, selector: Selector): Located {
  if (located.found !== 'several') return located
  const [element, second] = located.candidates.filter((candidate) => !isTypedMatch(candidate, selector))
  return element && !second ? { found: 'one', element } : located
}

/** `text containing "Total"` is not read from "Subtotal". */
function byWholeWords(located: Located, { containing }: Selector): Located {
  if (containing === undefined || located.found === 'none' || located.found === 'partial') return located
  const candidates = located.found === 'one' ? [located.element] : located.candidates
  // A switch or a field that was found through its caption does not hold the words itself.
  const isInWord = (element: Element): boolean =>
    labelsWithin(element).some((label) => foldText(label).includes(foldText(containing))) &&
    !labelsWithin(element).some((label) => mentions(label, containing))
  const [element, ...others] = candidates.filter((candidate) => !isInWord(candidate))
  if (!element) return { found: 'partial', candidates }
  return others.length === 0 ? { found: 'one', element } : { found: 'several', candidates: [element, ...others] }
}

/** Set when the selector, or an anchor of it, matches only part of a label. Absence is then not proved. */
export function partialMatchOf(screen: Screen, selector: Selector): Observed | undefined {
  // The matcher reports no partial match for a selector with a role or an id.
  const id = selector.label === undefined ? selector.id : undefined
  const located = locate(screen, { ...selector, id, role: undefined, nth: undefined }, 'read')
  if (located.found === 'partial') return onlyInPart(selector, located.candidates)
  for (const anchor of [selector.nextTo, selector.inside, selector.child, ...(selector.holds ?? [])]) {
    const partial = anchor && findAll(screen, anchor).length === 0 && partialMatchOf(screen, anchor)
    if (partial) return partial
  }
  return splitTextOf(screen, selector.label ?? selector.containing)
}

function onlyInPart(selector: Selector, candidates: Element[]): Observed {
  const seen = `${describeSelector(selector)} matches only part of ${listElementNames(candidates)}`
  return observed('unclear', seen, candidates)
}

/** Set when no element has the text, but neighbours spell it out: a web page has a node for each bold word or link. */
export function splitTextOf(screen: Screen, text: string | undefined): Observed | undefined {
  const pieces = screen.elements.filter(
    (element) => element.text !== '' && !['input', 'webview'].includes(element.role),
  )
  if (text === undefined || !mentions(pieces.map((piece) => piece.text).join(' '), text)) return undefined
  if (pieces.some((piece) => mentions(piece.text, text))) return undefined
  return observed('unclear', `${quote(text)} is spread over several elements; check one of its parts`)
}

export function onlyTyped(fields: Element[]): Observed {
  const seen = `it is only typed into ${listElementNames(fields)}; to check a field, say that it shows the text`
  return { ...observed('unclear', seen, fields), isJustTyped: fields.every(({ focused }) => focused) }
}
