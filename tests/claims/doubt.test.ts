// What a replay doubts, and what code adds to the challenge.
import { expect, test } from 'vitest'
import { listElements } from '../../src/screen/listing.ts'
import { record, replay } from './record.ts'
import { button, evidenceOf, input, line, node, page, screenOf, text, toolbar } from './screens.ts'

const visible = (label) => ({ is: 'visible', at: [label], label })
const lineAt = (top, words, more) => text(words, [40, top, 1040, top + 70], more)

function tabs(active) {
  const tab = (name, at) =>
    node(
      'View',
      [at * 360, 2200, at * 360 + 350, 2380],
      { selected: name === active, clickable: name !== active },
      text(name, [at * 360 + 40, 2300, at * 360 + 300, 2360]),
      node('View', [at * 360 + 120, 2210, at * 360 + 200, 2290], {}),
    )
  return screenOf(
    toolbar('Homes'),
    lineAt(600, 'Hello'),
    node('View', [0, 2200, 1080, 2380], {}, ['Search', 'Saved', 'Inbox'].map(tab)),
  )
}

test('a model is told which tab is selected, also where only the box around its label says so', () => {
  expect(listElements(tabs('Saved')).text.match(/"\w+" selected/g)).toEqual(['"Saved" selected'])
})

test('a claim about a state must test the state that it cites', async () => {
  const recordWith = (proposal) =>
    record('Saved is the active tab', tabs('Saved'), [proposal], { cited: ['Saved'], answer: { about: 'state' } })
  expect((await recordWith(visible('Saved'))).faults[0]).toMatch(/test its state/)
  const recorded = await recordWith({ is: 'state', at: ['Saved'], value: 'selected' })
  expect([replay(recorded, tabs('Saved')), replay(recorded, tabs('Inbox'))]).toEqual(['holds', 'differs'])
})

test('a number keeps the unit that the claim gives it', async () => {
  const cache = (size) => screenOf(toolbar('Storage'), line('Cache', size, 500, 'size'))
  const recordWith = (label) =>
    record('the cache is under 50 MB', cache('12 MB'), [
      { is: 'number', at: ['#size'], label, compare: '<', value: '50' },
    ])
  expect((await recordWith('')).faults[0]).toMatch(/another unit/)
  const recorded = await recordWith('<value> MB')
  expect([replay(recorded, cache('30 MB')), replay(recorded, cache('12 GB'))]).toEqual(['holds', 'missing'])
})

test("a line that only the challenger's own cue catches shows that any line may take the claim back", async () => {
  const challenge = { canBeTakenBack: false, cues: ['refunded'], breaking: [[['addText', 'Paid', 'Refunded']]] }
  const recorded = await record('it is paid', page('Paid'), [visible('Paid')], challenge)
  expect(replay(recorded, page('Paid', 'Sent back'))).toBe('doubted')
})

test('a named absence outlasts a banner, but not a notice in place of the list', async () => {
  const files = (names, ...more) =>
    screenOf(
      toolbar('Files'),
      more,
      names.map((name, at) => button(name, [40, 500 + at * 150, 1040, 620 + at * 150])),
    )
  const proposals = [{ is: 'gone', label: 'Notes' }, visible('Files')]
  const recorded = await record('Notes is gone', files(['Tax', 'Trip']), proposals, { canBeTakenBack: false })
  expect([
    replay(recorded, files(['Tax', 'Trip'], lineAt(300, 'Try our new plan'))),
    replay(recorded, files([], lineAt(500, 'Sign in to see your files'), button('Sign in', [40, 900, 500, 1000]))),
  ]).toEqual(['holds', 'doubted'])
})

test.each([
  ['alone', []],
  ['beside a button', [button('Refresh', [40, 900, 500, 1000])]],
])('an absence is in doubt when the line of an empty page, %s, says something else', async (_, more) => {
  const orders = (words) => screenOf(toolbar('Orders'), lineAt(600, words, { id: 'status' }), more)
  const proposals = [{ is: 'notVisible', label: 'Backpack' }, visible('Orders')]
  const recorded = await record('Backpack is gone', orders('No orders yet'), proposals, { canBeTakenBack: false })
  expect(['No orders yet', 'Loading your orders'].map((words) => replay(recorded, orders(words)))).toEqual([
    'holds',
    'doubted',
  ])
})

