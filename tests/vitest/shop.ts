/** Options that keep a run short. A spec that needs a fresh app asks for one with `FRESH`. */
export const QUICK = `
  app: { package: 'com.example.shop', reset: 'none' },
  timeouts: { check: 0, target: 300, dwell: 0 }`

/** The top of an inline spec, on one line so that it shifts no line numbers: imports, and sentences about the shop. */
export const SPEC = [
  `import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest'`,
  `import { assert, mobile, secret, verify } from 'vitest-android'`,
  `const FRESH = { meta: { androidReset: 'relaunch' } }`,
  `const PATIENT = { timeout: 20_000 }`,
  `const TRUE = '"Backpack" is visible'`,
  `const FALSE = '"Nothing like it" is visible'`,
  `const UNCLEAR = '"Fleece" is visible'`,
  `const FREE = 'the shop looks inviting'`,
  `const OPEN_CART = 'Tap "Cart"'`,
  `const IN_CART = '"Your cart is empty" is visible'`,
  `const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms))`,
].join('; ')

/** Waits until the shop is ready. */
export const START = `beforeAll(async () => { await assert(TRUE, PATIENT) })`

export function messagesOf(test) {
  return test.errors.map(({ message }) => message.split('\n')[0])
}

export function codesOf(test) {
  return test.errors.map(({ code, name }) => code ?? name)
}
