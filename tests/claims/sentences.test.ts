// Literal checks of fields, counts, order, patterns and relations.
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { describePredicate, evaluate } from '../../src/claims/predicate.ts'
import { fill } from '../../src/core/params.ts'
import { parseCheck } from '../../src/literal/parse.ts'
import { button, cart, evidenceOf, input, line, node, products, screenOf, surveyed, text, toolbar } from './screens.ts'

const judge = (check, source, values = {}) =>
  evaluate(fill(parseCheck(check).predicate, values), 'toasts' in source ? source : evidenceOf(source))

const form = screenOf(
  toolbar('Cart'),
  input([40, 260, 1040, 380], { id: 'coupon', hint: 'Coupon' }),
  text('Name', [40, 500, 1040, 560]),
  input([40, 570, 1040, 690], { id: 'name', text: 'Ada', focused: true }),
  input([40, 800, 1040, 920], { id: 'pin', hint: 'PIN', text: '••••', password: true }),
  button('Cancel', [40, 1100, 500, 1220]),
  button('Save', [540, 1100, 1040, 1220]),
)

test.each([
  ['"Coupon" is empty', 'holds'],
  ['the "Coupon" field is not empty', 'differs'],
  ['"Name" is empty', 'differs'],
  ['#name should not be empty', 'holds'],
  ['"PIN" is empty', 'differs'],
  ['"Cart" is empty', 'unclear'],
  ['"Save" is not empty', 'unclear'],
  ['"Phone" is empty', 'missing'],
  ['"Name" is focused', 'holds'],
  ['#name has the focus', 'holds'],
  ['"Coupon" is focused', 'differs'],
  ['"Coupon" is not focused', 'holds'],
  ['"Phone" is not focused', 'missing'],
  ['"Cancel" is left of "Save"', 'holds'],
  ['"Save" is directly to the right of "Cancel"', 'holds'],
  ['"Save" is left of "Cancel"', 'differs'],
  ['"Cancel" is above "Save"', 'differs'],
  ['"Save" is below "Cancel"', 'differs'],
  ['"Save" is below #name', 'holds'],
  ['"Save" is directly below #name', 'differs'],
  ['"Save" is right of #name', 'differs'],
  ['"Coupon" is above "Name"', 'holds'],
  ['"Cancel" comes before "Save"', 'holds'],
  ['"Save" is below "Phone"', 'missing'],
  ['#name shows text matching /^A\\w+$/', 'holds'],
  ['"Name" shows text matching /^a/i', 'holds'],
  ['"Name" shows text matching /Name/', 'differs'],
  ['"Coupon" shows text matching /^$/', 'holds'],
  ['"Coupon" shows text matching /Coupon/', 'differs'],
  ['#pin shows text matching /./', 'unclear'],
])('%s: %s', (check, outcome) => {
  expect(judge(check, form).outcome).toBe(outcome)
})

