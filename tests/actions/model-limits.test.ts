import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { ui } from '../../fixtures/index.ts'
import { act, last, passes, tap, type } from '../support/brain.ts'
import { eventsOf, resultOf, useRig } from '../support/rig.ts'

const { start, requests } = useRig()

const counter = (app) => {
  const state = app.local({ count: 0 })
  return { title: 'Counter', body: [ui.text(`Count ${state.count}`), ui.button('Add', () => (state.count += 1))] }
}

test.each([
  [0, 'passed', []],
  [30_000, 'failed: claim-false', [expect.stringContaining('time limit of 10000 ms')]],
])(
  "a repair has its task's time limit; with a model that takes %i ms, the verify is %s",
  async (ms, result, incidents) => {
    const slowly = async (request) => (await sleep(ms, undefined, { ref: false }), last(tap('Add'))(request))
    const agent = await start({ on: counter, answers: { act: [last(tap('Add')), slowly], review: passes(['Add']) } })
    await agent.task('Count up', { timeout: 10_000 })
    const step = await agent.check('verify', '"Count 2" is visible', { timeout: 0 })
    expect([resultOf(step), eventsOf(step, 'incident')]).toEqual([result, incidents])
  },
)

test('advice goes to the model, and people read only what went wrong', async () => {
  const turns = [type('Add', '1'), ...Array.from({ length: 5 }, () => act({ do: 'searchHistory', query: 'count' }))]
  const step = await (await start({ on: counter, answers: { act: turns } })).task('Count up')
  expect(resultOf(step)).toBe('broken: going-in-circles')
  expect(requests('act').at(-1).text).toContain('if it leads to one')
  expect(step.problem.seen.split('\n')).toEqual([
    'type, refused: button "Add" is not a text field.',
    ...Array(5).fill('searchHistory'),
  ])
  expect(JSON.stringify(step)).not.toContain('if it leads to one')
})
