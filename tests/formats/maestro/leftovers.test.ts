// What a run leaves behind when its last test loses Appium, with a secret on the screen and the phone changed.
import { afterAll, beforeAll, expect, test } from 'vitest'
import { startCues } from '../../../bench/soak/cues.ts'
import { appiumsOf } from '../../../bench/soak/locks.ts'
import { virtualPhone } from '../../../fixtures/index.ts'
import { config, createProject } from '../../support/inline.ts'
import { flowOf } from './support.ts'

const TOKEN = 'tok-7f3a9c1e'
const FLOW = flowOf(`- launchApp
- evalScript: \${console.log('Using', TOKEN, 'as', USER)}
- tapOn: Search products
- inputText: \${TOKEN}
- setDarkMode: enabled
- evalScript: "\${http.post(CUES, { body: JSON.stringify(['strike']) })}"
- assertTrue: \${TOKEN === ''}`)

const phone = virtualPhone({ transition: 0, instantGestures: true })
let cues, project, run, wasDark

beforeAll(async () => {
  const { serial, env } = await phone.start()
  cues = await startCues({
    strike() {
      wasDark = phone.state.darkMode
      process.kill(appiumsOf(vitest.child.pid)[0], 'SIGKILL')
    },
  })
  const variables = `{ TOKEN: secret(process.env.TOKEN), USER: 'ada', CUES: '${cues.url}' }`
  project = createProject({
    'vitest.config.ts': config({
      head: `import { secret } from 'vitest-android'`,
      options: `devices: ['${serial}'], maestro: { flows: 'flows', env: ${variables} }`,
    }),
    'flows/search.yaml': FLOW,
  })
  const vitest = project.start(['run'], { ...env, TOKEN })
  run = await vitest.done
}, 240_000)

afterAll(async () => {
  cues?.stop()
  await phone.stop()
  project?.remove()
})

test('a secret in maestro.env is typed, and is written nowhere', () => {
  expect(phone.inputs.map(({ text }) => text).join(''), run.output).toBe(TOKEN)
  expect(run.output).toContain('Using ‹secret 1› as ada')
  expect(run.output).not.toContain(TOKEN)
  expect(project.files().filter((file) => project.read(file).includes(TOKEN))).toEqual([])
})

test('the phone is put back through a new session', () => {
  expect([run.test('search').state, wasDark, phone.state.darkMode], run.output).toEqual(['failed', true, false])
})
