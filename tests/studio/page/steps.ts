import { mkdtempSync, readdirSync, rmSync, symlinkSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { hang } from '../../../fixtures/scripted-model.ts'
import { last, passes, tap } from '../../support/brain.ts'
import { SHOP, soon } from './rig.ts'

export const PASSWORD = 'correct-horse-42'
export const OPENS_ACCOUNT = {
  plan: { plan: '- [ ] Find the account page' },
  act: [last(tap('Account'))],
  review: passes(['Your account'], [{ is: 'visible', label: 'Your account' }]),
}

export function steps(rig) {
  const { phone, project } = rig

  test('a sentence that fails says why, and is no step', async () => {
    const { ui } = rig
    await rig.restart()
    await ui.try('#count shows "3 products" within 1 second')
    await soon(() => ui.latest.textContent()).toMatch(/Expected.*3 products.*Seen.*28 products/)
    await soon(() => ui.box.inputValue()).toBe('#count shows "3 products" within 1 second')
    expect(await ui.steps()).toEqual([])
    await ui.try('Tap {nothing}')
    await rig.page.getByRole('alert').getByText('{nothing} has no value yet').waitFor()
  })

  test('a free sentence shows its plan as it comes, takes an instruction, and can be stopped', async () => {
    const { ui, page } = rig
    const { promise: instructed, resolve } = withResolvers()
    const afterInstruction = async (request) => instructed.then(() => tap('Orders')(request))
    rig.answerWith({ plan: { plan: '- [ ] Look <i>around</i>' }, act: [afterInstruction, () => hang()] })
    const tried = ui.try('Have a look around')
    await ui.latest.getByRole('list', { name: 'Plan' }).getByText('Look <i>around</i>').waitFor()
    await soon(() => rig.model.requests.length).toBe(2)
    const sent = page.waitForResponse(/api\/instruct$/)
    await page.getByRole('textbox', { name: 'Instruction' }).pressSequentially('Skip the cart\n')
    await sent.then(resolve)
    await ui.latest.getByText('Tap "Orders"').waitFor()
    await soon(() => rig.model.requests[2]?.text).toContain('Skip the cart')
    await ui.button('Stop').click()
    expect(await tried).toEqual({ result: false })
    await ui.latest.getByRole('img', { name: 'stopped' }).waitFor()
  })

  test('can be edited, reordered, removed and run again', async () => {
    const { ui, page } = rig
    for (const sentence of ['"Your account" is visible', 'Tap "Cart"', 'Press home']) {
      await rig.call('addStep', { kind: 'task', sentence })
    }
    await ui.button('Remove', ui.rows.nth(2)).click()
    await soon(() => ui.steps()).toHaveLength(2)
    await ui.button('Tap "Cart"', ui.rows).click()
    await page.getByRole('textbox', { name: 'Step' }).fill('Tap "Account"')
    await page.keyboard.press('Enter')
    await soon(() => ui.steps()).toEqual(['assert "Your account" is visible', 'Tap "Account"'])
    await ui.save({ name: 'Out of order' })
    await page.getByRole('alert').getByText('Nothing was saved').waitFor()
    await ui.rows.first().getByRole('img', { name: 'failed' }).waitFor()
    expect(project.exists('specs')).toBe(false)

    const inOrder = ['Tap "Account"', 'assert "Your account" is visible']
    await ui.button('Move', ui.rows.nth(1)).press('ArrowUp')
    await soon(() => ui.steps()).toEqual(inOrder)
    // The handle has kept the focus.
    await page.keyboard.press('ArrowDown')
    await soon(() => ui.steps()).toEqual(inOrder.toReversed())
    await page.keyboard.press('ArrowUp')
    await soon(() => ui.steps()).toEqual(inOrder)
    await ui.button('Run all').click()
    await soon(() => ui.rows.getByRole('img', { name: 'passed' }).count()).toBe(2)
    await ui.button('Undo').click()
    await soon(() => ui.steps()).toEqual(inOrder.toReversed())

    await ui.button('Move', ui.rows.nth(1)).hover()
    await page.mouse.down()
    const top = await ui.button('Move', ui.rows.first()).boundingBox()
    await soon(async () => {
      await page.mouse.move(top.x + top.width / 2, top.y + top.height / 2, { steps: 3 })
      // The other row makes way once the page knows where the step would land.
      return ui.rows.first().evaluate((row) => Number.parseFloat(row.style.translate.split(' ')[1]))
    }).toBeGreaterThan(0)
    await page.mouse.up()
    await soon(() => ui.steps()).toEqual(inOrder)
  })

  test('are saved in TypeScript with their recording, and a password as a secret', async () => {
    const { ui, page } = rig
    await rig.restart()
    rig.answerWith(OPENS_ACCOUNT)
    expect(await ui.try('Open my account')).toEqual({ result: true })
    await ui.try('Tap "Sign in", then type "ada@example.com" into "Email"')
    await ui.tap('Password')
    const field = page.getByLabel('Type into Password')
    await soon(() => field.getAttribute('type')).toBe('password')
    await field.fill(PASSWORD)
    await field.press('Enter')
    await soon(() => ui.steps()).toContain('Type {password} into "Password"')
    await ui.try('Press enter')
    await ui.try('"Hello, Ada" is visible')
    await soon(() => ui.steps()).toContain('assert "Hello, Ada" is visible')
    await ui.save({ name: 'Signing in', format: 'TypeScript' })
    await page.getByRole('status', { name: 'Saved' }).getByText('Set APP_PASSWORD').waitFor()

    expect(project.read('specs/signing-in.spec.ts')).toMatchInlineSnapshot(`
      "import { test } from 'vitest'
      import { assert, mobile, secret } from 'vitest-android'

      test('Signing in', async () => {
        const params = { password: secret(process.env.APP_PASSWORD) }
        await mobile.launch({ clear: true })
        await mobile.task('Open my account')
        await mobile.task('Tap "Sign in", then type "ada@example.com" into "Email"')
        await mobile.task('Type {password} into "Password"', { params })
        await mobile.task('Press enter')
        await assert('"Hello, Ada" is visible')
      })
      "
    `)
    expect(project.read('specs/__recordings__/signing-in.spec.ts.yaml')).toContain('task: Open my account')
    // Saving replayed what the try had learned.
    expect(rig.model.requests.map(({ purpose }) => purpose)).toEqual(['plan', 'act', 'review'])
    expect([await page.content(), ...project.files().map(project.read)].join()).not.toContain(PASSWORD)
  })

  test('keep no password that a sentence spells out', async () => {
    const { ui } = rig
    await rig.restart()
    await ui.try('Open the link "shop://sign-in", then type "second-try-77" into "Password"')
    await ui.element('Password').waitFor()
    await ui.try('Type "42" into "Password", then type "ada" into "Email"')
    await soon(() => ui.steps()).toEqual([
      'Open the link "shop://sign-in", then type {password2} into "Password"',
      'Type {password3} into "Password", then type "ada" into "Email"',
    ])
    expect(phone.app(SHOP).fields).toEqual({ email: 'ada', password: '42' })
    expect(project.files().map(project.read).join()).not.toContain('second-try-77')
  })

  test('are saved only inside the project, and over a spec only when asked', async () => {
    const { ui, page } = rig
    const outside = mkdtempSync(join(tmpdir(), 'vitest-android-outside-'))
    symlinkSync(outside, join(project.root, 'linked'))
    onTestFinished(() => [join(project.root, 'linked'), outside].forEach((path) => rmSync(path, { recursive: true })))
    project.write({ 'specs/cart.spec.md': '# Mine\n' })
    await rig.call('addStep', { kind: 'task', sentence: 'Tap "Cart"' })
    await rig.call('addStep', { kind: 'assert', sentence: '"Your cart is empty" is visible' })
    for (const file of ['../out.spec.md', join(outside, 'out.spec.md'), 'linked/new/out.spec.md']) {
      const { error } = await rig.call('save', { name: 'Out', file, overwrite: true })
      expect(error).toContain("not among the project's own files")
    }
    expect(readdirSync(outside)).toEqual([])

    await soon(() => ui.steps()).toHaveLength(2)
    await ui.save({ name: 'Cart' })
    await page.getByRole('alert').getByText('specs/cart.spec.md exists').waitFor()
    expect(project.read('specs/cart.spec.md')).toBe('# Mine\n')
    await ui.button('Replace it').click()
    await page.getByRole('status', { name: 'Saved' }).waitFor()
    expect(project.read('specs/cart.spec.md')).toBe(
      '---\nreset: clear\n---\n\n# Cart\n\n- Tap "Cart"\n  - assert: "Your cart is empty" is visible\n',
    )
  })
}

function withResolvers() {
  let resolve
  return { promise: new Promise((given) => (resolve = given)), resolve }
}
