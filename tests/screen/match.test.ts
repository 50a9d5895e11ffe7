import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { describeElement, describeSelector } from '../../src/screen/describe.ts'
import { exposureOf } from '../../src/screen/exposure.ts'
import { elementAt, tapPoint } from '../../src/screen/hit.ts'
import { findAll, locate } from '../../src/screen/match.ts'
import { checkableOf, isEnabled, mainList, rowmatesOf } from '../../src/screen/rows.ts'
import { labelsOf } from '../../src/screen/text.ts'
import { button, CARTS, input, node, screenOf, text, toolbar } from './build.ts'

const line = (index, left = 40, right = 1040) => [left, 300 + index * 150, right, 420 + index * 150]
const one = (screen, selector, purpose = 'tap') => locate(screen, selector, purpose).element
const labelsBeside = (screen, label) => rowmatesOf(one(screen, { label }, 'read')).flatMap(labelsOf)

describe('matching', () => {
  test('a whole match beats partial ones, and a partial one is never taken', () => {
    const screen = screenOf(
      text('Not connected', line(0)),
      text('Error: no network', line(1)),
      text('Network', line(2)),
    )
    expect(one(screen, { label: 'network' }).text).toBe('Network')
    expect(locate(screen, { label: 'Connected' }, 'tap')).toMatchObject({ found: 'partial' })
    expect(locate(screen, { label: 'Error' }, 'read')).toMatchObject({ found: 'partial' })
    expect(locate(screen, { label: 'Connected', role: 'text' }, 'tap')).toMatchObject({ found: 'none' })
  })

  test('a miss names the nearest labels or ids', () => {
    const screen = screenOf(
      button('Cancel', line(0), { id: 'cancel' }),
      button('Checkout', line(1), { id: 'checkout' }),
    )
    expect(locate(screen, { label: 'Check out' }, 'tap').nearest[0]).toBe('Checkout')
    expect(locate(screen, { id: 'checkot' }, 'tap').nearest[0]).toBe('#checkout')
    expect(one(screen, { id: 'com.example.app:id/cancel' }).text).toBe('Cancel')
    expect(findAll(screen, {})).toEqual([])
    expect(findAll(screen, { containing: ' ' })).toEqual([])
  })

  test('nested elements with one label are one, and a tap takes the button over the title', () => {
    const screen = screenOf(
      toolbar('Sign in'),
      node('View', line(3), { desc: 'Sign in', clickable: true }, text('Sign in', line(3))),
    )
    expect(findAll(screen, { label: 'Sign in' })).toHaveLength(2)
    expect(one(screen, { label: 'Sign in' }).role).toBe('button')
    expect(locate(screen, { label: 'Sign in' }, 'read').found).toBe('several')
  })

  test("a web page's title is not on the screen", () => {
    expect(findAll(screenOf(node('WebView', line(0), { text: 'Order placed' })), { label: 'Order placed' })).toEqual([])
  })

  test('a result is preferred to the field that it was typed into', () => {
    const screen = screenOf(input(line(0), { text: 'Socks', hint: 'Search' }), button('Socks', line(1)))
    expect(one(screen, { label: 'Socks' }).role).toBe('button')
    expect(locate(screen, { label: 'Socks', role: 'input' }, 'type').found).toBe('none')
  })

  test.each([{ hint: 'Search' }, { hint: 'City', focused: true }])(
    'a field %j does not stand in for a result that is late',
    (field) => {
      const screen = screenOf(input(line(0), { text: 'Bath', ...field }))
      expect([{ label: 'Bath' }, { containing: 'Bath' }].map((target) => locate(screen, target, 'tap').found)).toEqual([
        'partial',
        'partial',
      ])
      expect(one(screen, { label: field.hint }).role).toBe('input')
    },
  )

  test('a search box with no hint is tapped by its placeholder, and not by a query', () => {
    const found = (text, state) =>
      locate(screenOf(input(line(0), { id: 'search_box', text, ...state })), { label: text }, 'tap').found
    expect([found('Search the web'), found('Research'), found('Search engines', { focused: true })]).toEqual([
      'one',
      'partial',
      'partial',
    ])
  })

  test('a part of a label is not a part of a number', () => {
    const screen = screenOf(CARTS['a RecyclerView'](['Order 12, open']))
    expect(one(screen, { containing: 'Order 12' })).toBeDefined()
    expect(one(screen, { containing: 'Order 1' })).toBeUndefined()
    expect(one(screen, { label: 'Remove', nextTo: { containing: 'Order 1' } })).toBeUndefined()
  })

  test('matches are counted in reading order, whatever their order in the tree', () => {
    const screen = screenOf(
      button('Add', line(1), { id: 'c' }),
      button('Add', [600, 295, 1000, 415], { id: 'b' }),
      button('Add', line(0, 40, 500), { id: 'a' }),
    )
    expect([1, 2, 3, 4].map((nth) => one(screen, { label: 'Add', nth })?.id)).toEqual(['a', 'b', 'c', undefined])
  })

  test.each([
    ['above it', [text('Email', [40, 300, 400, 350]), input([40, 360, 1040, 480], { id: 'it' })]],
    ['beside it', [text('Email', line(0, 40, 300)), input(line(0, 320), { id: 'it' })]],
    ['inside it', [input(line(0), { id: 'it', text: 'ada' }, text('Email', [60, 300, 300, 340]))]],
    ['as its hint', [toolbar('Email'), input(line(0), { id: 'it', hint: 'Email' })]],
  ])('typing finds the field with its caption %s', (_, field) => {
    const screen = screenOf(field, text('Name', [40, 500, 400, 550]), input([40, 560, 1040, 680], { id: 'other' }))
    expect(one(screen, { label: 'Email' }, 'type').id).toBe('it')
  })

  test('typing never goes to a button or to a distant field', () => {
    const screen = screenOf(button('Save', line(0)), text('Notes', line(1)), input(line(8)))
    expect(locate(screen, { label: 'Save' }, 'type').found).not.toBe('one')
    expect(locate(screen, { label: 'Notes' }, 'type').found).not.toBe('one')
  })

  test('a label is found however a person spaces or cases it, and a longer one never is', () => {
    const words = fc.array(fc.stringMatching(/^[a-z0-9$.]{1,8}$/), { minLength: 1, maxLength: 4 })
    const space = fc.constantFrom(' ', '  ', '\u00a0', '\u202f', '\u200e ')
    const property = fc.property(words, space, fc.stringMatching(/^[a-z0-9-]$/), (parts, gap, extra) => {
      const screen = screenOf(button(parts.join(gap).toUpperCase() + gap, line(0)))
      expect(locate(screen, { label: parts.join(' ') }, 'tap').found).toBe('one')
      expect(locate(screen, { label: extra + parts.join(' ') }, 'tap').found).toBe('none')
    })
    fc.assert(property, { seed: 7 })
  })

  test('selectors and elements are described as a sentence would name them', () => {
    expect(describeSelector({ label: 'Remove', nth: 2, nextTo: { containing: 'Sock' }, inside: { id: 'cart' } })).toBe(
      'the second "Remove" next to text containing "Sock" in #cart',
    )
    expect(describeElement(screenOf(button('Apply', line(0), { id: 'apply' })).elements[1])).toBe(
      'button "Apply" #apply',
    )
  })
})

