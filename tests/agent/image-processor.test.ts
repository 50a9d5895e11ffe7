import { expect, test } from 'vitest'
import { explore } from '../../src/agent/roles/explorer/explore.ts'
import { secret } from '../../src/core/secrets.ts'
import { centreOf, distance } from '../../src/screen/geometry.ts'
import { askerWith, bytesOf, colourIn, drawn, fill, node, rect, says } from '../support/vision.ts'

const SPOT = rect(400, 100, 24, 24)
const CROP = { do: 'crop', corners: [{ point: [500, 200] }, { point: [340, 40] }] }

async function seesDark({ images }) {
  const dark = await colourIn(bytesOf(images[0]), (red) => red < 100)
  return { points: dark ? [{ label: 'spot', point: [dark.x, dark.y] }] : [] }
}

/** Uses the tools once, and then picks the first finding. */
async function exploreWith(tools, shot) {
  const turns = [tools, { answer: [{ finding: 1, label: 'the one' }] }]
  const { asker, requests } = askerWith({ locator: seesDark, operator: says(...turns) })
  const { candidates } = await explore({ query: 'the spot', shot, tier: 'ultra', asker })
  return { point: candidates[0]?.point, told: requests.filter(({ purpose }) => purpose === 'explore')[1].text }
}

test.each([
  ['contrast', [CROP, { do: 'contrast', amount: 12 }]],
  ['threshold', [{ do: 'threshold', amount: 247 }]],
])('%s lets the detector find what was too faint', async (_, process) => {
  const shot = await drawn(fill(SPOT, '#f3f3f3'))
  const { point } = await exploreWith({ process, detect: ['the spot'] }, shot)
  expect(distance(point, centreOf(SPOT))).toBeLessThan(4)
})

test('each patch of a colour is a finding, the largest first, and a crop leaves the others out', async () => {
  const large = rect(100, 800, 60, 60)
  const shot = await drawn(fill(SPOT, '#f5c518') + fill(large, '#f0c820') + fill(rect(100, 400, 90, 90), '#f58018'))
  const findColour = { do: 'findColour', colour: '#F5C518' }
  const whole = await exploreWith({ process: [findColour] }, shot)
  expect([whole.point, whole.told]).toEqual([centreOf(large), expect.stringContaining('"#F5C518": [1] [2]\n')])
  expect((await exploreWith({ process: [CROP, findColour] }, shot)).point).toEqual(centreOf(SPOT))
})

test('a bad operation is explained to the model, and a secret cannot be found by its colour', async () => {
  secret('spot-of-mine-12')
  const shot = await drawn(fill(SPOT, '#f5c518'), { nodes: [node(SPOT, 'text="spot-of-mine-12"')] })
  const process = [
    { do: 'crop', corners: [{ point: [10, 10] }, { point: [9000, 10] }] },
    { do: 'findColour', colour: 'yellow' },
    { do: 'findColour', colour: '#f5c518' },
  ]
  expect((await exploreWith({ process }, shot)).told).toContain(
    'crop: it needs two points of the picture\nfindColour: the colour is not written as "#rrggbb"\nfindColour "#f5c518": nothing',
  )
})
