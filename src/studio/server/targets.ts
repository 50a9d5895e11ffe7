// Ways to write an element in a sentence. None is known to work until `offers.ts` has tested it.
import { toTemplate } from '../../core/params.ts'
import { rowLabelsOf } from '../../screen/anchors.ts'
import { describeId } from '../../screen/describe.ts'
import { findAll } from '../../screen/find.ts'
import { identify } from '../../screen/identify.ts'
import { isName, namesOf } from '../../screen/names.ts'
import { quotesIn } from '../../screen/quotes.ts'
import type { Element, Screen } from '../../screen/screen.ts'
import { scrollersAround } from '../../screen/scrollers.ts'
import type { Selector } from '../../screen/selector.ts'
import { foldSpacing } from '../../screen/text.ts'
import { ancestorsOf, isWithin } from '../../screen/tree.ts'

const QUOTE_MARKS = [`""`, `''`, '“”', '«»', '「」']
const MOST_QUALIFIERS = 3
const LONGEST_LABEL = 120

/** Each list has the shortest first. */
export interface Targets {
  byLabel: string[]
  byId: string[]
  /** The labels of its row, which stand for a switch or a value in it. */
  byRow: string[]
  /** Such as `the 2nd "Add"`. A change of order breaks these, so they come last. */
  byPlace: string[]
}

export function targetsOf(screen: Screen, element: Element): Targets {
  const caption = element.role === 'input' ? identify(screen, element, 'type')?.label : undefined
  const labels = [...namesOf(element), ...(caption ? [caption] : [])]
    .map(foldSpacing)
    .filter((label) => label.length <= LONGEST_LABEL)
    .sort((a, b) => Number(isName(b)) - Number(isName(a)) || a.length - b.length)
  const byRow = rowLabelsOf(screen, element)
    .filter(({ label, holder }) => isName(label) && !isWithin(holder, element) && label.length <= LONGEST_LABEL)
    .slice(0, MOST_QUALIFIERS)
    .flatMap(({ label }) => inQuotes(foldSpacing(label)) ?? [])
  const containers = ancestorsOf(element)
    .filter(({ id }) => id !== '')
    .slice(0, MOST_QUALIFIERS)
  const qualifiers = [
    '',
    ...byRow.map((label) => ` next to ${label}`),
    ...containers.map(({ id }) => ` in ${describeId(id)}`),
  ]
  const qualified = (heads: string[]): string[] => qualifiers.flatMap((tail) => heads.map((head) => head + tail))
  const placed = (selector: Selector, head: string | undefined): string[] => {
    const place = findAll(screen, selector).findIndex((one) => isWithin(one, element) || isWithin(element, one))
    // Rows before it may have been scrolled out of view.
    const scope = scrollersAround(element).length > 0 ? ' visible' : ''
    return head && place >= 0 ? [`the ${ordinal(place + 1)}${scope} ${head}`] : []
  }
  const ids = element.id ? [element.id] : []
  return {
    byLabel: qualified(labels.flatMap((label) => inQuotes(label) ?? [])),
    byId: qualified(ids.map(describeId)),
    byRow,
    byPlace: [
      ...labels.flatMap((label) => placed({ label }, inQuotes(label))),
      ...ids.flatMap((id) => placed({ id }, describeId(id))),
    ],
  }
}

/** Quoted text has no escapes, so this looks for marks that the text does not hold. Its braces stay text. */
export function inQuotes(text: string): string | undefined {
  const template = toTemplate(text, {})
  return QUOTE_MARKS.map((marks) => `${marks.charAt(0)}${template}${marks.charAt(1)}`).find(
    (quoted) => quotesIn(quoted)[0]?.text === template,
  )
}

function ordinal(place: number): string {
  const suffixes: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' }
  return `${place}${suffixes[new Intl.PluralRules('en', { type: 'ordinal' }).select(place)] ?? 'th'}`
}
