import { describe, expect, test } from 'vitest'
import { parseCheck } from '../../src/literal/parse.ts'
import { tapPoint } from '../../src/screen/hit.ts'
import { locate } from '../../src/screen/match.ts'
import { parseScreen } from '../../src/screen/parse.ts'
import { evaluate } from '../../src/claims/predicate.ts'
import { textsOf } from '../../src/screen/text.ts'
import { button, input, node, screenOf, text, toolbar } from './build.ts'

const WHOLE = [0, 0, 1080, 2400]
const at = (top, left = 60, right = 1020) => [left, top, right, top + 80]
const outcomeOf = (screen, check) =>
  evaluate(typeof check === 'string' ? parseCheck(check).predicate : check, { screen, toasts: [] }).outcome
const tapOn = (screen, label) => tapPoint(screen, locate(screen, { label }, 'tap').element)
/** Windows as the server gives them, topmost first. */
const windows = (...roots) => parseScreen(`<hierarchy width="1080" height="2400">${roots.join('')}</hierarchy>`)
const window = (box, ...children) => node('FrameLayout', box, {}, ...children)
const page = (...more) => [toolbar('Orders'), text('Order 7', at(400)), button('Track', at(600)), more]

describe('windows', () => {
  const bar = (box, owner = 'com.android.systemui') =>
    node('FrameLayout', box, { package: owner }, button('Back', box, { package: owner }))
  const keyboard = node(
    'FrameLayout',
    [0, 63, 1080, 2400],
    { package: 'a.keyboard', 'resource-id': 'android:id/inputArea' },
    button('Search', [0, 1500, 1080, 1700]),
  )

  test("the keyboard's keys and the bars' buttons are not the app's", () => {
    const screen = windows(bar([0, 2274, 1080, 2400]), bar([0, 0, 1080, 63]), keyboard, window(WHOLE, page()))
    expect(textsOf(screen)).toEqual(['Navigate up', 'Orders', 'Order 7', 'Track'])
    expect(screen).toMatchObject({ package: 'com.example.app', keyboard: { top: 1500, bottom: 2400 } })
  })

  test.each([
    ['at the bottom', bar([0, 2274, 1080, 2400]), ({ y }) => y < 2274],
    ['at the side', bar([0, 0, 126, 2400]), ({ x }) => x > 126],
    ["that is the launcher's taskbar", bar([0, 2274, 1080, 2400], 'a.launcher'), ({ y }) => y < 2274],
  ])('a tap keeps clear of a navigation bar %s', (_, navigation, isClear) => {
    const screen = windows(navigation, window(WHOLE, page(button('Continue', [0, 2220, 220, 2380]))))
    expect(isClear(tapOn(screen, 'Continue').point)).toBe(true)
  })

  test("another app's window at the bottom is the keyboard only under a field that has the focus", () => {
    const docked = node('FrameLayout', [0, 1500, 1080, 2400], { package: 'a.keyboard' }, button('Go', at(1500)))
    const keyboardOver = (focused) => windows(docked, window(WHOLE, input(at(400), { focused }))).keyboard?.top
    expect([keyboardOver(true), keyboardOver(false)]).toEqual([1500, undefined])
  })

  test('a pop-up covers what is under it, and no more', () => {
    const screen = windows(window([60, 560, 1020, 830], text('Berlin', at(570))), window(WHOLE, page()))
    expect(tapOn(screen, 'Track')).toHaveProperty('coveredBy')
    expect(['Berlin', 'Order 7', 'Track'].map((label) => outcomeOf(screen, `"${label}" is visible`))).toEqual([
      'holds',
      'holds',
      'differs',
    ])
  })

  const question = [text('Save this card?', at(1950)), button('Save', at(2100))]
  const scrim = (box, more, ...children) => node('View', box, { clickable: true, ...more }, ...children)
  test.each([
    ['a dialog', [window([70, 900, 1010, 2300], question)], 'unclear'],
    [
      'a tall menu',
      [window([470, 150, 1080, 2300], text('Share', at(400, 500)), button('Print', at(600, 500)))],
      'unclear',
    ],
    ['a sheet as low as a bar', [window([0, 2060, 1080, 2400], text('Save this card?', at(2070)))], 'unclear'],
    ['a sheet over a scrim', [window(WHOLE, scrim(WHOLE), question)], 'unclear'],
    ["Flutter's barrier", [window(WHOLE, scrim(WHOLE, { dismissable: true }, question))], 'unclear'],
    ['suggestions', [window([60, 900, 1020, 1300], text('Bern', at(910))), window(WHOLE, page())], 'unclear'],
    ['the keyboard', [keyboard, window(WHOLE, page())], 'unclear'],
    ['a page', [window(WHOLE, page())], 'holds'],
    ['a page on a ground that takes taps', [window(WHOLE, scrim(WHOLE), page())], 'holds'],
    ['the upper half of a split screen', [window([0, 0, 1080, 1190], page())], 'holds'],
    ["a cursor's handle", [window([200, 900, 260, 960]), window(WHOLE, page())], 'holds'],
  ])('an absence with %s', (_, roots, outcome) => {
    expect(outcomeOf(windows(...roots), '"Payment failed" is not visible')).toBe(outcome)
  })
})

