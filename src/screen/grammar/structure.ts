import type { Selector, TargetSize } from '../selector.ts'
import type { Tokens } from './tokens.ts'

/** `that is 48 pixels wide`, `that is square`, `with the child T` and `that holds T`, after a target's name. */
export function readStructure(tokens: Tokens, readOther: () => Selector | undefined): Selector {
  const structure: Selector = {}
  for (let size = readSize(tokens); size; size = readSize(tokens)) structure.size = { ...structure.size, ...size }
  const after = (words: string): Selector | undefined =>
    tokens.attempt(() => (tokens.take(words) ? readOther() : undefined))
  const child = after('with the child')
  if (child) structure.child = child
  for (let other = after('that holds'); other; other = after('that holds')) (structure.holds ??= []).push(other)
  return structure
}

function readSize(tokens: Tokens): TargetSize | undefined {
  return tokens.attempt(() => {
    if (!tokens.take('that is')) return undefined
    if (tokens.take('square')) return { isSquare: true }
    const length = tokens.number()
    const side = tokens.take('pixels wide', 'pixels high')
    if (length === undefined || !side) return undefined
    const tolerance = tokens.attempt(() => tokens.take('give or take') && tokens.number())
    return { [side === 'pixels wide' ? 'width' : 'height']: length, ...(tolerance && { tolerance }) }
  })
}
