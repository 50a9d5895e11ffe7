import { driver } from '@wdio/globals'
import { beforeEach, test } from 'vitest'
import { assert, mobile } from 'vitest-android'

beforeEach(({ skip }) => {
  const { platformVersion } = driver.capabilities as { platformVersion?: string }
  skip(Number.parseInt(platformVersion ?? '') < 12, 'The Internet and SIMs rows came with Android 12')
})

test('airplane mode cuts the internet off', async () => {
  await mobile.task('Tap "Network & internet", then turn "Airplane mode" on')
  // Soft, so that the emulator gets its network back whatever the verdict.
  await assert.soft('"Internet" shows "Airplane mode is on"')
  await assert.soft('"SIMs" is disabled')

  await mobile.task('Turn "Airplane mode" off')
  await assert('"SIMs" is enabled within 20 seconds')
})

test('Wi-Fi finds the network of the emulator', async () => {
  await mobile.task('Tap "Network & internet", then tap "Internet", then turn "Wi-Fi" on')
  await assert('"Wi-Fi" is on')
  await assert('"AndroidWifi" is visible within 20 seconds')
})
