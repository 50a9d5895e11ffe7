import { expect, test } from 'vitest'
import { SHOP, soon } from './rig.ts'

export function liveScreen(rig) {
  const { phone } = rig

  test('takes taps, swipes and typing, and each becomes a step', async () => {
    const { ui, page } = rig
    await rig.restart()
    const [x, y] = await ui.placeOf('Notebook')
    await page.mouse.move(x, y)
    await page.mouse.down()
    await page.mouse.move(x, y - 150, { steps: 3 })
    await page.mouse.up()
    await soon(() => ui.steps()).toEqual(['Scroll down'])
    await ui.element('Backpack').waitFor({ state: 'detached' })

    await ui.tap('Search products')
    await page.getByLabel('Type into Search products').pressSequentially('tent\n')
    await ui.element('1 product').waitFor()
    const hide = ui.button('Hide the keyboard', page.getByRole('region', { name: 'Phone' }))
    await hide.click()
    await soon(() => hide.isDisabled()).toBe(true)
    await ui.tap('Account')
    await ui.tap('#newsletter')
    await soon(() => ui.steps()).toEqual([
      'Scroll down',
      'Type "tent" into "Search products"',
      'Hide the keyboard',
      'Tap "Account"',
      'Turn "Newsletter" on',
    ])
    expect(phone.shop.preferences.newsletter).toBe(true)
  })

  test('follows the phone, outlines what is pointed at, and offers sentences that work', async () => {
    const { ui, page } = rig
    await rig.restart()
    const picture = page.getByRole('application').locator('img')
    const before = await picture.getAttribute('src')
    phone.shop.cart.push({ product: 'Backpack', quantity: 1 }, { product: 'Notebook', quantity: 1 })
    phone.launch(SHOP, 'cart')
    const place = await ui.placeOf('Remove')
    // The picture and the elements are read apart, so either may come first.
    await soon(() => picture.getAttribute('src')).not.toBe(before)

    const taps = rig.taps().length
    await ui.button('Pick').click()
    await page.mouse.click(...place)
    await ui.button('"Remove" next to "Backpack" is visible').click()
    await soon(() => ui.steps()).toHaveLength(1)
    expect(rig.taps()).toHaveLength(taps)
    await ui.button('Tap "Remove" next to "Backpack"').click()
    await soon(() => phone.shop.cart.map(({ product }) => product)).toEqual(['Notebook'])
  })

  test('shows markup on a screen as text', async () => {
    const { ui, page } = rig
    const title = '<img src=x onerror="document.title=1">'
    phone.showDialog({ title, buttons: [{ label: '<b>{OK}</b>' }] })
    await ui.element(title).waitFor()
    await ui.tap('<b>{OK}</b>')
    await soon(() => ui.steps()).toEqual(['Tap "<b>{{OK}}</b>"'])
    expect([await page.locator('main b, img[src=x]').count(), rig.taps().at(-1)]).toEqual([0, '<b>{OK}</b>'])
  })

  test('works by keyboard alone, with completion of the grammar and the labels', async () => {
    const { ui, page } = rig
    await rig.restart()
    await ui.element('Water Bottle').waitFor()
    const offered = (text) => page.getByRole('listbox', { name: 'Completions' }).getByText(text).first().waitFor()
    await page.keyboard.press('/')
    await page.keyboard.type('Double t')
    await offered('Double tap')
    await page.keyboard.press('Tab')
    await page.keyboard.type('bottl')
    await offered('Water Bottle')
    await page.keyboard.press('ArrowDown')
    await page.keyboard.press('Enter')
    await soon(() => ui.box.inputValue()).toBe('Double tap "Water Bottle" ')
    await ui.box.fill('"Bike Light" is vi')
    await page.keyboard.press('Tab')
    await page.keyboard.press('Enter')
    await soon(() => ui.steps()).toEqual(['assert "Bike Light" is visible'])

    await page.getByRole('searchbox', { name: 'Find an element' }).fill('Notebook')
    await page.keyboard.press('Tab')
    await page.keyboard.press('ArrowDown')
    await ui.button('Tap "Notebook"').press('Enter')
    await soon(() => phone.screen).toBe(`${SHOP}/product`)
  })

  test('has a light and a dark theme, and fits 1024 px', async () => {
    const { ui, page } = rig
    const brightness = () =>
      page.evaluate('Number(/\\d+/.exec(getComputedStyle(document.documentElement).backgroundColor)[0])')
    expect(await brightness()).toBeGreaterThan(200)
    await page.emulateMedia({ colorScheme: 'dark' })
    await soon(brightness).toBeLessThan(50)
    await ui.button('Use the light theme').click()
    await soon(brightness).toBeGreaterThan(200)
    for (const view of ['Specs', 'Traces', 'Devices', 'Build']) {
      await ui.show(view)
      expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(1024)
    }
  })
}
