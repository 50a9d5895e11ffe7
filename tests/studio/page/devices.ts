import { expect, test } from 'vitest'
import { withStudiosPhone } from '../../../src/host/standalone/daemon.ts'
import { SHOP, soon } from './rig.ts'

export function twoDevices(rig) {
  const { phone, otherPhone, project } = rig
  const picker = () => rig.page.getByRole('combobox', { name: 'Device' })
  const show = async (index) => {
    const [serial] = await picker().selectOption({ index })
    await soon(() => picker().inputValue()).toBe(serial)
    return serial
  }

  test('each have their own screen and their own try, and a Maestro flow that waits shows its phone', async () => {
    const { ui, page } = rig
    await rig.restart()
    const waiting = ui.try('"Nowhere" is visible within 100 seconds')
    await ui.latest.getByText('Nowhere').waitFor()

    await show(1)
    await ui.element('Backpack').waitFor()
    await soon(() => ui.latest.count()).toBe(0)
    await ui.tap('Cart')
    await soon(() => ui.steps()).toEqual(['Tap "Cart"'])
    expect([phone.screen, otherPhone.screen]).toEqual([`${SHOP}/catalogue`, `${SHOP}/cart`])

    const first = await show(0)
    await ui.latest.getByText('Nowhere').waitFor()
    await ui.button('Stop').click()
    expect(await waiting).toEqual({ result: false })

    project.write({
      'flows/account.yaml': `appId: ${SHOP}\nname: A flow\n---\n- assertVisible: Backpack\n- tapOn: Account\n`,
    })
    await ui.show('Specs')
    await ui.option('Specs', 'account.yaml').click()
    await page.getByRole('article', { name: 'A flow' }).waitFor()
    await ui.button('Step through').click()
    await ui.button('Resume').waitFor()
    await show(1)
    await ui.button('Next step').click()
    await soon(() => picker().inputValue()).toBe(first)
    await ui.button('Resume').click()
    await page.getByText('1 test passed').waitFor()
    expect([phone.screen, otherPhone.screen]).toEqual([`${SHOP}/account`, `${SHOP}/cart`])
  })

  test('lend a task the one that is shown, if it may use that one', async () => {
    const lent = async (serials) => {
      const request = { wanted: { serials }, from: 'a test', signal: AbortSignal.timeout(60_000) }
      return (await withStudiosPhone(project.root, request, async ({ device }) => device.serial)).result
    }
    const [first, second] = [await show(0), await show(1)]
    expect([await lent(), await lent([first, second]), await lent([first])]).toEqual([second, second, first])
  })
}
