import fc from 'fast-check'
import { expect, test } from 'vitest'
import { addSecret, maskForModel, redact, secret, startOf, unmask } from '../../src/core/secrets.ts'

const hex = (code, digits) => code.toString(16).padStart(digits, '0')
const eachUnit = (text, escape) => text.replace(/[^a-z\d]/gi, (unit) => escape(unit.charCodeAt(0)))
const NAMED = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&apos;', é: '&eacute;' }
const ENCODINGS = {
  plain: (text) => text,
  url: encodeURIComponent,
  lowerCaseUrl: (text) => encodeURIComponent(text).replace(/%../g, (byte) => byte.toLowerCase()),
  form: (text) => new URLSearchParams({ a: text }).toString().slice(2),
  json: (text) => JSON.stringify(text).slice(1, -1).replaceAll('/', '\\/'),
  unicode: (text) => eachUnit(text, (code) => `\\u${hex(code, 4)}`),
  named: (text) => text.replace(/[&<>"'é]/g, (character) => NAMED[character]),
  decimal: (text) => eachUnit(text, (code) => `&#${code};`),
  hexadecimal: (text) => text.replace(/[^a-z\d]/giu, (character) => `&#x${hex(character.codePointAt(0), 1)};`),
}

const characters = fc.constantFrom(...Array.from('abnuXZ0149 @=&<>"\'\\/%+#;?~éß日🔑'))
const values = fc.string({ unit: characters, minLength: 6, maxLength: 20 }).map((middle) => `k${middle}q`)
const encodings = fc.constantFrom(...Object.keys(ENCODINGS))
const SEEDED = { seed: 11, numRuns: 60 }

test('a secret is masked under any two encodings, and what is around it stays', () => {
  const property = fc.property(values, encodings, encodings, (value, inner, outer) => {
    const { mask } = secret(value)
    const line = `pw: ${ENCODINGS[outer](ENCODINGS[inner](value))} (100% &amp; \\n)`
    expect(redact(line)).toBe(`pw: ${mask} (100% &amp; \\n)`)
    expect(unmask(maskForModel(line))).toBe(line)
  })
  fc.assert(property, SEEDED)
})

test('a secret cannot be decoded from base64, wherever it starts', () => {
  const around = fc.string({ unit: fc.constantFrom('a', 'd', ':'), maxLength: 70 })
  const styles = fc.constantFrom(
    (bytes) => bytes.toString('base64'),
    (bytes) => bytes.toString('base64url'),
    (bytes) => encodeURIComponent(bytes.toString('base64')),
    (bytes) => bytes.toString('base64').replace(/.{76}/g, '$&\n'),
  )
  const property = fc.property(values, around, around, styles, (value, before, after, encode) => {
    const { mask } = secret(value)
    const pieces = redact(encode(Buffer.from(before + value + after))).split(mask)
    expect(pieces).toHaveLength(2)
    const left = decodeURIComponent(pieces.join('')).replace(/[=\n]/g, '')
    // What is left has room for the bytes around the secret, and for no byte of its own.
    expect(Math.floor((left.length * 6) / 8)).toBeLessThanOrEqual(before.length + after.length)
  })
  fc.assert(property, SEEDED)
})

test('text with no secret stays as it is', () => {
  const line = 'GET /a%20b?c=d+e {"f":"\\u003d"} &lt;g&gt; &nosuch; %zz \\u{ffffff} Basic YWRhOm90aGVy'
  expect(redact(line)).toBe(line)
})

test('secrets that overlap leave nothing of either, and masking twice changes nothing', () => {
  for (const value of ['alpha-bravo', 'bravo-charlie', 'secret']) secret(value)
  const once = redact('alpha-bravo-charlie!')
  expect([once, redact(once)]).toEqual([expect.stringMatching(/^‹secret \d+›!$/), once])
})

test('a cut never leaves the start of a secret', () => {
  const { mask } = secret('tangerine-dream')
  expect([redact(startOf('is tangerine-dream ok', 5)), startOf('is orange ok', 5)]).toEqual([`is ${mask}`, 'is or'])
})

test('a plain password that is a word is masked only as that word', () => {
  const mask = addSecret({ value: 'wrong', isInferred: true })
  expect(redact('Wrong, wrongly: pw%3Dwrong')).toBe(`Wrong, wrongly: pw%3D${mask}`)
})

test('a secret is masked in hex, in either case', () => {
  const { mask } = secret('hex-word')
  expect(redact('6865782d776f7264 6865782D776F7264 6865782d776f7265')).toBe(`${mask} ${mask} 6865782d776f7265`)
})
