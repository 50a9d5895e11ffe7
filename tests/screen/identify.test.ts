import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { identify } from '../../src/screen/identify.ts'
import { findAll, locate } from '../../src/screen/match.ts'
import { button, CARTS, input, node, screenOf, text, toolbar } from './build.ts'

const line = (index, left = 40, right = 1040) => [left, 300 + index * 200, right, 480 + index * 200]
const record = (screen, selector, purpose = 'tap') => identify(screen, findAll(screen, selector)[0], purpose)
const replay = (screen, selector, purpose = 'tap') => locate(screen, selector, purpose).element

/** A settings list; each row is [title, summary, ...more nodes for that line]. */
function settings(...rows) {
  const items = rows.map(([title, summary, more], index) => {
    const top = line(index)[1]
    return node(
      'LinearLayout',
      line(index),
      { clickable: true },
      text(title, [40, top + 20, 600, top + 90], { id: 'title' }),
      text(summary, [40, top + 90, 600, top + 150], { id: 'summary' }),
      more?.(line(index, 860)) ?? [],
    )
  })
  return screenOf(toolbar('Settings'), node('RecyclerView', [0, 300, 1080, 2200], {}, items))
}

describe.each(Object.keys(CARTS))('"Remove" in %s', (kind) => {
  const cart = (names) => screenOf(toolbar('Cart'), CARTS[kind](names))
  const products = ['Backpack', 'Socks', 'Lamp', 'Item 2', 'Item 22']

  test("is the right row's after any reordering, and nobody's once that row is gone", () => {
    const rows = fc.shuffledSubarray(products, { minLength: 2 })
    const property = fc.property(rows, fc.shuffledSubarray(products), fc.nat(), (before, after, pick) => {
      const index = pick % before.length
      const [recorded, replayed] = [cart(before), cart(after)]
      const selector = record(recorded, { label: 'Remove', nth: index + 1 })
      expect(selector).toEqual({ label: 'Remove', role: 'button', nextTo: { label: before[index] } })
      expect(replay(replayed, selector)).toBe(findAll(replayed, { label: 'Remove' })[after.indexOf(before[index])])
    })
    fc.assert(property, { seed: 7, numRuns: 60 })
  })

  test('is bound to its row even when it is the only one', () => {
    const selector = record(cart(['Backpack']), { label: 'Remove' })
    expect(replay(cart(['Socks', 'Backpack']), selector)).toBeDefined()
    expect(locate(cart(['Socks']), selector, 'tap')).toMatchObject({ found: 'none', rowGone: true })
  })

  test('has no identity when the rows are alike in all but position', () => {
    expect(record(cart(['Socks', 'Socks']), { label: 'Remove', nth: 2 })).toBeUndefined()
  })
})

test('a lone "Remove" is bound to the name beside it in a flat list too short to scroll', () => {
  const cart = (name) => screenOf(toolbar('Cart'), text(name, line(0, 40, 600)), button('Remove', line(0, 700)))
  expect(replay(cart('Socks'), record(cart('Backpack'), { label: 'Remove' }))).toBeUndefined()
  expect(record(cart('Backpack'), { label: 'Navigate up' })).toEqual({ label: 'Navigate up', role: 'button' })
})

test('a tab is not bound to the selected tab beside it', () => {
  const tabs = screenOf(text('Shop', [0, 2220, 540, 2380], { selected: true }), button('Cart', [540, 2220, 1080, 2380]))
  expect(record(tabs, { label: 'Cart' })).toEqual({ label: 'Cart', role: 'button' })
})

test('a row outlasts its summary, and is not confused with a summary that has its name', () => {
  const recorded = settings(['Internet', 'T-Mobile'], ['SIMs', 'T-Mobile'])
  const selector = record(recorded, { role: 'button', label: 'Internet' })
  expect(selector).toEqual({ label: 'Internet', role: 'button' })
  expect(replay(settings(['SIMs', 'None'], ['Internet', 'AndroidWifi']), selector).bounds.top).toBe(500)
  expect(replay(settings(['Hotspot', 'Internet']), selector)).toBeUndefined()
})

