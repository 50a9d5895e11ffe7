import { defineConfig } from 'vitest/config'
import { android } from 'vitest-android/plugin'
import { virtualPhone } from 'vitest-android/virtual'

// The demo replays its recordings. It calls a model only when asked to: with -u, or with DEMO_MODEL (such as relay).
const isRecording = process.argv.includes('-u') || process.argv.includes('--update')

export default defineConfig({
  plugins: [
    android({
      app: { package: 'com.example.shop', reset: 'clear' },
      devices: [virtualPhone()],
      model: process.env.DEMO_MODEL ?? (isRecording ? undefined : false),
    }),
  ],
  test: { dir: 'specs' },
})
