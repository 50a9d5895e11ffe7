import { findAdb, isEmulator, listDevices } from '../../device/adb.ts'
import type { AndroidOptions } from '../options.ts'

/** How many spec files can run at once. */
export async function countDevices({ devices, server }: Pick<AndroidOptions, 'devices' | 'server'>): Promise<number> {
  if (devices !== 'emulators') return devices?.length ?? 1
  if (server) return 1
  try {
    const listed = await listDevices(findAdb(process.env))
    return listed.filter(isEmulator).length
  } catch {
    // The first spec file that asks for a phone is told what is wrong; unit tests must still run.
    return 1
  }
}
