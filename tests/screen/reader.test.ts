import fc from 'fast-check'
import { expect, test } from 'vitest'
import { patternAround, readerFor, readValue } from '../../src/screen/reader.ts'
import { screenOf, text, toolbar } from './build.ts'

const showing = (label) =>
  screenOf(toolbar('Verify'), text('Sent to 555', [40, 400, 900, 480]), text(label, [40, 900, 900, 980]))

function readerOn(label, value) {
  const screen = showing(label)
  const element = screen.elements.find((each) => each.text === label)
  return readerFor(screen, element, 'code', patternAround(element, value))
}

test('a value is read again whatever it is, and whatever numbers stand beside it', () => {
  const wording = fc.constantFrom(
    (code, left) => `${left} s left for the code ${code}.`,
    (code, left) => `验证码${code}，${left}秒内有效`,
    (code) => `Code (a+b)*: ${code}`,
    (code) => code,
  )
  const two = (shape) => fc.tuple(fc.stringMatching(shape), fc.stringMatching(shape))
  const codes = fc.oneof(two(/^[0-9]{4,6}$/), two(/^[A-Z][a-z0-9]{3}-[A-Z0-9]{2}$/))
  const readAgain = fc.property(wording, codes, fc.nat(99), (say, [first, second], left) => {
    expect(readValue(showing(say(second, left)), readerOn(say(first, 30), first))).toBe(second)
  })
  fc.assert(readAgain, { seed: 7, numRuns: 60 })
})

test.each(['Your code is ----', 'Your order is 9077'])('nothing is read from %j', (label) => {
  expect(readValue(showing(label), readerOn('Your code is 4821', '4821'))).toBeUndefined()
})

test('a part of a number is no value', () => {
  const [element] = showing('Your code is 4821').elements.slice(-1)
  expect([patternAround(element, '1234'), patternAround(element, '4821')]).toEqual([undefined, 'Your code is <value>'])
  expect(['482', '1'].map((part) => patternAround(element, part))).toEqual([undefined, undefined])
})
