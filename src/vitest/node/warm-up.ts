import type { TestProject, TestSpecification } from 'vitest/node'
import { AppiumServers } from '../../host/devices/appium.ts'
import { arePhoneSpecs, mayStartEarly } from '../../host/early-start.ts'
import type { ResolvedOptions } from '../../host/options.ts'

/** The project's Appium servers. One is already loading if a run is about to start, and may want the phone at once. */
export async function appiumFor(project: TestProject, options: ResolvedOptions): Promise<AppiumServers> {
  const { vitest } = project
  const servers = new AppiumServers(process.env)
  // An editor keeps Vitest in watch mode with no run in sight. A device source brings an adb of its own.
  const hasSource = Array.isArray(options.devices) && options.devices.some((device) => typeof device !== 'string')
  const isDue = !vitest.config.watch && !hasSource && !waitsForSetup(project, options)
  if (isDue && mayStartEarly(options, vitest.projects.length)) await servers.startAhead()
  return servers
}

/** Whether the phone can be readied before any spec has been loaded. */
export async function wantsPhoneAtOnce(
  project: TestProject,
  specifications: readonly TestSpecification[],
  options: ResolvedOptions,
): Promise<boolean> {
  if (waitsForSetup(project, options) || specifications.some((spec) => spec.project !== project)) return false
  return arePhoneSpecs(specifications.map(({ moduleId }) => moduleId))
}

/** The user's own set-up may be what starts the emulator or builds the apk. One of the setup files is ours. */
function waitsForSetup({ config, vitest }: TestProject, { app }: ResolvedOptions): boolean {
  const hasGlobalSetup = [config, vitest.config].some(({ globalSetup }) => [globalSetup ?? []].flat().length > 0)
  return hasGlobalSetup || (app.apk !== undefined && config.setupFiles.length > 1)
}
