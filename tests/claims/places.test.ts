import { expect, test } from 'vitest'
import { boundsAround } from '../../src/claims/candidates.ts'
import { applyEdit } from '../../src/claims/edits.ts'
import { evaluateAll } from '../../src/claims/predicate.ts'
import { matchesPattern } from '../../src/screen/pattern.ts'
import { record, replay } from './record.ts'
import { button, cart, evidenceOf, input, line, node, page, screenOf, settings, text, toolbar } from './screens.ts'

const icons = (...names) =>
  screenOf(
    toolbar('Home'),
    names.flatMap((name, index) => {
      const [left, top] = [(index % 4) * 270, 300 + Math.floor(index / 4) * 300]
      return name ? button(name, [left, top, left + 270, top + 300]) : []
    }),
  )
const rows = (...names) => settings(names.map((name) => [name, false, `About ${name}`]))
const form = (from, to) =>
  screenOf(
    toolbar('Route'),
    input([40, 400, 1040, 520], { id: 'from', text: from }),
    input([40, 600, 1040, 720], { id: 'to', text: to }),
  )
const under = (...layer) =>
  screenOf(
    toolbar('Account'),
    line('Balance', '$40', 600, 'balance'),
    node(
      'FrameLayout',
      [0, 260, 1080, 2400],
      {},
      layer.map(([label, top]) => text(label, [40, top, 1040, top + 70])),
    ),
  )
const FRAME = [
  ['Close', 300],
  ['Help', 2000],
]
const balance = [{ is: 'shows', at: ['$40'], nextTo: 'Balance', value: '$40' }]
const pair = (first, second, value) => [{ is: 'before', at: [first], others: [{ at: [second] }], value }]

test.each([
  {
    claim: 'Mail is immediately right of Maps',
    screen: icons('Maps', 'Mail', 'Notes'),
    predicates: pair('Maps', 'Mail', 'directly left'),
    broken: [icons('Maps', 'Notes', 'Mail'), icons('Maps', '', 'Mail'), icons('Mail', 'Maps', 'Notes')],
    sound: [icons('Notes', 'Maps', 'Mail')],
  },
  {
    claim: 'Sound is directly below Display',
    screen: rows('Display', 'Sound', 'Storage'),
    predicates: pair('Display', 'Sound', 'directly above'),
    broken: [rows('Display', 'Storage', 'Sound'), rows('Sound', 'Display', 'Storage')],
    sound: [rows('Storage', 'Display', 'Sound')],
  },
  {
    claim: 'Maps is in the top left corner',
    screen: icons('Maps', 'Mail'),
    predicates: [{ is: 'atEdge', at: ['Maps'], value: 'top left' }],
    broken: [icons('Mail', 'Maps'), icons('', 'Mail', '', '', 'Maps')],
    sound: [icons('Maps', 'Notes', 'Mail')],
  },
  {
    claim: 'the first row is on',
    screen: settings([
      ['Wi-Fi', true],
      ['NFC', false],
    ]),
    predicates: [{ is: 'rowAt', at: ['Wi-Fi', 'NFC'], value: '1 on', inView: true }],
    broken: [
      settings([
        ['NFC', false],
        ['Wi-Fi', true],
      ]),
      settings([['Wi-Fi'], ['NFC', true]]),
    ],
    sound: [
      settings([
        ['NFC', true],
        ['Wi-Fi', false],
      ]),
    ],
  },
  {
    claim: 'the first row is marked as new',
    screen: settings([
      ['Wi-Fi', true, 'New'],
      ['NFC', true, 'Old'],
    ]),
    predicates: [{ is: 'rowAt', at: ['Wi-Fi', 'NFC'], label: 'New', value: '1', inView: true }],
    broken: [
      settings([
        ['Wi-Fi', true, 'Old'],
        ['NFC', true, 'New'],
      ]),
    ],
    sound: [
      settings([
        ['NFC', true, 'New'],
        ['Wi-Fi', true, 'New'],
      ]),
    ],
  },
  {
    claim: 'the route starts in Leeds',
    screen: form('Leeds, UK', 'York, UK'),
    predicates: [{ is: 'visible', at: ['#from'], label: 'Leeds<words>' }],
    broken: [form('York, UK', 'Leeds, UK'), form('Leedstown', 'York, UK')],
    sound: [form('Leeds', 'Hull, UK')],
  },
  {
    claim: 'the balance is forty dollars',
    screen: under(...FRAME),
    predicates: balance,
    broken: [
      under(...FRAME, ['Locked', 900]),
      under(['Enter your PIN', 1300]),
      under(['Signed out', 300], ['Sign in', 2000]),
    ],
    sound: [under(...FRAME)],
  },
])('$claim', async ({ claim, screen, predicates, broken, sound }) => {
  const recorded = await record(claim, screen, predicates, { cited: predicates[0].at, canBeTakenBack: false })
  expect(recorded.faults).toBeUndefined()
  for (const one of broken) expect(replay(recorded, one)).not.toBe('holds')
  for (const one of sound) expect(replay(recorded, one)).toBe('holds')
})

