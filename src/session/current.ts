import { AsyncLocalStorage } from 'node:async_hooks'
import type { PhoneFile } from './phone-file.ts'
import type { Session } from './session.ts'

/**
 * Who the running code belongs to. The runner's own current test will not do: after a time-out, it hands the body that
 * is still running the next test.
 */
export const current = new AsyncLocalStorage<{ file: PhoneFile; session?: Session }>()

/** What has been imported in this worker so far. */
export const loaded = { plugin: false, mobile: false }
