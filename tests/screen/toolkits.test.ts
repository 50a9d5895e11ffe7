// The same kinds of screen, as other toolkits and layouts report them.
import { describe, expect, test } from 'vitest'
import { doubtAbout, outlineOf } from '../../src/claims/doubt.ts'
import { evaluate } from '../../src/claims/predicate.ts'
import { predicatesOf, proposal } from '../../src/claims/proposals.ts'
import { parseCheck } from '../../src/literal/parse.ts'
import { tapPoint } from '../../src/screen/hit.ts'
import { locate } from '../../src/screen/match.ts'
import { parseScreen } from '../../src/screen/parse.ts'
import { button, input, node, screenOf, text, toolbar } from './build.ts'

const WHOLE = [0, 0, 1080, 2400]
const at = (top, left = 60, right = 1020) => [left, top, right, top + 80]
const evidenceOf = (screen) => ({ screen, toasts: [], pages: [screen] })
const outcomeOf = (screen, check) =>
  evaluate(typeof check === 'string' ? parseCheck(check).predicate : check, evidenceOf(screen)).outcome
const tapOn = (screen, label) => tapPoint(screen, locate(screen, { label }, 'tap').element).point
const windows = (...roots) => parseScreen(`<hierarchy width="1080" height="2400">${roots.join('')}</hierarchy>`)
const group = (box, ...children) => node('FrameLayout', box, {}, ...children)
const described = (desc, box, more) => node('View', box, { desc, ...more })

describe('layers', () => {
  const home = group(WHOLE, text('Hallo Mia', at(1200)), button('Abmelden', at(1900)))
  const order = [text('Bestellung', at(100)), text('Nr. 77', at(260)), button('Verfolgen', at(700))]

  test.each([
    ['a page that is all one scroll view', node('ScrollView', WHOLE, {}, order), 'differs', undefined],
    ['one icon that is a described view', described('Chat', [900, 2100, 1040, 2240]), 'holds', { x: 540, y: 1940 }],
  ])('a page under %s', (_, content, outcome, point) => {
    const screen = screenOf(home, group(WHOLE, content))
    expect([outcomeOf(screen, '"Hallo Mia" is visible'), tapOn(screen, 'Abmelden')]).toEqual([outcome, point])
  })

  const box = [60, 2100, 1020, 2230]
  const bar = [40, 2095, 1040, 2240]
  test.each([
    ['one described view', described('Eliminado', bar)],
    ['one text', text('Eliminado', bar)],
    ['a view that scrolls', node('View', bar, { scrollable: true }, described('Eliminado', at(2130, 60, 400)))],
    ['a frame', group(bar, text('Eliminado', at(2130, 60, 400)))],
  ])('a described button is not tapped through a snackbar that is %s', (_, snackbar) => {
    expect(tapOn(screenOf(described('Pagar', box, { clickable: true }), snackbar), 'Pagar')).toBeUndefined()
  })

  test('a title as wide as its toolbar hides no button on it', () => {
    expect(tapOn(screenOf(button('Atrás', at(100, 20, 220)), text('Cesta', [0, 70, 1080, 230])), 'Atrás')).toBeDefined()
  })

  test('a sticky header that is one text covers the row under it, and no other', () => {
    const rows = node('RecyclerView', [0, 220, 1080, 2274], { scrollable: true }, [
      button('Ana', at(240)),
      button('Abel', at(400)),
    ])
    const screen = screenOf(rows, text('Favoritos', [0, 220, 1080, 340]))
    expect([tapOn(screen, 'Ana'), tapOn(screen, 'Abel')]).toEqual([undefined, { x: 540, y: 440 }])
  })
})

