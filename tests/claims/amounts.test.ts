import fc from 'fast-check'
import { expect, test } from 'vitest'
import { onlyAmountIn } from '../../src/claims/amounts.ts'
import { evaluate } from '../../src/claims/predicate.ts'
import { asPattern, matchesPattern } from '../../src/screen/pattern.ts'
import { evidenceOf, page } from './screens.ts'

test.each([
  ['-R$ 6,00', -6],
  ['($6.00)', -6],
  ['6,00-', -6],
  ['-CHF 6.50', -6.5],
  ['1 299,50 €', 1299.5],
  ['₹1,29,999.00', 129_999],
  ['١٢٫٥', 12.5],
  ['0.125', 0.125],
  ['1.299 €', undefined],
  ['1,299', undefined],
  ['Discount ($6.00)', undefined],
  ['1.0.0', undefined],
])('%s is %s', (text, value) => {
  expect(onlyAmountIn(text)?.value).toBe(value)
})

test.each([
  [['1.299 €'], undefined, 'unclear'],
  [['1.299 €'], ',', 'differs'],
  [['1.299 €', 'Versand 4,90 €'], '.', 'differs'],
  [['1.299 €', 'Postage 4.90 €'], undefined, 'holds'],
  [['499 €'], undefined, 'holds'],
])('on %j, recorded with the mark %j, "under 500 €" is: %s', (labels, decimal, outcome) => {
  const under = { is: 'number', target: { id: 'line0' }, compare: '<', value: '€500', decimal }
  expect(evaluate(under, evidenceOf(page(...labels))).outcome).toBe(outcome)
})

test('an amount in any locale is read as it was meant, or not at all', () => {
  const locales = fc.constantFrom(
    'en-US',
    'de-DE',
    'fr-FR',
    'pt-BR',
    'de-CH',
    'hi-IN',
    'ar-EG',
    'nl-NL',
    'ja-JP',
    'sv-SE',
  )
  const read = fc.property(
    locales,
    fc.integer({ min: -1e9, max: 1e9 }),
    fc.constantFrom(0, 2),
    (locale, whole, digits) => {
      const value = whole / 10 ** digits
      const format = { style: 'currency', currency: 'EUR', minimumFractionDigits: digits }
      const text = value.toLocaleString(locale, format)
      const mark = (1.5).toLocaleString(locale).includes(',') ? ',' : '.'
      expect([value, undefined], text).toContain(onlyAmountIn(text)?.value)
      expect(onlyAmountIn(text, mark)?.value, text).toBe(value)
    },
  )
  fc.assert(read, { seed: 12, numRuns: 300 })
})

test('a text as a pattern matches itself, and no longer label', () => {
  const texts = fc.array(fc.constantFrom('<n>', '<or>', '<TEXT>', 'a', '7', '.*', '(', '|', '<', '$'), { minLength: 1 })
  const whole = fc.property(texts, (parts) => {
    const text = parts.join('')
    expect([text, `not ${text}`, `${text}0`].map((label) => matchesPattern(label, asPattern(text)))).toEqual([
      true,
      false,
      false,
    ])
  })
  fc.assert(whole, { seed: 12 })
})