/** Cards that are too tall to be known as a list's items. */
function results(...cards) {
  const stack = (top, ...labels) =>
    node(
      'View',
      [0, top, 1080, top + 160],
      {},
      labels.map((label, at) => text(label, [40, top + at * 80, 900, top + at * 80 + 70])),
    )
  const card = ([name, address], index) => {
    const top = 700 + index * 780
    return node(
      'View',
      [0, top, 1080, top + 760],
      {},
      stack(top, name, address),
      text(`All about ${name}`, [40, top + 200, 1040, top + 740]),
    )
  }
  return screenOf(
    toolbar('Search'),
    node('View', [0, 700, 1080, 2300], {}, cards.map(card), text('End', [40, 2260, 900, 2300])),
  )
}
const [ATLAS, BOREAL, CEDAR] = ['Atlas', 'Boreal', 'Cedar'].map((name) => [name, `${name.toLowerCase()}.example`])

test.each([
  ['the first address is atlas.example', { is: 'position', label: 'atlas.example', value: '1' }],
  ['there is one address', { is: 'count', value: '1' }],
])('a row that comes ahead of a lone row is noticed: %s', async (claim, proposal) => {
  const proposals = [{ ...proposal, at: ['atlas.example'], inView: true }]
  const recorded = await record(claim, results(ATLAS), proposals, { cited: ['atlas.example'], canBeTakenBack: false })
  expect(replay(recorded, results(ATLAS))).toBe('holds')
  expect(replay(recorded, results(BOREAL, ATLAS))).not.toBe('holds')
})

test.each([
  [{ after: { label: 'Atlas' } }, 1, 'atlas.example', [ATLAS, BOREAL], [BOREAL, ATLAS]],
  [{ before: { label: 'atlas.example' } }, -1, 'Atlas', [BOREAL, ATLAS], [ATLAS, BOREAL]],
])(
  'a place that is counted from a label of its own row, %j, is no place in the list',
  (bound, place, pattern, sound, broken) => {
    const target = { path: `View/View/View/TextView:${place > 0 ? 2 : 1}`, ...bound }
    const outcomeOn = (cards) =>
      evaluateAll([{ is: 'position', target, place, pattern, inView: true }], evidenceOf(results(...cards))).outcome
    expect([[ATLAS], sound, broken].map(outcomeOn)).toEqual(['holds', 'holds', 'unclear'])
  },
)

test('rows are bounded by a label outside them', () => {
  const screen = results(ATLAS, CEDAR)
  const cells = screen.elements.filter((element) => element.text.endsWith('.example'))
  expect(boundsAround(screen, cells).at(-1)).toEqual({ after: { label: 'Search' }, before: { label: 'End' } })
})

test('a pass through a layer with a message in its middle is not recorded', async () => {
  const recorded = await record('the balance is forty dollars', under(['Enter your PIN', 1300]), balance, {
    cited: ['$40'],
  })
  expect(recorded.faults).toBeDefined()
})

test('twins settle an order only when they agree', () => {
  const order = { predicates: [{ is: 'before', target: { label: 'News' }, other: { label: 'More' }, side: 'above' }] }
  const outcomeOn = (...labels) => evaluateAll(order.predicates, evidenceOf(page(...labels))).outcome
  expect(outcomeOn('News', 'More', 'More')).toBe('holds')
  expect(outcomeOn('More', 'News', 'More')).toBe('unclear')
  expect(outcomeOn('More', 'More', 'News')).toBe('differs')
})

test('a swap of two captions takes their values along', () => {
  const screen = cart()
  const listed = ['Subtotal', 'Total'].map((label) => screen.elements.find((element) => element.text === label))
  const swap = { steps: [{ do: 'swap', element: 1, other: 2 }] }
  const topOf = (label) =>
    applyEdit(swap, evidenceOf(screen), listed).screen.elements.find((one) => one.text === label).bounds.top
  expect(['Total', '$53.98', 'Subtotal', '$59.98'].map(topOf)).toEqual([1540, 1540, 1720, 1720])
})

test.each([
  ['Leeds <words>', ['Leeds', 'Leeds, UK', 'Leeds ›'], ['Leedstown']],
  ['<words>9 updates', ['9 updates', 'Store: 9 updates'], ['19 updates', '1.9 updates', '-9 updates']],
  ['Total 5<words>', ['Total 5.', 'Total 5 items'], ['Total 50', 'Total 5.5']],
  ['<words>北京<words>', ['配送至北京市'], ['配送至南京市']],
])('%s matches whole words only', (pattern, matching, others) => {
  expect([...matching, ...others].filter((label) => matchesPattern(label, pattern))).toEqual(matching)
})

test('a badge denies on a page that is otherwise blank, and a title does not', async () => {
  const bars = screenOf(toolbar('Shop'), button('0', [700, 2250, 900, 2390], { id: 'badge' }))
  const denial = (cited) => ({ cited, answer: { about: 'absence' } })
  const byBadge = await record('the basket is empty', bars, [{ is: 'shows', at: ['0'], value: '0' }], denial(['0']))
  expect(byBadge.faults).toBeUndefined()
  const byTitle = await record('there is no error', bars, [{ is: 'visible', at: ['Shop'] }], denial(['Shop']))
  expect(byTitle.faults[0]).toContain('blank or still loading')
})
