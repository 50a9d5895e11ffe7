// Trees that have the wanted text, on screens where a person would not find the claim true.
import { expect, test } from 'vitest'
import { parseCheck } from '../../src/literal/parse.ts'
import { evaluate } from '../../src/claims/predicate.ts'
import { button, evidenceOf, node, page, screenOf, text, toolbar } from './screens.ts'

const outcomeOf = (check, screen, more) =>
  evaluate(typeof check === 'string' ? parseCheck(check).predicate : check, evidenceOf(screen, more)).outcome

const SPOT = [40, 400, 1040, 500]

test.each([
  ['is one pixel high', [text('Paid', [40, 400, 1040, 401], { id: 'status' })], 'unclear'],
  ['has other words over it', [text('Paid', SPOT, { id: 'status' }), text('New terms', SPOT)], 'unclear'],
  ['is the one in front', [text('New terms', SPOT), text('Paid', SPOT, { id: 'status' })], 'holds'],
  [
    'is in the corner of a large label',
    [text('Paid', SPOT, { id: 'status' }), text('Empty', [0, 300, 1080, 2200])],
    'holds',
  ],
])('a text that %s', (_, nodes, outcome) => {
  const screen = screenOf(toolbar('Order'), text('Thank you', [40, 300, 1040, 380]), nodes)
  expect([outcomeOf('"Paid" is visible', screen), outcomeOf('#status shows "Paid"', screen)]).toEqual([
    outcome,
    outcome,
  ])
})

test.each([
  ['"Enter your name" is not visible', 'Enter your name.', 'differs'],
  ['the screen does not contain "upload"', 'Upload failed', 'differs'],
  ['"Milk" is not visible', 'Milk deleted', 'holds'],
])('%s, after the toast %j has faded: %s', (check, toast, outcome) => {
  expect(outcomeOf(check, page('Tea'), { toasts: [toast] })).toBe(outcome)
})

test.each([
  [1000, 'holds'],
  [860, 'unclear'],
])('a badge at x = %i beside "Cart": %s', (left, outcome) => {
  const icon = (desc, from) => node('ImageButton', [from, 80, from + 130, 210], { desc, clickable: true })
  const bar = [text('Shop', [40, 100, 400, 190]), icon('Sort', 800), icon('Cart', 940)]
  const badge = text('3', [left, 90, left + 50, 140], { id: 'badge' })
  const screen = screenOf(node('Toolbar', [0, 60, 1080, 230], {}, bar, badge), button('Buy', SPOT))
  expect(outcomeOf('#badge next to "Cart" shows "3"', screen)).toBe(outcome)
})

function shelf(...rows) {
  const items = rows.map(([kind, ...labels], index) => {
    const top = 300 + index * 200
    const cells = labels.map((label, cell) =>
      text(label, [40 + cell * 600, top + 20, 500 + cell * 500, top + 90], { id: kind + ['name', 'price'][cell] }),
    )
    return node('LinearLayout', [0, top, 1080, top + 200], { clickable: true }, cells)
  })
  return screenOf(toolbar('Mugs'), node('RecyclerView', [0, 300, 1080, 2200], {}, items))
}

test.each([
  [['promoted_', 'Power Bank', '$20'], 'differs'],
  [['promoted_', 'Gold Mug', '$6'], 'holds'],
  [['banner_', 'Save $20 today'], 'holds'],
  [['banner_', 'Free returns', 'Learn more'], 'holds'],
])('a row of another layout, %j: %s', (row, outcome) => {
  const screen = shelf(['', 'Red Mug', '$5'], row, ['', 'Blue Mug', '$7'])
  const every = { is: 'every', target: { id: 'name', column: 'name' }, text: 'Mug' }
  const sorted = { is: 'sorted', target: { id: 'price', column: 'amount' }, order: 'ascending' }
  expect([outcomeOf(every, screen), outcomeOf(sorted, screen)]).toEqual([outcome, outcome])
})

test('a recorded element whose words are now in another one is told apart from it', () => {
  const title = { is: 'visible', target: { label: 'Orders', path: 'Toolbar/TextView' } }
  expect(evaluate(title, evidenceOf(page('Orders')))).toMatchObject({
    outcome: 'missing',
    seen: 'the recorded element is not there; its words are only in text "Orders" #line0',
  })
})