test('but not when the check reads that line', async () => {
  const home = (name) =>
    screenOf(toolbar('Home'), lineAt(600, `Hello ${name}`, { id: 'hello' }), button('Leave', [40, 900, 500, 1000]))
  const proposals = [
    { is: 'notVisible', label: 'Sign in' },
    { is: 'visible', at: ['#hello'], label: 'Hello <word>' },
  ]
  expect(replay(await record('I am greeted, not asked to sign in', home('Ann'), proposals), home('Bo'))).toBe('holds')
})

test('a banner that another page had before the test began is no doubt', async () => {
  const titled = (title, ...more) => screenOf(toolbar(title), more, lineAt(900, 'Paid'), lineAt(1100, 'Thank you'))
  const recorded = await record('it is paid', titled('Order'), [visible('Paid')])
  const banner = lineAt(300, 'Spring sale')
  const after = (opening) => replay(recorded, evidenceOf(titled('Order', banner), { opening }))
  expect([titled('Shop', banner), titled('Shop'), titled('Order', banner)].map(after)).toEqual([
    'holds',
    'doubted',
    'doubted',
  ])
})

test.each([
  ['Only 3 left', 'holds'],
  ['Now $7', 'doubted'],
])('beside a price, %j: %s', async (beside, outcome) => {
  const shirt = (...more) => screenOf(toolbar('Shirt'), text('$9', [40, 500, 300, 570], { id: 'price' }), more)
  const proposal = { is: 'number', at: ['#price'], value: '$9' }
  const recorded = await record('it costs $9', shirt(), [proposal], { cited: ['#price'], canBeTakenBack: false })
  expect(replay(recorded, shirt(text(beside, [400, 500, 900, 570])))).toBe(outcome)
})

test("a row that has the title's words does not stand in for the title", async () => {
  const settings = (title, row) =>
    screenOf(text(title, [40, 100, 600, 190]), lineAt(500, 'Brightness'), lineAt(700, 'Timeout'), lineAt(900, row))
  const options = { cited: ['Display'], canBeTakenBack: false }
  const recorded = await record('Display is open', settings('Display', 'Font'), [visible('Display')], options)
  expect([replay(recorded, settings('Display', 'Size')), replay(recorded, settings('Settings', 'Display'))]).toEqual([
    'holds',
    'doubted',
  ])
})

test('nor does a row that shares its id with other evidence', async () => {
  const row = (top, words) => lineAt(top, words, { id: 'name' })
  const settings = (title, last) =>
    screenOf(lineAt(400, title, { id: 'heading' }), row(600, 'Brightness'), row(800, last))
  const options = { cited: ['Display'], canBeTakenBack: false }
  const recorded = await record(
    'Display is open',
    settings('Display', 'Font'),
    ['Display', 'Brightness'].map(visible),
    options,
  )
  expect(
    [settings('Display', 'Size'), settings('Settings', 'Display')].map((screen) => replay(recorded, screen)),
  ).toEqual(['holds', 'doubted'])
})

test('a heading that its path tells from a twin outlasts a new layout, while both are there', async () => {
  const heading = text('Two', [40, 300, 600, 380])
  const body = node(
    'LinearLayout',
    [0, 600, 1080, 1200],
    {},
    lineAt(700, 'Two'),
    lineAt(900, 'Body'),
    lineAt(1000, 'End'),
  )
  const bar = (kind, ...more) =>
    node(
      kind,
      [0, 280, 1080, 400],
      {},
      more,
      button('Menu', [800, 300, 1000, 380]),
      button('Help', [620, 300, 780, 380]),
    )
  const options = { cited: ['Two'], canBeTakenBack: false }
  const recorded = await record(
    'the heading is Two',
    screenOf(bar('FrameLayout', heading), body),
    [visible('Two')],
    options,
  )
  expect(replay(recorded, screenOf(heading, node('FrameLayout', [600, 280, 1080, 400], {}), body))).toBe('holds')
  expect(replay(recorded, screenOf(bar('FrameLayout'), body))).toBe('missing')
})

test('a field that a model only points at is not known by its hint', async () => {
  const search = (hint) =>
    screenOf(toolbar('Shop'), input([40, 300, 1040, 420], { id: 'query', hint }), lineAt(600, 'Mugs'))
  const proposal = { is: 'before', at: ['#query'], others: [{ at: ['Mugs'] }], value: 'above' }
  const recorded = await record('Mugs is under the search box', search('Ask us'), [proposal])
  expect(replay(recorded, search('Search'))).toBe('holds')
})
