import { writeFile } from 'node:fs/promises'
import { $, driver } from '@wdio/globals'
import { test } from 'vitest'
import { assert, mobile } from 'vitest-android'
import { type Frame, SAME_TASK } from './scenarios.ts'

test('a task and a check', async () => {
  await mobile.task(SAME_TASK.goal)
  await assert(SAME_TASK.check.free)
})

test('a longer task', async () => {
  await mobile.task(
    'Put two backpacks in the cart, take them out, visit the account page, and end in the order history',
  )
})

test('the screens of the first task', async () => {
  const frames: Frame[] = []
  for (const { selector } of SAME_TASK.steps) {
    const element = await $(selector).getElement()
    frames.push({ png: await driver.takeScreenshot(), target: await driver.getElementRect(element.elementId) })
    await element.click()
  }
  frames.push({ png: await driver.takeScreenshot() })
  await writeFile(new URL('frames.json', import.meta.url), JSON.stringify(frames))
})
