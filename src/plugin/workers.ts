import { availableParallelism } from 'node:os'
import type { TestProject } from 'vitest/node'
import { findAdb, listDevices } from '../device/adb.ts'
import type { ResolvedOptions } from '../run/options.ts'

const raised = new WeakSet<object>()

/** Vitest counts workers by cores, but a phone spec mostly waits. A `maxWorkers` of the user's own is kept. */
export async function makeRoomForDevices({ vitest, config }: TestProject, options: ResolvedOptions): Promise<void> {
  if (config.maxWorkers && config !== vitest.config) return
  if (vitest.config.maxWorkers && !raised.has(vitest.config)) return
  const devices = await countDevices(options)
  const cores = availableParallelism()
  const usual = vitest.config.maxWorkers || (vitest.config.watch ? Math.floor(cores / 2) : cores - 1)
  if (devices <= Math.max(usual, 1)) return
  // On the root, because Vitest refuses to run projects side by side when their counts differ.
  vitest.config.maxWorkers = devices
  raised.add(vitest.config)
}

async function countDevices({ devices, server }: ResolvedOptions): Promise<number> {
  if (devices !== 'emulators') return devices?.length ?? 1
  if (server) return 1
  try {
    const listed = await listDevices(findAdb(process.env))
    return listed.filter(({ serial }) => serial.startsWith('emulator-')).length
  } catch {
    // The first spec file that asks for a phone is told what is wrong; unit tests must still run.
    return 1
  }
}
