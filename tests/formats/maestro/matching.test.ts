import { expect, test } from 'vitest'
import { evaluate } from '../../../src/claims/predicate.ts'
import { parseCheck } from '../../../src/literal/parse.ts'
import { inFlow } from '../../../src/screen/flow-match.ts'
import { locate } from '../../../src/screen/match.ts'
import { button, input, node, screenOf, text } from '../../screen/build.ts'

const row = (name, top, more = {}) =>
  node(
    'LinearLayout',
    [0, top, 1080, top + 200],
    { id: `row_${name}`, clickable: true },
    node('FrameLayout', [0, top, 600, top + 200], { id: `cell_${name}` }, text(name, [20, top + 50, 500, top + 150])),
    button('Remove', [700, top + 50, 800, top + 150], { id: `remove_${name}`, ...more }),
  )
const screen = screenOf(
  text('Sign in', [0, 100, 500, 200], { id: 'title' }),
  text('Not connected', [0, 220, 500, 300]),
  text('Total (net): $5\nwith tax', [0, 320, 900, 420], { id: 'total' }),
  input([0, 450, 1080, 550], { text: 'Socks', hint: 'Search', id: 'search' }),
  row('tent', 600),
  row('lamp', 800, { enabled: false }),
  button('Sign in', [0, 1200, 500, 1300], { id: 'submit' }),
  text(`${'a'.repeat(60)}!`, [0, 1400, 1080, 1500]),
)
const predicateOf = (claim) => parseCheck(claim).predicate
const idOf = (target, read = inFlow) => {
  const located = locate(screen, read(predicateOf(`${target} is visible`)).target, 'tap')
  return located.element?.id ?? located.found
}
const outcomeOf = (claim, read = inFlow) => evaluate(read(predicateOf(claim)), { screen, toasts: [] }).outcome
const ours = (parsed) => parsed

test.each([
  ['"sign IN"', 'submit'],
  ['the first "Sign in"', 'title'],
  ['"Remove"', 'remove_tent'],
  ['the last "Remove"', 'remove_lamp'],
  ['the third "Remove"', 'none'],
  ['"Remove" that is disabled', 'remove_lamp'],
  ['"Remove" below "tent"', 'remove_lamp'],
  ['"Remove" in #"row_l.*"', 'remove_lamp'],
  ['"Total (net): $5 with tax"', 'total'],
  ['"Total.*tax"', 'total'],
  ['"with tax"', 'none'],
  ['text matching /Total/', 'none'],
  ['"(?!Total).*tax"', 'none'],
  ['"(?!Sub).*tax"', 'total'],
  ['"Total (net"', 'none'],
  ['#"com.example.app:id/su.mit"', 'submit'],
  ['anything with the child "lamp"', 'cell_lamp'],
  ['anything that holds ("lamp") that holds ("Remove")', 'row_lamp'],
  ['anything that is square', 'remove_tent'],
  ['anything that is 902 pixels wide give or take 2', 'total'],
  ['anything that is 902 pixels wide', 'none'],
  ['"Remove" next to "lamp"', 'remove_lamp'],
])('in a flow, %s is %s', (target, id) => expect(idOf(target)).toBe(id))

test('outside a flow, nothing is a pattern and no first match is taken', () => {
  const targets = ['"Total.*tax"', '"Remove"', 'anything with the child "lamp"']
  expect(targets.map((target) => idOf(target, ours))).toEqual(['none', 'several', 'cell_lamp'])
  expect(parseCheck('anything is visible')).toBeUndefined()
})

test.each([
  ['"Socks" is visible', 'holds'],
  ['"Socks" is not visible', 'differs'],
  ['"Connected" is visible', 'missing'],
  ['"Connected" is not visible', 'holds'],
])('a flow settles %s, which we would leave open', (claim, outcome) => {
  expect([outcomeOf(claim), outcomeOf(claim, ours)]).toEqual([outcome, 'unclear'])
})

test('a flow proves no absence on a blank page', () => {
  const predicate = inFlow(predicateOf('"Error" is not visible'))
  expect(evaluate(predicate, { screen: screenOf(), toasts: [] }).outcome).toBe('unclear')
})

test.each([
  ['Water\\hBottle', 'Water\u00a0Bottle', 'Water_Bottle'],
  ['one\\Rtwo\\Z', 'one\r\ntwo', 'onetwo'],
  ['\\p{Alpha}+\\p{Punct}', 'Hello!', 'Hell0!'],
  ['\\p{IsCyrillic}+ \\P{Digit}', 'Корзина x', 'Cart x'],
  ['(?iu)größe \\d++', 'GRÖßE 12', 'größe'],
  ['(?!Sub)\\p{L}+\\: [\\w-.]{2,}]', 'Größe: a-b.c]', 'Subtotal: ab]'],
  ['(?=\\Q$5.\\E)(?>.)+', '$5.00', '$500'],
  ['[a-z&&[^x]]+', 'tent', 'box'],
  ['[^a[0-9]]+', 'tent', 'tent1'],
  ['\\[[a-c]\\] (\\w)\\1', '[b] oo', '[b] on'],
  ['C++.*', 'C++ Primer', 'Java'],
  ['C++', 'C++', 'C'],
  ['Price [net', 'Price [net', 'Price n'],
])("Java's %s matches %j, and not %j", (pattern, yes, no) => {
  const { target } = inFlow({ target: { label: pattern } })
  const on = (label) => locate(screenOf(text(label, [0, 100, 500, 200])), target, 'tap').found
  expect([on(yes), on(no)]).toEqual(['one', 'none'])
})

test.each(['(?x) Sign \\s in', '(?U)\\w+ in', '\\p{InBasicLatin}+'])(
  '%s is refused, and proves no absence',
  (label) => {
    const predicate = inFlow({ is: 'notVisible', target: { label } })
    expect(() => evaluate(predicate, { screen, toasts: [] })).toThrow('not supported')
  },
)

test('no pattern can hang a run', () => {
  expect(idOf('"(a+)+b"')).toBe('none')
  expect(() => idOf('"(?=a)(a+)+b"')).toThrow(/took over/)
})
