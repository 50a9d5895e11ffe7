import { expect, test } from 'vitest'
import { isMet } from '../../bench/figure.ts'
import { trendOf } from '../../bench/soak/memory.ts'
import { findUnmeasured } from '../../bench/soak/unmeasured.ts'

const steadyFor = (count) => trendOf([Array.from({ length: count }, (_, tests) => ({ tests, memory: 50 }))])
const STATUSES = { nothing: { passed: 9 }, 'only a bug': { failed: 2 }, 'app crash': { failed: 1 } }

test('the soak fails on a gauge with too few samples, and on a run that met no fault', () => {
  expect(findUnmeasured({ heap: steadyFor(100) }, STATUSES)).toEqual([])
  expect(findUnmeasured({ heap: steadyFor(10), silent: trendOf([]) }, STATUSES)).toEqual([
    'heap: too few samples',
    'silent: too few samples',
  ])
  const { 'app crash': _, ...undisturbed } = STATUSES
  expect(findUnmeasured({}, undisturbed)).toEqual(['No test met a fault'])
})

test('a figure that was worked out from nothing meets no target', () => {
  const meets = (value) => [{ atMost: 5 }, { atLeast: 1 }].map((target) => isMet({ key: '', label: '', value, target }))
  expect(meets(3)).toEqual([true, true])
  expect([Number.NaN, Math.max(), 1 / 0].flatMap(meets)).not.toContain(true)
})
