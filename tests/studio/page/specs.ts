import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { withStudiosPhone } from '../../../src/host/standalone/daemon.ts'
import { runSpec } from '../../../src/host/standalone/run-spec.ts'
import { jestConfig, jestProject } from '../../jest/project.ts'
import { last, passes, tap } from '../../support/brain.ts'
import { SHOP, soon } from './rig.ts'
import { OPENS_ACCOUNT } from './steps.ts'

const TOUR = `# Tour

## Two pages

- Go to my account
- Open the orders
  - assert: "Order history" is visible

## Wrong

- assert: "Nowhere" is visible within 1 second
`
const UNDER_JEST = `const { assert, mobile } = require('vitest-android')
describe('The shop', () => {
  test('opens', () => assert('"Backpack" is visible').then(() => {}))
  test('pauses', async () => await mobile.pause().catch(() => {}))
})
`
const opensOrders = (label) => ({
  act: [last(tap('Orders'))],
  review: passes([label], [{ is: 'visible', label }]),
})

export function specs(rig) {
  const { phone, project } = rig
  const result = () => rig.page.getByRole('status', { name: 'Result' }).textContent()
  const card = (name) => rig.page.getByRole('article', { name })
  const open = async (file) => {
    await rig.ui.show('Specs')
    await rig.ui.option('Specs', file).click()
    // Until then the buttons are those of the spec that was open before.
    await rig.page.getByRole('heading', { name: file }).waitFor()
  }

  test('are stepped through with the real runner, whose verdict is shown', async () => {
    const { ui } = rig
    project.write({ 'specs/tour.spec.md': TOUR, 'unit.test.ts': '' })
    rig.answerWith({
      act: [...OPENS_ACCOUNT.act, ...opensOrders('Order history').act],
      review: [OPENS_ACCOUNT.review, opensOrders('Order history').review],
    })
    await open('tour.spec.md')
    expect(await ui.option('Specs', 'unit.test.ts').count()).toBe(0)
    await ui.button('Step through').click()
    const waiting = card('Tour > Two pages').locator('[aria-current=step]')
    await waiting.getByText('Go to my account').waitFor()
    expect(phone.screen).toBe(`${SHOP}/catalogue`)
    await ui.button('Next step').click()
    await waiting.getByText('Open the orders').waitFor()
    expect(phone.screen).toBe(`${SHOP}/account`)
    expect(await rig.call('try', { kind: 'assert', sentence: '"Newsletter" is visible', keep: false })).toEqual({
      result: true,
    })
    await ui.button('Resume').click()
    await soon(result).toContain('Not passed: 1 of 2')
    await soon(() => card('Tour > Wrong').textContent()).toMatch(/Expected.*Nowhere/)
  })

  test('have one step recorded again, and the others left as they are', async () => {
    const { ui } = rig
    const file = 'specs/__recordings__/tour.spec.md.yaml'
    const entries = () =>
      project
        .read(file)
        .split(/(?=- task: )/)
        .slice(1)
    const [first, second] = entries()
    rig.answerWith(opensOrders('No orders yet'))
    await open('tour.spec.md')
    await ui.button('Record this step again', card('Tour > Two pages')).nth(1).click()
    await soon(result).toContain('1 test passed')
    expect(rig.model.requests.map(({ purpose }) => purpose)).toEqual(['plan', 'act', 'review'])
    const effect = /is: visible.*No orders yet/
    expect(second).not.toMatch(effect)
    expect(entries()).toEqual([first, expect.stringMatching(effect)])
  })

  test('run under Jest too, and in CI a pause fails its test even when it is caught', async () => {
    const other = jestProject({ 'jest.config.js': jestConfig(), 'shop.test.js': UNDER_JEST })
    onTestFinished(other.remove)
    const signal = AbortSignal.timeout(200_000)
    const task = { title: 'Jest', progress: '', instruct() {}, stop() {} }
    const [file, configFile] = ['shop.test.js', 'jest.config.js'].map((name) => join(other.root, name))
    const person = { beforeStep: async () => false, pause: async () => {} }
    const { result } = await withStudiosPhone(project.root, { wanted: {}, from: 'a test', task, signal }, (lease) =>
      runSpec({ root: other.root, file, configFile, lease, signal, env: { CI: 'true' }, debugger: person }),
    )
    expect(result, result.output).toMatchObject({
      passed: false,
      tests: [
        { name: 'The shop > opens', status: 'passed', steps: [{ record: { outcome: 'passed' } }] },
        { name: 'The shop > pauses', status: 'failed', errors: [expect.stringContaining('this is CI')] },
      ],
    })
  })

  test('leave traces that open on the failure', async () => {
    const { ui, page } = rig
    await ui.show('Traces')
    await ui.option('Traces', 'Tour > Wrong').click()
    const detail = page.getByRole('region', { name: 'Step', exact: true })
    await soon(() => detail.textContent()).toMatch(/Expected.*Nowhere/)
    await soon(() => detail.getByAltText('Judged screen').evaluate((image) => image.naturalWidth)).toBeGreaterThan(0)
    await ui.button('Logcat').click()
    await soon(() => page.getByRole('region', { name: 'Logcat' }).textContent()).toContain(SHOP)

    await ui.option('Traces', 'Tour > Two pages').click()
    await ui.option('Steps of the trace', 'Tap "Orders"').click()
    const sourcesOf = (images) => images.evaluateAll((all) => all.map((one) => one.getAttribute('src')))
    const film = page.getByRole('listbox', { name: 'Filmstrip' }).locator('img')
    // The step that was selected before has such screens too, so both are read until they agree.
    await soon(async () => {
      const [frames, screens] = await Promise.all([film, detail.getByAltText(/^(Before|After)$/)].map(sourcesOf))
      return screens.map((source) => frames.indexOf(source))
    }).toEqual([1, 2])
    await ui.button('Model calls').click()
    await page
      .getByRole('region', { name: 'Model calls' })
      .getByText(/^review/)
      .click()
    await page.getByText(/Scripted: passed/).waitFor()
  })
}
