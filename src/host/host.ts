import type { Settings } from '../agent/settings.ts'
import type { AppiumSession } from '../device/session.ts'
import type { Models } from '../model/model.ts'
import type { Recordings } from '../recording/entry.ts'
import type { DeviceDetails } from '../trace/record.ts'
import type { KnownSecret } from '../core/secrets.ts'

/** The environment variable that holds the address of whoever lends this run its phone, as JSON. See `supervisor.ts`. */
export const SUPERVISOR = 'VITEST_ANDROID_SUPERVISOR'

/** Brings up a device that `adb` can then see, given these environment variables. */
export interface DeviceSource {
  start(): Promise<{ serial: string; env: Record<string, string>; stop(): Promise<void> }>
}

/** One worker's sole use of one device. */
export interface Lease {
  id: string
  device: DeviceDetails
  session: AppiumSession
}

export interface Leases {
  /** Waits for a free device. */
  acquire(signal: AbortSignal): Promise<Lease>
  /** The same lease if its session still answers; else one with a new session, on another device if need be. */
  renew(leaseId: string, signal: AbortSignal): Promise<Lease>
  release(leaseId: string): Promise<void>
}

/** What a run shares among its tests. Workers reach its parts through the broker; the command line holds it directly. */
export interface Host {
  settings: Settings
  leases: Leases
  models: Models
  recordings: Recordings
  /** Tells the run about these secrets, and returns all that it knows. */
  shareSecrets(secrets: KnownSecret[]): Promise<KnownSecret[]>
}
