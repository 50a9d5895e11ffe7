import { describe, expect, test } from 'vitest'
import { templated } from '../../src/plan/params.ts'
import { proveCheck, proveEffect } from '../../src/recording/prove.ts'
import { proveReaders, readFields } from '../../src/recording/readers.ts'
import { evaluate } from '../../src/screen/predicates/evaluate.ts'
import { withoutLostId } from '../../src/screen/predicates/lost-ids.ts'
import {
  BACKPACKS,
  button,
  CAP,
  cart,
  evidenceOf,
  input,
  line,
  listView,
  page,
  products,
  screenOf,
  settings,
  surveyed,
  text,
  toolbar,
} from './screens.ts'

const selector = (name) =>
  typeof name !== 'string' ? name : name.startsWith('#') ? { id: name.slice(1) } : { label: name }
const beside = (name, anchor) => ({ ...selector(name), nextTo: selector(anchor) })
const visible = (name) => ({ is: 'visible', target: selector(name) })
const notVisible = (name) => ({ is: 'notVisible', target: selector(name) })
const gone = (name) => ({ is: 'gone', target: selector(name) })
const shows = (name, value) => ({ is: 'shows', target: selector(name), text: value })
const state = (name, wanted) => ({ is: 'state', target: selector(name), state: wanted })
const number = (name, compare, value) => ({ is: 'number', target: selector(name), compare, value })
const count = (name, compare, value) => ({ is: 'count', target: selector(name), compare, value })
const every = (name, value) => ({ is: 'every', target: selector(name), text: value })
const sorted = (name, order) => ({ is: 'sorted', target: selector(name), order })
const contains = (value) => ({ is: 'screenContains', text: value })

const asEvidence = (source) => ('toasts' in source ? source : evidenceOf(source))
const prove = (claim, predicates, source, more) =>
  proveCheck({ claim, predicates, evidence: asEvidence(source), values: [], ...more })

const signIn = (error) =>
  screenOf(
    toolbar('Sign in'),
    text('Password', [40, 340, 400, 390]),
    input([40, 400, 1040, 520], { password: true, text: '••••' }),
    text(error, [40, 560, 1040, 620], { id: 'error' }),
    button('Continue', [40, 700, 500, 820]),
    button('Cancel', [540, 700, 1040, 820]),
  )
const WRONG = 'Wrong email or password'
const onlyCap = cart({ rows: [CAP] })
const onlyBackpacks = cart({ rows: [BACKPACKS] })
const swapped = cart({ subtotal: '$53.98', total: '$59.98' })
const alike = cart({ subtotal: '$53.98' })
const radios = (wifi, bluetooth) =>
  settings([
    ['Wi‑Fi', wifi],
    ['Bluetooth', bluetooth],
    ['Dark theme', wifi],
  ])
const orders = (first, second) =>
  settings([
    ['Order A', undefined, first],
    ['Order B', undefined, second],
  ])
const captionsSwapped = screenOf(
  toolbar('Cart'),
  line('Total', '$59.98', 1540, 'subtotal'),
  line('Subtotal', '$53.98', 1720, 'total'),
)

