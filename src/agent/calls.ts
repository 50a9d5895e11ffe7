import type { Extras } from '../actions/controls.ts'
import type { Secret } from '../core/secrets.ts'
import type { ExplorerTier, PermissionPolicy, Profile, VerificationLevel } from './settings.ts'

/** Values for the `{placeholders}` of a sentence. */
export type Params = Record<string, string | number | boolean | Secret>

export interface TaskOptions {
  params?: Params
  /** Acceptance criteria. One that fails reopens the task. */
  verify?: string[]
  /** What the app must have done. Never repaired. */
  assert?: string[]
  /** @default the plugin's `profile` */
  profile?: Profile
  /** @default the plugin's `explorer` */
  explorer?: ExplorerTier
  /** @default the plugin's `verification` */
  verification?: VerificationLevel
  /** For the whole task, in ms. @default the plugin's `budget.time` */
  timeout?: number
  /** @default the plugin's `budget.actions` */
  maxActions?: number
}

export interface CheckOptions {
  params?: Params
  /** How long to wait for the claim to become true, in ms. @default the plugin's `timeouts.check` */
  timeout?: number
}

export interface VerifyOptions extends CheckOptions {
  /** Whether a failure reopens the task before it. @default true */
  repair?: boolean
}

export interface LaunchOptions {
  /** Wipe the app's data first. @default false */
  clear?: boolean
  /** With `false`, the app is only brought to the front, and its permissions stay as they are. @default true */
  restart?: boolean
  /** Intent extras. */
  extras?: Extras
  /** For the rest of this test. @default the plugin's `app.permissions` */
  permissions?: PermissionPolicy
}
