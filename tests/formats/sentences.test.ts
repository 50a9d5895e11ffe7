// Literal sentences reach the agent from Markdown just as they would from TypeScript.
import { expect, test } from 'vitest'
import { parseCheck, parseTask } from '../../src/literal/parse.ts'
import { callsOf } from './calls.ts'

const TARGETS = [
  'text matching /^\\d+ *items_?.*$/',
  'id matching /row_\\d*_x/',
  '#id with text "t"',
  ...['above', 'below', 'left of', 'right of', 'or'].map((word) => `"A" ${word} #b`),
  'the first "A"',
  'the last #row',
  '"A" that is enabled',
]
const TASKS = [
  'Remember #total as {name}',
  ...[...TARGETS, 'the point 50%, 80%'].map((target) => `Tap ${target}`),
  'Drag "A" to #b',
  'Pinch in on #map',
  'Pinch out on #map',
  'Set "Volume" to 70%',
  'Set "Size" to "t"',
  'Swipe from 90%, 50% to 10%, 50%',
  ...['right', 'left', 'up', 'down'].map((direction) => `Scroll ${direction} to "A"`),
  'Scroll to "A" in #list',
  'Erase 3 characters',
  'Paste into "Note"',
  'Go back',
  'Stop the app',
  'Send the app to the background for 5 seconds',
  'Grant the "camera" permission',
  'Deny the "camera" permission',
  'Rotate the phone to landscape',
  'Rotate the phone to portrait',
  'Take the phone offline',
  'Bring the phone online',
  "Turn the phone's dark mode on",
  'Turn the phone’s dark mode off',
  "Set the phone's location to 52.52, 13.40",
  "Set the phone's location to -33.86, -70.6.",
  `Set the phone's language to "de-DE"`,
  "Set the phone's font size to 130%",
  `Set the phone's clipboard to "t"`,
  "Open the phone's notifications",
  `Add "photo.jpg" to the phone's gallery`,
  'Wait until "A" is visible',
  'Wait until #total shows more than {name}',
  'Repeat 3 times: tap "A", then go back',
  'While "A" is visible, tap "A"',
]
const CHECKS = [
  ...TARGETS.map((target) => `${target} is visible`),
  '"Note" is empty',
  '"Note" is focused',
  ...['3', 'at least 3', 'at most 3'].map((count) => `there are ${count} #row`),
  ...['above', 'below', 'left of', 'right of'].map((side) => `"A" is ${side} "B"`),
  '#total shows text matching /^\\$\\d*\\.\\d*$/',
  ...['more than {name}', 'less than {name}', '{name} plus 1', '{name} minus 1'].map(
    (words) => `#total shows ${words}`,
  ),
  'the keyboard is shown',
  'the keyboard is hidden',
  `the phone's clipboard holds "t"`,
  'a notification says "t"',
  'the screen looks like "name"',
  '#chart looks like "name"',
]

test('each is literal, and Markdown hands it on unchanged', async () => {
  expect([...TASKS.filter((task) => !parseTask(task)), ...CHECKS.filter((check) => !parseCheck(check))]).toEqual([])
  const items = [...TASKS, ...CHECKS.map((check) => `assert: ${check}`)].map((step) => `- ${step}`)
  expect(await callsOf(`## All\n${items.join('\n')}`)).toEqual([
    ...TASKS.map((task) => ['task', task]),
    ...CHECKS.map((check) => ['assert', check]),
  ])
})

test.each(['Repeat 3 times:', 'If "Ad" is visible,', 'Tap "A". While "Next" is visible'])(
  'the actions of `%s` may not be in the items below it',
  async (head) => {
    await expect(callsOf(`## Loop\n- ${head}\n  - Tap "Next"`)).rejects.toThrow(/governs only its own line/)
  },
)
