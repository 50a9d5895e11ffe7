import { test } from 'vitest'
import { assert, mobile } from 'vitest-android'
import { ROUND_OF_TAPS } from './scenarios.ts'

test.for([1, 2, 3, 4])('round %i', async () => {
  for (const { literal } of ROUND_OF_TAPS) await mobile.task(literal)
  await assert('"Search products" is visible')
})
