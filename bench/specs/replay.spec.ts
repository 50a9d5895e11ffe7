import { $, driver, expect } from '@wdio/globals'
import { test } from 'vitest'
import { assert, mobile } from 'vitest-android'
import { FORMS, type Form, SCENARIOS, type Scenario, type Step } from './scenarios.ts'

async function bare({ selector, types, expects }: Step): Promise<void> {
  if (expects !== undefined) await expect($(selector)).toHaveText(expects)
  else if (types !== undefined) await $(selector).setValue(types)
  else await $(selector).click()
}

const PERFORM: Record<Form, (step: Step) => Promise<unknown>> = {
  // It waits for nothing and keeps its screenshots nowhere, which is as fast as such a script can be.
  async script(step) {
    await bare(step)
    await driver.takeScreenshot()
  },
  bare,
  literal: ({ literal, expects }) => (expects === undefined ? mobile.task(literal) : assert(literal)),
  free: ({ free, expects }) => (expects === undefined ? mobile.task(free) : assert(free)),
}

for (const [name, { start, steps }] of Object.entries<Scenario>(SCENARIOS)) {
  for (const form of FORMS) {
    test(`${name} ${form}`, async ({ task }) => {
      if (start) await mobile.task('Open the link "{start}"', { params: { start } })
      // After a command of the spec's own, no form can use a read that was made before the clock started.
      await driver.takeScreenshot()
      const began = performance.now()
      for (const step of steps) await PERFORM[form](step)
      task.meta.measured = { stepMs: (performance.now() - began) / steps.length }
    })
  }
}