describe('windows', () => {
  test('a button is tapped above the navigation bar that hides its label', () => {
    const navigation = node('FrameLayout', [0, 2274, 1080, 2400], { package: 'com.android.systemui' })
    const next = node('View', [60, 2220, 1020, 2380], { clickable: true }, text('Weiter', at(2280, 440, 640)))
    expect(tapOn(windows(navigation, group(WHOLE, next)), 'Weiter')).toEqual({ x: 540, y: 2247 })
  })

  const form = group(WHOLE, input([60, 300, 1020, 440], { focused: true }), button('Chercher', at(600)))
  const suggestions = group([60, 440, 1020, 830], button('Lille', at(590)))
  test.each([
    ['before', [suggestions, form]],
    ['after', [form, suggestions]],
  ])('suggestions that are listed %s their page cover it', (_, roots) => {
    const screen = windows(...roots)
    expect([tapOn(screen, 'Lille'), tapOn(screen, 'Chercher')]).toEqual([{ x: 540, y: 630 }, undefined])
  })

  const question = [text('¿Guardar?', at(940, 110, 900)), button('Sí', at(1300, 800, 980))]
  const card = [70, 900, 1010, 1450]
  test.each([
    ['a tall sheet', group([0, 300, 1080, 2400], question), 'unclear'],
    ['a card in a bare window', group(WHOLE, group(card, question)), 'unclear'],
    ['a card on a backdrop', node('FrameLayout', WHOLE, { clickable: true }, group(card, question)), 'unclear'],
    ['an alert', group(WHOLE, node('LinearLayout', [0, 900, 1080, 2400], { id: 'parentPanel' }, question)), 'unclear'],
    ['a page with a card', group(WHOLE, toolbar('Pago'), group(card, question)), 'holds'],
    ['a form in a card', group(WHOLE, group(card, question, input(at(1100, 110, 900)))), 'holds'],
  ])('an absence on %s', (_, window, outcome) => {
    expect(outcomeOf(windows(window), '"Pago fallido" is not visible')).toBe(outcome)
  })
})

describe('values and states', () => {
  test.each([
    ['Subtotal\n$48.00\n10% off\n-$4.80', 'Subtotal', '$48.00', '-$4.80'],
    ['#1042\nToday\nSubtotal\n$48.00\nDelivery\nFree', 'Delivery', 'Free', '$48.00'],
    ['3 nights\n$48.00\nCleaning\nFree', 'Cleaning', 'Free', '$48.00'],
  ])('in the merged card %j, %s has its own value', (label, caption, own, other) => {
    const screen = screenOf(described(label, [40, 400, 1040, 700]))
    expect(outcomeOf(screen, `"${caption}" shows "${own}"`)).toBe('holds')
    expect(outcomeOf(screen, `"${caption}" shows "${other}"`)).not.toBe('holds')
  })

  const cells = (top, ...labels) => labels.map((label, n) => text(label, at(top, 60 + 360 * n, 300 + 360 * n)))
  const figures = cells(500, '8.412', '512', '47')
  const captions = cells(586, 'Schritte', 'Kalorien', 'Minuten')
  test.each([
    ['each line has a box', [group(at(500), figures), group(at(586), captions)]],
    ['one value is a word', [cells(500, '8.412', '512', 'Aus'), captions]],
    ['one caption starts with a number', [figures, cells(586, 'Schritte', 'Kalorien', '7-Tage-Schnitt')]],
  ])('a caption has the figure in its column where %s', (_, nodes) => {
    const screen = screenOf(toolbar('Heute'), nodes)
    expect(['8.412', '512'].map((value) => outcomeOf(screen, `"Schritte" shows "${value}"`))).toEqual([
      'holds',
      'differs',
    ])
  })

  test.each([
    ['around its label', (box, state, label) => node('View', box, state, group(box, text(label, box)))],
    ['around it', (box, state, label) => group(box, node('View', box, state, text(label, box)))],
  ])('a tab with a box %s is told from the title', (_, tab) => {
    const tabs = ['Inicio', 'Pedidos'].map((label, n) =>
      tab(at(2200, 540 * n, 540 * n + 540), { selected: n === 1, clickable: n === 0 }, label),
    )
    const screen = screenOf(toolbar('Pedidos'), group(at(2200, 0, 1080), tabs))
    expect(['Pedidos', 'Inicio'].map((label) => outcomeOf(screen, `"${label}" is selected`))).toEqual([
      'holds',
      'differs',
    ])
  })
})

