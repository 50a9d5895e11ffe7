import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import { expect, onTestFinished, test } from 'vitest'
import { hang } from '../../../fixtures/scripted-model.ts'
import { withStudiosPhone } from '../../../src/host/standalone/daemon.ts'
import { bin } from '../../cli/command.ts'
import { StudioPage } from '../browser.ts'
import { SHOP, soon } from './rig.ts'
import { PASSWORD } from './steps.ts'

const PAUSING = `import { test } from 'vitest'
import { assert, mobile } from 'vitest-android'

test('waits for a person', async () => {
  await mobile.task("Set the phone's font size to 110%")
  await mobile.pause()
  await assert('"Your cart is empty" is visible')
})
`

export function sharing(rig) {
  const { phone, project } = rig
  const sessions = () => phone.requests.filter((request) => request === 'POST /session').length

  test('queues the tasks of `run` and MCP on its own session, and can stop one', async () => {
    const { ui, page } = rig
    const before = sessions()
    const client = new Client({ name: 'test', version: '1' })
    onTestFinished(() => client.close())
    const call = async (name, input) => JSON.parse((await client.callTool({ name, arguments: input })).content[0].text)
    rig.answerWith({ plan: () => hang() })
    const first = project.cli(['run', 'Think it over', '--json'])
    await client.connect(new StdioClientTransport({ command: process.execPath, args: [bin, 'mcp'], cwd: project.root }))
    await soon(() => rig.model.requests.length).toBe(1)
    const { trace_id } = await call('mobile_run_task', { task_desc: 'Tap "Account"' })
    expect(await call('mobile_get_device_state', { view_type: 'hierarchy' })).toMatchObject({ package: SHOP })

    await ui.show('Devices')
    const queue = page.getByRole('list', { name: 'Queue' }).getByRole('listitem')
    await soon(() => queue.allTextContents()).toEqual([
      expect.stringMatching(/Think it over.*vitest-android run/),
      expect.stringMatching(/Tap "Account".*MCP.*Waiting/),
    ])
    await ui.button('Stop', queue.first()).click()
    expect(JSON.parse((await first).stdout).status).toBe('cancelled')
    const { status } = await call('mobile_manage_task', { action: 'status', trace_id, wait_seconds: 50 })
    expect([status, phone.screen, sessions()]).toEqual(['completed', `${SHOP}/account`, before])
    expect(before).toBeGreaterThan(0)

    await ui.show('Traces')
    await ui.option('Traces', 'Command line').getByText('Think it over').waitFor()
    await ui.option('Traces', 'MCP').click()
    await page.getByAltText('After').waitFor()
  })

  test('lends no phone to a task that wants another', async () => {
    const lent = (wanted) =>
      withStudiosPhone(
        project.root,
        { wanted, from: 'a test', signal: AbortSignal.timeout(30_000) },
        async () => 'lent',
      )
    expect([await lent({}), await lent({ origin: 'VirtualPhone' }), await lent({ serials: ['other'] })]).toEqual([
      { result: 'lent' },
      undefined,
      undefined,
    ])
  })

  test('gives its phone up to Vitest, where the saved specs pass with no model and a test can pause', async () => {
    const { page } = rig
    project.write({ 'specs/pausing.spec.ts': PAUSING })
    const env = { ANTHROPIC_API_KEY: '', ANTHROPIC_BASE_URL: '', APP_PASSWORD: PASSWORD }
    const vitest = project.start(['run', 'signing-in', 'cart', 'pausing'], env)
    onTestFinished(() => void vitest.child.kill())
    await page.getByText(/vitest in .* has the phone/).waitFor()

    await soon(vitest.output).toMatch(/Studio is at http\S+\s/)
    const paused = await StudioPage.open(page.context().browser(), /Studio is at (\S+)/.exec(vitest.output())[1])
    await paused.page.getByText('specs/pausing.spec.ts:6').waitFor()
    await paused.tap('Cart')
    await soon(() => paused.steps()).toEqual(['Tap "Cart"'])
    expect(phone.settings.get('system/font_scale')).toBe('1.1')
    await paused.button('Resume the test').click()
    await paused.page.getByText('The test has gone on').waitFor()
    await paused.page.close()

    const { exitCode, tests, output } = await vitest.done
    expect([exitCode, tests.map(({ state }) => state)], output).toEqual([0, ['passed', 'passed', 'passed']])
    expect(rig.model.requests).toEqual([])
    await page.getByRole('application').waitFor()
  })

  test('says what to do when the phone is gone, and goes on when it is back', async () => {
    const { ui, page } = rig
    await phone.goOffline()
    await page.getByRole('heading', { name: 'No phone' }).waitFor()
    await soon(() => page.getByRole('region', { name: 'Phone' }).textContent()).toMatch(
      /offline.*plug it in again|not connected/,
    )
    await phone.comeOnline()
    await page.getByRole('application').waitFor()
    expect(await ui.try('Restart the app')).toEqual({ result: true })
  })
}
