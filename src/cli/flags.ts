import type { ExplorerTier, Profile, VerificationLevel, ResetMode } from '../agent/settings.ts'
import type { DeviceSource } from '../host/host.ts'
import type { AndroidOptions } from '../host/options.ts'
import { UsageError } from '../core/errors.ts'

export const DEMO_APP = 'com.example.shop'

/** The flags that the commands share. */
export interface Flags {
  app?: string
  apk?: string
  device?: string
  demo?: boolean
  model?: string
  profile?: Profile
  verification?: VerificationLevel
  explorer?: ExplorerTier
  lock?: boolean
  reset?: ResetMode
  json?: boolean
}

export function appOf({ app, apk, demo, lock, reset }: Flags): AndroidOptions['app'] {
  const name = app ?? (demo ? DEMO_APP : undefined)
  if (!name && (apk || lock || reset === 'clear')) {
    throw new UsageError(
      "--apk, --lock and --reset clear need the app's package name too, as in --app com.example.shop.",
    )
  }
  return { package: name, apk, lock, reset }
}

export async function optionsOf(flags: Flags): Promise<AndroidOptions> {
  const { demo, device, model, profile, verification, explorer } = flags
  return {
    app: appOf(flags),
    devices: demo ? [await virtualPhone()] : device ? [device] : undefined,
    model: model === 'none' ? false : model,
    profile,
    verification,
    explorer,
  }
}

/** Loaded by its public name, as a user's config would, and from then on just a device source. */
async function virtualPhone(): Promise<DeviceSource> {
  const name = 'vitest-android/virtual'
  const virtual = (await import(name)) as { virtualPhone(): DeviceSource }
  return virtual.virtualPhone()
}
