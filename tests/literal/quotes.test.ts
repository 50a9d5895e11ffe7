import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseCheck, parseTask } from '../../src/literal/parse.ts'
import { maskQuotes, quotesIn } from '../../src/screen/quotes.ts'

const PAIRS =
  '"" “” „“ „” ”” ”“ ‟” “„ ⹂‟ «» »« »» ‹› ›‹ ›› \'\' ‘’ ‚‘ ‚’ ’’ ’‘ ‛’ 「」 『』 ｢｣ ﹁﹂ ﹃﹄ 〝〞 〝〟 《》 〈〉 ＂＂ ＇＇ ״״'.split(
    ' ',
  )

test.each(PAIRS)('a sentence in %s means what it does in straight quotes', ([open, close]) => {
  const requoted = (sentence) => sentence.replace(/"([^"]*)"/g, `${open}$1${close}`)
  const task = 'Type "Don’t, then stop" into "Note", then tap "Save" next to "5".'
  const claim = '"Total" shows "$5.00"'
  expect(parseTask(task)).toBeDefined()
  expect(parseTask(requoted(task))).toEqual(parseTask(task))
  expect(parseCheck(requoted(claim))).toEqual(parseCheck(claim))
})

test("each of Unicode's quotation marks is in a pair", () => {
  const characters = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code))
  const marks = characters.filter((character) => /\p{Quotation_Mark}/u.test(character))
  expect(marks.filter((mark) => !PAIRS.join('').includes(mark))).toEqual([])
})

test('the spaces of French quotes are not typed, and other spaces are', () => {
  const typed = (sentence) => parseTask(sentence)[0].steps[0].action.text
  expect(['Type « a »', 'Type «\u202fa\u00a0»', 'Type «a »', 'Type " a "'].map(typed)).toEqual(['a', 'a', 'a ', ' a '])
})

test.each([
  'Open Settings › Network › Wi-Fi',
  'Go to Home » Shop » Cart',
  'Go to Home»Shop»Cart',
  'Buy a hat‚ a cap and the kids’ tent',
  'Open the דו״ח of the מנכ״ל',
])('"%s" has no quote', (sentence) => {
  expect(quotesIn(sentence)).toEqual([])
})

test('masking keeps every position', () => {
  const sentence = fc.string({ unit: fc.constantFrom(...`${PAIRS.join(' ')}ab`.split('')) })
  fc.assert(
    fc.property(sentence, (text) => maskQuotes(text).length === text.length),
    { seed: 11, numRuns: 500 },
  )
})
