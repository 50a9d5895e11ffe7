import { describe, expect, test, vi } from 'vitest'
import { recordableCheck, recordableEffect } from '../../src/agent/roles/checker/record.ts'
import { doubtAbout } from '../../src/claims/doubt.ts'
import { edited } from '../../src/claims/edit-screen.ts'
import { fill } from '../../src/core/params.ts'
import { tiedCheck } from '../../src/recording/tied-check.ts'
import { parseScreen } from '../../src/screen/parse.ts'
import { challenges } from '../support/brain.ts'
import { askerOf, judge, passesWith, pointing, record, replay } from './record.ts'
import {
  BACKPACKS,
  CAP,
  button,
  cart,
  input,
  node,
  evidenceOf,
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

const visible = (label, more) => ({ is: 'visible', at: [label], label, ...more })
const gone = (label) => ({ is: 'gone', label })
const shows = (at, value, nextTo) => ({ is: 'shows', at: [at], value, nextTo })
const state = (at, value) => ({ is: 'state', at: [at], value })
const number = (at, compare, value, nextTo) => ({ is: 'number', at: [at], compare, value, nextTo })
const overRows = (is, id, value, more) => ({ is, id, value, ...more })

const onlyCap = cart({ rows: [CAP] })
const swapped = cart({ subtotal: '$53.98', total: '$59.98' })
const alike = cart({ subtotal: '$53.98' })
const captionsSwapped = screenOf(
  toolbar('Cart'),
  line('Total', '$59.98', 1540, 'subtotal'),
  line('Subtotal', '$53.98', 1720, 'total'),
)
const radios = (wifi, bluetooth) =>
  settings([
    ['Wi-Fi', wifi],
    ['Bluetooth', bluetooth],
  ])
const orders = (first, second) =>
  settings([
    ['Order A', undefined, first],
    ['Order B', undefined, second],
  ])
// The cases are built before they run, and midnight must not come in between.
vi.setSystemTime(new Date(2026, 5, 15, 12))
const todayIs = (date) =>
  screenOf(toolbar('Trip'), line('Date', date.toLocaleDateString('de-DE', { dateStyle: 'long' }), 500, 'date'))
const sections = (...lines) =>
  screenOf(
    toolbar('Tasks'),
    lines.map((words, at) => {
      const box = [40, 400 + at * 150, 1040, 500 + at * 150]
      return words.startsWith('- ') ? text(words.slice(2), box, { clickable: true }) : text(words, box)
    }),
  )
const menu = (...items) =>
  parseScreen(
    `<hierarchy width="1080" height="2400">${node(
      'FrameLayout',
      [500, 600, 1040, 1100],
      {},
      ['Navigate up', ...items].map((words, at) => button(words, [520, 620 + at * 150, 1020, 750 + at * 150])),
    )}</hierarchy>`,
  )
const withoutIds = (source) => {
  const strip = (screen) => edited(screen, () => ({ id: '', resourceId: '' }))
  return 'toasts' in source
    ? {
        ...source,
        screen: strip(source.screen),
        pages: source.pages?.map(strip),
        before: source.before && strip(source.before),
      }
    : strip(source)
}

describe('good predicates are kept, outlast the ids, and fail on a broken app', () => {
  test.each([
    [
      'the cart holds two backpacks',
      [shows('2', '2', 'Backpack')],
      cart(),
      cart({
        rows: [
          ['Backpack', '1', '$1'],
          ['Cap', '2', '$1'],
        ],
      }),
    ],
    ['the total is $53.98', [shows('#total', '$53.98', 'Total')], alike, swapped],
    ['the total is $53.98', [shows('#total', '$53.98', 'Total')], cart(), captionsSwapped],
    ['the total is $53.98', [number('#total', '=', '$53.98', 'Total')], cart(), cart({ total: '€53.98' })],
    ['the total is under $55', [number('#total', '<', '55', 'Total')], cart(), swapped],
    ['the total is $5', [visible('Total: $5')], page('Subtotal: $5', 'Total: $5'), page('Subtotal: $5', 'Total: $6')],
    [
      'fewer than 9 are used',
      [{ is: 'number', at: ['3 of 20 used'], label: '<value> of <n> used', compare: '<', value: '9' }],
      page('3 of 20 used'),
      page('12 of 2 used'),
    ],
    ['the backpack is no longer in the cart', [gone('Backpack'), visible('Cart')], onlyCap, cart()],
    ['the backpack is no longer in the cart', [gone('Backpack'), visible('Cart')], onlyCap, page('Welcome')],
    [
      'the order is confirmed',
      [{ ...visible('Booking 17 confirmed'), label: 'Booking <n> confirmed' }],
      page('Booking 17 confirmed'),
      page('Booking 17 not confirmed'),
    ],
    ['the cart holds only the cap', [visible('Cap'), { is: 'count', at: ['Cap'], value: '1' }], onlyCap, cart()],
    ['there are twelve products', [overRows('count', 'name', '12')], surveyed(products(12)), surveyed(products(13))],
    [
      'all results are mugs',
      [overRows('every', 'name', 'Mug')],
      surveyed(products(12)),
      surveyed([...products(12), ['Cap', '$1']]),
    ],
    [
      'each product has a price',
      [overRows('everyRow', 'name', '$<n>')],
      surveyed(products(4)),
      surveyed([...products(4), ['Cap', '']]),
    ],
    [
      'all cost under $20',
      [overRows('everyNumber', 'price', '20', { compare: '<' })],
      surveyed(products(12)),
      surveyed(products(16)),
    ],
    ['all switches are on', [overRows('everyState', 'toggle', 'on')], radios(true, true), radios(true, false)],
    ['prices rise', [overRows('sorted', 'price', 'ascending')], surveyed(products(9)), surveyed(products(9).reverse())],
    [
      'the last one is Mug I',
      [overRows('position', 'name', '-1', { label: 'Mug I' })],
      surveyed(products(9)),
      surveyed(products(10)),
    ],
    [
      'the backpack leads',
      [{ is: 'before', at: ['Backpack'], others: [{ at: ['Cap'] }] }],
      cart(),
      cart({ rows: [CAP, BACKPACKS] }),
    ],
    [
      'Wi-Fi is on and Bluetooth is off',
      [state('Wi-Fi', 'on'), state('Bluetooth', 'off')],
      radios(true, false),
      radios(true, true),
    ],
    [
      'Apply is right of the coupon',
      [{ is: 'before', at: ['#coupon'], others: [{ at: ['Apply'] }], value: 'left' }],
      cart(),
      screenOf(toolbar('Cart'), input([700, 400, 1040, 520], { hint: 'Coupon' }), button('Apply', [40, 600, 300, 720])),
    ],
    [
      'Pay is under Work',
      [{ is: 'under', at: ['Pay'], others: [{ at: ['Work'] }] }],
      sections('Work', '- Call', '- Pay', 'Home'),
      sections('Work', '- Call', 'Home', '- Pay'),
    ],
    [
      'all start with Mug',
      [overRows('everyLabel', 'name', 'Mug<text>')],
      surveyed(products(3)),
      surveyed([...products(3), ['Red Mug', '$1']]),
    ],
    [
      'the open menu has no Delete',
      [{ is: 'notVisible', label: 'Delete' }, visible('Rename')],
      menu('Rename', 'Share'),
      menu('Rename', 'Delete'),
    ],
    ['the Apply button is not enabled', [state('Apply', 'disabled')], cart(), page('Apply')],
    [
      'order A is shipped',
      [shows('Shipped', 'Shipped', 'Order A')],
      orders('Shipped', 'Open'),
      orders('Open', 'Shipped'),
    ],
    ['the coupon field holds SAVE10', [shows('#coupon', 'SAVE10')], cart(), cart({ coupon: '' })],
    [
      'the total is the subtotal less the discount',
      [
        {
          is: 'compare',
          at: ['#total'],
          nextTo: 'Total',
          others: [
            { at: ['#subtotal'], nextTo: 'Subtotal' },
            { at: ['#discount'], nextTo: 'Discount' },
          ],
        },
      ],
      cart(),
      cart({ total: '$53.99' }),
    ],
    [
      'both amounts are alike',
      [{ is: 'same', at: ['#total'], nextTo: 'Total', others: [{ at: ['#subtotal'], nextTo: 'Subtotal' }] }],
      alike,
      cart(),
    ],
    [
      'the trip is today',
      [{ is: 'today', at: ['#date'], nextTo: 'Date', value: 'de-DE' }],
      todayIs(new Date()),
      todayIs(new Date(Date.now() - 366 * 864e5)),
    ],
    [
      'the total is up by one',
      [{ is: 'changed', at: ['#total'], nextTo: 'Total', value: '1' }],
      evidenceOf(cart(), { before: cart({ total: '$52.98' }) }),
      evidenceOf(cart(), { before: cart() }),
    ],
  ])('%s (%#)', async (claim, proposals, good, broken) => {
    const recorded = await record(claim, good, proposals)
    expect(recorded.faults).toBeUndefined()
    expect([replay(recorded, good), replay(recorded, withoutIds(good))]).toEqual(['holds', 'holds'])
    expect([replay(recorded, broken), replay(recorded, withoutIds(broken))]).not.toContain('holds')
  })

  test('a twin does not stand in for an element that has gone', async () => {
    const twins = await record('the status is Paid', page('Paid', 'Paid'), [shows('#line1', 'Paid')])
    expect(replay(twins, page('Paid'))).not.toBe('holds')
    const title = await record('this is the shop', page('Welcome', 'Offers'), [visible('Shop')])
    const elsewhere = screenOf(
      toolbar('Help'),
      ['Welcome', 'Shop'].map((words, at) =>
        text(words, [40, 400 + at * 300, 1040, 470 + at * 300], { id: `line${at}` }),
      ),
    )
    expect(replay(title, elsewhere)).toBe('doubted')
  })

  test('a badge belongs to the button that it sits on', async () => {
    const icon = (desc, from) => node('ImageButton', [from, 80, from + 130, 210], { desc, clickable: true })
    const badgeAt = (left) =>
      screenOf(
        node(
          'Toolbar',
          [0, 60, 1080, 230],
          {},
          text('Shop', [40, 100, 400, 190]),
          icon('Sort', 800),
          icon('Cart', 940),
          text('3', [left, 90, left + 50, 140], { id: 'badge' }),
        ),
        button('Buy', [40, 400, 1040, 500]),
      )
    const recorded = await record('the cart badge shows 3', badgeAt(1000), [shows('#badge', '3')], {
      cited: ['#badge'],
    })
    expect([replay(recorded, badgeAt(1000)), replay(recorded, badgeAt(860))]).toEqual(['holds', 'unclear'])
  })

  test('an id may be absent only if the test has seen it', async () => {
    const absent = [{ is: 'notVisible', id: 'line1' }]
    expect((await record('no error is shown', page('Hello'), absent)).faults[0]).toMatch(/could ever match/)
    expect(
      (await record('no error is shown', page('Hello'), absent, { tools: { earlier: [page('Hello', 'Oops')] } }))
        .faults,
    ).toBeUndefined()
  })
})

describe('weak predicates are refused', () => {
  const total = { cited: ['Total', '#total'] }
  const breaks = (...steps) => ({ breaking: [steps] })
  test.each([
    ['the total is $53.98', [], cart(), total, /No predicate/],
    ['the total is $53.98', [visible('Total')], cart(), total, /still hold when "\$53.98"/],
    [
      'the total is $53.98',
      [{ is: 'visible', label: '$53.98' }],
      alike,
      { ...total, ...breaks(['setText', '#total', '$1.00']) },
      /still hold/,
    ],
    [
      'the total is $53.98',
      [shows('#subtotal', '$53.98', 'Subtotal')],
      alike,
      { ...total, ...breaks(['setText', '#total', '$1.00']) },
      /still hold/,
    ],
    ['the total is $53.98', [number('#total', '>=', '53.98', 'Total')], cart(), total, /still hold/],
    [
      'the total is below the subtotal',
      [visible('Total'), visible('Subtotal')],
      cart(),
      breaks(['setText', '#total', '$99.00']),
      /still hold/,
    ],
    [
      'the total is below the subtotal',
      [shows('#total', '$53.98'), shows('#subtotal', '$59.98')],
      cart(),
      { harmless: [[['setText', '#total', '$9.00']]] },
      /leaves the claim true/,
    ],
    ['the cart holds two backpacks', [visible('Backpack')], cart(), breaks(['setText', '2', '3']), /still hold/],
    [
      'the cart holds two backpacks',
      [overRows('count', 'name', '2')],
      cart(),
      breaks(['setText', 'Backpack', 'Tent']),
      /still hold/,
    ],
    ['the backpack is first', [visible('Backpack')], cart(), breaks(['swap', 'Backpack', '', 'Cap']), /still hold/],
    [
      'order A is shipped',
      [visible('Order A'), { is: 'visible', label: 'Shipped' }],
      orders('Shipped', 'Open'),
      breaks(['setText', 'Shipped', 'Open'], ['setText', 'Open', 'Shipped']),
      /still hold/,
    ],
    ['Wi-Fi is on', [visible('Wi-Fi')], radios(true, true), breaks(['setState', 'Wi-Fi', 'off']), /still hold/],
    ['Wi-Fi is on', [state('Bluetooth', 'on')], radios(true, true), breaks(['setState', 'Wi-Fi', 'off']), /still hold/],
    [
      'prices rise',
      [overRows('sorted', 'name', 'ascending')],
      surveyed(products(3)),
      breaks(['setText', '$5.00', '$50.00']),
      /still hold/,
    ],
    [
      'the order is confirmed',
      [{ is: 'visible', label: 'Order <text>' }],
      page('Order confirmed'),
      breaks(['setText', 'Order confirmed', 'Order lost']),
      /still hold/,
    ],
    ['the order is confirmed', [{ is: 'visible', label: 'confirmed' }], page('Order confirmed'), {}, /only part/],
    ['the coupon SAVE10 is applied', [{ is: 'visible', label: 'SAVE10' }], cart(), {}, /only typed/],
    ['the backpack is gone', [gone('Unicorn')], onlyCap, breaks(['copyRow', 'Cap', 'Backpack']), /still hold/],
    ['the backpack is gone', [{ is: 'gone', id: 'backpack_row' }], onlyCap, {}, /could ever match/],
    ['the total is right', [{ is: 'visible', elements: [999] }], cart(), {}, /names no element|no element 999/],
    ...['the cart lacks the Backpack', 'dem Warenkorb fehlt der Backpack'].map((claim) => [
      claim,
      [visible('Cap')],
      onlyCap,
      { ...breaks(['copyRow', 'Cap', 'Backpack']), cues: ['Backpack'] },
      /still hold/,
    ]),
  ])('%s (%#)', async (claim, proposals, source, options, reason) => {
    expect((await record(claim, source, proposals, options)).faults?.join()).toMatch(reason)
  })

  test('the model may mend them once, and the challenger never sees them', async () => {
    const asker = askerOf({
      check: passesWith(['Cap'], [visible('Cap')]),
      challenge: challenges({ breaking: [[['copyRow', 'Cap', 'Backpack']]], harmless: [[['setText', 'Cap', 'Mug']]] }),
      restate: (request) => ({ predicates: pointing([gone('Backpack'), visible('Cart')], request) }),
    })
    const claim = 'the cart lacks the Backpack'
    const recorded = await recordableCheck(asker, claim, await judge(asker, claim, onlyCap), '')
    expect([replay(recorded, onlyCap), replay(recorded, cart())]).toEqual(['holds', 'differs'])
    expect(asker.requests.map(({ purpose, text: asked }) => [purpose, asked.includes('"visible"')])).toEqual([
      ['check', false],
      ['challenge', false],
      ['restate', true],
    ])
  })

  test('a challenge that breaks nothing proves nothing', async () => {
    const idle = { breaking: [{ why: 'Nothing', steps: [{ do: 'remove', element: 999 }] }], harmless: [], cues: [] }
    const asker = askerOf({ check: passesWith(['Cap'], [visible('Cap')]), challenge: idle })
    expect((await recordableCheck(asker, 'a cap', await judge(asker, 'a cap', onlyCap), '')).faults[0]).toMatch(
      /no edit/,
    )
  })
})

describe('cues', () => {
  const shipped = [shows('Shipped', 'Shipped', 'Order A')]
  test('one that a harmless edit sets off counts only in the row', async () => {
    const recorded = await record('order A is shipped', orders('Shipped', 'Open'), shipped, {
      cues: ['Cancelled', 'recalled', 'shipped'],
      harmless: [[['setText', 'Open', 'Cancelled']]],
    })
    expect(recorded).toMatchObject({ cues: ['recalled'], rowCues: ['cancelled'] })
    expect(['Cancelled', 'All recalled'].map((other) => replay(recorded, orders('Shipped', other)))).toEqual([
      'holds',
      'doubted',
    ])
  })

  test('one in an open slot of the evidence is a doubt', async () => {
    const proposal = { is: 'visible', at: ['Paid by card'], label: 'Paid <text>' }
    const recorded = await record('it is paid', page('Paid by card'), [proposal], { rowCues: ['refunded'] })
    expect([page('Paid in cash'), page('Paid and refunded')].map((screen) => replay(recorded, screen))).toEqual([
      'holds',
      'doubted',
    ])
  })
})

test.each([
  [{ canBeTakenBack: true }, 'doubted'],
  [{ canBeTakenBack: false }, 'holds'],
  [{ canBeTakenBack: false, breaking: [[['addText', 'Paid', 'Sent back']]] }, 'doubted'],
])('with the challenge %j, a new notice is: %s', async (challenge, outcome) => {
  const recorded = await record('it is paid', page('Paid'), [visible('Paid')], challenge)
  expect(replay(recorded, page('Paid', 'Version 6'))).toBe(outcome)
})

test('an absence from the page is not proved while a menu is open', async () => {
  const { faults } = await record('no Delete is offered', menu('Rename'), [{ is: 'notVisible', label: 'Delete' }])
  expect(faults[0]).toMatch(/menu is open/)
})

describe('parameters', () => {
  const stored = async (proposal, values) => {
    const { predicates } = await record('the cart holds 2 of Backpack', cart(), [proposal], { tools: { values } })
    return tiedCheck({ predicates }, values)
  }

  test('are followed where the model names them, and never inferred from equal text', async () => {
    const values = { item: 'Backpack', count: '2' }
    const named = await stored(shows('2', '{count}', '{item}'), values)
    expect(named.only).toBeUndefined()
    expect(replay({ predicates: fill(named.predicates, { item: 'Cap', count: '1' }) }, cart())).toBe('doubted')
    expect(replay({ predicates: fill(named.predicates, { item: 'Cap', count: '2' }) }, cart())).toBe('differs')
    expect((await stored(shows('2', '2', '{item}'), values)).only).toEqual({ count: '2' })
  })

  test('stay text in a pattern', () => {
    const predicates = fill([{ is: 'visible', target: { pattern: 'Hello <n> {name}' } }], { name: '<text>' })
    expect(
      [page('Hello 1 Bo'), page('Hello 1 <text>')].map((screen) => replay({ predicates }, screen) === 'missing'),
    ).toEqual([true, false])
  })
})

describe("a task's effect", () => {
  async function effect(proposals, before, after, answer) {
    const asker = askerOf({ check: passesWith(['Navigate up'], proposals, answer) })
    return recordableEffect(asker, 'A task', await judge(asker, 'A task', after), before)
  }

  test('is what was false before and is true after', async () => {
    const { predicates } = await effect(
      [visible('Cart'), visible('Backpack'), { is: 'visible', label: 'Mug' }],
      onlyCap,
      cart(),
    )
    expect(predicates).toEqual([{ is: 'visible', target: { label: 'Backpack' } }])
    expect((await effect([visible('Cart')], onlyCap, cart())).faults[0]).toMatch(/false before/)
  })

  test('lets other new texts stand for a title, and never for a value', async () => {
    const lines = (...texts) => sections('Today', ...texts)
    const targetOf = async (label) => {
      const proposal = visible(label, { others: [{ at: ['Today'] }, { at: ['Close'] }] })
      return (await effect([proposal], lines(), lines(label, 'Close'))).predicates[0].target
    }
    expect(await targetOf('Details')).toEqual({ label: 'Details', or: { label: 'Close' } })
    expect(await targetOf('2 left')).toEqual({ label: '2 left' })
  })

  test('lets no other text stand for a sign of success', async () => {
    const proposal = visible('Order placed', { others: [{ at: ['Close'] }] })
    const recorded = await effect([proposal], page(), page('Order placed', 'Close'), { cues: ['failed'] })
    expect([page('Order placed', 'Close'), page('Close')].map((screen) => replay(recorded, screen))).toEqual([
      'holds',
      'missing',
    ])
  })

  test('rests on another text only while no toast says why the first is missing', async () => {
    const lines = (...texts) =>
      screenOf(
        toolbar('Shop'),
        texts.map((one, at) => text(one, [40, 400 + at * 300, 1040, 470 + at * 300])),
      )
    const proposal = visible('Details', { others: [{ at: ['Close'] }] })
    const recorded = await effect([proposal], lines('Today'), lines('Today', 'Close', 'Details'))
    const doubtWith = (toasts) =>
      doubtAbout(recorded.predicates, evidenceOf(lines('Today', 'Close'), { toasts }), recorded, 'evidence')
    expect([doubtWith([]), doubtWith(['Not today'])?.seen]).toEqual([undefined, '"Not today"'])
  })

  test('is not an absence that merely could not be proved before', async () => {
    expect(await effect([gone('Unicorn')], listView(products(12), 0), surveyed(products(12)))).toHaveProperty('faults')
  })

  test('may be the same toast as the task before caused', async () => {
    expect(
      await effect([{ is: 'toast', value: 'Added' }], cart(), evidenceOf(cart(), { toasts: ['Added'] })),
    ).toHaveProperty('predicates')
  })
})
