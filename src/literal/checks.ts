import type { Predicate } from '../claims/predicate.ts'
import type { State } from '../claims/evidence.ts'
import type { Selector } from '../screen/selector.ts'
import { readTarget } from '../screen/grammar/targets.ts'
import type { Tokens } from '../screen/grammar/tokens.ts'

const STATE_WORDS = {
  on: { plain: 'on', negated: 'off' },
  off: { plain: 'off', negated: 'on' },
  checked: { plain: 'on', negated: 'off' },
  unchecked: { plain: 'off', negated: 'on' },
  enabled: { plain: 'enabled', negated: 'disabled' },
  disabled: { plain: 'disabled', negated: 'enabled' },
  selected: { plain: 'selected', negated: undefined },
} satisfies Record<string, { plain: State; negated: State | undefined }>

/** One check of the literal grammar. */
export function readCheck(tokens: Tokens): Predicate | undefined {
  return (
    tokens.attempt(() => readScreenCheck(tokens)) ??
    tokens.attempt(() => readToastCheck(tokens)) ??
    tokens.attempt(() => readTargetCheck(tokens))
  )
}

function readScreenCheck(tokens: Tokens): Predicate | undefined {
  if (!tokens.take('the screen', 'screen')) return undefined
  const lacks = tokens.take('does not contain', "doesn't contain", 'should not contain', 'no longer contains')
  if (!lacks && !tokens.take('contains', 'should contain')) return undefined
  tokens.take('the text', 'text')
  const text = tokens.name()
  return text === undefined ? undefined : { is: lacks ? 'screenLacks' : 'screenContains', text }
}

function readToastCheck(tokens: Tokens): Predicate | undefined {
  tokens.take('a', 'the')
  const text = tokens.take('toast message', 'toast') && tokens.take('says', 'shows', 'should say') && tokens.name()
  return text === undefined ? undefined : { is: 'toast', text }
}

function readTargetCheck(tokens: Tokens): Predicate | undefined {
  const target = readTarget(tokens)
  if (!target) return undefined
  if (tokens.take('shows', 'should show')) {
    const text = tokens.value()
    return text === undefined ? undefined : { is: 'shows', target, text }
  }
  const isNegated = tokens.take('is not', "isn't", 'is no longer', 'should not be', "shouldn't be") !== undefined
  if (!isNegated && !tokens.take('is', 'should be')) return undefined
  if (tokens.take('visible', 'displayed', 'shown')) {
    tokens.take('on the screen', 'on screen')
    return { is: isNegated ? 'notVisible' : 'visible', target }
  }
  return readState(tokens, target, isNegated)
}

function readState(tokens: Tokens, target: Selector, isNegated: boolean): Predicate | undefined {
  tokens.take('turned', 'switched')
  const word = tokens.take(...(Object.keys(STATE_WORDS) as (keyof typeof STATE_WORDS)[]))
  const state = word && STATE_WORDS[word][isNegated ? 'negated' : 'plain']
  return state && { is: 'state', target, state }
}
