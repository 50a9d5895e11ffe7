import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { startCues } from '../../bench/soak/cues.ts'
import { virtualPhone } from '../../fixtures/index.ts'
import { hasCaptures } from '../support/captures.ts'
import { createProject } from '../support/inline.ts'
import { screensOf } from './flows.ts'

/** Each test of the example, with the taps that it takes and the captured flow that went the same way. */
const TESTS = [
  {
    name: 'airplane mode cuts the internet off',
    taps: ['Network & internet', 'Airplane mode', 'Airplane mode'],
    flow: 'settings-airplane-toggle',
  },
  {
    name: 'Wi-Fi finds the network of the emulator',
    taps: ['Network & internet', 'Internet', expect.stringMatching(/^Wi.Fi$/)],
    flow: 'settings-wifi-on',
  },
  { name: 'The network page is one tap away', taps: ['Network & internet'], flow: 'settings-network-and-home' },
]
const PLACES = hasCaptures ? ['virtual', 'captured'] : ['virtual']

const example = (file) => readFileSync(resolve(import.meta.dirname, '../../examples/settings', file), 'utf8')
const phone = virtualPhone()
const taps = {}
let cues, project, run

beforeAll(async () => {
  const { env } = await phone.start()
  cues = await startCues({
    async begin(place, name) {
      if (place === 'virtual') return phone.settings.set('global/wifi_on', '0')
      const screens = screensOf(TESTS.find((each) => each.name === name).flow)
      return phone.play(screens.slice(screens.findIndex(({ source }) => source.includes('Connected devices'))))
    },
    end(place: string, name: string) {
      taps[`${place} ${name}`] = phone.inputs.filter(({ kind }) => kind === 'tap').map(({ target }) => target?.label)
      phone.reset()
    },
  })
  const specs = PLACES.flatMap((place) =>
    ['network.spec.ts', 'home.spec.md'].map((file) => [`${place}/${file}`, example(file)]),
  )
  project = createProject({
    ...Object.fromEntries(specs),
    'example.config.ts': example('vitest.config.ts'),
    'vitest.config.ts': `import example from './example.config.ts'
      export default { ...example, test: { setupFiles: ['scenes.ts'] } }`,
    'scenes.ts': `import { afterEach, beforeEach } from 'vitest'
      ${cues.client}
      const placeOf = (task) => task.file.name.split('/')[0]
      beforeEach(async ({ task }) => {
        await cue('begin', placeOf(task), task.name)
        // Until then, the last read of the screen would be used again.
        await new Promise((resolve) => setTimeout(resolve, 300))
      })
      afterEach(({ task }) => cue('end', placeOf(task), task.name))`,
  })
  run = await project.run([], env)
}, 300_000)

afterAll(async () => {
  cues?.stop()
  await phone.stop()
  project?.remove()
})

test.each(PLACES.flatMap((place) => TESTS.map((each) => ({ place, ...each }))))(
  'on the $place Settings app, $name',
  ({ place, name, taps: wanted }) => {
    const result = run.tests.find((each) => each.name === name && each.file.startsWith(place))
    expect([result?.state, result?.errors], run.output).toEqual(['passed', []])
    expect(taps[`${place} ${name}`]).toEqual(wanted)
  },
)

test('the example has no other test', () => {
  expect([run.exitCode, run.tests.length]).toEqual([0, TESTS.length * PLACES.length])
})
