import { join } from 'node:path'
import type { Settings } from '../agent/settings.ts'
import { RecordingStore } from '../recording/store.ts'
import { addSecret, knownSecrets } from '../core/secrets.ts'
import { workDirOf } from './artifacts.ts'
import { maskCredentials } from './devices/credentials.ts'
import type { PoolOptions } from './devices/options.ts'
import { DevicePool } from './devices/pool.ts'
import type { Host } from './host.ts'
import { createModels } from './models.ts'
import { apkOf, type ResolvedOptions } from './options.ts'

export interface Environment extends Pick<PoolOptions, 'appium'> {
  /** The project's folder. */
  root: string
  env: NodeJS.ProcessEnv
  /** Who this is, for another run that waits for the same device. */
  owner: string
  notice: (text: string) => void
}

export interface Run extends Host {
  leases: DevicePool
  recordings: RecordingStore
  /** Begins afresh, as watch mode does: new settings, recordings and token budget, on the same devices. */
  restart(options: ResolvedOptions): void
  stop(): Promise<void>
}

/** Gathers what a run's tests share. No device, server or SDK starts until it is first needed. */
export function startRun(options: ResolvedOptions, environment: Environment): Run {
  const { root, env, owner, notice, appium } = environment
  maskCredentials(options.server)
  const app = { package: options.app.package, apk: apkOf(options, root) }
  const pool = new DevicePool({ ...options, app, env, owner, notice, appium })
  const run: Run = {
    ...partsOfOneRun(options, environment),
    leases: pool,
    async shareSecrets(secrets) {
      for (const shared of secrets) addSecret(shared)
      return knownSecrets()
    },
    restart(next) {
      Object.assign(run, partsOfOneRun(next, environment))
    },
    async stop() {
      await Promise.all([run.recordings.flush(), pool.stop()])
    },
  }
  return run
}

function partsOfOneRun(
  options: ResolvedOptions,
  { root, env, notice }: Environment,
): Pick<Run, 'settings' | 'models' | 'recordings'> {
  return {
    settings: settingsOf(options),
    models: createModels({
      ...options,
      tokens: options.budget.tokens,
      timeout: options.timeouts.model,
      relayDir: join(workDirOf(root), 'relay'),
      env,
      notice,
    }),
    recordings: new RecordingStore({ root, mode: options.recordings, variant: options.variant }),
  }
}

/** Settings cross the broker as JSON, so live objects such as models and device sources are left out. */
function settingsOf(options: ResolvedOptions): Settings {
  const { app, profile, explorer, verification, recordings, heal, interruptions, timeouts, budget, video } = options
  const { baselines, maestro, ocrLanguages } = options
  return {
    app,
    profile,
    explorer,
    ocrLanguages,
    verification,
    recordings,
    baselines,
    heal,
    interruptions,
    timeouts,
    budget,
    video,
    maestro,
  }
}