test('a failure does not show a password, and names what has the focus', () => {
  expect(judge('#pin is empty', form).seen).toBe('#pin holds a password')
  expect(judge('#pin is focused', form).seen).toMatch(/#name has the focus/)
})

test('left is left on a screen that is read from the right', () => {
  const dialog = screenOf(
    toolbar('الإعدادات'),
    button('إلغاء', [40, 1100, 500, 1220]),
    button('حفظ', [540, 1100, 1040, 1220]),
  )
  const checks = ['"إلغاء" is left of "حفظ"', '"حفظ" is left of "إلغاء"', '"حفظ" comes before "إلغاء"']
  expect(checks.map((check) => judge(check, dialog).outcome)).toEqual(['holds', 'differs', 'holds'])
})

test('"below" an amount is no place', () => {
  expect(parseCheck('"Total" is below "$50"')).toBeUndefined()
  expect(parseCheck('"1" is left of "2"').predicate.side).toBe('left')
})

test.each([
  ['there are 12 #name', 'holds'],
  ['there are 11 #name', 'differs'],
  ['there are at least twelve #name rows', 'holds'],
  ['there are at least 13 #name', 'differs'],
  ['there are at most 12 #name', 'holds'],
  ['there are at most 11 #name', 'differs'],
  ['there is one "Mug A"', 'holds'],
  ['there are {count} text containing "Mug" items', 'holds'],
  ['there are 12 #name on the screen', 'differs'],
  ['there are 0 "Tent"', 'holds'],
  ['there are at most 2 "Tent" on the screen', 'holds'],
  ['there are 0 "Mug" on the screen', 'unclear'],
  ['there are 2 "Tent"', 'missing'],
])('in a list of 12, %s: %s', (check, outcome) => {
  expect(judge(check, surveyed(products(12)), { count: '12' }).outcome).toBe(outcome)
})

test('a count needs the whole list, unless it says "on the screen"', () => {
  const { screen } = surveyed(products(12))
  expect(judge('there are at most 20 #name', screen).outcome).toBe('unclear')
  expect(judge('there are at most 20 #name on the screen', screen).outcome).toBe('holds')
  expect(judge('there are 2 "Remove" buttons', cart()).outcome).toBe('holds')
})

test('a pattern that fits only one of the values in a row settles nothing', () => {
  const prices = [text('Mug', [40, 500, 300, 570]), text('$9', [500, 500, 700, 570]), text('$7', [800, 500, 1000, 570])]
  const screen = screenOf(toolbar('Sale'), node('LinearLayout', [0, 480, 1080, 600], {}, prices))
  const patterns = ['/9/', '/^\\$\\d$/', '/5/']
  expect(patterns.map((regex) => judge(`"Mug" shows text matching ${regex}`, screen).outcome)).toEqual([
    'unclear',
    'holds',
    'differs',
  ])
})

test.each([
  ['{was} plus 1', '3 items', '2 items', 'holds'],
  ['{was} plus 1', '2 items', '1 item', 'holds'],
  ['{was} plus 1', '4 items', '2 items', 'differs'],
  ['{was} minus 0.1', '$0.20', '$0.30', 'holds'],
  ['{was} plus {fee}', '$12.50', '$10.00', 'holds'],
  ['{was} minus {fee}', '$12.50', '$10.00', 'differs'],
  ['more than {was}', '$10.01', '$10.00', 'holds'],
  ['more than {was}', '$10.00', '$10.00', 'differs'],
  ['at least {was}', '$10.00', '$10.00', 'holds'],
  ['less than {was}', '-$5.00', '$1.00', 'holds'],
  ['less than {was} plus 2', '11', '10', 'holds'],
  ['less than {was}', '9:59', '10:00', 'holds'],
  ['less than {was}', '12,50 €', '1.299 €', 'holds'],
  ['less than {was}', '12 €', '1.299 €', 'unclear'],
  ['more than {was}', '€12.00', '$10.00', 'unclear'],
  ['more than {was}', '5 MB', '2 GB', 'unclear'],
  ['more than {was}', '5', 'none', 'unclear'],
  ['{was} plus 1', '10:01', '10:00', 'unclear'],
  ['more than 9.5', '$10.00', '', 'holds'],
  ['at most -1', '0', '', 'differs'],
])('"Total" shows %s, at %s after %s: %s', (relation, now, was, outcome) => {
  const screen = screenOf(toolbar('Cart'), line('Total', now, 500, 'total'))
  expect(judge(`"Total" shows ${relation}`, screen, { was, fee: '$2.50' }).outcome).toBe(outcome)
})

test('each is told in a sentence that means it', () => {
  const target = fc.constantFrom({ label: 'A b' }, { id: 'x', nextTo: { label: 'C' } })
  const compare = fc.constantFrom('=', '<', '<=', '>', '>=')
  const one = (is, fields, optional = {}) =>
    fc.record(
      { is: fc.constant(is), target, ...fields, ...optional },
      { requiredKeys: ['is', 'target', ...Object.keys(fields)] },
    )
  const yes = fc.constant(true)
  const predicate = fc.oneof(
    one('empty', {}, { not: yes }),
    one('focused', {}, { not: yes }),
    one('before', { other: target }, { side: fc.constantFrom('above', 'below', 'left', 'right'), directly: yes }),
    one('number', { compare, value: fc.integer().map(String) }),
    one('relative', {
      compare,
      value: fc.constant('{n}'),
      operator: fc.constantFrom('plus', 'minus'),
      operand: fc.constant({ value: '2' }),
    }),
    one('matching', { textMatching: fc.constant('/a "b"\\d/i') }),
    one('looksLike', { text: fc.constant('home') }, { isFile: yes, percent: fc.constantFrom(95, 99.9) }),
  )
  const roundTrip = fc.property(predicate, (made) => {
    expect(parseCheck(describePredicate(made))?.predicate).toEqual({ ...made })
  })
  fc.assert(roundTrip, { seed: 15, numRuns: 200 })
})

test('a further tab that is built in another way is not left out of a recorded count', () => {
  const tab = (at, ...parts) =>
    node('LinearLayout', [at * 270, 2200, at * 270 + 270, 2400], { clickable: true }, ...parts)
  const icon = (at) => node('ImageView', [at * 270 + 100, 2220, at * 270 + 170, 2290])
  const label = (at) => text(`Tab ${at}`, [at * 270 + 50, 2310, at * 270 + 220, 2360])
  const tabs = [0, 1, 2].map((at) => tab(at, icon(at), label(at)))
  const outcomeWith = (...more) => {
    const screen = screenOf(
      text('Welcome', [40, 600, 1040, 700]),
      node('ViewGroup', [0, 2200, 1080, 2400], {}, ...tabs, ...more),
    )
    const target = { path: 'LinearLayout/TextView' }
    return evaluate({ is: 'count', target, compare: '=', value: '3', inView: true }, evidenceOf(screen)).outcome
  }
  expect([outcomeWith(), outcomeWith(node('View', [810, 2200, 1080, 2400]))]).toEqual(['holds', 'holds'])
  expect([outcomeWith(tab(3, label(3))), outcomeWith(tab(3, icon(3)))]).toEqual(['unclear', 'unclear'])
})
