import { test } from 'vitest'
import { assert, mobile } from 'vitest-android'

test('the shop notices airplane mode', async () => {
  await mobile.task('Turn on airplane mode in the Settings app')
  await assert('airplane mode is on')
  await mobile.task('Launch "com.example.shop"')
  await assert('a banner says that the phone is offline')

  await mobile.task('Launch "com.android.settings", then turn "Airplane mode" off, then launch "com.example.shop"')
  await assert('"You are offline" is not visible')
})

test('the scanner is told when the camera is denied', async () => {
  await mobile.launch({ permissions: 'deny' })
  await mobile.task('Open the link "shop://permissions", then tap "Scan a barcode"')
  await assert('the camera permission is shown as denied')
})

test('the web contact form sends a message', async () => {
  await mobile.task('Under More, send the message "Where is my parcel?" as "Ada" with the contact form')
  await assert('the form confirms that the message was sent')
})

test('a store is picked on the map', async () => {
  await mobile.task('Under More, pick the Old Town store on the store map')
  await assert('the selected store is Old Town')
})
