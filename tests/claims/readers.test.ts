import { describe, expect, test } from 'vitest'
import { proveReaders, readFields } from '../../src/recording/readers.ts'
import { asEvidence } from './record.ts'
import { BACKPACKS, CAP, cart, evidenceOf, listView, page, products, settings, surveyed } from './screens.ts'

const selector = (name) =>
  typeof name !== 'string' ? name : name.startsWith('#') ? { id: name.slice(1) } : { label: name }
const beside = (name, anchor) => ({ ...selector(name), nextTo: selector(anchor) })
const radios = (wifi, bluetooth) =>
  settings([
    ['Wi‑Fi', wifi],
    ['Bluetooth', bluetooth],
    ['Dark theme', wifi],
  ])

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
    expect(proveReaders({ fields: readers, evidence: evidenceOf(cart()), value: answer }).why).toMatch(reason)
  })

  test('read "1.299" as the model did, where the page does not tell', () => {
    const { kept } = proveReaders({
      fields: [field('', '#line0', 'number')],
      evidence: evidenceOf(page('1.299 €')),
      value: 1299,
    })
    expect(readFields(kept, evidenceOf(page('2.500 €'))).value).toBe(2500)
  })

  test('never pair values from different rows, nor read part of a list', () => {
    const columns = [field('[].name', '#name', 'text'), field('[].old', '#old_price', 'number')]
    expect(readFields(columns, evidenceOf(cart({ rows: [BACKPACKS, [...CAP, '$12.00']] }))).missing).toMatch(
      /not every row/,
    )
    expect(readFields([columns[0]], evidenceOf(listView(products(12), 0))).missing).toMatch(/not been read to its ends/)
  })
})
