import { messageOf } from '../../core/errors.ts'
import { fillKnown, placeholdersOf } from '../../core/params.ts'
import { describePoint, ORDINALS } from '../describe.ts'
import { compileRegex } from '../regex.ts'
import type { Selector, TargetPoint, TargetState } from '../selector.ts'
import type { Side } from '../sides.ts'
import { readStructure } from './structure.ts'
import type { Tokens } from './tokens.ts'

// Words that add nothing to a label. "Screen", "title", "list" and "dialog" are left out: `the "Cart" title is visible`
// claims more than that a label is there, and would pass on the button that leads to the cart.
const FILLERS = [
  'radio button',
  'menu item',
  'text field',
  'text box',
  'input field',
  'check box',
  'button',
  'field',
  'input',
  'box',
  'link',
  'tab',
  'icon',
  'image',
  'switch',
  'toggle',
  'checkbox',
  'option',
  'item',
  'chip',
  'label',
  'text',
  'message',
  'element',
].flatMap((noun) => [noun, /(x|ch)$/.test(noun) ? `${noun}es` : `${noun}s`])

type Relation = 'nextTo' | 'inside' | Side

const RELATIONS: Record<string, Relation> = {
  'next to': 'nextTo',
  beside: 'nextTo',
  'inside of': 'inside',
  inside: 'inside',
  in: 'inside',
  above: 'above',
  below: 'below',
  'left of': 'leftOf',
  'to the left of': 'leftOf',
  'right of': 'rightOf',
  'to the right of': 'rightOf',
}

const STATES: Record<string, [plain: TargetState, negated: TargetState]> = {
  enabled: ['enabled', 'disabled'],
  disabled: ['disabled', 'enabled'],
  on: ['on', 'off'],
  off: ['off', 'on'],
  checked: ['on', 'off'],
  unchecked: ['off', 'on'],
  selected: ['selected', 'not selected'],
  focused: ['focused', 'not focused'],
  empty: ['empty', 'not empty'],
}

// These bound the matcher's work.
const MAX_RELATIONS = 6
const MAX_DEPTH = 8

/** An element by its name, with any ordinal, states and relations, or several of those joined by `or`. */
export function readTarget(tokens: Tokens, depth = 0): Selector | undefined {
  const head = tokens.attempt(() => readNamed(tokens, depth))
  if (!head) return undefined
  tokens.take('row')
  for (let count = 0; count < MAX_RELATIONS; count++) {
    const related = tokens.attempt(() => readRelation(tokens, depth))
    if (!related) break
    for (const one of alternativesIn(head)) relate(one, related.relation, structuredClone(related.other))
  }
  // A bare `anything` would match whatever is there.
  if (Object.keys(head).length === 0) return undefined
  const other = tokens.attempt(() => tokens.take('or') && readTarget(tokens, depth))
  if (other) (alternativesIn(head).at(-1) ?? head).or = other
  return head
}

/** What a finger can go to: a target, `the point 50%, 80%` of the screen, or such a point `of` a target. */
export function readPlace(tokens: Tokens): Selector | undefined {
  const point = tokens.attempt(() => tokens.take('the point', 'point') && readPoint(tokens))
  if (!point) return readTarget(tokens)
  return { ...tokens.attempt(() => tokens.take('of') && readTarget(tokens)), point }
}

/** `50%, 80%`, or `540, 1920` in pixels. */
export function readPoint(tokens: Tokens): TargetPoint | undefined {
  const x = tokens.signedNumber()
  const isShare = tokens.take('%') !== undefined
  const y = tokens.take(',') && tokens.signedNumber()
  if (x === undefined || y === undefined || isShare !== (tokens.take('%') !== undefined)) return undefined
  const point = { x, y, ...(!isShare && { inPixels: true }) }
  if (Math.min(x, y) < 0 || (isShare && Math.max(x, y) > 100))
    tokens.mistake ??= `The point ${describePoint(point)} is off the screen. A point runs from 0%, 0% at the top left to 100%, 100%.`
  return point
}

