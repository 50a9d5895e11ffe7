import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { parseCheck } from '../../src/literal/parse.ts'
import { evaluate, needsDwell } from '../../src/claims/predicate.ts'
import { mentions } from '../../src/screen/occurrence.ts'
import {
  button,
  cart,
  evidenceOf,
  input,
  line,
  listView,
  node,
  page,
  products,
  screenOf,
  settings,
  surveyed,
  text,
  toolbar,
} from './screens.ts'

const judge = (check, screen, more) =>
  evaluate(typeof check === 'string' ? parseCheck(check).predicate : check, evidenceOf(screen, more))
const sheet = node(
  'FrameLayout',
  [0, 1500, 1080, 2400],
  { clickable: true, id: 'sheet' },
  text('Share', [40, 2000, 500, 2080]),
)

describe('presence', () => {
  test.each([
    ['"9:41 am" is visible', '9:41\u202fAM', 'holds'],
    ['"wi-fi" is visible', 'Wi\u2011Fi ', 'holds'],
    ['the screen contains "keep going"', 'Just keep\u00a0going!', 'holds'],
    ['"Connected" is visible', 'Not connected', 'unclear'],
    ['"Error" is not visible', 'Error: no network', 'unclear'],
    ['"Error" is not visible', 'Error', 'differs'],
    ['"Error" is not visible', 'Welcome', 'holds'],
    ['"Retry" next to "Error" is not visible', 'Error: no network', 'unclear'],
    ['the screen contains "5"', '15 items', 'missing'],
    ['text containing "5" is visible', '15 items', 'unclear'],
    ['the screen contains "3.98"', '$53.98', 'missing'],
    ['the screen contains "$5.00"', '−$5.00', 'missing'],
    ['the screen contains "connected"', 'Disconnected', 'unclear'],
    ['the screen contains "设置"', '显示设置页', 'holds'],
    ['the screen does not contain "error"', '2 errors', 'unclear'],
    ['the screen does not contain "error"', 'An error came', 'differs'],
    ['the screen does not contain "5"', '15 items', 'holds'],
    ['the screen does not contain "$5"', 'Fee: $5.00', 'unclear'],
    ['"$5" is not visible', '$5.00', 'unclear'],
    ['"Item 1" is not visible', 'Item 10', 'holds'],
    ['"Item 1" is visible', 'Item 10', 'missing'],
    ['text containing "ORD-20" is not visible', 'ORD-2031', 'unclear'],
    ['"OK" is visible', 'Bookmarks', 'missing'],
    ['"Edit" is not visible', 'Credit card', 'holds'],
    ['"Fail" is not visible', 'Upload failed', 'unclear'],
    ['"Fehler" is not visible', 'Netzwerkfehler', 'unclear'],
  ])('%s, on %j: %s', (check, label, outcome) => {
    expect(judge(check, page(label)).outcome).toBe(outcome)
  })

  test('a miss names the nearest labels', () => {
    expect(judge('"Totals due" is visible', cart())).toMatchObject({
      outcome: 'missing',
      expected: '"Totals due" is visible',
      seen: expect.stringContaining('nothing matches "Totals due"; the nearest labels are "Total", '),
    })
  })

  const absences = (label) => [
    { is: 'notVisible', target: { label } },
    { is: 'notVisible', target: { label, role: 'text', id: 'line0' } },
    { is: 'gone', target: { label } },
    { is: 'count', target: { label }, compare: '=', value: '0' },
    { is: 'screenLacks', text: label },
  ]

  test.each([
    ['a blank tree', screenOf()],
    ['a toolbar over an empty page', screenOf(toolbar('Shop'))],
    ['a cut-off tree', { ...page('Welcome'), cutOff: true }],
    ['a part of a label', page('Errors: 2')],
    ['a match under the keyboard', { ...page('Error'), keyboard: { left: 0, top: 300, right: 1080, bottom: 2400 } }],
  ])('absence is not proved on %s', (_, screen) => {
    expect(absences('Error').map((check) => judge(check, screen).outcome)).toEqual(Array(5).fill('unclear'))
    expect(absences('Error').map((check) => judge(check, page('Welcome')).outcome)).toEqual(Array(5).fill('holds'))
  })

  test('what lies under a sheet is neither visible nor absent, and shows nothing', () => {
    const screen = cart({ more: sheet })
    expect(judge('"Total" is visible', screen)).toMatchObject({
      outcome: 'differs',
      seen: expect.stringMatching(/covered by .*#sheet/),
    })
    expect(judge('the screen contains "53.98"', screen).outcome).toBe('differs')
    expect(judge('"Total" is not visible', screen).outcome).toBe('unclear')
    expect(judge('"Total" shows "$53.98"', screen).outcome).toBe('unclear')
  })

  test('a text that a web page has split into nodes is not absent', () => {
    const screen = screenOf(
      toolbar('Pay'),
      text('Your payment ', [40, 400, 400, 470]),
      text('failed', [400, 400, 600, 470]),
    )
    const checks = [
      'the screen does not contain "payment failed"',
      '"Your payment failed" is not visible',
      'the screen contains "payment failed"',
    ]
    expect(checks.map((check) => judge(check, screen).outcome)).toEqual(Array(3).fill('unclear'))
  })

  test('typed text is evidence only about its field', () => {
    expect(judge('"SAVE10" is visible', cart()).outcome).toBe('unclear')
    expect(judge('the screen contains "SAVE10"', cart()).outcome).toBe('unclear')
    expect(judge('the screen does not contain "SAVE10"', cart()).outcome).toBe('unclear')
    expect(judge('"Coupon" is visible', cart()).outcome).toBe('holds')
    expect(judge('"Coupon" shows "SAVE10"', cart()).outcome).toBe('holds')
  })

  test('a toast counts only if the last task caused it', () => {
    const screen = { ...page('Notes'), toast: 'Saved' }
    expect(judge('a toast says "Saved"', screen).outcome).toBe('missing')
    expect(judge('"Saved" is visible', screen).outcome).toBe('missing')
    expect(judge('"Saved" is not visible', screen).outcome).toBe('unclear')
    expect(judge('"Saved" is visible', screen, { toasts: ['Saved'] }).outcome).toBe('holds')
    expect(judge('a toast says "saved"', page('Notes'), { toasts: ['Saved!'] }).outcome).toBe('holds')
    expect(judge('a toast says "Saved"', page('Notes'), { toasts: ['Not saved'] }).outcome).toBe('unclear')
    expect(judge('a toast says "Saved"', page('Notes'), { toasts: ['Failed'] }).seen).toBe('a toast said "Failed"')
  })

  test('a probe is judged on whole values', () => {
    const probe = { name: 'foreground' }
    const outcomeOn = (output) =>
      judge({ is: 'probe', probe, text: 'com.a.shop' }, page('A'), { probes: output && [{ probe, output }] }).outcome
    expect(['com.a.shop/.Main', 'com.a.shop.debug', undefined].map(outcomeOn)).toEqual(['holds', 'differs', 'unclear'])
  })
})

describe('values', () => {
  test.each([
    ['"Total" shows "$53.98"', 'holds'],
    ['#total shows "$53.98"', 'holds'],
    ['"Total" shows "$59.98"', 'differs'],
    ['"Total" shows "53.98"', 'differs'],
    ['"Total" shows "Total"', 'differs'],
    ['"$53.98" shows "$53.98"', 'differs'],
    ['"Discount" shows "$6.00"', 'differs'],
    ['"Backpack" shows "2"', 'holds'],
    ['"Backpack" shows "$29.99"', 'holds'],
    ['"Backpack" shows "1"', 'differs'],
    ['#quantity next to "Cap" shows "1"', 'holds'],
    ['#quantity next to "Cap" shows "$9.50"', 'differs'],
    ['#quantity next to "Mug" shows "1"', 'missing'],
    ['#quantity shows "2"', 'unclear'],
    ['"Coupon" shows "save10"', 'differs'],
    ['"Apply" is disabled', 'holds'],
    ['"Apply" is enabled', 'differs'],
    ['"Apply" is off', 'unclear'],
  ])('%s: %s', (check, outcome) => {
    expect(judge(check, cart()).outcome).toBe(outcome)
  })

  test('a wrong value is reported with what was expected and seen', () => {
    const { expected, seen, cited } = judge('"Total" shows "$53.98"', cart({ total: '$59.98' }))
    expect([expected, seen]).toEqual(['"Total" shows "$53.98"', '"Total" shows "$59.98"'])
    expect(cited.map((element) => element.text)).toEqual(['Total', '$59.98'])
  })

  test('an old and a new price are not told apart, except by id', () => {
    const screen = cart({ rows: [['Backpack', '2', '$29.99', '$39.99']] })
    expect(judge('"Backpack" shows "$39.99"', screen).outcome).toBe('unclear')
    expect(judge({ is: 'number', target: { label: 'Backpack' }, compare: '=', value: '$39.99' }, screen).outcome).toBe(
      'unclear',
    )
    expect(judge('#price shows "$29.99"', screen).outcome).toBe('holds')
  })

  test('a caption without its value does not borrow the next line', () => {
    const screen = screenOf(
      toolbar('Pay'),
      node('LinearLayout', [0, 400, 1080, 600], {}, line('Subtotal', '$5.00', 410), line('Total', '', 500)),
    )
    expect(judge('"Total" shows "$5.00"', screen).outcome).toBe('missing')
  })

  test("a value after another caption is not taken for the row's own", () => {
    const card = node(
      'LinearLayout',
      [0, 400, 1080, 620],
      {},
      text('Cap', [40, 410, 500, 480]),
      line('Postage', '$5.00', 500),
    )
    const screen = screenOf(toolbar('Cart'), node('RecyclerView', [0, 400, 1080, 2000], {}, card))
    expect(judge('"Cap" shows "$5.00"', screen)).toMatchObject({
      outcome: 'unclear',
      seen: expect.stringContaining('beside "Postage"'),
    })
  })

  test.each([
    ['merged into one label', [node('View', [40, 400, 1040, 500], { desc: 'Name\nAda' })]],
    ['in a field under its caption', [text('Name', [40, 400, 400, 450]), input([40, 460, 1040, 580], { text: 'Ada' })]],
    [
      'in a field around its caption',
      [input([40, 400, 1040, 560], { text: 'Ada' }, text('Name', [60, 410, 300, 450]))],
    ],
    ['described by its caption', [text('Ada', [40, 400, 1040, 470], { desc: 'Name' })]],
  ])('a value is read when %s', (_, nodes) => {
    const screen = screenOf(toolbar('Profile'), nodes)
    expect(judge('"Name" shows "Ada"', screen).outcome).toBe('holds')
    expect(judge('"Name" shows "Bob"', screen).outcome).toBe('differs')
  })

  test('an empty field shows nothing, not its hint', () => {
    expect(judge('"Coupon" shows ""', cart({ coupon: 'Coupon' })).outcome).toBe('holds')
    expect(judge('#coupon shows "Coupon"', cart({ coupon: 'Coupon' })).outcome).toBe('differs')
  })

  test('a caption within a text is matched as a whole word', () => {
    const check = { is: 'number', target: { containing: 'Total' }, compare: '=', value: '5' }
    expect(judge(check, page('Subtotal: $6', 'Total: $5')).outcome).toBe('holds')
    expect(judge(check, page('Subtotal: $5')).outcome).toBe('unclear')
    expect(judge('text containing "Total" shows "$5"', page('Total: $5')).outcome).toBe('holds')
  })

  test.each([
    ['$1,299.00', '=', '1299', 'holds'],
    ['1.299,50\u00a0€', '=', '€1299.5', 'holds'],
    ['1\u202f299,50 €', '>', '1000', 'holds'],
    ['−$6.00', '<', '0', 'holds'],
    ['$-6.00', '=', '6', 'differs'],
    ['€53.98', '=', '$53.98', 'differs'],
    ['$60.00', '<', '60', 'differs'],
    ['$60.00', '<=', '60', 'holds'],
    ['1.2K', '<', '5', 'unclear'],
    ['2 of 5', '=', '2', 'unclear'],
    ['Free', '<', '5', 'differs'],
  ])('%s %s %s: %s', (total, compare, value, outcome) => {
    expect(judge({ is: 'number', target: { id: 'total' }, compare, value }, cart({ total })).outcome).toBe(outcome)
  })

  test("state is read from the row's only switch", () => {
    const screen = settings([
      ['Wi-Fi', true],
      ['Bluetooth', false],
      ['Network', undefined, 'Not connected'],
    ])
    expect(judge('"Wi-Fi" is on', screen).outcome).toBe('holds')
    expect(judge('"Bluetooth" is on', screen)).toMatchObject({ outcome: 'differs', seen: '"Bluetooth" is off' })
    expect(judge('"Network" is off', screen).outcome).toBe('unclear')
    expect(judge('"Network" shows "connected"', screen).outcome).toBe('differs')
    expect(needsDwell(parseCheck('"Wi-Fi" is on').predicate)).toBe(true)
  })

  test('"enabled" is not guessed for a switch that is off, nor read from a caption or a title', () => {
    const switches = settings([
      ['Wi-Fi', true],
      ['Bluetooth', false],
    ])
    const form = screenOf(
      toolbar('Sign in'),
      text('Email', [40, 400, 400, 450]),
      input([40, 460, 1040, 580], { enabled: false }),
    )
    expect(
      [
        judge('"Wi-Fi" is enabled', switches),
        judge('"Bluetooth" is enabled', switches),
        judge('"Bluetooth" is disabled', switches),
        judge('#toggle next to "Bluetooth" is enabled', switches),
        judge('the "Email" field is enabled', form),
        judge('the "Email" field is disabled', form),
        judge('the "Sign in" button is enabled', form),
      ].map(({ outcome }) => outcome),
    ).toEqual(['holds', 'unclear', 'unclear', 'holds', 'differs', 'holds', 'unclear'])
  })

  test('only the selected tab is selected', () => {
    const tab = (label, left, selected) =>
      node(
        'View',
        [left, 300, left + 500, 420],
        { clickable: !selected, selected },
        text(label, [left + 50, 330, left + 400, 400]),
      )
    const screen = screenOf(toolbar('Orders'), tab('Open', 0, true), tab('Done', 540, false))
    expect(judge('"Open" is selected', screen).outcome).toBe('holds')
    expect(judge('"Done" is selected', screen).outcome).toBe('differs')
  })

  test('a number is never found within a longer one', () => {
    const amount = fc.integer({ min: 1, max: 99_999 }).map((cents) => (cents / 100).toFixed(2))
    const whole = fc.property(amount, amount, (shown, asked) => {
      expect(mentions(`Total: $${shown}.`, asked)).toBe(shown === asked)
      expect(mentions(`$${shown}`, shown)).toBe(true)
      expect(
        [`$1${shown}`, `-$${shown}`, `$-${shown}`, `1,${shown}`, `${shown}1`].filter((other) => mentions(other, shown)),
      ).toEqual([])
    })
    fc.assert(whole, { seed: 4 })
  })
})

describe('a whole list', () => {
  const count = (target, value) => ({ is: 'count', target, compare: '=', value: String(value) })
  const gone = (label) => ({ is: 'gone', target: { label } })

  test('is needed when the screen scrolls', () => {
    const view = listView(products(12), 0)
    expect(judge(gone('Mug L'), view)).toMatchObject({
      outcome: 'unclear',
      seen: 'the list has not been read to its ends',
    })
    expect(judge(count({ id: 'name' }, 6), view).outcome).toBe('unclear')
    expect(judge(gone('Mug A'), view).outcome).toBe('differs')
    expect(evaluate(gone('Mug L'), surveyed(products(12))).outcome).toBe('differs')
    expect(evaluate(gone('Cap'), surveyed(products(12))).outcome).toBe('holds')
    expect(judge(count({ id: 'name' }, 2), cart()).outcome).toBe('holds')
  })

  test('proves nothing when a scroll jumped over rows', () => {
    const rows = products(14).map(([name]) => [name, '$5.00'])
    expect(evaluate(gone('Mug G'), surveyed(rows, 1500)).outcome).toBe('unclear')
    expect(evaluate(gone('Mug G'), surveyed(rows, 1400)).outcome).toBe('unclear')
  })

  test('is counted once however its views overlap, with a footer that stays', () => {
    const counted = fc.property(fc.integer({ min: 1, max: 20 }), fc.integer({ min: 150, max: 850 }), (length, step) => {
      const evidence = surveyed(products(length), step)
      expect(evaluate(count({ id: 'row' }, length), evidence).outcome).toBe('holds')
      expect(evaluate(count({ label: 'Add' }, length + 1), evidence).outcome).toBe('holds')
    })
    fc.assert(counted, { seed: 4, numRuns: 25 })
  })

  test('with true twins is never miscounted', () => {
    const rows = fc.array(fc.constantFrom(['Mug', '$5.00'], ['Cap', '$5.00'], ['Pen', '$1.00']), {
      minLength: 7,
      maxLength: 14,
    })
    const neverWrong = fc.property(rows, fc.integer({ min: 300, max: 850 }), (list, step) => {
      expect(evaluate(count({ id: 'name' }, list.length), surveyed(list, step)).outcome).not.toBe('differs')
    })
    fc.assert(neverWrong, { seed: 4, numRuns: 60 })
    const twins = products(12).toSpliced(5, 0, ['Cap', '$1.00'], ['Cap', '$1.00'])
    expect(evaluate(count({ label: 'Cap' }, 2), surveyed(twins)).outcome).toBe('holds')
  })

  test('is checked to its last row for every and sorted', () => {
    const every = { is: 'every', target: { id: 'row' }, text: 'mug' }
    const sorted = (id) => ({ is: 'sorted', target: { id }, order: 'ascending' })
    const [good, bad] = [surveyed(products(12)), surveyed([...products(12), ['Cap', '$9.00']])]
    expect([every, sorted('price'), sorted('name')].map((check) => evaluate(check, good).outcome)).toEqual(
      Array(3).fill('holds'),
    )
    expect(evaluate(every, bad)).toMatchObject({ outcome: 'differs', seen: '1 of 13 do not: "Cap"' })
    expect(evaluate(sorted('price'), bad)).toMatchObject({ outcome: 'differs', seen: '"$16.00" comes before "$9.00"' })
    expect(
      evaluate(
        sorted('price'),
        surveyed([
          ['A', '2 GB'],
          ['B', '5 MB'],
        ]),
      ).outcome,
    ).toBe('unclear')
    expect(evaluate({ ...every, target: { id: 'other' } }, good).outcome).toBe('missing')
  })

  test('has no rows in its notice that it is empty', () => {
    const notice = node('FrameLayout', [0, 300, 1080, 600], {}, text('No results for "mug"', [40, 400, 1040, 470]))
    const empty = screenOf(toolbar('Search'), node('RecyclerView', [0, 300, 1080, 2200], {}, notice))
    const every = { is: 'every', target: { id: 'title', column: 'name' }, text: 'mug' }
    expect([empty, listView(products(1), 0)].map((view) => judge(every, view, { pages: [view] }).outcome)).toEqual([
      'missing',
      'holds',
    ])
  })

  test('does not take in a carousel', () => {
    const chips = ['A', 'B'].map((label, index) =>
      button(label, [index * 540, 400, index * 540 + 500, 520], { id: 'chip' }),
    )
    const screen = screenOf(
      toolbar('Shop'),
      node('HorizontalScrollView', [0, 400, 1080, 520], { scrollable: true }, chips),
    )
    expect(judge(count({ id: 'chip' }, 2), screen).outcome).toBe('unclear')
  })

  test('text left in a field is no twin of a row, and a second row is', () => {
    const rows = [text('Rent', [40, 600, 400, 680]), text('Milk', [40, 700, 400, 780])]
    const order = (twin) =>
      judge({ is: 'before', target: { label: 'Rent' }, other: { label: 'Milk' } }, screenOf(twin, ...rows)).outcome
    expect(order(input([40, 400, 1040, 520], { text: 'Milk' }))).toBe('holds')
    expect(order(text('Milk', [40, 400, 400, 480]))).toBe('unclear')
  })

  test('order is reading order', () => {
    const before = (label, other) => judge({ is: 'before', target: { label }, other: { label: other } }, cart()).outcome
    expect([before('Backpack', 'Cap'), before('Cap', 'Backpack'), before('Cap', 'Cap')]).toEqual([
      'holds',
      'differs',
      'unclear',
    ])
  })
})
