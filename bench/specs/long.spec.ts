import { test } from 'vitest'
import { mobile } from 'vitest-android'
import { ROUND_OF_TAPS } from './scenarios.ts'

const SAMPLE_MS = 20

test.for([10, 500])('%i actions', async (actions, { task }) => {
  // The kernel's own peak would count the parent's memory at the fork.
  let peakBytes = 0
  const sampler = setInterval(() => (peakBytes = Math.max(peakBytes, process.memoryUsage.rss())), SAMPLE_MS)
  try {
    for (let round = 0; round < actions / ROUND_OF_TAPS.length; round++) {
      for (const { literal } of ROUND_OF_TAPS) await mobile.task(literal)
    }
  } finally {
    clearInterval(sampler)
  }
  task.meta.measured = { peakBytes }
})
