// Counts, relations, fields and pictures on the shop, through Appium.
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { resultOf, useRig } from '../support/rig.ts'

const rig = useRig()

async function resultsOf(agent, claims) {
  const results = []
  for (const claim of claims) results.push(resultOf(await agent.check('assert', claim)))
  return results
}

test('a remembered number, a field and a count', async () => {
  const agent = await rig.start({ timeouts: { target: 10_000 } })
  expect(
    resultOf(await agent.task('Tap "Backpack", then remember #quantity as {was}, then tap "Increase quantity"')),
  ).toBe('passed')
  expect(await resultsOf(agent, ['#quantity shows {was} plus 1', '#quantity shows less than {was}'])).toEqual([
    'passed',
    'failed: claim-false',
  ])
  expect(resultOf(await agent.task('Tap "Add to cart", then tap "Cart", then tap "Coupon"'))).toBe('passed')
  const claims = [
    '"Coupon" is focused',
    '"Coupon" is empty',
    'there is one "Remove" button',
    'there are 2 "Remove" buttons',
  ]
  expect(await resultsOf(agent, claims)).toEqual(['passed', 'passed', 'passed', 'failed: claim-false'])
})

test('a blank parameter proves no absence, though a branch may ask about it', async () => {
  const agent = await rig.start()
  const options = { params: { name: ' ' } }
  for (const claim of ['{name} is not visible', '#{name} is not visible', 'there are 0 {name}'])
    await expect(agent.check('assert', claim, options)).rejects.toThrow('is blank')
  expect(resultOf(await agent.check('sees', '{name} is visible', options))).toBe('failed: claim-false')
})

test('a baseline of a whole screenshot', async () => {
  const agent = await rig.start({ timeouts: { target: 10_000 } })
  expect(await resultsOf(agent, ['the screen looks like "new"'])).toEqual(['inconclusive: no-baseline'])
  const folder = join(rig.recordingPath(), '../../__screenshots__/a.spec.ts/1080x2400')
  cpSync(join(folder, 'new.png'), join(folder, 'shop.png'))
  expect(await resultsOf(agent, ['the screen looks like "shop"'])).toEqual(['passed'])
  expect(resultOf(await agent.task('Tap "Cart"'))).toBe('passed')
  expect(await resultsOf(agent, ['the screen looks like "shop"'])).toEqual(['failed: claim-false'])
})