describe('layers in one window', () => {
  const home = node(
    'ViewGroup',
    WHOLE,
    {},
    text('Welcome back', at(1500)),
    button('Log out', at(1700)),
    text('Total', at(900, 60, 400)),
    text('$5', at(900, 800)),
  )
  const under = (...layer) => screenOf(home, layer)

  test('the page that a navigator keeps under the current one is not seen, read or tapped', () => {
    const screen = under(
      node('ViewGroup', WHOLE, {}, page(text('Total', at(1100, 60, 400)), text('$9', at(1100, 800)))),
    )
    const checks = ['"Welcome back" is visible', '"Total" shows "$5"', '"Order 7" is visible', '"Total" shows "$9"']
    expect(checks.map((check) => outcomeOf(screen, check))).toEqual(['differs', 'differs', 'holds', 'holds'])
    expect(tapOn(screen, 'Log out')).toHaveProperty('coveredBy')
  })

  test.each([
    ['nothing', []],
    ['one icon', node('ImageButton', at(2100, 900), { desc: 'Add', clickable: true })],
    ['one glyph of an icon font', text('\ue145', at(2100, 900))],
  ])('a layer with %s in it hides nothing', (_, content) => {
    const screen = under(node('ViewGroup', WHOLE, {}, content))
    expect(outcomeOf(screen, '"Welcome back" is visible')).toBe('holds')
    expect(tapOn(screen, 'Log out')).toHaveProperty('point')
  })

  test('a clear list takes touches and hides nothing, and a panel may hide though it takes none', () => {
    const list = under(node('RecyclerView', WHOLE, { clickable: true }, text('Pinned', at(300))))
    expect(outcomeOf(list, '"Welcome back" is visible')).toBe('holds')
    expect(tapOn(list, 'Log out')).toHaveProperty('coveredBy')
    expect(
      outcomeOf(under(node('FrameLayout', WHOLE, {}, text('Enter your PIN', at(1200)))), '"Total" shows "$5"'),
    ).toBe('unclear')
  })

  test('a tap goes to the part that a snackbar leaves free, or waits', () => {
    const snackbar = (top) => node('FrameLayout', [20, top, 1060, top + 160], {}, text('Item removed', at(top + 40)))
    expect(tapOn(under(snackbar(1680)), 'Log out')).toHaveProperty('coveredBy')
    expect(tapOn(under(snackbar(1740)), 'Log out').point.y).toBeLessThan(1740)
  })

  test('what is scrolled out of a box in a web page is neither seen nor tapped', () => {
    const box = node(
      'View',
      [0, 400, 500, 600],
      { scrollable: true },
      button('Near', at(420, 0, 400)),
      button('Far', at(420, 600)),
    )
    const screen = screenOf(node('WebView', WHOLE, {}, box))
    expect([tapOn(screen, 'Near'), tapOn(screen, 'Far')]).toMatchObject([
      { point: {} },
      { coveredBy: { scrollable: true } },
    ])
    expect(outcomeOf(screen, '"Far" is visible')).toBe('differs')
  })
})

