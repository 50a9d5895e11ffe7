import { describe, expect, test } from 'vitest'
import { ui } from '../../fixtures/index.ts'
import { explain } from '../../src/trace/explain.ts'
import { last, passes, tap } from '../support/brain.ts'
import { eventsOf, resultOf, useRig } from '../support/rig.ts'

const { phone, start, finish, taps, recording } = useRig()

const page =
  (...body) =>
  () => ({ title: 'Welcome', body })
const toast = (text) => () => phone.showToast(text)

describe('words that have no node', () => {
  const consent = (second) =>
    page(
      ui.linkedText([
        'I accept the',
        { link: 'Terms of Service', onTap: toast('Terms') },
        'and',
        { link: second, onTap: toast('Privacy') },
      ]),
    )

  test('a link is tapped where it is drawn', async () => {
    const step = await (await start({ on: consent('Privacy Policy') })).task('Tap text containing "Privacy Policy"')
    expect([resultOf(step), taps()]).toEqual(['passed', ['Privacy Policy']])
  })

  test('a link that cannot be read in the screenshot is not guessed', async () => {
    const step = await (await start({ on: consent('隐私政策') })).task('Tap text containing "隐私政策"')
    expect([resultOf(step), taps()]).toEqual(['broken: target-ambiguous', []])
  })

  test("a merged card's button is tapped, and a tap that misses it is not green", async () => {
    const upgrade = ui.row([ui.column([], { grow: true }), ui.button('Upgrade', toast('Upgraded'))], {
      text: 'Upgrade',
    })
    const lines = [ui.heading('Premium'), ui.text('No adverts, and offline maps', { height: 110 }), upgrade]
    const agent = await start({ on: page(ui.merged(lines, { padding: 12 })) })
    expect((await agent.task('Tap "Premium"')).problem.message).toMatch(/changed nothing/)
    expect([resultOf(await agent.task('Tap "Upgrade"')), taps().at(-1)]).toEqual(['passed', 'Upgrade'])
  })

  test('a merged row is tapped anywhere', async () => {
    const on = page(ui.merged([ui.text('Wi-Fi'), ui.caption('Connected')], { onTap: toast('Opened') }))
    expect(resultOf(await (await start({ on })).task('Tap "Wi-Fi"'))).toBe('passed')
  })
})

describe('swipes', () => {
  test.each(['left', 'right'])('a swipe %s on a short label takes its whole row away', async (direction) => {
    const names = new Set(['Eggs', 'Milk', 'Tea'])
    const rowOf = (name) =>
      ui.row([ui.text(name)], {
        row: name,
        height: 61,
        padding: 16,
        onTap: () => {},
        onSwipe: () => names.delete(name),
      })
    const agent = await start({ on: () => ({ title: 'Shopping', body: [ui.list([...names].map(rowOf))] }) })
    expect(resultOf(await agent.task(`Swipe ${direction} on "Milk"`))).toBe('passed')
    expect([...names]).toEqual(['Eggs', 'Tea'])
  })

  test('a red check after a swipe with no target says where the finger went', async () => {
    const on = (app) => {
      const state = app.local({ tile: '2' })
      const board = ui.stack([ui.text(state.tile)], { id: 'board', height: 300, onSwipe: () => (state.tile = '4') })
      return { title: '2048', body: [board, ui.text('How to play', { height: 400 })] }
    }
    const agent = await start({ on })
    await agent.task('Swipe up')
    expect(explain(await agent.check('assert', '"4" is visible'))).toMatch(/60%, 75%.*starting on text "How to play"/)
    await agent.task('Swipe up on #board')
    expect(resultOf(await agent.check('assert', '"4" is visible'))).toBe('passed')
  })
})

describe('a tap that is made twice', () => {
  const editor = (isFirstIgnored) => (app) => {
    const state = app.local({ taps: 0 })
    const status = ['Unsaved', isFirstIgnored ? 'Unsaved' : 'Sure?', 'All saved'][state.taps]
    return { title: 'Note', body: [ui.text(status), ui.button('Save', () => (state.taps += 1))] }
  }
  const answers = {
    act: [tap('Save'), last(tap('Save'))],
    review: passes(['All saved'], [{ is: 'visible', label: 'All saved' }]),
  }
  const recordedTaps = () => recording().match(/do: tap/g).length

  test('is reported and recorded once when the first did nothing, so the replay shows the fault', async () => {
    const step = await (await start({ on: editor(true), answers })).task('Save the note')
    expect(eventsOf(step, 'warning')).toEqual([expect.stringMatching(/Nothing changed.*Tap "Save"/)])
    const replayed = await (await start({ on: editor(true), timeouts: { target: 300 } })).task('Save the note')
    expect([recordedTaps(), resultOf(replayed)]).toEqual([1, 'failed: no-effect'])
  })

  test('is recorded twice when both did something', async () => {
    const step = await (await start({ on: editor(false), answers })).task('Save the note')
    await finish()
    expect([eventsOf(step, 'warning'), recordedTaps()]).toEqual([[], 2])
  })
})
