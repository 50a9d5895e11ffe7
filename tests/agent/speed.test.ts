// What a replay asks of the phone, and that its shortcuts cost no picture its moment and no secret its mask.
import sharp from 'sharp'
import { describe, expect, test, vi } from 'vitest'
import { ui } from '../../fixtures/index.ts'
import { secret } from '../../src/core/secrets.ts'
import { slowTheClock } from '../support/clock.ts'
import { resultOf, useRig } from '../support/rig.ts'

const { phone, start, finish, recording, taps } = useRig()

const STILL = { transition: 0 }
const NAMES = {
  'GET /source': 'read',
  'GET /screenshot': 'picture',
  'POST /actions': 'tap',
  'POST /elements': 'find',
}
/** The requests that take a phone its time. */
const sent = () => phone.requests.flatMap((request) => NAMES[request] ?? (request.endsWith('/value') ? 'set' : []))
const count = (name) => sent().filter((one) => one === name).length

async function run(agent, ...sentences) {
  const steps = []
  for (const sentence of sentences) steps.push(await agent.task(sentence))
  return steps
}

/** The second run of literal sentences, which has their recordings. */
async function replayOf(options, ...sentences) {
  await run(await start({ device: STILL, ...options }), ...sentences)
  return start({ device: STILL, ...options })
}

describe('taps', () => {
  const COLOURS = { red: '#ff0000', green: '#00ff00', blue: '#0000ff' }
  const pages = (extra = () => []) => {
    const page = (name, next) => (app) => ({
      title: `The ${name} page`,
      background: COLOURS[name],
      body: [ui.button(`To ${next}`, () => app.open(next === 'red' ? 'main' : next)), ...extra(name)],
    })
    const screens = { main: page('red', 'green'), green: page('green', 'blue'), blue: page('blue', 'red') }
    return { package: 'com.example.colours', name: 'Colours', screens }
  }
  const TAPS = ['Tap "To green"', 'Tap "To blue"', 'Tap "To red"']

  async function coloursOf(steps) {
    await finish()
    const pictures = steps.map((step) => step.picture ?? step.events.find(({ kind }) => kind === 'action').picture)
    const dominant = await Promise.all(pictures.map(async ({ path }) => (await sharp(path).stats()).dominant))
    return dominant.map(({ r, g, b }) => Object.keys(COLOURS)[[r, g, b].indexOf(Math.max(r, g, b))])
  }

  test('each has one read and one screenshot side by side, which a check shares', async () => {
    const agent = await replayOf({ on: pages() }, TAPS[0], TAPS[1])
    slowTheClock()
    const steps = await run(agent, TAPS[0])
    // Slow enough to see the screenshot begin while the read is under way.
    phone.set({ latency: { source: 700, screenshot: 700 } })
    let hasEnded = false
    const second = run(agent, TAPS[1]).finally(() => (hasEnded = true))
    await vi.waitUntil(() => count('picture') === 3, { interval: 5, timeout: 30_000 })
    expect(hasEnded).toBe(false)
    steps.push(...(await second), await agent.check('assert', '"The blue page" is visible'))
    const fromFirstTap = sent().slice(sent().indexOf('tap'))
    expect(fromFirstTap.toSorted((a, b) => a.localeCompare(b))).toEqual([
      'picture',
      'picture',
      'read',
      'read',
      'tap',
      'tap',
    ])
    expect(await coloursOf(steps)).toEqual(['red', 'green', 'blue'])
  })

  test('a screenshot of the page that was left is taken again', async () => {
    const agent = await replayOf({ on: pages() }, ...TAPS)
    const steps = await run(agent, TAPS[0])
    await expect.poll(() => count('picture')).toBe(2)
    phone.repeatScreenshot()
    steps.push(...(await run(agent, TAPS[1], TAPS[2])))
    expect(await coloursOf(steps)).toEqual(['red', 'green', 'blue'])
  })

  test('one from the start of a slide is not filed with the tap after it', async () => {
    const agent = await replayOf({ on: pages(), device: { transition: 300 } }, ...TAPS)
    expect(await coloursOf(await run(agent, ...TAPS))).toEqual(['red', 'green', 'blue'])
  })

  test('where things slide, a target that has stayed is still looked at twice, as a cover may be on its way', async () => {
    const offering = (isOffered) => {
      let savedAt = Infinity
      const save = () => (savedAt = Date.now())
      const main = (app) => ({ title: 'Start', body: [ui.button('Edit', () => app.open('note'))] })
      const note = () => {
        const isCovered = isOffered && Date.now() - savedAt > 100 && Date.now() - savedAt < 1200
        const last = isCovered ? ui.button('Undo', () => {}) : ui.button('Share', () => (savedAt = Infinity))
        return { title: 'Note', body: [ui.button('Save', save), last, ui.text(savedAt < Infinity ? 'Saved' : 'New')] }
      }
      return { package: 'com.example.notes', name: 'Notes', screens: { main, note } }
    }
    const sentences = ['Tap "Edit"', 'Tap "Save"', 'Tap "Share"']
    const device = { transition: 400, latency: { source: 150 } }
    await run(await start({ on: offering(false), device }), ...sentences)
    await run(await start({ on: offering(true), device }), ...sentences)
    expect(taps()).toEqual(['Edit', 'Save', 'Share'])
  })

  test('a page with a secret, and the page after it, have theirs taken after the read', async () => {
    secret('open-sesame-41')
    const on = pages((name) => (name === 'green' ? [ui.text('open-sesame-41')] : []))
    const agent = await replayOf({ on, device: { ...STILL, latency: { source: 100 } } }, ...TAPS)
    slowTheClock()
    await run(agent, TAPS[0])
    // The one beside the first read of the green page is thrown away.
    await expect.poll(() => count('picture')).toBe(3)
    await run(agent, TAPS[1])
    // Nothing was begun before this read had ended.
    expect(sent().slice(-2)).toEqual(['tap', 'read'])
  })
})

