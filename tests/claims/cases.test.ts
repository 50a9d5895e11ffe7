// Kinds of fault seen on real screens. Each claim is recorded by the agent on one screen, and replayed on others with no model.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { runClaim } from '../../bench/claims/run-claim.ts'
import { button, input, node, sourceOf, text, toolbar } from '../screen/build.ts'
import { brain, challenges } from '../support/brain.ts'
import { passesWith } from './record.ts'

const NOT_GREEN = expect.stringMatching(/^(failed|inconclusive)$/)

/** A label, or `[label, id]`. */
const cell = (words, box) => (Array.isArray(words) ? text(words[0], box, { id: words[1] }) : text(words, box))
const row = (index, cells, more = {}) => {
  const top = 300 + index * 160
  const width = 1000 / cells.length
  const box = (at) => [40 + Math.round(at * width), top + 40, 20 + Math.round((at + 1) * width), top + 110]
  return node(
    'LinearLayout',
    [0, top, 1080, top + 150],
    more,
    cells.map((words, at) => cell(words, box(at))),
  )
}
const rows = (...all) => all.map((cells, index) => row(index, cells))
const list = (...all) =>
  node(
    'RecyclerView',
    [0, 300, 1080, 1500],
    {},
    all.map((cells, index) => row(index, cells, { clickable: true })),
  )
const page = (title, ...body) => sourceOf(toolbar(title), body)
const lineAt = (top, words) => text(words, [40, top, 1040, top + 70])

async function recordOn(xml, claim, proposals, { about = 'presence', selfContained = true, ...challenge } = {}) {
  const root = mkdtempSync(join(tmpdir(), 'vitest-android-claims-'))
  onTestFinished(() => rmSync(root, { recursive: true, force: true }))
  const cited = proposals.flatMap(({ at = [] }) => at.filter((one) => typeof one === 'string'))
  const answer = brain({
    check: passesWith(cited, proposals, { about, selfContained }),
    challenge: challenges(challenge),
  })
  const ask = async ({ purpose, parts }) => ({
    answer: answer({ purpose, text: parts.map((part) => part.text).join('\n') }),
    inputTokens: 0,
    outputTokens: 0,
  })
  const first = await runClaim(root, claim, { xml }, { roles: { checker: { name: 'scripted' } }, ask })
  return {
    first,
    on: (other) => runClaim(root, claim, { xml: other }),
    inAnotherTest: () => runClaim(root, claim, { xml }, undefined, 'another test'),
    file: () => readFileSync(join(root, '__recordings__', 'claim.spec.ts.yaml'), 'utf8'),
  }
}

const booking = (...more) => page('Booking', rows(['Status', 'Confirmed'], ['Guests', '2']), more)
const seat = (...more) => page('Sitzplatz', list(['Platz 12A', 'Reserviert', ...more], ['Platz 12B', 'Frei']))
const pressure = (bar, level) => page('Boiler', rows([`${bar} bar, ${level}`]))
const shared = (team) => page('Notes', rows([`Shared with ${team} today`]))
const basket = (...more) => page('Basket', lineAt(1600, 'Nothing here yet'), more)
const balance = (...more) => page('Account', rows(['Balance', '$40']), more)
const legs = (suffix, back = '2 stops') =>
  page('Flights', rows([['2 stops', `out${suffix}`]], [[back, `back${suffix}`]]))
const scores = (ann, bo) => page('Scores', list(['Ann', ann], ['Bo', bo]))
const rating = (stars, review) => page('Kettle', rows(['Rating', stars]), lineAt(900, review))
const contact = (name, enabled = true) => page(name, button('Call', [40, 400, 500, 520], { enabled }))
const plans = (isMonthly) =>
  page(
    'Plans',
    button('Monthly', [40, 400, 500, 520], { selected: isMonthly }),
    button('Yearly', [540, 400, 1040, 520], { selected: !isMonthly }),
  )
const auction = (bid) => page('Lot 7', rows(['Bid', bid], ['Reserve', '$40']))
const firmware = (version) => page('About', rows(['Firmware', version]))
const timer = (seconds) => page('Timer', rows(['05', ':', seconds]))
const tracks = (...names) => page('Album', list(...names.map((name, index) => [String(index + 1), name])))
const trip = (name) => page('New trip', input([40, 400, 1040, 520], { id: 'trip_name', text: name }))
const inbox = (opaque = []) =>
  page(
    'Inbox',
    lineAt(1200, 'Inbox zero'),
    node('RecyclerView', [0, 300, 1080, 2200], { clickable: true }, row(0, ['Archive', '3'])),
    opaque,
  )
const errands = (...names) =>
  page('Errands', list(['Tip: swipe to finish'], ...names.map((name) => [[name, 'name'], 'Today'])))
const pinPanel = node('FrameLayout', [0, 0, 1080, 2400], {}, lineAt(1150, 'Enter your PIN'))

