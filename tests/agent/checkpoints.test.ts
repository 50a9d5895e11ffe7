import { expect, test } from 'vitest'
import { Checkpoints } from '../../src/agent/roles/checker/checkpoints.ts'
import { Ledger } from '../../src/plan/ledger.ts'

const milestone = (id) => ({ id, text: `Milestone ${id}` })
const verify = (id) => ({ id: `c${id}`, kind: 'verify', claim: 'it worked', milestone: id })
const says = (verdict) => async () => ({ verdict, evidence: verdict })
const hangs = (_, signal) => new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)))

function setUp(limits = {}) {
  const ledger = new Ledger()
  const checkpoints = new Checkpoints(ledger, { atOnce: 3, each: 10_000, settlement: 10_000, ...limits })
  return { checkpoints, verdictOn: (check) => ledger.resultFor(check).verdict }
}

test('past the cap, a checkpoint waits its turn', async () => {
  const { checkpoints, verdictOn } = setUp({ atOnce: 1 })
  const started = []
  const judge = (check) => (started.push(check.id), says('passed')())
  checkpoints.queue(milestone('1'), [verify('1')], judge)
  checkpoints.queue(milestone('2'), [verify('2')], judge)
  expect(started).toEqual(['c1'])
  expect(await checkpoints.settle()).toHaveLength(2)
  expect(verdictOn(verify('2'))).toBe('passed')
})

test('one that outlives the settlement, or never starts, stays unchecked', async () => {
  const { checkpoints, verdictOn } = setUp({ atOnce: 1, settlement: 20 })
  checkpoints.queue(milestone('1'), [verify('1')], hangs)
  checkpoints.queue(milestone('2'), [verify('2')], says('passed'))
  await checkpoints.settle()
  expect([verdictOn(verify('1')), verdictOn(verify('2'))]).toEqual(['unchecked', 'unchecked'])
})

test.each([
  ['throws', () => Promise.reject(new Error('down'))],
  ['times out', hangs],
])('a Checker that %s is inconclusive', async (_, judge) => {
  const { checkpoints, verdictOn } = setUp({ each: 20 })
  checkpoints.queue(milestone('1'), [verify('1')], judge)
  await checkpoints.settle()
  expect(verdictOn(verify('1'))).toBe('inconclusive')
})

test('doing a milestone again supersedes the checkpoint that is running', async () => {
  const { checkpoints, verdictOn } = setUp()
  checkpoints.queue(milestone('1'), [verify('1')], hangs)
  checkpoints.queue(milestone('1'), [verify('1')], says('passed'))
  expect(await checkpoints.settle()).toHaveLength(1)
  expect(verdictOn(verify('1'))).toBe('passed')
})

test('a failure that was not collected before the milestone was redone is recorded, and reopens nothing', async () => {
  const { checkpoints, verdictOn } = setUp()
  checkpoints.queue(milestone('1'), [verify('1')], says('failed'))
  await expect.poll(() => verdictOn(verify('1'))).toBe('failed')
  checkpoints.queue(milestone('1'), [verify('1')], hangs)
  expect(checkpoints.collect()).toEqual([])
  checkpoints.cancel()
})

test('redoing a milestone does not cancel the judging of an assert', async () => {
  const { checkpoints, verdictOn } = setUp()
  const check = { ...verify('1'), kind: 'assert' }
  checkpoints.queue(milestone('1'), [check], says('failed'))
  checkpoints.queue(milestone('1'), [check], says('passed'))
  await checkpoints.settle()
  expect(verdictOn(check)).toBe('failed')
})