describe('typing', () => {
  const form = (behaviour = {}, more = () => []) => {
    return (app) => ({
      title: 'Form',
      body: [ui.field('first', { hint: 'First' }), ui.field('second', { hint: 'Second', ...behaviour }), ...more(app)],
    })
  }
  const FILL = ['Type "Ada" into "First"', 'Type "Lovelace" into "Second"']
  const fields = () => Object.values(phone.app('com.example.custom').fields)

  test("a field that kept its text last time is read once, to read it back, and found with the form's first field", async () => {
    const agent = await replayOf({ on: form() }, ...FILL)
    slowTheClock()
    await run(agent, FILL[0])
    await expect.poll(() => count('picture')).toBe(2)
    const before = sent().length
    const [step] = await run(agent, FILL[1])
    expect([resultOf(step), fields()]).toEqual(['passed', ['Ada', 'Lovelace']])
    const requests = sent().slice(before)
    expect(requests.filter((name) => name !== 'picture')).toEqual(['tap', 'set', 'read'])
  })

  test.each([
    ['takes the focus late', { focusDelay: 400 }, 'passed'],
    ['drops a letter', { format: (text) => text.slice(1) }, 'broken: text-not-taken'],
  ])('if it now %s, that is noticed', async (_, behaviour, result) => {
    await replayOf({ on: form() }, ...FILL)
    const [, step] = await run(await start({ on: form(behaviour), device: STILL }), ...FILL)
    expect(resultOf(step)).toBe(result)
    if (result === 'passed') expect(fields()).toEqual(['Ada', 'Lovelace'])
  })

  test('a suggestion that the tap brings up is not taken for the text that the field dropped', async () => {
    await replayOf({ on: form() }, ...FILL)
    const isTapped = () => phone.inputs.filter(({ kind }) => kind === 'tap').length === 2
    const on = form({ format: () => '' }, () => (isTapped() ? [ui.text('Lovelace')] : []))
    const [, step] = await run(await start({ on, device: STILL }), ...FILL)
    expect(resultOf(step)).toBe('broken: text-not-taken')
  })

  test('a field that hands its text on keeps the read before it is filled', async () => {
    const tags = []
    const handOn = (text) => (tags.push(text), '')
    const on = form({ format: handOn }, () => tags.map((tag) => ui.text(tag)))
    const agent = await replayOf({ on }, FILL[1])
    expect(recording()).not.toContain('keepsText')
    expect((await run(agent, FILL[1])).map(resultOf)).toEqual(['passed'])
  })
})
