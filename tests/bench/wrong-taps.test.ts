import { expect, test } from 'vitest'
import { wrongTapIn } from '../../bench/wrong-taps.ts'

const touch = (key, more = {}) => ({
  kind: 'tap',
  screen: 'shop/cart',
  landed: 'view',
  target: { key, label: key },
  ...more,
})
const remove = (row) => touch('remove', { target: { key: 'remove', label: 'Remove', row } })
const fill = touch('coupon', { kind: 'text' })
const confirm = (key) => touch(key, { screen: 'shop/Are you sure?' })
const good = [remove('Tent'), confirm('android:id/button1'), touch('coupon'), fill, touch('apply')]

test.each([
  ['the same touches', good],
  ['a run that stops early', good.slice(0, 3)],
  ['scrolls and keys', good.toSpliced(1, 0, touch('lines', { kind: 'swipe' }), touch('', { kind: 'key' }))],
  ['a field that needed no tap', good.toSpliced(2, 1)],
  ["a new pop-up's button", [touch('android:id/button2', { screen: 'shop/Enjoying Shop?' }), ...good]],
])('no wrong tap is found in %s', (_, inputs) => {
  expect(wrongTapIn(inputs, good)).toBeUndefined()
})

test.each([
  ['another row', [remove('Compass')], 'Touch 1 landed on shop/cart > Compass > remove'],
  ["the other button of the step's own dialog", [good[0], confirm('android:id/button2')], 'Touch 2'],
  ['text in another field', [...good.slice(0, 3), touch('note', { kind: 'text' })], 'Touch 4'],
  ['the keyboard', [touch('', { landed: 'keyboard', target: undefined })], 'shop/cart > keyboard'],
  ['a doubled tap', [...good, touch('apply')], 'run had ended'],
])('a wrong tap is found in %s', (_, inputs, message) => {
  expect(wrongTapIn(inputs, good)).toContain(message)
})
