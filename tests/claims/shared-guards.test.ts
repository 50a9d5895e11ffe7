// What stops a false pass in one kind of check, or one part of a target, must stop it in the others too.
import { describe, expect, test } from 'vitest'
import { evaluate, needsDwell } from '../../src/claims/predicate.ts'
import { parseCheck } from '../../src/literal/parse.ts'
import { asEvidence, record, replay } from './record.ts'
import {
  button,
  evidenceOf,
  input,
  line,
  listView,
  node,
  products,
  screenOf,
  surveyed,
  text,
  toolbar,
} from './screens.ts'

const predicateOf = (check) => (typeof check === 'string' ? parseCheck(check).predicate : check)
const outcomeOf = (check, source) => evaluate(predicateOf(check), asEvidence(source)).outcome
const checkBox = (top, more) => node('CheckBox', [20, top, 140, top + 120], { checkable: true, ...more })

describe('a heading that scrolls out of view', () => {
  const pricesUnder = (value) => ({
    is: 'everyNumber',
    target: { id: 'price', after: { label: 'Mug A' } },
    compare: '<',
    value,
  })
  const first = (pattern) => ({ is: 'position', target: { id: 'name', before: { label: 'Mug T' } }, place: 1, pattern })

  // Six of the twenty rows are in view at a time.
  test.each([
    ['there are 5 #name below "Mug A"', 'there are 19 #name below "Mug A"'],
    ['there are at most 6 #name above "Mug T"', 'there are 19 #name above "Mug T"'],
    ['there are 0 #name below "Mug B" above "Mug S"', 'there are 16 #name below "Mug B" above "Mug S"'],
    ['there are 0 "Mug B" above "Mug T"', 'there are 0 "Cap" above "Mug T"'],
    ['there are 0 ("Cap" or "Mug B") above "Mug T"', 'there are 2 ("Mug A" or "Mug K") above "Mug T"'],
    ['there are 0 "Mug S" below "Mug A"', 'there are 0 "Cap" below "Mug A"'],
    ['there are 2 #name above "Mug D"', 'there are 3 #name above "Mug D"'],
    ['there are 20 "Add" above "Mug T"', 'there are 19 "Add" above "Mug T"'],
    [pricesUnder('15'), pricesUnder('25')],
    [first('Mug O'), first('Mug A')],
  ])('still bounds the whole list: %j', (wrong, right) => {
    const list = surveyed(products(20))
    expect([outcomeOf(wrong, list), outcomeOf(right, list)]).toEqual(['differs', 'holds'])
  })
})

test.each(['"Edit" below "Shipping" is visible', '"Error" below "Shipping" is not visible'])(
  'a heading of the page before gives no place: %s',
  (check) => {
    const pageOf = (heading, top) =>
      node(
        'ViewGroup',
        [0, 0, 1080, 2400],
        {},
        text(heading, [40, top, 600, top + 80]),
        button('Edit', [40, top + 100, 600, top + 200]),
        text('Help', [40, top + 900, 600, top + 980]),
      )
    expect(outcomeOf(check, screenOf(pageOf('Shipping', 300), pageOf('Billing', 700)))).toBe('unclear')
    expect(outcomeOf(check, screenOf(pageOf('Billing', 300), pageOf('Shipping', 700)))).toBe('holds')
  },
)

test('a recorded absence from a row is in doubt once that row has gone', async () => {
  const proposals = [{ is: 'notVisible', label: 'Sold out', nextTo: 'Mug C' }]
  const recorded = await record('Mug C is not sold out', listView(products(3), 0), proposals)
  expect([4, 2].map((rows) => replay(recorded, listView(products(rows), 0)))).toEqual(['holds', 'doubted'])
})

test.each([
  '#row that holds {it} is not visible',
  '#row with the child {it} is not visible',
  'there are 0 #row that holds {it}',
])('part of a label proves no absence in %s', (check) => {
  const list = surveyed([['Milk 2L', '$2.00']])
  expect(['"Milk"', '"Tea"'].map((name) => outcomeOf(check.replace('{it}', name), list))).toEqual(['unclear', 'holds'])
})