describe('a good proposal is kept, and fails on a broken app', () => {
  test.each([
    [
      'the cart holds two backpacks',
      [shows(beside('#quantity', 'Backpack'), '2')],
      cart(),
      cart({
        rows: [
          ['Backpack', '1', '$1'],
          ['Cap', '2', '$1'],
        ],
      }),
    ],
    ['the cart holds two backpacks', [shows('#quantity', '2')], onlyBackpacks, cart({ rows: [['Cap', '2', '$1']] })],
    ['the cart holds two backpacks', [visible('Backpack'), visible(beside('2', 'Backpack'))], cart(), onlyCap],
    ['the total is $53.98', [shows('Total', '$53.98')], cart(), swapped],
    ['the total is $53.98', [shows('Total', '$53.98')], alike, swapped],
    ['the total is $53.98', [shows('#total', '$53.98')], cart(), captionsSwapped],
    ['the total is $53.98', [number('Total', '=', '53.98')], cart(), cart({ total: '€53.98' })],
    ['the total is $54', [shows('Total', '$54.00')], cart({ total: '$54.00' }), cart()],
    ['the amount due is $53.98', [shows('Total', '$53.98')], cart(), swapped],
    ['the total is under $55', [number('Total', '<', '55')], cart(), swapped],
    ['the total is $5', [contains('Total: $5')], page('Subtotal: $5', 'Total: $5'), page('Subtotal: $5', 'Total: $6')],
    ['a discount of $6.00 is applied', [shows('Discount', '-$6.00')], cart(), page('Cart')],
    ['an error says the password is wrong', [visible(WRONG)], signIn(WRONG), signIn('')],
    ['an error says the password is not right', [visible('#error')], signIn(WRONG), signIn('No network')],
    ['the Continue and Cancel buttons are offered', [visible('Continue'), visible('Cancel')], signIn(''), cart()],
    ['the backpack is no longer in the cart', [gone('Backpack'), visible('Cart')], onlyCap, cart()],
    ['the backpack is no longer in the cart', [gone('Backpack')], onlyCap, page('Welcome')],
    ['the cart has no backpacks', [gone('Backpacks')], onlyCap, cart()],
    ['the backpack is gone', [gone({ label: 'Canvas Backpack', role: 'button' })], onlyCap, cart()],
    ['the backpack is gone', [gone(beside('#remove', 'Backpack'))], onlyCap, cart()],
    [
      'the mug is not in the list',
      [notVisible('Mug')],
      surveyed([['Cap', '$1']]),
      surveyed([...products(12).map(([, price], row) => [`Cap ${row}`, price]), ['Mug', '$1']]),
    ],
    ['no item has "pack" in its name', [gone('pack')], onlyCap, cart()],
    ['the order is confirmed', [contains('confirmed')], page('Booking 17 confirmed'), page('Booking 17 failed')],
    ['a welcome message is shown', [contains('Welcome')], page('Welcome, Ada'), signIn('')],
    ['the cart is empty', [visible('Your cart is empty')], page('Your cart is empty'), cart()],
    ['the cart holds only the cap', [visible('Cap'), count('#name', '=', '1')], onlyCap, cart()],
    ['the cart has 2 items', [count('Remove', '=', '2')], cart(), onlyCap],
    ['there are twelve products', [count('#name', '=', '12')], surveyed(products(12)), surveyed(products(13))],
    [
      'all results are mugs',
      [every('#name', 'Mug')],
      surveyed(products(12)),
      surveyed([...products(12), ['Cap', '$1']]),
    ],
    [
      'the products are sorted by price, low to high',
      [sorted('#price', 'ascending')],
      surveyed(products(9)),
      surveyed(products(9).reverse()),
    ],
    [
      'the first item is the backpack',
      [shows({ id: 'name', nth: 1 }, 'Backpack')],
      cart(),
      cart({ rows: [CAP, BACKPACKS] }),
    ],
    [
      'Wi-Fi is on and Bluetooth is off',
      [state('Wi-Fi', 'on'), state('Bluetooth', 'off')],
      radios(true, false),
      radios(true, true),
    ],
    ['the dark theme is enabled', [state('Dark theme', 'enabled')], radios(true, false), radios(false, false)],
    ['dark mode is on', [state('Dark theme', 'on')], radios(true, false), radios(false, false)],
    ['the Apply button is not enabled', [state('Apply', 'disabled')], cart(), page('Apply')],
    ['order A is shipped', [shows('Order A', 'Shipped')], orders('Shipped', 'Open'), orders('Open', 'Shipped')],
    ['the network is connected', [contains('Connected')], page('Connected'), page('Not connected')],
    ['the coupon field holds SAVE10', [shows('Coupon', 'SAVE10')], cart(), cart({ coupon: '' })],
    ['the coupon is not accepted', [visible('Coupon expired')], page('Coupon expired'), page('Coupon applied')],
    ['the cart is not empty', [count('#name', '>', '0')], cart(), cart({ rows: [] })],
    ['an alarm is set for 7:30 AM', [visible('7:30 AM')], page('7:30 AM', '9:00 AM'), page('7:30 PM')],
    ['the user is signed in', [visible('Hello, Ada')], page('Hello, Ada'), signIn('')],
  ])('%s: %j', (claim, predicates, good, broken) => {
    const { kept, refused } = prove(claim, predicates, good)
    const holdsOn = (source) => kept.every((predicate) => evaluate(predicate, asEvidence(source)).outcome === 'holds')
    expect(refused).toBeUndefined()
    expect([holdsOn(good), holdsOn(broken)]).toEqual([true, false])
  })

  test('an id that is lost gives way to its text, but not to a twin that was there all along', () => {
    const standIn = (before, after) =>
      withoutLostId(prove('the status is Paid', [shows('#line1', 'Paid')], before).kept[0], after)
    expect(standIn(page('Orders', 'Paid'), page('Paid'))).toEqual(visible('Paid'))
    expect(standIn(page('Paid', 'Paid'), page('Paid'))).toBeUndefined()
  })

  test('what was seen earlier may be absent by any name', () => {
    expect(
      prove('no error is shown', [notVisible('#error')], page('Hello'), { earlier: [signIn(WRONG)] }),
    ).toHaveProperty('kept')
  })
})