describe('values by caption', () => {
  const card = (...lines) => screenOf(toolbar('Cart'), node('View', [40, 400, 1040, 700], { desc: lines.join('\n') }))
  const pairsThatHold = (screen, captions, values) =>
    captions.flatMap((caption) =>
      values
        .filter((value) => outcomeOf(screen, `"${caption}" shows "${value}"`) === 'holds')
        .map((value) => `${caption} ${value}`),
    )

  test.each([
    [['Subtotal', '$48.00', 'Delivery', 'Free']],
    [['Delivery', 'Free', 'Subtotal', '$48.00']],
    [['Summary', 'Subtotal', '$48.00', 'Delivery', 'Free', 'Total', '$52.00']],
  ])('each caption of the merged label %j has its own line', (lines) => {
    expect(pairsThatHold(card(...lines), ['Subtotal', 'Delivery'], ['$48.00', 'Free', '$52.00'])).toEqual([
      'Subtotal $48.00',
      'Delivery Free',
    ])
  })

  const cells = (top, height, labels) =>
    labels.map((label, index) =>
      text(label, [180 + index * 360 - label.length * 15, top, 180 + index * 360 + label.length * 15, top + height]),
    )
  test.each([
    ['a merged label', card('8,412', 'Steps', '512', 'Calories')],
    [
      'figures over their captions',
      screenOf(cells(500, 100, ['8,412', '512', '47']), cells(606, 50, ['Steps', 'Calories', 'Minutes'])),
    ],
    [
      'figures under their captions',
      screenOf(cells(440, 50, ['Steps', 'Calories']), cells(500, 100, ['8,412', '512'])),
    ],
    [
      'a grid',
      screenOf(
        cells(500, 100, ['8,412', '512']),
        cells(606, 50, ['Steps', 'Calories']),
        cells(690, 100, ['47', '3']),
        cells(796, 50, ['Minutes', 'Floors']),
      ),
    ],
  ])('in %s', (_, screen) => {
    expect(pairsThatHold(screen, ['Steps', 'Calories'], ['8,412', '512', '47'])).toEqual([
      'Steps 8,412',
      'Calories 512',
    ])
  })

  test("a slider's position is its value, unless the app writes one, and is no text on the screen", () => {
    const volume = (...more) =>
      screenOf(
        node(
          'LinearLayout',
          [0, 400, 1080, 500],
          {},
          text('Volume', at(410, 0, 300)),
          node('SeekBar', at(410, 320, 900), { text: '5.0' }),
          more,
        ),
      )
    const checks = ['"Volume" shows "5"', '"Volume" shows "5.0"', '"Volume" shows "50%"', '"5.0" is visible']
    expect(checks.map((check) => outcomeOf(volume(), check))).toEqual(['holds', 'holds', 'differs', 'missing'])
    expect(checks.map((check) => outcomeOf(volume(text('50%', at(410, 920))), check))).toEqual([
      'differs',
      'differs',
      'holds',
      'missing',
    ])
  })
})

