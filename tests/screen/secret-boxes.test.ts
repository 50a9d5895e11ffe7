import { expect, test } from 'vitest'
import { listElements } from '../../src/screen/listing.ts'
import { secretBoxes } from '../../src/screen/pictures/pixels.ts'
import { redactSource } from '../../src/screen/secrets.ts'
import { secret } from '../../src/core/secrets.ts'
import { button, input, node, screenOf, sourceOf, text } from './build.ts'

secret('1234')
secret('text')
const DISPLAY = { left: 0, top: 0, right: 1080, bottom: 2400 }
const cell = (index, top, perRow) => {
  const [x, y] = [100 + (index % perRow) * 150, top + Math.floor(index / perRow) * 150]
  return [x, y, x + 120, y + 120]
}
const boxes = (texts, top = 300) => texts.map((digit, index) => input(cell(index, top, 6), { text: digit }))
const keypad = '1234567890'.split('').map((digit, index) => button(digit, cell(index, 1200, 3)))
const described = '1234'
  .split('')
  .map((digit, index) => node('View', cell(index, 300, 6), { desc: 'A digit' }, text(digit, cell(index, 300, 6))))

test.each([
  ['boxes', boxes('1234'.split('')), 4],
  ['boxes above a keypad', [boxes('1234'.split('')), keypad], 4],
  ['boxes, twice', [boxes('1234'.split('')), boxes('1234'.split(''), 600)], 8],
  ['boxes with descriptions', described, 4],
  ['groups', [text('12', cell(0, 300, 6)), text('-', cell(1, 300, 6)), text('34', cell(2, 300, 6))], 2],
  ['boxes that are not all filled', boxes(['1', '2', '3', '']), 3],
  ['another code', boxes('1235'.split('')), 0],
  ['a keypad alone', keypad, 0],
])('%s', (_, nodes, count) => {
  const screen = screenOf(nodes)
  const masksIn = (written) => written.match(/‹secret/g)?.length ?? 0
  expect(secretBoxes(screen, DISPLAY)).toHaveLength(count)
  expect([masksIn(redactSource(sourceOf(nodes))), masksIn(listElements(screen).text)]).toEqual([count, count])
})

test('a page source keeps its markup and geometry, and loses the last character of a password', () => {
  const source = (label, dots) =>
    sourceOf(text(label, [0, 1234, 500, 1300]), input([0, 0, 9, 9], { text: dots, password: true }))
  expect(redactSource(source('1234', '•x')).replace(/‹secret \d›/, 'mask')).toBe(
    source('mask', 'DOTS').replace('DOTS', '••'),
  )
})
