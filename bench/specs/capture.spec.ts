import { readFileSync } from 'node:fs'
import { performance } from 'node:perf_hooks'
import { test } from 'vitest'
import { mobile } from 'vitest-android'

// The benchmark writes one sentence for each captured screen that it plays.
const sentences = JSON.parse(readFileSync(new URL('sentences.json', import.meta.url), 'utf8')) as string[]

test('taps on a captured screen', async ({ task }) => {
  const loop = performance.eventLoopUtilization()
  const cpu = process.cpuUsage()
  for (const sentence of sentences) await mobile.task(sentence)
  const { user, system } = process.cpuUsage(cpu)
  task.meta.measured = {
    threadMs: performance.eventLoopUtilization(loop).active / sentences.length,
    cpuMs: (user + system) / 1000 / sentences.length,
  }
})