describe('which one is meant', () => {
  test.each([
    ['Arabic', ['مصباح', 'خيمة', 'حبل'], 'أضف', 730],
    ['Hebrew with Latin names', ['Lamp', 'Tent', 'Rope'], 'הוסף', 730],
    ['English', ['Lamp', 'Tent', 'حبل'], 'Add', 30],
  ])('the first of a line on a page in %s', (language, names, label, left) => {
    const lefts = language === 'English' ? [30, 380, 730] : [730, 380, 30]
    const cards = lefts.map((x, index) =>
      node(
        'LinearLayout',
        [x, 400, x + 320, 700],
        {},
        text(names[index], at(420, x, x + 320)),
        button(label, at(600, x, x + 320)),
      ),
    )
    expect(locate(screenOf(cards), { label, nth: 1 }, 'tap').element.bounds.left).toBe(left)
  })

  test('a selected tab, which takes no taps, and not the title with its name', () => {
    const tabs = ['Home', 'Orders', 'Account'].map((name, index) => {
      const [box, selected] = [at(2200, index * 360, index * 360 + 360), name === 'Orders']
      return node('FrameLayout', box, { desc: name, selected, clickable: !selected }, text(name, box, { selected }))
    })
    const screen = screenOf(page(node('LinearLayout', at(2200, 0, 1080), {}, tabs)))
    expect([outcomeOf(screen, '"Orders" is selected'), outcomeOf(screen, '"Home" is selected')]).toEqual([
      'holds',
      'differs',
    ])
  })

  test('a web field goes by its caption or its placeholder, which share its hint, and by the cell beside it', () => {
    const cells = (top, caption, second) =>
      node(
        'View',
        at(top),
        {},
        node('View', at(top, 60, 400), { text: caption, clickable: true }),
        node('View', at(top, 420), {}, second),
      )
    const table = node(
      'GridView',
      [60, 800, 1020, 1000],
      {},
      cells(800, 'City', input(at(800, 420), { id: 'city' })),
      cells(900, 'Country', text('Peru', at(900, 420))),
    )
    const named = [
      text('Name:', at(400), { clickable: true }),
      input(at(500), { id: 'name', hint: 'Name: First and last' }),
    ]
    const screen = screenOf(node('WebView', WHOLE, {}, named, table))
    const fields = ['Name:', 'First and last', 'City', 'Country', 'last'].map(
      (label) => locate(screen, { label }, 'type').element?.id,
    )
    expect(fields).toEqual(['name', 'name', 'city', undefined, undefined])
  })

  test('the exact case wins, and without it two are two', () => {
    const screen = screenOf(button('introduction', at(400)), button('Introduction', at(600)))
    expect(locate(screen, { label: 'Introduction' }, 'tap').element.text).toBe('Introduction')
    expect(locate(screen, { label: 'INTRODUCTION' }, 'tap').found).toBe('several')
  })

  test("a web page's line is one text, however many nodes it has, and two cells are not", () => {
    const pieces = [text('2', at(400, 60, 90)), text('items', at(400, 105, 220)), text(' left', at(400, 220, 330))]
    const count = node('View', at(400, 60, 330), { 'resource-id': 'todo-count' }, pieces)
    const screen = screenOf(node('WebView', WHOLE, {}, count, text('Clear', at(400, 700))))
    const checks = ['"2 items left" is visible', '#todo-count shows "2 items left"', 'the screen contains "2 items"']
    expect(checks.map((check) => outcomeOf(screen, check))).toEqual(['holds', 'holds', 'holds'])
    const untrue = [
      '"2 items left" is not visible',
      '#todo-count shows "3 items left"',
      '"3 items left" is visible',
      '"2 items left Clear" is visible',
    ]
    expect(untrue.map((check) => outcomeOf(screen, check))).toEqual(['differs', 'differs', 'missing', 'missing'])
  })
})

describe('what is still to come', () => {
  const spinner = (box, more) => node('ProgressBar', box, more)
  test.each([
    ['a line that trails off', text('Searching…', at(900)), 'unclear'],
    ['the same in Chinese', text('正在搜索...', at(900)), 'unclear'],
    ['a spinner', spinner(at(900)), 'unclear'],
    ['a bar that shows an amount', spinner(at(900), { text: '40.0' }), 'holds'],
    ['a spinner behind its picture', [spinner(at(900)), node('ImageView', [0, 800, 1080, 1200])], 'holds'],
    ['a hint and a button that trail off', [input(at(900), { hint: 'Search…' }), button('More…', at(1100))], 'holds'],
  ])('an absence beside %s', (_, more, outcome) => {
    expect(outcomeOf(screenOf(page(more)), '"Backpack" is not visible')).toBe(outcome)
  })

  const rows = ['Cap', 'Mug'].map((name, index) =>
    node('LinearLayout', at(400 + index * 100), { clickable: true }, text(name, at(400 + index * 100), { id: 'name' })),
  )
  test.each([
    ['a spinner', node('FrameLayout', at(600), {}, spinner(at(600))), 'unclear'],
    ['a button', button('Mehr laden', at(600)), 'unclear'],
    ['a row', [], 'holds'],
    ['a note', text('2 products', at(600)), 'holds'],
  ])('"gone" and a count, on a list that ends in %s', (_, end, outcome) => {
    const screen = screenOf(toolbar('Shop'), node('RecyclerView', [0, 300, 1080, 2200], {}, rows, end))
    const count = (compare) => outcomeOf(screen, { is: 'count', target: { id: 'name' }, compare, value: '2' })
    expect([outcomeOf(screen, { is: 'gone', target: { label: 'Backpack' } }), count('='), count('>=')]).toEqual([
      outcome,
      outcome,
      'holds',
    ])
  })
})
