import { expect, test } from 'vitest'
import { ACTION_SENTENCES } from '../../src/actions/action.ts'
import { closestLiteral } from '../../src/literal/hints.ts'
import { parseTask } from '../../src/literal/parse.ts'

test.each([
  ['Tap Save', 'Tap "Save"'],
  ['Click on the Sign in button.', 'Click on the "Sign in" button.'],
  ['Type hello into Email', 'Type "hello" into "Email"'],
  ['Type {email} into Email, then tap "Next"', 'Type {email} into "Email", then tap "Next"'],
  ['Scrol down', 'Scroll down'],
  ['Tpa "OK"', 'Tap "OK"'],
  ['Swipe to the left', 'Swipe left'],
  ['Set the volume to 70%', 'Set the "volume" to 70%'],
  ['Put two backpacks in the cart', undefined],
  ['Tap "A" unless "B"', undefined],
  ['Do not tap "A"', undefined],
  ['Tap the button that leads to the page with all of my past orders and wait', undefined],
])('the task %j is close to %j', (sentence, hint) => {
  expect(closestLiteral(sentence, 'task')).toBe(hint)
})

test.each([
  ['Welcome back is visible', '"Welcome back" is visible'],
  ['"Total" is visable', '"Total" is visible'],
  ['the Pay button is not visible', 'the "Pay" button is not visible'],
  ['prices are sorted from low to high', undefined],
])('the claim %j is close to %j', (sentence, hint) => {
  expect(closestLiteral(sentence, 'check')).toBe(hint)
})

test.each(ACTION_SENTENCES.examples())('the listed sentence %s is literal', (sentence) => {
  expect(parseTask(sentence)).toBeDefined()
})
