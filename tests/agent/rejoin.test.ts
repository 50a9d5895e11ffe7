import { expect, test } from 'vitest'
import { Rejoin } from '../../src/agent/task/rejoin.ts'
import { node, PORTRAIT, rect, screenOf } from '../support/vision.ts'

const page = (title, ...labels) =>
  screenOf(PORTRAIT, [
    node(rect(0, 40, 500, 60), `text="${title}"`, 'android.widget.TextView'),
    ...labels.map((label, at) => node(rect(40, 200 + 100 * at, 300, 60), `text="${label}" clickable="true"`)),
  ])
const step = (title, label, more = {}) => ({
  action: { do: 'tap', target: { label } },
  screen: { package: 'com.example', anchors: [{ label: title, role: 'text' }] },
  ...more,
})

/** Where the replay goes on after each of the model's taps. Each is `[screen, label]`, and `end` is the screen after the last. */
function rejoins(steps, failed, taps, end, values = {}) {
  const rejoin = new Rejoin(steps, failed)
  expect(rejoin.stepOn(taps[0][0], values)).toBeUndefined()
  return taps.map(([screen, label], at) => {
    const element = screen.elements.find(({ text }) => text === label)
    rejoin.note({ action: { do: 'tap', target: { label } }, screen, element }, values)
    return rejoin.stepOn(taps[at + 1]?.[0] ?? end, values)
  })
}

const order = [
  step('Home', 'Shop'),
  step('Item', 'Large'),
  step('Item', 'Add'),
  step('Item', 'Done'),
  step('Basket', 'Pay'),
  step('Home', 'Quit'),
]

test('a renamed step on a page of several is passed once the model has made the step after it', () => {
  const item = page('Item', 'L', 'Add', 'Done')
  expect(
    rejoins(
      order,
      1,
      [
        [item, 'L'],
        [item, 'Add'],
      ],
      item,
    ),
  ).toEqual([undefined, 3])
})

test('a step that has gone is passed, and the one that the model made is not made twice', () => {
  const item = page('Item', 'Add', 'Done')
  expect(rejoins(order, 1, [[item, 'Add']], item)).toEqual([3])
})

test('a renamed step that leaves its page is passed on arrival', () => {
  expect(rejoins(order, 3, [[page('Item', 'Large', 'Add', 'Finish'), 'Finish']], page('Basket', 'Pay'))).toEqual([4])
})

test('the failed step is replayed once a new page or a closed section is out of its way', () => {
  const item = page('Item', 'Large', 'Add', 'Done')
  expect(rejoins(order, 1, [[page('Terms', 'Agree'), 'Agree']], item)).toEqual([1])
  expect(rejoins(order, 1, [[page('Item', 'Sizes', 'Add', 'Done'), 'Sizes']], item)).toEqual([1])
})

test('opening a section is not taken for the step that it hides', () => {
  const closed = page('Item', 'Sizes', 'Add', 'Done')
  expect(rejoins(order, 1, [[closed, 'Sizes']], page('Item', 'L', 'Add', 'Done'))).toEqual([undefined])
})

test('going back to an earlier page is not taken for the end of the recording', () => {
  expect(rejoins(order, 1, [[page('Item', 'Back'), 'Back']], page('Home', 'Shop', 'Quit'))).toEqual([undefined])
})

test('the model finishes the task once it has gone ahead of a step that could be made', () => {
  const item = page('Item', 'L', 'Add', 'Done')
  expect(rejoins(order, 1, [[item, 'Done']], page('Basket', 'Pay'))).toEqual([undefined])
})

test('a renamed "Next" among pages that look alike is never tapped once too often', () => {
  const wizard = [0, 1, 2].map(() => step('Setup', 'Next'))
  const next = page('Setup', 'Next')
  expect(
    rejoins(
      wizard,
      1,
      [
        [page('Setup', 'Continue'), 'Continue'],
        [next, 'Next'],
      ],
      next,
    ),
  ).toEqual([undefined, undefined])
})

test('a step is not replayed without the value that a skipped step would have read', () => {
  const steps = [step('Item', 'Done'), step('Basket', 'Pay {sum}')]
  const taps = [[page('Item', 'Finish'), 'Finish']]
  expect(rejoins(steps, 0, taps, page('Basket', 'Pay {sum}'))).toEqual([undefined])
  expect(rejoins(steps, 0, taps, page('Basket', 'Pay 5'), { sum: '5' })).toEqual([1])
})