test.each([
  {
    kind: 'contradicted by a line below',
    claim: 'the booking is confirmed',
    screen: booking(),
    predicates: [{ is: 'shows', at: ['Confirmed'], nextTo: 'Status', value: 'Confirmed' }],
    broken: [booking(lineAt(700, 'Cancelled by the host'))],
    sound: [booking(button('Share', [40, 900, 500, 1020]))],
  },
  {
    kind: 'contradicted in its row',
    claim: 'Platz 12A ist reserviert',
    screen: seat(),
    predicates: [{ is: 'visible', at: ['Reserviert'], label: 'Reserviert', nextTo: 'Platz 12A' }],
    broken: [seat('Wieder freigegeben'), page('Sitzplatz', list(['Platz 12A', 'Frei'], ['Platz 12B', 'Reserviert']))],
    sound: [page('Sitzplatz', list(['Platz 11F', 'Frei'], ['Platz 12A', 'Reserviert'], ['Platz 12B', 'Reserviert']))],
  },
  {
    kind: 'a longer label',
    claim: 'the pressure is normal',
    screen: pressure(2.4, 'Normal'),
    predicates: [{ is: 'visible', at: ['2.4 bar, Normal'], label: '<n> bar, Normal' }],
    broken: [pressure(1.1, 'Below Normal')],
    sound: [pressure(2.6, 'Normal')],
  },
  {
    kind: 'a longer name',
    claim: 'it is shared with team-red',
    screen: shared('team-red'),
    predicates: [{ is: 'visible', at: ['Shared with team-red today'], label: 'Shared with team-red <word>' }],
    broken: [shared('team-red-old')],
    sound: [page('Notes', rows(['Shared with team-red yesterday']))],
  },
  {
    kind: 'a message as proxy',
    claim: 'the basket is empty',
    screen: basket(),
    predicates: [{ is: 'visible', at: ['Nothing here yet'] }],
    about: 'absence',
    broken: [basket(lineAt(400, 'Kettle')), basket(list(['Kettle']))],
  },
  {
    kind: 'a title as proxy',
    claim: 'the invoice page is open',
    screen: page('Invoice', rows(['Due', '$40'])),
    predicates: [{ is: 'visible', at: ['Invoice'] }],
    broken: [page('Invoice', lineAt(900, 'Choose a plan to go on'))],
    sound: [page('Invoice', rows(['Due', '$75']))],
  },
  {
    kind: 'covered, as a free claim',
    claim: 'the balance is $40',
    screen: balance(),
    predicates: [{ is: 'shows', at: ['$40'], nextTo: 'Balance', value: '$40' }],
    broken: [balance(pinPanel)],
  },
  {
    kind: 'ids renamed',
    claim: 'both legs have 2 stops',
    screen: legs(''),
    predicates: ['#out', '#back'].map((id) => ({ is: 'shows', at: [id], value: '2 stops' })),
    broken: [legs('', '1 stop'), legs('_v2', '1 stop'), page('Flights', rows([['2 stops', 'back']]))],
    sound: [legs('_v2')],
  },
  {
    kind: 'a relation',
    claim: 'Ann has more points than Bo',
    screen: scores('30', '20'),
    predicates: [{ is: 'compare', at: ['30'], nextTo: 'Ann', compare: '>', others: [{ at: ['20'], nextTo: 'Bo' }] }],
    broken: [scores('30', '30'), scores('9', '20')],
    sound: [scores('35', '25'), page('Scores', list(['Cy', '90'], ['Bo', '1'], ['Ann', '2']))],
  },
  {
    kind: 'an error word in content',
    claim: 'the rating is 4.5',
    screen: rating('4.5', 'Boils fast.'),
    predicates: [{ is: 'shows', at: ['4.5'], nextTo: 'Rating', value: '4.5' }],
    broken: [rating('3.5', 'I give it 4.5')],
    sound: [rating('4.5', 'My old one failed. Love this.')],
  },
  {
    kind: 'data as an anchor',
    claim: 'calling is possible',
    screen: contact('Ann Lee'),
    predicates: [{ is: 'visible', at: ['Call'] }],
    broken: [contact('Ann Lee', false)],
    sound: [
      contact('Bo Chan'),
      page(
        'Ann Lee',
        button('Call', [40, 400, 500, 520]),
        node('RecyclerView', [0, 900, 1080, 1500], {}, row(4, ['Call', 'Yesterday'], { clickable: true })),
      ),
    ],
  },
  {
    kind: 'rows as data',
    claim: 'this is the album page',
    screen: tracks('a', 'b', 'c', 'd', 'e', 'f', 'g'),
    predicates: [{ is: 'visible', at: ['Album'] }],
    broken: [page('Artist', list(['1', 'Album']))],
    sound: [page('Album', list(...['hi', 'jk', 'lm', 'no', 'pq', 'rs', 'tu'].map((name) => [`by ${name}`, name])))],
  },
  {
    kind: '"one" is no number',
    claim: 'Monthly is the selected one',
    screen: plans(true),
    predicates: [{ is: 'state', at: ['Monthly'], value: 'selected' }],
    broken: [plans(false)],
  },
  {
    kind: '"above" is no place',
    claim: 'the bid is above the reserve',
    screen: auction('$50'),
    predicates: [
      { is: 'compare', at: ['$50'], nextTo: 'Bid', compare: '>', others: [{ at: ['$40'], nextTo: 'Reserve' }] },
    ],
    broken: [auction('$39'), auction('-$50')],
    sound: [auction('$41')],
  },
  {
    kind: 'a dotted number',
    claim: 'the firmware is 2.4.1',
    screen: firmware('2.4.1'),
    predicates: [{ is: 'shows', at: ['2.4.1'], nextTo: 'Firmware', value: '2.4.1' }],
    broken: [firmware('2.4.10')],
  },
  {
    kind: 'a split value',
    claim: 'the timer reads 05:30',
    screen: timer('30'),
    predicates: [{ is: 'joined', at: ['05', ':', '30'], value: '05:30' }],
    broken: [timer('31')],
  },
  {
    kind: 'a position, with no ids',
    claim: 'the first track is Aurora',
    screen: tracks('Aurora', 'Dusk', 'Tide'),
    predicates: [{ is: 'position', at: ['Aurora', 'Dusk', 'Tide'], label: 'Aurora', value: '1' }],
    broken: [tracks('Dusk', 'Aurora', 'Tide'), tracks('Dawn', 'Aurora', 'Dusk', 'Tide')],
    sound: [tracks('Aurora', 'Tide'), tracks('Aurora', 'Tide', 'Dusk', 'Dawn')],
  },
  {
    kind: "a form's field",
    claim: 'the trip is called Rome',
    screen: trip('Rome'),
    predicates: [{ is: 'shows', at: ['#trip_name'], value: 'Rome' }],
    broken: [trip('Rome 2')],
  },
  {
    kind: 'its own screen',
    claim: 'the only errand is "Milk"',
    screen: errands('Milk'),
    predicates: [
      { is: 'count', at: ['Milk'], value: '1' },
      { is: 'shows', at: ['Milk'], value: 'Milk' },
    ],
    broken: [errands('Milk', 'Eggs'), errands('Eggs')],
  },
])('$kind: $claim', async ({ claim, screen, predicates, about, broken, sound = [] }) => {
  const { first, on } = await recordOn(screen, claim, predicates, { about })
  expect([first.outcome, first.needsModel, first.modelCalls]).toEqual(['passed', undefined, 2])
  const outcomesOn = async (screens) => (await Promise.all(screens.map(on))).map(({ outcome }) => outcome)
  expect(await outcomesOn([screen, ...sound])).toEqual([screen, ...sound].map(() => 'passed'))
  expect(await outcomesOn(broken)).toEqual(broken.map(() => NOT_GREEN))
})