describe('a weak proposal is refused', () => {
  test.each([
    ['the total is $53.98', [], cart(), /No predicate/],
    ['the total is $53.98', [shows('Total', '$53.98')], swapped, /does not hold.*"\$59.98"/],
    ['the total is $53.98', [visible('Total')], cart(), /names "\$53.98"/],
    ['the total is $53.98', [visible('$53.98')], cart(), /would still hold/],
    ['the total is $53.98', [visible('Total'), contains('$53.98')], alike, /would still hold/],
    [
      'the total is $53.98',
      [visible('Total'), visible('$53.98')],
      screenOf(toolbar('Pay'), line('Total', '$53.98', 500)),
      /another row than "Total"/,
    ],
    ['the total is $5', [contains('$5')], page('Subtotal: $6', 'Total: $5'), /test both together/],
    ['the total is $5', [contains('Total'), contains('$5')], page('Subtotal: $6', 'Total: $5'), /would still hold/],
    ['the total is $5', [contains('$5')], page('Total: $5'), /"total"|"Total/],
    ['the total is $53.98', [shows('Subtotal', '$53.98')], alike, /is about "Total"/],
    ['the total is $53.98', [shows('#subtotal', '$53.98'), visible('Total')], swapped, /is about "Total"/],
    ['the total is $53.98', [number('Total', '>=', '53.98')], cart(), /compare as the claim does/],
    ['the total is right', [number('Total', '>', '0')], cart(), /compare as the claim does/],
    ['the total is lower than the subtotal', [visible('Total'), visible('Subtotal')], cart(), /compares/],
    ['the total equals the subtotal', [visible('Total'), visible('Subtotal')], alike, /compares/],
    ['the cart holds two backpacks', [visible('Backpack')], cart(), /names "2"/],
    ['the cart holds two backpacks', [visible('Backpack'), visible('2')], onlyBackpacks, /would still hold/],
    ['the cart holds two backpacks', [count('#name', '=', '2')], cart(), /names "Backpack"/],
    ['the cart holds a backpack', [visible('Cart')], cart(), /names "Backpack"/],
    ['the cart has items', [count('#name', '>=', '0')], cart(), /whether or not/],
    ['the cart is shown', [visible({ role: 'text' })], cart(), /whether or not/],
    ['the cart has 1 item', [count('Cap', '=', '1')], onlyCap, /another row added/],
    ['the cart holds only the cap', [visible('Cap')], onlyCap, /another row added/],
    ['all results are mugs', [every({ containing: 'Mug' }, 'Mug')], surveyed(products(12)), /cannot fail/],
    ['all switches are on', [state('Wi-Fi', 'on'), state('Bluetooth', 'on')], radios(true, true), /another row added/],
    ['the products are sorted by price', [sorted('Add', 'ascending')], surveyed(products(3)), /whether or not/],
    ['prices run high to low', [sorted('#price', 'ascending')], surveyed(products(3)), /opposite order/],
    ['the backpack is first', [visible('Backpack')], cart(), /not "first"/],
    ['order A is shipped', [visible('Order A'), visible('Shipped')], orders('Shipped', 'Open'), /another row/],
    ['order A is shipped', [visible('Order A'), visible('Shipped')], orders('Open', 'Shipped'), /another row/],
    ['the backpack is not in the cart', [visible('Backpack')], cart(), /only say what is there/],
    ['the backpack is not in the cart', [shows('Backpack', '2')], cart(), /only say what is there/],
    ['the backpack is no longer in the cart', [visible('Cart')], onlyCap, /only say what is there/],
    ['the backpack is in the cart', [gone('Backpack')], onlyCap, /absent/],
    ['the backpack is in the cart', [gone('Backpack'), visible('Cart')], onlyCap, /absent/],
    ['the backpack is no longer in the cart', [gone('#backpack_row')], onlyCap, /could ever match/],
    ['the backpack is no longer in the cart', [gone('Unicorn')], onlyCap, /could ever match/],
    ['the backpack is no longer in the cart', [gone('Backpack XL')], cart(), /could ever match/],
    ['no error is shown', [notVisible('Error')], page('Hello'), /could ever match/],
    ['Wi-Fi is on', [visible('Wi-Fi')], radios(true, false), /add a state predicate/],
    ['Wi-Fi is on', [state('Wi-Fi', 'enabled')], radios(false, false), /its switch is off/],
    [
      'Wi-Fi and Bluetooth are on',
      [state('Wi-Fi', 'on'), visible('Bluetooth')],
      radios(true, true),
      /reads its switch/,
    ],
    ['the products are sorted by price', [sorted('#name', 'ascending')], surveyed(products(3)), /sorts by price/],
    ['the order is confirmed', [contains('Order')], page('Order confirmed'), /a part of "Order confirmed"/],
    ['the order is confirmed', [visible('Order')], page('Order', 'Order confirmed'), /a part of "Order confirmed"/],
    ['an error says the password is wrong', [visible('Password')], signIn(WRONG), /a part of "Wrong email/],
    ['the payment succeeded', [contains('Payment')], page('Payment successful'), /a part of "Payment successful"/],
    ['Wi-Fi is not on', [state('Wi-Fi', 'on')], radios(true, false), /test the state/],
    ['Wi-Fi is on', [state('Bluetooth', 'on')], radios(true, true), /is about "Wi‑Fi"/],
    [
      'Wi-Fi is on and Bluetooth is off',
      [state('Wi-Fi', 'off'), state('Bluetooth', 'on')],
      radios(false, true),
      /test the state/,
    ],
    ['the network is connected', [contains('connected')], page('Not connected'), /only a part/],
    ['the coupon SAVE10 is applied', [shows('Coupon', 'SAVE10')], cart(), /what was typed/],
    [
      'the subtotal is $59.98 and the total is $53.98',
      [shows('Subtotal', '$53.98'), shows('Total', '$59.98')],
      swapped,
      /ties "\$59.98" to "Subtotal"/,
    ],
    ['the subtotal is $53.98 and the total is $53.98', [shows('Subtotal', '$53.98')], alike, /"Total"/],
    ['the cart holds two backpacks', [count('#name', '=', '2'), visible('Backpack')], cart(), /ties "2" to "Backpack"/],
    ['the total is $53.98', [count('$53.98', '=', '1')], cart(), /ties "\$53.98" to "Total"/],
    ['the backpack and the mug are gone', [gone('Backpack')], onlyCap, /No predicate tests "and the mug are gone"/],
    ['the order is confirmed', [visible('Shop')], page('Order confirmed'), /without "Order confirmed"/],
    ['the cart is empty', [shows('Total', '$53.98')], cart(), /only say what is there/],
    ['the error is red', [visible(WRONG)], signIn(WRONG), /colour, layout and tone/],
    ['the error is polite', [visible(WRONG)], signIn(WRONG), /colour, layout and tone/],
    ['the total is centred', [visible('Total')], cart(), /colour, layout and tone/],
  ])('%s: %j', (claim, predicates, source, reason) => {
    expect(prove(claim, predicates, source)).toEqual({ refused: expect.stringMatching(reason) })
  })

  test('when something else than the claim names has gone', () => {
    const earlier = [cart({ rows: [BACKPACKS, CAP, ['Mug', '1', '$4.00']] })]
    expect(prove('the backpack is gone', [gone('Mug')], onlyCap, { earlier }).refused).toMatch(/is about "Backpack"/)
  })

  test('when it would not follow a parameter to a new value', () => {
    const values = { item: 'backpack', total: '54' }
    const { kept } = prove('the cart holds a backpack', [visible('Backpack')], cart(), {
      values: Object.values(values),
    })
    expect(templated(kept, values)).toEqual([visible('{item}')])
    const round = cart({ total: '$54.00' })
    expect(
      prove('the total is $54', [shows('Total', '$54.00')], round, { values: Object.values(values) }).refused,
    ).toMatch(/is a parameter/)
    expect(
      templated(
        prove('the total is $54', [number('Total', '=', '54')], round, { values: Object.values(values) }).kept,
        values,
      ),
    ).toEqual([number('Total', '=', '${total}')])
  })

  test("when it ignores a parameter's value", () => {
    const values = { name: 'Ada', unused: 'Bob' }
    expect(
      prove('it greets Ada', [contains('Hello')], page('Hello, Ada'), { values: Object.values(values) }).refused,
    ).toMatch(/names "Ada"/)
    expect(
      prove('it greets Ada', [visible('Hello, Ada')], page('Hello, Ada'), { values: Object.values(values) }),
    ).toHaveProperty('kept')
  })
})

describe("a task's effect", () => {
  const effect = (predicates, before, after) =>
    proveEffect({ predicates, before: asEvidence(before), after: asEvidence(after) })

  test('is what was false before and is true after', () => {
    expect(effect([visible('Cart'), visible('Backpack'), visible('Mug')], onlyCap, cart())).toEqual({
      kept: [visible('Backpack')],
    })
    expect(effect([visible('Cart')], onlyCap, cart()).refused).toMatch(/false before/)
    expect(effect([visible('Mug')], onlyCap, cart()).refused).toMatch(/does not hold/)
  })

  test('is not an absence that merely could not be proved before', () => {
    expect(effect([gone('Unicorn')], listView(products(12), 0), surveyed(products(12)))).toHaveProperty('refused')
  })

  test('may be the same toast as the task before caused', () => {
    const toasted = evidenceOf(cart(), { toasts: ['Added'] })
    expect(effect([{ is: 'toast', text: 'Added' }], toasted, toasted)).toHaveProperty('kept')
  })
})

describe('readers', () => {
  const field = (path, name, as) => ({ path, target: selector(name), as })
  const fields = [
    field('total', 'Total', 'number'),
    field('items[].name', '#name', 'text'),
    field('items[].count', '#quantity', 'number'),
  ]
  const value = {
    items: [
      { count: 2, name: 'Backpack' },
      { count: 1, name: 'Cap' },
    ],
    total: 53.98,
  }

  test('give the answer, and follow the screen', () => {
    expect(proveReaders({ fields, evidence: evidenceOf(cart()), value })).toMatchObject({ kept: fields })
    expect(readFields(fields, evidenceOf(cart({ rows: [CAP], total: '$1,000.50' }))).value).toEqual({
      total: 1000.5,
      items: [{ name: 'Cap', count: 1 }],
    })
  })

  test.each([
    [field('', 'Wi-Fi', 'state'), radios(false, true), false],
    [field('[]', '#toggle', 'state'), radios(false, true), [false, true, false]],
    [field('', { containing: 'Order' }, 'text'), page('Order: A-17'), 'A-17'],
    [field('[]', '#name', 'text'), surveyed(products(12)), products(12).map(([name]) => name)],
  ])('%j is kept', (reader, source, answer) => {
    expect(proveReaders({ fields: [reader], evidence: asEvidence(source), value: answer })).toMatchObject({
      kept: [reader],
    })
  })

  test.each([
    [[field('', 'Subtotal', 'number')], 53.98, /give 59.98, but the answer is 53.98/],
    [[field('', '$53.98', 'number')], 53.98, /shows no number/],
    [[field('', { containing: '53' }, 'number')], 53.98, /only part/],
    [[field('', { containing: '53.98' }, 'number')], 53.98, /would not follow/],
    [
      [field('name', { id: 'name', nth: 1 }, 'text'), field('price', beside('#price', 'Backpack'), 'number')],
      { name: 'Backpack', price: 29.99 },
      /would not follow/,
    ],
    [[field('total', 'Total', 'number')], { total: 53.98, currency: 'USD' }, /but the answer is/],
    [[field('__proto__.total', 'Total', 'number')], {}, /cannot be filled/],
    [[field('[]', '#other', 'text')], [], /has no #other/],
  ])('%j is refused', (readers, answer, reason) => {
    expect(proveReaders({ fields: readers, evidence: evidenceOf(cart()), value: answer }).refused).toMatch(reason)
  })

  test('never pair values from different rows, nor read part of a list', () => {
    const columns = [field('[].name', '#name', 'text'), field('[].old', '#old_price', 'number')]
    expect(readFields(columns, evidenceOf(cart({ rows: [BACKPACKS, [...CAP, '$12.00']] }))).missing).toMatch(
      /not every row/,
    )
    expect(readFields([columns[0]], evidenceOf(listView(products(12), 0))).missing).toMatch(/not been read to its ends/)
  })
})
