// The sentences that exist for flows, and the rules that a flow's steps follow, on the virtual phone.
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { ui } from '../../../fixtures/index.ts'
import { resultOf, SHOP, useRig } from '../../support/rig.ts'

const { phone, start, finish, taps } = useRig()

async function startFlow(options = {}) {
  const agent = await start({ ...options, maestro: { timeouts: { element: 1500, optional: 200 } } })
  agent.follow({})
  return agent
}

test('taps in a row, and a swipe that starts at its target', async () => {
  const agent = await startFlow({ on: ['product', { name: 'Tent' }] })
  expect(resultOf(await agent.task('Tap "Increase quantity" 3 times in a row'))).toBe('passed')
  expect((await agent.read('#quantity')).value).toBe('4')
  await agent.task('Open the link "shop://messages", then swipe right from "Welcome"')
  expect(phone.shop.events).toEqual(['messages: Welcome: Deleted'])
})

test('a flow copies a caption itself, where a spec reads its value', async () => {
  const agent = await startFlow({ on: 'wallet' })
  expect((await agent.read('"Balance"')).value).toBe('Balance')
  agent.follow(undefined)
  expect((await agent.read('"Balance"')).value).toBe('$120.00')
})

test('waiting to settle ends at once on a still page, and passes in the end on one that spins', async () => {
  const agent = await startFlow()
  const still = await agent.task('Wait up to 1 minute for the screen to settle')
  phone.launch(SHOP, 'sync')
  agent.noteOutsideCommand()
  const spinning = await agent.task('Wait up to 1 second for the screen to settle')
  expect([resultOf(still), resultOf(spinning)]).toEqual(['passed', 'passed'])
  expect([still.stop - still.start < 30_000, spinning.stop - spinning.start >= 1000]).toEqual([true, true])
})

test('a flow answers a permission dialog itself, which chooses a branch and proves no absence', async () => {
  const agent = await startFlow({ on: 'permissions' })
  await agent.task('Tap "Scan a barcode"')
  expect(resultOf(await agent.check('sees', '"Welcome" is not visible'))).toBe('passed')
  expect(resultOf(await agent.check('assert', '"Welcome" is not visible within 200 ms'))).toMatch(/^inconclusive/)
  expect(taps()).toEqual(['Scan a barcode'])
})

test('a link opens in the browser only if there is one, and a video is kept by its name', async () => {
  const agent = await startFlow()
  const open = () => agent.task('Open the link "https://shop.example.com/cart" in the browser')
  expect(resultOf(await open())).toBe('broken: action-refused')
  const screens = { main: () => ({ body: [ui.text('A page')] }) }
  phone.install({ package: 'com.android.chrome', name: 'Chrome', screens, link: () => ({ screen: 'main' }) })
  await agent.task('Start recording the screen as "Tour"')
  expect([resultOf(await open()), phone.screen]).toEqual(['passed', 'com.android.chrome/main'])
  const video = (await finish()).attachments.find(({ name }) => name === 'Tour')
  expect(readFileSync(video.path).toString('latin1', 4, 8)).toBe('ftyp')
})

test('a flow keeps a pop-up for its own next step, and an app that is not there is no fault of the phone', async () => {
  const agent = await startFlow({ on: 'more' })
  await agent.task('Scroll to "Rate this app", then tap "Rate this app", then take a screenshot')
  expect(resultOf(await agent.task('Tap "Not now"'))).toBe('passed')
  agent.follow({ app: 'com.example.absent' })
  expect(resultOf(await agent.launch())).toBe('broken: action-refused')
})
