import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { buildReport } from '../../reporters/allure/build.ts'
import { config, createProject } from '../support/inline.ts'
import { withReportPage } from '../support/report-page.ts'
import { allureApi } from './project.ts'

const project = createProject({
  'vitest.config.ts': config({ options: 'timeouts: { check: 500, dwell: 100 }' }),
  'shop.spec.ts': `
    import { $, driver } from '@wdio/globals'
    import { description } from ${allureApi}
    import { expect, test } from 'vitest'
    import { assert, mobile } from 'vitest-android'
    test('false claim', async () => {
      await description('About *carts*')
      await mobile.task('Tap "Backpack"')
      await assert('"<b>Kayak</b>" is visible')
    })
    test('by hand', async () => {
      await assert('"Backpack" is visible', { timeout: 20_000 })
      await $('android.widget.EditText').setValue('hunter2')
      await driver.execute('mobile: isKeyboardShown')
      await driver.execute('mobile: isKeyboardShown')
      await driver.execute('mobile: nothing', {}).catch(() => {})
      expect(1).toBe(2)
    })
    test('green', () => mobile.task('Tap "Cart"', { assert: ['"Your cart is empty" is visible'] }))`,
})
let run
beforeAll(async () => {
  run = await project.run()
})
afterAll(() => project.remove())

const captionsOf = (name) => [...run.allureOf(name).descriptionHtml.matchAll(/alt="(.*?)"/g)].map(([, alt]) => alt)

test('a green test has a filmstrip, and one that its own code failed opens on its last screen', () => {
  expect(captionsOf('green')).toEqual(['Tap &quot;Cart&quot;', 'assert: &quot;Your cart is empty&quot; is visible'])
  expect(captionsOf('by hand')).toEqual(['Where it went wrong', expect.stringContaining('Backpack'), 'At the end'])
})

test("WebdriverIO's commands are steps, without their parts and their typed text", () => {
  expect(run.allureOf('by hand').steps.map(({ name, status }) => [name, status])).toEqual([
    ['assert: "Backpack" is visible [literal]', 'passed'],
    ['$("android.widget.EditText").setValue() [WebdriverIO]', 'passed'],
    ['driver.execute("mobile: isKeyboardShown") (2 times) [WebdriverIO]', 'passed'],
    ['driver.execute("mobile: nothing") [WebdriverIO]', 'broken'],
  ])
})

test('a red test shows the picture of its failure with no click, after its own description', async () => {
  const { root } = project
  const report = await buildReport({ resultsDirs: [join(root, 'allure-results')], outputDir: join(root, 'report') })
  await withReportPage(report, async (page) => {
    const leaf = page.getByTestId('tree-leaf').getByText('false claim')
    await leaf.click()
    const description = page.getByTestId('test-result-description-frame').contentFrame()
    const failure = description.getByAltText('Where it went wrong')
    expect(await failure.evaluate((image) => image.decode().then(() => image.naturalWidth))).toBeGreaterThan(400)
    expect(await description.locator('em').textContent()).toBe('carts')
    expect(await description.locator('figcaption').last().textContent()).toBe('assert: "<b>Kayak</b>" is visible')
  })
})
