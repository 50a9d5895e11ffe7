// A value that a task takes off the screen, such as a one-time code, is recorded as where to read it.
import { escapeRegExp } from '../core/params.ts'
import { identify } from './identify.ts'
import { locateOne } from './match.ts'
import type { Element, Screen } from './screen.ts'
import type { Selector } from './selector.ts'
import { foldSpacing, labelsOf } from './text.ts'

/** Where to read a value off the screen. From then on, `{name}` stands for it in the task. */
export interface ValueReader {
  name: string
  target: Selector
  /** The target's label, with `<value>` for a number to read or `<text>` for anything else, and `<n>` for other numbers. */
  pattern: string
}

const NUMBER = String.raw`\p{Nd}+(?:[.,:' ]\p{Nd}+)*`
const SLOTS: Record<string, string> = { '<value>': `(${NUMBER})`, '<text>': '(.+?)', '<n>': NUMBER, '<lt>': '<' }
const SLOT = new RegExp(`(${Object.keys(SLOTS).join('|')})`)

/** The value that the reader finds on this screen, as it is written there. */
export function readValue(screen: Screen, { target, pattern }: ValueReader): string | undefined {
  const element = locateOne(screen, target, 'read')
  return element && element.ocr !== 'doubtful' ? valueIn(element, pattern) : undefined
}

/** The element's label with a slot in the value's place. Undefined when the label does not hold the value. */
export function patternAround(element: Element, value: string): string | undefined {
  const slot = new RegExp(`^${NUMBER}$`, 'u').test(value) ? '<value>' : '<text>'
  // A number beside the value may be a countdown.
  const around = (text: string): string => text.replaceAll('<', '<lt>').replace(new RegExp(NUMBER, 'gu'), '<n>')
  const patterns = labelsOf(element)
    .map(foldSpacing)
    .flatMap((label) =>
      [...label.matchAll(new RegExp(escapeRegExp(value), 'gu'))].map(
        ({ index }) => around(label.slice(0, index)) + slot + around(label.slice(index + value.length)),
      ),
    )
  const cutsNumber = (pattern: string): boolean => /<n><value>|<value><n>/.test(pattern)
  return patterns.find((pattern) => !cutsNumber(pattern) && valueIn(element, pattern) === value)
}

/** Names the element by anything but its value. Undefined when nothing else tells it from others. */
export function readerFor(screen: Screen, element: Element, name: string, pattern: string): ValueReader | undefined {
  const { role } = element
  const earlier = screen.elements.slice(0, screen.elements.indexOf(element))
  const caption = earlier.findLast(({ text }) => text !== '')?.text
  const hasOwnWords = pattern.split(SLOT).some((part, index) => index % 2 === 0 && /\p{L}/u.test(part))
  const targets: (Selector | undefined)[] = [
    hasOwnWords ? { pattern, role } : undefined,
    identify(screen, element, 'read'),
    caption ? { pattern, role, after: { label: caption }, nth: 1 } : undefined,
  ]
  const target = targets.find((candidate) => locateOne(screen, candidate, 'read') === element)
  return target && { name, target, pattern }
}

function valueIn(element: Element, pattern: string): string | undefined {
  const parts = pattern.split(SLOT).map((part, index) => (index % 2 === 1 ? SLOTS[part] : escapeRegExp(part)))
  const expression = new RegExp(`^${parts.join('')}$`, 'iu')
  return labelsOf(element)
    .map((label) => expression.exec(foldSpacing(label))?.[1])
    .find(Boolean)
}
