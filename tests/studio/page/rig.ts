// One Studio, one phone and one page serve every test of the page. A second phone is opened only when it is chosen.
import { join } from 'node:path'
import { afterAll, afterEach, beforeAll, beforeEach, expect } from 'vitest'
import { virtualPhone } from '../../../fixtures/index.ts'
import { startScriptedModel } from '../../../fixtures/scripted-model.ts'
import { startStudio } from '../../../src/studio/start.ts'
import { newcomersProject } from '../../cli/command.ts'
import { brain } from '../../support/brain.ts'
import { config } from '../../support/inline.ts'
import { launchBrowser, StudioPage } from '../browser.ts'

export const SHOP = 'com.example.shop'
const TIMEOUTS = { check: 1500, target: 4000, dwell: 100 }

export const soon = (read) => expect.poll(read, { timeout: 120_000 })

/** The work that Studio's phones are doing or waiting to do, by the first state that a page would be sent. */
async function queuesAt(url) {
  let text = ''
  for await (const chunk of (await fetch(`${url}events`)).body.pipeThrough(new TextDecoderStream())) {
    const [, state] = /^data: (.*)\n/m.exec((text += chunk)) ?? []
    if (state) return JSON.parse(state).devices.flatMap(({ queue }) => queue)
  }
  throw new Error('Studio sent no state.')
}

export function useStudio() {
  const phone = virtualPhone({ transition: 40 })
  const otherPhone = virtualPhone({ transition: 40 })
  const project = newcomersProject({
    'package.json': '{ "type": "module" }',
    'flows/launch.yaml': `appId: ${SHOP}\n---\n- launchApp\n`,
  })
  const complaints = []
  let studio, browser, plugged

  const rig = {
    phone,
    otherPhone,
    project,
    /** Calls the server as the page does. */
    call: async (name, input = {}) =>
      (await fetch(`${rig.url}api/${name}`, { method: 'POST', body: JSON.stringify(input) })).json(),
    answerWith(answers) {
      rig.model.requests.length = 0
      rig.model.answerWith(brain(answers))
    },
    taps: () => phone.inputs.filter(({ kind }) => kind === 'tap').map(({ target }) => target?.label),
  }

  beforeAll(async () => {
    rig.model = await startScriptedModel(brain({}))
    plugged = await phone.start()
    // The project's own runs reach this very phone, so that they and Studio must take turns.
    const { serial, env } = plugged
    const devices = `devices: [{ start: async () => ({ ...${JSON.stringify({ serial, env })}, stop: async () => {} }) }]`
    project.write({
      'vitest.config.ts': config({ options: `${devices}, maestro: 'flows', timeouts: ${JSON.stringify(TIMEOUTS)}` }),
    })
    Object.assign(process.env, rig.model.env.anthropic)
    const configFile = () => join(project.root, 'vitest.config.ts')
    studio = await startStudio(
      {
        app: { package: SHOP, reset: 'clear' },
        devices: [phone, otherPhone].map((one) => ({ start: () => one.start() })),
        maestro: 'flows',
        timeouts: TIMEOUTS,
      },
      { project: { root: project.root, runner: 'vitest', isDemo: false, configFile, addConfig: () => [] } },
    )
    browser = await launchBrowser()
    rig.url = studio.url
    rig.ui = await StudioPage.open(browser, studio.url)
    rig.page = rig.ui.page
    rig.page.on('pageerror', ({ message }) => complaints.push(message))
    rig.page.on('request', (request) => request.url().startsWith(studio.url) || complaints.push(request.url()))
    await rig.ui.element('Backpack').waitFor()
  })
  beforeEach(async () => {
    const { ui, page } = rig
    // A test may end once the phone shows its last action, which becomes a step only afterwards.
    await soon(() => queuesAt(rig.url)).toEqual([])
    await page.goto(rig.url)
    await ui.box.waitFor()
    if (await ui.button('Remove all steps').isEnabled()) await ui.button('Remove all steps').click()
    await soon(() => ui.steps()).toEqual([])
    rig.answerWith({})
  })
  afterEach(() => {
    expect(complaints.splice(0)).toEqual([])
  })
  afterAll(async () => {
    await browser?.close()
    await studio?.close()
    await Promise.all([plugged?.stop(), rig.model?.stop()])
    project.remove()
  })

  /** Starts the shop with no data, and waits until the page shows it. */
  rig.restart = async () => {
    // Frames come late, but in order. So after this one, the shop is not that from before the restart.
    phone.showDialog({ title: 'About to restart', buttons: [{ label: 'OK' }] })
    await rig.ui.element('About to restart').waitFor()
    expect(await rig.call('restartApp')).toEqual({})
    await rig.ui.element('28 products').waitFor()
  }
  return rig
}
