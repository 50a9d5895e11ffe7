import type { Env } from '../../device/adb.ts'
import type { DeviceSource } from '../host.ts'
import type { AppiumServers } from './appium.ts'

export interface PoolOptions {
  devices?: 'emulators' | (string | DeviceSource)[]
  server?: { url: string; capabilities?: Record<string, unknown> }
  app: { package?: string; apk?: string }
  reversePorts?: number[]
  animations?: boolean
  env: Env
  /** By default the pool makes its own. It stops them either way. */
  appium?: AppiumServers
  /** Shown to other runs while they wait for a device of ours. */
  owner: string
  notice(text: string): void
}
