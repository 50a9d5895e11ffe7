import { test } from 'vitest'
import { assert, mobile } from 'vitest-android'

test('inconclusive: only part of a label matches, and code does not guess', async () => {
  await mobile.task('Tap "Backpack"')
  await assert('"stock" is not visible')
})

test('unchecked: a new claim has no recording, and there is no model', async () => {
  await assert('the catalogue looks tidy')
})

test('failed: the app crashes', async () => {
  await mobile.task('Open the link "shop://diagnostics"')
  await assert('"Diagnostics" is visible')
  await mobile.task('Tap "Crash"')
})
