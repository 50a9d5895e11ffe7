import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    root: import.meta.dirname,
    include: ['**/*.test.ts'],
    setupFiles: ['support/isolate.ts'],
    // End-to-end tests mostly wait for other processes, so more workers than cores pays.
    maxWorkers: 3,
    // These only end what hangs. A busy machine must never reach them.
    testTimeout: 240_000,
    hookTimeout: 240_000,
    expect: { poll: { timeout: 30_000 } },
  },
})
