import { readdirSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { httpError, startScriptedModel } from '../../fixtures/scripted-model.ts'
import { Asker } from '../../src/agent/roles/asker.ts'
import { explore } from '../../src/agent/roles/explorer/explore.ts'
import { ModelError } from '../../src/model/model.ts'
import { centreOf, distance, holdsPoint } from '../../src/screen/geometry.ts'
import { secret } from '../../src/core/secrets.ts'
import { modelsWith, never } from '../model/support.ts'
import { hasCaptures } from '../support/captures.ts'
import {
  askerWith,
  bytesOf,
  captured,
  drawn,
  fill,
  greenIn,
  LANDSCAPE,
  node,
  PORTRAIT,
  rect,
  says,
} from '../support/vision.ts'

const GEM = rect(400, 100, 24, 24)

function canvas({ size = PORTRAIT, scale = 1, shapes = fill(GEM, '#0f0'), nodes = [] } = {}) {
  const surface = node(rect(0, 0, size.width, size.height), 'clickable="true"', 'android.view.View')
  return drawn(shapes, { size, scale, nodes: [surface, ...nodes] })
}

/** A detector that really looks: it points at what is green in the picture that it is sent. */
function seesGreen(pointing = 'pixels') {
  return async ({ images }) => {
    const green = await greenIn(bytesOf(images[0]))
    if (!green) return { points: [] }
    const { x, y, width, height } = green
    return {
      points: [{ label: 'gem', point: pointing === 'pixels' ? [x, y] : [(1000 * y) / height, (1000 * x) / width] }],
    }
  }
}

const seesNothing = () => ({ points: [] })

const picks = (finding) => ({ answer: [{ finding, label: 'the one' }] })

describe('with labels', async () => {
  const labelled = (top, text) => node(rect(40, top, 200, 60), `text="${text}" clickable="true"`)
  const nodes = ['Search', 'A | B', 'Remove', 'Remove', 'Notifications'].map((text, at) =>
    labelled(200 + 100 * at, text),
  )
  const shot = await drawn(fill(GEM, '#0f0'), { nodes })

  test.each(['flash', 'pro', 'ultra'])('one that is there once needs no model in %s', async (tier) => {
    const { asker, requests } = askerWith({ locator: seesNothing, operator: says({}) })
    const { candidates } = await explore({ query: ' search |“NOTIFICATIONS”', shot, tier, asker })
    expect(candidates.map(({ element }) => element.text)).toEqual(['Search', 'Notifications'])
    expect((await explore({ query: 'A | B', shot, tier, asker })).candidates).toMatchObject([{ label: 'A | B' }])
    expect(requests).toEqual([])
  })

  test('twins and parts of labels are not guessed at', async () => {
    const result = await explore({ query: 'Remove|Notif|Search', shot, tier: 'pro', asker: askerWith({}).asker })
    expect(result.candidates).toMatchObject([{ label: 'Search' }])
    expect(result.message).toBe('Not found: "Remove", "Notif". There is no model to look at the screenshot.')
  })

  test('the model chooses among the twins and near spellings that the text search finds', async () => {
    const { asker, requests } = askerWith({ locator: seesNothing, operator: says(picks(2)) })
    const { candidates } = await explore({ query: 'Remove|Notifcations', shot, tier: 'pro', asker })
    expect(requests.at(-1).text).toContain('search "Remove": [1] [2]\nsearch "Notifcations": [3]')
    expect(candidates[0].element.bounds.top).toBe(500)
  })

  test('a point on a button comes with that button', async () => {
    const { asker } = askerWith({ locator: () => ({ points: [{ label: 'lens', point: [60, 230] }] }) })
    const { candidates } = await explore({ query: 'the lens', shot, tier: 'flash', asker })
    expect(candidates[0].element.text).toBe('Search')
  })
})

describe('on a canvas', () => {
  test.each([
    ['flash', 'pixels', PORTRAIT, 2],
    ['flash', 'thousandths', LANDSCAPE, 1],
    ['pro', 'pixels', LANDSCAPE, 2],
    ['pro', 'thousandths', PORTRAIT, 0.5],
  ])('%s finds a control with a detector that points in %s, on %j', async (tier, pointing, size, scale) => {
    const { asker, requests } = askerWith(
      { locator: seesGreen(pointing), operator: says(picks(1)) },
      { locator: pointing },
    )
    const { candidates } = await explore({ query: 'the green gem', shot: await canvas({ size, scale }), tier, asker })
    expect(candidates).toHaveLength(1)
    expect(distance(candidates[0].point, centreOf(GEM))).toBeLessThan(4)
    expect(candidates[0].element).toBeUndefined()
    expect(requests.map(({ purpose }) => purpose)).toEqual(tier === 'flash' ? ['detect'] : ['detect', 'explore'])
    expect(requests[0].text).toContain(pointing === 'pixels' ? '[x, y]' : '[y, x]')
  })

  test('what is not a point of the picture is dropped', async () => {
    const points = [[541, 10], [10, 1201], [-1, 10], [10], [10, 10, 20, 20]].map((point) => ({ label: 'gem', point }))
    const { asker } = askerWith({ locator: () => ({ points }) })
    const result = await explore({ query: 'the gem', shot: await canvas(), tier: 'flash', asker })
    expect(result).toEqual({ candidates: [], message: 'Not found: "the gem".' })
  })

  test('several things are detected side by side', async () => {
    let release
    const both = new Promise((resolve) => (release = resolve))
    const { asker, requests } = askerWith({
      locator: () => {
        if (requests.length === 2) release({ points: [] })
        return both
      },
    })
    const { message } = await explore({ query: 'gem|coin', shot: await canvas(), tier: 'flash', asker })
    expect(message).toBe('Not found: "gem", "coin".')
  })

  test('with the detector down, the model points by itself; a bad key is reported', async () => {
    const request = { query: 'the gem', shot: await canvas(), tier: 'pro' }
    const failing = (kind) =>
      askerWith({
        locator: () => Promise.reject(new ModelError(kind, kind)),
        operator: says({ hitTest: [{ point: [412, 112] }] }, picks(1)),
      }).asker
    const { candidates } = await explore({ ...request, asker: failing('unavailable') })
    expect(candidates).toEqual([{ label: 'the one', point: { x: 412, y: 112 } }])
    await expect(explore({ ...request, asker: failing('auth') })).rejects.toMatchObject({ kind: 'auth' })
  })

  test.for([403, 404, 429])(
    'when Robotics-ER answers %i, the main model points',
    async (status, { onTestFinished }) => {
      const server = await startScriptedModel((request) =>
        request.model.includes('robotics') ? httpError(status) : seesGreen('thousandths')(request),
      )
      onTestFinished(() => server.stop())
      const notices = []
      const env = server.env.google
      const asker = new Asker(modelsWith({ env, notice: (line) => notices.push(line) }), never)
      const request = { query: 'the gem', shot: await canvas(), tier: 'flash', asker }

      expect(distance((await explore(request)).candidates[0].point, centreOf(GEM))).toBeLessThan(4)
      expect(server.requests.at(-1).text).toContain('[y, x]')
      server.requests.length = 0
      expect((await explore(request)).candidates).toHaveLength(1)
      expect(server.requests).toMatchObject([{ model: 'gemini-3.8-flash' }])
      expect(notices).toEqual([expect.stringContaining('gemini-robotics-er')])

      // A locator that the user named is theirs to mend.
      const named = modelsWith({ env, models: { locator: 'google/gemini-robotics-er-2-preview' } })
      await expect(explore({ ...request, asker: new Asker(named, never) })).rejects.toThrow('gemini-robotics-er')
    },
  )

  test('a model may turn down the detector, and cannot make a finding up', async () => {
    const request = { query: 'the coin', shot: await canvas(), tier: 'pro' }
    const honest = askerWith({ locator: seesGreen(), operator: says({ message: 'That is a gem.' }) })
    expect(await explore({ ...request, asker: honest.asker })).toEqual({
      candidates: [],
      message: 'Not found: "the coin". That is a gem.',
    })
    const inventive = askerWith({ locator: seesGreen(), operator: says(picks(7)) })
    expect((await explore({ ...request, asker: inventive.asker })).candidates).toEqual([])
    expect(inventive.asker.usage.byPurpose).toEqual({ detect: 1, explore: 3 })
  })

  test('a black screenshot is shown to no model', async () => {
    const { asker, requests } = askerWith({ locator: seesGreen() })
    const shot = await drawn('', { background: '#000' })
    expect((await explore({ query: 'the gem', shot, tier: 'flash', asker })).message).toContain('black')
    expect(requests).toEqual([])
  })
})

describe('ultra', () => {
  // In strokes, because the machine may have no fonts.
  const EXIT = 'M20 0H0V32H20M0 16H17M30 0L54 32M54 0L30 32M66 0V32M77 0H103M90 0V32'
  const HELL = 'M0 0V32M22 0V32M0 16H22M56 0H36V32H56M36 16H53M68 0V32H87M98 0V32H117'
  const word = (path, box) =>
    `${fill(box, '#1565c0')}<path transform="translate(${box.left + 50} ${box.top + 24})" d="${path}" fill="none" stroke="#fff" stroke-width="5"/>`
  const sign = rect(160, 800, 210, 80)

  test('reads a drawn label, white on colour, with no model and no cache file', async () => {
    const shot = await canvas({ shapes: word(EXIT, sign) })
    const { candidates } = await explore({ query: 'Exit', shot, tier: 'ultra', asker: askerWith({}).asker })
    expect(candidates).toHaveLength(1)
    expect(holdsPoint(sign, candidates[0].point)).toBe(true)
    expect(readdirSync('.').filter((name) => name.includes('traineddata'))).toEqual([])
  })

  test('detects inside a zoom, and neither zoom nor OCR shows a secret', async () => {
    secret('private-pin-4410')
    const field = rect(300, 140, 210, 80)
    const shot = await canvas({
      shapes: fill(GEM, '#0f0') + word(EXIT, sign) + word(HELL, field) + fill(rect(305, 145, 20, 20), '#0f0'),
      nodes: [node(field, 'text="private-pin-4410"')],
    })
    const { asker, requests } = askerWith({
      locator: (request) => (request.text.includes('tiny') ? seesGreen()(request) : seesNothing()),
      operator: says({ readText: true }, { zoom: [{ point: [420, 120], factor: 4 }], detect: ['tiny gem'] }, picks(2)),
    })
    const { candidates } = await explore({ query: 'the gem', shot, tier: 'ultra', asker })
    expect(distance(candidates[0].point, centreOf(GEM))).toBeLessThan(2)
    expect((await greenIn(bytesOf(requests.at(-1).images[1]))).count).toBeGreaterThan(10 * 24 * 24)
    expect(requests.at(-1).text).toContain('readText: [1]\n')
    expect(requests.at(-1).text).toContain('[1] "EXIT"')

    const objects = []
    JSON.stringify(
      requests.map(({ schema }) => schema),
      (_, value) => {
        if (value?.type === 'object') objects.push(value)
        return value
      },
    )
    for (const { properties, required, additionalProperties } of objects) {
      expect({ required, additionalProperties }).toEqual({
        required: Object.keys(properties),
        additionalProperties: false,
      })
    }
  })

  test.skipIf(!hasCaptures)(
    'on a real screen, text that the tree and OCR both have is found once, as its node',
    async () => {
      const shot = await captured('flows/settings-airplane-mode/03')
      const { asker, requests } = askerWith({ operator: says(picks(1)) })
      const { candidates } = await explore({ query: 'airplane', shot, tier: 'ultra', asker })
      expect(requests[0].text).toContain('search "airplane": [1]\n')
      expect(candidates[0].element.text).toBe('Airplane mode')
    },
  )
})
