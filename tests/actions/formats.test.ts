import fc from 'fast-check'
import { expect, test } from 'vitest'
import { showsTyped } from '../../src/agent/roles/validator/formats.ts'

test.each([
  ['2025550147', '+1 (202) 555-0147', ''],
  ['2025550147', '+1 (202) 555-0147', '+1 '],
  ['3035550100', '+1 (303) 555-0100', '+1 (202) 555-0147'],
  ['9161234567', '8 (916) 123-45-67', ''],
  ['202', '+1 (202) ___-____', '+1 (___) ___-____'],
  ['', '+1 (___) ___-____', '+1 (202) 555-0147'],
  ['example.com', 'https://example.com', 'https://'],
  ['ada', '@ada', ''],
  ['de89370400', 'DE89 3704 00', ''],
  ['1234', '$1,234.00', ''],
  ['1234.5', '1.234,50 €', ''],
  ['1250', '$12.50', ''],
  ['0130', '01/30', ''],
])('typed %j, a field may show %j (before: %j)', (typed, shown, old) => {
  expect(showsTyped(shown, typed, old)).toBe(true)
})

test.each([
  ['2025550147', '+1 (202) 555-014', ''],
  ['2025550147', '+2 (025) 550-147_ 1', ''],
  ['5550147', '+1 (202) 555-0147', '+1 (202) 555-0147'],
  ['5550147', '(202) 555-0147', '202'],
  ['500', '1,500', ''],
  ['50', '150', ''],
  ['50', '0.50 0', ''],
  ['5', '-5', ''],
  ['12.5', '1.25', ''],
  ['12.5', '125', ''],
  ['Lovelace', 'Ada Lovelace', 'Ada'],
  ['Lovelace', 'Ada Lovelace', ''],
  ['example.com', 'ana@example.com', 'ana@example.com'],
  ['ada 🙂', 'ada', ''],
  ['', 'ada', 'ada'],
])('typed %j, a field that shows %j has not taken it (before: %j)', (typed, shown, old) => {
  expect(showsTyped(shown, typed, old)).toBe(false)
})

test('under a phone mask, any number passes, and none that has lost or changed a digit', () => {
  const mask = (digits) => `+44 (${digits.slice(0, 3)}) ${digits.slice(3, 6)}-${digits.slice(6)}`
  fc.assert(
    fc.property(fc.stringMatching(/^[0-35-9]{10}$/), fc.nat(9), (digits, at) => {
      const edited = (by) => mask(digits.slice(0, at) + by + digits.slice(at + 1))
      expect([mask(digits), edited(''), edited('4')].map((shown) => showsTyped(shown, digits))).toEqual([
        true,
        false,
        false,
      ])
    }),
    { seed: 1 },
  )
})