describe('rows', () => {
  test.each(Object.keys(CARTS))('"next to" and "in" keep to their row in %s', (kind) => {
    const screen = screenOf(toolbar('Cart'), CARTS[kind](['Backpack', 'Socks', 'Lamp']))
    const second = findAll(screen, { label: 'Remove' })[1]
    expect(locate(screen, { label: 'Remove' }, 'tap').found).toBe('several')
    expect(one(screen, { label: 'Remove', nextTo: { label: 'Socks' } })).toBe(second)
    expect(locate(screen, { label: 'Remove', nextTo: { label: 'Hat' } }, 'tap')).toMatchObject({ rowGone: true })
    if (!kind.includes('under')) expect(one(screen, { label: 'Remove', inside: { label: 'Socks' } })).toBe(second)
  })

  const amounts = [
    ['Subtotal', '$50.00'],
    ['Shipping', 'Free'],
    ['Total', '$53.98'],
  ].map(([name, amount], index) => [text(name, line(index, 40, 400)), text(amount, line(index, 800))])
  const lines = amounts.map((pair, index) => node('LinearLayout', line(index), {}, pair))
  const block = [0, 300, 1080, 760]

  test.each([
    ['flat', amounts],
    ['in lines', node('LinearLayout', block, {}, lines)],
    ['in one item of a list', node('RecyclerView', block, {}, node('View', block, {}, amounts))],
    ['in lines in one item', node('RecyclerView', block, {}, node('View', block, {}, lines))],
  ])('a total has only its own amount beside it: %s', (_, summary) => {
    const screen = screenOf(summary)
    expect(labelsBeside(screen, 'Total')).toEqual(['$53.98'])
    expect(labelsBeside(screen, 'Shipping')).toEqual(['Free'])
  })

  test('state is on the only checkable of the row', () => {
    const toggle = (index, id, left = 900) =>
      node('View', line(index, left, left + 130), { id, checkable: true, clickable: true })
    const screen = screenOf(
      [text('Dark mode', line(0, 40, 500)), toggle(0, 'dark')],
      [text('About', line(1, 40, 500))],
      [text('Days', line(2, 40, 500)), toggle(2, 'sat', 700), toggle(2, 'sun')],
    )
    const stateOf = (label) => checkableOf(one(screen, { label }))?.id
    expect(['Dark mode', 'About', 'Days'].map(stateOf)).toEqual(['dark', undefined, undefined])
    expect(one(screen, { label: 'Dark mode' }, 'toggle').id).toBe('dark')
  })

  test("a name that has lost its switch does not take the next row's", () => {
    const rows = [
      text('Wi-Fi', line(0, 40, 500)),
      text('NFC', line(1, 40, 500)),
      node('Switch', line(1, 900), { checkable: true }),
    ]
    const screen = screenOf(toolbar('Connections'), node('LinearLayout', [0, 300, 1080, 600], {}, rows))
    expect(checkableOf(one(screen, { label: 'Wi-Fi' }))).toBeUndefined()
    expect(checkableOf(one(screen, { label: 'NFC' })).role).toBe('switch')
  })

  test('a label in a disabled button is disabled', () => {
    const screen = screenOf(
      node('View', line(0), { clickable: true, enabled: false }, text('Pay', line(0))),
      button('Back', line(1)),
    )
    expect(['Pay', 'Back'].map((label) => isEnabled(one(screen, { label })))).toEqual([false, true])
  })

  test('the main list is the largest that scrolls that way', () => {
    const chips = node(
      'RecyclerView',
      line(0),
      { id: 'chips', scrollable: true },
      button('A', line(0, 40, 500)),
      button('B', line(0, 520)),
    )
    const screen = screenOf(node('ScrollView', [0, 230, 1080, 2400], { id: 'page', scrollable: true }, chips))
    expect([mainList(screen, 'vertical').id, mainList(screen, 'horizontal').id]).toEqual(['page', 'chips'])
  })
})