describe('absence', () => {
  const list = (...rows) => node('RecyclerView', [0, 300, 1080, 2000], {}, rows)
  const row = (top, ...parts) => node('LinearLayout', [0, top, 1080, top + 160], { clickable: true }, parts)
  const product = (name, n) =>
    row(300 + 160 * n, text(name, at(300 + 160 * n), { id: 'name' }), text('9 €', at(380 + 160 * n), { id: 'price' }))
  const products = ['Zelt', 'Seil'].map(product)
  const long = 'Wir suchen die besten Angebote für dich, einen Moment…'

  test.each([
    ['検索中・・・', text('検索中・・・', at(900)), 'unclear'],
    ['spaced dots', text('Suche . .', at(900)), 'unclear'],
    ['a long line alone', text(long, at(900)), 'unclear'],
    ['a long line among others', [text(long, at(2100)), list(products)], 'holds'],
    ['a status row', list(group([0, 300, 1080, 460], text('Suche…', at(300)), text('Gleich', at(380)))), 'unclear'],
    ['a spinner at 0', [list(products), node('ProgressBar', [490, 2100, 590, 2200], { text: '0.0' })], 'unclear'],
    ['a bar at 0', [list(products), node('ProgressBar', at(2100), { text: '0.0' })], 'holds'],
  ])('on a page with %s', (_, content, outcome) => {
    expect(outcomeOf(screenOf(toolbar('Suche'), content), '"Rucksack" is not visible')).toBe(outcome)
  })

  const gone = { is: 'gone', target: { label: 'Rucksack' } }
  const pair = (label) => group([0, 620, 1080, 780], text(label, at(640, 40, 400)), button('Mehr', at(640, 500)))
  test.each([
    ['a count and a button', pair('2 von 40'), 'unclear'],
    ['a button built as a row is', row(620, text('Mehr laden', at(620), { id: 'name' })), 'unclear'],
    ['a row', product('Topf', 2), 'holds'],
  ])('from a list that ends in %s', (_, end, outcome) => {
    expect(outcomeOf(screenOf(toolbar('Korb'), list(products, end)), gone)).toBe(outcome)
  })

  test.each([
    { is: 'gone', label: 'Rucksack' },
    { is: 'count', label: '9 €', value: '2' },
  ])('$is holds on a list whose last button the model has named, and with no other', (proposed) => {
    const endingIn = (label) => screenOf(toolbar('Korb'), list(products, button(label, at(640))))
    const screen = endingIn('Zahlen: 18 €')
    const setting = { evidence: evidenceOf(screen), listed: screen.elements, values: {}, earlier: [] }
    const [named] = predicatesOf([proposal.parse({ ...proposed, lastButton: 'Zahlen: 18 €' })], setting).predicates
    expect(['Zahlen: 120,50 €', 'Mehr laden'].map((label) => outcomeOf(endingIn(label), named))).toEqual([
      'holds',
      'unclear',
    ])
    expect(outcomeOf(screen, { ...named, lastButton: undefined })).toBe('unclear')
  })

  test('a recorded absence from a list is doubted when a new button follows the list', () => {
    const followedBy = (...labels) =>
      evidenceOf(
        screenOf(
          toolbar('Korb'),
          list(products),
          labels.map((label, n) => button(label, at(2040 + 100 * n))),
        ),
      )
    const outline = outlineOf([gone], followedBy('Zur Kasse'))
    expect(doubtAbout([gone], followedBy('Zur Kasse'), { outline })).toBeUndefined()
    expect(doubtAbout([gone], followedBy('Mehr laden', 'Zur Kasse'), { outline })?.seen).toBe('"Mehr laden"')
  })
})