/** `/source/flags`, after `text matching` or `id matching`. */
export function readRegex(tokens: Tokens): string | undefined {
  const regex = tokens.regex()
  try {
    // A parameter is filled in as plain text.
    if (regex) compileRegex(fillKnown(regex, Object.fromEntries(placeholdersOf(regex).map((name) => [name, name]))))
  } catch (error) {
    tokens.mistake ??= messageOf(error)
  }
  return regex
}

/** The very objects, so that they can be added to. */
function alternativesIn(selector: Selector): Selector[] {
  return selector.or ? [selector, ...alternativesIn(selector.or)] : [selector]
}

/** In `"A" next to "B" in "C"` both describe A. A relation that A already has passes on: `"A" in "B" in "C"`. */
function relate(selector: Selector, relation: Relation, other: Selector): void {
  const taken = selector[relation]
  if (taken) relate(taken, relation, other)
  else selector[relation] = other
}

function readRelation(tokens: Tokens, depth: number): { relation: Relation; other: Selector } | undefined {
  const relation = RELATIONS[tokens.take(...Object.keys(RELATIONS)) ?? '']
  const other = relation && readNamed(tokens, depth)
  if (!relation || !other || Object.keys(other).length === 0) return undefined
  const namesRow = tokens.take('row') && other.id === undefined && relation === 'inside'
  return { relation: namesRow ? 'nextTo' : relation, other }
}

function readNamed(tokens: Tokens, depth: number): Selector | undefined {
  if (depth < MAX_DEPTH && tokens.take('(')) {
    const inner = readTarget(tokens, depth + 1)
    return tokens.take(')') && inner
  }
  tokens.take('the', 'an', 'a')
  const nth = tokens.attempt(() => readOrdinal(tokens))
  const inView = nth !== undefined && tokens.take('visible') !== undefined
  const named = tokens.take('anything') ? {} : readName(tokens)
  if (!named) return undefined
  tokens.take(...FILLERS)
  const second = tokens.attempt(() => {
    const name = tokens.take('with the', 'with') && readName(tokens, true)
    return name && Object.keys(name).every((field) => !(field in named)) ? name : undefined
  })
  const states: TargetState[] = []
  for (let state = readState(tokens); state; state = readState(tokens)) states.push(state)
  const structure = readStructure(tokens, (): Selector | undefined =>
    depth < MAX_DEPTH ? readNamed(tokens, depth + 1) : undefined,
  )
  return {
    ...named,
    ...second,
    ...structure,
    ...(nth && { nth }),
    ...(inView && { inView }),
    ...(states.length > 0 && { states }),
  }
}

function readName(tokens: Tokens, isSecond = false): Selector | undefined {
  const as = (field: keyof Selector, text?: string): Selector | undefined => (text ? { [field]: text } : undefined)
  if (tokens.take('text containing', 'text that contains')) return as('containing', tokens.name())
  if (tokens.take('text matching')) return as('textMatching', readRegex(tokens))
  if (tokens.take('id matching')) return as('idMatching', readRegex(tokens))
  // `Tap "Pay" with "Visa"` says something else.
  if (isSecond) return tokens.take('text') && as('label', tokens.name())
  tokens.take(...FILLERS)
  return as('id', tokens.id()) ?? as('label', tokens.name())
}

function readState(tokens: Tokens): TargetState | undefined {
  return tokens.attempt(() => {
    const verb = tokens.take('that is not', "that isn't", 'that is', 'that are not', 'that are')
    return verb && STATES[tokens.take(...Object.keys(STATES)) ?? '']?.[/not|n't/.test(verb) ? 1 : 0]
  })
}

/** From 1, or from -1 for the last. */
function readOrdinal(tokens: Tokens): number | undefined {
  if (tokens.take('last')) return -1
  const word = tokens.take(...ORDINALS)
  const nth = word ? ORDINALS.indexOf(word) + 1 : tokens.number()
  if (!nth || !Number.isInteger(nth) || !(word ?? tokens.take('st', 'nd', 'rd', 'th'))) return undefined
  return tokens.take('last', 'to last') ? -nth : nth
}