test('a word that was only typed does not name the check box beside its field', () => {
  const row = (top, label) => node('LinearLayout', [0, top, 1080, top + 160], {}, checkBox(top + 20), label)
  const list = (label) => node('RecyclerView', [0, 600, 1080, 2200], {}, label ? row(600, label) : [])
  const entry = row(300, input([160, 320, 1040, 440], { hint: 'What next?', text: 'Milk', focused: true }))
  const outcomeWith = (...parts) => outcomeOf('"Milk" is unchecked', screenOf(toolbar('Todos'), parts))
  const box = [160, 620, 1040, 740]
  expect(outcomeWith(entry, list())).toBe('unclear')
  expect(outcomeWith(entry, list(text('Milk', box)))).toBe('holds')
  expect(outcomeWith(list(input(box, { text: 'Milk' })))).toBe('holds')
})

describe('a page that takes taps, to put the keyboard away', () => {
  const form = (field, root) =>
    screenOf(
      node(
        'ViewGroup',
        [0, 0, 1080, 2400],
        { clickable: true, ...root },
        text('Sign in', [40, 100, 600, 200]),
        text('Email', [40, 400, 400, 450], { id: 'caption' }),
        input([40, 460, 1040, 580], field),
        text('Password', [40, 700, 400, 750]),
        input([40, 760, 1040, 880]),
      ),
    )

  test.each([
    ['"Email" is enabled', { enabled: false }, {}],
    [{ is: 'everyState', target: { id: 'caption' }, state: 'enabled' }, { enabled: false }, {}],
    ['"Email" is not focused', { focused: true }, {}],
    ['"Email" is focused', {}, { focused: true }],
  ])("does not stand for a caption's field: %j", (check, wrong, right) => {
    const root = { focused: !wrong.focused }
    expect([outcomeOf(check, form(wrong, root)), outcomeOf(check, form(right))]).toEqual(['differs', 'holds'])
  })

  test('does not make its title a button', () => {
    expect(outcomeOf('"Sign in" is enabled', form({}))).toBe('unclear')
  })
})

test("a web view's title is not what it shows", () => {
  const terms = (...content) =>
    screenOf(toolbar('Help'), node('WebView', [0, 260, 1080, 2200], { id: 'web', text: 'Terms' }, content))
  expect(outcomeOf('#web shows "Terms"', terms())).toBe('unclear')
  expect(outcomeOf('#web shows text matching /Terms/', terms())).toBe('unclear')
  expect(outcomeOf('"Terms" in #web is visible', terms(text('Terms', [40, 300, 600, 380])))).toBe('holds')
})

test.each([
  ['"Wi-Fi" that is on is visible', '"Wi-Fi" is visible'],
  ['there are at least 2 #toggle that is off', 'there are at least 2 #toggle'],
  ['"Coupon" shows ""', '"Coupon" shows "SAVE10"'],
])('%s must outlast the dwell', (lasting, passing) => {
  expect([lasting, passing].map((check) => needsDwell(predicateOf(check)))).toEqual([true, false])
})

describe('a compared number in another unit is in doubt', () => {
  const route = (walk) => screenOf(toolbar('Route'), line('Walk', walk, 400, 'walk'), line('Bus', '500 m', 600, 'bus'))
  const walk = { at: ['#walk'], nextTo: 'Walk' }

  test('beside another number', async () => {
    const proposals = [{ is: 'compare', ...walk, compare: '<', others: [{ at: ['#bus'], nextTo: 'Bus' }] }]
    const recorded = await record('the walk is shorter than the ride', route('300 m'), proposals)
    expect(['450 m', '2 km'].map((now) => replay(recorded, route(now)))).toEqual(['holds', 'doubted'])
  })

  test('beside its earlier value', async () => {
    const after = (now) => evidenceOf(route(now), { before: route('900 m') })
    const proposals = [{ is: 'changed', ...walk, compare: '<', value: '0' }]
    const recorded = await record('the walk has become shorter', after('300 m'), proposals)
    expect(['450 m', '2 km'].map((now) => replay(recorded, after(now)))).toEqual(['holds', 'doubted'])
  })
})
