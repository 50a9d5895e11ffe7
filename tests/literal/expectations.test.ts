import fc from 'fast-check'
import { expect, test } from 'vitest'
import { splitExpectations } from '../../src/literal/expectations.ts'

test.each([
  ['Pay and check that the total is $5', 'Pay', 'the total is $5'],
  ['Pay, then verify that the total is $1,299.00.', 'Pay', 'the total is $1,299.00'],
  ['Pay to make sure that it works', 'Pay', 'it works'],
  ['Pay\u00a0and\u00a0CONFIRM THAT it worked', 'Pay', 'it worked'],
  ['Pay and expect a receipt', 'Pay', 'a receipt'],
  ['Pay\nExpected: a receipt', 'Pay', 'a receipt'],
  ['Zahle bar and check that die Kasse leer ist', 'Zahle bar', 'die Kasse leer ist'],
  ['Pay and make sure "Paid" is visible', 'Pay', '"Paid" is visible'],
  ['Pay and check if "Paid" is visible', 'Pay', '"Paid" is visible'],
  ['Pay. "Total" should show "$5".', 'Pay', '"Total" should show "$5"'],
  ['Pay and verify "Paid" is visible, within 5 seconds', 'Pay', '"Paid" is visible, within 5 seconds'],
  ['Check the box and check that "Pay" is enabled', 'Check the box', '"Pay" is enabled'],
  ["Tap 'Don't save' and check that it's gone", "Tap 'Don't save'", "it's gone"],
  ['Go on and check that search results are shown', 'Go on', 'search results are shown'],
  ['Pay and check that "A" is visible and "B" is not visible', 'Pay', '"A" is visible', '"B" is not visible'],
  ['Pay and check that it worked and that the cart is empty', 'Pay', 'it worked', 'the cart is empty'],
  ['Verify that "Cart" is visible.', '', '"Cart" is visible'],
])('%j has an expectation', (sentence, goal, ...asserts) => {
  expect(splitExpectations(sentence)).toEqual([{ goal, asserts }])
})

test.each([
  'Open the form and check the box',
  'Open the form and check that box',
  'Open the form and check the box that is next to Terms',
  'Open the form and check the box if it is unchecked',
  'Add a cap and check out.',
  'Pay and confirm the order',
  'Pay and confirm that order',
  'Sign up, then verify the email address',
  'Edit the note and make sure to save it',
  'Edit the note and make sure you tap Save',
  'Pick the item that should be removed',
  'Choose a password, it must be long',
  'Type "Pay and check that it is done" into "Note"',
  "Type 'it should work' into 'Note'",
  'Check if there is an update, and if so install it',
  'For each row, open it and check that it has a price',
  'Check if "Update" is visible, and if so tap it',
  'Pay. If a banner shows, check that it says "Paid"',
  'Wait until "A" is visible and "B" is visible',
  'Write a note saying we should meet at noon',
  'Pay. The total should be $5.',
  'Pay and make sure the cart is empty',
  'Bezahle und prüfe, dass der Warenkorb leer ist',
  'Tap "A" before tapping "B"',
  'Tap Save (the dialog should close)',
  'Open the expected delivery dates',
])('%j is left to the Planner', (sentence) => {
  expect(splitExpectations(sentence)).toEqual([{ goal: sentence, asserts: [] }])
})

test.each([
  [', then tap "B"', 'tap "B"'],
  [' and tap "B"', 'tap "B"'],
  ['. Go back, then pay', 'Go back, then pay'],
  [', then continue', 'continue'],
  [' before you tap "B"', 'tap "B"'],
  [', then wait until the list is full', 'wait until the list is full'],
  [', then make sure to save', 'make sure to save'],
  ['. If "B" is visible, tap "B"', 'If "B" is visible, tap "B"'],
])('a check keeps its moment when %j follows', (rest, goal) => {
  expect(splitExpectations(`Tap "A", check that the total is $5${rest}`)).toEqual([
    { goal: 'Tap "A"', asserts: ['the total is $5'] },
    { goal, asserts: [] },
  ])
})

test.each([
  ['Pay and ', 'the total is 5 and the tax is 1'],
  ['Pay and ', 'the total is 5 and archive the mail'],
  ['Pay, then ', '"A" is visible before tapping "B"'],
  ['', 'the total drops after you tap "Apply"'],
])('%sa check of %j may hold an action, so it goes to the Planner as a claim', (before, claim) => {
  const check = { goal: `check that ${claim}`, asserts: [], claim }
  expect(splitExpectations(before + check.goal)).toEqual(before ? [{ goal: 'Pay', asserts: [] }, check] : [check])
})

test('any run of actions and expectations comes back in order', () => {
  const goal = fc.constantFrom(
    'tap "Check that it is on"',
    'add two caps and a mug',
    'check the box',
    'sign in as {user}',
  )
  const claim = fc.constantFrom('the total is $1,299.50', '"Pay, then go" is visible', 'no error is shown')
  const opener = fc.constantFrom(' and check that ', ', then verify that ', '. Make sure that ', '; ensure that ')
  const parts = fc.array(fc.tuple(goal, opener, claim), { minLength: 1, maxLength: 4 })
  const inOrder = fc.property(parts, fc.constantFrom(', then ', '. ', ' and then '), (written, joint) => {
    expect(splitExpectations(written.map((part) => part.join('')).join(joint))).toEqual(
      written.map(([action, , expectation]) => ({ goal: action, asserts: [expectation] })),
    )
  })
  fc.assert(inOrder, { seed: 4, numRuns: 200 })
})

test('nothing in quotes is split', () => {
  const words = fc.array(fc.constantFrom('and check that', 'should', ',', '.', 'then', 'is', "it's", 'verify'))
  const untouched = fc.property(words, (inside) => {
    const sentence = `Type "${inside.join(' ')}" into "Note"`
    expect(splitExpectations(sentence)).toEqual([{ goal: sentence, asserts: [] }])
  })
  fc.assert(untouched, { seed: 4 })
})
