import type { Env } from '../../device/adb.ts'
import type { DeviceSource } from '../host.ts'

export interface PoolOptions {
  devices?: 'emulators' | (string | DeviceSource)[]
  server?: { url: string; capabilities?: Record<string, unknown> }
  app: { package?: string; apk?: string }
  reversePorts?: number[]
  animations?: boolean
  env: Env
  /** Shown to other runs while they wait for a device of ours. */
  owner: string
  notice(text: string): void
}
