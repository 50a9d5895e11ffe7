import { expect, test } from 'vitest'
import { ui } from '../../fixtures/index.ts'
import { passes } from '../support/brain.ts'
import { resultOf, useRig } from '../support/rig.ts'

const { start } = useRig()

test('a long list is read only once its values have come', async () => {
  const claim = 'every product has "pack" in its name'
  const names = Array.from({ length: 20 }, (_, index) => `Backpack ${index + 1}`)
  const check = passes(['Backpack 1'], [{ is: 'every', id: 'title', value: '<text>pack<text>' }])
  const page = (labels) => ({ title: 'Results', body: [ui.list(labels.map((label) => ui.item(label)))] })
  await (await start({ on: () => page(names.slice(0, 2)), answers: { check } })).check('assert', claim)

  async function replayOn(labels) {
    let dueAt = Infinity
    const on = () => page(Date.now() < dueAt ? labels.map(() => '…') : labels)
    const agent = await start({ on, timeouts: { check: 10_000 } })
    dueAt = Date.now() + 1000
    return resultOf(await agent.check('assert', claim))
  }
  expect(await replayOn(names)).toBe('passed')
  expect(await replayOn([...names, 'Tent'])).toBe('failed: claim-false')
})
