import { ORDINALS } from '../describe.ts'
import type { Selector } from '../selector.ts'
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
]

const MAX_RELATIONS = 6

type Relation = 'nextTo' | 'inside'

/** `"X"`, `#id` or `text containing "t"`, with any ordinal, `next to` and `in`. */
export function readTarget(tokens: Tokens): Selector | undefined {
  return tokens.attempt(() => {
    const head = readSimpleTarget(tokens)
    if (!head) return undefined
    tokens.take('row')
    for (let count = 0; count < MAX_RELATIONS; count++) {
      const related = tokens.attempt(() => readRelation(tokens))
      if (!related) break
      relate(head, related.relation, related.other)
    }
    return head
  })
}

/** In `"A" next to "B" in "C"` both describe A. A relation that A already has passes on: `"A" in "B" in "C"`. */
function relate(selector: Selector, relation: Relation, other: Selector): void {
  const taken = selector[relation]
  if (taken) relate(taken, relation, other)
  else selector[relation] = other
}

function readRelation(tokens: Tokens): { relation: Relation; other: Selector } | undefined {
  const word = tokens.take('next to', 'beside', 'inside of', 'inside', 'in')
  const other = word && readSimpleTarget(tokens)
  if (!other) return undefined
  const namesRow = tokens.take('row') && other.id === undefined
  return { relation: word === 'next to' || word === 'beside' || namesRow ? 'nextTo' : 'inside', other }
}

function readSimpleTarget(tokens: Tokens): Selector | undefined {
  tokens.take('the', 'an', 'a')
  const nth = tokens.attempt(() => readOrdinal(tokens))
  const named = readName(tokens)
  if (!named) return undefined
  tokens.take(...FILLERS)
  return nth ? { ...named, nth } : named
}

function readName(tokens: Tokens): Selector | undefined {
  if (tokens.take('text containing', 'text that contains')) {
    const containing = tokens.name()
    return containing === undefined ? undefined : { containing }
  }
  tokens.take(...FILLERS)
  const id = tokens.id()
  if (id !== undefined) return { id }
  const label = tokens.name()
  return label === undefined ? undefined : { label }
}

function readOrdinal(tokens: Tokens): number | undefined {
  const word = tokens.take(...ORDINALS)
  if (word) return ORDINALS.indexOf(word) + 1
  const number = tokens.number()
  return number && Number.isInteger(number) && tokens.take('st', 'nd', 'rd', 'th') ? number : undefined
}
