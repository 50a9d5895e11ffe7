// Screens on which a sentence could reach an element that it does not mean.
import { describe, expect, test } from 'vitest'
import { purposeOf } from '../../src/actions/action.ts'
import { aimAt } from '../../src/agent/roles/validator/targeting.ts'
import { evaluate } from '../../src/claims/predicate.ts'
import { parseCheck, parseTask } from '../../src/literal/parse.ts'
import { locate } from '../../src/screen/match.ts'
import { parseScreen } from '../../src/screen/parse.ts'
import { button, input, node, screenOf, sourceOf, text, toolbar } from './build.ts'

const WHOLE = [0, 0, 1080, 2400]

function aimOf(screen, sentence) {
  const [step] = parseTask(sentence)[0].steps
  const located = locate(screen, step.action.target, purposeOf(step.action))
  return located.found === 'one' ? aimAt({ screen }, located.element, step) : { reason: located.found }
}

/** What is touched, or why nothing is. */
function touched(screen, sentence) {
  const { reason, element } = aimOf(screen, sentence)
  return reason ?? (element.id || element.text)
}

/** `add` changes the button, and `null` leaves it out. */
function card(name, [left, top, right], add = {}) {
  return node(
    'LinearLayout',
    [left, top, right, top + 300],
    {},
    text(name, [left + 40, top, right - 40, top + 70]),
    text('$1', [left + 40, top + 70, left + 300, top + 120]),
    add ? button('Add', [left + 40, top + 140, left + 400, top + 260], { id: `add_${name}`, ...add }) : [],
  )
}
const list = (...items) => node('RecyclerView', [0, 300, 1080, 2300], { scrollable: true }, items)
const rows = (names, adds = {}, top = 400) =>
  list(names.map((name, index) => card(name, [0, top + index * 300, 1080], adds[name])))
const snackbar = (top) =>
  node('FrameLayout', [0, top, 1080, top + 160], {}, text('Saved', [40, top + 40, 600, top + 120]))

describe('a page that is kept under the current one', () => {
  const page = (title, body) => node('FrameLayout', WHOLE, {}, toolbar(title), body)
  const screen = screenOf(page('Dairy', rows(['Milk', 'Eggs'], {}, 320)), page('Dry', rows(['Tea', 'Rice', 'Oil'])))

  test.each([
    ['Tap the first "Add"', 'add_Tea'],
    ['Tap the second "Add"', 'add_Rice'],
    ['Tap "Add" next to the second "$1"', 'add_Rice'],
    ['Tap the first "Milk"', 'target-covered'],
    ['Tap "Add" below "Milk"', 'none'],
    ['Tap "Add" below "Rice"', 'add_Rice'],
    ['Swipe left on "Milk"', 'target-covered'],
    ['Swipe left from "Milk"', 'target-covered'],
    ['Swipe left on "Tea"', 'Tea'],
  ])('%s: %s', (sentence, expected) => expect(touched(screen, sentence)).toBe(expected))
})

test('a row under a pop-up window still counts', () => {
  const popUp = node('FrameLayout', [0, 500, 600, 690], {}, text('Tip', [40, 520, 500, 600]))
  const screen = parseScreen(sourceOf(rows(['Milk', 'Tea'])).replace('</hierarchy>', `${popUp}</hierarchy>`))
  expect(['first', 'second'].map((nth) => touched(screen, `Tap the ${nth} "Add"`))).toEqual([
    'target-covered',
    'add_Tea',
  ])
})

describe('the word in a search box', () => {
  const query = input([40, 100, 1040, 220], { id: 'search', hint: 'Search', text: 'Milk', focused: true })

  test.each([
    ['Tap the first text containing "Milk"', ['Milk 1l', 'Milk 2l'], 'Milk 1l'],
    ['Tap the second text containing "Milk"', ['Milk 1l', 'Milk 2l'], 'Milk 2l'],
    ['Tap "Add" below the first text containing "Milk"', ['Milk 1l', 'Milk 2l'], 'add_Milk 1l'],
    ['Tap the first text containing "Milk"', [], 'partial'],
    ['Swipe left on "Milk"', ['Milk'], 'Milk'],
    ['Swipe left on "Milk"', [], 'partial'],
    ['Turn "Milk" on', [], 'partial'],
    ['Tap the first "Search"', ['Milk'], 'search'],
    ['Clear the first "Milk"', ['Milk'], 'search'],
  ])('%s, with the results %j', (sentence, names, expected) => {
    expect(touched(screenOf(query, rows(names)), sentence)).toBe(expected)
  })

  test('is not the text of a row that is being edited', () => {
    const box = node('CheckBox', [20, 420, 140, 540], { id: 'done', checkable: true, clickable: true })
    const field = input([160, 420, 1040, 540], { text: 'Milk', focused: true })
    const screen = screenOf(list(node('LinearLayout', [0, 400, 1080, 560], {}, box, field)))
    expect(['Turn "Milk" on', 'Swipe left on "Milk"'].map((one) => touched(screen, one))).toEqual(['done', 'Milk'])
  })

  test('among fields with one value, the focused one keeps its place', () => {
    const fields = ['a', 'b', 'c'].map((id, index) =>
      input([40, 400 + index * 200, 400, 520 + index * 200], { id, text: '0', focused: index === 0 }),
    )
    expect(touched(screenOf(fields), 'Tap the second "0"')).toBe('b')
  })
})

