import { defineConfig } from 'vitest/config'
import { android } from 'vitest-android/plugin'

export default defineConfig({
  // The device is ANDROID_SERIAL, else the only one that is online. Every sentence is literal, so no model is needed.
  plugins: [android({ app: { package: 'com.android.settings' }, model: false })],
})