test('an opaque panel hides a value from a literal check, and a clear list hides nothing', async () => {
  const { on: checkBalance } = await recordOn(balance(), '"Balance" shows "$40"', [])
  const { on: checkInbox } = await recordOn(inbox(), '"Inbox zero" is visible', [])
  const steps = await Promise.all([checkBalance(balance()), checkBalance(balance(pinPanel)), checkInbox(inbox())])
  expect(steps.map(({ outcome }) => outcome)).toEqual(['passed', NOT_GREEN, 'passed'])
})

test('a doubt quotes the new text, and the file holds no other text of the screen', async () => {
  const screen = (...more) => page('Booking', rows(['Status', 'Confirmed'], ['Guest', 'Ada Lovelace']), more)
  const predicates = [{ is: 'shows', at: ['Confirmed'], nextTo: 'Status', value: 'Confirmed' }]
  const { on, file } = await recordOn(screen(), 'the booking is confirmed', predicates, { cues: ['Cancelled'] })
  const { outcome, problem } = await on(screen(button('Cancelled: see why', [40, 900, 900, 1020])))
  expect([outcome, problem.seen]).toEqual(['inconclusive', '"Cancelled: see why"'])
  expect(file()).toContain('cues: [ cancelled ]')
  expect(file()).not.toMatch(/Ada|Guest|Booking/)
})

test.each([
  ['the product is in the cart', false, 'unchecked'],
  ['the Backpack is in the cart', true, 'passed'],
])('%s, which names its subject: %s, is %s in another test', async (claim, selfContained, outcome) => {
  const screen = page('Cart', list(['Backpack', '$5']))
  const { on, inAnotherTest } = await recordOn(screen, claim, [{ is: 'visible', at: ['Backpack'] }], { selfContained })
  expect([(await on(screen)).outcome, (await inAnotherTest()).outcome]).toEqual(['passed', outcome])
})
