import { resolve } from 'node:path'
import { defineConfig } from 'vitest/config'
import { android } from 'vitest-android/plugin'
import { virtualPhone } from 'vitest-android/virtual'

const root = resolve(import.meta.dirname, '../..')

/** The demo's own specs and recordings, with no model, on a shop that has a bug. */
function shopWith(bug: string, include: string[]) {
  const plugin = android({
    app: { package: 'com.example.shop', reset: 'clear' },
    devices: [virtualPhone({ bugs: [bug] })],
    recordings: 'frozen',
    onUnchecked: 'skip',
    timeouts: { check: 2000, target: 4000 },
  })
  return { plugins: [plugin], test: { name: bug, root, include } }
}

export default defineConfig({
  test: {
    root,
    projects: [
      shopWith('wrong-total', ['specs/cart.spec.ts', 'examples/bugs/*.spec.ts']),
      shopWith('dead-add-to-cart', ['specs/cart.spec.ts']),
    ],
  },
})
