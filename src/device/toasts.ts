import { runOnDevice } from './adb.ts'
import { DeviceError } from './device.ts'
import type { Wire } from './wire.ts'

/** The first of the queue is the one that shows. Android writes `pkg=name` up to version 10, and `pid:name/user` since. */
const SHOWING = /^\s*(?:Text|Custom)?ToastRecord\{\w+ (?:pkg=|\d+:)([\w.]+)/m

/** Undefined behind a remote server, and once the toast has gone, which the page source outlasts. */
export async function toastOwner({ session: { adb } }: Wire): Promise<string | undefined> {
  if (!adb) return undefined
  try {
    return SHOWING.exec(await runOnDevice(adb, ['dumpsys', 'notification']))?.[1]
  } catch (error) {
    if (error instanceof DeviceError && error.kind !== 'session-lost') return undefined
    throw error
  }
}
