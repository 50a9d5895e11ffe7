import { type Action, DIRECTIONS, KEYS } from '../plan/script.ts'
import { readTarget } from '../screen/grammar/targets.ts'
import type { Tokens } from '../screen/grammar/tokens.ts'

const RULES = [readKey, readTouch, readTyping, readAppAction, readClear, readTurn, readScroll, readNamedAction]

/** One action of the literal grammar. */
export function readAction(tokens: Tokens): Action | undefined {
  for (const rule of RULES) {
    const action = tokens.attempt(() => rule(tokens))
    if (action) return action
  }
  return undefined
}

function readKey(tokens: Tokens): Action | undefined {
  if (!tokens.take('press', 'hit')) return undefined
  tokens.take('the')
  const key = tokens.take(...KEYS)
  tokens.take('key', 'button')
  return key && { do: 'press', key }
}

function readTouch(tokens: Tokens): Action | undefined {
  const touch = readTouchVerb(tokens)
  tokens.take('on')
  const target = readTarget(tokens)
  return touch && target && { do: touch, target }
}

function readTouchVerb(tokens: Tokens): 'tap' | 'doubleTap' | 'longPress' | undefined {
  if (tokens.take('double tap', 'double click')) return 'doubleTap'
  if (tokens.take('long press', 'long tap', 'long click', 'press and hold', 'tap and hold')) return 'longPress'
  return tokens.take('tap', 'click', 'press', 'touch') && 'tap'
}

function readTyping(tokens: Tokens): Action | undefined {
  const verb = tokens.take('type in', 'type', 'enter', 'input')
  tokens.take('the text', 'text')
  const text = tokens.value()
  if (!verb || text === undefined) return undefined
  if (tokens.take('into', 'in to', 'in')) {
    const target = readTarget(tokens)
    return target && { do: 'type', text, target }
  }
  // `Enter "Settings"` may mean to go there.
  return verb === 'enter' ? undefined : { do: 'type', text }
}

function readAppAction(tokens: Tokens): Action | undefined {
  const verb = tokens.take('restart', 'relaunch', 'clear', 'hide', 'close', 'dismiss')
  tokens.take('the')
  switch (verb) {
    case undefined:
      return undefined
    case 'restart':
    case 'relaunch':
      return tokens.take('app', 'application') && { do: 'restart' }
    case 'clear':
      return tokens.take("app's data", 'app data') && { do: 'clearData' }
    case 'hide':
    case 'close':
    case 'dismiss':
      return tokens.take('keyboard') && { do: 'hideKeyboard' }
  }
}

function readClear(tokens: Tokens): Action | undefined {
  const target = tokens.take('clear') && readTarget(tokens)
  return target && { do: 'clear', target }
}

function readTurn(tokens: Tokens): Action | undefined {
  if (!tokens.take('turn', 'switch', 'toggle')) return undefined
  const stateFirst = tokens.take('on', 'off')
  const target = readTarget(tokens)
  const state = stateFirst ?? tokens.take('on', 'off')
  return target && state && { do: 'turn', target, on: state === 'on' }
}

function readScroll(tokens: Tokens): Action | undefined {
  const verb = tokens.take('scroll', 'swipe')
  if (!verb) return undefined
  const direction = tokens.take(...DIRECTIONS)
  // The search for a target runs up and down, so `Scroll right to "X"` is left to the model.
  const isSideways = direction === 'left' || direction === 'right'
  if (verb === 'scroll' && !isSideways && tokens.take('to')) {
    const target = readTarget(tokens)
    return target && { do: 'scrollTo', target }
  }
  if (!direction) return undefined
  if (!tokens.take('on', 'in')) return { do: verb, direction }
  const target = readTarget(tokens)
  return target && { do: verb, direction, target }
}

function readNamedAction(tokens: Tokens): Action | undefined {
  if (tokens.take('launch the app', 'launch')) {
    const name = tokens.name()
    // `Launch "Settings"` names an app as a person does, which takes a model.
    return name && /[.{]/.test(name) ? { do: 'launch', package: name } : undefined
  }
  if (tokens.take('open the link', 'open link', 'open the deep link', 'open the url', 'open url')) {
    const url = tokens.name()
    // `Open the link "Terms"` means a link on the screen.
    return url && /[:{]|\w\.\w/.test(url) ? { do: 'openLink', url } : undefined
  }
  if (!tokens.take('take a screenshot', 'take screenshot')) return undefined
  tokens.take('named', 'called')
  return { do: 'screenshot', name: tokens.name() ?? 'screenshot' }
}
