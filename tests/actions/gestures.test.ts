import { writeFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { ui } from '../../fixtures/index.ts'
import { act, last, numberOf, passes } from '../support/brain.ts'
import { eventsOf, resultOf, useRig } from '../support/rig.ts'

const { phone, start, finish, taps, recording, recordingPath } = useRig()

const device = { instantGestures: true }
const open = (body, more) => start({ on: (app) => ({ title: 'Demo', body: body(app) }), device, ...more })
const run = async (agent, sentence) => resultOf(await agent.task(sentence))

describe('Set', () => {
  function sliders(range, onChange) {
    const state = { volume: range.min ?? 0, bass: 5 }
    const body = () => [
      ui.text('Volume'),
      ui.slider('volume', { ...range, value: state.volume, onChange: onChange ?? ((value) => (state.volume = value)) }),
      ui.text('Bass'),
      ui.slider('bass', { value: state.bass, onChange: (value) => (state.bass = value) }),
    ]
    return { state, body }
  }

  test.each([
    [{}, 70, 70],
    [{ min: -20, max: 230 }, 10, 5],
    [{ max: 4 }, 70, 3],
    [{ min: 1, max: 9 }, 0, 1],
  ])('puts a slider of %j at %i%%', async (range, percent, volume) => {
    const { state, body } = sliders(range)
    expect([await run(await open(body), `Set "Volume" to ${percent}%`), state]).toEqual(['passed', { volume, bass: 5 }])
  })

  test('fails on a slider that does not move, and refuses what is none', async () => {
    const agent = await open(sliders({}, () => {}).body)
    expect(await run(agent, 'Set #volume to 100%')).toBe('failed: no-effect')
    expect(await run(agent, 'Set "Demo" to 50%')).toBe('broken: target-ambiguous')
    expect(await run(agent, 'Set #volume to 120%')).toBe('unchecked: no-model')
  })

  test.each([
    ['wheel', ui.wheel],
    ['NumberPicker', ui.numberPicker],
  ])('turns a %s to a value that it has', async (kind, widget) => {
    const state = { values: ['S', 'M', 'L'], chosen: 'S', onChange: (value) => (state.chosen = value) }
    const agent = await open(() => [widget('size', state)])
    expect([await run(agent, 'Set #size to "L"'), state.chosen]).toEqual(['passed', 'L'])
    if (kind === 'wheel') expect(await run(agent, 'Set #size to "XL"')).toBe('broken: target-missing')
  })

  test('taps nothing that it cannot set', async () => {
    const agent = await open(() => [
      ui.field('name', { hint: 'Name' }),
      ui.item('Wi-Fi', { end: ui.toggle(true), onTap() {} }),
      ui.row([ui.button('Mute', () => {}), ui.slider('seek', { value: 5, onChange() {} }, { grow: true })]),
    ])
    expect(await run(agent, 'Set "Mute" to 50%')).toBe('broken: target-ambiguous')
    expect(await run(agent, 'Set "Name" to "Ada"')).toBe('broken: target-ambiguous')
    expect([await run(agent, 'Set "Wi-Fi" to "off"'), taps()]).toEqual(['broken: target-ambiguous', []])
  })

  test.each([
    ['Large', 'passed'],
    ['L', 'passed'],
    ['Small', 'failed: no-effect'],
    ['Medium', 'failed: no-effect'],
  ])('picks "Large" in a drop-down that then shows "%s"', async (shown, result) => {
    let size = 'Small'
    const choices = ['Small', 'Medium', 'Large'].map((label) => ({ label, onTap: () => (size = shown) }))
    const agent = await open((app) => [
      ui.text('Size'),
      ui.row([ui.text(size)], {
        class: 'android.widget.Spinner',
        id: 'size',
        height: 48,
        onTap: () => app.dialog({ title: 'Pick', choices }),
      }),
    ])
    expect([await run(agent, 'Set "Size" to "Small"'), taps()]).toEqual(['passed', []])
    expect([await run(agent, 'Set "Size" to "Large"'), taps()]).toEqual([result, ['Small', 'Large']])
  })
})

describe('Drag', () => {
  function playlist() {
    const songs = ['Intro', 'Verse', 'Outro']
    const move = (song) => (onto) => songs.splice(songs.indexOf(onto), 0, ...songs.splice(songs.indexOf(song), 1))
    const rows = () => songs.map((song) => ui.item(song, { onDrop: move(song) }))
    return { songs, body: () => [ui.text(`Starts with ${songs[0]}`), ui.list(rows())] }
  }

  test('picks a row up and drops it on another, and touches nothing if that is missing', async () => {
    const { songs, body } = playlist()
    const agent = await open(body, { timeouts: { target: 200 } })
    expect([await run(agent, 'Drag "Outro" to "Chorus"'), phone.inputs]).toEqual(['broken: target-missing', []])
    expect([await run(agent, 'Drag "Outro" to "Intro"'), songs]).toEqual(['passed', ['Outro', 'Intro', 'Verse']])
  })

  test('is offered to the model, and its recording goes before the grammar', async () => {
    const drag = act((request) => ({ do: 'drag', target: numberOf(request, 'Outro'), to: numberOf(request, 'Intro') }))
    const answers = {
      act: [last(drag)],
      review: passes(['Starts with Outro'], [{ is: 'visible', label: 'Starts with Outro' }]),
    }
    expect(await run(await open(playlist().body, { answers }), 'Put the last song first')).toBe('passed')
    await finish()
    expect(recording()).toMatch(/do: drag/)
    // As if it had been recorded by a release in which this sentence was free.
    const literal = 'Drag "Verse" to "Intro"'
    writeFileSync(recordingPath(), recording().replace('Put the last song first', literal))
    const { songs, body } = playlist()
    expect([await run(await open(body), literal), songs[0]]).toEqual(['passed', 'Outro'])
  })
})

test('Pinch moves two fingers apart or together', async () => {
  let zoom = 1
  const map = () => [
    ui.stack([ui.text(`x${zoom.toFixed(1)}`)], { id: 'map', grow: true, onPinch: (scale) => (zoom *= scale) }),
  ]
  const agent = await open(map)
  expect(eventsOf(await agent.task('Pinch out on #map'), 'warning')).toEqual([])
  expect(zoom).toBeGreaterThan(2)
  await agent.task('Pinch in')
  expect(zoom).toBeCloseTo(1, 1)
})

test('a point is a share of the screen or of an element, and must be on it', async () => {
  const keys = ['A', 'B'].map((key) => ui.button(key, () => phone.showToast(key), { grow: true }))
  const agent = await open(() => [
    ui.row(keys, { id: 'keys' }),
    ui.column([], { grow: true, onSwipe: phone.showToast.bind(phone) }),
  ])
  expect([await run(agent, 'Tap the point 80%, 50% of #keys'), taps()]).toEqual(['passed', ['B']])
  const { point } = phone.inputs.at(-1)
  expect([await run(agent, `Tap the point 50, ${point.y}`), taps()]).toEqual(['passed', ['B', 'A']])
  expect(await run(agent, 'Swipe from 90%, 50% to 10%, 50%')).toBe('passed')
  expect(phone.inputs.at(-1)).toMatchObject({ kind: 'swipe', direction: 'left', landed: 'view' })
  await expect(agent.task('Tap the point 9000, 10')).rejects.toThrow(/off the screen, which is \d+ by \d+ pixels/)
})

test('Erase and Paste edit at the cursor', async () => {
  let app
  const agent = await open(
    (shown) => ((app = shown), [ui.field('name', { hint: 'Name' }), ui.field('code', { hint: 'Code' })]),
  )
  expect(await run(agent, 'Erase 1 character')).toBe('broken: text-not-taken')
  expect([await run(agent, 'Type "Adams" into "Name", erase 2 characters'), app.field('name')]).toEqual([
    'passed',
    'Ada',
  ])
  expect([await run(agent, 'Erase 50 characters'), app.field('name')]).toEqual(['passed', ''])
  expect(await run(agent, 'Paste into "Code"')).toBe('failed: no-effect')
  await agent.task('Set the phone\'s clipboard to "Ü-42"')
  expect([await run(agent, 'Paste into "Name"'), app.field('name'), app.field('code')]).toEqual(['passed', 'Ü-42', ''])
})

test('Scroll right to looks in what scrolls sideways, and leaves the page where it is', async () => {
  const chips = Array.from({ length: 9 }, (_, index) => ui.button(`Tag ${index}`, () => phone.showToast('Chosen')))
  const rows = Array.from({ length: 30 }, (_, index) => ui.item(`Row ${index}`))
  const agent = await open(() => [ui.list(chips, { direction: 'row', grow: false, height: 56 }), ui.list(rows)])
  expect([await run(agent, 'Scroll right to "Tag 7", then tap "Tag 7"'), taps()]).toEqual(['passed', ['Tag 7']])
  expect(new Set(phone.inputs.flatMap(({ direction }) => direction ?? []))).toEqual(new Set(['left']))
})
