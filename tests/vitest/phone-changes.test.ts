import { expect, onTestFinished, test } from 'vitest'
import { config, createProject } from '../support/inline.ts'

test("a test's change to the phone ends with it, red or green, and a beforeAll's with its suite", async () => {
  const project = createProject({
    'vitest.config.ts': config({ options: 'timeouts: { check: 200, dwell: 30 }' }),
    'phone.spec.ts': `
      import { beforeAll, describe, test } from 'vitest'
      import { assert, mobile } from 'vitest-android'
      const dark = (state) => assert("the phone's dark mode is " + state)
      describe('at night', () => {
        beforeAll(() => mobile.task("Turn the phone's dark mode on"))
        test('red', async () => {
          await mobile.task("Turn the phone's dark mode off")
          await dark('on')
        })
        describe('inside', () => test('still dark', () => dark('on')))
      })
      describe('at night', () => test('light again', () => dark('off')))`,
  })
  onTestFinished(() => project.remove())
  const run = await project.run()

  expect(
    run.tests.map(({ state }) => state),
    run.output,
  ).toEqual(['failed', 'passed', 'passed'])
  expect(run.output).toContain("the phone's dark mode is off")
})