describe('"Add" below "Milk"', () => {
  const names = ['Milk', 'Tea']
  const heading = node(
    'LinearLayout',
    [0, 300, 1080, 400],
    {},
    text('Milk', [40, 310, 600, 380]),
    text('See all', [800, 310, 1040, 380]),
  )
  const dialog = [
    node('View', WHOLE, { clickable: true }),
    text('Milk', [40, 320, 600, 380]),
    button('Add', [40, 1200, 400, 1320], { id: 'confirm' }),
  ]

  test.each([
    ['is its own button', [rows(names)], 'add_Milk'],
    ['waits under a snackbar', [rows(names), snackbar(520)], 'target-covered'],
    ['waits while disabled', [rows(names, { Milk: { clickable: false, enabled: false } })], 'target-disabled'],
    ['is its own in capitals too', [rows(names, { Milk: { text: 'ADD' } })], 'add_Milk'],
    ["is not the next row's", [rows(names, { Milk: null })], 'none'],
    ["is not the next column's", [list(card('Milk', [0, 400, 540], null), card('Tea', [540, 400, 1080]))], 'none'],
    ['is in the first row under a heading', [list(heading, card('Tea', [0, 400, 1080]))], 'add_Tea'],
    ["is a dialog's, though the page behind has a nearer one", [rows(['Tea']), dialog], 'confirm'],
  ])('%s', (_, nodes, expected) => expect(touched(screenOf(nodes), 'Tap "Add" below "Milk"')).toBe(expected))

  test.each([
    ['Tap the first "Add" below "Milk"', 'add_Tea'],
    ['Tap "Tea" below "Milk"', 'Tea'],
  ])('%s still reaches the next row', (sentence, expected) => {
    expect(touched(screenOf(rows(names, { Milk: null })), sentence)).toBe(expected)
  })
})

describe('a swipe', () => {
  test('does not go to the snackbar over its row', () => {
    const screen = screenOf(rows(['Milk', 'Tea']), snackbar(360))
    expect(['Milk', 'Tea'].map((name) => touched(screen, `Swipe left on "${name}"`))).toEqual(['target-covered', 'Tea'])
  })

  test('goes through a layer that is there to take it', () => {
    const layer = node('View', [0, 400, 1080, 700], { clickable: true })
    const video = node('FrameLayout', [0, 400, 1080, 700], {}, node('View', [0, 400, 1080, 700], { id: 'video' }))
    expect(touched(screenOf(list(card('Milk', [0, 400, 1080]), layer)), 'Swipe left on "Milk"')).toBe('Milk')
    expect(touched(screenOf(video, layer), 'Swipe left on #video')).toBe('video')
  })
})

test.each(['Tap #terms', 'Turn #terms on'])('%s keeps off the links in the text of a check box', (sentence) => {
  const across = (label, hasLinks) => {
    const state = { id: 'terms', text: label, checkable: true, clickable: true, 'text-has-clickable-span': hasLinks }
    return aimOf(screenOf(node('CheckBox', [40, 400, 1040, 520], state)), sentence).point.x
  }
  expect([across('I accept the Terms', true), across('أوافق على الشروط', true)]).toEqual([80, 1000])
  expect(across('I accept', false)).toBe(540)
})

test('a title is not the enabled twin of a disabled button', () => {
  const outcomeWith = (...more) => {
    const screen = screenOf(toolbar('Pay'), text('Total', [40, 400, 1040, 480]), more)
    return evaluate(parseCheck('"Pay" that is enabled is visible').predicate, { screen, toasts: [] }).outcome
  }
  const pay = (more) => button('Pay', [40, 1800, 1040, 1950], more)
  expect(outcomeWith(pay())).toBe('holds')
  expect(outcomeWith(pay({ enabled: false }))).toBe('missing')
  expect(outcomeWith(pay({ enabled: false, clickable: false }))).toBe('missing')
})
