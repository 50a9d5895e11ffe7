import { resolve } from 'node:path'
import type { ExplorerTier, Profile, VerificationLevel, ResetMode } from '../agent/settings.ts'
import type { DeviceSource } from '../host/host.ts'
import { type AndroidOptions, apkOf } from '../host/options.ts'
import { readProjectConfig } from '../host/project-config.ts'
import { UsageError } from '../core/errors.ts'

export const DEMO_APP = 'com.example.shop'

/** The flags that the commands share. */
export interface Flags {
  /** A file, or `false` for none. */
  config?: string | false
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

export function appOf(flags: Flags, configured?: AndroidOptions['app']): AndroidOptions['app'] {
  const { apk, lock, reset } = flags
  const name = flags.app ?? (flags.demo ? DEMO_APP : configured?.package)
  if (!name && (apk || lock || reset === 'clear')) {
    throw new UsageError(
      "--apk, --lock and --reset clear need the app's package name too, as in --app com.example.shop.",
    )
  }
  // Another app must not get this one's APK, or have its data cleared.
  const inherited = name === configured?.package ? configured : {}
  return { ...inherited, ...given({ package: name, apk: apk && resolve(apk), lock, reset }) }
}

/** The options of the project's config in `folder`, with the flags over them. */
export async function optionsOf(flags: Flags, folder: string = process.cwd()): Promise<AndroidOptions> {
  return (await setupOf(flags, folder)).options
}

/** `optionsOf`, and the config that they come from. */
export async function setupOf(flags: Flags, folder: string): Promise<{ options: AndroidOptions; configFile?: string }> {
  const { demo, device, model, profile, verification, explorer } = flags
  const found = flags.config === false ? undefined : await readProjectConfig(folder, flags.config)
  const configured: AndroidOptions = found
    ? { ...found.options, app: { ...found.options.app, apk: apkOf(found.options, found.root) } }
    : {}
  const options: AndroidOptions = {
    ...configured,
    ...given({ profile, verification, explorer, devices: device === undefined ? undefined : [device] }),
    ...(model !== undefined && { model: model === 'none' ? false : model, models: undefined }),
    ...(demo && { devices: [await virtualPhone()], server: undefined, reversePorts: undefined }),
    app: appOf(flags, demo ? undefined : configured.app),
  }
  return { options, configFile: found?.file }
}

/** Flags that were not given must not hide the config's values. */
function given<Fields extends object>(fields: Fields): Partial<Fields> {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Partial<Fields>
}

/** Loaded by its public name, as a user's config would, and from then on just a device source. */
async function virtualPhone(): Promise<DeviceSource> {
  const name = 'vitest-android/virtual'
  const virtual = (await import(name)) as { virtualPhone(): DeviceSource }
  return virtual.virtualPhone()
}
