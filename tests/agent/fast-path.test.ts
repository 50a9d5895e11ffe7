import { expect, test } from 'vitest'
import { ui } from '../../fixtures/index.ts'
import { act, last, passes, tap } from '../support/brain.ts'
import { eventsOf, resultOf, useRig } from '../support/rig.ts'
import { bytesOf, colourIn, greenIn } from '../support/vision.ts'

const { start, taps, requests, purposes, recording, finish } = useRig()
const device = { display: { width: 360, height: 720, density: 160 }, transition: 0 }
const review = passes(['Finished'], [{ is: 'visible', label: 'Finished' }])

test('one changed step in a recording of 10 heals in 3 calls, and the new recording replays', async () => {
  const recorded = ['Red', 'Green', 'Blue', 'Cyan', 'Pink', 'Gold', 'Grey', 'Teal', 'Lime', 'Navy']
  const changed = recorded.with(3, 'Aqua')
  const palette = (labels) => (app) => {
    const state = app.local({ picked: 0 })
    const status = ui.text(state.picked === 10 ? 'Finished' : `${state.picked} picked`)
    return {
      title: 'Palette',
      body: [status, ...labels.map((label) => ui.button(label, () => state.picked++, { height: 36 }))],
    }
  }
  const turns = [...recorded.slice(0, -1).map((label) => tap(label)), last(tap('Navy'))]
  await (await start({ on: palette(recorded), device, answers: { act: turns, review } })).task('Pick each colour')
  expect(requests()).toHaveLength(12)

  const on = palette(changed)
  const answers = { act: [tap('Aqua'), tap('Pink')], review }
  const step = await (await start({ on, device, answers, timeouts: { target: 1000 } })).task('Pick each colour')
  expect([resultOf(step), step.source, taps()]).toEqual(['passed', 'healed', changed])
  expect(purposes()).toEqual(['act', 'act', 'review'])
  expect(eventsOf(step, 'handover').at(-1)).toBe('The recording fits again, from its step 6')

  expect([resultOf(await (await start({ on, device })).task('Pick each colour')), taps()]).toEqual(['passed', changed])
})

const pinIn = (image) =>
  colourIn(bytesOf(image), (red, green, blue) => Math.hypot(red - 0xad, green - 0x14, blue - 0x57) < 15)
const map =
  (pin = () => ({ icon: 'sun', background: '#AD1457' }), title = 'Map') =>
  (app) => {
    const state = app.local({ status: 'Waiting' })
    const { icon, ...look } = pin()
    const control = ui.image(icon, { onTap: () => (state.status = 'Finished'), color: '#fff', at: [0.7, 0.4], ...look })
    return { title, body: [ui.canvas([control])], footer: [ui.text(state.status, { padding: 16 })] }
  }
const tapListed = (heading) =>
  act(({ text }) => ({ do: 'tap', target: Number(new RegExp(`${heading}.*\\n\\[(\\d+)`).exec(text)[1]) }))
const giveUp = act({ do: 'giveUp', reason: 'It is not there.' })

test('a control that the Explorer found is offered to another test, only on its page and behind the safety net', async () => {
  const options = { device, explorer: 'flash' }
  const detect = async ({ images }) => {
    const { x, y } = await pinIn(images[0])
    return { points: [{ label: 'pin', point: [x, y] }] }
  }
  const exploring = [act({ do: 'explore', query: 'the sun pin' }), last(tapListed('Added to the list'))]
  await (await start({ ...options, on: map(), answers: { act: exploring, detect, review } })).task('Pick the sun')
  await finish()
  expect(recording()).toContain('foundAs: the sun pin')

  const remembering = last(tapListed('Found on this page before'))
  let agent = await start({ ...options, on: map(), name: 'another', answers: { act: remembering, review } })
  expect([resultOf(await agent.task('Choose the weather')), purposes()]).toEqual(['passed', ['plan', 'act', 'review']])

  agent = await start({ ...options, on: map(undefined, 'Chart'), name: 'elsewhere', answers: { act: giveUp } })
  await agent.task('Choose something')
  expect(requests('act')[0].text).not.toContain('the sun pin')

  let look = { icon: 'sun', background: '#AD1457' }
  const tooLate = (request) => ((look = { icon: 'close', background: '#00695C' }), remembering(request))
  const pixelCheck = { explanation: 'Another pin.', isPresent: false, confidence: 1 }
  agent = await start({
    ...options,
    on: map(() => look),
    name: 'swapped',
    answers: { act: [tooLate, giveUp], pixelCheck },
  })
  await agent.task('Choose something')
  expect(taps()).toEqual([])
  expect(requests('act')[1].text).not.toContain('Found on this page before')
})

test('the Operator sees its recent screens, and it and the Checker can ask for an earlier one', async () => {
  const on = (app) => {
    const state = app.local({ page: 0 })
    const pin = state.page === 0 && ui.image('sun', { background: '#00ff00' })
    return {
      title: 'Tour',
      body: [ui.text(['First', 'Finished'][state.page]), ui.button('Next', () => state.page++), pin],
    }
  }
  const lookUp = { tool: 'screenshot', argument: '1 before' }
  const answers = {
    act: [tap('Next'), act({ do: 'recallScreenshot', step: 1, moment: 'before' }), act({ do: 'done' })],
    review: [(request) => ({ ...review(request), verdict: 'inconclusive', lookUp }), review],
  }
  expect(resultOf(await (await start({ on, device, answers })).task('Take the tour'))).toBe('passed')
  const pinsIn = ({ images }) => Promise.all(images.map(async (image) => (await greenIn(bytesOf(image)))?.count > 500))
  expect(await Promise.all([...requests('act').slice(1), ...requests('review')].map(pinsIn))).toEqual([
    [true, false],
    [false, true],
    [false],
    [false, true],
  ])
})

test.each([
  ['opens an activity that looks the same', (app) => app.open('main'), []],
  ['does nothing', () => {}, [expect.stringContaining('Nothing changed')]],
])('a tap that %s', async (_, onTap, warnings) => {
  const on = (app) => ({ title: 'Card', body: [ui.button('Next', () => onTap(app))] })
  expect(eventsOf(await (await start({ on, device })).task('Tap "Next"'), 'warning')).toEqual(warnings)
})