describe('where a tap lands', () => {
  const scrim = (more) => node('View', [0, 0, 1080, 2400], { id: 'scrim', clickable: true, ...more })

  test('a row under a sheet is covered, and its twin on the sheet is the one meant', () => {
    const screen = screenOf(
      button('Delete', line(0), { id: 'row' }),
      scrim(),
      button('Delete', line(9), { id: 'sheet' }),
    )
    const row = one(screen, { id: 'row' })
    expect(exposureOf(screen, row)).toBe('covered')
    expect(tapPoint(screen, row).coveredBy.id).toBe('scrim')
    expect(one(screen, { label: 'Delete' }).id).toBe('sheet')
    expect(locate(screen, { label: 'Delete', role: 'button' }, 'tap').found).toBe('several')
  })

  test('drawing order outranks tree order, and only a clickable covers', () => {
    const screen = screenOf(
      button('OK', line(0), { 'drawing-order': 2 }),
      scrim({ 'drawing-order': 1 }),
      node('View', [0, 0, 1080, 2400], { 'drawing-order': 3 }),
    )
    expect(tapPoint(screen, one(screen, { label: 'OK' }))).toEqual({ point: { x: 540, y: 360 } })
  })

  test('overlap in a web page is unknown, and is not tapped through', () => {
    const screen = screenOf(node('WebView', [0, 0, 1080, 2400], {}, button('Buy', line(0)), scrim()))
    expect(exposureOf(screen, one(screen, { label: 'Buy' }))).toBe('unknown')
    expect(tapPoint(screen, one(screen, { label: 'Buy' })).coveredBy.id).toBe('scrim')
  })

  test('the keyboard covers a button, which a tap still means', () => {
    const screen = {
      ...screenOf(toolbar('Save'), button('Save', line(10))),
      keyboard: { left: 0, top: 1500, right: 1080, bottom: 2400 },
    }
    expect(tapPoint(screen, one(screen, { label: 'Save' }))).toEqual({ coveredBy: 'keyboard' })
  })

  test('a row is tapped on its label, not on the control at its centre', () => {
    const screen = screenOf(
      node(
        'View',
        line(0),
        { id: 'row', clickable: true },
        text('Lamp', line(0, 40, 240)),
        button('Remove', line(0, 400, 700)),
      ),
    )
    expect(tapPoint(screen, one(screen, { id: 'row' }))).toEqual({ point: { x: 140, y: 360 } })
  })

  test('among any overlapping buttons, a tap point belongs to its own', () => {
    const box = fc.tuple(fc.nat(900), fc.nat(900), fc.integer({ min: 1, max: 600 }), fc.integer({ min: 1, max: 600 }))
    const property = fc.property(fc.array(box, { minLength: 1, maxLength: 8 }), (boxes) => {
      const screen = screenOf(
        boxes.map(([x, y, width, height], index) => button(`B${index}`, [x, y, x + width, y + height])),
      )
      for (const element of screen.elements.slice(1)) {
        const { point } = tapPoint(screen, element)
        expect(point !== undefined).toBe(exposureOf(screen, element) !== 'covered')
        if (point) expect(elementAt(screen, point)).toBe(element)
      }
    })
    fc.assert(property, { seed: 7 })
  })
})
