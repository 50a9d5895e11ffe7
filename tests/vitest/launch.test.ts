import { expect, onTestFinished, test } from 'vitest'
import { config, createProject } from '../support/inline.ts'

test('launch takes extras and clears data, a variant has its own recordings, and a red test keeps its video', async () => {
  const project = createProject({
    'vitest.config.ts': config({ options: `variant: 'de', video: true, timeouts: { check: 500, dwell: 100 }` }),
    'launch.spec.ts': `
      import { test } from 'vitest'
      import { assert, mobile } from 'vitest-android'
      test('green', async () => {
        await mobile.task('Tap "Backpack", then tap "Add to cart"')
        await mobile.launch({ clear: true, extras: { campaign: "it's $(spring)" } })
        await mobile.task('Tap "Cart"', { assert: ['"Your cart is empty" is visible'] })
        await mobile.task('Open the link "shop://diagnostics"')
        await assert('"campaign" shows "{value}"', { params: { value: "it's $(spring)" } })
      })
      test('red', () => assert('"Kayak" is visible'))`,
  })
  onTestFinished(() => project.remove())
  const run = await project.run()
  const attached = (name) => run.allureOf(name).attachments.map((attachment) => attachment.name)

  expect(
    run.tests.map(({ state }) => state),
    run.output,
  ).toEqual(['passed', 'failed'])
  expect(attached('red')).toContain('Screen recording')
  expect(attached('green')).not.toContain('Screen recording')
  expect(project.files().filter((path) => path.startsWith('__recordings__'))).toEqual([
    expect.stringMatching(/\.de\.yaml$/),
  ])
})