test('a switch goes by its row, not by the "On" that it shows', () => {
  const toggle = (label) => (box) => node('Switch', box, { id: 'toggle', text: label, checkable: true })
  const selector = record(
    settings(['Wi-Fi', 'Home', toggle('ON')], ['NFC', 'Off', toggle('OFF')]),
    { id: 'toggle' },
    'toggle',
  )
  expect(selector).toEqual({ id: 'toggle', role: 'switch', nextTo: { label: 'Wi-Fi' } })
})

test('rows with one name are told apart by name and detail together', () => {
  const remove = (box) => button('Remove', box)
  const selector = record(settings(['Backpack', 'Blue', remove], ['Backpack', 'Red', remove]), { label: 'Remove' })
  expect(replay(settings(['Backpack', 'Red', remove], ['Backpack', 'Blue', remove]), selector).bounds.top).toBe(500)
  expect(replay(settings(['Backpack', 'Red', remove], ['Socks', 'Blue', remove]), selector)).toBeUndefined()
})

test('a field is never known by what was typed into it', () => {
  const form = (value) =>
    screenOf(input(line(0), { text: value, hint: 'Email' }), input(line(1), { text: value, id: 'code' }))
  expect(record(form('ada'), { role: 'input' }, 'type')).toEqual({ label: 'Email', role: 'input' })
  expect(record(form('ada'), { id: 'code' }, 'type')).toEqual({ id: 'code', role: 'input' })
})

test('what is read is named without its value', () => {
  const summary = (total) =>
    screenOf(
      text('Tax', line(0, 40, 400)),
      text('$4.00', line(0, 700)),
      text('Total', line(1, 40, 400)),
      text(total, line(1, 700)),
    )
  const selector = record(summary('$53.98'), { label: '$53.98' }, 'read')
  expect(replay(summary('$61.00'), selector, 'read').text).toBe('$61.00')
})

describe('ids', () => {
  const apply = (id, index = 0) => button('Apply', line(index * 4), { id })

  test('a renamed id does not lose a target whose label and role are still unique', () => {
    const selector = record(screenOf(apply('apply')), { label: 'Apply' })
    expect(replay(screenOf(apply('apply_v2')), selector).id).toBe('apply_v2')
    expect(replay(screenOf(apply('a'), apply('b', 1)), selector)).toBeUndefined()
    expect(replay(screenOf(text('Apply', line(0), { id: 'heading' })), selector)).toBeUndefined()
  })

  test('nothing is taken when the id now has another label', () => {
    const selector = record(screenOf(apply('apply')), { label: 'Apply' })
    expect(replay(screenOf(button('Pay', line(0), { id: 'apply' }), apply('filter', 1)), selector)).toBeUndefined()
  })

  test('a twin that only its id told apart does not stand in', () => {
    const selector = record(screenOf(apply('coupon'), apply('filter', 1)), { id: 'coupon' })
    expect(replay(screenOf(apply('filter'), apply('coupon', 1)), selector).id).toBe('coupon')
    expect(locate(screenOf(apply('filter')), selector, 'tap').found).toBe('none')
  })
})

describe('counts', () => {
  const labelled = (...labels) => screenOf(labels.map((label, index) => button(label, line(index * 4))))

  test.each([
    ['Cart, 2 items', 'Cart, 1 item'],
    ['Show 415 results', 'Show 1,200 results'],
    ['Inbox (3)', 'Inbox (12)'],
    ['Корзина, 2 товара', 'Корзина, 5 товаров'],
    ['购物车，2件', '购物车，11件'],
  ])('%s is found again as %s', (before, after) => {
    expect(replay(labelled(after), record(labelled(before), { label: before })).text).toBe(after)
  })

  test.each([
    ['Item 2', 'Item 3'],
    ['Pay $20', 'Pay $200'],
    ['Buy 2 items for $5', 'Buy 3 items for $5'],
    ['9:00 AM', '9:30 AM'],
    ['Snooze 5 minutes', 'Snooze 10 minutes'],
    ['Buy 100 coins', 'Buy 500 coins'],
    ['7', '8'],
    ['Cart 0 items Tab 3 of 4', 'Cart 0 items Tab 2 of 4'],
  ])('%s is not %s', (before, after) => {
    expect(replay(labelled(after), record(labelled(before), { label: before }))).toBeUndefined()
  })

  test('a count that tells two buttons apart may not vary', () => {
    const selector = record(labelled('Show 10 results', 'Show 50 results'), { label: 'Show 10 results' })
    expect(replay(labelled('Show 50 results'), selector)).toBeUndefined()
  })
})
