import type { BaselineMode } from '../recording/baselines.ts'
import type { RecordingMode } from '../recording/entry.ts'

export const PROFILES = ['pro', 'flash'] as const
export type Profile = (typeof PROFILES)[number]

export const EXPLORER_TIERS = ['flash', 'pro', 'ultra'] as const
export type ExplorerTier = (typeof EXPLORER_TIERS)[number]

export const VERIFICATION_LEVELS = ['off', 'final', 'checkpoints', 'strict'] as const
export type VerificationLevel = (typeof VERIFICATION_LEVELS)[number]

export const RESET_MODES = ['relaunch', 'clear', 'none'] as const
export type ResetMode = (typeof RESET_MODES)[number]

export const PERMISSION_POLICIES = ['grant', 'deny', 'ask'] as const
export type PermissionPolicy = (typeof PERMISSION_POLICIES)[number]

/** The resolved options that the agent acts on. Plain JSON. */
export interface Settings {
  app: {
    package?: string
    activity?: string
    reset: ResetMode
    permissions: PermissionPolicy
    lock: boolean
  }
  profile: Profile
  explorer: ExplorerTier
  verification: VerificationLevel
  recordings: RecordingMode
  baselines: BaselineMode
  heal: boolean
  interruptions: { when: string; do: string }[]
  /** The file of each language's OCR data. English if there are none. */
  ocrLanguages?: string[]
  /** In ms. */
  timeouts: { check: number; target: number; dwell: number }
  /** For one task. `time` is in ms; `promptTokens` bounds the Operator's prompt. */
  budget: { actions: number; modelCalls: number; time: number; promptTokens: number }
  /** For Maestro flows: their variables, and their waits in ms. */
  maestro: { env: Record<string, string>; timeouts: { element: number; optional: number; script: number } }
  /** Set while the steps are those of a Maestro flow. */
  inFlow?: boolean
  /** Record the screen, and keep the video of a red test. */
  video: boolean
}
